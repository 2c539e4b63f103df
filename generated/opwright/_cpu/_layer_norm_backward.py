# Generated from normalization/layer_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LayerNormBackward."""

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


# centre[b] = mean(x[b, k] for k in K)
# factor[b] = rsqrt(mean((x[b, k] - centre[b]) ** 2 for k in K) + epsilon)
# the gradient through factor[b] = rsqrt(mean((x[b, k] - centre[b]) ** 2 for k in K) + epsilon)
# the gradient through centre[b] = mean(x[b, k] for k in K)
# the gradient of x
def layer_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, GAIN, CENTRE, FACTOR, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_centre = reducer(variant, 0, "mean", real)
    running_factor_mean = reducer(variant, 1, "mean", real)
    running_factor_grad_sum = reducer(variant, 2, "sum", real)
    running_centre_grad_sum = reducer(variant, 3, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        K = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            K_as_real = real(K)
            for inner in inner_steps(running_centre):
                x = read(X, inner, real)
                feed(running_centre, x)
            centre = outcome(running_centre)
            for inner in inner_steps(running_factor_mean, running_factor_grad_sum):
                x = read(X, inner, real)
                part = x - centre
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_3 = y_grad * gain
                feed(running_factor_mean, part * part)
                feed(running_factor_grad_sum, part_3 * part)
            factor_mean = outcome(running_factor_mean)
            factor_grad_sum = outcome(running_factor_grad_sum)
            part_2 = factor_mean + epsilon
            factor = rsqrt(part_2)
            factor_mean_grad = real(-0.5) * factor_grad_sum * factor / part_2
            part_5 = factor_mean_grad / K_as_real
            for inner in inner_steps(running_centre_grad_sum):
                x = read(X, inner, real)
                part = x - centre
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_3 = y_grad * gain
                part_4 = part_3 * factor
                part_6 = part_5 * (real(2.0) * part)
                feed(running_centre_grad_sum, -part_4 - part_6)
            centre_grad_sum = outcome(running_centre_grad_sum)
            part_7 = centre_grad_sum / K_as_real
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - centre
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_3 = y_grad * gain
                part_4 = part_3 * factor
                part_6 = part_5 * (real(2.0) * part)
                write(X_GRAD, inner, part_4 + part_6 + part_7)
            write(CENTRE, outer, centre)
            write(FACTOR, outer, factor)
        return status()

    return kernel


# the gradient of gain
# the gradient of bias
def layer_norm_backward_bias_grad_nest(variant: Variant) -> Any:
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
                feed(running_gain_grad_sum, y_grad * ((x - centre) * factor))
                feed(running_bias_grad_sum, y_grad)
            if put_aside():
                continue
            gain_grad_sum = outcome(running_gain_grad_sum)
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel
