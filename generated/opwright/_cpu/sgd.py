# Generated from optimization/sgd.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SGD."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# slope = g + weight_decay * p
# new_velocity = momentum * velocity + share * slope
# step = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
# new_p = kept * p - (rate * g + carried * velocity) if kept < 0.5 else p - step
def sgd_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, P, VELOCITY, NEW_VELOCITY, NEW_P] = operands(variant)
    [real] = map(converter, variant.types)
    [nesterov, kept_0_5] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        weight_decay = scalar(0, real)
        momentum = scalar(1, real)
        share = scalar(2, real)
        lr = scalar(3, real)
        kept_2 = scalar(4, real)
        rate = scalar(5, real)
        carried_2 = scalar(6, real)
        for outer in outer_steps(lo, hi):
            g = read(G, outer, real)
            p = read(P, outer, real)
            slope = g + weight_decay * p
            velocity = read(VELOCITY, outer, real)
            new_velocity = momentum * velocity + share * slope
            step_2 = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
            write(NEW_VELOCITY, outer, new_velocity)
            write(NEW_P, outer, kept_2 * p - (rate * g + carried_2 * velocity) if kept_0_5 else p - step_2)
        return status()

    return kernel
