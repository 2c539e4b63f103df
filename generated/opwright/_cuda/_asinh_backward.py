# Generated from arithmetic/asinh.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AsinhBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# a = abs(x)
# the gradient through size = log(a) + 0.6931471805599453 if a > 1e9 else log1p(a + a * a / (1 + sqrt(1 + a *
#     a)))
# the gradient through a = abs(x)
# the gradient of x
def asinh_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        a = absolute(x)
        part = x == real(0.0)
        part_2 = x < real(0.0)
        y_grad = real(read(Y_GRAD, outer))
        size_grad = select(
            part, real(0.0), select(part_2, -y_grad, real(0.0)) + select(part_2, real(0.0), y_grad),
        )
        part_3 = a > real(1000000000.0)
        part_4 = a * a
        part_5 = real(1.0) + part_4
        part_6 = sqrt(part_5)
        part_7 = real(1.0) + part_6
        part_8 = part_4 / part_7
        part_9 = size_grad / (real(1.0) + (a + part_8))
        part_10 = select(part_3, real(0.0), part_9 / part_7 * a)
        part_11 = select(
            part_3,
            real(0.0),
            select(part_5 != real(0.0), real(0.5) * -(part_9 * part_8 / part_7) / part_6 * a, real(0.0)),
        )
        a_grad = select(
            size_grad != real(0.0),
            select(part_3, size_grad / a, real(0.0))
            + select(part_3, real(0.0), part_9)
            + part_10
            + part_10
            + part_11
            + part_11,
            real(0.0),
        )
        write(
            X_GRAD,
            outer,
            select(part, y_grad, real(0.0))
            + select(a_grad != real(0.0), select(x > real(0.0), a_grad, -a_grad), real(0.0)),
        )

    return kernel
