# Generated from loss/binary_cross_entropy_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BinaryCrossEntropyGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, maximum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
# the gradient through slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
# the gradient of g
# the gradient of x
# the gradient of target
# the gradient of weight
def binary_cross_entropy_grad_backward_weight_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TARGET, DX_GRAD, G, WEIGHT, G_GRAD, X_GRAD, TARGET_GRAD, WEIGHT_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_g_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        R = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            g = read(G, outer, real)
            part_4 = real(R if reduction_is_mean else int64(1))
            part_5 = g / part_4
            for inner in inner_steps(running_g_grad_sum):
                x = read(X, inner, real)
                target = read(TARGET, inner, real)
                part = real(1.0) - x
                part_2 = x * part
                part_3 = maximum(part_2, epsilon)
                slope = (x - target) / part_3
                dx_grad = read(DX_GRAD, inner, real)
                weight = read(WEIGHT, inner, real)
                slope_grad = dx_grad * (part_5 * weight)
                part_6 = dx_grad * slope
                part_7 = slope_grad / part_3
                part_8 = (part_2 > epsilon) | (part_2 == epsilon) & (part - x < real(0.0))
                part_9 = -(slope_grad * slope / part_3)
                write(
                    X_GRAD,
                    inner,
                    part_7
                    + select(part_8, part_9 * part, real(0.0))
                    + select(part_8, -(part_9 * x), real(0.0)),
                )
                write(TARGET_GRAD, inner, -part_7)
                write(WEIGHT_GRAD, inner, part_6 * part_5)
                feed(running_g_grad_sum, part_6 * weight / part_4)
            g_grad_sum = outcome(running_g_grad_sum)
            write(G_GRAD, outer, g_grad_sum)
        return status()

    return kernel
