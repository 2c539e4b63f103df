# Generated from activation/softsign.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SoftsignBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, maximum, minimum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# t = clip(x, -1e30, 1e30)
# the gradient through the gradient through t = clip(x, -1e30, 1e30)
# the gradient through t = clip(x, -1e30, 1e30)
# the gradient of x
# the gradient of y_grad
def softsign_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = maximum(x, real(-1e+30))
        t = minimum(part, real(1e+30))
        part_2 = real(1e+30) >= part
        part_3 = x > real(-1e+30)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        t_grad_grad = select(part_2, select(part_3, x_grad_grad, real(0.0)), real(0.0))
        part_4 = t_grad_grad != real(0.0)
        part_5 = t > real(0.0)
        part_6 = select(part_5, real(0.0), t_grad_grad) + select(part_5, -t_grad_grad, real(0.0))
        part_7 = part_6 != real(0.0)
        part_8 = real(1.0) + absolute(t)
        part_9 = part_6 / part_8
        y_grad = real(read(Y_GRAD, outer))
        part_10 = part_9 * y_grad
        part_11 = t / part_8
        part_12 = (
            -(t_grad_grad * (y_grad / part_8) / part_8)
            + select(part_7, -(part_6 * (y_grad * part_11 / part_8) / part_8), real(0.0))
            + select(part_7, -(part_10 * part_11 / part_8), real(0.0))
        )
        t_grad = select(
            part_4,
            select(part_7, part_10 / part_8, real(0.0)) + select(part_5, part_12, -part_12),
            real(0.0),
        )
        write(
            X_GRAD,
            outer,
            select(
                t_grad != real(0.0), select(part_2, select(part_3, t_grad, real(0.0)), real(0.0)), real(0.0),
            ),
        )
        write(
            Y_GRAD_GRAD,
            outer,
            select(part_4, t_grad_grad / part_8 + select(part_7, part_9 * part_11, real(0.0)), real(0.0)),
        )

    return kernel
