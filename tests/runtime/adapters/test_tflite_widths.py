"""Activations of 16 bits and weights of 4, against LiteRT."""

from dataclasses import replace

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter

import opwright as ow
from tests.runtime.adapters.test_tflite_kernels import FIRST_CASES, check_against_litert, rescaled, slow_but
from tests.runtime.adapters.test_tflite_nodes import expectation, quantized_weights
from tests.support.onnx_builder import normal
from tests.support.tflite_builder import Tensor, build, fed, feeds, file_of, in_blocks, run_litert
from tests.support.tflite_cases import Bias, W, X, i32

# LiteRT interpolates in tables for these. For a resizing, it keeps only 10 bits of a position.
STEPS = {"EXP": 3, "LOG": 4, "RSQRT": 2, "TANH": 2, "RESIZE_BILINEAR": 200}
WORDS = Tensor(np.int16([[-32768, -300, 0], [1, 9000, 32767]]), "fed", (0.001,), (0,))


def in_steps(real, scale, dtype=np.int16, role="fed"):
    scales = tuple(np.float32(np.ravel(scale)).tolist())
    return Tensor(np.zeros((), dtype), role, scales, (0,) * len(scales)).holding(np.asarray(real))


def int16_node(case, bias_type=np.int64):
    inputs, outputs = expectation(case, "float")
    for at, item in enumerate(case.inputs):
        if isinstance(item, X):
            inputs[at] = x = in_steps(inputs[at].data, max(-item.low, item.high) / 32767)
        elif isinstance(item, W):
            inputs[at] = w = quantized_weights(item, inputs[at].data, "int8")
        elif isinstance(item, Bias):
            inputs[at] = in_steps(inputs[at].data, np.multiply(x.scale, w.scale), bias_type, "constant")

    def scale(y):
        return {"same": x.scale, "range": 1.3 * np.abs(y.data).max() / 32767}.get(case.quant, 2**-15)

    return inputs, [
        in_steps(y.data, scale(y)) if kind == "T" else y for y, kind in zip(outputs, case.outputs)
    ]


@pytest.mark.parametrize(
    "name",
    slow_but(
        "CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "FULLY_CONNECTED", "BATCH_MATMUL", "ADD", "SUB",
        "MUL", "DIV", "MAXIMUM", "LESS", "RELU", "RELU6", "LEAKY_RELU", "PRELU", "GELU", "ABS", "SQRT",
        "LOGISTIC", "SOFTMAX", "MAX_POOL_2D", "AVERAGE_POOL_2D", "MEAN", "SUM", "REDUCE_MAX", "TOPK_V2",
        "TRANSPOSE", "CONCATENATION", "PACK", "SPLIT", "STRIDED_SLICE", "PAD", "PADV2", "GATHER", "SELECT",
        "RESHAPE", "RESIZE_NEAREST_NEIGHBOR", *STEPS,
    ),
)  # fmt: skip
def test_a_node_of_int16(name, tmp_path):
    case = FIRST_CASES[name]
    check_against_litert(
        tmp_path, name, *int16_node(case), case.table, case.options, STEPS.get(name, case.steps)
    )


@pytest.mark.parametrize("name", slow_but("FULLY_CONNECTED", "CONV_2D"))
def test_int16_with_an_int32_bias(name, tmp_path):
    case = FIRST_CASES[name]
    options = case.options | {"quantized_bias_type": "INT32"}
    check_against_litert(tmp_path, name, *int16_node(case, np.int32), case.table, options)


@pytest.mark.parametrize("name", slow_but("CONCATENATION", "MAX_POOL_2D", "GATHER"))
def test_kernels_that_pass_int16_on_do_not_rescale(name, tmp_path):
    case = FIRST_CASES[name]
    inputs, outputs = int16_node(case)
    check_against_litert(tmp_path, name, inputs, [*map(rescaled, outputs)], case.table, case.options, 0)


@pytest.mark.parametrize(
    ("name", "x", "y"),
    [
        ("QUANTIZE", Tensor(20 * normal(9, 31), "fed"), replace(WORDS, zero_point=(500,))),
        ("QUANTIZE", WORDS, Tensor(np.int8(0), "fed", (0.1,), (5,))),
        ("QUANTIZE", Tensor(np.int8([-128, 3, 127]), "fed", (0.1,), (5,)), WORDS),
        ("QUANTIZE", WORDS, rescaled(WORDS)),
        ("DEQUANTIZE", WORDS, fed()),
        (
            "QUANTIZE",
            Tensor(normal(4, 3), "fed"),
            Tensor(np.zeros((4, 3), np.int8), "fed", (0.1, 0.02, 0.003), (0, 5, -9), 1),
        ),
    ],
)
def test_a_change_of_quantization(name, x, y, tmp_path):
    check_against_litert(tmp_path, name, [x], [y])


def test_a_whole_model_of_int16():
    def words(*shape, most):
        return in_steps(np.zeros(shape), most / 32768)

    def weights(name, x, *shape):
        w = quantized_weights(W(shape), normal(*shape) / 4, "int8")
        bias = in_steps(normal(shape[0]), np.multiply(x.scale, w.scale), np.int64, "constant")
        return {name: w, f"{name}_bias": bias}

    image, pooled = words(1, 8, 8, 3, most=4), words(1, 4, 4, 4, most=16)
    tensors = {"in0": fed(1, 8, 8, 3), "image": image, "conv": words(1, 8, 8, 4, most=8), "pooled": pooled}
    tensors |= {"gate": words(1, 8, 8, 4, most=1), "gated": words(1, 8, 8, 4, most=8)}
    tensors |= {"sum": words(1, 8, 8, 4, most=16), "logits": words(1, 5, most=32), "y": fed(1, 5)}
    tensors |= weights("filters", image, 4, 3, 3, 3) | weights("dense", pooled, 5, 64)
    nodes = [
        ("QUANTIZE", "in0", "image"),
        ("CONV_2D", "image filters filters_bias", "conv", schema.Conv2DOptionsT(0, 1, 1, 1)),
        ("LOGISTIC", "conv", "gate"),
        ("MUL", "conv gate", "gated", schema.MulOptionsT()),
        ("ADD", "gated conv", "sum", schema.AddOptionsT(potScaleInt16=False)),
        ("MAX_POOL_2D", "sum", "pooled", schema.Pool2DOptionsT(1, 2, 2, 2, 2)),
        ("FULLY_CONNECTED", "pooled dense dense_bias", "logits", schema.FullyConnectedOptionsT()),
        ("DEQUANTIZE", "logits", "y"),
    ]
    content, x = file_of((tensors, "in0", "y pooled", nodes)), Tensor(normal(1, 8, 8, 3), "fed")
    model, wanted = ow.load(content), run_litert(content, [x])
    found = model.run(x.data)
    assert model.outputs["pooled"] == ow.TensorType((1, 4, 4, 4), "qint16", 2**-11)
    np.testing.assert_allclose(found["y"], wanted[0], atol=4 * 2**-10)
    np.testing.assert_allclose(found["pooled"], wanted[1], atol=3, strict=True)


def test_int16_with_a_zero_point_is_refused():
    with pytest.raises(ow.Error, match="int16 tensor has a zero point"):
        ow.load(build("MUL", [WORDS, replace(WORDS, zero_point=(3,))], [WORDS], "Mul"))


def test_a_softmax_of_bytes_fills_all_16_bits(tmp_path):
    x, y = Tensor(np.int8(30 * normal(4, 9)), "fed", (0.05,), (0,)), replace(WORDS, scale=(2**-16,))
    check_against_litert(
        tmp_path, "SOFTMAX", [x], [replace(y, zero_point=(-32768,))], "Softmax", {"beta": 1.0}
    )
    with pytest.raises(ow.Error, match="must be -32768"):
        ow.load(build("SOFTMAX", [x], [y], "Softmax", {"beta": 1.0}))


def nibbles(*shape, scales=(0.1,), axis=0):
    steps = np.random.default_rng(0).integers(-8, 8, shape, np.int8)
    return Tensor(steps, "constant", tuple(scales), (0,) * len(scales), axis, is_int4=True)


def run(content, inputs):
    return ow.load(content).run(feeds(inputs))["out0"]


@pytest.mark.parametrize("name", slow_but("FULLY_CONNECTED", "CONV_2D", "DEPTHWISE_CONV_2D"))
def test_weights_of_4_bits(name, tmp_path):
    case = FIRST_CASES[name]
    inputs, outputs = expectation(case, "int8")
    w = inputs[1]
    inputs[1] = nibbles(*w.data.shape, scales=[16 * scale for scale in w.scale], axis=w.axis)
    inputs[2] = replace(
        inputs[2], data=inputs[2].data // 16, scale=tuple(16 * each for each in inputs[2].scale)
    )
    check_against_litert(tmp_path, name, inputs, outputs, case.table, case.options)
    reals = [each.real() for each in inputs]
    (wanted,) = run_litert(build(name, reals, [fed()], case.table, case.options), reals)
    hybrid = build(name, [reals[0], inputs[1], reals[2]], [fed()], case.table, case.options)
    np.testing.assert_allclose(run(hybrid, reals), wanted, 2e-5, 2e-5)


@pytest.mark.parametrize("scales", [(0.1,), (0.1, 0.2, 0.3, 0.4, 0.5)])
def test_a_table_of_4_bits(scales, tmp_path):
    inputs = [Tensor(i32(4, 0, 3), "fed"), nibbles(5, 6, scales=scales)]
    check_against_litert(tmp_path, "EMBEDDING_LOOKUP", inputs, [fed()])


@pytest.mark.parametrize(("columns", "y"), [(7, fed()), (8, Tensor(np.int8(0), "fed", (0.1,), (0,)))])
def test_tables_of_4_bits_that_litert_misreads_are_refused(columns, y):
    with pytest.raises(ow.Error, match="an int4 table"):
        ow.load(build("EMBEDDING_LOOKUP", [Tensor(i32(4, 1), "fed"), nibbles(5, columns)], [y]))


def test_an_odd_number_of_4_bit_weights(tmp_path):
    check_against_litert(tmp_path, "DEQUANTIZE", [nibbles(3, 5)], [fed()])


BLOCKS = replace(nibbles(5, 96), scale=())
SCALES = np.float16(np.random.default_rng(1).uniform(0.02, 0.1, (5, 3)))
ROWS = Tensor(normal(2, 3, 96), "fed")


@pytest.mark.parametrize(
    ("bias", "options"),
    [(None, {"keep_num_dims": True}), (Tensor(normal(5)), {"fused_activation_function": "RELU"})],
)
def test_a_product_with_blockwise_weights(bias, options):
    reals = [ROWS, Tensor(BLOCKS.data * np.float32(SCALES).repeat(32, 1)), bias]
    (exact,) = run_litert(build("FULLY_CONNECTED", reals, [fed()], "FullyConnected", options), reals)
    y = fed(*exact.shape)
    content = build(
        "FULLY_CONNECTED", [ROWS, BLOCKS, bias], [y], "FullyConnected", options, in_blocks(SCALES, 32)
    )
    found = run(content, [ROWS])
    np.testing.assert_allclose(found, exact, 2e-5, 2e-5, strict=True)
    peer = Interpreter(model_content=content)
    peer.allocate_tensors()
    peer.set_tensor(0, ROWS.data)
    peer.invoke()
    # LiteRT rounds the activations to bytes on the way.
    np.testing.assert_allclose(found, peer.get_tensor(peer.get_output_details()[0]["index"]), atol=0.1)


def test_a_table_with_blockwise_weights():
    inputs = [Tensor(i32(4, 0, 4), "fed"), BLOCKS]
    content = build("EMBEDDING_LOOKUP", inputs, [fed()], edit=in_blocks(SCALES, 32))
    np.testing.assert_array_equal(run(content, inputs), run_litert(content, inputs)[0], strict=True)


def with_shape(*shape):
    return lambda model: setattr(model.subgraphs[0].tensors[1], "shape", shape)


@pytest.mark.parametrize(
    ("w", "edit", "message"),
    [
        (BLOCKS, in_blocks(SCALES, 0), "blocks of 0"),
        (BLOCKS, in_blocks(SCALES, -32), "blocks of -32"),
        (BLOCKS, in_blocks(SCALES, 64), "blocks of 64"),
        (BLOCKS, in_blocks(SCALES, 3), "even block_size"),
        (BLOCKS, in_blocks(SCALES, 16), "needs 30 stored scales"),
        (BLOCKS, in_blocks(np.float32(SCALES), 32), "must be float16"),
        (BLOCKS, in_blocks(SCALES, 32, zeroPoints=3), "zero_points"),
        (BLOCKS, in_blocks(SCALES, 32, zeroPoints=99), "name tensor 99"),
        (BLOCKS, in_blocks(SCALES, 32, blockShape=[1, 32]), "block_shape"),
        (replace(BLOCKS, is_int4=False), in_blocks(SCALES, 32), "for the int4 weights"),
        (nibbles(5, 96), with_shape(5, 1 << 30), "the file holds 240"),
        (nibbles(5, 96), with_shape(5, 48), "the file holds 240"),
        (
            nibbles(5, 96),
            lambda model: setattr(model.subgraphs[0].tensors[1], "buffer", 0),
            "only for dense weights",
        ),
    ],
)
def test_faulty_weights_of_4_bits(w, edit, message):
    with pytest.raises(ow.Error, match=message):
        ow.load(build("FULLY_CONNECTED", [ROWS, w], [fed()], "FullyConnected", edit=edit))


def test_other_ops_refuse_blockwise_weights():
    with pytest.raises(ow.Error, match="BATCH_MATMUL.*BlockwiseQuantization"):
        ow.load(build("BATCH_MATMUL", [ROWS, BLOCKS], [fed()], "BatchMatMul", edit=in_blocks(SCALES, 32)))
