# Generated from normalization/rms_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RMSNormBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
# factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
# the gradient through factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon *
#     unit[b] * unit[b])
# the gradient through the gradient through factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in
#     K) + epsilon * unit[b] * unit[b])
# the gradient of x
def rms_norm_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, GAIN, X_GRAD_GRAD, GAIN_GRAD_GRAD, FACTOR, FACTOR_GRAD_SUM_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_unit_mean = reducer(variant, 0, "mean", real)
    running_factor_grad_sum = reducer(variant, 1, "sum", real)
    running_factor_grad_sum_2 = reducer(variant, 2, "sum", real)
    running_factor_mean = reducer(variant, 3, "mean", real)
    running_factor_mean_grad_grad_sum = reducer(variant, 4, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        largest_square = scalar(1, real)
        shrink = scalar(2, real)
        least_square = scalar(3, real)
        grow = scalar(4, real)
        K = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            K_as_real = real(K)
            for inner in inner_steps(running_unit_mean, running_factor_grad_sum, running_factor_grad_sum_2):
                x = read(X, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_5 = y_grad * gain
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                gain_grad_grad = read(GAIN_GRAD_GRAD, inner, real)
                part_10 = gain_grad_grad * y_grad
                feed(running_unit_mean, x * x)
                feed(running_factor_grad_sum, part_5 * x)
                feed(running_factor_grad_sum_2, part_10 * x + x_grad_grad * part_5)
            unit_mean = outcome(running_unit_mean)
            factor_grad_sum = outcome(running_factor_grad_sum)
            factor_grad_sum_2 = outcome(running_factor_grad_sum_2)
            part = unit_mean + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            part_6 = real(-0.5) * (factor_grad_sum * unit)
            for inner in inner_steps(running_factor_mean, running_factor_mean_grad_grad_sum):
                x = read(X, inner, real)
                part_2 = x * unit
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_7 = x_grad_grad * unit
                part_8 = real(2.0) * part_2
                feed(running_factor_mean, part_2 * part_2)
                feed(running_factor_mean_grad_grad_sum, part_7 * part_8 / K_as_real)
            factor_mean = outcome(running_factor_mean)
            factor_mean_grad_grad_sum = outcome(running_factor_mean_grad_grad_sum)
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
            for inner in inner_steps():
                x = read(X, inner, real)
                part_2 = x * unit
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_5 = y_grad * gain
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_7 = x_grad_grad * unit
                part_8 = real(2.0) * part_2
                gain_grad_grad = read(GAIN_GRAD_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient of gain
# the gradient of y_grad
def rms_norm_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X_GRAD_GRAD, FACTOR, Y_GRAD, FACTOR_GRAD_SUM_GRAD, X, GAIN_GRAD_GRAD, GAIN, GAIN_GRAD, Y_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_gain_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            gain_grad_grad = read(GAIN_GRAD_GRAD, outer, real)
            gain = read(GAIN, outer, real)
            for inner in inner_steps(running_gain_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                factor = read(FACTOR, inner, real)
                part = x_grad_grad * factor
                y_grad = read(Y_GRAD, inner, real)
                factor_grad_sum_grad = read(FACTOR_GRAD_SUM_GRAD, inner, real)
                x = read(X, inner, real)
                part_2 = factor_grad_sum_grad * x
                write(Y_GRAD_GRAD, inner, gain_grad_grad * (x * factor) + (part * gain + part_2 * gain))
                feed(running_gain_grad_sum, part * y_grad + part_2 * y_grad)
            gain_grad_sum = outcome(running_gain_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
        return status()

    return kernel
