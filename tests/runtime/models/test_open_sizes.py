"""Models whose sizes are left open: one plan serves many shapes, and gives what an exact plan would."""

import gc
import random
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import opwright as ow
from tests.support.image_graphs import ImageGraph
from tests.support.onnx_builder import build, normal, run_onnx_runtime, save
from tests.support.processes import run_opwright, run_python
from tests.support.sequence_graphs import SequenceGraph

# Batch, length and past: both ends of each range, and sizes that happen to equal each other or a fixed one.
SIZES = [
    [(1, 2, 16), (1, 16, 2), (1, 4, 4), (1, 7, 3)],
    [(1, 17, 256), (1, 256, 17), (1, 40, 40), (1, 65, 192)],
    [(2, 17, 2), (16, 100, 16), (4, 40, 4), (3, 256, 5)],
    [(1, 1, 257), (1, 1, 1024), (1, 1, 0)],
]
IMAGES = [
    [(1, 65, 65), (1, 66, 140), (1, 300, 67), (1, 65, 512)],
    [(2, 33, 64), (3, 64, 33), (2, 47, 50)],
    [(1, 17, 32), (1, 32, 17), (1, 9, 16), (1, 16, 9), (1, 20, 20)],
]
ATTENTION = """
    q = MatMul(x, w); k = Transpose<perm=[0,2,1]>(x); scores = MatMul(q, k); weights = Softmax(scores)
    mixed = MatMul(weights, x); shape = Shape(x); flat = Reshape(mixed, shape); y = Add(flat, x)
"""


def attention(folder, channels=16):
    model = build(ATTENTION, {"x": ("batch", "length", channels)}, w=normal(channels, channels) / channels)
    return model, save(model, folder)


def assert_close(results, expected, note=""):
    for name, wanted in expected.items():
        bound = 2e-5 * max(np.abs(wanted).max(initial=0), 1)
        np.testing.assert_allclose(results[name], wanted, 0, bound, err_msg=note, strict=True)


def check_random_graph(seed, folder):
    graph = SequenceGraph(random.Random(seed))
    declared = {"x": ("batch", "length", graph.channels), "past": ("batch", "past", graph.channels)}
    proto = build(graph.text, declared, graph.outputs, **graph.constants)
    model = ow.load(save(proto, folder))
    for sizes in SIZES[seed % len(SIZES)]:
        if sizes[2] or "past" not in graph.text:
            inputs = graph.inputs(*sizes)
            assert_close(model.run(inputs), run_onnx_runtime(proto, inputs), f"{sizes}\n{graph.text}")


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(n, marks=pytest.mark.slow) for n in range(8, 80))]
)
def test_random_graphs_are_right_at_the_ends_of_each_range(seed, tmp_path):
    check_random_graph(seed, tmp_path)


def check_image_graph(seed, folder):
    graph = ImageGraph(random.Random(seed))
    proto = build(graph.text, {"x": ("batch", graph.channels, "height", "width")}, **graph.constants)
    model = ow.load(save(proto, folder))
    for batch, height, width in IMAGES[seed % len(IMAGES)]:
        inputs = {"x": normal(batch, graph.channels, height, width)}
        assert_close(model.run(inputs), run_onnx_runtime(proto, inputs), f"{height}x{width}\n{graph.text}")


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.slow) for n in range(6, 45))]
)
def test_random_convolutions_are_right_at_the_ends_of_each_range(seed, tmp_path):
    check_image_graph(seed, tmp_path)


def test_one_plan_serves_many_image_sizes(tmp_path, plans):
    text = """
        a = Conv<pads=[3,3,3,3], strides=[2,2]>(x, stem); b = Relu(a)
        c = MaxPool<kernel_shape=[3,3], pads=[1,1,1,1], strides=[2,2]>(b)
        d = Conv<pads=[1,1,1,1]>(c, dense); e = Add(c, d); f = Conv<pads=[1,1,1,1], group=32>(e, each)
        g = Conv<auto_pad="SAME_UPPER", strides=[2,2]>(f, dense); h = Resize(g, , twice)
        i = AveragePool<kernel_shape=[2,2], strides=[2,2]>(h); y = GlobalAveragePool(i)
    """
    weights = {"stem": normal(32, 3, 7, 7), "dense": normal(32, 32, 3, 3) / 17, "each": normal(32, 1, 3, 3)}
    proto = build(text, {"x": (1, 3, "height", "width")}, twice=np.float32([1, 1, 2, 2]), **weights)
    model = ow.load(save(proto, tmp_path))
    for height, width in [(65, 65), (224, 224), (66, 512), (301, 97), (160, 163)]:
        inputs = {"x": normal(1, 3, height, width)}
        assert_close(model.run(inputs), run_onnx_runtime(proto, inputs))
    assert len(plans) == 1


def test_sizes_stay_open_through_floats_paddings_and_coordinates(tmp_path, plans):
    text = """
        shape = Shape(x); n = Gather(shape, zero); real = Cast<to=1>(n); twice = Mul(real, two)
        steps = Range(start, twice, step); pads = Concat<axis=0>(shape, shape); y = Pad(x, pads)
        z = GatherND(x, at)
    """
    constants = {"zero": 0, "two": 2.0, "start": 0.0, "step": 3.0, "at": [[1, 2], [-1, -1]]}
    proto = build(text, {"x": ("n", "m")}, "steps y z", **constants)
    model = ow.load(save(proto, tmp_path))
    for shape in [(17, 20), (40, 18), (256, 33)]:
        assert_close(model.run({"x": normal(*shape)}), run_onnx_runtime(proto, {"x": normal(*shape)}))
    assert len(plans) == 1


@pytest.mark.slow
def test_bound_plans_stay_within_their_tensors(tmp_path):
    script = f"""
        import pathlib, runpy
        tests = runpy.run_path({__file__!r})
        for seed in range(6):
            for check in ("check_random_graph", "check_image_graph"):
                tests[check](seed, pathlib.Path({str(tmp_path)!r}))
    """
    run_python(script, 900, OPWRIGHT_BOUNDS_CHECK=1)


def test_new_sizes_bind_to_one_plan_and_lose_no_fusion(tmp_path, plans):
    proto, path = attention(tmp_path)
    model = ow.load(path)
    for length in range(70, 257, 3):
        inputs = {"x": normal(2 + length % 5, length, 16)}
        assert_close(model.run(inputs), run_onnx_runtime(proto, inputs))
    assert len(plans) == 1
    exact = ow.load(save(build(ATTENTION, inputs, w=normal(16, 16)), tmp_path), without=["strips"])
    assert len(model.profile(inputs)) == len(exact.profile(inputs))


def test_sizes_that_come_from_data_bind_too(tmp_path, plans):
    text = """
        shape = Shape(x); kept = Greater(mask, zero); found = NonZero(kept); places = Reshape(found, flat)
        rows = Gather(x, places); h = MatMul(rows, w); y = Softmax<axis=0>(h)
        total = ReduceSum<keepdims=0>(mask); length = Cast<to=7>(total); steps = Range(start, length, one)
        z = Mul(steps, length); again = Reshape(x, shape)
    """
    constants = {"zero": 0.0, "flat": [-1], "start": 0, "one": 1, "w": normal(8, 16)}
    proto = build(text, {"x": ("n", 8), "mask": ("n",)}, "y z again", **constants)
    model = ow.load(save(proto, tmp_path))
    for count in [*range(20, 200, 7), 0, 1]:
        inputs = {"x": normal(count + 30, 8), "mask": np.float32(np.arange(count + 30) >= 30)}
        assert_close(model.run(inputs), run_onnx_runtime(proto, inputs))
        assert len(plans) == 3 or count < 2


def test_a_result_does_not_depend_on_earlier_calls(tmp_path):
    path = attention(tmp_path)[1]
    shapes = [(1, 5, 16), (1, 16, 16), (3, 3, 16), (3, 4, 16), (1, 17, 16), (1, 200, 16), (2, 33, 16)]
    forward, backward = ow.load(path), ow.load(path)
    results = {shape: forward.run({"x": normal(*shape)})["y"] for shape in shapes}
    for shape in reversed(shapes):
        assert backward.run({"x": normal(*shape)})["y"].tobytes() == results[shape].tobytes()


def test_threads_may_arrive_with_different_sizes(tmp_path):
    path = attention(tmp_path)[1]
    inputs = [{"x": normal(1 + n % 3, 2 + n * 7 % 90, 16)} for n in range(200)]
    expected = list(map(ow.load(path).run, inputs))
    with ThreadPoolExecutor(8) as pool:
        for result, wanted in zip(pool.map(ow.load(path).run, inputs), expected):
            assert result["y"].tobytes() == wanted["y"].tobytes()


def test_ten_thousand_shapes_take_bounded_memory(tmp_path, plans):
    model = ow.load(save(build("t = Tanh(x); y = Softmax(t)", {"x": ("rows", "columns")}), tmp_path))
    model.run({"x": normal(17, 17)})
    tracemalloc.start()
    for rows, columns in np.ndindex(100, 100):
        assert model.run({"x": np.zeros((17 + rows, 17 + columns), np.float32)})["y"].shape[0] == 17 + rows
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert len(plans) == 1 and held < 2 << 20


def test_memory_is_not_laid_out_for_far_larger_sizes(tmp_path):
    model = ow.load(attention(tmp_path)[1])
    model.run({"x": normal(17, 257, 16)})
    assert model._last[1].plan.program.arena_bytes < 256 << 20


def test_sizes_that_do_not_fit_get_a_clear_error(tmp_path):
    proto = build("t = Add(a, b); y = Reshape(t, pairs)", {"a": ("n",), "b": ("m",)}, pairs=[-1, 2])
    model = ow.load(save(proto, tmp_path))
    assert model.run({"a": normal(20), "b": normal(20)})["y"].shape == (10, 2)
    with pytest.raises(ow.Error, match="21 elements"):
        model.run({"a": normal(21), "b": normal(21)})
    with pytest.raises(ow.Error, match=r"\(20,\).*\(22,\)"):
        model.run({"a": normal(20), "b": normal(22)})
    assert model.run({"a": normal(22), "b": normal(22)})["y"].shape == (11, 2)


def test_warm_prepares_the_usual_sizes(tmp_path, plans):
    model = ow.load(attention(tmp_path)[1])
    model.warm()
    plans.clear()
    for shape in [(1, 2, 16), (1, 19, 16), (1, 500, 16), (5, 11, 16), (16, 130, 16), (32, 40, 16)]:
        model.run({"x": normal(*shape)})
    assert not plans


def test_the_warm_command_takes_shapes(tmp_path):
    path = attention(tmp_path)[1]
    assert run_opwright(tmp_path, "warm", path, "--shape", "x=1,20,16").returncode == 0
    for wrong, message in [("x=1,20,5", "(1, 20, 5)"), ("x=1,a", "--shape")]:
        done = run_opwright(tmp_path, "warm", path, "--shape", wrong)
        assert done.returncode and message in done.stderr


@pytest.mark.parametrize("length", [1, 5])
def test_a_decoder_copies_its_cache_once_and_never_repeats_it(tmp_path, plans, length):
    text = """
        cache = Concat<axis=2>(past, new); lifted = Unsqueeze(cache, two); wide = Expand(lifted, repeats)
        keys = Reshape(wide, heads); turned = Transpose<perm=[0,1,3,2]>(keys); scaled = Mul(turned, scale)
        scores = MatMul(q, scaled); weights = Softmax(scores); y = MatMul(weights, keys)
    """
    declared = {"q": (1, 6, "length", 32), "new": (1, 2, "length", 32), "past": (1, 2, "past", 32)}
    shapes = {"two": [2], "repeats": [1, 1, 3, 1, 1], "heads": [1, 6, -1, 32]}
    proto = build(text, declared, "y cache", scale=0.1, **shapes)
    model = ow.load(save(proto, tmp_path))
    for past in (4, 16, 17, 300, 1500) if length == 1 else (70, 71, 250):
        inputs = {
            "q": normal(1, 6, length, 32),
            "new": normal(1, 2, length, 32),
            "past": normal(1, 2, past, 32),
        }
        assert_close(model.run(inputs), run_onnx_runtime(proto, inputs))
    ops = [[node.op for node in step.nodes] for step in model.profile(inputs)]
    assert [op for each in ops if "Concat" not in each for op in each] == [
        "Mul",
        "MatMul",
        "Softmax",
        "MatMul",
    ]
    assert len(plans) <= 2


@pytest.mark.parametrize("columns", [512, 500])
def test_weights_are_packed_once(tmp_path, columns):
    w = normal(512, columns)
    model, kept = (
        ow.load(save(build("y = MatMul(x, w)", {"x": ("rows", 512)}, w=w), tmp_path)),
        ow.constant(w),
    )

    def run_both(rows):
        x = normal(rows, 512)
        for y in (model.run({"x": x})["y"], ow.matmul(x, kept)):
            np.testing.assert_allclose(y, x.astype(float) @ w, atol=1e-3)

    sizes = [1, 2, 3, 4, 7, 12, 19, 100, 300]
    for rows in sizes:  # compiles the kernels
        run_both(rows)
    model, kept = ow.load(tmp_path / "model.onnx"), ow.constant(w)
    run_both(20)
    tracemalloc.start()
    for rows in sizes:
        run_both(rows)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < w.nbytes


@pytest.mark.parametrize("count", [1, 30], ids=["few words", "many"])
def test_weights_that_are_read_from_an_open_start(tmp_path, count):
    """As a decoder reads its table of positions."""
    steps = "".join(f"r{n} = Slice(table, start, end); y{n + 1} = Div(r{n}, y{n}); " for n in range(count))
    text = f"""start = Shape<end=1>(past); length = Shape<end=1>(x); end = Add(start, length); y0 = Exp(x);
        {steps} y = Identity(y{count})"""
    proto = build(text, {"x": ("length", 8), "past": ("past", 8)}, table=1 + abs(normal(40, 8)))
    for model in (ow.load(save(proto, tmp_path)) for _ in range(2)):  # the second finds its plans stored
        for length, past in [(3, 5), (4, 16), (2, 2)]:
            feed = {"x": normal(length, 8), "past": normal(past, 8)}
            assert_close(model.run(feed, ["y"]), run_onnx_runtime(proto, feed))
            assert model.profile(feed)
