"""Where a norm has no slope, its gradient is 0."""

import numpy as np
import pytest

import opwright as ow
from tests.support.gradients import assert_gradients_match_differences, gradients, normal
from tests.support.gradients import trainable as trainable


def test_a_users_norms(trainable):
    op, zeros = trainable.registry["Distances"], np.zeros((2, 3))
    assert not np.any(gradients(op, [zeros, zeros], [np.ones(2)] * 4))
    assert_gradients_match_differences(op, normal(2, 3), normal(2, 3, seed=1))


@pytest.mark.parametrize(
    ("name", "attrs", "expected"),
    [
        ("ReduceL2", {"axes": [2]}, [0.6, -0.8]),
        ("ReduceASum", {"axes": [2]}, [1, -1]),
        ("LpPool", {"ksize": 2, "data_format": "NCW"}, [0.6, -0.8]),
        ("LpPool", {"ksize": 2, "data_format": "NCW", "p": 1}, [1, -1]),
        ("LpPool", {"ksize": 2, "data_format": "NCW", "p": 3}, np.array([9, -16]) / 91 ** (2 / 3)),
    ],
)
def test_our_norms(name, attrs, expected):
    op, x = ow.registry[name], np.float64([[[0, 0], [3, -4]]])
    [slopes] = gradients(op, [x], [np.ones_like(op(x, **attrs))], **attrs)
    np.testing.assert_allclose(slopes, [[[0, 0], expected]], rtol=1e-12)


def test_a_row_that_is_all_masked_gets_no_gradient():
    [slopes] = gradients(ow.registry["ReduceLogSumExp"], [np.full(2, -np.inf)], [np.ones(())])
    assert slopes.tolist() == [0, 0]
