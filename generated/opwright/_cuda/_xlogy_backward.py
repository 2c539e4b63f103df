# Generated from arithmetic/xlogy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of XlogyBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, converter, log, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
def xlogy_backward_b_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, A: GridOperand, B: GridOperand, Y_GRAD: GridOperand, A_GRAD: GridOperand,
        B_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        a = real(read(A, outer))
        b = real(read(B, outer))
        part = (a == real(0.0)) & ((b <= real(0.0)) | (b == real(INF)))
        y_grad = real(read(Y_GRAD, outer))
        write(A_GRAD, outer, select(part, real(0.0), y_grad * log(b)))
        write(B_GRAD, outer, select(part, real(0.0), y_grad * a / b))

    return kernel
