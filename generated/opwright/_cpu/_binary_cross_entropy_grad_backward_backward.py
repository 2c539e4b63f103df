# Generated from loss/binary_cross_entropy_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BinaryCrossEntropyGradBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, maximum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
# the gradient through slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
# the gradient through the gradient through slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b,
#     r]), epsilon)
# the gradient of g
# the gradient of x
# the gradient of target
# the gradient of weight
# the gradient of dx_grad
def binary_cross_entropy_grad_backward_backward_dx_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X, TARGET, DX_GRAD, G, WEIGHT, TARGET_GRAD_GRAD, X_GRAD_GRAD, WEIGHT_GRAD_GRAD, G_GRAD_GRAD, G_GRAD,
        X_GRAD, TARGET_GRAD, WEIGHT_GRAD, DX_GRAD_GRAD,
    ] = operands(variant)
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
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            part_13 = g_grad_grad / part_4
            for inner in inner_steps(running_g_grad_sum):
                x = read(X, inner, real)
                target = read(TARGET, inner, real)
                part = real(1.0) - x
                part_2 = x * part
                part_3 = maximum(part_2, epsilon)
                slope = (x - target) / part_3
                dx_grad = read(DX_GRAD, inner, real)
                weight = read(WEIGHT, inner, real)
                part_6 = part_5 * weight
                slope_grad = dx_grad * part_6
                target_grad_grad = read(TARGET_GRAD_GRAD, inner, real)
                part_7 = -target_grad_grad
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_8 = (part_2 > epsilon) | (part_2 == epsilon) & (part - x < real(0.0))
                part_9 = -x_grad_grad
                part_10 = -(x_grad_grad * part + part_9 * x)
                part_11 = part_10 / part_3
                slope_grad_grad = (
                    part_7 / part_3 + x_grad_grad / part_3 + select(part_8, part_11 * slope, real(0.0))
                )
                weight_grad_grad = read(WEIGHT_GRAD_GRAD, inner, real)
                part_12 = weight_grad_grad * part_5
                part_14 = part_13 * weight
                slope_grad_2 = part_12 * dx_grad + part_14 * dx_grad
                part_15 = dx_grad * slope
                part_16 = slope_grad_grad * dx_grad
                part_17 = slope_grad / part_3
                part_18 = -(part_7 * part_17 / part_3)
                part_19 = part_11 * slope_grad
                part_20 = part_19 / part_3
                part_21 = slope_grad * slope / part_3
                part_22 = -part_21
                part_23 = (
                    -(x_grad_grad * part_17 / part_3)
                    + select(part_8, -(part_10 * part_21 / part_3), real(0.0))
                    + select(part_8, -(part_19 * slope / part_3), real(0.0))
                )
                part_24 = (
                    select(part_8, x_grad_grad * part_22, real(0.0)) + select(part_8, part_23 * x, real(0.0))
                )
                part_25 = slope_grad_2 / part_3
                part_26 = -(slope_grad_2 * slope / part_3)
                write(
                    X_GRAD,
                    inner,
                    select(part_8, part_18 * part, real(0.0))
                    + select(part_8, -(part_18 * x), real(0.0))
                    + select(part_8, part_20, real(0.0))
                    + select(part_24 != real(0.0), -part_24, real(0.0))
                    + select(part_8, part_9 * part_22, real(0.0))
                    + select(part_8, part_23 * part, real(0.0))
                    + part_25
                    + select(part_8, part_26 * part, real(0.0))
                    + select(part_8, -(part_26 * x), real(0.0)),
                )
                write(TARGET_GRAD, inner, select(part_8, -part_20, real(0.0)) - part_25)
                write(WEIGHT_GRAD, inner, part_13 * part_15 + part_16 * part_5)
                write(DX_GRAD_GRAD, inner, part_12 * slope + part_14 * slope + slope_grad_grad * part_6)
                feed(running_g_grad_sum, weight_grad_grad * part_15 / part_4 + part_16 * weight / part_4)
            g_grad_sum = outcome(running_g_grad_sum)
            write(G_GRAD, outer, g_grad_sum)
        return status()

    return kernel
