# Generated from arithmetic/atan_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AtanGradBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
# the gradient of x
# the gradient of dx_grad
def atan_grad_backward_backward_dx_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, X: GridOperand, DX_GRAD: GridOperand, G: GridOperand,
        G_GRAD_GRAD: GridOperand, G_GRAD: GridOperand, X_GRAD: GridOperand, DX_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        x = real(read(X, outer))
        part = x_grad_grad * x
        part_2 = -(part + part)
        part_3 = real(1.0) + x * x
        part_4 = part_2 / part_3
        dx_grad = real(read(DX_GRAD, outer))
        part_5 = part_4 * dx_grad
        g = real(read(G, outer))
        part_6 = g / part_3
        part_7 = dx_grad * part_6 / part_3
        part_8 = x_grad_grad * -part_7
        part_9 = (-(part_2 * part_7 / part_3) - part_5 * part_6 / part_3) * x
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        part_10 = -(g_grad_grad * (dx_grad / part_3) / part_3) * x
        write(G_GRAD, outer, part_5 / part_3)
        write(X_GRAD, outer, part_8 + part_9 + part_8 + part_9 + part_10 + part_10)
        write(DX_GRAD_GRAD, outer, part_4 * part_6 + g_grad_grad / part_3)

    return kernel
