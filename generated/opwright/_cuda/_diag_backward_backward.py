# Generated from pad/diag.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of DiagBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def diag_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, position] = map(converter, variant.types)

    def kernel(
        nest: GridNest, S: GridOperand, R: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        s = int64(read(S, outer))
        r = int64(read(R, outer))
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        write(Y_GRAD_GRAD, outer, select(position(s) == position(r), x_grad_grad, real(0.0)))

    return kernel
