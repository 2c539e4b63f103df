"""Seeded windows of every kind on small tensors, and the identities between the ops."""

import numpy as np
import pytest

import opwright as ow
from tests.support.pools import check, check_forward, check_gradients, image, random_window


def draws(rank, count):
    for seed in range(count):
        random = np.random.default_rng([rank, seed])
        sizes = random.integers(1, {1: 20, 2: 7, 3: 4}[rank], rank).tolist()
        yield seed, (int(random.integers(1, 3)), 2, *sizes), random_window(random, sizes)


@pytest.mark.parametrize("data_format", ["NCHW", "NHWC"])
@pytest.mark.parametrize("rank", [1, 2, 3])
def test_random_windows(rank, data_format):
    for seed, shape, window in draws(rank, 40):
        check_forward(shape, seed=seed, data_format=data_format, **window)
        check_gradients(shape, seed=seed, data_format=data_format, **window)


def test_random_windows_with_argmax():
    for seed, shape, window in draws(2, 40):
        x = image(shape, seed=seed)
        y, places = check("MaxPoolWithArgmax", x, **window)
        np.testing.assert_array_equal(check("MaxPoolGradGradWithArgmax", x, x, places, **window), y)
        g = image(y.shape, seed=seed + 1)
        dx = check("MaxPoolGradWithArgmax", x, g, places, **window)
        np.testing.assert_array_equal(dx, ow.max_pool_grad(x, y, g, **window))


def test_gradients_are_adjoints():
    for seed, shape, window in draws(2, 20):
        random = np.random.default_rng(seed)
        x, v = random.normal(size=(2, *shape))
        y = ow.max_pool(x, **window)
        g = random.normal(size=y.shape)
        dx = ow.max_pool_grad(x, y, g, **window)
        assert np.vdot(dx, v) == pytest.approx(np.vdot(g, ow.max_pool_grad_grad(x, y, v, **window)))
        assert np.vdot(dx, v) == pytest.approx(
            np.vdot(g, ow.max_pool(x + 1e-7 * v, **window) - y) / 1e-7, 1e-4
        )
        for counts in (False, True):
            dx = ow.avg_pool_grad(shape, g, count_include_pad=counts, **window)
            assert np.vdot(dx, v) == pytest.approx(
                np.vdot(g, ow.avg_pool(v, count_include_pad=counts, **window))
            )


def test_four_spatial_axes():
    check_forward((1, 2, 3, 2, 3, 4), ksize=2, strides=[1, 1, 2, 2], padding="SAME")


@pytest.mark.parametrize(
    ("data_format", "forms"),
    [
        ("NCHW", [(2, 3), (1, 1, 2, 3), np.array([2, 3])]),
        ("NHWC", [(2, 3), (1, 2, 3, 1)]),
        ("NCHW", [2, [2], (2, 2)]),
    ],
)
def test_every_form_of_a_list_means_the_same(data_format, forms):
    x = image((1, 2, 5, 6), data_format=data_format)
    first, *others = (
        check("MaxPool", x, ksize=form, strides=form, data_format=data_format) for form in forms
    )
    for other in others:
        np.testing.assert_array_equal(other, first)


@pytest.mark.parametrize("shape", [(0, 2, 4, 4), (2, 0, 4, 4)])
def test_no_images_or_no_channels(shape):
    check_forward(shape, ksize=2)
    check_gradients(shape, ksize=2)


def test_caffes_average_counts_padding_but_not_the_overhang():
    y = ow.pooling(np.ones((1, 1, 4, 4), np.float32), mode="average", ksize=3, strides=2, pads=1)
    np.testing.assert_allclose(y[0, 0, 0], [4 / 9, 2 / 3, 1 / 3], 1e-6)


@pytest.mark.parametrize("depth", [2, 3])
def test_the_3d_gradients_take_the_number_of_windows_from_y(depth):
    x, y = image((1, 1, 5, 2, 2)), image((1, 1, depth, 1, 1))
    expected = ow.max_pool3d_grad(x, y, y, ksize=2, strides=2, ceil_mode=depth == 3)
    found = ow.adapter("mindspore", "MaxPool3DGrad")(x, y, y, kernel_size=2, strides=2)
    np.testing.assert_array_equal(found, expected)
