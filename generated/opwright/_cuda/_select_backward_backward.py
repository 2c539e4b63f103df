# Generated from logic/select.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SelectBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def select_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, C] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CONDITION: GridOperand, B_GRAD_GRAD: GridOperand, A_GRAD_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        condition = C(read(CONDITION, outer))
        part = condition != C(0)
        b_grad_grad = real(read(B_GRAD_GRAD, outer))
        a_grad_grad = real(read(A_GRAD_GRAD, outer))
        write(Y_GRAD_GRAD, outer, select(part, real(0.0), b_grad_grad) + select(part, a_grad_grad, real(0.0)))

    return kernel
