# Generated from arithmetic/abs_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AbsGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dx = g if x > 0 else -g if x < 0 else 0
def abs_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, G: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        g = real(read(G, outer))
        write(DX, outer, select(x > real(0.0), g, select(x < real(0.0), -g, real(0.0))))

    return kernel
