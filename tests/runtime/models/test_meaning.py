"""Plans and rewrites keep what a graph means, where constants are extreme and where a plan is cut."""

import os
import random

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._models.passes import PASSES
from tests.support.libraries import LEAKY, edited, generated, write
from tests.support.onnx_builder import build, normal, run_onnx_runtime, save
from tests.support.random_graphs import ExactGraph

GRAPHS = int(os.environ.get("OPWRIGHT_FUZZ_ROUNDS", "400")) // 10
CONSTANTS = {
    "w": np.eye(2, dtype=np.float32),
    "zero": 0.0,
    "one": 1.0,
    "tiny": 1e-9,
    "prime": 41.0,
    "gain": 97.3,
    "large": 1e4,
    "huge": 1e30,
}
AFTER_A_PRODUCT = {
    "an absorbed epsilon": ("a = Sub(one, h); b = Add(a, tiny); y = Log(b)", [1, 0.5], np.log([1e-9, 0.5])),
    "a division before a floor": ("a = Div(h, prime); y = Floor(a)", [41, 82], [1, 2]),
    "a division after a clamp": ("r = Relu(h); a = Div(r, prime); y = Floor(a)", [41, 82], [1, 2]),
    "a shift that cancels": ("a = Sub(h, large); y = Mul(a, gain)", [1e4, 1e4 + 2**-10], [0, 97.3 / 1024]),
    "a shift after a clamp": ("r = Relu(h); a = Sub(r, one); y = Add(a, tiny)", [1, 3], [1e-9, 2]),
    "shifts that cancel": ("a = Add(h, huge); y = Sub(a, huge)", [1, 2], [0, 0]),
    "scales that overflow": ("a = Mul(h, huge); y = Mul(a, huge)", [1e-30, 0], [1e30, 0]),
    "a shift after an added tensor": ("n = Neg(x); a = Add(h, n); y = Add(a, tiny)", [1, 2], [1e-9, 1e-9]),
    "a product that maps share": (
        "a = Mul(h, gain); b = Mul(x, gain); c = Sub(a, b); y = Sqrt(c)",
        [3, 7],
        [0, 0],
    ),
}


@pytest.mark.parametrize(("text", "x", "expected"), AFTER_A_PRODUCT.values(), ids=AFTER_A_PRODUCT)
@pytest.mark.parametrize("first", ["MatMul(x, w)", "Identity(x)"])
def test_constants_keep_their_meaning(first, text, x, expected, tmp_path):
    inputs = {"x": np.float32([x])}
    model = ow.load(save(build(f"h = {first}; {text}", inputs, **CONSTANTS), tmp_path))
    np.testing.assert_allclose(model.run(inputs)["y"], [expected], rtol=1e-6)


def test_a_selection_that_drops_nan_is_no_clamp(tmp_path):
    spec = edited(LEAKY, "negative_slope * x\n", "0 * negative_slope\n")
    library = generated(write(tmp_path / "specs", {"leaky.yaml": spec}), tmp_path, "selecting_ops")
    inputs = {"x": np.float32([[np.nan, 1], [-1, 2]])}
    proto = build("h = MatMul(x, w); y = LeakyRelu(h)", inputs, **CONSTANTS)
    assert ow.load(save(proto, tmp_path), libraries=[library]).run(inputs)["y"].tolist() == [[0, 0], [0, 2]]


@pytest.mark.parametrize("seed", range(GRAPHS))
def test_exact_graphs_give_the_bits_of_onnx_runtime(seed, tmp_path):
    graph = ExactGraph(random.Random(seed))
    print(graph.text)
    proto = build(graph.text, graph.inputs, graph.outputs, **graph.constants)
    for without in ((), PASSES):
        results = ow.load(save(proto, tmp_path), without=without).run(graph.inputs)
        for name, expected in run_onnx_runtime(proto, graph.inputs).items():
            np.testing.assert_array_equal(results[name], expected, strict=True)


@pytest.mark.parametrize("without", [(), ["constants"], PASSES])
def test_what_is_computed_before_a_cut_is_there_after_it(without, tmp_path):
    text = """size = Shape(boxes); scale = Cast<to=1>(size); six = Mul(two, three)
    high = Greater(scores, half); found = NonZero(high); rows = Reshape(found, flat)
    kept = Gather(boxes, rows)
    scaled = Mul(kept, scale); again = NonZero(high); y = Mul(scaled, six); z = Add(again, size0)"""
    constants = {"two": 2.0, "three": 3.0, "half": 0.5, "flat": [-1], "size0": [0]}
    boxes = normal(4, 2)
    model = ow.load(
        save(build(text, {"boxes": boxes, "scores": (4,)}, "y z six", **constants), tmp_path), without=without
    )
    for scores in np.float32([[1, 0, 1, 0], [0, 0, 0, 1], [0, 0, 0, 0]]):
        results = model.run({"boxes": boxes, "scores": scores})
        np.testing.assert_allclose(results["y"], boxes[scores > 0.5] * [4, 2] * 6, rtol=1e-6)
        assert results["six"] == 6
