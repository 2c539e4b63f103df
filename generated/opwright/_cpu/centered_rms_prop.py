# Generated from optimization/centered_rms_prop.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CenteredRMSProp."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_m = rho * m + (1 - rho) * g
# new_v = rho * v + (1 - rho) * g * g
# variance = rho * (v - m * m + (1 - rho) * (g - m) ** 2)
# new_velocity = momentum * velocity + lr * g * rsqrt(max(variance, 0) + epsilon)
# new_p = p - new_velocity
def centered_rms_prop_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [V, M, G, VELOCITY, P, NEW_M, NEW_V, NEW_VELOCITY, NEW_P] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        rho = scalar(0, real)
        value1_rho = scalar(1, real)
        momentum = scalar(2, real)
        lr = scalar(3, real)
        epsilon = scalar(4, real)
        for outer in outer_steps(lo, hi):
            v = read(V, outer, real)
            m = read(M, outer, real)
            g = read(G, outer, real)
            part = g - m
            variance = rho * (v - m * m + value1_rho * (part * part))
            velocity = read(VELOCITY, outer, real)
            new_velocity = momentum * velocity + lr * g * rsqrt(maximum(variance, real(0.0)) + epsilon)
            part_2 = value1_rho * g
            p = read(P, outer, real)
            write(NEW_M, outer, rho * m + part_2)
            write(NEW_V, outer, rho * v + part_2 * g)
            write(NEW_VELOCITY, outer, new_velocity)
            write(NEW_P, outer, p - new_velocity)
        return status()

    return kernel
