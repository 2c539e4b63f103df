# Generated from normalization/group_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GroupNormBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar,
    status, write,
)


# mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
# var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)
# factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] + epsilon * unit[n, g] *
#     unit[n, g])
# the gradient through factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] +
#     epsilon * unit[n, g] * unit[n, g])
# the gradient through var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C
#     for s in S)
# the gradient through the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# the gradient through the gradient through var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n,
#     g]) ** 2 for c in C for s in S)
# the gradient through the gradient through factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] *
#     rsqrt(var[n, g] + epsilon * unit[n, g] * unit[n, g])
# the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# the gradient of x
def group_norm_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X, Y_GRAD, GAIN, X_GRAD_GRAD, GAIN_GRAD_GRAD, MU, FACTOR, MU_GRAD_SUM_GRAD_SUM, FACTOR_GRAD_SUM_GRAD,
        X_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_mu = reducer(variant, 0, "mean", real)
    running_unit_mean = reducer(variant, 1, "mean", real)
    running_mu_grad_sum_grad_sum = reducer(variant, 2, "sum", real)
    running_var = reducer(variant, 3, "mean", real)
    running_factor_grad_sum = reducer(variant, 4, "sum", real)
    running_factor_grad_sum_2 = reducer(variant, 5, "sum", real)
    running_var_grad_grad_sum = reducer(variant, 6, "sum", real)
    running_mu_grad_sum = reducer(variant, 7, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        largest_square = scalar(1, real)
        shrink = scalar(2, real)
        least_square = scalar(3, real)
        grow = scalar(4, real)
        C = scalar(5, int64)
        S = scalar(6, int64)
        for outer in outer_steps(lo, hi):
            part_11 = real(C * S)
            for inner in inner_steps(running_mu, running_unit_mean, running_mu_grad_sum_grad_sum):
                x = read(X, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(running_mu, x)
                feed(running_unit_mean, x * x)
                feed(running_mu_grad_sum_grad_sum, x_grad_grad / part_11)
            mu = outcome(running_mu)
            unit_mean = outcome(running_unit_mean)
            mu_grad_sum_grad_sum = outcome(running_mu_grad_sum_grad_sum)
            part = unit_mean + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            part_2 = mu * unit
            part_15 = -(mu_grad_sum_grad_sum * unit)
            part_19 = -mu_grad_sum_grad_sum
            for inner in inner_steps(running_var, running_factor_grad_sum, running_factor_grad_sum_2):
                fetch(X, 1)
                fetch(X_GRAD_GRAD, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_7 = y_grad * gain
                part_8 = x - mu
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                gain_grad_grad = read(GAIN_GRAD_GRAD, inner, real)
                part_18 = gain_grad_grad * y_grad
                feed(running_var, part_3 * part_3)
                feed(running_factor_grad_sum, part_7 * part_8)
                feed(running_factor_grad_sum_2, part_18 * part_8 + (x_grad_grad * part_7 + part_19 * part_7))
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
            part_12 = var_grad != real(0.0)
            part_21 = var_grad / part_11
            part_23 = part_15 * part_21 * real(2.0)
            part_24 = select(part_12, -part_23 * unit, real(0.0))
            part_30 = select(part_12, part_23 * unit, real(0.0))
            for inner in inner_steps(running_var_grad_grad_sum):
                fetch(X, 1)
                fetch(X_GRAD_GRAD, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_13 = x_grad_grad * unit
                part_14 = real(2.0) * part_3
                feed(
                    running_var_grad_grad_sum,
                    select(part_12, part_13 * part_14 / part_11 + part_15 * part_14 / part_11, real(0.0)),
                )
            var_grad_grad_sum = outcome(running_var_grad_grad_sum)
            part_16 = var_grad_grad_sum != real(0.0)
            part_17 = var_grad_grad_sum / part_5
            factor_grad_sum_grad = select(
                part_16, select(part_4, real(0.0), part_17 * part_6 * real(-0.5) * unit), real(0.0),
            )
            var_grad_2 = (
                select(
                    part_16,
                    select(
                        part_4,
                        real(0.0),
                        -(var_grad_grad_sum * part_10 / part_5)
                        + real(-0.5) * (part_17 * part_9) * part_6 / part_5,
                    ),
                    real(0.0),
                )
                + select(part_4, real(0.0), real(-0.5) * (factor_grad_sum_2 * unit) * part_6 / part_5)
            )
            part_25 = factor_grad_sum_grad != real(0.0)
            part_27 = var_grad_2 != real(0.0)
            part_28 = var_grad_2 / part_11
            for inner in inner_steps(running_mu_grad_sum):
                fetch(X, 1)
                fetch(X_GRAD_GRAD, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_7 = y_grad * gain
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_13 = x_grad_grad * unit
                part_14 = real(2.0) * part_3
                gain_grad_grad = read(GAIN_GRAD_GRAD, inner, real)
                part_18 = gain_grad_grad * y_grad
                part_20 = part_18 * factor
                part_22 = part_13 * part_21 * real(2.0)
                part_26 = factor_grad_sum_grad * part_7
                part_29 = part_28 * part_14
                feed(
                    running_mu_grad_sum,
                    -part_20
                    + (
                        select(part_12, -part_22 * unit, real(0.0))
                        + part_24
                        + select(part_25, -part_26, real(0.0))
                        + select(part_27, -part_29 * unit, real(0.0))
                    ),
                )
            mu_grad_sum = outcome(running_mu_grad_sum)
            part_31 = mu_grad_sum / part_11
            for inner in inner_steps():
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_7 = y_grad * gain
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_13 = x_grad_grad * unit
                part_14 = real(2.0) * part_3
                gain_grad_grad = read(GAIN_GRAD_GRAD, inner, real)
                part_18 = gain_grad_grad * y_grad
                part_20 = part_18 * factor
                part_22 = part_13 * part_21 * real(2.0)
                part_26 = factor_grad_sum_grad * part_7
                part_29 = part_28 * part_14
                write(
                    X_GRAD,
                    inner,
                    part_20
                    + (
                        select(part_12, part_22 * unit, real(0.0))
                        + part_30
                        + select(part_25, part_26, real(0.0))
                        + select(part_27, part_29 * unit, real(0.0))
                        + part_31
                    ),
                )
            write(MU, outer, mu)
            write(FACTOR, outer, factor)
            write(MU_GRAD_SUM_GRAD_SUM, outer, mu_grad_sum_grad_sum)
            write(FACTOR_GRAD_SUM_GRAD, outer, factor_grad_sum_grad)
        return status()

    return kernel


# the gradient of gain
# the gradient of y_grad
def group_norm_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X_GRAD_GRAD, FACTOR, Y_GRAD, MU_GRAD_SUM_GRAD_SUM, FACTOR_GRAD_SUM_GRAD, X, MU, BIAS_GRAD_GRAD,
        GAIN_GRAD_GRAD, GAIN, GAIN_GRAD, Y_GRAD_GRAD,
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
                mu_grad_sum_grad_sum = read(MU_GRAD_SUM_GRAD_SUM, inner, real)
                part_2 = -mu_grad_sum_grad_sum * factor
                factor_grad_sum_grad = read(FACTOR_GRAD_SUM_GRAD, inner, real)
                part_3 = factor_grad_sum_grad != real(0.0)
                x = read(X, inner, real)
                mu = read(MU, inner, real)
                part_4 = x - mu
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
