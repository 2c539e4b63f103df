# Generated from optimization/ftrl.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of FTRL."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    converter, expm1, log1p, maximum, minimum, power, select, sqrt,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_squares = squares + g * g
# weight = sqrt(new_squares) if lr_power == -0.5 else new_squares ** -lr_power
# growth = 0 if lr_power == 0 else weight if squares == 0 else -weight * expm1(lr_power * log1p(g * g /
#     squares))
# new_linear = linear + g - growth / lr * p
# excess = clip(new_linear, -l1, l1) - new_linear
# new_p = 0 if excess == 0 and weight == 0 else excess / (weight / lr + 2 * l2)
def ftrl_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SQUARES, G, LINEAR, P, NEW_SQUARES, NEW_LINEAR, NEW_P] = operands(variant)
    [real] = map(converter, variant.types)
    [lr_power_is_0_5, lr_power_is_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lr_power = scalar(0, real)
        lr = scalar(1, real)
        l1 = scalar(2, real)
        l2 = scalar(3, real)
        for outer in outer_steps(lo, hi):
            squares = read(SQUARES, outer, real)
            g = read(G, outer, real)
            part = g * g
            new_squares = squares + part
            weight = sqrt(new_squares) if lr_power_is_0_5 else power(new_squares, -lr_power)
            growth = (
                real(0.0)
                if lr_power_is_0
                else select(squares == real(0.0), weight, -weight * expm1(lr_power * log1p(part / squares)))
            )
            linear = read(LINEAR, outer, real)
            p = read(P, outer, real)
            new_linear = linear + g - growth / lr * p
            excess = minimum(maximum(new_linear, -l1), l1) - new_linear
            write(NEW_SQUARES, outer, new_squares)
            write(NEW_LINEAR, outer, new_linear)
            write(
                NEW_P,
                outer,
                select(
                    (excess == real(0.0)) & (weight == real(0.0)),
                    real(0.0),
                    excess / (weight / lr + real(2.0) * l2),
                ),
            )
        return status()

    return kernel
