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
# unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
# var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
# factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] + epsilon * unit[n, c] *
#     unit[n, c])
# the gradient through factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] +
#     epsilon * unit[n, c] * unit[n, c])
# the gradient through var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
# the gradient through centre[n, c] = mean(x[n, c, s] for s in S)
# the gradient of x
def instance_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, GAIN, CENTRE, FACTOR, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_centre = reducer(variant, 0, "mean", real)
    running_unit_mean = reducer(variant, 1, "mean", real)
    running_var = reducer(variant, 2, "mean", real)
    running_factor_grad_sum = reducer(variant, 3, "sum", real)
    running_centre_grad_sum = reducer(variant, 4, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        largest_square = scalar(1, real)
        shrink = scalar(2, real)
        least_square = scalar(3, real)
        grow = scalar(4, real)
        S = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            gain = read(GAIN, outer, real)
            S_as_real = real(S)
            for inner in inner_steps(running_centre, running_unit_mean):
                x = read(X, inner, real)
                feed(running_centre, x)
                feed(running_unit_mean, x * x)
            centre = outcome(running_centre)
            unit_mean = outcome(running_unit_mean)
            part = unit_mean + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            part_2 = centre * unit
            for inner in inner_steps(running_var, running_factor_grad_sum):
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                feed(running_var, part_3 * part_3)
                feed(running_factor_grad_sum, y_grad * (x - centre) * gain)
            var = outcome(running_var)
            factor_grad_sum = outcome(running_factor_grad_sum)
            part_4 = var == real(0.0)
            part_5 = var + epsilon * unit * unit
            part_6 = rsqrt(part_5)
            factor = select(part_4, rsqrt(epsilon), unit * part_6)
            var_grad = select(part_4, real(0.0), real(-0.5) * (factor_grad_sum * unit) * part_6 / part_5)
            part_7 = factor * gain
            part_9 = var_grad != real(0.0)
            part_10 = var_grad / S_as_real
            for inner in inner_steps(running_centre_grad_sum):
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                part_8 = y_grad * part_7
                part_11 = part_10 * (real(2.0) * part_3)
                feed(running_centre_grad_sum, -part_8 + select(part_9, -part_11 * unit, real(0.0)))
            centre_grad_sum = outcome(running_centre_grad_sum)
            part_12 = centre_grad_sum / S_as_real
            for inner in inner_steps():
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                part_8 = y_grad * part_7
                part_11 = part_10 * (real(2.0) * part_3)
                write(X_GRAD, inner, part_8 + select(part_9, part_11 * unit, real(0.0)) + part_12)
            write(CENTRE, outer, centre)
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
