# Generated from normalization/layer_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LayerNormBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar,
    status, write,
)


# centre[b] = mean(x[b, k] for k in K)
# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
# var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
# factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon * unit[b] * unit[b])
# the gradient through factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon *
#     unit[b] * unit[b])
# the gradient through var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
# the gradient through the gradient through centre[b] = mean(x[b, k] for k in K)
# the gradient through the gradient through var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k
#     in K)
# the gradient through the gradient through factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] *
#     rsqrt(var[b] + epsilon * unit[b] * unit[b])
# the gradient through centre[b] = mean(x[b, k] for k in K)
# the gradient of x
def layer_norm_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X, Y_GRAD, GAIN, X_GRAD_GRAD, GAIN_GRAD_GRAD, CENTRE, FACTOR, CENTRE_GRAD_SUM_GRAD_SUM,
        FACTOR_GRAD_SUM_GRAD, X_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_centre = reducer(variant, 0, "mean", real)
    running_unit_mean = reducer(variant, 1, "mean", real)
    running_centre_grad_sum_grad_sum = reducer(variant, 2, "sum", real)
    running_var = reducer(variant, 3, "mean", real)
    running_factor_grad_sum = reducer(variant, 4, "sum", real)
    running_factor_grad_sum_2 = reducer(variant, 5, "sum", real)
    running_var_grad_grad_sum = reducer(variant, 6, "sum", real)
    running_centre_grad_sum = reducer(variant, 7, "sum", real)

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
            for inner in inner_steps(running_centre, running_unit_mean, running_centre_grad_sum_grad_sum):
                x = read(X, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(running_centre, x)
                feed(running_unit_mean, x * x)
                feed(running_centre_grad_sum_grad_sum, x_grad_grad / K_as_real)
            centre = outcome(running_centre)
            unit_mean = outcome(running_unit_mean)
            centre_grad_sum_grad_sum = outcome(running_centre_grad_sum_grad_sum)
            part = unit_mean + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            part_2 = centre * unit
            part_14 = -(centre_grad_sum_grad_sum * unit)
            part_18 = -centre_grad_sum_grad_sum
            for inner in inner_steps(running_var, running_factor_grad_sum, running_factor_grad_sum_2):
                fetch(X, 1)
                fetch(X_GRAD_GRAD, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_7 = y_grad * gain
                part_8 = x - centre
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                gain_grad_grad = read(GAIN_GRAD_GRAD, inner, real)
                part_17 = gain_grad_grad * y_grad
                feed(running_var, part_3 * part_3)
                feed(running_factor_grad_sum, part_7 * part_8)
                feed(running_factor_grad_sum_2, part_17 * part_8 + (x_grad_grad * part_7 + part_18 * part_7))
            var = outcome(running_var)
            factor_grad_sum = outcome(running_factor_grad_sum)
            factor_grad_sum_2 = outcome(running_factor_grad_sum_2)
            part_4 = var == real(0.0)
            part_5 = var + epsilon * unit * unit
            part_6 = rsqrt(part_5)
            factor = select(part_4, rsqrt(epsilon), unit * part_6)
            part_9 = real(-0.5) * (factor_grad_sum * unit)
            part_10 = part_9 * part_6 / part_5
            var_grad = select(part_4, real(0.0), part_10)
            part_11 = var_grad != real(0.0)
            part_20 = var_grad / K_as_real
            part_22 = part_14 * part_20 * real(2.0)
            part_23 = select(part_11, -part_22 * unit, real(0.0))
            part_29 = select(part_11, part_22 * unit, real(0.0))
            for inner in inner_steps(running_var_grad_grad_sum):
                fetch(X, 1)
                fetch(X_GRAD_GRAD, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_12 = x_grad_grad * unit
                part_13 = real(2.0) * part_3
                feed(
                    running_var_grad_grad_sum,
                    select(part_11, part_12 * part_13 / K_as_real + part_14 * part_13 / K_as_real, real(0.0)),
                )
            var_grad_grad_sum = outcome(running_var_grad_grad_sum)
            part_15 = var_grad_grad_sum != real(0.0)
            part_16 = var_grad_grad_sum / part_5
            factor_grad_sum_grad = select(
                part_15, select(part_4, real(0.0), part_16 * part_6 * real(-0.5) * unit), real(0.0),
            )
            var_grad_2 = (
                select(
                    part_15,
                    select(
                        part_4,
                        real(0.0),
                        -(var_grad_grad_sum * part_10 / part_5)
                        + real(-0.5) * (part_16 * part_9) * part_6 / part_5,
                    ),
                    real(0.0),
                )
                + select(part_4, real(0.0), real(-0.5) * (factor_grad_sum_2 * unit) * part_6 / part_5)
            )
            part_24 = factor_grad_sum_grad != real(0.0)
            part_26 = var_grad_2 != real(0.0)
            part_27 = var_grad_2 / K_as_real
            for inner in inner_steps(running_centre_grad_sum):
                fetch(X, 1)
                fetch(X_GRAD_GRAD, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_7 = y_grad * gain
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_12 = x_grad_grad * unit
                part_13 = real(2.0) * part_3
                gain_grad_grad = read(GAIN_GRAD_GRAD, inner, real)
                part_17 = gain_grad_grad * y_grad
                part_19 = part_17 * factor
                part_21 = part_12 * part_20 * real(2.0)
                part_25 = factor_grad_sum_grad * part_7
                part_28 = part_27 * part_13
                feed(
                    running_centre_grad_sum,
                    -part_19
                    + (
                        select(part_11, -part_21 * unit, real(0.0))
                        + part_23
                        + select(part_24, -part_25, real(0.0))
                        + select(part_26, -part_28 * unit, real(0.0))
                    ),
                )
            centre_grad_sum = outcome(running_centre_grad_sum)
            part_30 = centre_grad_sum / K_as_real
            for inner in inner_steps():
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_7 = y_grad * gain
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_12 = x_grad_grad * unit
                part_13 = real(2.0) * part_3
                gain_grad_grad = read(GAIN_GRAD_GRAD, inner, real)
                part_17 = gain_grad_grad * y_grad
                part_19 = part_17 * factor
                part_21 = part_12 * part_20 * real(2.0)
                part_25 = factor_grad_sum_grad * part_7
                part_28 = part_27 * part_13
                write(
                    X_GRAD,
                    inner,
                    part_19
                    + (
                        select(part_11, part_21 * unit, real(0.0))
                        + part_29
                        + select(part_24, part_25, real(0.0))
                        + select(part_26, part_28 * unit, real(0.0))
                        + part_30
                    ),
                )
            write(CENTRE, outer, centre)
            write(FACTOR, outer, factor)
            write(CENTRE_GRAD_SUM_GRAD_SUM, outer, centre_grad_sum_grad_sum)
            write(FACTOR_GRAD_SUM_GRAD, outer, factor_grad_sum_grad)
        return status()

    return kernel


# the gradient of gain
# the gradient of y_grad
def layer_norm_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X_GRAD_GRAD, FACTOR, Y_GRAD, CENTRE_GRAD_SUM_GRAD_SUM, FACTOR_GRAD_SUM_GRAD, X, CENTRE,
        BIAS_GRAD_GRAD, GAIN_GRAD_GRAD, GAIN, GAIN_GRAD, Y_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_gain_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            gain_grad_grad = read(GAIN_GRAD_GRAD, outer, real)
            gain = read(GAIN, outer, real)
            for inner in inner_steps(running_gain_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                factor = read(FACTOR, inner, real)
                part = x_grad_grad * factor
                y_grad = read(Y_GRAD, inner, real)
                centre_grad_sum_grad_sum = read(CENTRE_GRAD_SUM_GRAD_SUM, inner, real)
                part_2 = -centre_grad_sum_grad_sum * factor
                factor_grad_sum_grad = read(FACTOR_GRAD_SUM_GRAD, inner, real)
                part_3 = factor_grad_sum_grad != real(0.0)
                x = read(X, inner, real)
                centre = read(CENTRE, inner, real)
                part_4 = x - centre
                part_5 = factor_grad_sum_grad * part_4
                write(
                    Y_GRAD_GRAD,
                    inner,
                    bias_grad_grad
                    + gain_grad_grad * (part_4 * factor)
                    + (part * gain + part_2 * gain + select(part_3, part_5 * gain, real(0.0))),
                )
                feed(
                    running_gain_grad_sum,
                    part * y_grad + part_2 * y_grad + select(part_3, part_5 * y_grad, real(0.0)),
                )
            gain_grad_sum = outcome(running_gain_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
        return status()

    return kernel
