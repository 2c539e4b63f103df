# Generated from arithmetic/sqrt_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SqrtGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y
# the gradient of g
def sqrt_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, DX_GRAD: GridOperand, G: GridOperand, Y: GridOperand, Y_GRAD: GridOperand,
        G_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        dx_grad = real(read(DX_GRAD, outer))
        g = real(read(G, outer))
        y = real(read(Y, outer))
        write(Y_GRAD, outer, -(dx_grad * (real(0.5) * g / y) / y))
        write(G_GRAD, outer, dx_grad / y * real(0.5))

    return kernel
