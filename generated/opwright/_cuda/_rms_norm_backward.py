# Generated from normalization/rms_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RMSNormBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
def rms_norm_backward_unit_mean_nest(variant: GridVariant) -> Any:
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
def rms_norm_backward_unit_nest(variant: GridVariant) -> Any:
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


# factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
def rms_norm_backward_factor_mean_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, UNIT: GridOperand, FACTOR_MEAN: GridOperand) -> None:
        outer = outer_place(nest)
        unit = real(read(UNIT, outer))
        running_factor_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            running_factor_mean = feed(running_factor_mean, inner, part * part)
        factor_mean = outcome(running_factor_mean, outer, 0, 0)
        write(FACTOR_MEAN, outer, factor_mean)

    return kernel


# factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
# the gradient through factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon *
#     unit[b] * unit[b])
# the gradient of x
def rms_norm_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, UNIT: GridOperand, FACTOR_MEAN: GridOperand, Y_GRAD: GridOperand, GAIN: GridOperand,
        X: GridOperand, FACTOR: GridOperand, X_GRAD: GridOperand, epsilon: ThreadTile, K: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        unit = real(read(UNIT, outer))
        factor_mean = real(read(FACTOR_MEAN, outer))
        part = factor_mean + epsilon * unit * unit
        part_2 = rsqrt(part)
        factor = unit * part_2
        running_factor_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_3 = y_grad * gain
            x = real(read(X, inner))
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_3 * x)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 0, 0)
        factor_mean_grad = real(-0.5) * (factor_grad_sum * unit) * part_2 / part
        part_4 = factor_mean_grad / real(K)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_3 = y_grad * gain
            x = real(read(X, inner))
            write(X_GRAD, inner, part_3 * factor + part_4 * (real(2.0) * (x * unit)) * unit)
        write(FACTOR, outer, factor)

    return kernel


# the gradient of gain
def rms_norm_backward_gain_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, FACTOR: GridOperand, GAIN_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_gain_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            factor = real(read(FACTOR, inner))
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, y_grad * (x * factor))
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        write(GAIN_GRAD, outer, gain_grad_sum)

    return kernel
