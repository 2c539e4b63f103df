# Generated from normalization/softmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Softmax."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    scalar, status, write,
)


# top[b] = max(x[b, k] for k in K)
# weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
# share[b] = 1 / sum(weight[b, k] for k in K)
# y[b, k] = weight[b, k] * share[b]
def softmax_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, SHARE_SUM, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_1] = variant.flags
    keeps = variant.keeps
    running_top = reducer(variant, 0, "max", real)
    running_share_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                x = read(X, inner, real)
                feed(running_top, x)
            top = outcome(running_top)
            for inner in inner_steps(running_share_sum):
                fetch(X, 1)
                fetch(Y, 0)
                x = read(X, inner, real)
                part = x - top
                weight = exp(part if beta_is_1 else beta * part)
                keep(nest, 0, weight)
                feed(running_share_sum, weight)
            share_sum = outcome(running_share_sum)
            share = real(1.0) / share_sum
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - top
                weight = kept(nest, 0, real) if keeps else exp(part if beta_is_1 else beta * part)
                write(Y, inner, weight * share)
            write(SHARE_SUM, outer, share_sum)
        return status()

    return kernel
