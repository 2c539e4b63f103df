# Generated from loss/binary_cross_entropy_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BinaryCrossEntropyGradBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, maximum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
# the gradient through slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
# the gradient through the gradient through slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b,
#     r]), epsilon)
# the gradient of g
# the gradient of x
# the gradient of target
# the gradient of weight
# the gradient of dx_grad
def binary_cross_entropy_grad_backward_backward_dx_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, TARGET: GridOperand, DX_GRAD: GridOperand, G: GridOperand,
        WEIGHT: GridOperand, TARGET_GRAD_GRAD: GridOperand, X_GRAD_GRAD: GridOperand,
        WEIGHT_GRAD_GRAD: GridOperand, G_GRAD_GRAD: GridOperand, G_GRAD: GridOperand, X_GRAD: GridOperand,
        TARGET_GRAD: GridOperand, WEIGHT_GRAD: GridOperand, DX_GRAD_GRAD: GridOperand, epsilon: ThreadTile,
        R: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        g = real(read(G, outer))
        part_4 = real(R if reduction_is_mean else int64(1))
        part_5 = g / part_4
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        part_13 = g_grad_grad / part_4
        running_g_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            target = real(read(TARGET, inner))
            part = real(1.0) - x
            part_2 = x * part
            part_3 = maximum(part_2, epsilon)
            slope = (x - target) / part_3
            dx_grad = real(read(DX_GRAD, inner))
            weight = real(read(WEIGHT, inner))
            part_6 = part_5 * weight
            slope_grad = dx_grad * part_6
            target_grad_grad = real(read(TARGET_GRAD_GRAD, inner))
            part_7 = -target_grad_grad
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_8 = (part_2 > epsilon) | (part_2 == epsilon) & (part - x < real(0.0))
            part_9 = -x_grad_grad
            part_10 = -(x_grad_grad * part + part_9 * x)
            part_11 = part_10 / part_3
            slope_grad_grad = (
                part_7 / part_3 + x_grad_grad / part_3 + select(part_8, part_11 * slope, real(0.0))
            )
            weight_grad_grad = real(read(WEIGHT_GRAD_GRAD, inner))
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
            running_g_grad_sum = feed(
                running_g_grad_sum, inner, weight_grad_grad * part_15 / part_4 + part_16 * weight / part_4,
            )
        g_grad_sum = outcome(running_g_grad_sum, outer, 0, 0)
        write(G_GRAD, outer, g_grad_sum)

    return kernel
