# Generated from normalization/batch_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BatchNormBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
# the gradient through factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
# the gradient through the gradient through factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
# the gradient of x
# the gradient of running_mean
# the gradient of running_var
# the gradient of gain
# the gradient of y_grad
def batch_norm_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        GAIN, RUNNING_VAR, Y_GRAD, X, RUNNING_MEAN, GAIN_GRAD_GRAD, RUNNING_VAR_GRAD_GRAD,
        RUNNING_MEAN_GRAD_GRAD, X_GRAD_GRAD, BIAS_GRAD_GRAD, X_GRAD, RUNNING_MEAN_GRAD, RUNNING_VAR_GRAD,
        GAIN_GRAD, Y_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_grad_sum = reducer(variant, 0, "sum", real)
    running_factor_grad_sum_2 = reducer(variant, 1, "sum", real)
    running_running_mean_grad_sum = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            gain = read(GAIN, outer, real)
            running_var = read(RUNNING_VAR, outer, real)
            part = running_var + epsilon
            part_2 = rsqrt(part)
            factor = gain * part_2
            running_mean = read(RUNNING_MEAN, outer, real)
            gain_grad_grad = read(GAIN_GRAD_GRAD, outer, real)
            running_var_grad_grad = read(RUNNING_VAR_GRAD_GRAD, outer, real)
            part_4 = running_var_grad_grad / part
            part_5 = part_4 * part_2 * real(-0.5)
            factor_grad_sum_grad = gain_grad_grad * part_2 + part_5 * gain
            running_mean_grad_grad = read(RUNNING_MEAN_GRAD_GRAD, outer, real)
            part_6 = -running_mean_grad_grad
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            part_9 = bias_grad_grad + part_6 * factor
            for inner in inner_steps(
                running_factor_grad_sum, running_factor_grad_sum_2, running_running_mean_grad_sum,
            ):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                part_3 = x - running_mean
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_7 = factor_grad_sum_grad * y_grad
                write(X_GRAD, inner, part_7)
                write(Y_GRAD_GRAD, inner, part_9 + factor_grad_sum_grad * part_3 + x_grad_grad * factor)
                feed(running_factor_grad_sum, y_grad * part_3)
                feed(running_factor_grad_sum_2, part_6 * y_grad + x_grad_grad * y_grad)
                feed(running_running_mean_grad_sum, -part_7)
            factor_grad_sum = outcome(running_factor_grad_sum)
            factor_grad_sum_2 = outcome(running_factor_grad_sum_2)
            running_mean_grad_sum = outcome(running_running_mean_grad_sum)
            part_8 = real(-0.5) * (factor_grad_sum * gain)
            write(RUNNING_MEAN_GRAD, outer, running_mean_grad_sum)
            write(
                RUNNING_VAR_GRAD,
                outer,
                real(-0.5) * (gain_grad_grad * factor_grad_sum) * part_2 / part
                + (
                    -(running_var_grad_grad * (part_8 * part_2 / part) / part)
                    + real(-0.5) * (part_4 * part_8) * part_2 / part
                )
                + real(-0.5) * (factor_grad_sum_2 * gain) * part_2 / part,
            )
            write(GAIN_GRAD, outer, part_5 * factor_grad_sum + factor_grad_sum_2 * part_2)
        return status()

    return kernel
