"""Recurrent layers, 4-bit products and what ONNX Runtime's optimiser fuses, against that runtime."""

import numpy as np
import onnx
import pytest

import opwright as ow
from tests.support.onnx_builder import normal, run_onnx_runtime


def assert_agrees(op, inputs, outputs=("y",), **attrs):
    """The first input is fed, and the others are weights."""
    domain, _, name = op.rpartition(":")
    names = ["" if each is None else f"in{number}" for number, each in enumerate(inputs)]
    node = onnx.helper.make_node(name, names, outputs, domain=domain, **attrs)
    fed = onnx.helper.make_tensor_value_info(
        names[0], onnx.helper.np_dtype_to_tensor_dtype(inputs[0].dtype), inputs[0].shape
    )
    weights = [onnx.numpy_helper.from_array(each, name) for name, each in zip(names[1:], inputs[1:]) if name]
    results = [onnx.helper.make_empty_tensor_value_info(name) for name in outputs if name]
    opsets = [onnx.helper.make_opsetid("", 21), onnx.helper.make_opsetid("com.microsoft", 1)]
    graph = onnx.helper.make_graph([node], "g", [fed], results, weights)
    proto = onnx.helper.make_model(graph, opset_imports=opsets, ir_version=10)
    found = ow.load(proto.SerializeToString()).run(inputs[0])
    for name, wanted in run_onnx_runtime(proto, {names[0]: inputs[0]}).items():
        np.testing.assert_allclose(found[name], wanted, 1e-4, 1e-4, strict=True)


@pytest.mark.parametrize("direction", ["forward", "reverse", "bidirectional"])
@pytest.mark.parametrize(
    ("op", "gates", "attrs"),
    [("GRU", 3, {}), ("GRU", 3, {"linear_before_reset": 1}), ("RNN", 1, {"clip": 0.5})],
)
def test_a_recurrent_layer(op, gates, attrs, direction):
    ways = 1 + (direction == "bidirectional")
    shapes = (5, 3, 4), (ways, gates * 6, 4), (ways, gates * 6, 6), (ways, gates * 12), (ways, 3, 6)
    *tensors, first = (normal(*shape, seed=n) / 2 for n, shape in enumerate(shapes))
    inputs = [*tensors, np.int32([5, 2, 0]), first]
    assert_agrees(op, inputs, ("y", "h"), hidden_size=6, direction=direction, **attrs)


@pytest.mark.parametrize("points", [None, "packed", "floats"])
@pytest.mark.parametrize(("rows", "depth", "block"), [(1, 96, 32), (9, 70, 16), (40, 384, 128)])
def test_a_product_with_4_bit_weights(rows, depth, block, points):
    rng, width, blocks = np.random.default_rng(0), 21, -(-depth // block)
    w, packed = (
        rng.integers(0, 256, s, np.uint8) for s in ((width, blocks, block // 2), (width, -(-blocks // 2)))
    )
    zero = {None: None, "packed": packed, "floats": 8 + normal(width, blocks)}[points]
    inputs = [normal(2, rows, depth), w, normal(width, blocks, seed=1) / 9, zero, None, normal(width)]
    assert_agrees("com.microsoft:MatMulNBits", inputs, K=depth, N=width, bits=4, block_size=block)


@pytest.mark.parametrize(("kind", "vectors"), [("", 3), ("", 1), ("Simplified", 2)])
def test_a_norm_with_a_skip(kind, vectors):
    inputs = [normal(2, 3, 8), normal(2, 3, 8, seed=1), *(normal(8, seed=n) for n in range(vectors))]
    assert_agrees(f"com.microsoft:Skip{kind}LayerNormalization", inputs, ("y", "", "", "sum"), epsilon=0.1)


@pytest.mark.parametrize("has_all", [False, True])
def test_embeddings_with_their_norm(has_all):
    ids, flags = np.int32([[3, 1, 4], [1, 5, 0]]), np.int32([[1, 1, 0], [1, 0, 0]])
    extras = [flags, normal(2, 8), flags, ids] if has_all else [None] * 4
    inputs = [
        ids,
        extras[0],
        normal(6, 8),
        normal(7, 8),
        extras[1],
        normal(8),
        normal(8, seed=1),
        *extras[2:],
    ]
    assert_agrees("com.microsoft:EmbedLayerNormalization", inputs, ("y", "counts", "sum"))


@pytest.mark.parametrize("mask", [None, np.int32([3, 1]), np.int32([[1, 0, 1], [0, 1, 1]])])
def test_attention_with_its_projections(mask):
    inputs = [normal(2, 3, 8), normal(8, 20) / 3, normal(20), mask, None, normal(1, 2, 3, 3)]
    assert_agrees("com.microsoft:Attention", inputs, num_heads=2, qkv_hidden_sizes=[8, 8, 4])
