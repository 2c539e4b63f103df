# Generated from normalization/instance_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of InstanceNormBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# centre[n, c] = mean(x[n, c, s] for s in S)
# unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
# var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
# factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] + epsilon * unit[n, c] *
#     unit[n, c])
# the gradient through factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] +
#     epsilon * unit[n, c] * unit[n, c])
# the gradient through var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
# the gradient through the gradient through centre[n, c] = mean(x[n, c, s] for s in S)
# the gradient through the gradient through var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n,
#     c]) ** 2 for s in S)
# the gradient through the gradient through factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] *
#     rsqrt(var[n, c] + epsilon * unit[n, c] * unit[n, c])
# the gradient through centre[n, c] = mean(x[n, c, s] for s in S)
# the gradient of x
def instance_norm_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        X: GridOperand,
        Y_GRAD: GridOperand,
        GAIN: GridOperand,
        X_GRAD_GRAD: GridOperand,
        GAIN_GRAD_GRAD: GridOperand,
        CENTRE: GridOperand,
        FACTOR: GridOperand,
        CENTRE_GRAD_SUM_GRAD_SUM: GridOperand,
        FACTOR_GRAD_SUM_GRAD: GridOperand,
        X_GRAD: GridOperand,
        epsilon: ThreadTile,
        largest_square: ThreadTile,
        shrink: ThreadTile,
        least_square: ThreadTile,
        grow: ThreadTile,
        S: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        gain = real(read(GAIN, outer))
        S_as_real = real(S)
        gain_grad_grad = real(read(GAIN_GRAD_GRAD, outer))
        running_centre = start(outer, "mean", real)
        running_unit_mean = start(outer, "mean", real)
        running_centre_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_centre = feed(running_centre, inner, x)
            running_unit_mean = feed(running_unit_mean, inner, x * x)
            running_centre_grad_sum_grad_sum = feed(
                running_centre_grad_sum_grad_sum, inner, x_grad_grad / S_as_real,
            )
        centre = outcome(running_centre, outer, 0, 0)
        unit_mean = outcome(running_unit_mean, outer, 0, 1)
        centre_grad_sum_grad_sum = outcome(running_centre_grad_sum_grad_sum, outer, 0, 2)
        part = unit_mean + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        part_2 = centre * unit
        part_13 = -(centre_grad_sum_grad_sum * unit)
        part_16 = -centre_grad_sum_grad_sum
        running_var = start(outer, "mean", real)
        running_factor_grad_sum = start(outer, "sum", real)
        running_factor_grad_sum_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            part_7 = y_grad * (x - centre)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_var = feed(running_var, inner, part_3 * part_3)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_7 * gain)
            running_factor_grad_sum_2 = feed(
                running_factor_grad_sum_2,
                inner,
                gain_grad_grad * part_7 + (x_grad_grad * y_grad * gain + part_16 * y_grad * gain),
            )
        var = outcome(running_var, outer, 1, 3)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 4)
        factor_grad_sum_2 = outcome(running_factor_grad_sum_2, outer, 1, 5)
        part_4 = var == real(0.0)
        part_5 = var + epsilon * unit * unit
        part_6 = rsqrt(part_5)
        factor = select(part_4, rsqrt(epsilon), unit * part_6)
        part_8 = real(-0.5) * (factor_grad_sum * unit)
        part_9 = part_8 * part_6 / part_5
        var_grad = select(part_4, real(0.0), part_9)
        part_10 = var_grad != real(0.0)
        part_17 = gain_grad_grad * factor
        part_19 = var_grad / S_as_real
        part_21 = part_13 * part_19 * real(2.0)
        part_22 = select(part_10, -part_21 * unit, real(0.0))
        part_29 = select(part_10, part_21 * unit, real(0.0))
        running_var_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_11 = x_grad_grad * unit
            part_12 = real(2.0) * part_3
            running_var_grad_grad_sum = feed(
                running_var_grad_grad_sum,
                inner,
                select(part_10, part_11 * part_12 / S_as_real + part_13 * part_12 / S_as_real, real(0.0)),
            )
        var_grad_grad_sum = outcome(running_var_grad_grad_sum, outer, 2, 6)
        part_14 = var_grad_grad_sum != real(0.0)
        part_15 = var_grad_grad_sum / part_5
        factor_grad_sum_grad = select(
            part_14, select(part_4, real(0.0), part_15 * part_6 * real(-0.5) * unit), real(0.0),
        )
        var_grad_2 = (
            select(
                part_14,
                select(
                    part_4,
                    real(0.0),
                    -(var_grad_grad_sum * part_9 / part_5)
                    + real(-0.5) * (part_15 * part_8) * part_6 / part_5,
                ),
                real(0.0),
            )
            + select(part_4, real(0.0), real(-0.5) * (factor_grad_sum_2 * unit) * part_6 / part_5)
        )
        part_23 = factor_grad_sum_grad != real(0.0)
        part_24 = factor_grad_sum_grad * gain
        part_26 = var_grad_2 != real(0.0)
        part_27 = var_grad_2 / S_as_real
        running_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_11 = x_grad_grad * unit
            part_12 = real(2.0) * part_3
            part_18 = part_17 * y_grad
            part_20 = part_11 * part_19 * real(2.0)
            part_25 = part_24 * y_grad
            part_28 = part_27 * part_12
            running_centre_grad_sum = feed(
                running_centre_grad_sum,
                inner,
                -part_18
                + (
                    select(part_10, -part_20 * unit, real(0.0))
                    + part_22
                    + select(part_23, -part_25, real(0.0))
                    + select(part_26, -part_28 * unit, real(0.0))
                ),
            )
        centre_grad_sum = outcome(running_centre_grad_sum, outer, 3, 7)
        part_30 = centre_grad_sum / S_as_real
        for step in range(inner_steps(outer, 4)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_11 = x_grad_grad * unit
            part_12 = real(2.0) * part_3
            part_18 = part_17 * y_grad
            part_20 = part_11 * part_19 * real(2.0)
            part_25 = part_24 * y_grad
            part_28 = part_27 * part_12
            write(
                X_GRAD,
                inner,
                part_18
                + (
                    select(part_10, part_20 * unit, real(0.0))
                    + part_29
                    + select(part_23, part_25, real(0.0))
                    + select(part_26, part_28 * unit, real(0.0))
                    + part_30
                ),
            )
        write(CENTRE, outer, centre)
        write(FACTOR, outer, factor)
        write(CENTRE_GRAD_SUM_GRAD_SUM, outer, centre_grad_sum_grad_sum)
        write(FACTOR_GRAD_SUM_GRAD, outer, factor_grad_sum_grad)

    return kernel


# the gradient of gain
# the gradient of y_grad
def instance_norm_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        X_GRAD_GRAD: GridOperand,
        Y_GRAD: GridOperand,
        FACTOR: GridOperand,
        CENTRE_GRAD_SUM_GRAD_SUM: GridOperand,
        FACTOR_GRAD_SUM_GRAD: GridOperand,
        X: GridOperand,
        CENTRE: GridOperand,
        BIAS_GRAD_GRAD: GridOperand,
        GAIN_GRAD_GRAD: GridOperand,
        GAIN: GridOperand,
        GAIN_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        bias_grad_grad = real(read(BIAS_GRAD_GRAD, outer))
        gain_grad_grad = real(read(GAIN_GRAD_GRAD, outer))
        gain = real(read(GAIN, outer))
        running_gain_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            y_grad = real(read(Y_GRAD, inner))
            factor = real(read(FACTOR, inner))
            centre_grad_sum_grad_sum = real(read(CENTRE_GRAD_SUM_GRAD_SUM, inner))
            part = -centre_grad_sum_grad_sum
            factor_grad_sum_grad = real(read(FACTOR_GRAD_SUM_GRAD, inner))
            part_2 = factor_grad_sum_grad != real(0.0)
            x = real(read(X, inner))
            centre = real(read(CENTRE, inner))
            part_3 = x - centre
            part_4 = factor * gain
            write(
                Y_GRAD_GRAD,
                inner,
                bias_grad_grad
                + gain_grad_grad * factor * part_3
                + (
                    x_grad_grad * part_4
                    + part * part_4
                    + select(part_2, factor_grad_sum_grad * gain * part_3, real(0.0))
                ),
            )
            running_gain_grad_sum = feed(
                running_gain_grad_sum,
                inner,
                x_grad_grad * y_grad * factor
                + part * y_grad * factor
                + select(part_2, factor_grad_sum_grad * (y_grad * part_3), real(0.0)),
            )
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        write(GAIN_GRAD, outer, gain_grad_sum)

    return kernel
