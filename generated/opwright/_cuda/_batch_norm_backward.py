# Generated from normalization/batch_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BatchNormBackward."""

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
# the gradient of x
# the gradient of running_mean
# the gradient of running_var
# the gradient of gain
# the gradient of bias
def batch_norm_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, GAIN: GridOperand, RUNNING_VAR: GridOperand, Y_GRAD: GridOperand, X: GridOperand,
        RUNNING_MEAN: GridOperand, X_GRAD: GridOperand, RUNNING_MEAN_GRAD: GridOperand,
        RUNNING_VAR_GRAD: GridOperand, GAIN_GRAD: GridOperand, BIAS_GRAD: GridOperand, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        gain = real(read(GAIN, outer))
        running_var = real(read(RUNNING_VAR, outer))
        part = running_var + epsilon
        part_2 = rsqrt(part)
        factor = gain * part_2
        running_mean = real(read(RUNNING_MEAN, outer))
        running_factor_grad_sum = start(outer, "sum", real)
        running_running_mean_grad_sum = start(outer, "sum", real)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            part_3 = y_grad * factor
            write(X_GRAD, inner, part_3)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, y_grad * (x - running_mean))
            running_running_mean_grad_sum = feed(running_running_mean_grad_sum, inner, -part_3)
            running_bias_grad_sum = feed(running_bias_grad_sum, inner, y_grad)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 0, 0)
        running_mean_grad_sum = outcome(running_running_mean_grad_sum, outer, 0, 1)
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 2)
        write(RUNNING_MEAN_GRAD, outer, running_mean_grad_sum)
        write(RUNNING_VAR_GRAD, outer, real(-0.5) * (factor_grad_sum * gain) * part_2 / part)
        write(GAIN_GRAD, outer, factor_grad_sum * part_2)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel
