# Generated from normalization/batch_norm_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BatchNormGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# factor[c] = rsqrt(x_var[c] + epsilon)
def batch_norm_grad_backward_factor_nest(variant: Variant) -> Any:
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
def batch_norm_grad_backward_score_nest(variant: Variant) -> Any:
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


# dbias[c] = sum(g[b, c] for b in B)
def batch_norm_grad_backward_dbias_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, DBIAS_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_dbias_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_dbias_sum):
                g = read(G, inner, real)
                feed(running_dbias_sum, g)
            if save_partial_results(nest):
                continue
            dbias_sum = outcome(running_dbias_sum)
            write(DBIAS_SUM, outer, dbias_sum)
        return status()

    return kernel


# dbias[c] = sum(g[b, c] for b in B)
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     batch_norm_grad_backward_dbias_nest.
def batch_norm_grad_backward_dbias_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DBIAS_SUM, DBIAS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            dbias_sum = read(DBIAS_SUM, outer, real)
            write(DBIAS, outer, dbias_sum)
        return status()

    return kernel


# dgain[c] = sum(g[b, c] * score[b, c] for b in B)
def batch_norm_grad_backward_dgain_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, SCORE, DGAIN_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_dgain_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_dgain_sum):
                g = read(G, inner, real)
                score = read(SCORE, inner, real)
                feed(running_dgain_sum, g * score)
            if save_partial_results(nest):
                continue
            dgain_sum = outcome(running_dgain_sum)
            write(DGAIN_SUM, outer, dgain_sum)
        return status()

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
def batch_norm_grad_backward_gain_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        DGAIN_SUM, DX_GRAD, GAIN, FACTOR, SCORE, DGAIN_GRAD, DBIAS_GRAD, G, DBIAS, X, X_MEAN, X_VAR, G_GRAD,
        X_GRAD, X_MEAN_GRAD, X_VAR_GRAD, GAIN_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [training] = variant.flags
    keeps = variant.keeps
    running_dgain_grad_sum = reducer(variant, 0, "sum", real)
    running_dbias_grad_sum = reducer(variant, 1, "sum", real)
    running_gain_grad_sum = reducer(variant, 2, "sum", real)
    running_factor_grad_sum = reducer(variant, 3, "sum", real)
    running_x_mean_grad_sum = reducer(variant, 4, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        B = scalar(0, int64)
        epsilon = scalar(1, real)
        for outer in outer_steps(lo, hi):
            dgain_sum = read(DGAIN_SUM, outer, real)
            gain = read(GAIN, outer, real)
            factor = read(FACTOR, outer, real)
            part = gain * factor
            B_as_real = real(B)
            dgain_grad = read(DGAIN_GRAD, outer, real)
            dbias_grad = read(DBIAS_GRAD, outer, real)
            dbias = read(DBIAS, outer, real)
            x_mean = read(X_MEAN, outer, real)
            x_var = read(X_VAR, outer, real)
            part_6 = x_var + epsilon
            for inner in inner_steps(running_dgain_grad_sum, running_dbias_grad_sum, running_gain_grad_sum):
                dx_grad = read(DX_GRAD, inner, real)
                part_2 = dx_grad * part
                part_3 = -part_2 / B_as_real
                keep(nest, 0, part_3)
                score = read(SCORE, inner, real)
                g = read(G, inner, real)
                part_4 = dx_grad * (g - (dbias + score * dgain_sum) / B_as_real if training else g)
                keep(nest, 1, part_4)
                feed(running_dgain_grad_sum, part_3 * score if training else real(0.0))
                feed(running_dbias_grad_sum, part_3 if training else real(0.0))
                feed(running_gain_grad_sum, part_4 * factor)
            dgain_grad_sum = outcome(running_dgain_grad_sum)
            dbias_grad_sum = outcome(running_dbias_grad_sum)
            gain_grad_sum = outcome(running_gain_grad_sum)
            dgain_grad_2 = dgain_grad_sum + dgain_grad
            dbias_grad_2 = dbias_grad_sum + dbias_grad
            for inner in inner_steps(running_factor_grad_sum, running_x_mean_grad_sum):
                dx_grad = read(DX_GRAD, inner, real)
                part_2 = dx_grad * part
                part_3 = kept(nest, 0, real) if keeps else -part_2 / B_as_real
                score = read(SCORE, inner, real)
                g = read(G, inner, real)
                score_grad = (part_3 * dgain_sum if training else real(0.0)) + dgain_grad_2 * g
                part_4 = (
                    kept(nest, 1, real)
                    if keeps
                    else dx_grad * (g - (dbias + score * dgain_sum) / B_as_real if training else g)
                )
                x = read(X, inner, real)
                part_5 = score_grad * factor
                write(
                    G_GRAD,
                    inner,
                    (part_2 if training else real(0.0))
                    + (real(0.0) if training else part_2)
                    + (dgain_grad_2 * score + dbias_grad_2),
                )
                write(X_GRAD, inner, part_5)
                feed(running_factor_grad_sum, part_4 * gain + score_grad * (x - x_mean))
                feed(running_x_mean_grad_sum, -part_5)
            factor_grad_sum = outcome(running_factor_grad_sum)
            x_mean_grad_sum = outcome(running_x_mean_grad_sum)
            write(X_MEAN_GRAD, outer, x_mean_grad_sum)
            write(X_VAR_GRAD, outer, real(-0.5) * factor_grad_sum * rsqrt(part_6) / part_6)
            write(GAIN_GRAD, outer, gain_grad_sum)
        return status()

    return kernel
