# Generated from normalization/rms_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RMSNormBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
# factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
# the gradient through factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon *
#     unit[b] * unit[b])
# the gradient through the gradient through factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in
#     K) + epsilon * unit[b] * unit[b])
# the gradient of x
def rms_norm_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, GAIN: GridOperand, X_GRAD_GRAD: GridOperand,
        GAIN_GRAD_GRAD: GridOperand, FACTOR: GridOperand, FACTOR_GRAD_SUM_GRAD: GridOperand,
        X_GRAD: GridOperand, epsilon: ThreadTile, largest_square: ThreadTile, shrink: ThreadTile,
        least_square: ThreadTile, grow: ThreadTile, K: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        K_as_real = real(K)
        running_unit_mean = start(outer, "mean", real)
        running_factor_grad_sum = start(outer, "sum", real)
        running_factor_grad_sum_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_5 = y_grad * gain
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            gain_grad_grad = real(read(GAIN_GRAD_GRAD, inner))
            part_10 = gain_grad_grad * y_grad
            running_unit_mean = feed(running_unit_mean, inner, x * x)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_5 * x)
            running_factor_grad_sum_2 = feed(
                running_factor_grad_sum_2, inner, part_10 * x + x_grad_grad * part_5,
            )
        unit_mean = outcome(running_unit_mean, outer, 0, 0)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 0, 1)
        factor_grad_sum_2 = outcome(running_factor_grad_sum_2, outer, 0, 2)
        part = unit_mean + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        part_6 = real(-0.5) * (factor_grad_sum * unit)
        running_factor_mean = start(outer, "mean", real)
        running_factor_mean_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_7 = x_grad_grad * unit
            part_8 = real(2.0) * part_2
            running_factor_mean = feed(running_factor_mean, inner, part_2 * part_2)
            running_factor_mean_grad_grad_sum = feed(
                running_factor_mean_grad_grad_sum, inner, part_7 * part_8 / K_as_real,
            )
        factor_mean = outcome(running_factor_mean, outer, 1, 3)
        factor_mean_grad_grad_sum = outcome(running_factor_mean_grad_grad_sum, outer, 1, 4)
        part_3 = factor_mean + epsilon * unit * unit
        part_4 = rsqrt(part_3)
        factor = unit * part_4
        factor_mean_grad = part_6 * part_4 / part_3
        part_9 = factor_mean_grad_grad_sum / part_3
        factor_grad_sum_grad = part_9 * part_4 * real(-0.5) * unit
        factor_mean_grad_2 = (
            -(factor_mean_grad_grad_sum * factor_mean_grad / part_3)
            + real(-0.5) * (part_9 * part_6) * part_4 / part_3
            + real(-0.5) * (factor_grad_sum_2 * unit) * part_4 / part_3
        )
        part_11 = factor_mean_grad / K_as_real
        part_12 = factor_mean_grad_2 / K_as_real
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_5 = y_grad * gain
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_7 = x_grad_grad * unit
            part_8 = real(2.0) * part_2
            gain_grad_grad = real(read(GAIN_GRAD_GRAD, inner))
            part_10 = gain_grad_grad * y_grad
            write(
                X_GRAD,
                inner,
                part_10 * factor
                + (
                    part_7 * part_11 * real(2.0) * unit
                    + factor_grad_sum_grad * part_5
                    + part_12 * part_8 * unit
                ),
            )
        write(FACTOR, outer, factor)
        write(FACTOR_GRAD_SUM_GRAD, outer, factor_grad_sum_grad)

    return kernel


# the gradient of gain
# the gradient of y_grad
def rms_norm_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, FACTOR: GridOperand, Y_GRAD: GridOperand,
        FACTOR_GRAD_SUM_GRAD: GridOperand, X: GridOperand, GAIN_GRAD_GRAD: GridOperand, GAIN: GridOperand,
        GAIN_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        gain_grad_grad = real(read(GAIN_GRAD_GRAD, outer))
        gain = real(read(GAIN, outer))
        running_gain_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            factor = real(read(FACTOR, inner))
            part = x_grad_grad * factor
            y_grad = real(read(Y_GRAD, inner))
            factor_grad_sum_grad = real(read(FACTOR_GRAD_SUM_GRAD, inner))
            x = real(read(X, inner))
            part_2 = factor_grad_sum_grad * x
            write(Y_GRAD_GRAD, inner, gain_grad_grad * (x * factor) + (part * gain + part_2 * gain))
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, part * y_grad + part_2 * y_grad)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        write(GAIN_GRAD, outer, gain_grad_sum)

    return kernel
