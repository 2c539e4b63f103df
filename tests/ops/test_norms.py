"""Norms and variances hold where the squares of their inputs would overflow or vanish."""

import numpy as np
import pytest

import opwright as ow

ROWS = np.random.default_rng(0).standard_normal((2, 4, 37))
SCALES = [("float32", 2.0**power) for power in (-120, -70, -45, 45, 70, 120)]
SCALES += [("float64", 2.0**power) for power in (-1000, -520, 520, 1000)]
# Each call, and the power of the input's scale that its result has.
CALLS = {
    "ReduceL2": (lambda x: ow.reduce_l2(x, axes=[2]), 1),
    "LpPool": (lambda x: ow.lp_pool(x, ksize=3, data_format="NCW"), 1),
    "LpPool of order 7": (lambda x: ow.lp_pool(x, ksize=3, p=7, data_format="NCW"), 1),
    "L2Norm": (lambda x: ow.l2_norm(x, epsilon=0), 0),
    "LpNormalization": (ow.lp_normalization, 0),
    "RMSNorm": (lambda x: ow.rms_norm(x, epsilon=0), 0),
    "LayerNorm": (lambda x: ow.layer_norm(x, epsilon=0), 0),
    "InstanceNorm": (lambda x: ow.instance_norm(x, epsilon=0), 0),
    "GroupNorm": (lambda x: ow.group_norm(x, group=2, epsilon=0), 0),
}


@pytest.mark.parametrize(("call", "power"), CALLS.values(), ids=CALLS)
def test_a_result_follows_the_scale_of_its_input(call, power):
    for dtype, scale in SCALES:
        x = ROWS.astype(dtype)
        np.testing.assert_allclose(
            call(x * scale) / scale**power, call(x), rtol=2e-5, atol=1e-6, err_msg=scale
        )


def test_epsilon_still_counts_beside_extreme_values():
    assert not ow.layer_norm(np.full((1, 8), 2.0**100, np.float32)).any()
    tiny = np.float32([[1e-30, -1e-30]])
    for call in (ow.layer_norm, ow.rms_norm):
        np.testing.assert_allclose(call(tiny, epsilon=1e-4), tiny * 100, rtol=1e-6)
