# Generated from normalization/batch_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BatchNormBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
# the gradient through factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
# the gradient of x
# the gradient of running_mean
# the gradient of running_var
# the gradient of gain
# the gradient of bias
def batch_norm_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        GAIN, RUNNING_VAR, Y_GRAD, X, RUNNING_MEAN, X_GRAD, RUNNING_MEAN_GRAD, RUNNING_VAR_GRAD, GAIN_GRAD,
        BIAS_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_grad_sum = reducer(variant, 0, "sum", real)
    running_running_mean_grad_sum = reducer(variant, 1, "sum", real)
    running_bias_grad_sum = reducer(variant, 2, "sum", real)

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
            for inner in inner_steps(
                running_factor_grad_sum, running_running_mean_grad_sum, running_bias_grad_sum,
            ):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                part_3 = y_grad * factor
                write(X_GRAD, inner, part_3)
                feed(running_factor_grad_sum, y_grad * (x - running_mean))
                feed(running_running_mean_grad_sum, -part_3)
                feed(running_bias_grad_sum, y_grad)
            factor_grad_sum = outcome(running_factor_grad_sum)
            running_mean_grad_sum = outcome(running_running_mean_grad_sum)
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(RUNNING_MEAN_GRAD, outer, running_mean_grad_sum)
            write(RUNNING_VAR_GRAD, outer, real(-0.5) * (factor_grad_sum * gain) * part_2 / part)
            write(GAIN_GRAD, outer, factor_grad_sum * part_2)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel
