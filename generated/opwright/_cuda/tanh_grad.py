# Generated from activation/tanh_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of TanhGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dx = g * ((1 - y) * (1 + y))
def tanh_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, G: GridOperand, Y: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        g = real(read(G, outer))
        y = real(read(Y, outer))
        write(DX, outer, g * ((real(1.0) - y) * (real(1.0) + y)))

    return kernel
