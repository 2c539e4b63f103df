# Generated from arithmetic/xlogy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of XlogyBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, converter, log, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
# the gradient of y_grad
def xlogy_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, A: GridOperand, B: GridOperand, B_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand,
        A_GRAD_GRAD: GridOperand, A_GRAD: GridOperand, B_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        a = real(read(A, outer))
        b = real(read(B, outer))
        part = (a == real(0.0)) & ((b <= real(0.0)) | (b == real(INF)))
        b_grad_grad = real(read(B_GRAD_GRAD, outer))
        part_2 = b_grad_grad / b
        y_grad = real(read(Y_GRAD, outer))
        a_grad_grad = real(read(A_GRAD_GRAD, outer))
        write(A_GRAD, outer, select(part, real(0.0), part_2 * y_grad))
        write(
            B_GRAD,
            outer,
            select(part, real(0.0), -(b_grad_grad * (y_grad * a / b) / b) + a_grad_grad * y_grad / b),
        )
        write(Y_GRAD_GRAD, outer, select(part, real(0.0), part_2 * a + a_grad_grad * log(b)))

    return kernel
