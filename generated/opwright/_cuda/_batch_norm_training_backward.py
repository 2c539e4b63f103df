# Generated from normalization/batch_norm_training.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BatchNormTrainingBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# centre[c] = mean(x[b, c] for b in B)
def batch_norm_training_backward_centre_nest(variant: GridVariant) -> Any:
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


# unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
def batch_norm_training_backward_unit_mean_nest(variant: GridVariant) -> Any:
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


# unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
def batch_norm_training_backward_unit_nest(variant: GridVariant) -> Any:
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


# var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
def batch_norm_training_backward_var_nest(variant: GridVariant) -> Any:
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


# factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon * unit[c] * unit[c])
# the gradient through factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon *
#     unit[c] * unit[c])
# the gradient through var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
# the gradient through centre[c] = mean(x[b, c] for b in B)
# the gradient of x
# the gradient of gain
# the gradient of bias
def batch_norm_training_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, VAR: GridOperand, UNIT: GridOperand, Y_GRAD: GridOperand, GAIN: GridOperand,
        X: GridOperand, CENTRE: GridOperand, BATCH_VAR_GRAD: GridOperand, BATCH_MEAN_GRAD: GridOperand,
        X_GRAD: GridOperand, GAIN_GRAD: GridOperand, BIAS_GRAD: GridOperand, epsilon: ThreadTile,
        B: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        var = real(read(VAR, outer))
        part = var == real(0.0)
        unit = real(read(UNIT, outer))
        part_2 = var + epsilon * unit * unit
        part_3 = rsqrt(part_2)
        factor = select(part, rsqrt(epsilon), unit * part_3)
        gain = real(read(GAIN, outer))
        centre = real(read(CENTRE, outer))
        batch_var_grad = real(read(BATCH_VAR_GRAD, outer))
        B_as_real = real(B)
        part_8 = centre * unit
        batch_mean_grad = real(read(BATCH_MEAN_GRAD, outer))
        running_factor_grad_sum = start(outer, "sum", real)
        running_gain_grad_sum = start(outer, "sum", real)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            part_4 = y_grad * gain
            x = real(read(X, inner))
            part_5 = x - centre
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_4 * part_5)
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, y_grad * (part_5 * factor))
            running_bias_grad_sum = feed(running_bias_grad_sum, inner, y_grad)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 0, 0)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 1)
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 2)
        var_grad = (
            batch_var_grad / unit / unit
            + select(part, real(0.0), real(-0.5) * (factor_grad_sum * unit) * part_3 / part_2)
        )
        part_7 = var_grad / B_as_real
        running_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            part_4 = y_grad * gain
            x = real(read(X, inner))
            part_6 = part_4 * factor
            part_9 = part_7 * (real(2.0) * (x * unit - part_8))
            running_centre_grad_sum = feed(running_centre_grad_sum, inner, -part_6 + -part_9 * unit)
        centre_grad_sum = outcome(running_centre_grad_sum, outer, 1, 3)
        centre_grad = batch_mean_grad + centre_grad_sum
        part_10 = centre_grad / B_as_real
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            part_4 = y_grad * gain
            x = real(read(X, inner))
            part_6 = part_4 * factor
            part_9 = part_7 * (real(2.0) * (x * unit - part_8))
            write(X_GRAD, inner, part_6 + (part_9 * unit + part_10))
        write(GAIN_GRAD, outer, gain_grad_sum)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel
