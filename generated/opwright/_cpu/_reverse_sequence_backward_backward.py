# Generated from movement/reverse_sequence.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReverseSequenceBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, open_nest, operands, outer_steps, read, scalar, status, write,
)


# count[n] = inside(lengths[n], L + 1)
def reverse_sequence_backward_backward_count_nest(variant: Variant) -> Any:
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


# the gradient of y_grad
def reverse_sequence_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, COUNT, X_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        L = scalar(1, int64)
        x_grad_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            count = read(COUNT, outer, int64)
            x_grad_grad = read(
                X_GRAD_GRAD,
                outer,
                real,
                checked(1, outer, checked(0, outer, select(l < count, count - int64(1) - l, l), x_length), L)
                * x_grad_grad_stride,
            )
            write(Y_GRAD_GRAD, outer, x_grad_grad)
        return status()

    return kernel
