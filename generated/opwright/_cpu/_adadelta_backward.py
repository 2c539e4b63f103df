# Generated from optimization/adadelta.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AdadeltaBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_v = rho * v + (1 - rho) * g * g
# change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
# the gradient through change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
# the gradient through new_v = rho * v + (1 - rho) * g * g
# the gradient of p
# the gradient of g
# the gradient of v
# the gradient of u
def adadelta_backward_u_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [V, G, U, NEW_P_GRAD, NEW_U_GRAD, NEW_V_GRAD, P_GRAD, G_GRAD, V_GRAD, U_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        rho = scalar(0, real)
        value1_rho = scalar(1, real)
        epsilon = scalar(2, real)
        lr = scalar(3, real)
        for outer in outer_steps(lo, hi):
            v = read(V, outer, real)
            g = read(G, outer, real)
            part = value1_rho * g
            new_v = rho * v + part * g
            part_2 = new_v + epsilon
            part_3 = rsqrt(part_2)
            part_4 = g * part_3
            u = read(U, outer, real)
            part_5 = sqrt(u + epsilon)
            change = part_4 * part_5
            new_p_grad = read(NEW_P_GRAD, outer, real)
            new_u_grad = read(NEW_U_GRAD, outer, real)
            change_grad = (
                -new_p_grad * lr + new_u_grad * change * value1_rho + new_u_grad * (value1_rho * change)
            )
            part_6 = change_grad * part_5
            new_v_grad = read(NEW_V_GRAD, outer, real)
            new_v_grad_2 = real(-0.5) * (part_6 * g) * part_3 / part_2 + new_v_grad
            write(P_GRAD, outer, new_p_grad)
            write(G_GRAD, outer, part_6 * part_3 + new_v_grad_2 * g * value1_rho + new_v_grad_2 * part)
            write(V_GRAD, outer, new_v_grad_2 * rho)
            write(U_GRAD, outer, new_u_grad * rho + real(0.5) * (change_grad * part_4) / part_5)
        return status()

    return kernel
