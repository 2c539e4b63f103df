# Generated from normalization/batch_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BatchNormBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
# the gradient through factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
# the gradient through the gradient through factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
# the gradient of x
# the gradient of running_mean
# the gradient of running_var
# the gradient of gain
# the gradient of y_grad
def batch_norm_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, GAIN: GridOperand, RUNNING_VAR: GridOperand, Y_GRAD: GridOperand, X: GridOperand,
        RUNNING_MEAN: GridOperand, GAIN_GRAD_GRAD: GridOperand, RUNNING_VAR_GRAD_GRAD: GridOperand,
        RUNNING_MEAN_GRAD_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, BIAS_GRAD_GRAD: GridOperand,
        X_GRAD: GridOperand, RUNNING_MEAN_GRAD: GridOperand, RUNNING_VAR_GRAD: GridOperand,
        GAIN_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        gain = real(read(GAIN, outer))
        running_var = real(read(RUNNING_VAR, outer))
        part = running_var + epsilon
        part_2 = rsqrt(part)
        factor = gain * part_2
        running_mean = real(read(RUNNING_MEAN, outer))
        gain_grad_grad = real(read(GAIN_GRAD_GRAD, outer))
        running_var_grad_grad = real(read(RUNNING_VAR_GRAD_GRAD, outer))
        part_4 = running_var_grad_grad / part
        part_5 = part_4 * part_2 * real(-0.5)
        factor_grad_sum_grad = gain_grad_grad * part_2 + part_5 * gain
        running_mean_grad_grad = real(read(RUNNING_MEAN_GRAD_GRAD, outer))
        part_6 = -running_mean_grad_grad
        bias_grad_grad = real(read(BIAS_GRAD_GRAD, outer))
        part_9 = bias_grad_grad + part_6 * factor
        running_factor_grad_sum = start(outer, "sum", real)
        running_factor_grad_sum_2 = start(outer, "sum", real)
        running_running_mean_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            part_3 = x - running_mean
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_7 = factor_grad_sum_grad * y_grad
            write(X_GRAD, inner, part_7)
            write(Y_GRAD_GRAD, inner, part_9 + factor_grad_sum_grad * part_3 + x_grad_grad * factor)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, y_grad * part_3)
            running_factor_grad_sum_2 = feed(
                running_factor_grad_sum_2, inner, part_6 * y_grad + x_grad_grad * y_grad,
            )
            running_running_mean_grad_sum = feed(running_running_mean_grad_sum, inner, -part_7)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 0, 0)
        factor_grad_sum_2 = outcome(running_factor_grad_sum_2, outer, 0, 1)
        running_mean_grad_sum = outcome(running_running_mean_grad_sum, outer, 0, 2)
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

    return kernel
