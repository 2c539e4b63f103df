# Generated from normalization/instance_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of InstanceNormBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# centre[n, c] = mean(x[n, c, s] for s in S)
def instance_norm_backward_centre_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, CENTRE] = operands(variant)
    [real] = map(converter, variant.types)
    running_centre = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_centre):
                x = read(X, inner, real)
                feed(running_centre, x)
            if save_partial_results(nest):
                continue
            centre = outcome(running_centre)
            write(CENTRE, outer, centre)
        return status()

    return kernel


# unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
def instance_norm_backward_unit_mean_nest(variant: Variant) -> Any:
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


# unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
def instance_norm_backward_unit_nest(variant: Variant) -> Any:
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


# var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
def instance_norm_backward_var_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, UNIT, CENTRE, VAR] = operands(variant)
    [real] = map(converter, variant.types)
    running_var = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            unit = read(UNIT, outer, real)
            centre = read(CENTRE, outer, real)
            part = centre * unit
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


# factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] + epsilon * unit[n, c] *
#     unit[n, c])
# the gradient through factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] +
#     epsilon * unit[n, c] * unit[n, c])
# the gradient through var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
# the gradient through centre[n, c] = mean(x[n, c, s] for s in S)
# the gradient of x
def instance_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [VAR, UNIT, Y_GRAD, X, CENTRE, GAIN, FACTOR, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_grad_sum = reducer(variant, 0, "sum", real)
    running_centre_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        S = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            var = read(VAR, outer, real)
            part = var == real(0.0)
            unit = read(UNIT, outer, real)
            part_2 = var + epsilon * unit * unit
            part_3 = rsqrt(part_2)
            factor = select(part, rsqrt(epsilon), unit * part_3)
            centre = read(CENTRE, outer, real)
            gain = read(GAIN, outer, real)
            part_4 = factor * gain
            S_as_real = real(S)
            part_8 = centre * unit
            for inner in inner_steps(running_factor_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                feed(running_factor_grad_sum, y_grad * (x - centre) * gain)
            factor_grad_sum = outcome(running_factor_grad_sum)
            var_grad = select(part, real(0.0), real(-0.5) * (factor_grad_sum * unit) * part_3 / part_2)
            part_6 = var_grad != real(0.0)
            part_7 = var_grad / S_as_real
            for inner in inner_steps(running_centre_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                part_5 = y_grad * part_4
                part_9 = part_7 * (real(2.0) * (x * unit - part_8))
                feed(running_centre_grad_sum, -part_5 + select(part_6, -part_9 * unit, real(0.0)))
            centre_grad_sum = outcome(running_centre_grad_sum)
            part_10 = centre_grad_sum / S_as_real
            for inner in inner_steps():
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                part_5 = y_grad * part_4
                part_9 = part_7 * (real(2.0) * (x * unit - part_8))
                write(X_GRAD, inner, part_5 + select(part_6, part_9 * unit, real(0.0)) + part_10)
            write(FACTOR, outer, factor)
        return status()

    return kernel


# the gradient of gain
# the gradient of bias
def instance_norm_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, CENTRE, FACTOR, GAIN_GRAD, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_gain_grad_sum = reducer(variant, 0, "sum", real)
    running_bias_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_gain_grad_sum, running_bias_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                centre = read(CENTRE, inner, real)
                factor = read(FACTOR, inner, real)
                feed(running_gain_grad_sum, y_grad * (x - centre) * factor)
                feed(running_bias_grad_sum, y_grad)
            if save_partial_results(nest):
                continue
            gain_grad_sum = outcome(running_gain_grad_sum)
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel
