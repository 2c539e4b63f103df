# Generated from normalization/group_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GroupNormBackward."""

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


# mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# var[n, g] = mean((x[n, g, c, s] - mu[n, g]) ** 2 for c in C for s in S)
# the gradient through var[n, g] = mean((x[n, g, c, s] - mu[n, g]) ** 2 for c in C for s in S)
# the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# the gradient of x
def group_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, GAIN, MU, VAR, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_mu = reducer(variant, 0, "mean", real)
    running_var = reducer(variant, 1, "mean", real)
    running_var_grad_sum = reducer(variant, 2, "sum", real)
    running_mu_grad_sum = reducer(variant, 3, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        C = scalar(1, int64)
        S = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            part_6 = real(C * S)
            for inner in inner_steps(running_mu):
                x = read(X, inner, real)
                feed(running_mu, x)
            mu = outcome(running_mu)
            for inner in inner_steps(running_var):
                x = read(X, inner, real)
                part = x - mu
                feed(running_var, part * part)
            var = outcome(running_var)
            part_3 = var + epsilon
            part_4 = rsqrt(part_3)
            for inner in inner_steps(running_var_grad_sum):
                x = read(X, inner, real)
                part = x - mu
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_2 = y_grad * gain
                feed(running_var_grad_sum, real(-0.5) * (part_2 * part) * part_4 / part_3)
            var_grad_sum = outcome(running_var_grad_sum)
            part_7 = var_grad_sum / part_6
            for inner in inner_steps(running_mu_grad_sum):
                x = read(X, inner, real)
                part = x - mu
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_2 = y_grad * gain
                part_5 = part_2 * part_4
                part_8 = part_7 * (real(2.0) * part)
                feed(running_mu_grad_sum, -part_5 - part_8)
            mu_grad_sum = outcome(running_mu_grad_sum)
            part_9 = mu_grad_sum / part_6
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - mu
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part_2 = y_grad * gain
                part_5 = part_2 * part_4
                part_8 = part_7 * (real(2.0) * part)
                write(X_GRAD, inner, part_5 + part_8 + part_9)
            write(MU, outer, mu)
            write(VAR, outer, var)
        return status()

    return kernel


# the gradient of gain
# the gradient of bias
def group_norm_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, MU, VAR, GAIN_GRAD, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_gain_grad_sum = reducer(variant, 0, "sum", real)
    running_bias_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_gain_grad_sum, running_bias_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                mu = read(MU, inner, real)
                var = read(VAR, inner, real)
                feed(running_gain_grad_sum, y_grad * ((x - mu) * rsqrt(var + epsilon)))
                feed(running_bias_grad_sum, y_grad)
            if put_aside():
                continue
            gain_grad_sum = outcome(running_gain_grad_sum)
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel
