# Generated from movement/reverse_sequence.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReverseSequence."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, open_nest, operands, outer_steps, read, scalar, status, write,
)


# count[n] = inside(lengths[n], L + 1)
def reverse_sequence_count_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LENGTHS, COUNT] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            lengths = read(LENGTHS, outer, int64)
            count = checked(0, outer, lengths, L + int64(1))
            write(COUNT, outer, count)
        return status()

    return kernel


# y[b, n, l] = x[b, n, count[n] - 1 - l if l < count[n] else l]
def reverse_sequence_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L, COUNT, X, Y] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            l = read(L, outer, int64)
            count = read(COUNT, outer, int64)
            x = read(
                X,
                outer,
                T,
                checked(0, outer, select(l < count, count - int64(1) - l, l), x_length) * x_stride,
            )
            write(Y, outer, x)
        return status()

    return kernel
