# Generated from normalization/group_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GroupNormBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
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
# the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# the gradient of x
def group_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, GAIN, MU, FACTOR, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_mu = reducer(variant, 0, "mean", real)
    running_unit_mean = reducer(variant, 1, "mean", real)
    running_var = reducer(variant, 2, "mean", real)
    running_factor_grad_sum = reducer(variant, 3, "sum", real)
    running_mu_grad_sum = reducer(variant, 4, "sum", real)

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
            part_10 = real(C * S)
            for inner in inner_steps(running_mu, running_unit_mean):
                x = read(X, inner, real)
                feed(running_mu, x)
                feed(running_unit_mean, x * x)
            mu = outcome(running_mu)
            unit_mean = outcome(running_unit_mean)
            part = unit_mean + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            part_2 = mu * unit
            for inner in inner_steps(running_var, running_factor_grad_sum):
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_7 = y_grad * gain
                feed(running_var, part_3 * part_3)
                feed(running_factor_grad_sum, part_7 * (x - mu))
            var = outcome(running_var)
            factor_grad_sum = outcome(running_factor_grad_sum)
            part_4 = var == real(0.0)
            part_5 = var + epsilon * unit * unit
            part_6 = rsqrt(part_5)
            factor = select(part_4, rsqrt(epsilon), unit * part_6)
            var_grad = select(part_4, real(0.0), real(-0.5) * (factor_grad_sum * unit) * part_6 / part_5)
            part_9 = var_grad != real(0.0)
            part_11 = var_grad / part_10
            for inner in inner_steps(running_mu_grad_sum):
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_7 = y_grad * gain
                part_8 = part_7 * factor
                part_12 = part_11 * (real(2.0) * part_3)
                feed(running_mu_grad_sum, -part_8 + select(part_9, -part_12 * unit, real(0.0)))
            mu_grad_sum = outcome(running_mu_grad_sum)
            part_13 = mu_grad_sum / part_10
            for inner in inner_steps():
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_7 = y_grad * gain
                part_8 = part_7 * factor
                part_12 = part_11 * (real(2.0) * part_3)
                write(X_GRAD, inner, part_8 + select(part_9, part_12 * unit, real(0.0)) + part_13)
            write(MU, outer, mu)
            write(FACTOR, outer, factor)
        return status()

    return kernel


# the gradient of gain
# the gradient of bias
def group_norm_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, MU, FACTOR, GAIN_GRAD, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_gain_grad_sum = reducer(variant, 0, "sum", real)
    running_bias_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_gain_grad_sum, running_bias_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                mu = read(MU, inner, real)
                factor = read(FACTOR, inner, real)
                feed(running_gain_grad_sum, y_grad * ((x - mu) * factor))
                feed(running_bias_grad_sum, y_grad)
            if save_partial_results(nest):
                continue
            gain_grad_sum = outcome(running_gain_grad_sum)
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel
