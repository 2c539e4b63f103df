# Generated from activation/fast_gelu_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of FastGeluGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, minimum, select, sigmoid
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# t = 1.702 * clip(x, -500, 500)
# s = sigmoid(t)
# the gradient through s = sigmoid(t)
# the gradient through t = 1.702 * clip(x, -500, 500)
# the gradient of g
# the gradient of x
def fast_gelu_grad_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, DX_GRAD: GridOperand, G: GridOperand, G_GRAD: GridOperand,
        X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = maximum(x, real(-500.0))
        t = real(1.702) * minimum(part, real(500.0))
        s = sigmoid(t)
        dx_grad = real(read(DX_GRAD, outer))
        g = real(read(G, outer))
        part_2 = dx_grad * g
        part_3 = real(1.0) - s
        part_4 = real(1.0) + t * part_3
        part_5 = part_2 * s
        s_grad = part_2 * part_4 - part_5 * t
        t_grad = part_5 * part_3 + s_grad * (s * part_3)
        write(G_GRAD, outer, dx_grad * (s * part_4))
        write(
            X_GRAD,
            outer,
            select(real(500.0) >= part, select(x > real(-500.0), t_grad * real(1.702), real(0.0)), real(0.0)),
        )

    return kernel
