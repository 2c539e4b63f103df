# Generated from arithmetic/reciprocal_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReciprocalGradBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y
# the gradient of g
# the gradient of dx_grad
def reciprocal_grad_backward_backward_dx_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, G_GRAD_GRAD: GridOperand, Y: GridOperand, DX_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, G: GridOperand, Y_GRAD: GridOperand, G_GRAD: GridOperand,
        DX_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        part = -g_grad_grad
        y = real(read(Y, outer))
        part_2 = part * y
        dx_grad = real(read(DX_GRAD, outer))
        part_3 = dx_grad * y
        y_grad_grad = real(read(Y_GRAD_GRAD, outer))
        g = real(read(G, outer))
        part_4 = -g
        part_5 = y_grad_grad * part_4
        part_6 = y_grad_grad * dx_grad
        write(Y_GRAD, outer, part_2 * dx_grad + part * part_3 + part_5 * dx_grad + part_6 * part_4)
        write(G_GRAD, outer, -(y_grad_grad * part_3 + part_6 * y))
        write(DX_GRAD_GRAD, outer, part_2 * y + part_5 * y + y_grad_grad * (part_4 * y))

    return kernel
