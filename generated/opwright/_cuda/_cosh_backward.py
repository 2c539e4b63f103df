# Generated from arithmetic/cosh.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CoshBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# half = exp(abs(x) / 2)
# the gradient through half = exp(abs(x) / 2)
# the gradient of x
def cosh_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        half = exp(absolute(x) / real(2.0))
        y_grad = real(read(Y_GRAD, outer))
        part = real(0.5) / half
        half_grad = (
            y_grad * half / real(2.0)
            + y_grad * (half / real(2.0))
            - y_grad / half * part / half
            - y_grad * (part / half) / half
        )
        part_2 = select(half_grad != real(0.0), half_grad * half, real(0.0)) / real(2.0)
        write(X_GRAD, outer, select(x > real(0.0), part_2, -part_2))

    return kernel
