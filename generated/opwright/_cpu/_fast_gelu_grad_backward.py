# Generated from activation/fast_gelu_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of FastGeluGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, minimum, select, sigmoid
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# t = 1.702 * clip(x, -500, 500)
# s = sigmoid(t)
# the gradient through s = sigmoid(t)
# the gradient through t = 1.702 * clip(x, -500, 500)
# the gradient of g
# the gradient of x
def fast_gelu_grad_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, DX_GRAD, G, G_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = maximum(x, real(-500.0))
            t = real(1.702) * minimum(part, real(500.0))
            s = sigmoid(t)
            dx_grad = read(DX_GRAD, outer, real)
            g = read(G, outer, real)
            part_2 = dx_grad * g
            part_3 = real(1.0) - s
            part_4 = real(1.0) + t * part_3
            part_5 = part_2 * s
            s_grad = part_2 * part_4 - part_5 * t
            t_grad = part_5 * part_3 + s_grad * (s * part_3)
            write(G_GRAD, outer, dx_grad * (s * part_4))
            write(
                X_GRAD,
                outer,
                select(
                    real(500.0) >= part, select(x > real(-500.0), t_grad * real(1.702), real(0.0)), real(0.0),
                ),
            )
        return status()

    return kernel
