# Generated from activation/elu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Elu."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, expm1, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = x if x > 0 else alpha * expm1(x)
def elu_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand, alpha: ThreadTile) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, select(x > real(0.0), x, alpha * expm1(x)))

    return kernel
