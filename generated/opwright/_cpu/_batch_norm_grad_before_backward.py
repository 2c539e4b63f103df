# Generated from normalization/batch_norm_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BatchNormGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# factor[c] = rsqrt(x_var[c] + epsilon)
def batch_norm_grad_before_backward_factor_nest(variant: Variant) -> Any:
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
# dx[b, c] = gain[c] * factor[c] * (g[b, c] - (dbias[c] + score[b, c] * dgain[c]) / B if training else g[b,
#     c])
def batch_norm_grad_before_backward_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_MEAN, FACTOR, G, GAIN, DBIAS_SUM, DBIAS, DGAIN_SUM, DGAIN, DX] = operands(variant)
    [real] = map(converter, variant.types)
    [training] = variant.flags
    running_dbias_sum = reducer(variant, 0, "sum", real)
    running_dgain_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        B = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            x_mean = read(X_MEAN, outer, real)
            factor = read(FACTOR, outer, real)
            gain = read(GAIN, outer, real)
            part = gain * factor
            B_as_real = real(B)
            for inner in inner_steps(running_dbias_sum, running_dgain_sum):
                x = read(X, inner, real)
                score = (x - x_mean) * factor
                g = read(G, inner, real)
                feed(running_dbias_sum, g)
                feed(running_dgain_sum, g * score)
            dbias_sum = outcome(running_dbias_sum)
            dgain_sum = outcome(running_dgain_sum)
            for inner in inner_steps():
                x = read(X, inner, real)
                score = (x - x_mean) * factor
                g = read(G, inner, real)
                write(DX, inner, part * (g - (dbias_sum + score * dgain_sum) / B_as_real if training else g))
            write(DBIAS_SUM, outer, dbias_sum)
            write(DBIAS, outer, dbias_sum)
            write(DGAIN_SUM, outer, dgain_sum)
            write(DGAIN, outer, dgain_sum)
        return status()

    return kernel
