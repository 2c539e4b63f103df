# Generated from normalization/batch_norm_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BatchNormGradBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer, scalar,
    status, write,
)


# factor[c] = rsqrt(x_var[c] + epsilon)
def batch_norm_grad_backward_backward_factor_nest(variant: Variant) -> Any:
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
def batch_norm_grad_backward_backward_dbias_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X, X_MEAN, FACTOR, G, DX_GRAD, GAIN, DGAIN_GRAD, X_VAR_GRAD_GRAD, X_VAR, X_MEAN_GRAD_GRAD,
        X_GRAD_GRAD, G_GRAD_GRAD, GAIN_GRAD_GRAD, G_GRAD, X_GRAD, X_MEAN_GRAD, X_VAR_GRAD, GAIN_GRAD,
        DX_GRAD_GRAD, DGAIN_GRAD_GRAD, DBIAS_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [training] = variant.flags
    keeps = variant.keeps
    running_dbias_sum = reducer(variant, 0, "sum", real)
    running_dgain_sum = reducer(variant, 1, "sum", real)
    running_dgain_grad_sum = reducer(variant, 2, "sum", real)
    running_dbias_grad__grad_sum = reducer(variant, 3, "sum", real)
    running_dgain_grad__grad_sum = reducer(variant, 4, "sum", real)
    running_dgain_grad_sum_2 = reducer(variant, 5, "sum", real)
    running_dbias_grad_sum = reducer(variant, 6, "sum", real)
    running_factor_grad_sum = reducer(variant, 7, "sum", real)
    running_factor_grad_sum_2 = reducer(variant, 8, "sum", real)
    running_x_mean_grad_sum = reducer(variant, 9, "sum", real)
    running_gain_grad_sum = reducer(variant, 10, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        B = scalar(0, int64)
        epsilon = scalar(1, real)
        for outer in outer_steps(lo, hi):
            x_mean = read(X_MEAN, outer, real)
            factor = read(FACTOR, outer, real)
            gain = read(GAIN, outer, real)
            part_2 = gain * factor
            B_as_real = real(B)
            dgain_grad = read(DGAIN_GRAD, outer, real)
            x_var_grad_grad = read(X_VAR_GRAD_GRAD, outer, real)
            x_var = read(X_VAR, outer, real)
            part_6 = x_var + epsilon
            part_7 = x_var_grad_grad / part_6
            part_8 = rsqrt(part_6)
            factor_grad_sum_grad = part_7 * part_8 * real(-0.5)
            x_mean_grad_grad = read(X_MEAN_GRAD_GRAD, outer, real)
            part_9 = -x_mean_grad_grad
            part_10 = part_9 * factor
            gain_grad_grad = read(GAIN_GRAD_GRAD, outer, real)
            part_11 = gain_grad_grad * factor
            part_14 = factor_grad_sum_grad * gain
            for inner in inner_steps(
                running_dbias_sum, running_dgain_sum, running_dgain_grad_sum, running_dbias_grad__grad_sum,
                running_dgain_grad__grad_sum, running_dgain_grad_sum_2, running_dbias_grad_sum,
            ):
                x = read(X, inner, real)
                part = x - x_mean
                score = part * factor
                g = read(G, inner, real)
                dx_grad = read(DX_GRAD, inner, real)
                part_3 = -(dx_grad * part_2) / B_as_real
                keep(nest, 0, part_3)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                score_grad_grad = part_10 + factor_grad_sum_grad * part + x_grad_grad * factor
                g_grad_grad = read(G_GRAD_GRAD, inner, real)
                part_12 = part_11 * dx_grad
                part_13 = -part_12 / B_as_real
                keep(nest, 1, part_13)
                part_15 = part_14 * dx_grad
                part_16 = -part_15 / B_as_real
                keep(nest, 2, part_16)
                feed(running_dbias_sum, g)
                feed(running_dgain_sum, g * score)
                feed(running_dgain_grad_sum, part_3 * score if training else real(0.0))
                feed(running_dbias_grad__grad_sum, g_grad_grad)
                feed(running_dgain_grad__grad_sum, g_grad_grad * score + score_grad_grad * g)
                feed(
                    running_dgain_grad_sum_2,
                    (part_13 * score + part_16 * score if training else real(0.0))
                    + (score_grad_grad * part_3 if training else real(0.0)),
                )
                feed(running_dbias_grad_sum, part_13 + part_16 if training else real(0.0))
            dbias_sum = outcome(running_dbias_sum)
            dgain_sum = outcome(running_dgain_sum)
            dgain_grad_sum = outcome(running_dgain_grad_sum)
            dbias_grad__grad_sum = outcome(running_dbias_grad__grad_sum)
            dgain_grad__grad_sum = outcome(running_dgain_grad__grad_sum)
            dgain_grad_sum_2 = outcome(running_dgain_grad_sum_2)
            dbias_grad_sum = outcome(running_dbias_grad_sum)
            dgain_grad_2 = dgain_grad_sum + dgain_grad
            part_17 = dgain_grad_sum_2 != real(0.0)
            part_18 = -(dbias_grad__grad_sum / B_as_real)
            part_30 = part_18 * part_2 if training else real(0.0)
            for inner in inner_steps(
                running_factor_grad_sum, running_factor_grad_sum_2, running_x_mean_grad_sum,
                running_gain_grad_sum,
            ):
                x = read(X, inner, real)
                part = x - x_mean
                score = part * factor
                g = read(G, inner, real)
                dx_grad = read(DX_GRAD, inner, real)
                part_3 = kept(nest, 0, real) if keeps else -(dx_grad * part_2) / B_as_real
                score_grad = (part_3 * dgain_sum if training else real(0.0)) + dgain_grad_2 * g
                part_4 = g - (dbias_sum + score * dgain_sum) / B_as_real if training else g
                part_5 = dx_grad * part_4
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                score_grad_grad = part_10 + factor_grad_sum_grad * part + x_grad_grad * factor
                g_grad_grad = read(G_GRAD_GRAD, inner, real)
                part_12 = part_11 * dx_grad
                part_13 = kept(nest, 1, real) if keeps else -part_12 / B_as_real
                part_15 = part_14 * dx_grad
                part_16 = kept(nest, 2, real) if keeps else -part_15 / B_as_real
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
                feed(running_factor_grad_sum, part_5 * gain + score_grad * part)
                feed(
                    running_factor_grad_sum_2,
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
                feed(running_x_mean_grad_sum, -part_27 - part_28)
                feed(
                    running_gain_grad_sum,
                    select(part_23, part_24 * factor, real(0.0))
                    + (part_26 * factor if training else real(0.0))
                    + (
                        factor_grad_sum_grad * part_5
                        + (part_19 * factor if training else real(0.0))
                        + (part_21 * factor if training else real(0.0))
                    ),
                )
            factor_grad_sum = outcome(running_factor_grad_sum)
            factor_grad_sum_2 = outcome(running_factor_grad_sum_2)
            x_mean_grad_sum = outcome(running_x_mean_grad_sum)
            gain_grad_sum = outcome(running_gain_grad_sum)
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
        return status()

    return kernel
