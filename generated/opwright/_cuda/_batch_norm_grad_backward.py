# Generated from normalization/batch_norm_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BatchNormGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# factor[c] = rsqrt(x_var[c] + epsilon)
def batch_norm_grad_backward_factor_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_VAR: GridOperand, FACTOR: GridOperand, epsilon: ThreadTile) -> None:
        outer = outer_place(nest)
        x_var = real(read(X_VAR, outer))
        factor = rsqrt(x_var + epsilon)
        write(FACTOR, outer, factor)

    return kernel


# score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
def batch_norm_grad_backward_score_nest(variant: GridVariant) -> Any:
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


# dbias[c] = sum(g[b, c] for b in B)
def batch_norm_grad_backward_dbias_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, G: GridOperand, DBIAS_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        running_dbias_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            g = real(read(G, inner))
            running_dbias_sum = feed(running_dbias_sum, inner, g)
        dbias_sum = outcome(running_dbias_sum, outer, 0, 0)
        write(DBIAS_SUM, outer, dbias_sum)

    return kernel


# dbias[c] = sum(g[b, c] for b in B)
def batch_norm_grad_backward_dbias_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, DBIAS_SUM: GridOperand, DBIAS: GridOperand) -> None:
        outer = outer_place(nest)
        dbias_sum = real(read(DBIAS_SUM, outer))
        write(DBIAS, outer, dbias_sum)

    return kernel


# dgain[c] = sum(g[b, c] * score[b, c] for b in B)
def batch_norm_grad_backward_dgain_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, G: GridOperand, SCORE: GridOperand, DGAIN_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        running_dgain_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            g = real(read(G, inner))
            score = real(read(SCORE, inner))
            running_dgain_sum = feed(running_dgain_sum, inner, g * score)
        dgain_sum = outcome(running_dgain_sum, outer, 0, 0)
        write(DGAIN_SUM, outer, dgain_sum)

    return kernel


# dgain[c] = sum(g[b, c] * score[b, c] for b in B)
# the gradient through dgain[c] = sum(g[b, c] * score[b, c] for b in B)
# the gradient through dbias[c] = sum(g[b, c] for b in B)
# the gradient through score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
# the gradient through factor[c] = rsqrt(x_var[c] + epsilon)
# the gradient of g
# the gradient of x
# the gradient of x_mean
# the gradient of x_var
# the gradient of gain
def batch_norm_grad_backward_gain_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [training] = variant.flags

    def kernel(
        nest: GridNest, DGAIN_SUM: GridOperand, DX_GRAD: GridOperand, GAIN: GridOperand, FACTOR: GridOperand,
        SCORE: GridOperand, DGAIN_GRAD: GridOperand, DBIAS_GRAD: GridOperand, G: GridOperand,
        DBIAS: GridOperand, X: GridOperand, X_MEAN: GridOperand, X_VAR: GridOperand, G_GRAD: GridOperand,
        X_GRAD: GridOperand, X_MEAN_GRAD: GridOperand, X_VAR_GRAD: GridOperand, GAIN_GRAD: GridOperand,
        B: ThreadTile, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        dgain_sum = real(read(DGAIN_SUM, outer))
        gain = real(read(GAIN, outer))
        factor = real(read(FACTOR, outer))
        part = gain * factor
        B_as_real = real(B)
        dgain_grad = real(read(DGAIN_GRAD, outer))
        dbias_grad = real(read(DBIAS_GRAD, outer))
        dbias = real(read(DBIAS, outer))
        x_mean = real(read(X_MEAN, outer))
        x_var = real(read(X_VAR, outer))
        part_6 = x_var + epsilon
        running_dgain_grad_sum = start(outer, "sum", real)
        running_dbias_grad_sum = start(outer, "sum", real)
        running_gain_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            dx_grad = real(read(DX_GRAD, inner))
            part_2 = dx_grad * part
            part_3 = -part_2 / B_as_real
            score = real(read(SCORE, inner))
            g = real(read(G, inner))
            part_4 = dx_grad * (g - (dbias + score * dgain_sum) / B_as_real if training else g)
            running_dgain_grad_sum = feed(
                running_dgain_grad_sum, inner, part_3 * score if training else real(0.0),
            )
            running_dbias_grad_sum = feed(running_dbias_grad_sum, inner, part_3 if training else real(0.0))
            running_gain_grad_sum = feed(running_gain_grad_sum, inner, part_4 * factor)
        dgain_grad_sum = outcome(running_dgain_grad_sum, outer, 0, 0)
        dbias_grad_sum = outcome(running_dbias_grad_sum, outer, 0, 1)
        gain_grad_sum = outcome(running_gain_grad_sum, outer, 0, 2)
        dgain_grad_2 = dgain_grad_sum + dgain_grad
        dbias_grad_2 = dbias_grad_sum + dbias_grad
        running_factor_grad_sum = start(outer, "sum", real)
        running_x_mean_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            dx_grad = real(read(DX_GRAD, inner))
            part_2 = dx_grad * part
            part_3 = -part_2 / B_as_real
            score = real(read(SCORE, inner))
            g = real(read(G, inner))
            score_grad = (part_3 * dgain_sum if training else real(0.0)) + dgain_grad_2 * g
            part_4 = dx_grad * (g - (dbias + score * dgain_sum) / B_as_real if training else g)
            x = real(read(X, inner))
            part_5 = score_grad * factor
            write(
                G_GRAD,
                inner,
                (part_2 if training else real(0.0))
                + (real(0.0) if training else part_2)
                + (dgain_grad_2 * score + dbias_grad_2),
            )
            write(X_GRAD, inner, part_5)
            running_factor_grad_sum = feed(
                running_factor_grad_sum, inner, part_4 * gain + score_grad * (x - x_mean),
            )
            running_x_mean_grad_sum = feed(running_x_mean_grad_sum, inner, -part_5)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 3)
        x_mean_grad_sum = outcome(running_x_mean_grad_sum, outer, 1, 4)
        write(X_MEAN_GRAD, outer, x_mean_grad_sum)
        write(X_VAR_GRAD, outer, real(-0.5) * factor_grad_sum * rsqrt(part_6) / part_6)
        write(GAIN_GRAD, outer, gain_grad_sum)

    return kernel
