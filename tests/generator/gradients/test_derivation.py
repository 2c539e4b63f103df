"""Backward passes derived from equations. None of this needs PyTorch."""

import subprocess
import sys

import numpy as np
import pytest

import opwright as ow
from tests.support.gradients import assert_gradients_match_differences, gradients, normal
from tests.support.gradients import trainable as trainable

CALLS = {
    "rows that share a gain": ("Standardize", [(2, 3, 5), (5,)], {"eps": 0.1}),
    "every smooth function": ("Everything", [(3, 1), (2, 1, 4), (), (4,)], {}),
    "an absent input": ("Everything", [(3, 1), (2, 1, 4), (1,)], {}),
    "subscripts": ("GatedRows", [(3, 8), (4,)], {}),
    "an axis that broadcasts": ("GatedRows", [(3, 8), (1,)], {}),
    "a picked axis": ("Product", [(2, 3, 4)], {"axis": 1}),
    "branches": ("Guarded", [(3, 5)], {}),
    "windows": ("Spread", [(2, 3, 9), (3,)], {"ksize": 3, "strides": 2, "pads": 1}),
    "calls of other ops": ("Chain", [(5, 3), (5,)], {}),
    "an empty batch": ("Standardize", [(0, 5), (5,)], {}),
}


@pytest.mark.parametrize(("name", "shapes", "attrs"), CALLS.values(), ids=CALLS)
def test_gradients_match_finite_differences(trainable, name, shapes, attrs):
    inputs = [np.asarray(normal(*shape, seed=seed)) for seed, shape in enumerate(shapes)]
    assert_gradients_match_differences(trainable.registry[name], *inputs, **attrs)


def test_a_lookup_sends_its_gradient_to_the_element_that_it_read(trainable):
    assert_gradients_match_differences(trainable.registry["CrossEntropy"], normal(3, 5), np.array([4, 0, 4]))


def test_kinks_agree_on_their_side_however_they_are_written(trainable):
    x = np.array([-1.0, 0, 1])
    for seeds in np.eye(5)[:, :, None] * np.ones(3):
        [slope] = gradients(trainable.registry["Softplus"], [x], seeds)
        np.testing.assert_allclose(slope, 1 / (1 + np.exp(-x)), rtol=1e-12)


def test_kinks_between_two_inputs_agree_on_their_side(trainable):
    ones = np.ones(2)
    np.testing.assert_allclose(gradients(trainable.registry["LogAddExp"], [ones, ones], [ones]), 0.5)


def test_a_branch_that_is_not_selected_adds_no_nan(trainable):
    x, ones = np.array([[0.0, 0], [-1, 0]]), np.ones((2, 2))
    [slope] = gradients(trainable.registry["Guarded"], [x], [ones, ones])
    np.testing.assert_allclose(slope, [[3, 3], [3, 4]])


def test_a_product_with_zeros(trainable):
    x = np.array([[2.0, 3, 4], [2, 0, 4], [0, 3, 0]])
    [slope] = gradients(trainable.registry["Product"], [x], [np.ones((3, 1))])
    np.testing.assert_array_equal(slope, [[12, 8, 6], [0, 8, 0], [0, 0, 0]])


def test_equal_maxima_share_the_gradient():
    [slope] = gradients(ow.registry["ReduceMax"], [np.array([[1.0, 3, 3]])], [np.array([2.0])], axes=1)
    np.testing.assert_array_equal(slope, [[0, 1, 1]])


def test_each_element_of_an_expanded_input_has_its_own_gradient(trainable):
    a, b = np.broadcast_to(0.0, (2, 3)), normal(3, 2).T
    found = gradients(trainable.registry["LogAddExp"], [a, b], [np.ones((2, 3))])
    np.testing.assert_allclose(found, [1 / (1 + np.exp(b)), 1 / (1 + np.exp(-b))])


@pytest.mark.parametrize(("through", "slope"), [(True, 2), (False, 0)])
def test_a_linked_op_is_used_only_where_its_condition_holds(trainable, through, slope):
    [found] = gradients(trainable.registry["Step"], [normal(3)], [np.ones(3)], through=through)
    np.testing.assert_array_equal(found, [slope] * 3)


def test_a_missing_gradient_is_an_error_that_names_the_op(trainable):
    with pytest.raises(ow.Error, match="Filter: it has no gradient"):
        gradients(trainable.registry["Filter"], [normal(1, 4), normal(2)], [np.ones((1, 3))])


def test_without_pytorch_the_module_says_what_to_install():
    code = "import sys; sys.modules['torch'] = None; import opwright.torch"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'MissingExtraError: this needs PyTorch: pip install "opwright[torch]"' in result.stderr


def test_an_exponential_that_overflows_unseen_has_no_gradient(trainable):
    [slope] = gradients(trainable.registry["Logistic"], [np.float32([-1000, 0])], [np.ones(2, np.float32)])
    assert slope.tolist() == [0, 0.25]
