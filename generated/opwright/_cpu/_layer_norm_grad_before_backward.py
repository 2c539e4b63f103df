# Generated from normalization/layer_norm_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LayerNormGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# factor[b] = rsqrt(x_var[b] + epsilon)
def layer_norm_grad_before_backward_factor_nest(variant: Variant) -> Any:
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
# dx[b, k] = factor[b] * (g[b, k] * gain[k] - level[b] - score[b, k] * tilt[b])
def layer_norm_grad_before_backward_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_MEAN, FACTOR, G, GAIN, SCORE, LEVEL, TILT, DX] = operands(variant)
    [real] = map(converter, variant.types)
    running_level = reducer(variant, 0, "mean", real)
    running_tilt = reducer(variant, 1, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_mean = read(X_MEAN, outer, real)
            factor = read(FACTOR, outer, real)
            for inner in inner_steps(running_level, running_tilt):
                x = read(X, inner, real)
                score = (x - x_mean) * factor
                g = read(G, inner, real)
                gain = read(GAIN, inner, real)
                part = g * gain
                write(SCORE, inner, score)
                feed(running_level, part)
                feed(running_tilt, part * score)
            level = outcome(running_level)
            tilt = outcome(running_tilt)
            for inner in inner_steps():
                x = read(X, inner, real)
                score = (x - x_mean) * factor
                g = read(G, inner, real)
                gain = read(GAIN, inner, real)
                part = g * gain
                write(DX, inner, factor * (part - level - score * tilt))
            write(LEVEL, outer, level)
            write(TILT, outer, tilt)
        return status()

    return kernel


# dgain[k] = sum(g[b, k] * score[b, k] for b in B)
# dbias[k] = sum(g[b, k] for b in B)
def layer_norm_grad_before_backward_dbias_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, SCORE, DGAIN, DBIAS] = operands(variant)
    [real] = map(converter, variant.types)
    running_dgain_sum = reducer(variant, 0, "sum", real)
    running_dbias_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_dgain_sum, running_dbias_sum):
                g = read(G, inner, real)
                score = read(SCORE, inner, real)
                feed(running_dgain_sum, g * score)
                feed(running_dbias_sum, g)
            if save_partial_results(nest):
                continue
            dgain_sum = outcome(running_dgain_sum)
            dbias_sum = outcome(running_dbias_sum)
            write(DGAIN, outer, dgain_sum)
            write(DBIAS, outer, dbias_sum)
        return status()

    return kernel
