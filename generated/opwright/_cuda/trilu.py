# Generated from indexing/trilu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Trilu."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[b, m, n] = x[b, m, n] if (n - m >= diagonal if upper else n - m <= diagonal) else 0
def trilu_y_nest(variant: GridVariant) -> Any:
    [real, position, T] = map(converter, variant.types)
    [upper] = variant.flags

    def kernel(
        nest: GridNest, N: GridOperand, M: GridOperand, X: GridOperand, Y: GridOperand, diagonal: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        n = int64(read(N, outer))
        m = int64(read(M, outer))
        part = position(n) - position(m)
        diagonal_as_position = position(diagonal)
        x = T(read(X, outer))
        write(
            Y,
            outer,
            select(
                (int64(part >= diagonal_as_position) if upper else int64(part <= diagonal_as_position))
                != int64(0),
                x,
                T(0),
            ),
        )

    return kernel
