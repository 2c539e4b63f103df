# Generated from arithmetic/abs_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AbsGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
def abs_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, DX_GRAD: GridOperand, G_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = x > real(0.0)
        dx_grad = real(read(DX_GRAD, outer))
        write(
            G_GRAD,
            outer,
            select(part, dx_grad, real(0.0))
            + select(part, real(0.0), select(x < real(0.0), -dx_grad, real(0.0))),
        )

    return kernel
