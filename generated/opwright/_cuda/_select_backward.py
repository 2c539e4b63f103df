# Generated from logic/select.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SelectBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
def select_backward_b_grad_nest(variant: GridVariant) -> Any:
    [real, C] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CONDITION: GridOperand, Y_GRAD: GridOperand, A_GRAD: GridOperand, B_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        condition = C(read(CONDITION, outer))
        part = condition != C(0)
        y_grad = real(read(Y_GRAD, outer))
        write(A_GRAD, outer, select(part, y_grad, real(0.0)))
        write(B_GRAD, outer, select(part, real(0.0), y_grad))

    return kernel
