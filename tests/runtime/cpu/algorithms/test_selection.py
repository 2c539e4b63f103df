"""TopK, Unique and NonZero, on sizes around their blocks and on awkward values."""

import numpy as np
import pytest

import opwright as ow

LENGTHS = (1, 2, 31, 32, 33, 64, 65, 200, 3000)


def values(shape, dtype="float32", seed=0):
    """With many ties, and for floats with NaN, infinities and both zeros."""
    random = np.random.default_rng(seed)
    if not dtype.startswith("float"):
        limits = np.iinfo(dtype)
        return random.choice(random.integers(limits.min, limits.max, 50, dtype, endpoint=True), shape)
    return random.choice(
        [*random.normal(size=50), np.nan, -np.nan, np.inf, -np.inf, 0.0, -0.0], shape
    ).astype(dtype)


def check(name, *inputs, **attrs):
    op = ow.registry[name]
    results, references = op(*inputs, **attrs), op.reference(*inputs, **attrs)
    for result, expected in zip(*(r if isinstance(r, tuple) else (r,) for r in (results, references))):
        assert result.shape == expected.shape
        np.testing.assert_array_equal(result, expected)


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64", "int8", "uint64"])
def test_top_k(dtype):
    for length in LENGTHS:
        for k in {0, 1, min(5, length), length // 2, length}:
            for largest in (True, False):
                check("TopK", values((3, length), dtype, k), k, largest=largest)


def test_top_k_along_each_axis():
    for axis in (0, 1, -1):
        check("TopK", values((5, 40, 6)), 4, axis=axis)


def test_top_k_of_rising_values():
    check("TopK", np.arange(5000, dtype=np.float32), 70)


def test_top_k_finds_the_lowest_float():
    lowest = np.finfo(np.float32).min
    assert ow.top_k(np.float32([lowest, -0.2, lowest, lowest]), 3)[1].tolist() == [1, 0, 2]


def test_top_k_keeps_quantisation():
    best, indices = ow.top_k(ow.QTensor(np.uint8([3, 200, 7]), 0.5, 4), 2)
    assert (best.dequantize().tolist(), indices.tolist()) == ([98, 1.5], [1, 2])


@pytest.mark.parametrize(("k", "axis", "named"), [(4, -1, "k is 4"), (-1, -1, "k is -1"), (1, 2, "axis")])
def test_top_k_names_bad_input(k, axis, named):
    with pytest.raises(ow.Error, match=named):
        ow.top_k(values((2, 3)), k, axis=axis)


@pytest.mark.parametrize("dtype", ["float32", "int64"])
def test_unique(dtype):
    for length in (0, *LENGTHS):
        check("Unique", values(length, dtype))
        check("UniqueAll", values(length, dtype))


def test_unique_slices():
    x = np.random.default_rng(0).integers(0, 2, (2, 100, 2))
    for axis in (None, 0, 1, -1):
        for ascending in (True, False):
            check("UniqueAll", x, axis=axis, ascending=ascending)
    check("UniqueAll", x[:0], axis=1)


@pytest.mark.parametrize("dtype", ["float16", "float32", "int64", "bool"])
def test_non_zero(dtype):
    for shape in ((), (0, 3), (1,), (32,), (3, 11), (5, 1, 40), (70, 2)):
        x = np.random.default_rng(0).choice([0.0, -0.0, 0.0, 1, -3], shape).astype(dtype)
        check("NonZero", x)
        check("NonZero", x.T, by_axis=True)


def test_non_zero_looks_at_real_values():
    assert ow.nonzero(ow.QTensor(np.uint8([200, 0, 200, 1]), 0.5, 200)).tolist() == [[1], [3]]


def test_scales_per_channel():
    x = ow.QTensor(np.int8([[1, 5], [3, 2]]), [10.0, 1.0], [1, 2], axis=1)
    assert ow.nonzero(x).tolist() == [[0, 1], [1, 0]]
    assert ow.top_k(x, 1, axis=0)[0].dequantize().tolist() == [[20, 3]]
    assert ow.top_k(x, 1, out_quant=(0.5, 0))[0].dequantize().tolist() == [[3], [20]]
    assert ow.argmax(x, top_k=2, select_last_index=True).tolist() == [[1, 0], [0, 1]]
    assert ow.argmin(x, out_max_value=True, out_quant=(1, 0)).dequantize().tolist() == [0, 0]
    assert ow.unique_all(x, out_quant=(1, 0))[0].dequantize().tolist() == [0, 3, 20]
    for call in (lambda: ow.top_k(x, 1), lambda: ow.unique_all(x, axis=0)):
        with pytest.raises(ow.Error, match="per channel, so the call needs out_quant"):
            call()


def test_distinct_values_can_be_rescaled():
    y, _ = ow.unique(ow.QTensor(np.int8([3, 1, 3]), 1.0, 0), out_quant=(0.5, 1))
    assert y.data.tolist() == [7, 3]


def test_where_with_one_input_gives_coordinates():
    assert ow.adapter("tflite", "WHERE")(np.array([[False, True], [True, False]])).tolist() == [
        [0, 1],
        [1, 0],
    ]
