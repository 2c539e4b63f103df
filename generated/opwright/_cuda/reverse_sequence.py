# Generated from movement/reverse_sequence.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReverseSequence."""

from typing import Any
from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import Tile
from opwright_runtime._cuda.frames.launch import Variant
from opwright_runtime._cuda.frames.records import Nest, Operand


# count[n] = inside(lengths[n], L + 1)
def reverse_sequence_count_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, LENGTHS: Operand, COUNT: Operand, L: Tile) -> None:
        outer = outer_place(nest)
        lengths = int64(read(LENGTHS, outer))
        count = checked(0, outer, lengths, L + int64(1))
        write(COUNT, outer, count)

    return kernel


# y[b, n, l] = x[b, n, count[n] - 1 - l if l < count[n] else l]
def reverse_sequence_y_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, L: Operand, COUNT: Operand, X: Operand, Y: Operand, x_length: Tile, x_stride: Tile) -> None:
        outer = outer_place(nest)
        l = int64(read(L, outer))
        count = int64(read(COUNT, outer))
        x = T(read(X, outer, checked(0, outer, select(l < count, count - int64(1) - l, l), x_length) * x_stride))
        write(Y, outer, x)

    return kernel
