# Generated from normalization/group_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GroupNormBackwardBackward."""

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
# the gradient through the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# the gradient through the gradient through var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n,
#     g]) ** 2 for c in C for s in S)
# the gradient through the gradient through factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] *
#     rsqrt(var[n, g] + epsilon * unit[n, g] * unit[n, g])
# the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# the gradient of x
def group_norm_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, GAIN: GridOperand, X_GRAD_GRAD: GridOperand,
        GAIN_GRAD_GRAD: GridOperand, MU: GridOperand, FACTOR: GridOperand, MU_GRAD_SUM_GRAD_SUM: GridOperand,
        FACTOR_GRAD_SUM_GRAD: GridOperand, X_GRAD: GridOperand, epsilon: ThreadTile,
        largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile,
        C: ThreadTile, S: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_11 = real(C * S)
        running_mu = start(outer, "mean", real)
        running_unit_mean = start(outer, "mean", real)
        running_mu_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_mu = feed(running_mu, inner, x)
            running_unit_mean = feed(running_unit_mean, inner, x * x)
            running_mu_grad_sum_grad_sum = feed(running_mu_grad_sum_grad_sum, inner, x_grad_grad / part_11)
        mu = outcome(running_mu, outer, 0, 0)
        unit_mean = outcome(running_unit_mean, outer, 0, 1)
        mu_grad_sum_grad_sum = outcome(running_mu_grad_sum_grad_sum, outer, 0, 2)
        part = unit_mean + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        part_2 = mu * unit
        part_15 = -(mu_grad_sum_grad_sum * unit)
        part_19 = -mu_grad_sum_grad_sum
        running_var = start(outer, "mean", real)
        running_factor_grad_sum = start(outer, "sum", real)
        running_factor_grad_sum_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_7 = y_grad * gain
            part_8 = x - mu
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            gain_grad_grad = real(read(GAIN_GRAD_GRAD, inner))
            part_18 = gain_grad_grad * y_grad
            running_var = feed(running_var, inner, part_3 * part_3)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_7 * part_8)
            running_factor_grad_sum_2 = feed(
                running_factor_grad_sum_2,
                inner,
                part_18 * part_8 + (x_grad_grad * part_7 + part_19 * part_7),
            )
        var = outcome(running_var, outer, 1, 3)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 4)
        factor_grad_sum_2 = outcome(running_factor_grad_sum_2, outer, 1, 5)
        part_4 = var == real(0.0)
        part_5 = var + epsilon * unit * unit
        part_6 = rsqrt(part_5)
        factor = select(part_4, rsqrt(epsilon), unit * part_6)
        part_9 = real(-0.5) * (factor_grad_sum * unit)
        part_10 = part_9 * part_6 / part_5
        var_grad = select(part_4, real(0.0), part_10)
        part_12 = var_grad != real(0.0)
        part_21 = var_grad / part_11
        part_23 = part_15 * part_21 * real(2.0)
        part_24 = select(part_12, -part_23 * unit, real(0.0))
        part_30 = select(part_12, part_23 * unit, real(0.0))
        running_var_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_13 = x_grad_grad * unit
            part_14 = real(2.0) * part_3
            running_var_grad_grad_sum = feed(
                running_var_grad_grad_sum,
                inner,
                select(part_12, part_13 * part_14 / part_11 + part_15 * part_14 / part_11, real(0.0)),
            )
        var_grad_grad_sum = outcome(running_var_grad_grad_sum, outer, 2, 6)
        part_16 = var_grad_grad_sum != real(0.0)
        part_17 = var_grad_grad_sum / part_5
        factor_grad_sum_grad = select(
            part_16, select(part_4, real(0.0), part_17 * part_6 * real(-0.5) * unit), real(0.0),
        )
        var_grad_2 = (
            select(
                part_16,
                select(
                    part_4,
                    real(0.0),
                    -(var_grad_grad_sum * part_10 / part_5)
                    + real(-0.5) * (part_17 * part_9) * part_6 / part_5,
                ),
                real(0.0),
            )
            + select(part_4, real(0.0), real(-0.5) * (factor_grad_sum_2 * unit) * part_6 / part_5)
        )
        part_25 = factor_grad_sum_grad != real(0.0)
        part_27 = var_grad_2 != real(0.0)
        part_28 = var_grad_2 / part_11
        running_mu_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_7 = y_grad * gain
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_13 = x_grad_grad * unit
            part_14 = real(2.0) * part_3
            gain_grad_grad = real(read(GAIN_GRAD_GRAD, inner))
            part_18 = gain_grad_grad * y_grad
            part_20 = part_18 * factor
            part_22 = part_13 * part_21 * real(2.0)
            part_26 = factor_grad_sum_grad * part_7
            part_29 = part_28 * part_14
            running_mu_grad_sum = feed(
                running_mu_grad_sum,
                inner,
                -part_20
                + (
                    select(part_12, -part_22 * unit, real(0.0))
                    + part_24
                    + select(part_25, -part_26, real(0.0))
                    + select(part_27, -part_29 * unit, real(0.0))
                ),
            )
        mu_grad_sum = outcome(running_mu_grad_sum, outer, 3, 7)
        part_31 = mu_grad_sum / part_11
        for step in range(inner_steps(outer, 4)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            y_grad = real(read(Y_GRAD, inner))
            gain = real(read(GAIN, inner))
            part_7 = y_grad * gain
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_13 = x_grad_grad * unit
            part_14 = real(2.0) * part_3
            gain_grad_grad = real(read(GAIN_GRAD_GRAD, inner))
            part_18 = gain_grad_grad * y_grad
            part_20 = part_18 * factor
            part_22 = part_13 * part_21 * real(2.0)
            part_26 = factor_grad_sum_grad * part_7
            part_29 = part_28 * part_14
            write(
                X_GRAD,
                inner,
                part_20
                + (
                    select(part_12, part_22 * unit, real(0.0))
                    + part_30
                    + select(part_25, part_26, real(0.0))
                    + select(part_27, part_29 * unit, real(0.0))
                    + part_31
                ),
            )
        write(MU, outer, mu)
        write(FACTOR, outer, factor)
        write(MU_GRAD_SUM_GRAD_SUM, outer, mu_grad_sum_grad_sum)
        write(FACTOR_GRAD_SUM_GRAD, outer, factor_grad_sum_grad)

    return kernel


# the gradient of gain
# the gradient of y_grad
def group_norm_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, FACTOR: GridOperand, Y_GRAD: GridOperand,
        MU_GRAD_SUM_GRAD_SUM: GridOperand, FACTOR_GRAD_SUM_GRAD: GridOperand, X: GridOperand, MU: GridOperand,
        BIAS_GRAD_GRAD: GridOperand, GAIN_GRAD_GRAD: GridOperand, GAIN: GridOperand, GAIN_GRAD: GridOperand,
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
            factor = real(read(FACTOR, inner))
            part = x_grad_grad * factor
            y_grad = real(read(Y_GRAD, inner))
            mu_grad_sum_grad_sum = real(read(MU_GRAD_SUM_GRAD_SUM, inner))
            part_2 = -mu_grad_sum_grad_sum * factor
            factor_grad_sum_grad = real(read(FACTOR_GRAD_SUM_GRAD, inner))
            part_3 = factor_grad_sum_grad != real(0.0)
            x = real(read(X, inner))
            mu = real(read(MU, inner))
            part_4 = x - mu
            part_5 = factor_grad_sum_grad * part_4
            write(
                Y_GRAD_GRAD,
                inner,
                bias_grad_grad
                + gain_grad_grad * (part_4 * factor)
                + (part * gain + part_2 * gain + select(part_3, part_5 * gain, real(0.0))),
            )
            running_gain_grad_sum = feed(
                running_gain_grad_sum,
                inner,
                part * y_grad + part_2 * y_grad + select(part_3, part_5 * y_grad, real(0.0)),
            )
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        write(GAIN_GRAD, outer, gain_grad_sum)

    return kernel
