# Generated from arithmetic/rsqrt_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RsqrtGradBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y
# the gradient of g
# the gradient of dx_grad
def rsqrt_grad_backward_backward_dx_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, G_GRAD_GRAD: GridOperand, Y: GridOperand, DX_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, G: GridOperand, Y_GRAD: GridOperand, G_GRAD: GridOperand,
        DX_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        part = g_grad_grad * real(-0.5)
        y = real(read(Y, outer))
        part_2 = part * y
        part_3 = part_2 * y
        dx_grad = real(read(DX_GRAD, outer))
        part_4 = dx_grad * y
        part_5 = part_4 * y
        y_grad_grad = real(read(Y_GRAD_GRAD, outer))
        g = real(read(G, outer))
        part_6 = real(-0.5) * g
        part_7 = y_grad_grad * part_6
        part_8 = part_6 * y
        part_9 = part_7 * y + y_grad_grad * part_8
        part_10 = y_grad_grad * dx_grad
        part_11 = y_grad_grad * part_4 + part_10 * y
        write(
            Y_GRAD,
            outer,
            part_3 * dx_grad
            + part_2 * part_4
            + part * part_5
            + part_9 * dx_grad
            + part_11 * part_6
            + part_7 * part_4
            + part_10 * part_8,
        )
        write(G_GRAD, outer, (y_grad_grad * part_5 + part_11 * y) * real(-0.5))
        write(DX_GRAD_GRAD, outer, part_3 * y + part_9 * y + y_grad_grad * (part_8 * y))

    return kernel
