# Generated from optimization/adam.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Adam."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_m = beta1 * m + (1 - beta1) * g
# new_v = beta2 * v + (1 - beta2) * g * g
# ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
# spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)
# new_p = p * (1 - lr * weight_decay) - rate * ahead / (spread + epsilon)
def adam_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M, G, V, P, NEW_M, NEW_V, NEW_P] = operands(variant)
    [real] = map(converter, variant.types)
    [nesterov, bias_correction] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta1 = scalar(0, real)
        value1_beta1 = scalar(1, real)
        beta2 = scalar(2, real)
        value1_beta2 = scalar(3, real)
        value1_beta2_step = scalar(4, real)
        value1_lr_weight_decay = scalar(5, real)
        lr = scalar(6, real)
        value1_beta1_step = scalar(7, real)
        epsilon = scalar(8, real)
        for outer in outer_steps(lo, hi):
            m = read(M, outer, real)
            g = read(G, outer, real)
            part = value1_beta1 * g
            new_m = beta1 * m + part
            v = read(V, outer, real)
            new_v = beta2 * v + value1_beta2 * g * g
            ahead = beta1 * new_m + part if nesterov else new_m
            spread = sqrt(new_v / value1_beta2_step if bias_correction else new_v)
            p = read(P, outer, real)
            rate = lr / value1_beta1_step if bias_correction else lr
            write(NEW_M, outer, new_m)
            write(NEW_V, outer, new_v)
            write(NEW_P, outer, p * value1_lr_weight_decay - rate * ahead / (spread + epsilon))
        return status()

    return kernel
