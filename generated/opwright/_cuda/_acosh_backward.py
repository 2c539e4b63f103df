# Generated from arithmetic/acosh.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AcoshBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import NAN, converter, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# over = x - 1 if x >= 1 else nan
# the gradient through over = x - 1 if x >= 1 else nan
# the gradient of x
def acosh_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = x >= real(1.0)
        over = select(part, x - real(1.0), real(NAN))
        part_2 = x > real(1000000000.0)
        y_grad = real(read(Y_GRAD, outer))
        part_3 = over + real(2.0)
        part_4 = sqrt(over * part_3)
        part_5 = y_grad / (real(1.0) + (over + part_4))
        part_6 = real(0.5) * part_5 / part_4
        over_grad = select(part_2, real(0.0), part_5 + part_6 * part_3 + part_6 * over)
        write(
            X_GRAD,
            outer,
            select(part_2, y_grad / x, real(0.0))
            + select(over_grad != real(0.0), select(part, over_grad, real(0.0)), real(0.0)),
        )

    return kernel
