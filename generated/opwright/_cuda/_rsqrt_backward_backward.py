# Generated from arithmetic/rsqrt.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RsqrtBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
# the gradient of y_grad
def rsqrt_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        y_grad = real(read(Y_GRAD, outer))
        part = real(-0.5) * y_grad
        x = real(read(X, outer))
        part_2 = rsqrt(x)
        part_3 = x_grad_grad / x
        write(
            X_GRAD,
            outer,
            -(x_grad_grad * (part * part_2 / x) / x) + real(-0.5) * (part_3 * part) * part_2 / x,
        )
        write(Y_GRAD_GRAD, outer, part_3 * part_2 * real(-0.5))

    return kernel
