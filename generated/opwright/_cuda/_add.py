# Generated from add.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Add."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = total + share
def add_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, TOTAL: GridOperand, SHARE: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        total = real(read(TOTAL, outer))
        share = real(read(SHARE, outer))
        write(Y, outer, total + share)

    return kernel
