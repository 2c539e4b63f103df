# Generated from arithmetic/atan_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AtanGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dx = g / (1 + x * x)
def atan_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, G: GridOperand, X: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        g = real(read(G, outer))
        x = real(read(X, outer))
        write(DX, outer, g / (real(1.0) + x * x))

    return kernel
