# Generated from arithmetic/asin_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AsinGradBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
# the gradient of x
# the gradient of dx_grad
def asin_grad_backward_backward_dx_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, X: GridOperand, DX_GRAD: GridOperand, G: GridOperand,
        G_GRAD_GRAD: GridOperand, G_GRAD: GridOperand, X_GRAD: GridOperand, DX_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        part = -x_grad_grad
        x = real(read(X, outer))
        part_2 = real(1.0) + x
        part_3 = real(1.0) - x
        part_4 = part * part_2 + x_grad_grad * part_3
        part_5 = part_3 * part_2
        part_6 = part_4 / part_5
        part_7 = rsqrt(part_5)
        part_8 = part_6 * part_7 * real(-0.5)
        dx_grad = real(read(DX_GRAD, outer))
        g = real(read(G, outer))
        part_9 = real(-0.5) * (dx_grad * g)
        part_10 = part_9 * part_7 / part_5
        part_11 = -(part_4 * part_10 / part_5) + real(-0.5) * (part_6 * part_9) * part_7 / part_5
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        part_12 = real(-0.5) * (g_grad_grad * dx_grad) * part_7 / part_5
        write(G_GRAD, outer, part_8 * dx_grad)
        write(
            X_GRAD,
            outer,
            part * part_10
            + part_11 * part_3
            - (x_grad_grad * part_10 + part_11 * part_2)
            - part_12 * part_2
            + part_12 * part_3,
        )
        write(DX_GRAD_GRAD, outer, part_8 * g + g_grad_grad * part_7)

    return kernel
