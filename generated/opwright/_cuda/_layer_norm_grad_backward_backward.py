# Generated from normalization/layer_norm_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LayerNormGradBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# factor[b] = rsqrt(x_var[b] + epsilon)
def layer_norm_grad_backward_backward_factor_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_VAR: GridOperand, FACTOR: GridOperand, epsilon: ThreadTile) -> None:
        outer = outer_place(nest)
        x_var = real(read(X_VAR, outer))
        factor = rsqrt(x_var + epsilon)
        write(FACTOR, outer, factor)

    return kernel


# score[b, k] = (x[b, k] - x_mean[b]) * factor[b]
# level[b] = mean(g[b, k] * gain[k] for k in K)
# tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
# the gradient through tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
# the gradient through level[b] = mean(g[b, k] * gain[k] for k in K)
# the gradient through score[b, k] = (x[b, k] - x_mean[b]) * factor[b]
# the gradient through factor[b] = rsqrt(x_var[b] + epsilon)
# the gradient through the gradient through factor[b] = rsqrt(x_var[b] + epsilon)
# the gradient through the gradient through score[b, k] = (x[b, k] - x_mean[b]) * factor[b]
# the gradient through the gradient through level[b] = mean(g[b, k] * gain[k] for k in K)
# the gradient through the gradient through tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
# the gradient of g
# the gradient of x
# the gradient of x_mean
# the gradient of x_var
def layer_norm_grad_backward_backward_x_var_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, X_MEAN: GridOperand, FACTOR: GridOperand, G: GridOperand,
        GAIN: GridOperand, DX_GRAD: GridOperand, DGAIN_GRAD: GridOperand, X_VAR_GRAD_GRAD: GridOperand,
        X_VAR: GridOperand, X_MEAN_GRAD_GRAD: GridOperand, X_GRAD_GRAD: GridOperand,
        GAIN_GRAD_GRAD: GridOperand, G_GRAD_GRAD: GridOperand, SCORE: GridOperand, LEVEL: GridOperand,
        TILT: GridOperand, TILT_GRAD_SUM: GridOperand, LEVEL_GRAD_SUM: GridOperand,
        FACTOR_GRAD_SUM_GRAD: GridOperand, SCORE_GRAD_GRAD: GridOperand, LEVEL_GRAD_SUM_GRAD_SUM: GridOperand,
        TILT_GRAD_SUM_GRAD_SUM: GridOperand, TILT_GRAD_SUM_2: GridOperand, LEVEL_GRAD_SUM_2: GridOperand,
        G_GRAD: GridOperand, X_GRAD: GridOperand, X_MEAN_GRAD: GridOperand, X_VAR_GRAD: GridOperand,
        K: ThreadTile, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x_mean = real(read(X_MEAN, outer))
        factor = real(read(FACTOR, outer))
        K_as_real = real(K)
        x_var_grad_grad = real(read(X_VAR_GRAD_GRAD, outer))
        x_var = real(read(X_VAR, outer))
        part_6 = x_var + epsilon
        part_7 = x_var_grad_grad / part_6
        part_8 = rsqrt(part_6)
        factor_grad_sum_grad = part_7 * part_8 * real(-0.5)
        x_mean_grad_grad = real(read(X_MEAN_GRAD_GRAD, outer))
        part_9 = -x_mean_grad_grad
        part_10 = part_9 * factor
        running_level = start(outer, "mean", real)
        running_tilt = start(outer, "mean", real)
        running_tilt_grad_sum = start(outer, "sum", real)
        running_level_grad_sum = start(outer, "sum", real)
        running_level_grad_sum_grad_sum = start(outer, "sum", real)
        running_tilt_grad_sum_grad_sum = start(outer, "sum", real)
        running_tilt_grad_sum_2 = start(outer, "sum", real)
        running_level_grad_sum_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - x_mean
            score = part * factor
            g = real(read(G, inner))
            gain = real(read(GAIN, inner))
            part_2 = g * gain
            dx_grad = real(read(DX_GRAD, inner))
            part_3 = dx_grad * factor
            part_4 = -part_3
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            score_grad_grad = part_10 + x_grad_grad * factor + factor_grad_sum_grad * part
            gain_grad_grad = real(read(GAIN_GRAD_GRAD, inner))
            part_11 = gain_grad_grad * g
            g_grad_grad = real(read(G_GRAD_GRAD, inner))
            part_12 = g_grad_grad * gain
            part_13 = factor_grad_sum_grad * dx_grad
            part_14 = -part_13
            write(SCORE, inner, score)
            write(SCORE_GRAD_GRAD, inner, score_grad_grad)
            running_level = feed(running_level, inner, part_2)
            running_tilt = feed(running_tilt, inner, part_2 * score)
            running_tilt_grad_sum = feed(running_tilt_grad_sum, inner, part_4 * score)
            running_level_grad_sum = feed(running_level_grad_sum, inner, part_4)
            running_level_grad_sum_grad_sum = feed(
                running_level_grad_sum_grad_sum, inner, part_11 / K_as_real + part_12 / K_as_real,
            )
            running_tilt_grad_sum_grad_sum = feed(
                running_tilt_grad_sum_grad_sum,
                inner,
                part_11 * score / K_as_real
                + (part_12 * score / K_as_real + score_grad_grad * part_2 / K_as_real),
            )
            running_tilt_grad_sum_2 = feed(
                running_tilt_grad_sum_2, inner, part_14 * score + score_grad_grad * part_4,
            )
            running_level_grad_sum_2 = feed(running_level_grad_sum_2, inner, part_14)
        level = outcome(running_level, outer, 0, 0)
        tilt = outcome(running_tilt, outer, 0, 1)
        tilt_grad_sum = outcome(running_tilt_grad_sum, outer, 0, 2)
        level_grad_sum = outcome(running_level_grad_sum, outer, 0, 3)
        level_grad_sum_grad_sum = outcome(running_level_grad_sum_grad_sum, outer, 0, 4)
        tilt_grad_sum_grad_sum = outcome(running_tilt_grad_sum_grad_sum, outer, 0, 5)
        tilt_grad_sum_2 = outcome(running_tilt_grad_sum_2, outer, 0, 6)
        level_grad_sum_2 = outcome(running_level_grad_sum_2, outer, 0, 7)
        part_5 = tilt_grad_sum / K_as_real
        part_15 = tilt_grad_sum_2 / K_as_real
        part_16 = -level_grad_sum_grad_sum
        part_19 = level_grad_sum / K_as_real
        part_20 = level_grad_sum_2 / K_as_real
        running_factor_grad_sum = start(outer, "sum", real)
        running_factor_grad_sum_2 = start(outer, "sum", real)
        running_x_mean_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - x_mean
            score = part * factor
            g = real(read(G, inner))
            gain = real(read(GAIN, inner))
            part_2 = g * gain
            dx_grad = real(read(DX_GRAD, inner))
            part_3 = dx_grad * factor
            part_4 = -part_3
            dgain_grad = real(read(DGAIN_GRAD, inner))
            score_grad = dgain_grad * g + (part_4 * tilt + part_5 * part_2)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            score_grad_grad = part_10 + x_grad_grad * factor + factor_grad_sum_grad * part
            gain_grad_grad = real(read(GAIN_GRAD_GRAD, inner))
            part_11 = gain_grad_grad * g
            g_grad_grad = real(read(G_GRAD_GRAD, inner))
            part_12 = g_grad_grad * gain
            part_13 = factor_grad_sum_grad * dx_grad
            part_14 = -part_13
            score_grad_2 = (
                part_11 * part_5
                + (
                    g_grad_grad * dgain_grad
                    + part_12 * part_5
                    + part_14 * tilt
                    + tilt_grad_sum_grad_sum * part_4
                    + part_15 * part_2
                )
            )
            part_17 = factor_grad_sum_grad * score_grad
            part_18 = score_grad_2 * factor
            write(
                G_GRAD,
                inner,
                gain_grad_grad * part_3
                + gain_grad_grad * (part_5 * score)
                + gain_grad_grad * part_19
                + (
                    part_13 * gain
                    + score_grad_grad * dgain_grad
                    + score_grad_grad * part_5 * gain
                    + part_15 * score * gain
                    + part_20 * gain
                ),
            )
            write(X_GRAD, inner, part_17 + part_18)
            running_factor_grad_sum = feed(
                running_factor_grad_sum, inner, dx_grad * (part_2 - level - score * tilt) + score_grad * part,
            )
            running_factor_grad_sum_2 = feed(
                running_factor_grad_sum_2,
                inner,
                part_11 * dx_grad
                + (
                    part_9 * score_grad
                    + x_grad_grad * score_grad
                    + part_12 * dx_grad
                    + -(score_grad_grad * tilt) * dx_grad
                    + part_16 * dx_grad
                    + -(tilt_grad_sum_grad_sum * score) * dx_grad
                    + score_grad_2 * part
                ),
            )
            running_x_mean_grad_sum = feed(running_x_mean_grad_sum, inner, -part_17 - part_18)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 8)
        factor_grad_sum_2 = outcome(running_factor_grad_sum_2, outer, 1, 9)
        x_mean_grad_sum = outcome(running_x_mean_grad_sum, outer, 1, 10)
        part_21 = real(-0.5) * factor_grad_sum
        write(LEVEL, outer, level)
        write(TILT, outer, tilt)
        write(TILT_GRAD_SUM, outer, tilt_grad_sum)
        write(LEVEL_GRAD_SUM, outer, level_grad_sum)
        write(FACTOR_GRAD_SUM_GRAD, outer, factor_grad_sum_grad)
        write(LEVEL_GRAD_SUM_GRAD_SUM, outer, level_grad_sum_grad_sum)
        write(TILT_GRAD_SUM_GRAD_SUM, outer, tilt_grad_sum_grad_sum)
        write(TILT_GRAD_SUM_2, outer, tilt_grad_sum_2)
        write(LEVEL_GRAD_SUM_2, outer, level_grad_sum_2)
        write(X_MEAN_GRAD, outer, x_mean_grad_sum)
        write(
            X_VAR_GRAD,
            outer,
            -(x_var_grad_grad * (part_21 * part_8 / part_6) / part_6)
            + real(-0.5) * (part_7 * part_21) * part_8 / part_6
            + real(-0.5) * factor_grad_sum_2 * part_8 / part_6,
        )

    return kernel


# the gradient of gain
# the gradient of dx_grad
# the gradient of dgain_grad
# the gradient of dbias_grad
def layer_norm_grad_backward_backward_dbias_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, G_GRAD_GRAD: GridOperand, DX_GRAD: GridOperand, FACTOR: GridOperand,
        TILT_GRAD_SUM: GridOperand, SCORE: GridOperand, LEVEL_GRAD_SUM: GridOperand,
        FACTOR_GRAD_SUM_GRAD: GridOperand, G: GridOperand, SCORE_GRAD_GRAD: GridOperand,
        TILT_GRAD_SUM_2: GridOperand, LEVEL_GRAD_SUM_2: GridOperand, GAIN_GRAD_GRAD: GridOperand,
        GAIN: GridOperand, LEVEL: GridOperand, TILT: GridOperand, LEVEL_GRAD_SUM_GRAD_SUM: GridOperand,
        TILT_GRAD_SUM_GRAD_SUM: GridOperand, GAIN_GRAD: GridOperand, DX_GRAD_GRAD: GridOperand,
        DGAIN_GRAD_GRAD: GridOperand, DBIAS_GRAD_GRAD: GridOperand, K: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        K_as_real = real(K)
        gain_grad_grad = real(read(GAIN_GRAD_GRAD, outer))
        gain = real(read(GAIN, outer))
        running_gain_grad_sum = start(outer, "sum", real)
        running_dgain_grad_grad_sum = start(outer, "sum", real)
        running_dbias_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            g_grad_grad = real(read(G_GRAD_GRAD, inner))
            dx_grad = real(read(DX_GRAD, inner))
            factor = real(read(FACTOR, inner))
            tilt_grad_sum = real(read(TILT_GRAD_SUM, inner))
            part = tilt_grad_sum / K_as_real
            score = real(read(SCORE, inner))
            level_grad_sum = real(read(LEVEL_GRAD_SUM, inner))
            factor_grad_sum_grad = real(read(FACTOR_GRAD_SUM_GRAD, inner))
            g = real(read(G, inner))
            score_grad_grad = real(read(SCORE_GRAD_GRAD, inner))
            tilt_grad_sum_2 = real(read(TILT_GRAD_SUM_2, inner))
            level_grad_sum_2 = real(read(LEVEL_GRAD_SUM_2, inner))
            level = real(read(LEVEL, inner))
            tilt = real(read(TILT, inner))
            level_grad_sum_grad_sum = real(read(LEVEL_GRAD_SUM_GRAD_SUM, inner))
            tilt_grad_sum_grad_sum = real(read(TILT_GRAD_SUM_GRAD_SUM, inner))
            write(
                DX_GRAD_GRAD,
                inner,
                gain_grad_grad * g * factor
                + (
                    g_grad_grad * gain * factor
                    + factor_grad_sum_grad * (g * gain - level - score * tilt)
                    + -(score_grad_grad * tilt) * factor
                    + -level_grad_sum_grad_sum * factor
                    + -(tilt_grad_sum_grad_sum * score) * factor
                ),
            )
            running_gain_grad_sum = feed(
                running_gain_grad_sum,
                inner,
                g_grad_grad * (dx_grad * factor)
                + g_grad_grad * (part * score)
                + g_grad_grad * (level_grad_sum / K_as_real)
                + factor_grad_sum_grad * dx_grad * g
                + score_grad_grad * part * g
                + tilt_grad_sum_2 / K_as_real * score * g
                + level_grad_sum_2 / K_as_real * g,
            )
            running_dgain_grad_grad_sum = feed(
                running_dgain_grad_grad_sum, inner, g_grad_grad * score + score_grad_grad * g,
            )
            running_dbias_grad_grad_sum = feed(running_dbias_grad_grad_sum, inner, g_grad_grad)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        dgain_grad_grad_sum = outcome(running_dgain_grad_grad_sum, outer, 0, 1)
        dbias_grad_grad_sum = outcome(running_dbias_grad_grad_sum, outer, 0, 2)
        write(GAIN_GRAD, outer, gain_grad_sum)
        write(DGAIN_GRAD_GRAD, outer, dgain_grad_grad_sum)
        write(DBIAS_GRAD_GRAD, outer, dbias_grad_grad_sum)

    return kernel
