# Generated from optimization/adadelta.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Adadelta."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_v = rho * v + (1 - rho) * g * g
# change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
# new_u = rho * u + (1 - rho) * change * change
# new_p = p - lr * change
def adadelta_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [V, G, U, P, NEW_V, NEW_U, NEW_P] = operands(variant)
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
            new_v = rho * v + value1_rho * g * g
            u = read(U, outer, real)
            change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
            p = read(P, outer, real)
            write(NEW_V, outer, new_v)
            write(NEW_U, outer, rho * u + value1_rho * change * change)
            write(NEW_P, outer, p - lr * change)
        return status()

    return kernel
