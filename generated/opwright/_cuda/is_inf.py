# Generated from logic/is_inf.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of IsInf."""

from typing import Any
from opwright_runtime._cuda.emit.functions import INF, absolute, converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import Tile
from opwright_runtime._cuda.frames.launch import Variant
from opwright_runtime._cuda.frames.records import Nest, Operand


# y = isinf(x) and (positive if x > 0 else negative)
def is_inf_y_nest(variant: Variant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, Y: Operand, positive: Tile, negative_2: Tile) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, uint8((absolute(x) == real(INF)) & (select(x > real(0.0), positive, negative_2) != int64(0))))

    return kernel
