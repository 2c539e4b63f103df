# Generated from normalization/layer_norm_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LayerNormGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# factor[b] = rsqrt(x_var[b] + epsilon)
def layer_norm_grad_factor_nest(variant: GridVariant) -> Any:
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
# dx[b, k] = factor[b] * (g[b, k] * gain[k] - level[b] - score[b, k] * tilt[b])
def layer_norm_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, X_MEAN: GridOperand, FACTOR: GridOperand, G: GridOperand,
        GAIN: GridOperand, SCORE: GridOperand, DX: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_mean = real(read(X_MEAN, outer))
        factor = real(read(FACTOR, outer))
        running_level = start(outer, "mean", real)
        running_tilt = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            score = (x - x_mean) * factor
            g = real(read(G, inner))
            gain = real(read(GAIN, inner))
            part = g * gain
            write(SCORE, inner, score)
            running_level = feed(running_level, inner, part)
            running_tilt = feed(running_tilt, inner, part * score)
        level = outcome(running_level, outer, 0, 0)
        tilt = outcome(running_tilt, outer, 0, 1)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            score = (x - x_mean) * factor
            g = real(read(G, inner))
            gain = real(read(GAIN, inner))
            part = g * gain
            write(DX, inner, factor * (part - level - score * tilt))

    return kernel


# dgain[k] = sum(g[b, k] * score[b, k] for b in B)
# dbias[k] = sum(g[b, k] for b in B)
def layer_norm_grad_dbias_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, G: GridOperand, SCORE: GridOperand, DGAIN: GridOperand, DBIAS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_dgain_sum = start(outer, "sum", real)
        running_dbias_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            g = real(read(G, inner))
            score = real(read(SCORE, inner))
            running_dgain_sum = feed(running_dgain_sum, inner, g * score)
            running_dbias_sum = feed(running_dbias_sum, inner, g)
        dgain_sum = outcome(running_dgain_sum, outer, 0, 0)
        dbias_sum = outcome(running_dbias_sum, outer, 0, 1)
        write(DGAIN, outer, dgain_sum)
        write(DBIAS, outer, dbias_sum)

    return kernel
