# Generated from activation/softsign.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SoftsignBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, maximum, minimum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# t = clip(x, -1e30, 1e30)
# the gradient through t = clip(x, -1e30, 1e30)
# the gradient of x
def softsign_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = maximum(x, real(-1e+30))
        t = minimum(part, real(1e+30))
        y_grad = real(read(Y_GRAD, outer))
        part_2 = real(1.0) + absolute(t)
        part_3 = y_grad * (t / part_2) / part_2
        t_grad = y_grad / part_2 + select(t > real(0.0), -part_3, part_3)
        write(
            X_GRAD,
            outer,
            select(real(1e+30) >= part, select(x > real(-1e+30), t_grad, real(0.0)), real(0.0)),
        )

    return kernel
