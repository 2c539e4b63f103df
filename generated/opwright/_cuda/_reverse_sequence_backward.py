# Generated from movement/reverse_sequence.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReverseSequenceBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# count[n] = inside(lengths[n], L + 1)
def reverse_sequence_backward_count_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, LENGTHS: GridOperand, COUNT: GridOperand, L: ThreadTile) -> None:
        outer = outer_place(nest)
        lengths = int64(read(LENGTHS, outer))
        count = checked(0, outer, lengths, L + int64(1))
        write(COUNT, outer, count)

    return kernel


# the gradient of x
def reverse_sequence_backward_x_grad_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD, outer, T(0))

    return kernel


# the gradient of x
def reverse_sequence_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, COUNT: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand,
        x_length: ThreadTile, x_grad_length: ThreadTile, x_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        count = int64(read(COUNT, outer))
        part = count - int64(1)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            l_2 = int64(read(L_2, inner))
            y_grad = real(read(Y_GRAD, inner))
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

    return kernel
