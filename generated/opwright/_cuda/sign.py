# Generated from arithmetic/sign.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Sign."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select, trunc
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = 1 if x > 0 else -1 if x < 0 else trunc(x)
def sign_y_nest(variant: GridVariant) -> Any:
    [real, T, T_int64] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(Y, outer, select(x > T(0), T_int64(1), select(x < T(0), T_int64(int64(-1)), T_int64(trunc(x)))))

    return kernel
