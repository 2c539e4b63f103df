"""Mistakes that other libraries have made with pooling, special values, and bad input."""

import numpy as np
import pytest

import opwright as ow
from tests.support.pools import image

NAN, INF = np.nan, np.inf
X, Y = image((1, 2, 4, 4)), image((1, 2, 3, 3))
PLACES = np.zeros(Y.shape, np.int32)


def row(*values):
    return np.array(values, np.float32).reshape(1, 1, -1)


def test_ceil_mode_makes_no_window_outside_the_input():
    assert ow.max_pool(row(1, 2, 3, 4, 5, 6), ksize=1, strides=2, ceil_mode=True).tolist() == [[[1, 3, 5]]]


def test_a_window_of_nans_gives_nan():
    np.testing.assert_array_equal(ow.max_pool(row(NAN, NAN), ksize=2), row(NAN))


def test_a_window_whose_taps_all_miss_is_refused():
    with pytest.raises(ow.Error, match="window"):
        ow.max_pool(row(1), ksize=3, dilations=2, pads=1, strides=6, ceil_mode=True)


@pytest.mark.parametrize("name", ["dilations", "strides"])
def test_huge_steps_do_not_overflow(name):
    expected = X if name == "dilations" else X[..., :1, :1]
    np.testing.assert_array_equal(ow.max_pool(X, ksize=1, **{name: 2**31 - 1}), expected)


def test_the_first_nan_or_maximum_wins_and_padding_never_does():
    y, places = ow.max_pool_with_argmax(row(-INF, -INF, 5, 5, NAN, NAN, INF), ksize=2, pads=1)
    np.testing.assert_array_equal(y, row(-INF, -INF, 5, 5, NAN, NAN, NAN, INF))
    assert places.ravel().tolist() == [0, 0, 2, 2, 4, 4, 5, 6]


def test_a_nan_gradient_reaches_the_winner_alone():
    np.testing.assert_array_equal(ow.max_pool_grad(row(1, 2), row(2), row(NAN), ksize=2), row(0, NAN))


def test_float16_gradients_are_summed_before_they_are_rounded():
    x, g = np.float16([[[0, 0, 1, 0, 0]]]), np.float16([[[2048, 1, 1]]])
    places = np.full(g.shape, 2)
    assert ow.max_pool_grad(x, g, g, ksize=3)[0, 0, 2] == 2050
    assert ow.max_pool_grad_with_argmax(x, g, places, ksize=3)[0, 0, 2] == 2050


def test_a_huge_window_keeps_its_accuracy():
    y = ow.avg_pool(np.full((1, 1, 1000, 1001), 0.1, np.float32), ksize=1000)
    np.testing.assert_allclose(y, 0.1, 1e-6)


def test_out_may_be_the_input():
    x = image((1, 8, 20, 20))
    expected = ow.max_pool(x, ksize=3, padding="SAME")
    np.testing.assert_array_equal(ow.max_pool(x, ksize=3, padding="SAME", out=x), expected)


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "named"),
    [
        ("MaxPool", [X], {"strides": 0}, "strides"),
        ("MaxPool", [X], {"ksize": 0}, "ksize"),
        ("MaxPool", [X], {"ksize": 5}, "ksize 5"),
        ("MaxPool", [X], {"ksize": 7, "pads": 1}, "ksize 7"),
        ("MaxPool", [X], {"ksize": [2, 2, 2]}, "ksize"),
        ("MaxPool", [X], {"ksize": [1, 2, 2, 1]}, "ksize"),
        ("MaxPool", [X], {"pads": [0, 0, 0]}, "pads"),
        ("MaxPool", [X], {"pads": 2}, "pads"),
        ("MaxPool", [X], {"pads": -1}, "pads"),
        ("MaxPool", [X], {"padding": "FULL"}, "padding"),
        ("MaxPool", [X[..., :0]], {"padding": "SAME"}, "length 0"),
        ("MaxPool", [X[0, 0]], {}, "x has no spatial axis"),
        ("MaxPool3D", [X], {}, "5 axes"),
        ("MaxPoolGrad", [X, Y, Y[..., :2]], {}, r"g .*\(1, 2, 3, 2\)"),
        ("MaxPoolGrad", [X, X, X], {}, r"y .*\(1, 2, 4, 4\)"),
        ("MaxPoolGradGrad", [X, Y, Y], {}, r"g .*\(1, 2, 3, 3\)"),
        ("AvgPoolGrad", [[1, 2, 5, 5], Y], {}, r"\bg\b.*\(3, 3\)"),
        ("AvgPoolGrad", [[1, 2, 3, 3], Y], {}, r"\bg\b.*\(3, 3\)"),
        ("AvgPoolGrad", [[1, 3, 4, 4], Y], {}, "shape is"),
        ("AvgPoolGrad", [[1, 2, -4, 4], Y], {}, "shape is"),
        ("AvgPoolGrad", [[1, 2, 2**30, 2**30], Y[..., :1, :1]], {"strides": 2**30}, "allocate|large"),
        ("MaxPoolGradWithArgmax", [X, Y, PLACES + 32], {}, "32.*argmax"),
        ("MaxPoolGradWithArgmax", [X, Y, PLACES - 1], {}, "-1.*argmax"),
        ("MaxPoolGradGradWithArgmax", [X, X, PLACES + 32], {}, "32.*argmax"),
        ("MaxPoolGradGradWithArgmax", [X, Y, PLACES], {}, "g has shape"),
    ],
)
def test_bad_input_is_named(op, inputs, attrs, named):
    with pytest.raises(ow.Error, match=named):
        ow.registry[op](*inputs, **{"ksize": 2, **attrs})


def test_a_bad_argmax_leaves_out_as_it_was():
    out, places = np.ones_like(X), PLACES.copy()
    places[0, 1, 2, 2] = 32
    with pytest.raises(IndexError):
        ow.max_pool_grad_with_argmax(X, Y, places, ksize=2, out=out)
    assert (out == 1).all()


@pytest.mark.parametrize(("ksize", "strides", "pads"), [(600, 1, 0), (250, 250, 0), (200, 230, 30)])
def test_the_gradient_of_a_few_huge_windows(ksize, strides, pads):
    window = {"ksize": ksize, "strides": strides, "pads": pads}
    x = np.random.default_rng(0).random((1, 1, 600, 600), np.float32)
    y = ow.avg_pool(x, **window)
    dx = ow.avg_pool_grad(x.shape, y, **window)
    assert np.vdot(np.float64(dx), x) == pytest.approx(np.vdot(np.float64(y), y), rel=1e-5)
