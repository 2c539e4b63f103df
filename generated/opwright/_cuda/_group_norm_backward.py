# Generated from normalization/group_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GroupNormBackward."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, rsqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# var[n, g] = mean((x[n, g, c, s] - mu[n, g]) ** 2 for c in C for s in S)
# the gradient through var[n, g] = mean((x[n, g, c, s] - mu[n, g]) ** 2 for c in C for s in S)
# the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# the gradient of x
def group_norm_backward_x_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, Y_GRAD: Operand, GAIN: Operand, MU: Operand, VAR: Operand, X_GRAD: Operand, epsilon: Tile, C: Tile, S: Tile) -> None:
        outer = outer_place(nest)
        part_6 = real(C * S)
        running_mu = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_mu = feed(running_mu, inner, x)
        mu = outcome(running_mu, outer, 0, 0)
        running_var = start(outer, "mean", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - mu
            running_var = feed(running_var, inner, part * part)
        var = outcome(running_var, outer, 1, 1)
        part_3 = var + epsilon
        part_4 = rsqrt(part_3)
        running_var_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - mu
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_2 = y_grad * gain
            running_var_grad_sum = feed(running_var_grad_sum, inner, real(-0.5) * (part_2 * part) * part_4 / part_3)
        var_grad_sum = outcome(running_var_grad_sum, outer, 2, 2)
        part_7 = var_grad_sum / part_6
        running_mu_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - mu
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_2 = y_grad * gain
            part_5 = part_2 * part_4
            part_8 = part_7 * (real(2.0) * part)
            running_mu_grad_sum = feed(running_mu_grad_sum, inner, -part_5 - part_8)
        mu_grad_sum = outcome(running_mu_grad_sum, outer, 3, 3)
        part_9 = mu_grad_sum / part_6
        for step in range(inner_steps(outer, 4)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - mu
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_2 = y_grad * gain
            part_5 = part_2 * part_4
            part_8 = part_7 * (real(2.0) * part)
            write(X_GRAD, inner, part_5 + part_8 + part_9)
        write(MU, outer, mu)
        write(VAR, outer, var)

    return kernel


# the gradient of gain
# the gradient of bias
def group_norm_backward_bias_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, Y_GRAD: Operand, X: Operand, MU: Operand, VAR: Operand, GAIN_GRAD: Operand, BIAS_GRAD: Operand, epsilon: Tile) -> None:
        outer = outer_place(nest)
        running_gain_grad_sum = start(outer, "sum", real)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            mu = real(read(MU, inner))
            var = real(read(VAR, inner))
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, y_grad * ((x - mu) * rsqrt(var + epsilon)))
            running_bias_grad_sum = feed(running_bias_grad_sum, inner, y_grad)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 1)
        write(GAIN_GRAD, outer, gain_grad_sum)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel
