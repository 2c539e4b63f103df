# Generated from arithmetic/div_no_nan.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of DivNoNanBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
def div_no_nan_backward_b_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, B: GridOperand, Y_GRAD: GridOperand, A: GridOperand, A_GRAD: GridOperand,
        B_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        b = real(read(B, outer))
        part = b == real(0.0)
        y_grad = real(read(Y_GRAD, outer))
        a = real(read(A, outer))
        write(A_GRAD, outer, select(part, real(0.0), y_grad / b))
        write(B_GRAD, outer, select(part, real(0.0), -(y_grad * (a / b) / b)))

    return kernel
