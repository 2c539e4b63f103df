# Generated from activation/elu_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of EluGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dx = g * (y + 1) if y < 0 else g
def elu_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y: GridOperand, G: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        y = real(read(Y, outer))
        g = real(read(G, outer))
        write(DX, outer, select(y < real(0.0), g * (y + real(1.0)), g))

    return kernel
