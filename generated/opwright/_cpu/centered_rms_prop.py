# Generated from optimization/centered_rms_prop.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CenteredRMSProp."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_m = rho * m + (1 - rho) * g
# new_var = rho * (var + (1 - rho) * (g - m) ** 2)
# new_velocity = momentum * velocity + lr * g * rsqrt(new_var + epsilon)
# new_p = p - new_velocity
def centered_rms_prop_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [VAR, G, M, VELOCITY, P, NEW_M, NEW_VAR, NEW_VELOCITY, NEW_P] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        rho = scalar(0, real)
        value1_rho = scalar(1, real)
        momentum = scalar(2, real)
        lr = scalar(3, real)
        epsilon = scalar(4, real)
        for outer in outer_steps(lo, hi):
            var = read(VAR, outer, real)
            g = read(G, outer, real)
            m = read(M, outer, real)
            part = g - m
            new_var = rho * (var + value1_rho * (part * part))
            velocity = read(VELOCITY, outer, real)
            new_velocity = momentum * velocity + lr * g * rsqrt(new_var + epsilon)
            p = read(P, outer, real)
            write(NEW_M, outer, rho * m + value1_rho * g)
            write(NEW_VAR, outer, new_var)
            write(NEW_VELOCITY, outer, new_velocity)
            write(NEW_P, outer, p - new_velocity)
        return status()

    return kernel
