# Generated from normalization/batch_norm_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BatchNormGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# factor[c] = rsqrt(x_var[c] + epsilon)
def batch_norm_grad_before_backward_factor_nest(variant: GridVariant) -> Any:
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
# dx[b, c] = gain[c] * factor[c] * (g[b, c] - (dbias[c] + score[b, c] * dgain[c]) / B if training else g[b,
#     c])
def batch_norm_grad_before_backward_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [training] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, X_MEAN: GridOperand, FACTOR: GridOperand, G: GridOperand,
        GAIN: GridOperand, DBIAS_SUM: GridOperand, DBIAS: GridOperand, DGAIN_SUM: GridOperand,
        DGAIN: GridOperand, DX: GridOperand, B: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x_mean = real(read(X_MEAN, outer))
        factor = real(read(FACTOR, outer))
        gain = real(read(GAIN, outer))
        part = gain * factor
        B_as_real = real(B)
        running_dbias_sum = start(outer, "sum", real)
        running_dgain_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            score = (x - x_mean) * factor
            g = real(read(G, inner))
            running_dbias_sum = feed(running_dbias_sum, inner, g)
            running_dgain_sum = feed(running_dgain_sum, inner, g * score)
        dbias_sum = outcome(running_dbias_sum, outer, 0, 0)
        dgain_sum = outcome(running_dgain_sum, outer, 0, 1)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            score = (x - x_mean) * factor
            g = real(read(G, inner))
            write(DX, inner, part * (g - (dbias_sum + score * dgain_sum) / B_as_real if training else g))
        write(DBIAS_SUM, outer, dbias_sum)
        write(DBIAS, outer, dbias_sum)
        write(DGAIN_SUM, outer, dgain_sum)
        write(DGAIN, outer, dgain_sum)

    return kernel
