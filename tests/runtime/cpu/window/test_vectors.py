"""The window schedule on tensors that are large enough for vectors."""

import math
import tracemalloc

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._host import target
from tests.support.pools import check, check_forward, check_gradients, image, random_window
from tests.support.processes import run_python

WINDOWS = {
    "3/2": {"ksize": 3, "strides": 2, "pads": [1, 0, 1, 2], "ceil_mode": True},
    "2/2": {"ksize": 2, "strides": 2},
    "7/1": {"ksize": [7, 6], "pads": [2, 3]},
    "gaps": {"ksize": [2, 2], "strides": [4, 3], "pads": 1},
    "dilated": {"ksize": [2, 3], "strides": [2, 2], "dilations": [2, 3], "pads": [1, 2, 4, 3]},
}


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("data_format", ["NCHW", "NHWC"])
def test_windows(window, data_format):
    check_forward((2, 19, 11, 37), data_format=data_format, **WINDOWS[window])
    check_gradients((2, 19, 11, 37), data_format=data_format, **WINDOWS[window])


def test_widths_around_the_vectors():
    for width in (*range(25, 36), 63, 64, 65):
        check_forward((1, 6, 9, width), **WINDOWS["3/2"])


@pytest.mark.parametrize("channels", [3, 16, 63, 64, 70])
def test_channels_around_the_vectors(channels):
    check("MaxPool", image((1, channels, 20, 20), data_format="NHWC"), data_format="NHWC", **WINDOWS["3/2"])


@pytest.mark.parametrize("dtype", ["float16", "float64", "qint8", "quint8"])
@pytest.mark.parametrize("data_format", ["NCHW", "NHWC"])
def test_dtypes(dtype, data_format):
    check_forward((1, 19, 11, 70), dtype, data_format=data_format, **WINDOWS["3/2"])


def test_quantised_maxima_are_exact_and_can_be_rescaled():
    x = image((1, 19, 11, 70), "qint8")
    expected = ow.max_pool(x.data.astype(np.float32), **WINDOWS["3/2"])
    np.testing.assert_array_equal(ow.max_pool(x, **WINDOWS["3/2"]).data, expected)
    check("MaxPool", x, out_quant=(0.08, -5), **WINDOWS["3/2"])


@pytest.mark.parametrize("shape", [(3, 8, 301), (1, 4, 5, 6, 37)])
def test_other_ranks(shape):
    check_forward(shape, ksize=3, strides=2, padding="SAME")


@pytest.mark.parametrize("data_format", ["NCHW", "NHWC"])
def test_nan_and_infinity(data_format):
    x, random = image((2, 19, 11, 37), data_format=data_format), np.random.default_rng(0)
    for special, share in ((-np.inf, 0.7), (np.nan, 0.1)):
        x[random.random(x.shape) < share] = special
    attrs = {"data_format": data_format, **WINDOWS["3/2"]}
    y = check("MaxPool", x, **attrs)
    check("AvgPool", x, **attrs)
    check("MaxPoolGrad", x, y, image(y.shape), **attrs)


def test_argmax():
    check("MaxPoolWithArgmax", image((2, 19, 11, 37)), **WINDOWS["3/2"])


def test_views():
    x = image((2, 19, 11, 37))
    for view in (x[:, ::2, ::-1, 1:], x[..., ::2], np.moveaxis(image(x.shape, data_format="NHWC"), -1, 1)):
        check("MaxPool", view, **WINDOWS["3/2"])


def test_no_padded_copy_is_made():
    ow.max_pool(image((1, 2, 128, 128)), ksize=3, strides=2, pads=1)
    x = image((1, 64, 128, 128))
    tracemalloc.start()
    try:
        y = ow.max_pool(x, ksize=3, strides=2, pads=1)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < y.nbytes + x.nbytes // 4


@pytest.mark.parametrize(("name", "features"), [("haswell", "+avx2,+fma,+f16c"), ("generic", "")])
def test_other_targets_within_bounds(name, features):
    script = """
        from tests.support.pools import check_forward, check_gradients
        window = {"ksize": 3, "strides": 2, "pads": 1}
        check_forward((1, 9, 11, 37), **window)
        check_forward((1, 9, 11, 37), "qint8", **window)
        check_forward((1, 9, 11, 37), data_format="NHWC", **window)
        check_gradients((1, 9, 11, 37), **window)
    """
    if not target.AVX2 and name == "haswell":
        pytest.skip("this processor cannot run AVX2")
    run_python(script, NUMBA_CPU_NAME=name, NUMBA_CPU_FEATURES=features, OPWRIGHT_BOUNDS_CHECK=1)


@pytest.mark.parametrize("images", [1, 3])
@pytest.mark.parametrize("dtype", ["int32", "int64"])
def test_gradients_go_to_any_place_in_the_image(images, dtype):
    x, g = image((images, 19, 12, 38)), image((images, 19, 6, 19))
    places = np.random.default_rng(0).integers(0, x[0].size, g.shape, dtype)
    for order in (places, np.sort(places.reshape(images, -1)).reshape(g.shape)):
        check("MaxPoolGradWithArgmax", x, g, order, ksize=2, strides=2)
    for bad in (-1, x[0].size):
        places[-1, -1, -1, -1] = bad
        with pytest.raises(IndexError, match=f"index {bad} "):
            ow.max_pool_grad_with_argmax(x, g, places, ksize=2, strides=2)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_random_windows(seed):
    """Nearly every draw needs kernels of its own."""
    random = np.random.default_rng(seed)
    sizes = [*random.integers(1, 9, random.integers(3)).tolist(), int(random.integers(2, 80))]
    window = random_window(random, sizes, most_taps=9, longest_stride=6)
    attrs = {"data_format": "NHWC" if seed % 4 == 0 else "NCHW", **window}
    shape, dtype = (2, 4000 // math.prod(sizes) + 2, *sizes), ("float32", "float16", "float64")[seed % 3]
    check_forward(shape, "qint8" if seed % 5 == 0 else dtype, seed, **attrs)
    check_gradients(shape, dtype, seed, **attrs)
