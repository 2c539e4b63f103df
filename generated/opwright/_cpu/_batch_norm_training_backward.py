# Generated from normalization/batch_norm_training.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BatchNormTrainingBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# centre[c] = mean(x[b, c] for b in B)
def batch_norm_training_backward_centre_nest(variant: Variant) -> Any:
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


# unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
def batch_norm_training_backward_unit_mean_nest(variant: Variant) -> Any:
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


# unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
def batch_norm_training_backward_unit_nest(variant: Variant) -> Any:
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


# var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
def batch_norm_training_backward_var_nest(variant: Variant) -> Any:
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


# factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon * unit[c] * unit[c])
# the gradient through factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon *
#     unit[c] * unit[c])
# the gradient through var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
# the gradient through centre[c] = mean(x[b, c] for b in B)
# the gradient of x
# the gradient of gain
# the gradient of bias
def batch_norm_training_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        VAR, UNIT, Y_GRAD, GAIN, X, CENTRE, BATCH_VAR_GRAD, BATCH_MEAN_GRAD, X_GRAD, GAIN_GRAD, BIAS_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_grad_sum = reducer(variant, 0, "sum", real)
    running_gain_grad_sum = reducer(variant, 1, "sum", real)
    running_bias_grad_sum = reducer(variant, 2, "sum", real)
    running_centre_grad_sum = reducer(variant, 3, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        B = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            var = read(VAR, outer, real)
            part = var == real(0.0)
            unit = read(UNIT, outer, real)
            part_2 = var + epsilon * unit * unit
            part_3 = rsqrt(part_2)
            factor = select(part, rsqrt(epsilon), unit * part_3)
            gain = read(GAIN, outer, real)
            centre = read(CENTRE, outer, real)
            batch_var_grad = read(BATCH_VAR_GRAD, outer, real)
            B_as_real = real(B)
            part_8 = centre * unit
            batch_mean_grad = read(BATCH_MEAN_GRAD, outer, real)
            for inner in inner_steps(running_factor_grad_sum, running_gain_grad_sum, running_bias_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                part_4 = y_grad * gain
                x = read(X, inner, real)
                part_5 = x - centre
                feed(running_factor_grad_sum, part_4 * part_5)
                feed(running_gain_grad_sum, y_grad * (part_5 * factor))
                feed(running_bias_grad_sum, y_grad)
            factor_grad_sum = outcome(running_factor_grad_sum)
            gain_grad_sum = outcome(running_gain_grad_sum)
            bias_grad_sum = outcome(running_bias_grad_sum)
            var_grad = (
                batch_var_grad / unit / unit
                + select(part, real(0.0), real(-0.5) * (factor_grad_sum * unit) * part_3 / part_2)
            )
            part_7 = var_grad / B_as_real
            for inner in inner_steps(running_centre_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                part_4 = y_grad * gain
                x = read(X, inner, real)
                part_6 = part_4 * factor
                part_9 = part_7 * (real(2.0) * (x * unit - part_8))
                feed(running_centre_grad_sum, -part_6 + -part_9 * unit)
            centre_grad_sum = outcome(running_centre_grad_sum)
            centre_grad = batch_mean_grad + centre_grad_sum
            part_10 = centre_grad / B_as_real
            for inner in inner_steps():
                y_grad = read(Y_GRAD, inner, real)
                part_4 = y_grad * gain
                x = read(X, inner, real)
                part_6 = part_4 * factor
                part_9 = part_7 * (real(2.0) * (x * unit - part_8))
                write(X_GRAD, inner, part_6 + (part_9 * unit + part_10))
            write(GAIN_GRAD, outer, gain_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel
