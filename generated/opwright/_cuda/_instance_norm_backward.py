# Generated from normalization/instance_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of InstanceNormBackward."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, rsqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# centre[n, c] = mean(x[n, c, s] for s in S)
# factor[n, c] = gain[c] * rsqrt(mean((x[n, c, s] - centre[n, c]) ** 2 for s in S) + epsilon)
# the gradient through factor[n, c] = gain[c] * rsqrt(mean((x[n, c, s] - centre[n, c]) ** 2 for s in S) + epsilon)
# the gradient through centre[n, c] = mean(x[n, c, s] for s in S)
# the gradient of x
def instance_norm_backward_x_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, GAIN: Operand, Y_GRAD: Operand, FACTOR_MEAN: Operand, FACTOR_GRAD_SUM: Operand, X_GRAD: Operand, epsilon: Tile, S: Tile) -> None:
        outer = outer_place(nest)
        gain = real(read(GAIN, outer))
        S_as_real = real(S)
        running_centre = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_centre = feed(running_centre, inner, x)
        centre = outcome(running_centre, outer, 0, 0)
        running_factor_mean = start(outer, "mean", real)
        running_factor_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - centre
            y_grad = real(read(Y_GRAD, inner))
            running_factor_mean = feed(running_factor_mean, inner, part * part)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, y_grad * part)
        factor_mean = outcome(running_factor_mean, outer, 1, 1)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 2)
        part_2 = factor_mean + epsilon
        part_3 = rsqrt(part_2)
        factor = gain * part_3
        factor_mean_grad = real(-0.5) * (factor_grad_sum * gain) * part_3 / part_2
        part_5 = factor_mean_grad / S_as_real
        running_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - centre
            y_grad = real(read(Y_GRAD, inner))
            part_4 = y_grad * factor
            part_6 = part_5 * (real(2.0) * part)
            running_centre_grad_sum = feed(running_centre_grad_sum, inner, -part_4 - part_6)
        centre_grad_sum = outcome(running_centre_grad_sum, outer, 2, 3)
        part_7 = centre_grad_sum / S_as_real
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - centre
            y_grad = real(read(Y_GRAD, inner))
            part_4 = y_grad * factor
            part_6 = part_5 * (real(2.0) * part)
            write(X_GRAD, inner, part_4 + part_6 + part_7)
        write(FACTOR_MEAN, outer, factor_mean)
        write(FACTOR_GRAD_SUM, outer, factor_grad_sum)

    return kernel


# the gradient of gain
def instance_norm_backward_gain_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, FACTOR_GRAD_SUM: Operand, FACTOR_MEAN: Operand, GAIN_GRAD: Operand, epsilon: Tile) -> None:
        outer = outer_place(nest)
        running_gain_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            factor_grad_sum = real(read(FACTOR_GRAD_SUM, inner))
            factor_mean = real(read(FACTOR_MEAN, inner))
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, factor_grad_sum * rsqrt(factor_mean + epsilon))
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        write(GAIN_GRAD, outer, gain_grad_sum)

    return kernel


# the gradient of bias
def instance_norm_backward_bias_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, Y_GRAD: Operand, BIAS_GRAD: Operand) -> None:
        outer = outer_place(nest)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            running_bias_grad_sum = feed(running_bias_grad_sum, inner, y_grad)
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 0)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel
