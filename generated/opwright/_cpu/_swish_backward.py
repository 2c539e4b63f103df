# Generated from activation/swish.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SwishBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select, sigmoid
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# gate = sigmoid(alpha * x)
# the gradient through gate = sigmoid(alpha * x)
# the gradient of x
def swish_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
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
            write(
                X_GRAD,
                outer,
                select(part, real(0.0), y_grad * gate)
                + select(gate_grad != real(0.0), gate_grad * (gate * (real(1.0) - gate)) * alpha, real(0.0)),
            )
        return status()

    return kernel
