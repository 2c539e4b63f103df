# Generated from normalization/layer_norm_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LayerNormGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# factor[b] = rsqrt(x_var[b] + epsilon)
def layer_norm_grad_backward_factor_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_VAR: GridOperand, FACTOR: GridOperand, epsilon: ThreadTile) -> None:
        outer = outer_place(nest)
        x_var = real(read(X_VAR, outer))
        factor = rsqrt(x_var + epsilon)
        write(FACTOR, outer, factor)

    return kernel


# score[b, k] = (x[b, k] - x_mean[b]) * factor[b]
def layer_norm_grad_backward_score_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, X_MEAN: GridOperand, FACTOR: GridOperand, SCORE: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_mean = real(read(X_MEAN, outer))
        factor = real(read(FACTOR, outer))
        score = (x - x_mean) * factor
        write(SCORE, outer, score)

    return kernel


# level[b] = mean(g[b, k] * gain[k] for k in K)
def layer_norm_grad_backward_level_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, G: GridOperand, GAIN: GridOperand, LEVEL: GridOperand) -> None:
        outer = outer_place(nest)
        running_level = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            g = real(read(G, inner))
            gain = real(read(GAIN, inner))
            running_level = feed(running_level, inner, g * gain)
        level = outcome(running_level, outer, 0, 0)
        write(LEVEL, outer, level)

    return kernel


# tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
def layer_norm_grad_backward_tilt_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, G: GridOperand, GAIN: GridOperand, SCORE: GridOperand, TILT: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_tilt = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            g = real(read(G, inner))
            gain = real(read(GAIN, inner))
            score = real(read(SCORE, inner))
            running_tilt = feed(running_tilt, inner, g * gain * score)
        tilt = outcome(running_tilt, outer, 0, 0)
        write(TILT, outer, tilt)

    return kernel


# the gradient through tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
# the gradient through level[b] = mean(g[b, k] * gain[k] for k in K)
# the gradient through score[b, k] = (x[b, k] - x_mean[b]) * factor[b]
# the gradient through factor[b] = rsqrt(x_var[b] + epsilon)
# the gradient of g
# the gradient of x
# the gradient of x_mean
# the gradient of x_var
def layer_norm_grad_backward_x_var_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, DX_GRAD: GridOperand, FACTOR: GridOperand, SCORE: GridOperand,
        DGAIN_GRAD: GridOperand, G: GridOperand, TILT: GridOperand, GAIN: GridOperand, LEVEL: GridOperand,
        X: GridOperand, X_MEAN: GridOperand, DBIAS_GRAD: GridOperand, X_VAR: GridOperand,
        TILT_GRAD_SUM: GridOperand, LEVEL_GRAD_SUM: GridOperand, G_GRAD: GridOperand, X_GRAD: GridOperand,
        X_MEAN_GRAD: GridOperand, X_VAR_GRAD: GridOperand, K: ThreadTile, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        factor = real(read(FACTOR, outer))
        tilt = real(read(TILT, outer))
        K_as_real = real(K)
        level = real(read(LEVEL, outer))
        x_mean = real(read(X_MEAN, outer))
        x_var = real(read(X_VAR, outer))
        part_7 = x_var + epsilon
        running_tilt_grad_sum = start(outer, "sum", real)
        running_level_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            dx_grad = real(read(DX_GRAD, inner))
            part = dx_grad * factor
            part_2 = -part
            score = real(read(SCORE, inner))
            running_tilt_grad_sum = feed(running_tilt_grad_sum, inner, part_2 * score)
            running_level_grad_sum = feed(running_level_grad_sum, inner, part_2)
        tilt_grad_sum = outcome(running_tilt_grad_sum, outer, 0, 0)
        level_grad_sum = outcome(running_level_grad_sum, outer, 0, 1)
        part_3 = tilt_grad_sum / K_as_real
        part_6 = level_grad_sum / K_as_real
        running_factor_grad_sum = start(outer, "sum", real)
        running_x_mean_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            dx_grad = real(read(DX_GRAD, inner))
            part = dx_grad * factor
            part_2 = -part
            score = real(read(SCORE, inner))
            dgain_grad = real(read(DGAIN_GRAD, inner))
            g = real(read(G, inner))
            gain = real(read(GAIN, inner))
            part_4 = g * gain
            score_grad = dgain_grad * g + (part_2 * tilt + part_3 * part_4)
            x = real(read(X, inner))
            part_5 = score_grad * factor
            dbias_grad = real(read(DBIAS_GRAD, inner))
            write(
                G_GRAD,
                inner,
                dbias_grad + dgain_grad * score + (part * gain + part_3 * score * gain + part_6 * gain),
            )
            write(X_GRAD, inner, part_5)
            running_factor_grad_sum = feed(
                running_factor_grad_sum,
                inner,
                dx_grad * (part_4 - level - score * tilt) + score_grad * (x - x_mean),
            )
            running_x_mean_grad_sum = feed(running_x_mean_grad_sum, inner, -part_5)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 2)
        x_mean_grad_sum = outcome(running_x_mean_grad_sum, outer, 1, 3)
        write(TILT_GRAD_SUM, outer, tilt_grad_sum)
        write(LEVEL_GRAD_SUM, outer, level_grad_sum)
        write(X_MEAN_GRAD, outer, x_mean_grad_sum)
        write(X_VAR_GRAD, outer, real(-0.5) * factor_grad_sum * rsqrt(part_7) / part_7)

    return kernel


# the gradient of gain
def layer_norm_grad_backward_gain_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, DX_GRAD: GridOperand, FACTOR: GridOperand, G: GridOperand, TILT_GRAD_SUM: GridOperand,
        SCORE: GridOperand, LEVEL_GRAD_SUM: GridOperand, GAIN_GRAD: GridOperand, K: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        K_as_real = real(K)
        running_gain_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            dx_grad = real(read(DX_GRAD, inner))
            factor = real(read(FACTOR, inner))
            g = real(read(G, inner))
            tilt_grad_sum = real(read(TILT_GRAD_SUM, inner))
            score = real(read(SCORE, inner))
            level_grad_sum = real(read(LEVEL_GRAD_SUM, inner))
            running_gain_grad_sum = feed(
                running_gain_grad_sum,
                inner,
                dx_grad * factor * g + tilt_grad_sum / K_as_real * score * g + level_grad_sum / K_as_real * g,
            )
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 0)
        write(GAIN_GRAD, outer, gain_grad_sum)

    return kernel
