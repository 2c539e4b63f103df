# Generated from optimization/rms_prop.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RMSProp."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_v = rho * v + (1 - rho) * g * g
# new_velocity = momentum * velocity + lr * g * rsqrt(new_v + epsilon)
# new_p = p - new_velocity
def rms_prop_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [V, G, VELOCITY, P, NEW_V, NEW_VELOCITY, NEW_P] = operands(variant)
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
            g = read(G, outer, real)
            new_v = rho * v + value1_rho * g * g
            velocity = read(VELOCITY, outer, real)
            new_velocity = momentum * velocity + lr * g * rsqrt(new_v + epsilon)
            p = read(P, outer, real)
            write(NEW_V, outer, new_v)
            write(NEW_VELOCITY, outer, new_velocity)
            write(NEW_P, outer, p - new_velocity)
        return status()

    return kernel
