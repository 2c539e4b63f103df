"""What a loaded model promises."""

import gc
import pickle
import tempfile
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import opwright as ow
from benchmarks.user_library import generate
from opwright_runtime._cpu.run.program import NativeProgram
from tests.support import tflite_builder
from tests.support.onnx_builder import build, normal, run_onnx_runtime, save
from tests.support.processes import run_python

NET = build(
    "c = Conv<pads=[1,1,1,1]>(x, w); r = Relu(c); p = GlobalAveragePool(r); f = Flatten(p); y = MatMul(f, m)",
    {"x": ["batch", 3, "height", None]},
    w=normal(16, 3, 3, 3),
    m=normal(16, 16),
)
X = normal(2, 3, 8, 8)


@pytest.fixture
def model(tmp_path):
    return ow.load(save(NET, tmp_path))


def assert_like_onnx_runtime(model, proto, inputs):
    results = model.run(inputs)
    for name, expected in run_onnx_runtime(proto, inputs).items():
        np.testing.assert_allclose(results[name], expected, rtol=1e-4, atol=1e-5, strict=True)


def test_inputs_and_outputs_are_listed(model):
    assert model.inputs == {"x": ow.TensorType(("batch", 3, "height", None), "float32")}
    assert model.outputs == {"y": ow.TensorType((None, None), "float32")}


def test_quantisation_is_listed_and_arrays_are_raw(tmp_path):
    x = tflite_builder.Tensor(np.int8([[-9, 3, 50]]), "fed", (0.5,), (3,))
    (tmp_path / "m.tflite").write_bytes(tflite_builder.build("RELU", [x], [x]))
    model = ow.load(tmp_path / "m.tflite")
    assert model.inputs["in0"] == model.outputs["out0"] == ow.TensorType((1, 3), "qint8", 0.5, 3)
    for given in (x.data, ow.QTensor(x.data, 0.5, 3)):
        np.testing.assert_array_equal(model.run({"in0": given})["out0"], np.int8([[3, 3, 50]]), strict=True)
    with pytest.raises(ow.Error, match="scale"):
        model.run({"in0": ow.QTensor(x.data, 0.25, 3)})


@pytest.mark.parametrize("shape", [(1, 3, 8, 8), (5, 3, 7, 11), (1, 3, 1, 1), (0, 3, 4, 4)])
def test_open_sizes_may_vary(model, shape):
    model.run({"x": X})
    assert_like_onnx_runtime(model, NET, {"x": normal(*shape)})


def test_any_tensor_can_be_asked_for(model):
    found = model.run({"x": X}, outputs=["r", "c", "x", "w"])
    assert list(found) == ["r", "c", "x", "w"] and found["c"].min() < 0
    np.testing.assert_array_equal(found["r"], np.maximum(found["c"], 0))
    np.testing.assert_array_equal(found["x"], X)
    assert not np.shares_memory(found["x"], X)
    found["w"][...] = 0
    assert_like_onnx_runtime(model, NET, {"x": X})


def test_inputs_may_lie_in_any_order_and_results_are_new(model):
    first = model.run({"x": X})["y"]
    for same in (np.asfortranarray(X), X[::-1].copy()[::-1], X.astype(">f4"), X.tolist(), X):
        again = model.run({"x": same})["y"]
        np.testing.assert_array_equal(again, first)
        assert not np.shares_memory(again, first)


def test_a_shape_may_depend_on_an_inputs_values(tmp_path):
    proto = build("r = Relu(x); s = Reshape(r, shape); y = Neg(s)", {"x": X, "shape": np.int64([0, 0])})
    model = ow.load(save(proto, tmp_path))
    for shape in ([2, -1], [-1, 8], [2, -1]):
        assert_like_onnx_runtime(model, proto, {"x": X, "shape": np.int64(shape)})


def test_a_size_may_depend_on_data(tmp_path):
    text = "k = Greater(x, zero); i = NonZero(k); g = Gather(x, i); y = Add(g, one)"
    proto = build(text, {"x": [6]}, "y i", zero=0.0, one=1.0)
    model = ow.load(save(proto, tmp_path))
    for x in ([1, -1, 2, -2, 3, 0], [-1] * 6, [4] * 6):
        assert_like_onnx_runtime(model, proto, {"x": np.float32(x)})


def test_threads_may_share_a_model(model):
    inputs = [{"x": normal(1 + n % 3, 3, 24, 24, seed=n)} for n in range(12)]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(model.run, inputs * 20))
    np.testing.assert_equal(results, [model.run(each) for each in inputs] * 20)


def test_a_model_pickles_without_its_file(model, tmp_path):
    expected = model.run({"x": X})
    (tmp_path / "model.onnx").unlink()
    np.testing.assert_equal(pickle.loads(pickle.dumps(model)).run({"x": X}), expected)


def test_plans_are_bounded(tmp_path):
    def programs():
        gc.collect()
        return sum(type(each) is NativeProgram for each in gc.get_objects())

    model, before = ow.load(save(build("y = Relu(x)", {"x": [None]}), tmp_path)), programs()
    for size in range(100, 200):
        model.run({"x": np.ones(size, np.float32)})
    assert programs() - before <= 65


def test_weights_are_packed_once_and_runs_leave_nothing(tmp_path):
    weights = normal(512, 512)
    model = ow.load(save(build("y = MatMul(x, m)", {"x": [None, 512]}, m=weights), tmp_path))
    model.run({"x": normal(48, 512)})
    x = normal(54, 512)
    tracemalloc.start()
    try:
        for _ in range(1000):
            model.run({"x": x})
        assert tracemalloc.get_traced_memory()[0] < weights.nbytes / 2
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("inputs", "outputs", "kind", "message"),
    [
        ({}, None, KeyError, "input `x` is missing"),
        ({"X": X}, None, KeyError, "no input `X`.*`x`"),
        ({"x": X, "extra": X}, None, KeyError, "no input `extra`"),
        ([X], None, TypeError, "must map names"),
        ({"x": X[0]}, None, ValueError, r"`x` has shape \(3, 8, 8\)"),
        ({"x": X[:, :2]}, None, ValueError, r"\(any, 3, any, any\)"),
        ({"x": X.astype(np.float64)}, None, TypeError, "float64.*float32"),
        ({"x": "text"}, None, TypeError, "`x`"),
        ({"x": X}, ["yy"], KeyError, "did you mean `y`"),
        ({"x": X}, 3, TypeError, "outputs is 3"),
    ],
)
def test_bad_arguments_are_named(model, inputs, outputs, kind, message):
    model.run({"x": X})
    with pytest.raises(kind, match=message) as caught:
        model.run(inputs, outputs)
    assert isinstance(caught.value, ow.Error)


def test_an_error_names_its_node(tmp_path):
    model = ow.load(save(build("sum = Add(a, b); y = Relu(sum)", {"a": [None], "b": [None]}), tmp_path))
    with pytest.raises(ow.Error, match=r"node `sum` \(Add\).*input `b` has shape \(4,\)"):
        model.run({"a": normal(3), "b": normal(4)})


def test_a_library_supplies_a_custom_op(tmp_path):
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs" / "twice.yaml").write_text(
        "op: Twice\ndoc: Double each value.\ninputs: {x: T}\noutputs: {y: T}\ndtypes: {cpu: [float32]}\n"
        "compute: y = 2 * x\nreference: x + x\nadapters:\n  onnx: {name: 'my.ops:Twice'}\n"
    )
    generate(tmp_path / "specs", tmp_path, "twice_ops")
    path = save(build("t = my.ops.Twice(x); y = Relu(t)", {"x": [2]}), tmp_path)
    with pytest.raises(ow.Error, match="my.ops:Twice"):
        ow.load(path)
    script = f"""
        import opwright as ow, twice_ops
        print(ow.load({str(path)!r}, libraries=[twice_ops]).run({{"x": [-1, 4]}})["y"].tolist())
    """
    assert run_python(script, first_paths=[tmp_path]) == "[0.0, 8.0]"


@pytest.mark.parametrize("has_room", [True, False])
def test_large_weights_wait_in_a_file_if_one_can_be_written(has_room, tmp_path, monkeypatch):
    if not has_room:
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    weights = normal(1024, 1100) / 32
    proto = build("y = MatMul(x, m)", {"x": [None, 1024]}, m=weights)
    path = save(proto, tmp_path)
    tracemalloc.start()
    try:
        model = ow.load(path)
        assert (tracemalloc.get_traced_memory()[0] < weights.nbytes) == has_room
    finally:
        tracemalloc.stop()
    path.write_bytes(b"overwritten")
    for rows, each in ((1, model), (48, model), (1, pickle.loads(pickle.dumps(model)))):
        assert_like_onnx_runtime(each, proto, {"x": normal(rows, 1024)})


def test_reading_onnx_does_without_the_package_and_leaves_it_usable(tmp_path):
    script = f"""
        import sys, opwright as ow
        names = [list(ow.load({str(save(NET, tmp_path))!r}).inputs) for _ in range(2)]
        imported = "onnx" in sys.modules
        import onnx, pickle
        model = pickle.loads(pickle.dumps(onnx.load({str(tmp_path / "model.onnx")!r})))
        print(names, imported, isinstance(model, onnx.ModelProto), len(model.graph.node))
    """
    assert run_python(script) == "[['x'], ['x']] False True 5"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("y = Conv(x, w)", r"^node `y` \(Conv\): w has shape .* input `x` has shape \(1, 3, 4, 4\)"),
        ("g = Gather(w, at); y = Mul(x, g)", r"^node `g` \(Gather\): the index 7 is out of range"),
    ],
)
def test_an_error_names_the_node_and_not_our_op(text, message):
    proto = build(text, {"x": ("n", "c", 4, 4)}, w=normal(2, 1, 1, 1), at=[7])
    with pytest.raises(ow.Error, match=message):
        ow.load(proto.SerializeToString()).run(normal(1, 3, 4, 4))
