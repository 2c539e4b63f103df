"""Whole models on a card, against the same on the CPU."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import numpy as np
import pytest

import opwright as ow
from benchmarks.model_collection import recorded_models
from opwright_runtime._cuda.compiler.cubins import recipe_of
from opwright_runtime._cuda.frames.records import GridOnline
from opwright_runtime._cuda.run.driver import Gpu
from opwright_runtime._cuda.run.program import CardProgram
from opwright_runtime._cuda.run.simulator.card import Simulator
from tests.support import cuda, model_samples, onnx_builder, tflite_builder
from tests.support.cuda_compiling import compiled
from tests.support.image_graphs import ImageGraph
from tests.support.libraries import opwright
from tests.support.onnx_builder import normal
from tests.support.random_graphs import RandomGraph
from tests.support.sequence_graphs import SequenceGraph

BLOCK = """
    c = Conv<pads=[1,1,1,1]>(x, w, b); n = BatchNormalization(c, gain, b, b, gain); r = Relu(n)
    d = Conv<pads=[1,1,1,1]>(r, v); s = Add(d, r); h = Sigmoid(s); m = Mul(s, h); y = GlobalAveragePool(m)
"""
ENCODER = """
    e = Gather(table, ids); a = MatMul(e, w); q = Reshape(a, heads); k = Reshape(e, heads)
    qt = Transpose<perm=[0,2,1,3]>(q); kt = Transpose<perm=[0,2,3,1]>(k); vt = Transpose<perm=[0,2,1,3]>(k)
    s = MatMul(qt, kt); scaled = Div(s, root); masked = Add(scaled, mask); p = Softmax<axis=-1>(masked)
    o = MatMul(p, vt); ot = Transpose<perm=[0,2,1,3]>(o); shape = Shape(e); y = Reshape(ot, shape)
"""


def block(dtype=np.float32):
    weights = {
        "w": normal(8, 3, 3, 3),
        "v": normal(8, 8, 3, 3) / 8,
        "b": normal(8),
        "gain": normal(8) ** 2 + 1,
    }
    x = normal(1, 3, 9, 7).astype(dtype)
    model = onnx_builder.build(
        BLOCK, {"x": x}, **{name: each.astype(dtype) for name, each in weights.items()}
    )
    return model.SerializeToString(), {"x": x}


def encoder():
    inputs = {"ids": np.zeros((1, 1), np.int64), "mask": ["length"]}
    weights = {"table": normal(50, 32), "w": normal(32, 32) / 6, "heads": [0, 0, 2, 16], "root": 4.0}
    model = onnx_builder.build(ENCODER, inputs, **weights)
    model.graph.input[0].type.tensor_type.shape.dim[1].dim_param = "length"
    return model.SerializeToString()


def tokens(length):
    return {"ids": np.arange(length)[None] * 7 % 50, "mask": np.float32(np.arange(length) % 5 == 1) * -1e4}


def assert_as_on_the_cpu(results, expected, tolerance=1e-4):
    assert results.keys() == expected.keys()
    for name, wanted in expected.items():
        assert results[name].dtype == wanted.dtype
        scale = np.abs(wanted[np.isfinite(wanted)]).max(initial=0)
        np.testing.assert_allclose(results[name], wanted, rtol=0, atol=tolerance * scale, err_msg=name)


def counting(device, method):
    kind = Gpu if device is cuda.Gpu else Simulator
    return mock.patch.object(kind, method, autospec=True, side_effect=getattr(kind, method))


def tflite_sample(folder):
    inputs = [
        tflite_builder.fed(1, 6, 5, 4),
        *(tflite_builder.Tensor(normal(*s)) for s in ((8, 3, 3, 4), (8,))),
    ]
    options = {"padding": "SAME", "stride_h": 1, "stride_w": 1, "fused_activation_function": "RELU"}
    return model_samples._saved(
        folder, tflite_builder.build("CONV_2D", inputs, inputs[:1], "Conv2D", options)
    )


@pytest.mark.parametrize(
    "sample",
    [model_samples.onnx_sample, model_samples.onnx_control_sample, tflite_sample, model_samples.caffe_sample],
)
def test_a_model_of_each_format(device, sample, tmp_path):
    files = sample(tmp_path)
    on_cpu, model = ow.load(*files), ow.load(*files, device="cuda")
    inputs = {name: 3 * normal(*declared.shape) for name, declared in model.inputs.items()}
    assert_as_on_the_cpu(results := model.run(inputs), on_cpu.run(inputs))
    assert all(type(each) is np.ndarray for each in results.values())
    moved = model.run({name: device.moved(each) for name, each in inputs.items()})
    assert_as_on_the_cpu({name: each.copy_to_host() for name, each in moved.items()}, results, 0)


@pytest.mark.parametrize(("dtype", "tolerance"), [(np.float32, 1e-5), (np.float16, 4e-3)])
def test_maps_run_as_a_product_stores_and_weights_are_packed_once(device, dtype, tolerance):
    content, inputs = block(dtype)
    with cuda.recorded() as launches:
        assert_as_on_the_cpu(
            ow.load(content, device="cuda").run(inputs), ow.load(content).run(inputs), tolerance
        )
    kinds = [launch.kernel.factory.rpartition("_")[2] for launch in launches]
    assert kinds == ["nest", "product", "product", "nest"]  # the first packs the image


def test_one_plan_and_one_copy_of_the_weights_serve_many_lengths(device):
    on_cpu = ow.load(encoder())
    with cuda.recorded() as launches, counting(device, "upload") as upload:
        model = ow.load(encoder(), device="cuda")
        for length in (20, 33, 64, 3):
            assert_as_on_the_cpu(model.run(tokens(length)), on_cpu.run(tokens(length)))
            assert length == 3 or len(launches) == 3
    assert isinstance(launches[2].arguments[0], GridOnline)
    assert sorted(call.args[2].size for call in upload.call_args_list if call.args[2].size > 64) == [
        1024,
        1600,
    ]


def random_graph(chance):
    while "NonZero" in (graph := RandomGraph(chance)).text:  # which only the CPU has
        pass
    return graph, graph.inputs, [graph.inputs]


def sequence_graph(chance):
    graph = SequenceGraph(chance)
    declared = {"x": ("batch", "length", graph.channels), "past": ("batch", "past", graph.channels)}
    return graph, declared, [graph.inputs(*sizes) for sizes in [(2, 17, 3), (3, 40, 2), (1, 1, 5)]]


def image_graph(chance):
    graph = ImageGraph(chance)
    feeds = [{"x": normal(1, graph.channels, *sizes)} for sizes in [(17, 20), (24, 17)]]
    return graph, {"x": ("batch", graph.channels, "height", "width")}, feeds


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 8))])
@pytest.mark.parametrize("kind", [random_graph, sequence_graph, image_graph])
def test_a_random_graph(device, kind, seed):
    graph, declared, feeds = kind(random.Random(seed))
    print(graph.text)
    proto = onnx_builder.build(graph.text, declared, getattr(graph, "outputs", "y"), **graph.constants)
    model = ow.load(proto.SerializeToString(), device="cuda")
    for inputs in feeds:
        results = model.run(inputs)
        for name, expected in onnx_builder.run_onnx_runtime(proto, inputs).items():
            bound = 1e-4 * np.abs(expected).max(initial=1)
            np.testing.assert_allclose(results[name], expected, 0, bound, err_msg=name, strict=True)


def test_a_shape_that_comes_again_is_one_graph(device):
    on_cpu, model = ow.load(encoder()), ow.load(encoder(), device="cuda")
    with counting(device, "graph") as graph:
        for turn, length in enumerate([20, 30, 20, 20, 40, 30, 20]):
            inputs = tokens(length) | {"ids": (tokens(length)["ids"] + turn) % 50}
            assert_as_on_the_cpu(model.run(inputs), on_cpu.run(inputs))
    assert graph.call_count == 2


def test_a_bad_index_names_its_node_and_spoils_no_later_run(device):
    model, good = ow.load(encoder(), device="cuda"), tokens(20)
    for _ in range(3):
        with pytest.raises(IndexError, match="Gather.* index 50 .* depends on the input `ids`"):
            model.run(good | {"ids": good["ids"] + 1})
        assert_as_on_the_cpu(model.run(good), ow.load(encoder()).run(good))


def test_temporaries_share_memory(device):
    text = ";".join(f"x{n + 1} = Softmax<axis={n % 2}>(x{n})" for n in range(8))
    model = ow.load(onnx_builder.build(text, {"x0": [32, 32]}, "x8").SerializeToString(), device="cuda")
    with mock.patch.object(CardProgram, "at", autospec=True, side_effect=CardProgram.at) as at:
        model.run(normal(32, 32))
    assert at.call_args.args[0].arena_bytes == 2 * 32 * 32 * 4


def test_device_arrays_may_have_any_strides_and_join_those_of_the_host(device):
    model, inputs = ow.load(encoder(), device="cuda"), tokens(20)
    result = model.run(inputs | {"mask": device.moved(np.repeat(inputs["mask"][::-1], 2)[::-2])})["y"]
    np.testing.assert_array_equal(result.copy_to_host(), model.run(inputs)["y"])
    with pytest.raises(ow.Error, match="input `mask` has dtype float16"):
        model.run(inputs | {"mask": device.moved(np.zeros(20, np.float16))})
    with pytest.raises(ow.Error, match="input `mask` is on a GPU; load the model with device='cuda'"):
        ow.load(encoder()).run(inputs | {"mask": device.moved(inputs["mask"])})


def test_threads_share_a_model(device):
    model, inputs = ow.load(encoder(), device="cuda"), [tokens(20 + n % 3) for n in range(12)]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(model.run, inputs))
    for given, result in zip(inputs, results):
        assert_as_on_the_cpu(result, model.run(given), 0)


def test_a_pickle_keeps_the_device_and_a_profile_names_the_nodes(device):
    content, inputs = block()
    model = pickle.loads(pickle.dumps(ow.load(content, device="cuda")))
    steps = model.profile(inputs)
    assert model.device == "cuda:0" and all(step.nanoseconds > 0 for step in steps)
    assert [node.op for node in steps[1].nodes] == ["Conv", "BatchNormalization", "Relu"]


def test_what_has_no_kernel_is_listed_and_never_runs_on_the_cpu(device, tmp_path):
    text = "top, at = TopK(w, k); a = Add(x, top); y, places = TopK(a, k); z = NonZero(x)"
    path = onnx_builder.save(onnx_builder.build(text, {"x": [2]}, "y z", w=normal(5), k=[2]), tmp_path)
    with pytest.raises(
        NotImplementedError, match=r"not supported on cuda:\n  TopK \(node `\S+`\): it has no cuda"
    ):
        ow.load(path, device="cuda")
    listed = opwright("inspect", path, "--device", "cuda")
    assert listed.exit_code == 1 and listed.output.count("it has no cuda kernel") == 2
    assert opwright("inspect", path).exit_code == 0
    with pytest.raises(NotImplementedError, match="CONV_2D.* quantised tensors have no cuda kernels"):
        ow.load(*model_samples.tflite_sample(tmp_path), device="cuda")


@pytest.mark.parametrize("name", ["gpu", "cuda:", "cuda:-1", None])
def test_a_bad_device_is_refused(name):
    with pytest.raises(ow.Error, match="must be 'cpu', 'cuda' or 'cuda:N'"):
        ow.load(block()[0], device=name)


@pytest.mark.usefixtures("extra")
@pytest.mark.parametrize("device", ["simulator"], indirect=True)
def test_their_kernels_compile(device):
    with cuda.recorded() as launches:
        ow.load(block(np.float16)[0], device="cuda").run(block(np.float16)[1])
        ow.load(encoder(), device="cuda").run(tokens(20))
    assert all(".entry" in compiled(recipe_of(launch)) for launch in launches)


@pytest.mark.gpu
@pytest.mark.usefixtures("gpu")
@pytest.mark.parametrize("recorded", recorded_models(), ids=lambda each: each.name)
def test_a_public_model_gives_its_recorded_results_or_is_refused(recorded):
    if opwright("inspect", *recorded.files, "--device", "cuda").exit_code:
        with pytest.raises(NotImplementedError, match="not supported on cuda"):
            ow.load(*recorded.files, device="cuda")
        return
    model = ow.load(*recorded.files, device="cuda")
    for _ in range(3):
        recorded.compare(model.run(recorded.inputs), recorded.outputs)
