# Generated from movement/reverse_sequence.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReverseSequence."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# count[n] = inside(lengths[n], L + 1)
def reverse_sequence_count_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, LENGTHS: GridOperand, COUNT: GridOperand, L: ThreadTile) -> None:
        outer = outer_place(nest)
        lengths = int64(read(LENGTHS, outer))
        count = checked(0, outer, lengths, L + int64(1))
        write(COUNT, outer, count)

    return kernel


# y[b, n, l] = x[b, n, count[n] - 1 - l if l < count[n] else l]
def reverse_sequence_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L: GridOperand, COUNT: GridOperand, X: GridOperand, Y: GridOperand,
        x_length: ThreadTile, x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L, outer))
        count = int64(read(COUNT, outer))
        x = T(
            read(
                X, outer, checked(0, outer, select(l < count, count - int64(1) - l, l), x_length) * x_stride,
            ),
        )
        write(Y, outer, x)

    return kernel
