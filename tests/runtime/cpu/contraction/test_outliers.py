"""One extreme cell changes only the results whose window holds it, whichever method a convolution takes."""

import numpy as np
import pytest

import opwright as ow
from tests.support.contractions import NHWC, kernels, planned, tensor

OUTLIERS = [300, -9999, 1e8, -3.4e38, np.inf, np.nan]


@pytest.mark.parametrize(("size", "fixed", "outputs"), [(3, True, 4), (3, False, 2), (5, True, 2)])
def test_an_outlier_stays_within_its_windows(size, fixed, outputs):
    x, w = tensor("float32", 2, 13, 14, 44), tensor("float32", 72, 44, size, size, terms=44 * size**2)
    launches = planned(ow.registry["Conv2d"], x, w, fixed=fixed, padding="SAME", **NHWC)
    assert kernels(launches)["product_winograd"].outputs == outputs
    weights, reach = ow.constant(w) if fixed else w, size // 2
    clean = ow.conv2d(x, weights, padding="SAME", **NHWC)
    for number, (row, column) in enumerate(np.ndindex(13, 14)):
        value, channel = OUTLIERS[number % len(OUTLIERS)], number % 44
        change = np.zeros((13 + 2 * reach, 14 + 2 * reach, 72))
        taps = w[:, channel, ::-1, ::-1].transpose(1, 2, 0).astype(np.float64)
        change[row : row + size, column : column + size] = taps * (value - float(x[1, row, column, channel]))
        spoilt = x.copy()
        spoilt[1, row, column, channel] = value
        y = ow.conv2d(spoilt, weights, padding="SAME", **NHWC)
        np.testing.assert_array_equal(y[0], clean[0])
        change = change[reach:-reach, reach:-reach]
        expected, holds = clean[1] + change, change != 0
        np.testing.assert_allclose(y[1][~holds], expected[~holds], rtol=0, atol=5e-5)
        rounding = 1e-6 * abs(value) if np.isfinite(value) else 0
        np.testing.assert_allclose(y[1][holds], expected[holds], rtol=1e-5, atol=rounding)


def test_a_window_of_zeros_gives_zero():
    x, w = tensor("float32", 1, 16, 16, 64), tensor("float32", 64, 64, 3, 3)
    x[:, 5:, 3:] = 0
    assert not ow.conv2d(x, ow.constant(w), padding="SAME", **NHWC)[:, 6:, 4:].any()
