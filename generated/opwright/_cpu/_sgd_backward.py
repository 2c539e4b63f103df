# Generated from optimization/sgd.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SGDBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient through step = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
# the gradient through new_velocity = momentum * velocity + share * slope
# the gradient through slope = g + weight_decay * p
# the gradient of p
# the gradient of g
# the gradient of velocity
def sgd_backward_velocity_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [NEW_P_GRAD, NEW_VELOCITY_GRAD, P_GRAD, G_GRAD, VELOCITY_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [kept_0_5, nesterov] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lr = scalar(0, real)
        momentum = scalar(1, real)
        share = scalar(2, real)
        kept_2 = scalar(3, real)
        weight_decay = scalar(4, real)
        rate = scalar(5, real)
        carried_2 = scalar(6, real)
        for outer in outer_steps(lo, hi):
            new_p_grad = read(NEW_P_GRAD, outer, real)
            part = -new_p_grad
            step_grad = real(0.0) if kept_0_5 else part
            part_2 = step_grad != real(0.0)
            part_3 = step_grad * lr
            new_velocity_grad = read(NEW_VELOCITY_GRAD, outer, real)
            new_velocity_grad_2 = (
                select(part_2, part_3 * momentum if nesterov else real(0.0), real(0.0))
                + select(part_2, real(0.0) if nesterov else part_3, real(0.0))
                + new_velocity_grad
            )
            slope_grad = (
                select(part_2, part_3 if nesterov else real(0.0), real(0.0)) + new_velocity_grad_2 * share
            )
            write(
                P_GRAD,
                outer,
                (new_p_grad * kept_2 if kept_0_5 else real(0.0))
                + (real(0.0) if kept_0_5 else new_p_grad)
                + slope_grad * weight_decay,
            )
            write(G_GRAD, outer, (part * rate if kept_0_5 else real(0.0)) + slope_grad)
            write(
                VELOCITY_GRAD,
                outer,
                (part * carried_2 if kept_0_5 else real(0.0)) + new_velocity_grad_2 * momentum,
            )
        return status()

    return kernel
