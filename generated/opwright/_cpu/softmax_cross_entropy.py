# Generated from loss/softmax_cross_entropy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SoftmaxCrossEntropy."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, exp, int64, log1p, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# top[b, r] = max(x[b, r, k] for k in K)
# ties[b, r] = sum(1.0 if x[b, r, k] == top[b, r] else 0.0 for k in K)
# rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for k in K)
# excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
# surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
# row[b, r] = sum(0 if target[b, r, k] == 0 and isinf(surprise[b, r, k]) else target[b, r, k] * surprise[b, r,
#     k] for k in K)
def softmax_cross_entropy_row_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TARGET, ROW] = operands(variant)
    [real] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", real)
    running_ties = reducer(variant, 1, "sum", real)
    running_rest = reducer(variant, 2, "sum", real)
    running_row = reducer(variant, 3, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                x = read(X, inner, real)
                feed(running_top, x)
            top = outcome(running_top)
            for inner in inner_steps(running_ties, running_rest):
                fetch(X, 1)
                x = read(X, inner, real)
                part = x - top
                feed(running_ties, select(x == top, real(1.0), real(0.0)))
                feed(running_rest, select(part == real(0.0), real(0.0), exp(part)))
            ties = outcome(running_ties)
            rest = outcome(running_rest)
            excess = log1p(rest + (ties - real(1.0)))
            for inner in inner_steps(running_row):
                x = read(X, inner, real)
                surprise = top - x + excess
                target = read(TARGET, inner, real)
                feed(
                    running_row,
                    select(
                        (target == real(0.0)) & (absolute(surprise) == real(INF)),
                        real(0.0),
                        target * surprise,
                    ),
                )
            row = outcome(running_row)
            write(ROW, outer, row)
        return status()

    return kernel


# loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean" else 1)
def softmax_cross_entropy_loss_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [ROW, LOSS] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_loss_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        R = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_loss_sum):
                row = read(ROW, inner, real)
                feed(running_loss_sum, row)
            if save_partial_results(nest):
                continue
            loss_sum = outcome(running_loss_sum)
            write(LOSS, outer, loss_sum / real(R if reduction_is_mean else int64(1)))
        return status()

    return kernel
