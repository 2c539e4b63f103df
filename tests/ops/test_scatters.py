"""Scatters that combine, against NumPy's unbuffered ufuncs."""

import numpy as np
import pytest

import opwright as ow

UFUNCS = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


@pytest.mark.parametrize("slice_shape", [(), (37,)])
@pytest.mark.parametrize("reduction", UFUNCS)
def test_every_duplicate_counts_and_nan_stays(reduction, slice_shape):
    rng = np.random.default_rng(0)
    x = rng.integers(-2, 3, (20, *slice_shape)).astype(np.float32)
    at, updates = rng.integers(-20, 20, 50), rng.integers(-2, 3, (50, *slice_shape)).astype(np.float32)
    updates[7] = np.nan
    expected = x.copy()
    with np.errstate(invalid="ignore"):
        UFUNCS[reduction].at(expected, at, updates)
    np.testing.assert_array_equal(
        ow.scatter_nd_reduce(x, at[:, None], updates, reduction=reduction), expected
    )


def test_a_million_updates_are_not_a_million_searches():
    at = np.arange(1 << 20)[::-1]
    y = ow.scatter_nd_reduce(np.ones(at.size, np.float32), at[:, None], np.float32(at), reduction="max")
    np.testing.assert_array_equal(y, np.maximum(at[::-1], 1))


def test_a_maximum_of_int64_is_exact():
    y = ow.scatter_elements(np.int64([2**62, -5]), [0, 0], np.int64([2**62 + 1, 3]), reduction="max")
    assert y.tolist() == [2**62 + 1, -5]


def test_onnx_indices_may_cover_a_corner():
    x, updates = np.ones((3, 3), np.float32), np.float32([[7, 8]])
    y = ow.adapter("onnx", "ScatterElements")(x, np.int64([[2, 0]]), updates)
    assert y.tolist() == [[1, 8, 1], [1, 1, 1], [7, 1, 1]]
