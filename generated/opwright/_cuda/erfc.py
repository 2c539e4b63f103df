# Generated from arithmetic/erfc.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Erfc."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, erfc
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = erfc(x)
def erfc_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, erfc(x))

    return kernel
