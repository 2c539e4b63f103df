# Generated from arithmetic/atan2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Atan2Backward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
def atan2_backward_b_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, B: GridOperand, A: GridOperand, A_GRAD: GridOperand,
        B_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        b = real(read(B, outer))
        a = real(read(A, outer))
        part = a * a + b * b
        write(A_GRAD, outer, y_grad * select(b != real(0.0), b / part, real(0.0)))
        write(B_GRAD, outer, -(y_grad * select(a != real(0.0), a / part, real(0.0))))

    return kernel
