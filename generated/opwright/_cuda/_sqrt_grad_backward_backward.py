# Generated from arithmetic/sqrt_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SqrtGradBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y
# the gradient of g
# the gradient of dx_grad
def sqrt_grad_backward_backward_dx_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, G_GRAD_GRAD: GridOperand, DX_GRAD: GridOperand, Y: GridOperand,
        Y_GRAD_GRAD: GridOperand, G: GridOperand, Y_GRAD: GridOperand, G_GRAD: GridOperand,
        DX_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        part = g_grad_grad * real(0.5)
        dx_grad = real(read(DX_GRAD, outer))
        y = real(read(Y, outer))
        y_grad_grad = real(read(Y_GRAD_GRAD, outer))
        part_2 = -y_grad_grad
        g = real(read(G, outer))
        part_3 = real(0.5) * g / y
        part_4 = part_2 / y
        part_5 = part_4 * dx_grad
        write(
            Y_GRAD,
            outer,
            -(part * (dx_grad / y) / y) - part_2 * (dx_grad * part_3 / y) / y - part_5 * part_3 / y,
        )
        write(G_GRAD, outer, part_5 / y * real(0.5))
        write(DX_GRAD_GRAD, outer, part / y + part_4 * part_3)

    return kernel
