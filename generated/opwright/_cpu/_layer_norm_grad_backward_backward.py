# Generated from normalization/layer_norm_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LayerNormGradBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# factor[b] = rsqrt(x_var[b] + epsilon)
def layer_norm_grad_backward_backward_factor_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_VAR, FACTOR] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            x_var = read(X_VAR, outer, real)
            factor = rsqrt(x_var + epsilon)
            write(FACTOR, outer, factor)
        return status()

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
def layer_norm_grad_backward_backward_x_var_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X, X_MEAN, FACTOR, G, GAIN, DX_GRAD, DGAIN_GRAD, X_VAR_GRAD_GRAD, X_VAR, X_MEAN_GRAD_GRAD,
        X_GRAD_GRAD, GAIN_GRAD_GRAD, G_GRAD_GRAD, SCORE, LEVEL, TILT, TILT_GRAD_SUM, LEVEL_GRAD_SUM,
        FACTOR_GRAD_SUM_GRAD, SCORE_GRAD_GRAD, LEVEL_GRAD_SUM_GRAD_SUM, TILT_GRAD_SUM_GRAD_SUM,
        TILT_GRAD_SUM_2, LEVEL_GRAD_SUM_2, G_GRAD, X_GRAD, X_MEAN_GRAD, X_VAR_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_level = reducer(variant, 0, "mean", real)
    running_tilt = reducer(variant, 1, "mean", real)
    running_tilt_grad_sum = reducer(variant, 2, "sum", real)
    running_level_grad_sum = reducer(variant, 3, "sum", real)
    running_level_grad_sum_grad_sum = reducer(variant, 4, "sum", real)
    running_tilt_grad_sum_grad_sum = reducer(variant, 5, "sum", real)
    running_tilt_grad_sum_2 = reducer(variant, 6, "sum", real)
    running_level_grad_sum_2 = reducer(variant, 7, "sum", real)
    running_factor_grad_sum = reducer(variant, 8, "sum", real)
    running_factor_grad_sum_2 = reducer(variant, 9, "sum", real)
    running_x_mean_grad_sum = reducer(variant, 10, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        epsilon = scalar(1, real)
        for outer in outer_steps(lo, hi):
            x_mean = read(X_MEAN, outer, real)
            factor = read(FACTOR, outer, real)
            K_as_real = real(K)
            x_var_grad_grad = read(X_VAR_GRAD_GRAD, outer, real)
            x_var = read(X_VAR, outer, real)
            part_6 = x_var + epsilon
            part_7 = x_var_grad_grad / part_6
            part_8 = rsqrt(part_6)
            factor_grad_sum_grad = part_7 * part_8 * real(-0.5)
            x_mean_grad_grad = read(X_MEAN_GRAD_GRAD, outer, real)
            part_9 = -x_mean_grad_grad
            part_10 = part_9 * factor
            for inner in inner_steps(
                running_level, running_tilt, running_tilt_grad_sum, running_level_grad_sum,
                running_level_grad_sum_grad_sum, running_tilt_grad_sum_grad_sum, running_tilt_grad_sum_2,
                running_level_grad_sum_2,
            ):
                x = read(X, inner, real)
                part = x - x_mean
                score = part * factor
                g = read(G, inner, real)
                gain = read(GAIN, inner, real)
                part_2 = g * gain
                dx_grad = read(DX_GRAD, inner, real)
                part_3 = dx_grad * factor
                part_4 = -part_3
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                score_grad_grad = part_10 + x_grad_grad * factor + factor_grad_sum_grad * part
                gain_grad_grad = read(GAIN_GRAD_GRAD, inner, real)
                part_11 = gain_grad_grad * g
                g_grad_grad = read(G_GRAD_GRAD, inner, real)
                part_12 = g_grad_grad * gain
                part_13 = factor_grad_sum_grad * dx_grad
                part_14 = -part_13
                write(SCORE, inner, score)
                write(SCORE_GRAD_GRAD, inner, score_grad_grad)
                feed(running_level, part_2)
                feed(running_tilt, part_2 * score)
                feed(running_tilt_grad_sum, part_4 * score)
                feed(running_level_grad_sum, part_4)
                feed(running_level_grad_sum_grad_sum, part_11 / K_as_real + part_12 / K_as_real)
                feed(
                    running_tilt_grad_sum_grad_sum,
                    part_11 * score / K_as_real
                    + (part_12 * score / K_as_real + score_grad_grad * part_2 / K_as_real),
                )
                feed(running_tilt_grad_sum_2, part_14 * score + score_grad_grad * part_4)
                feed(running_level_grad_sum_2, part_14)
            level = outcome(running_level)
            tilt = outcome(running_tilt)
            tilt_grad_sum = outcome(running_tilt_grad_sum)
            level_grad_sum = outcome(running_level_grad_sum)
            level_grad_sum_grad_sum = outcome(running_level_grad_sum_grad_sum)
            tilt_grad_sum_grad_sum = outcome(running_tilt_grad_sum_grad_sum)
            tilt_grad_sum_2 = outcome(running_tilt_grad_sum_2)
            level_grad_sum_2 = outcome(running_level_grad_sum_2)
            part_5 = tilt_grad_sum / K_as_real
            part_15 = tilt_grad_sum_2 / K_as_real
            part_16 = -level_grad_sum_grad_sum
            part_19 = level_grad_sum / K_as_real
            part_20 = level_grad_sum_2 / K_as_real
            for inner in inner_steps(
                running_factor_grad_sum, running_factor_grad_sum_2, running_x_mean_grad_sum,
            ):
                x = read(X, inner, real)
                part = x - x_mean
                score = part * factor
                g = read(G, inner, real)
                gain = read(GAIN, inner, real)
                part_2 = g * gain
                dx_grad = read(DX_GRAD, inner, real)
                part_3 = dx_grad * factor
                part_4 = -part_3
                dgain_grad = read(DGAIN_GRAD, inner, real)
                score_grad = dgain_grad * g + (part_4 * tilt + part_5 * part_2)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                score_grad_grad = part_10 + x_grad_grad * factor + factor_grad_sum_grad * part
                gain_grad_grad = read(GAIN_GRAD_GRAD, inner, real)
                part_11 = gain_grad_grad * g
                g_grad_grad = read(G_GRAD_GRAD, inner, real)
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
                feed(running_factor_grad_sum, dx_grad * (part_2 - level - score * tilt) + score_grad * part)
                feed(
                    running_factor_grad_sum_2,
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
                feed(running_x_mean_grad_sum, -part_17 - part_18)
            factor_grad_sum = outcome(running_factor_grad_sum)
            factor_grad_sum_2 = outcome(running_factor_grad_sum_2)
            x_mean_grad_sum = outcome(running_x_mean_grad_sum)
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
        return status()

    return kernel


# the gradient of gain
# the gradient of dx_grad
# the gradient of dgain_grad
# the gradient of dbias_grad
def layer_norm_grad_backward_backward_dbias_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        G_GRAD_GRAD, DX_GRAD, FACTOR, TILT_GRAD_SUM, SCORE, LEVEL_GRAD_SUM, FACTOR_GRAD_SUM_GRAD, G,
        SCORE_GRAD_GRAD, TILT_GRAD_SUM_2, LEVEL_GRAD_SUM_2, GAIN_GRAD_GRAD, GAIN, LEVEL, TILT,
        LEVEL_GRAD_SUM_GRAD_SUM, TILT_GRAD_SUM_GRAD_SUM, GAIN_GRAD, DX_GRAD_GRAD, DGAIN_GRAD_GRAD,
        DBIAS_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_gain_grad_sum = reducer(variant, 0, "sum", real)
    running_dgain_grad_grad_sum = reducer(variant, 1, "sum", real)
    running_dbias_grad_grad_sum = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            K_as_real = real(K)
            gain_grad_grad = read(GAIN_GRAD_GRAD, outer, real)
            gain = read(GAIN, outer, real)
            for inner in inner_steps(
                running_gain_grad_sum, running_dgain_grad_grad_sum, running_dbias_grad_grad_sum,
            ):
                g_grad_grad = read(G_GRAD_GRAD, inner, real)
                dx_grad = read(DX_GRAD, inner, real)
                factor = read(FACTOR, inner, real)
                tilt_grad_sum = read(TILT_GRAD_SUM, inner, real)
                part = tilt_grad_sum / K_as_real
                score = read(SCORE, inner, real)
                level_grad_sum = read(LEVEL_GRAD_SUM, inner, real)
                factor_grad_sum_grad = read(FACTOR_GRAD_SUM_GRAD, inner, real)
                g = read(G, inner, real)
                score_grad_grad = read(SCORE_GRAD_GRAD, inner, real)
                tilt_grad_sum_2 = read(TILT_GRAD_SUM_2, inner, real)
                level_grad_sum_2 = read(LEVEL_GRAD_SUM_2, inner, real)
                level = read(LEVEL, inner, real)
                tilt = read(TILT, inner, real)
                level_grad_sum_grad_sum = read(LEVEL_GRAD_SUM_GRAD_SUM, inner, real)
                tilt_grad_sum_grad_sum = read(TILT_GRAD_SUM_GRAD_SUM, inner, real)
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
                feed(
                    running_gain_grad_sum,
                    g_grad_grad * (dx_grad * factor)
                    + g_grad_grad * (part * score)
                    + g_grad_grad * (level_grad_sum / K_as_real)
                    + factor_grad_sum_grad * dx_grad * g
                    + score_grad_grad * part * g
                    + tilt_grad_sum_2 / K_as_real * score * g
                    + level_grad_sum_2 / K_as_real * g,
                )
                feed(running_dgain_grad_grad_sum, g_grad_grad * score + score_grad_grad * g)
                feed(running_dbias_grad_grad_sum, g_grad_grad)
            gain_grad_sum = outcome(running_gain_grad_sum)
            dgain_grad_grad_sum = outcome(running_dgain_grad_grad_sum)
            dbias_grad_grad_sum = outcome(running_dbias_grad_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
            write(DGAIN_GRAD_GRAD, outer, dgain_grad_grad_sum)
            write(DBIAS_GRAD_GRAD, outer, dbias_grad_grad_sum)
        return status()

    return kernel
