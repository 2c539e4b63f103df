"""What contractions promise besides their values."""

import numpy as np
import pytest

import opwright as ow
from tests.support.contractions import NHWC, check, kernels, planned, tensor


def ones(*shape, dtype=np.float32):
    return np.ones(shape, dtype)


@pytest.mark.parametrize("attrs", [{}, NHWC], ids=["NCHW", "NHWC"])
@pytest.mark.parametrize(("group", "stride"), [(1, 1), (1, 2), (32, 1)])
def test_scratch_does_not_grow_with_the_image(attrs, group, stride):
    for side in (256, 8192):
        x = np.broadcast_to(ones(1), (1, side, side, 32) if attrs else (1, 32, side, side))
        x = np.lib.stride_tricks.as_strided(
            x, strides=[4 * np.prod(x.shape[n + 1 :], dtype=int) for n in range(4)]
        )
        w = ones(32, 32 // group, 3, 3)
        (launch,) = planned(
            ow.registry["Conv2d"], x, w, fixed=True, pads=1, group=group, strides=stride, **attrs
        )
        assert launch.scratch < 3 << 20


def test_constant_weights_are_packed_before_any_call():
    op, x, w = ow.registry["Conv2d"], ones(1, 4, 5, 5), ones(8, 4, 2, 2)
    assert "product_pack" in kernels(planned(op, x, w))
    assert "product_pack" not in kernels(planned(op, x, w, fixed=True))


def test_other_weights_are_read_at_every_call():
    x, w = ones(1, 4, 2, 2), ones(8, 4, 2, 2)
    first = ow.conv2d(x, w)
    w *= 2
    assert (first.min(), ow.conv2d(x, w).min()) == (16, 32)


def test_results_do_not_depend_on_the_number_of_threads():
    x, before = tensor("float32", 2, 30, 31, 64), ow.get_num_threads()
    w, deep = ow.constant(tensor("float32", 64, 64, 3, 3)), tensor("float32", 1984, 70)
    r = tensor("float32", 1, 1024, 256, terms=256)
    results = []
    try:
        for threads in (1, 2, 3):
            ow.set_num_threads(threads)
            found = [ow.conv2d(x, w, pads=1, **NHWC), ow.matmul(x.reshape(60, -1), deep)]
            found += ow.lstm(x.reshape(-1, 1, 256)[:9], r, r)
            results.append([each.tobytes() for each in found])
    finally:
        ow.set_num_threads(before)
    assert results[0] == results[1] == results[2]


def test_a_long_lstm_step_is_shared_and_still_right():
    x, r = tensor("float32", 5, 1, 300), tensor("float32", 1, 1200, 300, terms=300)
    [loop] = (launch for launch in planned(ow.registry["LSTM"], x, r, r) if launch.body)
    assert [step.units > 1 for step in loop.body if step.calls] == [True]
    assert "product_pack" not in kernels(loop.body)
    check("LSTM", x, r, r, direction="reverse")


def test_lstm_lengths_peepholes_and_bounds():
    shapes = [(5, 3, 4), (2, 24, 4), (2, 24, 6), (2, 48), (2, 3, 6), (2, 3, 6), (2, 18)]
    *inputs, peepholes = (tensor("float32", *shape, seed=seed) for seed, shape in enumerate(shapes))
    for attrs in ({}, {"gate_clip": 0.7}, {"cell_clip": 0.3, "coupled": True}):
        check("LSTM", *inputs, np.array([5, 0, 2]), peepholes, direction="bidirectional", **attrs)


def test_an_lstm_length_out_of_range_writes_nothing():
    out = (ones(2, 1, 2, 1), ones(1, 2, 1), ones(1, 2, 1))
    with pytest.raises(ow.Error, match=r"3 is out of range .*indexed by lengths"):
        ow.lstm(ones(2, 2, 1), ones(1, 4, 1), ones(1, 4, 1), None, None, None, np.array([1, 3]), out=out)
    assert all((each == 1).all() for each in out)


def test_requantising_rounds_the_whole_product_once():
    """585 * 0.011111111910680305 is just over 6.5; rounding twice gives -120."""
    x, w = ow.QTensor(np.int8([[45]]), 0.011111111910680305), ow.QTensor(np.int8([[13]]), 1)
    assert ow.full_connection(x, w, out_quant=(1, -126)).data.item() == -119


def test_requantising_sends_ties_to_even_and_saturates():
    x, w = ow.QTensor(np.int8([[1], [3], [-5], [127]]), 0.5), ow.QTensor(np.int8([[1], [-128]]), 1)
    assert ow.full_connection(x, w, out_quant=(1, 0)).data.T.tolist() == [
        [0, 2, -2, 64],
        [-64, -128, 127, -128],
    ]
    assert ow.full_connection(x, w, out_quant=(1e-30, 0)).data[:, 0].tolist() == [127, 127, -128, 127]


def test_integer_sums_are_exact_where_float32_would_not_be():
    """The terms pass 2**24 and then cancel, but for one."""
    x = np.full((1, 8193), 255, np.uint8)
    w = np.concatenate([np.full(4096, 127), [1], np.full(4096, -127)]).astype(np.int8)[None]
    y = ow.full_connection(ow.QTensor(x, 1), ow.QTensor(w, 1), out_quant=(1, 0))
    assert y.data.item() == 255


def test_a_plain_int32_bias_has_the_product_of_the_scales():
    x, w = ow.QTensor(np.int8([[4]]), 0.5), ow.QTensor(np.int8([[2], [2]]), [0.25, 1], axis=0)
    assert ow.full_connection(x, w, np.int32([8, -2]), out_quant=(1, 0)).data.tolist() == [[2, 3]]


@pytest.mark.parametrize("dtype", ["float32", "quint8"])
def test_int8_weights_under_another_dtype(dtype):
    w = tensor("qint8", 20, 9, 2, 2, terms=36, axis=0)
    check("Conv2d", tensor(dtype, 1, 9, 5, 4, zero_point=-100), w, pads=1)


def test_a_long_sum_is_taken_in_blocks():
    a = np.full((1, 1 << 20), 0.1, np.float32)
    np.testing.assert_allclose(ow.matmul(a, ones(1 << 20, 16)), a.sum(dtype=np.float64), rtol=2e-5)


def test_nan_reaches_only_the_windows_that_hold_it():
    x = ones(1, 16, 16, 32)
    x[0, 5, 10, 7] = np.nan
    expected = np.zeros((1, 16, 16, 32), bool)
    expected[0, 4:7, 9:12] = True
    np.testing.assert_array_equal(np.isnan(ow.conv2d(x, ones(32, 32, 3, 3), pads=1, **NHWC)), expected)


def test_strided_reversed_and_broadcast_operands():
    a, b = tensor("float32", 3, 18, 40), tensor("float32", 40, 50, terms=20)
    check("MatMul", a[:, ::-2, ::2], b[::-2, ::-1])
    check("MatMul", np.broadcast_to(a[0, :, :1], (18, 40)), np.broadcast_to(b[0], (2, 40, 50)))


def test_a_huge_dilation_needs_no_huge_block():
    x = tensor("float32", 1, 2, 3, 3)
    found = ow.conv2d(x, ones(1, 2, 3, 3), dilations=2**30, pads=2**30)
    np.testing.assert_allclose(found, x.sum(1, keepdims=True), rtol=1e-6)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ow.matmul(ones(2, 3), ones(4, 5)), r"MatMul: .*4.*3|MatMul: .*3.*4"),
        (lambda: ow.matmul(ones(2, 1, 3), ones(3, 3, 5)), r"MatMul: b has shape \(3, 3, 5\)"),
        (lambda: ow.matmul(ones(), ones(3)), "at least one axis"),
        (lambda: ow.matmul(ones(2, 3), ones(3, 2, dtype=np.float64)), "b is float64 and a is float32"),
        (lambda: ow.gemm(ones(2, 3), ones(3, 4), ones(3)), r"\(3,\) does not broadcast to .*\(2, 4\)"),
        (lambda: ow.conv2d(ones(1, 4, 3, 3), ones(2, 3, 1, 1)), r"Conv2d: .*\(2, 3, 1, 1\)"),
        (lambda: ow.conv2d(ones(1, 4, 3, 3), ones(3, 2, 1, 1), group=2), r"Conv2d: .*\(3, 2, 1, 1\)"),
        (lambda: ow.conv2d(ones(1, 1, 3, 3), ones(1, 1, 4, 4)), "spans 4 cells"),
        (lambda: ow.conv2d(ones(1, 1, 3, 3), ones(1, 1, 1)), "Conv2d: "),
        (lambda: ow.conv2d_transpose(ones(1, 1, 2), ones(1, 1, 2), pads=2), r"spatial sizes \[-1\]"),
        (lambda: ow.matmul_integer(np.int8([[1, 2]]), np.int8([[1], [2]]), np.int8([1, 2])), "zero point"),
        (lambda: ow.matmul(tensor("qint8", 2, 2), tensor("qint8", 2, 2)), "out_quant"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ow.Error, match=message):
        call()


@pytest.mark.parametrize("transposed", [False, True])
def test_a_factor_on_the_sum_needs_no_packing(transposed):
    a, b, c = tensor("float32", 7, 64), tensor("float32", 64, 64, terms=64), tensor("float32", 64)
    attrs = {"alpha": -0.3, "beta": 1.0, "transpose_b": transposed}
    assert "product_pack" not in kernels(planned(ow.registry["Gemm"], a, b, c, **attrs))
    check("Gemm", a, b, c, **attrs)


def test_zero_points_of_rows_and_columns():
    a, b = tensor("uint8", 2, 7, 37), tensor("int8", 37, 20)
    check("MatMulInteger", a, b, tensor("uint8", 7), tensor("int8", 20))


@pytest.mark.parametrize("width", [7, 15, 31])
def test_rows_that_have_no_stride_between_them(width):
    rng = np.random.default_rng(width)
    row, w = (rng.standard_normal(shape, np.float32) for shape in [(7, 3, 1, width), (3, 3, 5, 4)])
    op = ow.registry["DeDepthwiseConv2D"]
    for x in (row, np.broadcast_to(row, (7, 3, 4, width))):
        np.testing.assert_allclose(op(x, w), op.reference(x, w), atol=1e-4)
