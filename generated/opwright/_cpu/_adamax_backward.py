# Generated from optimization/adamax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AdamaxBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, maximum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_m = beta1 * m + (1 - beta1) * g
# new_v = max(beta2 * v, abs(g))
# the gradient through new_v = max(beta2 * v, abs(g))
# the gradient through new_m = beta1 * m + (1 - beta1) * g
# the gradient of p
# the gradient of g
# the gradient of m
# the gradient of v
def adamax_backward_v_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M, G, V, NEW_P_GRAD, NEW_V_GRAD, NEW_M_GRAD, P_GRAD, G_GRAD, M_GRAD, V_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [bias_correction] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta1 = scalar(0, real)
        value1_beta1 = scalar(1, real)
        beta2 = scalar(2, real)
        lr = scalar(3, real)
        value1_beta1_step = scalar(4, real)
        epsilon = scalar(5, real)
        for outer in outer_steps(lo, hi):
            m = read(M, outer, real)
            g = read(G, outer, real)
            new_m = beta1 * m + value1_beta1 * g
            v = read(V, outer, real)
            part = beta2 * v
            part_2 = absolute(g)
            new_v = maximum(part, part_2)
            new_p_grad = read(NEW_P_GRAD, outer, real)
            part_3 = -new_p_grad
            part_4 = lr / value1_beta1_step if bias_correction else lr
            part_5 = new_v + epsilon
            new_v_grad = read(NEW_V_GRAD, outer, real)
            new_v_grad_2 = -(part_3 * (part_4 * new_m / part_5) / part_5) + new_v_grad
            new_m_grad = read(NEW_M_GRAD, outer, real)
            new_m_grad_2 = part_3 / part_5 * part_4 + new_m_grad
            part_6 = g > real(0.0)
            part_7 = (part > part_2) | (part == part_2) & (-select(part_6, real(1.0), real(-1.0)) < real(0.0))
            write(P_GRAD, outer, new_p_grad)
            write(
                G_GRAD,
                outer,
                select(part_7, real(0.0), select(part_6, new_v_grad_2, -new_v_grad_2))
                + new_m_grad_2 * value1_beta1,
            )
            write(M_GRAD, outer, new_m_grad_2 * beta1)
            write(V_GRAD, outer, select(part_7, new_v_grad_2 * beta2, real(0.0)))
        return status()

    return kernel
