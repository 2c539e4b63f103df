# Generated from logic/is_inf.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of IsInf."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = isinf(x) and (positive if x > 0 else negative)
def is_inf_y_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y: GridOperand, positive: ThreadTile, negative_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(
            Y,
            outer,
            uint8((absolute(x) == real(INF)) & (select(x > real(0.0), positive, negative_2) != int64(0))),
        )

    return kernel
