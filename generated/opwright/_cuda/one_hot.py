# Generated from indexing/one_hot.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of OneHot."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[a, d, b] = on if (wrap(indices[a, b], D) if wraps else indices[a, b]) == d else off
def one_hot_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(
        nest: GridNest, INDICES: GridOperand, D_2: GridOperand, ON: GridOperand, OFF: GridOperand,
        Y: GridOperand, D: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        d = int64(read(D_2, outer))
        on = T(read(ON, outer))
        off = T(read(OFF, outer))
        write(
            Y,
            outer,
            select(
                (select((indices < int64(0)) & (indices >= -D), indices + D, indices) if wraps else indices)
                == d,
                on,
                off,
            ),
        )

    return kernel
