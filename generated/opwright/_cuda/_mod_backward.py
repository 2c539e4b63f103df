# Generated from arithmetic/mod.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ModBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, fmod, rint
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
def mod_backward_b_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, A: GridOperand, B: GridOperand, A_GRAD: GridOperand,
        B_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        a = T(read(A, outer))
        b = T(read(B, outer))
        write(A_GRAD, outer, y_grad)
        write(B_GRAD, outer, -(y_grad * rint(real(a - fmod(a, b)) / real(b))))

    return kernel
