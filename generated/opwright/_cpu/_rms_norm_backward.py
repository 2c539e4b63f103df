# Generated from normalization/rms_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RMSNormBackward."""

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


# power[b] = mean(x[b, k] ** 2 for k in K)
# the gradient through power[b] = mean(x[b, k] ** 2 for k in K)
# the gradient of x
def rms_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, GAIN, POWER, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_power_2 = reducer(variant, 0, "mean", real)
    running_power_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        K = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_power_2):
                x = read(X, inner, real)
                feed(running_power_2, x * x)
            power_2 = outcome(running_power_2)
            part_2 = power_2 + epsilon
            part_3 = rsqrt(part_2)
            for inner in inner_steps(running_power_grad_sum):
                x = read(X, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part = y_grad * gain
                feed(running_power_grad_sum, real(-0.5) * (part * x) * part_3 / part_2)
            power_grad_sum = outcome(running_power_grad_sum)
            part_4 = power_grad_sum / real(K)
            for inner in inner_steps():
                x = read(X, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                gain = read(GAIN, inner, real)
                part = y_grad * gain
                write(X_GRAD, inner, part * part_3 + part_4 * (real(2.0) * x))
            write(POWER, outer, power_2)
        return status()

    return kernel


# the gradient of gain
def rms_norm_backward_gain_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, POWER_2, GAIN_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_gain_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_gain_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                power_2 = read(POWER_2, inner, real)
                feed(running_gain_grad_sum, y_grad * (x * rsqrt(power_2 + epsilon)))
            if put_aside():
                continue
            gain_grad_sum = outcome(running_gain_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
        return status()

    return kernel
