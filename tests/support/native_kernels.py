"""Small kernels, written by hand, for testing the runtime without the generator."""

import math

import numpy as np

from opwright_runtime._cpu.run.program import NativeProgram
from opwright_runtime._errors import OutOfRangeError
from opwright_runtime._ir.kernel import Kernel
from opwright_runtime._ir.launch import Launch
from opwright_runtime._ir.views import fresh


def affine(gain):
    """y = gain * x + frame[0], added to y if frame[1]; a negative x is a failure."""
    from numba import njit

    from opwright_runtime._cpu.run.machine import words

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
    from opwright_runtime._cpu.run.machine import words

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
    from opwright_runtime._cpu.run.machine import c_function

    missing = c_function("opwright_no_such_function")
    return lambda frame, data, lo, hi, scratch: missing(lo)


def caller(variant):
    """Calls the launch's other kernel with a frame of its own making, on its stack."""
    from opwright_runtime._cpu.run.machine import call_address, stack_words, words

    def kernel(frame, data, lo, hi, scratch):
        own = words(stack_words())
        own[0], own[1] = 7, 0
        return call_address(data[2], own, data, lo, hi, scratch)

    return kernel


def vector_copy(variant):
    """Copies frame[0] float32 lanes, of at most eight."""
    from opwright_runtime._cpu.emit.memory import load, pointer, store

    def kernel(frame, data, lo, hi, scratch):
        store(pointer(data[1], "float32"), load(pointer(data[0], "float32"), 8, frame[0]), frame[0])
        return 1

    return kernel


def _negative(index, value, _):
    return OutOfRangeError(f"x[{index}] is {value}")


def affine_launch(x, y, gain=2, bias=0, *, add=False, nanoseconds=1.0, units=None):
    units = x.size if units is None else units
    return Launch(Kernel(__name__, "affine", gain), (bias, add), (x,), (y,), units, nanoseconds, 0, _negative)


def calling_launch(x, y):
    return Launch(
        Kernel(__name__, "caller", 0), (), (x,), (y,), x.size, 1, calls=(affine_launch(x, y).kernel,)
    )


def integers(length, count):
    return [fresh((length,), "int64") for _ in range(count)]


def run_launches(launches, x, y, values):
    result = np.zeros(y.shape, y.dtype)
    NativeProgram(launches, [x.buffer], [y.buffer]).run(values, result)
    return result
