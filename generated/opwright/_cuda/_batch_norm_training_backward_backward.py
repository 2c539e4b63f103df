# Generated from normalization/batch_norm_training.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BatchNormTrainingBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# centre[c] = mean(x[b, c] for b in B)
# unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
# var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
# factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon * unit[c] * unit[c])
# the gradient through factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon *
#     unit[c] * unit[c])
# the gradient through var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
# the gradient through the gradient through centre[c] = mean(x[b, c] for b in B)
# the gradient through the gradient through var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b
#     in B)
# the gradient through the gradient through factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] *
#     rsqrt(var[c] + epsilon * unit[c] * unit[c])
# the gradient through centre[c] = mean(x[b, c] for b in B)
# the gradient of x
# the gradient of gain
# the gradient of y_grad
# the gradient of batch_mean_grad
# the gradient of batch_var_grad
def batch_norm_training_backward_backward_batch_var_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, GAIN: GridOperand, BATCH_VAR_GRAD: GridOperand,
        X_GRAD_GRAD: GridOperand, GAIN_GRAD_GRAD: GridOperand, BIAS_GRAD_GRAD: GridOperand,
        X_GRAD: GridOperand, GAIN_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
        BATCH_MEAN_GRAD_GRAD: GridOperand, BATCH_VAR_GRAD_GRAD: GridOperand, epsilon: ThreadTile,
        largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile,
        B: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        gain = real(read(GAIN, outer))
        batch_var_grad = real(read(BATCH_VAR_GRAD, outer))
        B_as_real = real(B)
        gain_grad_grad = real(read(GAIN_GRAD_GRAD, outer))
        bias_grad_grad = real(read(BIAS_GRAD_GRAD, outer))
        running_centre = start(outer, "mean", real)
        running_unit_mean = start(outer, "mean", real)
        running_centre_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_centre = feed(running_centre, inner, x)
            running_unit_mean = feed(running_unit_mean, inner, x * x)
            running_centre_grad_grad_sum = feed(running_centre_grad_grad_sum, inner, x_grad_grad / B_as_real)
        centre = outcome(running_centre, outer, 0, 0)
        unit_mean = outcome(running_unit_mean, outer, 0, 1)
        centre_grad_grad_sum = outcome(running_centre_grad_grad_sum, outer, 0, 2)
        part = unit_mean + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        part_2 = centre * unit
        part_13 = -(centre_grad_grad_sum * unit)
        part_16 = -centre_grad_grad_sum
        running_var = start(outer, "mean", real)
        running_factor_grad_sum = start(outer, "sum", real)
        running_var_grad_grad_sum = start(outer, "sum", real)
        running_factor_grad_sum_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            part_7 = y_grad * gain
            part_8 = x - centre
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_11 = x_grad_grad * unit
            part_12 = real(2.0) * part_3
            part_15 = gain_grad_grad * y_grad
            running_var = feed(running_var, inner, part_3 * part_3)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_7 * part_8)
            running_var_grad_grad_sum = feed(
                running_var_grad_grad_sum,
                inner,
                part_11 * part_12 / B_as_real + part_13 * part_12 / B_as_real,
            )
            running_factor_grad_sum_2 = feed(
                running_factor_grad_sum_2, inner, part_15 * part_8 + part_16 * part_7 + x_grad_grad * part_7,
            )
        var = outcome(running_var, outer, 1, 3)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 4)
        var_grad_grad_sum = outcome(running_var_grad_grad_sum, outer, 1, 5)
        factor_grad_sum_2 = outcome(running_factor_grad_sum_2, outer, 1, 6)
        part_4 = var == real(0.0)
        part_5 = var + epsilon * unit * unit
        part_6 = rsqrt(part_5)
        factor = select(part_4, rsqrt(epsilon), unit * part_6)
        part_9 = real(-0.5) * (factor_grad_sum * unit)
        part_10 = part_9 * part_6 / part_5
        var_grad = batch_var_grad / unit / unit + select(part_4, real(0.0), part_10)
        part_14 = var_grad_grad_sum / part_5
        factor_grad_sum_grad = select(part_4, real(0.0), part_14 * part_6 * real(-0.5) * unit)
        var_grad_2 = select(
            part_4,
            real(0.0),
            -(var_grad_grad_sum * part_10 / part_5)
            + real(-0.5) * (part_14 * part_9) * part_6 / part_5
            + real(-0.5) * (factor_grad_sum_2 * unit) * part_6 / part_5,
        )
        part_18 = var_grad / B_as_real
        part_19 = part_13 * part_18 * real(2.0)
        part_20 = -part_19 * unit
        part_21 = factor_grad_sum_grad != real(0.0)
        part_23 = var_grad_2 != real(0.0)
        part_24 = var_grad_2 / B_as_real
        part_28 = part_16 * factor
        part_30 = part_19 * unit
        part_32 = part_28 * gain
        running_centre_grad_sum = start(outer, "sum", real)
        running_gain_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            part_7 = y_grad * gain
            part_8 = x - centre
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_11 = x_grad_grad * unit
            part_12 = real(2.0) * part_3
            part_15 = gain_grad_grad * y_grad
            part_17 = part_15 * factor
            part_22 = factor_grad_sum_grad * part_7
            part_25 = part_24 * part_12
            part_26 = part_11 * part_18 * real(2.0)
            part_27 = x_grad_grad * factor
            part_29 = factor_grad_sum_grad * part_8
            write(
                Y_GRAD_GRAD,
                inner,
                bias_grad_grad
                + gain_grad_grad * (part_8 * factor)
                + part_32
                + select(part_21, part_29 * gain, real(0.0))
                + part_27 * gain,
            )
            running_centre_grad_sum = feed(
                running_centre_grad_sum,
                inner,
                -part_17
                + part_20
                + select(part_21, -part_22, real(0.0))
                + select(part_23, -part_25 * unit, real(0.0))
                + -part_26 * unit,
            )
            running_gain_grad_sum = feed(
                running_gain_grad_sum,
                inner,
                part_27 * y_grad + (part_28 * y_grad + select(part_21, part_29 * y_grad, real(0.0))),
            )
        centre_grad_sum = outcome(running_centre_grad_sum, outer, 2, 7)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 2, 8)
        part_31 = centre_grad_sum / B_as_real
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            part_7 = y_grad * gain
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_11 = x_grad_grad * unit
            part_12 = real(2.0) * part_3
            part_15 = gain_grad_grad * y_grad
            part_17 = part_15 * factor
            part_22 = factor_grad_sum_grad * part_7
            part_25 = part_24 * part_12
            part_26 = part_11 * part_18 * real(2.0)
            write(
                X_GRAD,
                inner,
                part_17
                + part_30
                + select(part_21, part_22, real(0.0))
                + select(part_23, part_25 * unit, real(0.0))
                + part_31
                + part_26 * unit,
            )
        write(GAIN_GRAD, outer, gain_grad_sum)
        write(BATCH_MEAN_GRAD_GRAD, outer, centre_grad_grad_sum)
        write(BATCH_VAR_GRAD_GRAD, outer, var_grad_grad_sum / unit / unit)

    return kernel
