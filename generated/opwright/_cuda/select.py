# Generated from logic/select.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Select."""

from typing import Any
from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import Variant
from opwright_runtime._cuda.frames.records import Nest, Operand


# y = a if condition else b
def select_y_nest(variant: Variant) -> Any:
    [real, C, T] = map(converter, variant.types)

    def kernel(nest: Nest, CONDITION: Operand, A: Operand, B: Operand, Y: Operand) -> None:
        outer = outer_place(nest)
        condition = C(read(CONDITION, outer))
        a = T(read(A, outer))
        b = T(read(B, outer))
        write(Y, outer, select(condition != C(0), a, b))

    return kernel
