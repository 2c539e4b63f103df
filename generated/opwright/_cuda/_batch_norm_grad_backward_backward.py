# Generated from normalization/batch_norm_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BatchNormGradBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# factor[c] = rsqrt(x_var[c] + epsilon)
def batch_norm_grad_backward_backward_factor_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_VAR: GridOperand, FACTOR: GridOperand, epsilon: ThreadTile) -> None:
        outer = outer_place(nest)
        x_var = real(read(X_VAR, outer))
        factor = rsqrt(x_var + epsilon)
        write(FACTOR, outer, factor)

    return kernel


# score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
# dbias[c] = sum(g[b, c] for b in B)
# dgain[c] = sum(g[b, c] * score[b, c] for b in B)
# the gradient through dgain[c] = sum(g[b, c] * score[b, c] for b in B)
# the gradient through score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
# the gradient through factor[c] = rsqrt(x_var[c] + epsilon)
# the gradient through the gradient through factor[c] = rsqrt(x_var[c] + epsilon)
# the gradient through the gradient through score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
# the gradient through the gradient through dbias[c] = sum(g[b, c] for b in B)
# the gradient through the gradient through dgain[c] = sum(g[b, c] * score[b, c] for b in B)
# the gradient through dbias[c] = sum(g[b, c] for b in B)
# the gradient of g
# the gradient of x
# the gradient of x_mean
# the gradient of x_var
# the gradient of gain
# the gradient of dx_grad
# the gradient of dgain_grad
# the gradient of dbias_grad
def batch_norm_grad_backward_backward_dbias_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [training] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, X_MEAN: GridOperand, FACTOR: GridOperand, G: GridOperand,
        DX_GRAD: GridOperand, GAIN: GridOperand, DGAIN_GRAD: GridOperand, X_VAR_GRAD_GRAD: GridOperand,
        X_VAR: GridOperand, X_MEAN_GRAD_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, G_GRAD_GRAD: GridOperand,
        GAIN_GRAD_GRAD: GridOperand, G_GRAD: GridOperand, X_GRAD: GridOperand, X_MEAN_GRAD: GridOperand,
        X_VAR_GRAD: GridOperand, GAIN_GRAD: GridOperand, DX_GRAD_GRAD: GridOperand,
        DGAIN_GRAD_GRAD: GridOperand, DBIAS_GRAD_GRAD: GridOperand, B: ThreadTile, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x_mean = real(read(X_MEAN, outer))
        factor = real(read(FACTOR, outer))
        gain = real(read(GAIN, outer))
        part_2 = gain * factor
        B_as_real = real(B)
        dgain_grad = real(read(DGAIN_GRAD, outer))
        x_var_grad_grad = real(read(X_VAR_GRAD_GRAD, outer))
        x_var = real(read(X_VAR, outer))
        part_6 = x_var + epsilon
        part_7 = x_var_grad_grad / part_6
        part_8 = rsqrt(part_6)
        factor_grad_sum_grad = part_7 * part_8 * real(-0.5)
        x_mean_grad_grad = real(read(X_MEAN_GRAD_GRAD, outer))
        part_9 = -x_mean_grad_grad
        part_10 = part_9 * factor
        gain_grad_grad = real(read(GAIN_GRAD_GRAD, outer))
        part_11 = gain_grad_grad * factor
        part_14 = factor_grad_sum_grad * gain
        running_dbias_sum = start(outer, "sum", real)
        running_dgain_sum = start(outer, "sum", real)
        running_dgain_grad_sum = start(outer, "sum", real)
        running_dbias_grad__grad_sum = start(outer, "sum", real)
        running_dgain_grad__grad_sum = start(outer, "sum", real)
        running_dgain_grad_sum_2 = start(outer, "sum", real)
        running_dbias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - x_mean
            score = part * factor
            g = real(read(G, inner))
            dx_grad = real(read(DX_GRAD, inner))
            part_3 = -(dx_grad * part_2) / B_as_real
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            score_grad_grad = part_10 + factor_grad_sum_grad * part + x_grad_grad * factor
            g_grad_grad = real(read(G_GRAD_GRAD, inner))
            part_12 = part_11 * dx_grad
            part_13 = -part_12 / B_as_real
            part_15 = part_14 * dx_grad
            part_16 = -part_15 / B_as_real
            running_dbias_sum = feed(running_dbias_sum, inner, g)
            running_dgain_sum = feed(running_dgain_sum, inner, g * score)
            running_dgain_grad_sum = feed(
                running_dgain_grad_sum, inner, part_3 * score if training else real(0.0),
            )
            running_dbias_grad__grad_sum = feed(running_dbias_grad__grad_sum, inner, g_grad_grad)
            running_dgain_grad__grad_sum = feed(
                running_dgain_grad__grad_sum, inner, g_grad_grad * score + score_grad_grad * g,
            )
            running_dgain_grad_sum_2 = feed(
                running_dgain_grad_sum_2,
                inner,
                (part_13 * score + part_16 * score if training else real(0.0))
                + (score_grad_grad * part_3 if training else real(0.0)),
            )
            running_dbias_grad_sum = feed(
                running_dbias_grad_sum, inner, part_13 + part_16 if training else real(0.0),
            )
        dbias_sum = outcome(running_dbias_sum, outer, 0, 0)
        dgain_sum = outcome(running_dgain_sum, outer, 0, 1)
        dgain_grad_sum = outcome(running_dgain_grad_sum, outer, 0, 2)
        dbias_grad__grad_sum = outcome(running_dbias_grad__grad_sum, outer, 0, 3)
        dgain_grad__grad_sum = outcome(running_dgain_grad__grad_sum, outer, 0, 4)
        dgain_grad_sum_2 = outcome(running_dgain_grad_sum_2, outer, 0, 5)
        dbias_grad_sum = outcome(running_dbias_grad_sum, outer, 0, 6)
        dgain_grad_2 = dgain_grad_sum + dgain_grad
        part_17 = dgain_grad_sum_2 != real(0.0)
        part_18 = -(dbias_grad__grad_sum / B_as_real)
        part_30 = part_18 * part_2 if training else real(0.0)
        running_factor_grad_sum = start(outer, "sum", real)
        running_factor_grad_sum_2 = start(outer, "sum", real)
        running_x_mean_grad_sum = start(outer, "sum", real)
        running_gain_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - x_mean
            score = part * factor
            g = real(read(G, inner))
            dx_grad = real(read(DX_GRAD, inner))
            part_3 = -(dx_grad * part_2) / B_as_real
            score_grad = (part_3 * dgain_sum if training else real(0.0)) + dgain_grad_2 * g
            part_4 = g - (dbias_sum + score * dgain_sum) / B_as_real if training else g
            part_5 = dx_grad * part_4
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            score_grad_grad = part_10 + factor_grad_sum_grad * part + x_grad_grad * factor
            g_grad_grad = real(read(G_GRAD_GRAD, inner))
            part_12 = part_11 * dx_grad
            part_13 = -part_12 / B_as_real
            part_15 = part_14 * dx_grad
            part_16 = -part_15 / B_as_real
            score_grad_2 = (
                (part_13 * dgain_sum if training else real(0.0))
                + (part_16 * dgain_sum if training else real(0.0))
                + (dgain_grad__grad_sum * part_3 if training else real(0.0))
                + select(part_17, dgain_grad_sum_2 * g, real(0.0))
                + g_grad_grad * dgain_grad_2
            )
            part_19 = part_18 * dx_grad
            part_20 = -(dgain_grad__grad_sum * score / B_as_real)
            part_21 = part_20 * dx_grad
            part_22 = (g_grad_grad if training else real(0.0)) + (real(0.0) if training else g_grad_grad)
            part_23 = part_22 != real(0.0)
            part_24 = part_22 * dx_grad
            part_25 = -(score_grad_grad * dgain_sum / B_as_real)
            part_26 = part_25 * dx_grad
            part_27 = factor_grad_sum_grad * score_grad
            part_28 = score_grad_2 * factor
            write(
                G_GRAD,
                inner,
                (part_12 if training else real(0.0))
                + (real(0.0) if training else part_12)
                + (part_15 if training else real(0.0))
                + (real(0.0) if training else part_15)
                + select(part_17, dgain_grad_sum_2 * score, real(0.0))
                + dbias_grad_sum
                + score_grad_grad * dgain_grad_2,
            )
            write(X_GRAD, inner, part_27 + part_28)
            write(
                DX_GRAD_GRAD,
                inner,
                part_11 * part_4
                + part_14 * part_4
                + part_30
                + (part_20 * part_2 if training else real(0.0))
                + (
                    select(part_23, part_22 * part_2, real(0.0))
                    + (part_25 * part_2 if training else real(0.0))
                ),
            )
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, part_5 * gain + score_grad * part)
            running_factor_grad_sum_2 = feed(
                running_factor_grad_sum_2,
                inner,
                gain_grad_grad * part_5
                + part_9 * score_grad
                + (part_19 * gain if training else real(0.0))
                + (part_21 * gain if training else real(0.0))
                + (
                    x_grad_grad * score_grad
                    + select(part_23, part_24 * gain, real(0.0))
                    + (part_26 * gain if training else real(0.0))
                    + score_grad_2 * part
                ),
            )
            running_x_mean_grad_sum = feed(running_x_mean_grad_sum, inner, -part_27 - part_28)
            running_gain_grad_sum = feed(
                running_gain_grad_sum,
                inner,
                select(part_23, part_24 * factor, real(0.0))
                + (part_26 * factor if training else real(0.0))
                + (
                    factor_grad_sum_grad * part_5
                    + (part_19 * factor if training else real(0.0))
                    + (part_21 * factor if training else real(0.0))
                ),
            )
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 7)
        factor_grad_sum_2 = outcome(running_factor_grad_sum_2, outer, 1, 8)
        x_mean_grad_sum = outcome(running_x_mean_grad_sum, outer, 1, 9)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 1, 10)
        part_29 = real(-0.5) * factor_grad_sum
        write(X_MEAN_GRAD, outer, x_mean_grad_sum)
        write(
            X_VAR_GRAD,
            outer,
            -(x_var_grad_grad * (part_29 * part_8 / part_6) / part_6)
            + real(-0.5) * (part_7 * part_29) * part_8 / part_6
            + real(-0.5) * factor_grad_sum_2 * part_8 / part_6,
        )
        write(GAIN_GRAD, outer, gain_grad_sum)
        write(DGAIN_GRAD_GRAD, outer, dgain_grad__grad_sum)
        write(DBIAS_GRAD_GRAD, outer, dbias_grad__grad_sum)

    return kernel
