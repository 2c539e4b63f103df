# Generated from optimization/adamax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Adamax."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, maximum
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_m = beta1 * m + (1 - beta1) * g
# new_v = max(beta2 * v, abs(g))
# new_p = p - (lr / (1 - beta1 ** step) if bias_correction else lr) * new_m / (new_v + epsilon)
def adamax_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M, G, V, P, NEW_M, NEW_V, NEW_P] = operands(variant)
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
            new_v = maximum(beta2 * v, absolute(g))
            p = read(P, outer, real)
            write(NEW_M, outer, new_m)
            write(NEW_V, outer, new_v)
            write(
                NEW_P,
                outer,
                p - (lr / value1_beta1_step if bias_correction else lr) * new_m / (new_v + epsilon),
            )
        return status()

    return kernel
