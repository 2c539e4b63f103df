# Generated from normalization/rms_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RMSNormBackward."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, rsqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# power[b] = mean(x[b, k] ** 2 for k in K)
# the gradient through power[b] = mean(x[b, k] ** 2 for k in K)
# the gradient of x
def rms_norm_backward_x_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, Y_GRAD: Operand, GAIN: Operand, POWER: Operand, X_GRAD: Operand, epsilon: Tile, K: Tile) -> None:
        outer = outer_place(nest)
        running_power_2 = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_power_2 = feed(running_power_2, inner, x * x)
        power_2 = outcome(running_power_2, outer, 0, 0)
        part_2 = power_2 + epsilon
        part_3 = rsqrt(part_2)
        running_power_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part = y_grad * gain
            running_power_grad_sum = feed(running_power_grad_sum, inner, real(-0.5) * (part * x) * part_3 / part_2)
        power_grad_sum = outcome(running_power_grad_sum, outer, 1, 1)
        part_4 = power_grad_sum / real(K)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part = y_grad * gain
            write(X_GRAD, inner, part * part_3 + part_4 * (real(2.0) * x))
        write(POWER, outer, power_2)

    return kernel


# the gradient of gain
def rms_norm_backward_gain_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, Y_GRAD: Operand, X: Operand, POWER_2: Operand, GAIN_GRAD: Operand, epsilon: Tile) -> None:
        outer = outer_place(nest)
        running_gain_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            power_2 = real(read(POWER_2, inner))
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, y_grad * (x * rsqrt(power_2 + epsilon)))
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        write(GAIN_GRAD, outer, gain_grad_sum)

    return kernel
