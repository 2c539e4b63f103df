# Generated from normalization/instance_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of InstanceNormBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# centre[n, c] = mean(x[n, c, s] for s in S)
def instance_norm_backward_centre_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, CENTRE: GridOperand) -> None:
        outer = outer_place(nest)
        running_centre = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_centre = feed(running_centre, inner, x)
        centre = outcome(running_centre, outer, 0, 0)
        write(CENTRE, outer, centre)

    return kernel


# unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
def instance_norm_backward_unit_mean_nest(variant: GridVariant) -> Any:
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


# unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
def instance_norm_backward_unit_nest(variant: GridVariant) -> Any:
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


# var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
def instance_norm_backward_var_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, UNIT: GridOperand, CENTRE: GridOperand, VAR: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        unit = real(read(UNIT, outer))
        centre = real(read(CENTRE, outer))
        part = centre * unit
        running_var = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit - part
            running_var = feed(running_var, inner, part_2 * part_2)
        var = outcome(running_var, outer, 0, 0)
        write(VAR, outer, var)

    return kernel


# factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] + epsilon * unit[n, c] *
#     unit[n, c])
# the gradient through factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] +
#     epsilon * unit[n, c] * unit[n, c])
# the gradient through var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
# the gradient through centre[n, c] = mean(x[n, c, s] for s in S)
# the gradient of x
def instance_norm_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, VAR: GridOperand, UNIT: GridOperand, Y_GRAD: GridOperand, X: GridOperand,
        CENTRE: GridOperand, GAIN: GridOperand, FACTOR: GridOperand, X_GRAD: GridOperand, epsilon: ThreadTile,
        S: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        var = real(read(VAR, outer))
        part = var == real(0.0)
        unit = real(read(UNIT, outer))
        part_2 = var + epsilon * unit * unit
        part_3 = rsqrt(part_2)
        factor = select(part, rsqrt(epsilon), unit * part_3)
        centre = real(read(CENTRE, outer))
        gain = real(read(GAIN, outer))
        part_4 = factor * gain
        S_as_real = real(S)
        part_8 = centre * unit
        running_factor_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, y_grad * (x - centre) * gain)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 0, 0)
        var_grad = select(part, real(0.0), real(-0.5) * (factor_grad_sum * unit) * part_3 / part_2)
        part_6 = var_grad != real(0.0)
        part_7 = var_grad / S_as_real
        running_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            part_5 = y_grad * part_4
            part_9 = part_7 * (real(2.0) * (x * unit - part_8))
            running_centre_grad_sum = feed(
                running_centre_grad_sum, inner, -part_5 + select(part_6, -part_9 * unit, real(0.0)),
            )
        centre_grad_sum = outcome(running_centre_grad_sum, outer, 1, 1)
        part_10 = centre_grad_sum / S_as_real
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            part_5 = y_grad * part_4
            part_9 = part_7 * (real(2.0) * (x * unit - part_8))
            write(X_GRAD, inner, part_5 + select(part_6, part_9 * unit, real(0.0)) + part_10)
        write(FACTOR, outer, factor)

    return kernel


# the gradient of gain
# the gradient of bias
def instance_norm_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, CENTRE: GridOperand, FACTOR: GridOperand,
        GAIN_GRAD: GridOperand, BIAS_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_gain_grad_sum = start(outer, "sum", real)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            centre = real(read(CENTRE, inner))
            factor = real(read(FACTOR, inner))
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, y_grad * (x - centre) * factor)
            running_bias_grad_sum = feed(running_bias_grad_sum, inner, y_grad)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 1)
        write(GAIN_GRAD, outer, gain_grad_sum)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel
