# Generated from activation/softplus_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SoftplusGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, sigmoid
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
# the gradient of x
def softplus_grad_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, DX_GRAD: GridOperand, X: GridOperand, G: GridOperand, G_GRAD: GridOperand,
        X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        dx_grad = real(read(DX_GRAD, outer))
        x = real(read(X, outer))
        part = sigmoid(x)
        g = real(read(G, outer))
        write(G_GRAD, outer, dx_grad * part)
        write(X_GRAD, outer, dx_grad * g * (part * (real(1.0) - part)))

    return kernel
