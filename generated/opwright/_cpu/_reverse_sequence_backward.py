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
def reverse_sequence_backward_x_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def reverse_sequence_backward_x_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, COUNT, Y_GRAD, X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_grad_part_length = scalar(1, int64)
        x_grad_part_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            count = read(COUNT, outer, int64)
            part = count - int64(1)
            for inner in inner_steps():
                l_2 = read(L_2, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    X_GRAD_PART,
                    inner,
                    y_grad,
                    checked(
                        1,
                        inner,
                        checked(0, inner, select(l_2 < count, part - l_2, l_2), x_length),
                        x_grad_part_length,
                    )
                    * x_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     reverse_sequence_backward_x_grad_nest.
def reverse_sequence_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_part = read(X_GRAD_PART, outer, real)
            write(X_GRAD, outer, x_grad_part)
        return status()

    return kernel
