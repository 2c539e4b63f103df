"""Small kernels, written by hand, for testing the runtime without the generator."""

import math

import numpy as np
from opwright_runtime._errors import OutOfRangeError
from opwright_runtime._plan.rows import Kernel, Row


def affine(gain):
    """y += gain * x + frame[0] if frame[1], else y = the same; a negative x is a failure."""
    from numba import njit
    from opwright_runtime._native.machine import words

    @njit
    def scaled(value):
        return gain * value

    def kernel(frame, data, lo, hi, scratch):
        x, y = words(data[0]), words(data[1])
        for i in range(lo, hi):
            if x[i] < 0:
                scratch[0], scratch[1], scratch[2] = i, x[i], 0
                return 2
            scratch[3] = scaled(x[i]) + frame[0]
            y[i] = scratch[3] + (y[i] if frame[1] else 0)
        return 1

    return kernel


def library_calls(variant):
    from opwright_runtime._native.machine import words

    table = np.array([5, 7, 11, 13])

    def kernel(frame, data, lo, hi, scratch):
        x, y = words(data[0]), words(data[1])
        for i in range(lo, hi):
            y[i] = min(int(1000 * math.atan(x[i])), 1400) + table[x[i] % 4] + x[i] // frame[0]
        return 1

    return kernel


def ill_typed(variant):
    def kernel(frame, data, lo, hi, scratch):
        return frame.no_such_thing

    return kernel


def unlinked(variant):
    from opwright_runtime._native.machine import c_function

    missing = c_function("opwright_no_such_function")
    return lambda frame, data, lo, hi, scratch: missing(lo)


def affine_row(x, y, gain=2, bias=0, *, add=False, nanoseconds=1.0, units=None):
    def failure(index, value, _):
        return OutOfRangeError(f"x[{index}] is {value}")

    units = x.size if units is None else units
    return Row(Kernel(__name__, "affine", gain), (bias, add), (x,), (y,), units, nanoseconds, 0, failure)
