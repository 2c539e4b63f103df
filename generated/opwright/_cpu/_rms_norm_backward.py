# Generated from normalization/rms_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RMSNormBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
def rms_norm_backward_unit_mean_nest(variant: Variant) -> Any:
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


# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
def rms_norm_backward_unit_nest(variant: Variant) -> Any:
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


# factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
def rms_norm_backward_factor_mean_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, UNIT, FACTOR_MEAN] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_mean = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            unit = read(UNIT, outer, real)
            for inner in inner_steps(running_factor_mean):
                x = read(X, inner, real)
                part = x * unit
                feed(running_factor_mean, part * part)
            if save_partial_results(nest):
                continue
            factor_mean = outcome(running_factor_mean)
            write(FACTOR_MEAN, outer, factor_mean)
        return status()

    return kernel


# factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
# the gradient through factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon *
#     unit[b] * unit[b])
# the gradient of x
def rms_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [UNIT, FACTOR_MEAN, Y_GRAD, GAIN, X, FACTOR, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        K = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            unit = read(UNIT, outer, real)
            factor_mean = read(FACTOR_MEAN, outer, real)
            part = factor_mean + epsilon * unit * unit
            part_2 = rsqrt(part)
            factor = unit * part_2
            for inner in inner_steps(running_factor_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_3 = y_grad * gain
                x = read(X, inner, real)
                feed(running_factor_grad_sum, part_3 * x)
            factor_grad_sum = outcome(running_factor_grad_sum)
            factor_mean_grad = real(-0.5) * (factor_grad_sum * unit) * part_2 / part
            part_4 = factor_mean_grad / real(K)
            for inner in inner_steps():
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_3 = y_grad * gain
                x = read(X, inner, real)
                write(X_GRAD, inner, part_3 * factor + part_4 * (real(2.0) * (x * unit)) * unit)
            write(FACTOR, outer, factor)
        return status()

    return kernel


# the gradient of gain
def rms_norm_backward_gain_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, FACTOR, GAIN_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_gain_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_gain_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                factor = read(FACTOR, inner, real)
                feed(running_gain_grad_sum, y_grad * (x * factor))
            if save_partial_results(nest):
                continue
            gain_grad_sum = outcome(running_gain_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
        return status()

    return kernel
