# Generated from activation/swish.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SwishBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select, sigmoid
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# gate = sigmoid(alpha * x)
# the gradient through gate = sigmoid(alpha * x)
# the gradient of x
def swish_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand, alpha: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        gate = sigmoid(alpha * x)
        part = gate == real(0.0)
        y_grad = real(read(Y_GRAD, outer))
        gate_grad = select(part, real(0.0), y_grad * x)
        write(
            X_GRAD,
            outer,
            select(part, real(0.0), y_grad * gate)
            + select(gate_grad != real(0.0), gate_grad * (gate * (real(1.0) - gate)) * alpha, real(0.0)),
        )

    return kernel
