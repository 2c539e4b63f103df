"""Elementwise ops on inputs that other libraries have got wrong, and the rules in docs/numerics.md."""

import numpy as np
import pytest

import opwright as ow
from tests.support.vmath import assert_same_bits

FLOATS = ["float16", "float32", "float64"]


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("repeats", [1, 67])
def test_relu6_keeps_nan_at_any_length(dtype, repeats):
    x = np.array([np.nan, np.inf, -np.inf] * repeats, dtype)
    np.testing.assert_array_equal(ow.relu6(x), [np.nan, 6, 0] * repeats)


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("approximate", ["none", "tanh"])
def test_gelu_reaches_its_limits(dtype, approximate):
    largest = np.finfo(dtype).max
    x = np.array([np.inf, largest, -largest, -np.inf], dtype)
    assert_same_bits(ow.gelu(x, approximate=approximate), np.array([np.inf, largest, -0.0, -0.0], dtype))


def test_the_tanh_form_of_gelu_does_not_overflow_in_its_tail():
    assert_same_bits(ow.gelu(np.float32([-13.24]), approximate="tanh"), np.float32([-0.0]))


QUANTISERS = {
    "quantize": lambda x: ow.quantize(x, 1).data,
    "Cast": lambda x: ow.cast(x, to="qint8", rescale=True, out_quant=(1, 0)).data,
    "QuantizeLinear": lambda x: ow.adapter("onnx", "QuantizeLinear")(x, np.float16(1), np.int8(0)),
    "AscendQuant": lambda x: ow.ascend_quant(x, scale=1, offset=0),
}


@pytest.mark.parametrize("quantiser", QUANTISERS.values(), ids=QUANTISERS)
def test_quantising_rounds_halves_to_even_and_saturates(quantiser):
    x = np.float16([2.5, 2.6, 5.5, 5.9, -2.5, 300, -np.inf, np.nan])
    assert quantiser(x).tolist() == [2, 3, 6, 6, -2, 127, -128, 0]


def test_quantising_divides_by_the_scale():
    scale = np.float32(0.3)
    x = (np.arange(-100, 100, dtype=np.float32) + 0.5) * scale
    assert (np.rint(x / scale) != np.rint(x * (1 / scale))).any()
    for result in (ow.quantize(x, scale), ow.cast(x, to="qint8", rescale=True, out_quant=(scale, 0))):
        np.testing.assert_array_equal(result.data, np.rint(x / scale))


def test_ascend_quant_rounds_the_product_before_it_adds():
    """The product is 1 - 2^-46, which rounds to 1. A fused multiply-add would end below 0."""
    x = np.full(67, 1 + 2.0**-23, np.float32)
    assert not ow.ascend_quant(x, scale=1 - 2.0**-23, offset=-1, round_mode="Floor").any()


def test_quantised_comparisons_are_on_real_values():
    a, b = ow.QTensor(np.int8([2, 4, 6]), 0.5), ow.QTensor(np.int8([3, 3, 3]), 1, 1)
    assert ow.less(a, b).tolist() == [True, False, False]
    assert ow.equal(a, b).tolist() == [False, True, False]


def test_cast_takes_the_stored_integers_unless_it_rescales():
    x = ow.QTensor(np.uint8([0, 200]), 0.5, 100)
    assert ow.cast(x, to="float32").tolist() == [0, 200]
    assert ow.cast(x, to="float32", rescale=True).tolist() == [-50, 50]


def test_float16_is_rounded_once():
    """2048 + 1 is 2048 in float16."""
    assert ow.add_n([np.float16([2048]), np.float16([1]), np.float16([1])]).tolist() == [2050]


def test_float64_becomes_float16_in_one_rounding():
    assert ow.cast(np.float64([2049 + 2.0**-30]), to="float16").tolist() == [2050]


def test_a_range_stops_short_of_its_limit_in_its_own_precision():
    assert len(ow.range(*np.float32([0, 0.3, 0.1]))) == 3


@pytest.mark.parametrize("length", [1, 15, 16, 17, 1000, 100_003])
def test_running_sums_cross_blocks_and_runs(length):
    x = np.random.default_rng(0).integers(-(2**60), 2**60, length)
    np.testing.assert_array_equal(ow.cumsum(x), x.cumsum())
    np.testing.assert_array_equal(ow.cumsum(x, exclusive=True, reverse=True), x[::-1].cumsum()[::-1] - x)
