# Generated from arithmetic/add.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AddBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def add_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, B_GRAD_GRAD: GridOperand, A_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        b_grad_grad = real(read(B_GRAD_GRAD, outer))
        a_grad_grad = real(read(A_GRAD_GRAD, outer))
        write(Y_GRAD_GRAD, outer, b_grad_grad + a_grad_grad)

    return kernel
