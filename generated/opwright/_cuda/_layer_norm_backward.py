# Generated from normalization/layer_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LayerNormBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# centre[b] = mean(x[b, k] for k in K)
def layer_norm_backward_centre_nest(variant: GridVariant) -> Any:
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


# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
def layer_norm_backward_unit_mean_nest(variant: GridVariant) -> Any:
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


# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
def layer_norm_backward_unit_nest(variant: GridVariant) -> Any:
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


# var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
def layer_norm_backward_var_nest(variant: GridVariant) -> Any:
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


# factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon * unit[b] * unit[b])
# the gradient through factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon *
#     unit[b] * unit[b])
# the gradient through var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
# the gradient through centre[b] = mean(x[b, k] for k in K)
# the gradient of x
def layer_norm_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, VAR: GridOperand, UNIT: GridOperand, Y_GRAD: GridOperand, GAIN: GridOperand,
        X: GridOperand, CENTRE: GridOperand, FACTOR: GridOperand, X_GRAD: GridOperand, epsilon: ThreadTile,
        K: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        var = real(read(VAR, outer))
        part = var == real(0.0)
        unit = real(read(UNIT, outer))
        part_2 = var + epsilon * unit * unit
        part_3 = rsqrt(part_2)
        factor = select(part, rsqrt(epsilon), unit * part_3)
        centre = real(read(CENTRE, outer))
        K_as_real = real(K)
        part_8 = centre * unit
        running_factor_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_4 = y_grad * gain
            x = real(read(X, inner))
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_4 * (x - centre))
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 0, 0)
        var_grad = select(part, real(0.0), real(-0.5) * (factor_grad_sum * unit) * part_3 / part_2)
        part_6 = var_grad != real(0.0)
        part_7 = var_grad / K_as_real
        running_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_4 = y_grad * gain
            x = real(read(X, inner))
            part_5 = part_4 * factor
            part_9 = part_7 * (real(2.0) * (x * unit - part_8))
            running_centre_grad_sum = feed(
                running_centre_grad_sum, inner, -part_5 + select(part_6, -part_9 * unit, real(0.0)),
            )
        centre_grad_sum = outcome(running_centre_grad_sum, outer, 1, 1)
        part_10 = centre_grad_sum / K_as_real
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_4 = y_grad * gain
            x = real(read(X, inner))
            part_5 = part_4 * factor
            part_9 = part_7 * (real(2.0) * (x * unit - part_8))
            write(X_GRAD, inner, part_5 + select(part_6, part_9 * unit, real(0.0)) + part_10)
        write(FACTOR, outer, factor)

    return kernel


# the gradient of gain
# the gradient of bias
def layer_norm_backward_bias_grad_nest(variant: GridVariant) -> Any:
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
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, y_grad * ((x - centre) * factor))
            running_bias_grad_sum = feed(running_bias_grad_sum, inner, y_grad)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 1)
        write(GAIN_GRAD, outer, gain_grad_sum)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel
