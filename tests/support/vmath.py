"""Run a function of the vector maths over arrays, and measure its error."""

from functools import cache

import numpy as np
from numba import njit

from opwright_runtime._cpu.emit import functions
from opwright_runtime._cpu.emit.lanes import native_lanes
from opwright_runtime._cpu.emit.memory import load, pointer, store

PADDING = 64  # a multiple of every number of lanes


@cache
def _kernel(name, dtype, arity, lanes):
    function = getattr(functions, name)

    def unary(count, result, x):
        for i in range(0, count, lanes):
            store(pointer(result, dtype) + i, function(load(pointer(x, dtype) + i, lanes)))

    def binary(count, result, x, y):
        for i in range(0, count, lanes):
            value = function(load(pointer(x, dtype) + i, lanes), load(pointer(y, dtype) + i, lanes))
            store(pointer(result, dtype) + i, value)

    return njit(unary if arity == 1 else binary, _nrt=False)


def apply(name, *arrays, lanes=None):
    count = len(arrays[0])
    padded = [np.pad(array, (0, -count % PADDING)) for array in arrays]
    result = np.empty_like(padded[0])
    dtype = result.dtype.name
    kernel = _kernel(name, dtype, len(arrays), lanes or native_lanes(dtype))
    kernel(count, *(a.ctypes.data for a in (result, *padded)))
    return result[:count]


def special_values(dtype):
    limits = np.finfo(dtype)
    sizes = [0, limits.smallest_subnormal, limits.smallest_normal, 0.5, 1, 2, 3, limits.max, np.inf, np.nan]
    return np.array([*sizes, *(-size for size in sizes)], dtype)


def any_floats(rng, dtype, count):
    """Random bits, so every exponent is as likely as any other."""
    values = np.frombuffer(rng.bytes(count * np.dtype(dtype).itemsize), dtype)
    return values[np.isfinite(values)]


def ulps(got, rounded, rest):
    """The distance from the true value, `rounded * (1 + rest)`. Infinity is one step past the largest."""
    limits = np.finfo(got.dtype)
    with np.errstate(all="ignore"):
        size = np.minimum(np.abs(rounded), np.nextafter(limits.max, 0))
        unit = np.spacing(np.where(rest < 0, np.nextafter(size, 0), size)).astype(np.float64)
        steps = [
            np.clip(v, -limits.max, limits.max) / unit + np.isinf(v) * np.sign(v) for v in (got, rounded)
        ]
        distance = np.abs(steps[0] - steps[1] - steps[1] * rest)
    return np.where(
        np.isnan(got) | np.isnan(rounded), np.where(np.isnan(got) == np.isnan(rounded), 0, np.inf), distance
    )


def assert_same_bits(got, expected):
    """Equal, signs of zero included; any NaN matches any other."""
    np.testing.assert_array_equal(got, expected)
    numbers = ~np.isnan(expected)
    np.testing.assert_array_equal(np.signbit(got[numbers]), np.signbit(expected[numbers]))
