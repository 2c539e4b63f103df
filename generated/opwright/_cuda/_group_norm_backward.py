# Generated from normalization/group_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GroupNormBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
# var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)
# factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] + epsilon * unit[n, g] *
#     unit[n, g])
# the gradient through factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] +
#     epsilon * unit[n, g] * unit[n, g])
# the gradient through var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C
#     for s in S)
# the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# the gradient of x
def group_norm_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, GAIN: GridOperand, MU: GridOperand,
        FACTOR: GridOperand, X_GRAD: GridOperand, epsilon: ThreadTile, largest_square: ThreadTile,
        shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile, C: ThreadTile, S: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_10 = real(C * S)
        running_mu = start(outer, "mean", real)
        running_unit_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_mu = feed(running_mu, inner, x)
            running_unit_mean = feed(running_unit_mean, inner, x * x)
        mu = outcome(running_mu, outer, 0, 0)
        unit_mean = outcome(running_unit_mean, outer, 0, 1)
        part = unit_mean + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        part_2 = mu * unit
        running_var = start(outer, "mean", real)
        running_factor_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_7 = y_grad * gain
            running_var = feed(running_var, inner, part_3 * part_3)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_7 * (x - mu))
        var = outcome(running_var, outer, 1, 2)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 3)
        part_4 = var == real(0.0)
        part_5 = var + epsilon * unit * unit
        part_6 = rsqrt(part_5)
        factor = select(part_4, rsqrt(epsilon), unit * part_6)
        var_grad = select(part_4, real(0.0), real(-0.5) * (factor_grad_sum * unit) * part_6 / part_5)
        part_9 = var_grad != real(0.0)
        part_11 = var_grad / part_10
        running_mu_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_7 = y_grad * gain
            part_8 = part_7 * factor
            part_12 = part_11 * (real(2.0) * part_3)
            running_mu_grad_sum = feed(
                running_mu_grad_sum, inner, -part_8 + select(part_9, -part_12 * unit, real(0.0)),
            )
        mu_grad_sum = outcome(running_mu_grad_sum, outer, 2, 4)
        part_13 = mu_grad_sum / part_10
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_7 = y_grad * gain
            part_8 = part_7 * factor
            part_12 = part_11 * (real(2.0) * part_3)
            write(X_GRAD, inner, part_8 + select(part_9, part_12 * unit, real(0.0)) + part_13)
        write(MU, outer, mu)
        write(FACTOR, outer, factor)

    return kernel


# the gradient of gain
# the gradient of bias
def group_norm_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, MU: GridOperand, FACTOR: GridOperand,
        GAIN_GRAD: GridOperand, BIAS_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_gain_grad_sum = start(outer, "sum", real)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            mu = real(read(MU, inner))
            factor = real(read(FACTOR, inner))
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, y_grad * ((x - mu) * factor))
            running_bias_grad_sum = feed(running_bias_grad_sum, inner, y_grad)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 1)
        write(GAIN_GRAD, outer, gain_grad_sum)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel
