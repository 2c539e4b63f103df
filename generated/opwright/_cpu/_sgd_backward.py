# Generated from optimization/sgd.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SGDBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient through new_velocity = momentum * velocity + share * slope
# the gradient through slope = g + weight_decay * p
# the gradient of p
# the gradient of g
# the gradient of velocity
def sgd_backward_velocity_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [NEW_P_GRAD, NEW_VELOCITY_GRAD, P_GRAD, G_GRAD, VELOCITY_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [nesterov] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lr = scalar(0, real)
        momentum = scalar(1, real)
        share = scalar(2, real)
        weight_decay = scalar(3, real)
        for outer in outer_steps(lo, hi):
            new_p_grad = read(NEW_P_GRAD, outer, real)
            part = -new_p_grad * lr
            new_velocity_grad = read(NEW_VELOCITY_GRAD, outer, real)
            new_velocity_grad_2 = (
                (part * momentum if nesterov else real(0.0))
                + (real(0.0) if nesterov else part)
                + new_velocity_grad
            )
            slope_grad = (part if nesterov else real(0.0)) + new_velocity_grad_2 * share
            write(P_GRAD, outer, new_p_grad + slope_grad * weight_decay)
            write(G_GRAD, outer, slope_grad)
            write(VELOCITY_GRAD, outer, new_velocity_grad_2 * momentum)
        return status()

    return kernel
