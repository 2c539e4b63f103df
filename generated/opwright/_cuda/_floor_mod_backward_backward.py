# Generated from arithmetic/floor_mod.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of FloorModBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, floor_divide
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def floor_mod_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, B_GRAD_GRAD: GridOperand, A: GridOperand, B: GridOperand, A_GRAD_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        b_grad_grad = real(read(B_GRAD_GRAD, outer))
        a = T(read(A, outer))
        b = T(read(B, outer))
        a_grad_grad = real(read(A_GRAD_GRAD, outer))
        write(Y_GRAD_GRAD, outer, -b_grad_grad * real(floor_divide(a, b)) + a_grad_grad)

    return kernel
