# Generated from normalization/layer_norm_grad.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of LayerNormGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# factor[b] = rsqrt(x_var[b] + epsilon)
def layer_norm_grad_backward_factor_nest(variant: Variant) -> Any:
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
def layer_norm_grad_backward_score_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_MEAN, FACTOR, SCORE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            x_mean = read(X_MEAN, outer, real)
            factor = read(FACTOR, outer, real)
            score = (x - x_mean) * factor
            write(SCORE, outer, score)
        return status()

    return kernel


# level[b] = mean(g[b, k] * gain[k] for k in K)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     layer_norm_grad_backward_level_nest.
def layer_norm_grad_backward_level_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, LEVEL] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        term_count = scalar(0, real)
        for outer in outer_steps(lo, hi):
            running_sum = read(row_value, outer, real)
            level = running_sum / term_count
            write(LEVEL, outer, level)
        return status()

    return kernel


def layer_norm_grad_backward_level_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, GAIN, LEVEL] = operands(variant)
    [real] = map(converter, variant.types)
    running_level = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_level):
                g = read(G, inner, real)
                gain = read(GAIN, inner, real)
                feed(running_level, g * gain)
            if save_partial_results(nest):
                continue
            level = outcome(running_level)
            write(LEVEL, outer, level)
        return status()

    return kernel


# tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
def layer_norm_grad_backward_tilt_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, GAIN, SCORE, TILT] = operands(variant)
    [real] = map(converter, variant.types)
    running_tilt = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_tilt):
                g = read(G, inner, real)
                gain = read(GAIN, inner, real)
                score = read(SCORE, inner, real)
                feed(running_tilt, g * gain * score)
            if save_partial_results(nest):
                continue
            tilt = outcome(running_tilt)
            write(TILT, outer, tilt)
        return status()

    return kernel


# the gradient through tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
# the gradient through level[b] = mean(g[b, k] * gain[k] for k in K)
# the gradient through score[b, k] = (x[b, k] - x_mean[b]) * factor[b]
# the gradient through factor[b] = rsqrt(x_var[b] + epsilon)
# the gradient of g
# the gradient of x
# the gradient of x_mean
# the gradient of x_var
def layer_norm_grad_backward_x_var_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        DX_GRAD, FACTOR, SCORE, DGAIN_GRAD, G, TILT, GAIN, LEVEL, X, X_MEAN, DBIAS_GRAD, X_VAR, TILT_GRAD_SUM,
        LEVEL_GRAD_SUM, G_GRAD, X_GRAD, X_MEAN_GRAD, X_VAR_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_tilt_grad_sum = reducer(variant, 0, "sum", real)
    running_level_grad_sum = reducer(variant, 1, "sum", real)
    running_factor_grad_sum = reducer(variant, 2, "sum", real)
    running_x_mean_grad_sum = reducer(variant, 3, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        epsilon = scalar(1, real)
        for outer in outer_steps(lo, hi):
            factor = read(FACTOR, outer, real)
            tilt = read(TILT, outer, real)
            K_as_real = real(K)
            level = read(LEVEL, outer, real)
            x_mean = read(X_MEAN, outer, real)
            x_var = read(X_VAR, outer, real)
            part_7 = x_var + epsilon
            for inner in inner_steps(running_tilt_grad_sum, running_level_grad_sum):
                dx_grad = read(DX_GRAD, inner, real)
                part = dx_grad * factor
                part_2 = -part
                score = read(SCORE, inner, real)
                feed(running_tilt_grad_sum, part_2 * score)
                feed(running_level_grad_sum, part_2)
            tilt_grad_sum = outcome(running_tilt_grad_sum)
            level_grad_sum = outcome(running_level_grad_sum)
            part_3 = tilt_grad_sum / K_as_real
            part_6 = level_grad_sum / K_as_real
            for inner in inner_steps(running_factor_grad_sum, running_x_mean_grad_sum):
                dx_grad = read(DX_GRAD, inner, real)
                part = dx_grad * factor
                part_2 = -part
                score = read(SCORE, inner, real)
                dgain_grad = read(DGAIN_GRAD, inner, real)
                g = read(G, inner, real)
                gain = read(GAIN, inner, real)
                part_4 = g * gain
                score_grad = dgain_grad * g + (part_2 * tilt + part_3 * part_4)
                x = read(X, inner, real)
                part_5 = score_grad * factor
                dbias_grad = read(DBIAS_GRAD, inner, real)
                write(
                    G_GRAD,
                    inner,
                    dbias_grad + dgain_grad * score + (part * gain + part_3 * score * gain + part_6 * gain),
                )
                write(X_GRAD, inner, part_5)
                feed(
                    running_factor_grad_sum,
                    dx_grad * (part_4 - level - score * tilt) + score_grad * (x - x_mean),
                )
                feed(running_x_mean_grad_sum, -part_5)
            factor_grad_sum = outcome(running_factor_grad_sum)
            x_mean_grad_sum = outcome(running_x_mean_grad_sum)
            write(TILT_GRAD_SUM, outer, tilt_grad_sum)
            write(LEVEL_GRAD_SUM, outer, level_grad_sum)
            write(X_MEAN_GRAD, outer, x_mean_grad_sum)
            write(X_VAR_GRAD, outer, real(-0.5) * factor_grad_sum * rsqrt(part_7) / part_7)
        return status()

    return kernel


# the gradient of gain
def layer_norm_grad_backward_gain_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DX_GRAD, FACTOR, G, TILT_GRAD_SUM, SCORE, LEVEL_GRAD_SUM, GAIN_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_gain_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            K_as_real = real(K)
            for inner in inner_steps(running_gain_grad_sum):
                dx_grad = read(DX_GRAD, inner, real)
                factor = read(FACTOR, inner, real)
                g = read(G, inner, real)
                tilt_grad_sum = read(TILT_GRAD_SUM, inner, real)
                score = read(SCORE, inner, real)
                level_grad_sum = read(LEVEL_GRAD_SUM, inner, real)
                feed(
                    running_gain_grad_sum,
                    dx_grad * factor * g
                    + tilt_grad_sum / K_as_real * score * g
                    + level_grad_sum / K_as_real * g,
                )
            if save_partial_results(nest):
                continue
            gain_grad_sum = outcome(running_gain_grad_sum)
            write(GAIN_GRAD, outer, gain_grad_sum)
        return status()

    return kernel
