# Generated from pad/diag.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Diag."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[s, r] = x[s] if s == r else 0
def diag_y_nest(variant: GridVariant) -> Any:
    [real, position, T] = map(converter, variant.types)

    def kernel(nest: GridNest, S: GridOperand, R: GridOperand, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        s = int64(read(S, outer))
        r = int64(read(R, outer))
        x = T(read(X, outer))
        write(Y, outer, select(position(s) == position(r), x, T(0)))

    return kernel
