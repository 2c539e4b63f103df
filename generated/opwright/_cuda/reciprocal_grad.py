# Generated from arithmetic/reciprocal_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReciprocalGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dx = -g * y * y
def reciprocal_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, G: GridOperand, Y: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        g = real(read(G, outer))
        y = real(read(Y, outer))
        write(DX, outer, -g * y * y)

    return kernel
