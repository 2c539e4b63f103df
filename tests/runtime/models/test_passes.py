"""Each pass does its work where it may, leaves alone what it must, and never changes a result."""

from typing import NamedTuple

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._models.passes import PASSES
from tests.support.onnx_builder import build, normal, run_onnx_runtime, save

X = normal(2, 16, 6, 5)
CONSTANTS = {
    "w": normal(16, 16, 3, 3) / 12,
    "w1": normal(16, 16, 1, 1) / 4,
    "dw": normal(16, 1, 3, 3) / 3,
    "m": normal(5, 16),
    "b": normal(16),
    "gain": normal(16, seed=1),
    "var": abs(normal(16, seed=2)) + np.float32(0.5),
    "channel": normal(16, 1, 1),
    "cell": normal(6, 5),
    "zero": 0.0,
    "one": 1.0,
    "three": 3.0,
    "six": 6.0,
    "margins": [0, 0, 1, 0, 0, 0, 2, 1],
    "flat": [2, -1],
    "s": 0.05,
    "s2": 0.04,
    "z": np.int8(3),
    "z2": np.int8(-20),
    "wq": np.random.default_rng(0).integers(-127, 128, (16, 16, 3, 3), np.int8),
    "ws": np.linspace(5e-4, 1e-3, 16, dtype=np.float32),
}
CONV = "c = Conv<pads=[1,1,1,1]>(x, w, b)"
INTEGERS = "q = QuantizeLinear(x, s, z); d = DequantizeLinear(q, s, z); v = DequantizeLinear<axis=0>(wq, ws)"


class Graph(NamedTuple):
    text: str
    together: str = ""  # ops that must run as one
    gone: str = ""  # ops that must leave no work of their own
    apart: str = ""  # ops that must not be fused into a contraction
    outputs: str = "y"


GRAPHS = {
    "batch norm and clamp": Graph(
        f"{CONV}; n = BatchNormalization(c, gain, b, b, var); y = Clip(n, zero, six)",
        "Conv BatchNormalization Clip",
    ),
    "scale, shift and slope": Graph(
        f"{CONV}; a = Mul(c, channel); e = Sub(channel, a); y = PRelu(e, channel)", "Conv Mul Sub PRelu"
    ),
    "residual": Graph(f"{CONV}; e = Conv(c, w1); a = Add(c, e); y = Relu(a)", "Conv Add Relu"),
    "hard swish spelt out": Graph(
        f"{CONV}; a = Add(c, three); k = Clip(a, zero, six); p = Mul(c, k); y = Div(p, six)",
        "Conv Add Clip Mul Div",
    ),
    "matrix bias": Graph("p = MatMul(x, m); a = Add(p, b); y = Relu(a)", "MatMul Add Relu"),
    "padding": Graph("p = Pad(x, margins); y = Conv<group=16, strides=[2,2]>(p, dw)", "Pad Conv"),
    "padding with ones": Graph("p = Pad(x, margins, one); y = Conv(p, w)", apart="Pad"),
    "a scale that varies by position": Graph(f"{CONV}; y = Mul(c, cell)", apart="Mul"),
    "a scale after the activation": Graph(
        f"{CONV}; r = Relu(c); y = Mul(r, channel)", "Conv Relu", apart="Mul"
    ),
    "a result with two readers": Graph(f"{CONV}; r = Relu(c); t = Tanh(c); y = Add(r, t)", apart="Relu"),
    "a result that is an output": Graph(f"{CONV}; y = Relu(c)", apart="Relu", outputs="y c"),
    "nested concatenations": Graph(
        f"{CONV}; e = Conv(c, w1); j = Concat<axis=1>(c, e); r = Relu(e);"
        "k = Concat<axis=1>(j, r); y = Tanh(k)",
        gone="Concat",
    ),
    "one tensor joined twice": Graph(f"{CONV}; y = Concat<axis=1>(c, x, c)", outputs="y c"),
    "a head of a detector": Graph(
        f"{CONV}; t = Transpose<perm=[0,2,3,1]>(c); f = Reshape(t, flat);"
        "g = Flatten(x); y = Concat<axis=1>(f, g)",
        gone="Transpose Reshape",
    ),
    "computed weights and shapes": Graph(
        "v = Mul(w1, three); c = Conv(x, v); n = Shape(x); y = Reshape(c, n)", gone="Mul Shape Reshape"
    ),
    "a transposition": Graph("t = Transpose<perm=[0,1,3,2]>(x); y = MatMul(t, cell)", gone="Transpose"),
    "a smooth activation spelt out": Graph(
        "a = Div(x, three); e = Erf(a); o = Add(e, one); p = Mul(x, o); y = Mul(p, cell)", "Div Erf Add Mul"
    ),
    "maps that fork and meet": Graph(
        "n = BatchNormalization(x, gain, b, b, var); g = HardSigmoid<alpha=0.3>(n);"
        "l = LeakyRelu<alpha=0.1>(n); t = Transpose<perm=[0,1,2,3]>(l); p = Mul(g, t); y = Elu(p)",
        "BatchNormalization HardSigmoid LeakyRelu Mul Elu",
    ),
    "a split": Graph(f"{CONV}; a, e = Split<axis=1>(c); t = Tanh(a); y = Mul(t, e)", gone="Split"),
    "an identity": Graph("t = Softmax(x); p = Mul(t, one); y = Softmax(p)", gone="Mul"),
    "an unused node": Graph("t = Tanh(x); y = Relu(x)", gone="Tanh"),
    "quantised convolution": Graph(
        f"{INTEGERS}; c = Conv(d, v, b); r = Relu(c); y = QuantizeLinear(r, s2, z2)",
        "Conv Relu",
        "DequantizeLinear",
    ),
    "quantised pool and join": Graph(
        f"{INTEGERS}; p = MaxPool<kernel_shape=[1,1]>(d); pq = QuantizeLinear(p, s2, z2);"
        "pd = DequantizeLinear(pq, s2, z2); j = Concat<axis=1>(d, pd); y = QuantizeLinear(j, s, z)",
        gone="DequantizeLinear",
    ),
    "quantised inputs with a float result": Graph(f"{INTEGERS}; y = Conv(d, v, b)"),
}


def loaded(graph, folder, without=(), **options):
    """With no chains, which would join what other passes leave apart."""
    proto = build(graph.text, {"x": X}, graph.outputs, **CONSTANTS)
    model = ow.load(
        save(proto, folder),
        without=["chains", *([without] if isinstance(without, str) else without)],
        **options,
    )
    results = model.run({"x": X})
    for name, expected in run_onnx_runtime(proto, {"x": X}).items():
        assert results[name].dtype == expected.dtype and results[name].flags.c_contiguous
        allowed = 2e-5 if expected.dtype.kind == "f" else 1
        np.testing.assert_allclose(results[name].astype(float), expected, rtol=1e-4, atol=allowed)
    return model


def steps(model):
    return [{node.op for node in step.nodes} for step in model.profile({"x": X})]


@pytest.mark.parametrize("name", GRAPHS)
def test_what_runs_as_one(name, tmp_path):
    graph = GRAPHS[name]
    found = steps(loaded(graph, tmp_path))
    assert any(set(graph.together.split()) <= ops for ops in found), found
    assert not any(ops & set(graph.gone.split()) for ops in found), found
    assert not any("Conv" in ops and graph.apart in ops for ops in found), found


@pytest.mark.parametrize("without", [*PASSES, PASSES], ids=[*PASSES, "all"])
def test_results_hold_with_passes_off(without, tmp_path):
    for graph in GRAPHS.values():
        loaded(graph, tmp_path, without=without)


@pytest.mark.parametrize(
    ("without", "name"),
    [
        ("views", "a transposition"),
        ("layout", "a head of a detector"),
        ("constants", "computed weights and shapes"),
        ("quantized", "quantised convolution"),
        ("padding", "padding"),
        ("maps", "maps that fork and meet"),
        ("identities", "an identity"),
        ("in_place", "nested concatenations"),
        ("epilogues", "residual"),
    ],
)
def test_a_pass_that_is_off_leaves_more_steps(without, name, tmp_path):
    assert len(steps(loaded(GRAPHS[name], tmp_path, without=without))) > len(
        steps(loaded(GRAPHS[name], tmp_path))
    )


def test_an_unknown_pass_is_refused(tmp_path):
    with pytest.raises(ow.Error, match=r"'fusion'.*epilogues"):
        loaded(GRAPHS["padding"], tmp_path, without=["fusion"])


def test_joined_float16_maps_round_once_but_keep_a_casts_rounding(tmp_path):
    text = "h = Cast<to=10>(x); g = Sigmoid(h); p = Mul(h, g); f = Cast<to=1>(p); y = Neg(f)"
    model = ow.load(save(build(text, {"x": X}), tmp_path))
    assert {"Sigmoid", "Mul"} in steps(model)
    y, h = model.run({"x": X})["y"], X.astype(np.float16).astype(np.float64)
    np.testing.assert_array_equal(y, y.astype(np.float16))
    np.testing.assert_allclose(y, -h / (1 + np.exp(-h)), rtol=5e-4, atol=1e-7)
