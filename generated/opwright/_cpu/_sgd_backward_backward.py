# Generated from optimization/sgd.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SGDBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient through step = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
# the gradient through the gradient through slope = g + weight_decay * p
# the gradient through the gradient through new_velocity = momentum * velocity + share * slope
# the gradient through the gradient through step = lr * (slope + momentum * new_velocity if nesterov else
#     new_velocity)
# the gradient of new_p_grad
# the gradient of new_velocity_grad
def sgd_backward_backward_new_velocity_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        NEW_P_GRAD, G_GRAD_GRAD, P_GRAD_GRAD, VELOCITY_GRAD_GRAD, NEW_P_GRAD_GRAD, NEW_VELOCITY_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [kept_0_5, nesterov] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        weight_decay = scalar(0, real)
        momentum = scalar(1, real)
        share = scalar(2, real)
        lr = scalar(3, real)
        carried_2 = scalar(4, real)
        rate = scalar(5, real)
        kept_2 = scalar(6, real)
        for outer in outer_steps(lo, hi):
            new_p_grad = read(NEW_P_GRAD, outer, real)
            step_grad = real(0.0) if kept_0_5 else -new_p_grad
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            p_grad_grad = read(P_GRAD_GRAD, outer, real)
            slope_grad_grad = g_grad_grad + p_grad_grad * weight_decay
            velocity_grad_grad = read(VELOCITY_GRAD_GRAD, outer, real)
            new_velocity_grad__grad = velocity_grad_grad * momentum + slope_grad_grad * share
            part = (
                (new_velocity_grad__grad * momentum if nesterov else real(0.0))
                + (real(0.0) if nesterov else new_velocity_grad__grad)
            )
            step_grad_grad = select(
                step_grad != real(0.0),
                (slope_grad_grad * lr if nesterov else real(0.0))
                + select(part != real(0.0), part * lr, real(0.0)),
                real(0.0),
            )
            write(
                NEW_P_GRAD_GRAD,
                outer,
                (-(velocity_grad_grad * carried_2) if kept_0_5 else real(0.0))
                + (-(g_grad_grad * rate) if kept_0_5 else real(0.0))
                + (p_grad_grad * kept_2 if kept_0_5 else real(0.0))
                + (real(0.0) if kept_0_5 else p_grad_grad)
                + select(step_grad_grad != real(0.0), real(0.0) if kept_0_5 else -step_grad_grad, real(0.0)),
            )
            write(NEW_VELOCITY_GRAD_GRAD, outer, new_velocity_grad__grad)
        return status()

    return kernel
