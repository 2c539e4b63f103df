# Generated from activation/swish.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SwishBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select, sigmoid
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# gate = sigmoid(alpha * x)
# the gradient through gate = sigmoid(alpha * x)
# the gradient through the gradient through gate = sigmoid(alpha * x)
# the gradient of x
# the gradient of y_grad
def swish_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, alpha: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        gate = sigmoid(alpha * x)
        part = gate == real(0.0)
        y_grad = real(read(Y_GRAD, outer))
        gate_grad = select(part, real(0.0), y_grad * x)
        part_2 = gate_grad != real(0.0)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        part_3 = x_grad_grad * alpha
        part_4 = real(1.0) - gate
        part_5 = gate * part_4
        gate_grad_grad = select(part_2, part_3 * part_5, real(0.0))
        gate_grad_2 = select(part, real(0.0), x_grad_grad * y_grad)
        part_6 = part_3 * gate_grad
        part_7 = gate_grad_grad != real(0.0)
        write(
            X_GRAD,
            outer,
            select(part_2, (part_6 * part_4 - part_6 * gate) * part_5 * alpha, real(0.0))
            + select(part_7, select(part, real(0.0), gate_grad_grad * y_grad), real(0.0))
            + select(gate_grad_2 != real(0.0), gate_grad_2 * part_5 * alpha, real(0.0)),
        )
        write(
            Y_GRAD_GRAD,
            outer,
            select(part, real(0.0), x_grad_grad * gate)
            + select(part_7, select(part, real(0.0), gate_grad_grad * x), real(0.0)),
        )

    return kernel
