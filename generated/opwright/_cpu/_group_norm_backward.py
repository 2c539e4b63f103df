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
def group_norm_backward_mu_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, MU] = operands(variant)
    [real] = map(converter, variant.types)
    running_mu = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_mu):
                x = read(X, inner, real)
                feed(running_mu, x)
            if save_partial_results(nest):
                continue
            mu = outcome(running_mu)
            write(MU, outer, mu)
        return status()

    return kernel


# unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
def group_norm_backward_unit_mean_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, UNIT_MEAN] = operands(variant)
    [real] = map(converter, variant.types)
    running_unit_mean = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_unit_mean):
                x = read(X, inner, real)
                feed(running_unit_mean, x * x)
            if save_partial_results(nest):
                continue
            unit_mean = outcome(running_unit_mean)
            write(UNIT_MEAN, outer, unit_mean)
        return status()

    return kernel


# unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
def group_norm_backward_unit_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [UNIT_MEAN, UNIT] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        largest_square = scalar(1, real)
        shrink = scalar(2, real)
        least_square = scalar(3, real)
        grow = scalar(4, real)
        for outer in outer_steps(lo, hi):
            unit_mean = read(UNIT_MEAN, outer, real)
            part = unit_mean + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            write(UNIT, outer, unit)
        return status()

    return kernel


# var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)
def group_norm_backward_var_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, UNIT, MU, VAR] = operands(variant)
    [real] = map(converter, variant.types)
    running_var = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            unit = read(UNIT, outer, real)
            mu = read(MU, outer, real)
            part = mu * unit
            for inner in inner_steps(running_var):
                x = read(X, inner, real)
                part_2 = x * unit - part
                feed(running_var, part_2 * part_2)
            if save_partial_results(nest):
                continue
            var = outcome(running_var)
            write(VAR, outer, var)
        return status()

    return kernel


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
    [VAR, UNIT, Y_GRAD, GAIN, X, MU, FACTOR, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_grad_sum = reducer(variant, 0, "sum", real)
    running_mu_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        C = scalar(1, int64)
        S = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            var = read(VAR, outer, real)
            part = var == real(0.0)
            unit = read(UNIT, outer, real)
            part_2 = var + epsilon * unit * unit
            part_3 = rsqrt(part_2)
            factor = select(part, rsqrt(epsilon), unit * part_3)
            mu = read(MU, outer, real)
            part_7 = real(C * S)
            part_9 = mu * unit
            for inner in inner_steps(running_factor_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_4 = y_grad * gain
                x = read(X, inner, real)
                feed(running_factor_grad_sum, part_4 * (x - mu))
            factor_grad_sum = outcome(running_factor_grad_sum)
            var_grad = select(part, real(0.0), real(-0.5) * (factor_grad_sum * unit) * part_3 / part_2)
            part_6 = var_grad != real(0.0)
            part_8 = var_grad / part_7
            for inner in inner_steps(running_mu_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_4 = y_grad * gain
                x = read(X, inner, real)
                part_5 = part_4 * factor
                part_10 = part_8 * (real(2.0) * (x * unit - part_9))
                feed(running_mu_grad_sum, -part_5 + select(part_6, -part_10 * unit, real(0.0)))
            mu_grad_sum = outcome(running_mu_grad_sum)
            part_11 = mu_grad_sum / part_7
            for inner in inner_steps():
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_4 = y_grad * gain
                x = read(X, inner, real)
                part_5 = part_4 * factor
                part_10 = part_8 * (real(2.0) * (x * unit - part_9))
                write(X_GRAD, inner, part_5 + select(part_6, part_10 * unit, real(0.0)) + part_11)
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
