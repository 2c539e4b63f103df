# Generated from activation/mish.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MishBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, maximum, minimum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# e = exp(min(x, 20))
# n = e * (e + 2)
# the gradient through n = e * (e + 2)
# the gradient through e = exp(min(x, 20))
# the gradient of x
def mish_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        e = exp(minimum(x, real(20.0)))
        part = e + real(2.0)
        n = e * part
        y_grad = real(read(Y_GRAD, outer))
        part_2 = y_grad * maximum(x, real(-1000.0))
        part_3 = n + real(2.0)
        part_4 = n / part_3
        n_grad = part_2 / part_3 - part_2 * part_4 / part_3
        e_grad = n_grad * part + n_grad * e
        write(
            X_GRAD,
            outer,
            select(x > real(-1000.0), y_grad * part_4, real(0.0))
            + select(real(20.0) >= x, select(e_grad != real(0.0), e_grad * e, real(0.0)), real(0.0)),
        )

    return kernel
