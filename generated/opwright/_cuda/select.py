# Generated from logic/select.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Select."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = a if condition else b
def select_y_nest(variant: GridVariant) -> Any:
    [real, C, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CONDITION: GridOperand, A: GridOperand, B: GridOperand, Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        condition = C(read(CONDITION, outer))
        a = T(read(A, outer))
        b = T(read(B, outer))
        write(Y, outer, select(condition != C(0), a, b))

    return kernel
