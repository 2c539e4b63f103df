# Generated from optimization/sign_descent.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SignDescentBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import NAN, converter, exp, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_m = beta * m + (1 - beta) * g
# direction = 1 if new_m > 0 else -1 if new_m < 0 else 0 if new_m == 0 else nan
# agreement = sign_decay * (direction if g > 0 else -direction)
# the gradient of new_p_grad
# the gradient of new_m_grad
def sign_descent_backward_backward_new_m_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M, G, G_GRAD_GRAD, P_GRAD_GRAD, M_GRAD_GRAD, NEW_P_GRAD_GRAD, NEW_M_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [rule_is_add] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        value1_beta = scalar(1, real)
        sign_decay = scalar(2, real)
        lr = scalar(3, real)
        alpha = scalar(4, real)
        for outer in outer_steps(lo, hi):
            m = read(M, outer, real)
            g = read(G, outer, real)
            new_m = beta * m + value1_beta * g
            direction = select(
                new_m > real(0.0),
                real(1.0),
                select(new_m < real(0.0), real(-1.0), select(new_m == real(0.0), real(0.0), real(NAN))),
            )
            agreement = sign_decay * select(g > real(0.0), direction, -direction)
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            p_grad_grad = read(P_GRAD_GRAD, outer, real)
            m_grad_grad = read(M_GRAD_GRAD, outer, real)
            write(
                NEW_P_GRAD_GRAD,
                outer,
                -(g_grad_grad * (lr * (alpha + agreement if rule_is_add else exp(alpha * agreement))))
                + p_grad_grad,
            )
            write(NEW_M_GRAD_GRAD, outer, m_grad_grad * beta + g_grad_grad * value1_beta)
        return status()

    return kernel
