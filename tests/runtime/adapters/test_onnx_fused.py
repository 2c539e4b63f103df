"""Recurrent layers, transforms, 4-bit products and what ONNX Runtime fuses, against that runtime."""

import numpy as np
import onnx
import pytest

import opwright as ow
from tests.support.onnx_builder import normal, run_onnx_runtime


def assert_agrees(op, inputs, outputs=("y",), tolerance=1e-4, **attrs):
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
        np.testing.assert_allclose(found[name], wanted, tolerance, tolerance, strict=True)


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


@pytest.mark.parametrize(
    ("bits", "points"), [(4, None), (4, "packed"), (4, "floats"), (8, None), (8, "packed")]
)
@pytest.mark.parametrize(("rows", "depth", "block"), [(1, 96, 32), (9, 70, 16), (40, 384, 128)])
def test_a_product_with_weights_in_blocks(rows, depth, block, points, bits):
    rng, width, blocks = np.random.default_rng(0), 21, -(-depth // block)
    w, packed = (
        rng.integers(0, 256, s, np.uint8)
        for s in ((width, blocks, block * bits // 8), (width, -(-blocks * bits // 8)))
    )
    zero = {None: None, "packed": packed, "floats": 8 + normal(width, blocks)}[points]
    inputs = [
        normal(2, rows, depth),
        w,
        normal(width, blocks, seed=1) / (9 if bits == 4 else 150),
        zero,
        None,
        normal(width),
    ]
    assert_agrees("com.microsoft:MatMulNBits", inputs, K=depth, N=width, bits=bits, block_size=block)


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


@pytest.mark.parametrize(
    ("name", "settings"), [("Relu", []), ("Clip", [-1.0, 0.5]), ("HardSigmoid", [0.3, 0.4])]
)
def test_a_convolution_with_its_sum_and_activation(name, settings):
    inputs = [normal(1, 2, 5, 5), normal(3, 2, 3, 3), normal(3), normal(1, 3, 3, 3)]
    assert_agrees("com.microsoft:FusedConv", inputs, activation=name, activation_params=settings or None)


def test_fused_products():
    a, b = normal(5, 4), normal(3, 5)
    assert_agrees("com.microsoft:FusedMatMul", [a, b], transA=1, transB=1, alpha=0.3)
    assert_agrees("com.microsoft:FusedGemm", [b, a, normal(4)], activation="LeakyRelu", activation_alpha=0.2)


@pytest.mark.parametrize("columns", [(), (3,)])
def test_products_of_bytes_that_give_floats(columns):
    a, b = (np.random.default_rng(0).integers(0, 256, shape, np.uint8) for shape in ((2, 4, 5), (5, 3)))
    scale, point = (
        np.asarray(0.01 + abs(normal(3))[: 3 if columns else 1] / 50),
        np.full(columns or 1, 120, np.uint8),
    )
    assert_agrees("com.microsoft:DynamicQuantizeMatMul", [normal(2, 4, 5), b, scale, point, normal(3)])
    assert_agrees(
        "com.microsoft:MatMulIntegerToFloat", [a, b, np.float32([0.02]), scale, np.uint8([7]), point]
    )


@pytest.mark.parametrize("length", [None, 8, 30])
@pytest.mark.parametrize(("parts", "attrs"), [(1, {"onesided": 1}), (2, {}), (2, {"inverse": 1})])
def test_a_fourier_transform(parts, attrs, length):
    assert_agrees("DFT", [normal(2, 12, 3, parts), length and np.array(length), np.array(1)], **attrs)


@pytest.mark.parametrize("inverse", [0, 1])
def test_a_fourier_transform_whose_length_is_a_large_prime(inverse):
    x = normal(2, 1009, 2).astype(np.float64)
    wanted = (np.fft.ifft if inverse else np.fft.fft)(x[..., 0] + 1j * x[..., 1])
    found = ow.adapter("onnx", "DFT")(x, inverse=inverse)
    np.testing.assert_allclose(found, np.stack([wanted.real, wanted.imag], -1), atol=1e-11)


@pytest.mark.parametrize("window", [None, np.hanning(20).astype(np.float32)])
def test_the_transforms_of_frames(window):
    assert_agrees("STFT", [normal(2, 103, 1), np.array(5), window, np.array(20)])


@pytest.mark.parametrize("mask", [None, np.int32([6, 2]), np.int32([[1, 0, 1, 1, 1, 0], [0, 1, 1, 0, 0, 1]])])
def test_attention_with_a_past(mask):
    q, k, v, *past = (
        normal(*s, seed=n) for n, s in enumerate([(2, 3, 8), (2, 4, 8), (2, 4, 8), *[(2, 2, 2, 4)] * 2])
    )
    inputs = [q, k, v, normal(24), mask, normal(1, 2, 3, 6), *past]
    assert_agrees("com.microsoft:MultiHeadAttention", inputs, ("y", "keys", "values"), num_heads=2)


def test_a_product_of_bytes_with_a_float_result():
    a, b = (np.random.default_rng(0).integers(0, 256, shape, np.uint8) for shape in ((4, 5), (3, 5)))
    steps = [
        np.array(0.02, np.float32),
        np.array(9, np.uint8),
        b,
        np.float32([0.01, 0, 0.03]),
        np.uint8([120] * 3),
    ]
    assert_agrees("com.microsoft:QGemm", [a, *steps, np.int32([900, 5, -700])], transB=1, alpha=0.5)


def test_celu_with_a_negative_alpha():
    assert_agrees("Celu", [normal(9)], alpha=-2.0)


@pytest.mark.parametrize(
    ("direction", "dtype", "by_row"),
    [("forward", np.int8, False), ("reverse", np.uint8, False), ("bidirectional", np.int8, True)],
)
def test_an_lstm_with_bytes_for_weights(direction, dtype, by_row):
    rng, ways, middle = (
        np.random.default_rng(0),
        1 + (direction == "bidirectional"),
        128 * (dtype == np.uint8),
    )
    # Without VNNI, ONNX Runtime's sums of two products of bytes can saturate.
    w, r = ((rng.integers(-60, 60, (ways, depth, 24)) + middle).astype(dtype) for depth in (4, 6))
    shape = (ways, 24) if by_row else (ways,)
    scale = np.float32(rng.uniform(0.005, 0.01, shape))
    point = np.full(shape, middle + 5 * (dtype == np.uint8), dtype)
    x, lengths, peepholes = normal(5, 3, 4), np.int32([5, 2, 0]), normal(ways, 18) / 2
    given = [normal(ways, 48) / 2, lengths, normal(ways, 3, 6) / 3, normal(ways, 3, 6, seed=1), peepholes]
    op, attrs = "com.microsoft:DynamicQuantizeLSTM", {"hidden_size": 6, "direction": direction}
    # ONNX Runtime rounds each hidden state to bytes, which shows only through `r`.
    idle = np.full_like(r, point.flat[0])
    assert_agrees(op, [x, w, idle, *given, scale, point, scale, point], "yhc", **attrs)
    assert_agrees(op, [x, w, r, *given, scale, point, scale / 2, point], "yhc", tolerance=3e-3, **attrs)
    with pytest.raises(ow.Error, match="one for each direction"):
        assert_agrees(op, [x, w, r, *given, np.ones(5, np.float32), point, scale, point], **attrs)
