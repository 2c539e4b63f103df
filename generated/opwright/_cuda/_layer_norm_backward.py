# Generated from normalization/layer_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LayerNormBackward."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, rsqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# centre[b] = mean(x[b, k] for k in K)
# factor[b] = rsqrt(mean((x[b, k] - centre[b]) ** 2 for k in K) + epsilon)
# the gradient through factor[b] = rsqrt(mean((x[b, k] - centre[b]) ** 2 for k in K) + epsilon)
# the gradient through centre[b] = mean(x[b, k] for k in K)
# the gradient of x
def layer_norm_backward_x_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, Y_GRAD: Operand, GAIN: Operand, CENTRE: Operand, FACTOR: Operand, X_GRAD: Operand, epsilon: Tile, K: Tile) -> None:
        outer = outer_place(nest)
        K_as_real = real(K)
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
            gain = real(read(GAIN, inner))
            part_3 = y_grad * gain
            running_factor_mean = feed(running_factor_mean, inner, part * part)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_3 * part)
        factor_mean = outcome(running_factor_mean, outer, 1, 1)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 2)
        part_2 = factor_mean + epsilon
        factor = rsqrt(part_2)
        factor_mean_grad = real(-0.5) * factor_grad_sum * factor / part_2
        part_5 = factor_mean_grad / K_as_real
        running_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - centre
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_3 = y_grad * gain
            part_4 = part_3 * factor
            part_6 = part_5 * (real(2.0) * part)
            running_centre_grad_sum = feed(running_centre_grad_sum, inner, -part_4 - part_6)
        centre_grad_sum = outcome(running_centre_grad_sum, outer, 2, 3)
        part_7 = centre_grad_sum / K_as_real
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - centre
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_3 = y_grad * gain
            part_4 = part_3 * factor
            part_6 = part_5 * (real(2.0) * part)
            write(X_GRAD, inner, part_4 + part_6 + part_7)
        write(CENTRE, outer, centre)
        write(FACTOR, outer, factor)

    return kernel


# the gradient of gain
# the gradient of bias
def layer_norm_backward_bias_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, Y_GRAD: Operand, X: Operand, CENTRE: Operand, FACTOR: Operand, GAIN_GRAD: Operand, BIAS_GRAD: Operand) -> None:
        outer = outer_place(nest)
        running_gain_grad_sum = start(outer, "sum", real)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            centre = real(read(CENTRE, inner))
            factor = real(read(FACTOR, inner))
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, y_grad * ((x - centre) * factor))
            running_bias_grad_sum = feed(running_bias_grad_sum, inner, y_grad)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 1)
        write(GAIN_GRAD, outer, gain_grad_sum)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel
