# Generated from arithmetic/mul.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MulBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
def mul_backward_b_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, B: GridOperand, A: GridOperand, A_GRAD: GridOperand,
        B_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        b = T(read(B, outer))
        a = T(read(A, outer))
        write(A_GRAD, outer, y_grad * real(b))
        write(B_GRAD, outer, y_grad * real(a))

    return kernel
