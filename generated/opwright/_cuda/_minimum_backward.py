# Generated from arithmetic/minimum.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MinimumBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
def minimum_backward_b_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, B: GridOperand, A: GridOperand, Y_GRAD: GridOperand, A_GRAD: GridOperand,
        B_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        b = T(read(B, outer))
        a = T(read(A, outer))
        part = b >= a
        y_grad = real(read(Y_GRAD, outer))
        write(A_GRAD, outer, select(part, y_grad, real(0.0)))
        write(B_GRAD, outer, select(part, real(0.0), y_grad))

    return kernel
