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
def group_norm_backward_mu_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, MU: GridOperand) -> None:
        outer = outer_place(nest)
        running_mu = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_mu = feed(running_mu, inner, x)
        mu = outcome(running_mu, outer, 0, 0)
        write(MU, outer, mu)

    return kernel


# unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
def group_norm_backward_unit_mean_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, UNIT_MEAN: GridOperand) -> None:
        outer = outer_place(nest)
        running_unit_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_unit_mean = feed(running_unit_mean, inner, x * x)
        unit_mean = outcome(running_unit_mean, outer, 0, 0)
        write(UNIT_MEAN, outer, unit_mean)

    return kernel


# unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
def group_norm_backward_unit_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, UNIT_MEAN: GridOperand, UNIT: GridOperand, epsilon: ThreadTile,
        largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        unit_mean = real(read(UNIT_MEAN, outer))
        part = unit_mean + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        write(UNIT, outer, unit)

    return kernel


# var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)
def group_norm_backward_var_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, UNIT: GridOperand, MU: GridOperand, VAR: GridOperand) -> None:
        outer = outer_place(nest)
        unit = real(read(UNIT, outer))
        mu = real(read(MU, outer))
        part = mu * unit
        running_var = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit - part
            running_var = feed(running_var, inner, part_2 * part_2)
        var = outcome(running_var, outer, 0, 0)
        write(VAR, outer, var)

    return kernel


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
        nest: GridNest, VAR: GridOperand, UNIT: GridOperand, Y_GRAD: GridOperand, GAIN: GridOperand,
        X: GridOperand, MU: GridOperand, FACTOR: GridOperand, X_GRAD: GridOperand, epsilon: ThreadTile,
        C: ThreadTile, S: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        var = real(read(VAR, outer))
        part = var == real(0.0)
        unit = real(read(UNIT, outer))
        part_2 = var + epsilon * unit * unit
        part_3 = rsqrt(part_2)
        factor = select(part, rsqrt(epsilon), unit * part_3)
        mu = real(read(MU, outer))
        part_7 = real(C * S)
        part_9 = mu * unit
        running_factor_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_4 = y_grad * gain
            x = real(read(X, inner))
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_4 * (x - mu))
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 0, 0)
        var_grad = select(part, real(0.0), real(-0.5) * (factor_grad_sum * unit) * part_3 / part_2)
        part_6 = var_grad != real(0.0)
        part_8 = var_grad / part_7
        running_mu_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_4 = y_grad * gain
            x = real(read(X, inner))
            part_5 = part_4 * factor
            part_10 = part_8 * (real(2.0) * (x * unit - part_9))
            running_mu_grad_sum = feed(
                running_mu_grad_sum, inner, -part_5 + select(part_6, -part_10 * unit, real(0.0)),
            )
        mu_grad_sum = outcome(running_mu_grad_sum, outer, 1, 1)
        part_11 = mu_grad_sum / part_7
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_4 = y_grad * gain
            x = real(read(X, inner))
            part_5 = part_4 * factor
            part_10 = part_8 * (real(2.0) * (x * unit - part_9))
            write(X_GRAD, inner, part_5 + select(part_6, part_10 * unit, real(0.0)) + part_11)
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
