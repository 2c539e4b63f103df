# Generated from loss/binary_cross_entropy_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BinaryCrossEntropyGradBackward."""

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
# the gradient of g
# the gradient of x
# the gradient of target
# the gradient of weight
def binary_cross_entropy_grad_backward_weight_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, TARGET: GridOperand, DX_GRAD: GridOperand, G: GridOperand,
        WEIGHT: GridOperand, G_GRAD: GridOperand, X_GRAD: GridOperand, TARGET_GRAD: GridOperand,
        WEIGHT_GRAD: GridOperand, epsilon: ThreadTile, R: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        g = real(read(G, outer))
        part_4 = real(R if reduction_is_mean else int64(1))
        part_5 = g / part_4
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
            slope_grad = dx_grad * (part_5 * weight)
            part_6 = dx_grad * slope
            part_7 = slope_grad / part_3
            part_8 = (part_2 > epsilon) | (part_2 == epsilon) & (part - x < real(0.0))
            part_9 = -(slope_grad * slope / part_3)
            write(
                X_GRAD,
                inner,
                part_7 + select(part_8, part_9 * part, real(0.0)) + select(part_8, -(part_9 * x), real(0.0)),
            )
            write(TARGET_GRAD, inner, -part_7)
            write(WEIGHT_GRAD, inner, part_6 * part_5)
            running_g_grad_sum = feed(running_g_grad_sum, inner, part_6 * weight / part_4)
        g_grad_sum = outcome(running_g_grad_sum, outer, 0, 0)
        write(G_GRAD, outer, g_grad_sum)

    return kernel
