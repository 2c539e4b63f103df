"""Nodes that LiteRT takes otherwise than they are declared: each gives its result, or is refused."""

from dataclasses import replace

import numpy as np
import pytest

import opwright as ow
from tests.runtime.adapters.test_tflite_nodes import check_node, expectation
from tests.support.tflite_builder import Tensor, build, feeds, run_litert
from tests.support.tflite_cases import CASES, f32, i32

FIRST_CASES = {case.name: case for case in reversed(CASES)}
REAL = Tensor(np.arange(6, dtype=np.float32), "fed")
BYTES = Tensor(np.int8([[-100, 50, -1], [3, 90, 20], [7, -60, 0]]), "fed", (0.1,), (5,))
PLAIN = Tensor(BYTES.data, "fed")
CHANNELS = Tensor(BYTES.data, "constant", (0.1, 0.2, 0.3), (0, 0, 0), 1)


def slow_but(quick, *names):
    return [quick, *(pytest.param(name, marks=pytest.mark.slow) for name in names)]


def check_against_litert(tmp_path, name, inputs, outputs, table=None, options=None, steps=1):
    results = run_litert(build(name, inputs, outputs, table, options), inputs)
    expected = [replace(y, data=data) for y, data in zip(outputs, results)]
    check_node(tmp_path, name, inputs, expected, table, options, steps)


def rescaled(tensor):
    return replace(tensor, scale=tuple(1.7 * scale for scale in tensor.scale))


def run(tmp_path, name, inputs, outputs, table=None, options=None, edit=None):
    (tmp_path / "m.tflite").write_bytes(build(name, inputs, outputs, table, options, edit))
    return ow.load(tmp_path / "m.tflite").run(feeds(inputs))["out0"]


@pytest.mark.parametrize(
    "name",
    slow_but(
        "RESHAPE", "AVERAGE_POOL_2D", "GATHER", "MAXIMUM", "MAX_POOL_2D", "PAD", "RESIZE_BILINEAR", "SELECT",
        "SPLIT", "STRIDED_SLICE", "TOPK_V2", "TRANSPOSE",
    ),
)  # fmt: skip
def test_kernels_that_pass_bytes_on_do_not_rescale(name, tmp_path):
    case = FIRST_CASES[name]
    inputs, outputs = expectation(case, "int8")
    outputs = [replace(rescaled(y), zero_point=(11,)) if y.scale else y for y in outputs]
    check_against_litert(tmp_path, name, inputs, outputs, case.table, case.options, case.steps)


def test_bytes_with_a_scale_per_channel_are_passed_on(tmp_path):
    inputs = [CHANNELS, Tensor(i32(1, 0))]
    check_against_litert(tmp_path, "TRANSPOSE", inputs, [replace(CHANNELS, axis=0)], steps=0)


@pytest.mark.parametrize("name", slow_but("FLOOR_MOD", "FLOOR_DIV", "MINIMUM"))
def test_some_kernels_compute_with_stored_integers(name, tmp_path):
    other = Tensor(np.int8([7, -9, 4]), "constant", (0.3,), (-20,))
    check_against_litert(tmp_path, name, [BYTES, other], [BYTES], steps=0)


@pytest.mark.parametrize("name", slow_but("CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV"))
def test_a_bias_counts_steps_of_the_product_whatever_its_own_scale(name, tmp_path):
    case = FIRST_CASES[name]
    inputs, outputs = expectation(case, "int8")
    inputs[-1] = rescaled(inputs[-1])
    check_against_litert(tmp_path, name, inputs, outputs, case.table, case.options)


@pytest.mark.parametrize("name", slow_but("FULLY_CONNECTED", "CONV_2D", "UNIDIRECTIONAL_SEQUENCE_LSTM"))
def test_uint8_weights_under_floats_are_signed(name, tmp_path):
    case = FIRST_CASES[name]
    inputs, outputs = expectation(case, "float")
    for at, tensor in enumerate(inputs):
        if tensor and tensor.role == "constant" and tensor.data.ndim > 1:
            inputs[at] = Tensor(np.int8(tensor.data * 127).view(np.uint8), "constant", (1 / 127,), (0,))
    (expected,) = run_litert(build(name, inputs, outputs, case.table, case.options), inputs, optimized=True)
    # LiteRT rounds the activations to bytes on the way.
    np.testing.assert_allclose(
        run(tmp_path, name, inputs, outputs, case.table, case.options), expected, atol=0.15
    )


@pytest.mark.parametrize("scale", [(), (0.3,)])
@pytest.mark.parametrize("options", [{}, {"adj_x": True}, {"adj_y": True}])
def test_a_product_of_bytes_may_be_int32(scale, options, tmp_path):
    y = Tensor(i32(0), "fed", scale, (0,) * len(scale))
    inputs = [BYTES, replace(BYTES, data=BYTES.data[::-1].copy(), zero_point=(-7,))]
    check_against_litert(tmp_path, "BATCH_MATMUL", inputs, [y], "BatchMatMul", options, steps=0)


@pytest.mark.parametrize(
    ("bounds", "options"),
    [
        ((-2, 2, 1), {"offset": True}),
        ((-9, 3, 2), {"offset": True}),
        ((-1, -4, -2), {"offset": True}),
        ((3, 2, 1), {"offset": True, "begin_mask": 1}),
        ((3, 4, 1), {"shrink_axis_mask": 1, "begin_mask": 1}),
    ],
)
def test_a_slice_starts_where_litert_starts_it(bounds, options, tmp_path):
    inputs = [REAL, *(Tensor(i32([n])) for n in bounds)]
    check_against_litert(tmp_path, "STRIDED_SLICE", inputs, [REAL], "StridedSlice", options)


def test_only_an_int32_shape_comes_before_new_shape(tmp_path):
    inputs = [REAL, Tensor(np.int64([3, 2]))]
    check_against_litert(tmp_path, "RESHAPE", inputs, [REAL], "Reshape", {"new_shape": [6, 1]})


@pytest.mark.parametrize(
    ("bounds", "options", "message"),
    [
        ((4, 3, 1), {"offset": True}, "as an offset"),
        ((2, -3, -1), {"offset": True}, "as an offset"),
        ((0, 2, 1), {"offset": True, "end_mask": 1}, "as an offset"),
        ((0, 2, 1), {"offset": True, "new_axis_mask": 1}, "offset"),
        ((3, 2, -1), {"shrink_axis_mask": 1}, "shrink_axis_mask"),
    ],
)
def test_slices_that_litert_leaves_unwritten_are_refused(bounds, options, message, tmp_path):
    inputs = [REAL, *(Tensor(i32([n])) for n in bounds)]
    with pytest.raises(ow.Error, match=message):
        run(tmp_path, "STRIDED_SLICE", inputs, [REAL], "StridedSlice", options)


SHIFTED = Tensor(np.uint8([1, 2]), "fed", (1 / 256,), (9,))
ROW = Tensor(f32([[1, 2, 3]]), "fed")
REFUSED = [
    ("is TANH", "ADD", [REAL, REAL], [REAL], "Add", {"fused_activation_function": "TANH"}),
    ("is RELU", "CONCATENATION", [REAL], [REAL], "Concatenation", {"fused_activation_function": "RELU"}),
    ("`in0` is int8 with no scale", "DEQUANTIZE", [PLAIN], [REAL], None, None),
    ("`in0` is int8 with no scale", "MUL", [PLAIN, PLAIN], [PLAIN], None, None),
    ("`in1` has a scale per channel", "MUL", [BYTES, CHANNELS], [BYTES], None, None),
    ("`in1` has a scale per channel", "BATCH_MATMUL", [BYTES, CHANNELS], [BYTES], None, None),
    ("`in1` has quantized_dimension 1", "FULLY_CONNECTED", [BYTES, CHANNELS], [BYTES], None, None),
    ("`in1` has a zero point", "FULLY_CONNECTED", [ROW, BYTES], [ROW], None, None),
    ("zero point is 9", "SOFTMAX", [SHIFTED], [SHIFTED], "Softmax", {"beta": 1.0}),
    ("as int32", "ARG_MAX", [REAL, Tensor(i32(0))], [Tensor(i32(0))], "ArgMax", {"output_type": "INT64"}),
]


@pytest.mark.parametrize("refused", REFUSED, ids=[each[1] for each in REFUSED])
def test_what_a_kernel_would_not_heed_is_refused(refused, tmp_path):
    message, *node = refused
    with pytest.raises(ow.Error, match=message):
        run(tmp_path, *node)


def test_state_that_is_read_after_an_lstm_is_refused(tmp_path):
    case = FIRST_CASES["UNIDIRECTIONAL_SEQUENCE_LSTM"]

    def export_the_cell(model):
        graph = model.subgraphs[0]
        graph.outputs = [*graph.outputs, graph.operators[0].inputs[19]]

    with pytest.raises(ow.Error, match="state `in19`"):
        run(tmp_path, case.name, *expectation(case, "float"), case.table, case.options, export_the_cell)
