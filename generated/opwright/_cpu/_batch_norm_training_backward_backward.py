# Generated from normalization/batch_norm_training.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BatchNormTrainingBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar,
    status, write,
)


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
def batch_norm_training_backward_backward_batch_var_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X, Y_GRAD, GAIN, BATCH_VAR_GRAD, X_GRAD_GRAD, GAIN_GRAD_GRAD, BIAS_GRAD_GRAD, X_GRAD, GAIN_GRAD,
        Y_GRAD_GRAD, BATCH_MEAN_GRAD_GRAD, BATCH_VAR_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_centre = reducer(variant, 0, "mean", real)
    running_unit_mean = reducer(variant, 1, "mean", real)
    running_centre_grad_grad_sum = reducer(variant, 2, "sum", real)
    running_var = reducer(variant, 3, "mean", real)
    running_factor_grad_sum = reducer(variant, 4, "sum", real)
    running_var_grad_grad_sum = reducer(variant, 5, "sum", real)
    running_factor_grad_sum_2 = reducer(variant, 6, "sum", real)
    running_centre_grad_sum = reducer(variant, 7, "sum", real)
    running_gain_grad_sum = reducer(variant, 8, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        largest_square = scalar(1, real)
        shrink = scalar(2, real)
        least_square = scalar(3, real)
        grow = scalar(4, real)
        B = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            gain = read(GAIN, outer, real)
            batch_var_grad = read(BATCH_VAR_GRAD, outer, real)
            B_as_real = real(B)
            gain_grad_grad = read(GAIN_GRAD_GRAD, outer, real)
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            for inner in inner_steps(running_centre, running_unit_mean, running_centre_grad_grad_sum):
                x = read(X, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(running_centre, x)
                feed(running_unit_mean, x * x)
                feed(running_centre_grad_grad_sum, x_grad_grad / B_as_real)
            centre = outcome(running_centre)
            unit_mean = outcome(running_unit_mean)
            centre_grad_grad_sum = outcome(running_centre_grad_grad_sum)
            part = unit_mean + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            part_2 = centre * unit
            part_13 = -(centre_grad_grad_sum * unit)
            part_16 = -centre_grad_grad_sum
            for inner in inner_steps(
                running_var, running_factor_grad_sum, running_var_grad_grad_sum, running_factor_grad_sum_2,
            ):
                fetch(X, 1)
                fetch(X_GRAD_GRAD, 1)
                fetch(Y_GRAD_GRAD, 0)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                part_7 = y_grad * gain
                part_8 = x - centre
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_11 = x_grad_grad * unit
                part_12 = real(2.0) * part_3
                part_15 = gain_grad_grad * y_grad
                feed(running_var, part_3 * part_3)
                feed(running_factor_grad_sum, part_7 * part_8)
                feed(running_var_grad_grad_sum, part_11 * part_12 / B_as_real + part_13 * part_12 / B_as_real)
                feed(running_factor_grad_sum_2, part_15 * part_8 + part_16 * part_7 + x_grad_grad * part_7)
            var = outcome(running_var)
            factor_grad_sum = outcome(running_factor_grad_sum)
            var_grad_grad_sum = outcome(running_var_grad_grad_sum)
            factor_grad_sum_2 = outcome(running_factor_grad_sum_2)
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
            for inner in inner_steps(running_centre_grad_sum, running_gain_grad_sum):
                fetch(X, 1)
                fetch(X_GRAD_GRAD, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                part_7 = y_grad * gain
                part_8 = x - centre
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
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
                feed(
                    running_centre_grad_sum,
                    -part_17
                    + part_20
                    + select(part_21, -part_22, real(0.0))
                    + select(part_23, -part_25 * unit, real(0.0))
                    + -part_26 * unit,
                )
                feed(
                    running_gain_grad_sum,
                    part_27 * y_grad + (part_28 * y_grad + select(part_21, part_29 * y_grad, real(0.0))),
                )
            centre_grad_sum = outcome(running_centre_grad_sum)
            gain_grad_sum = outcome(running_gain_grad_sum)
            part_31 = centre_grad_sum / B_as_real
            for inner in inner_steps():
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                y_grad = read(Y_GRAD, inner, real)
                part_7 = y_grad * gain
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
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
        return status()

    return kernel
