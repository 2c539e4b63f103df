# Generated from normalization/instance_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of InstanceNormBackward."""

from typing import Any
from opwright_runtime._jit.bridge import Static
from opwright_runtime._jit.nest import (
    Variant,
    feed,
    inner_steps,
    open_nest,
    operands,
    outcome,
    outer_steps,
    put_aside,
    read,
    reducer,
    scalar,
    status,
    write,
)
from opwright_runtime._jit.primitives import converter, int64, rsqrt


# centre[n, c] = mean(x[n, c, s] for s in S)
# factor[n, c] = gain[c] * rsqrt(mean((x[n, c, s] - centre[n, c]) ** 2 for s in S) + epsilon)
# the gradient through factor[n, c] = gain[c] * rsqrt(mean((x[n, c, s] - centre[n, c]) ** 2 for s in S) + epsilon)
# the gradient through centre[n, c] = mean(x[n, c, s] for s in S)
# the gradient of x
def instance_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, GAIN, Y_GRAD, FACTOR_MEAN, FACTOR_GRAD_SUM, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_centre = reducer(variant, 0, "mean", real)
    running_factor_mean = reducer(variant, 1, "mean", real)
    running_factor_grad_sum = reducer(variant, 2, "sum", real)
    running_centre_grad_sum = reducer(variant, 3, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        S = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            gain = read(GAIN, outer, real)
            S_as_real = real(S)
            for inner in inner_steps(running_centre):
                x = read(X, inner, real)
                feed(running_centre, x)
            centre = outcome(running_centre)
            for inner in inner_steps(running_factor_mean, running_factor_grad_sum):
                x = read(X, inner, real)
                part = x - centre
                y_grad = read(Y_GRAD, inner, real)
                feed(running_factor_mean, part * part)
                feed(running_factor_grad_sum, y_grad * part)
            factor_mean = outcome(running_factor_mean)
            factor_grad_sum = outcome(running_factor_grad_sum)
            part_2 = factor_mean + epsilon
            part_3 = rsqrt(part_2)
            factor = gain * part_3
            factor_mean_grad = real(-0.5) * (factor_grad_sum * gain) * part_3 / part_2
            part_5 = factor_mean_grad / S_as_real
            for inner in inner_steps(running_centre_grad_sum):
                x = read(X, inner, real)
                part = x - centre
                y_grad = read(Y_GRAD, inner, real)
                part_4 = y_grad * factor
                part_6 = part_5 * (real(2.0) * part)
                feed(running_centre_grad_sum, -part_4 - part_6)
            centre_grad_sum = outcome(running_centre_grad_sum)
            part_7 = centre_grad_sum / S_as_real
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - centre
                y_grad = read(Y_GRAD, inner, real)
                part_4 = y_grad * factor
                part_6 = part_5 * (real(2.0) * part)
                write(X_GRAD, inner, part_4 + part_6 + part_7)
            write(FACTOR_MEAN, outer, factor_mean)
            write(FACTOR_GRAD_SUM, outer, factor_grad_sum)
        return status()

    return kernel


# the gradient of gain
def instance_norm_backward_gain_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [FACTOR_GRAD_SUM, FACTOR_MEAN, GAIN_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_gain_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_gain_grad_sum):
                factor_grad_sum = read(FACTOR_GRAD_SUM, inner, real)
                factor_mean = read(FACTOR_MEAN, inner, real)
                feed(running_gain_grad_sum, factor_grad_sum * rsqrt(factor_mean + epsilon))
            if put_aside():
                continue
            gain_grad_sum = outcome(running_gain_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
        return status()

    return kernel


# the gradient of bias
def instance_norm_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_bias_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_bias_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                feed(running_bias_grad_sum, y_grad)
            if put_aside():
                continue
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel
