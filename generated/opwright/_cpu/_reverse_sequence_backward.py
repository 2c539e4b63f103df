# Generated from movement/reverse_sequence.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReverseSequenceBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# count[n] = inside(lengths[n], L + 1)
def reverse_sequence_backward_count_nest(variant: Variant) -> Any:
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


# the gradient of x
def reverse_sequence_backward_x_grad_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD, outer, T(0))
        return status()

    return kernel


# the gradient of x
def reverse_sequence_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, COUNT, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_grad_length = scalar(1, int64)
        x_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            count = read(COUNT, outer, int64)
            part = count - int64(1)
            for inner in inner_steps():
                l_2 = read(L_2, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    X_GRAD,
                    inner,
                    y_grad,
                    checked(
                        1,
                        inner,
                        checked(0, inner, select(l_2 < count, part - l_2, l_2), x_length),
                        x_grad_length,
                    )
                    * x_grad_stride,
                )
        return status()

    return kernel
