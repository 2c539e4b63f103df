# Generated from arithmetic/atan_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AtanGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
# the gradient of x
def atan_grad_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, DX_GRAD: GridOperand, X: GridOperand, G: GridOperand, G_GRAD: GridOperand,
        X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        dx_grad = real(read(DX_GRAD, outer))
        x = real(read(X, outer))
        part = real(1.0) + x * x
        g = real(read(G, outer))
        part_2 = -(dx_grad * (g / part) / part) * x
        write(G_GRAD, outer, dx_grad / part)
        write(X_GRAD, outer, part_2 + part_2)

    return kernel
