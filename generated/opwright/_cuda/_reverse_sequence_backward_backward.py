# Generated from movement/reverse_sequence.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReverseSequenceBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# count[n] = inside(lengths[n], L + 1)
def reverse_sequence_backward_backward_count_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, LENGTHS: GridOperand, COUNT: GridOperand, L: ThreadTile) -> None:
        outer = outer_place(nest)
        lengths = int64(read(LENGTHS, outer))
        count = checked(0, outer, lengths, L + int64(1))
        write(COUNT, outer, count)

    return kernel


# the gradient of y_grad
def reverse_sequence_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, COUNT: GridOperand, X_GRAD_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, x_length: ThreadTile, L: ThreadTile, x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        count = int64(read(COUNT, outer))
        x_grad_grad = real(
            read(
                X_GRAD_GRAD,
                outer,
                checked(1, outer, checked(0, outer, select(l < count, count - int64(1) - l, l), x_length), L)
                * x_grad_grad_stride,
            ),
        )
        write(Y_GRAD_GRAD, outer, x_grad_grad)

    return kernel
