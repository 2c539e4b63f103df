# Generated from optimization/sign_descent.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SignDescent."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import NAN, converter, exp, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_m = beta * m + (1 - beta) * g
# direction = 1 if new_m > 0 else -1 if new_m < 0 else 0 if new_m == 0 else nan
# agreement = sign_decay * (direction if g > 0 else -direction)
# new_p = p - lr * (alpha + agreement if rule == "add" else exp(alpha * agreement)) * g
def sign_descent_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M, G, P, NEW_M, NEW_P] = operands(variant)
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
            p = read(P, outer, real)
            write(NEW_M, outer, new_m)
            write(NEW_P, outer, p - lr * (alpha + agreement if rule_is_add else exp(alpha * agreement)) * g)
        return status()

    return kernel
