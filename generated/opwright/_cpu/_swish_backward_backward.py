# Generated from activation/swish.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SwishBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select, sigmoid
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# gate = sigmoid(alpha * x)
# the gradient through gate = sigmoid(alpha * x)
# the gradient through the gradient through gate = sigmoid(alpha * x)
# the gradient of x
# the gradient of y_grad
def swish_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        alpha = scalar(0, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            gate = sigmoid(alpha * x)
            part = gate == real(0.0)
            y_grad = read(Y_GRAD, outer, real)
            gate_grad = select(part, real(0.0), y_grad * x)
            part_2 = gate_grad != real(0.0)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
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
        return status()

    return kernel
