# Generated from arithmetic/squared_difference.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SquaredDifferenceBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
# the gradient of y_grad
def squared_difference_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, B_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, A_GRAD_GRAD: GridOperand,
        A: GridOperand, B: GridOperand, A_GRAD: GridOperand, B_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        b_grad_grad = real(read(B_GRAD_GRAD, outer))
        part = -b_grad_grad
        y_grad = real(read(Y_GRAD, outer))
        part_2 = part * y_grad * real(2.0)
        a_grad_grad = real(read(A_GRAD_GRAD, outer))
        part_3 = a_grad_grad * y_grad * real(2.0)
        a = T(read(A, outer))
        b = T(read(B, outer))
        part_4 = real(T(2) * (a - b))
        write(A_GRAD, outer, part_2 + part_3)
        write(B_GRAD, outer, -part_2 - part_3)
        write(Y_GRAD_GRAD, outer, part * part_4 + a_grad_grad * part_4)

    return kernel
