# Generated from loss/smooth_l1_loss.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SmoothL1Loss."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# gap[b, r] = abs(x[b, r] - target[b, r])
# each[b, r] = gap[b, r] / beta * gap[b, r] / 2 if gap[b, r] < beta else gap[b, r] - beta / 2
# loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean" else 1)
def smooth_l1_loss_loss_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TARGET, LOSS] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_loss_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        R = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            part = beta / real(2.0)
            for inner in inner_steps(running_loss_sum):
                x = read(X, inner, real)
                target = read(TARGET, inner, real)
                gap = absolute(x - target)
                each = select(gap < beta, gap / beta * gap / real(2.0), gap - part)
                feed(running_loss_sum, each)
            if save_partial_results(nest):
                continue
            loss_sum = outcome(running_loss_sum)
            write(LOSS, outer, loss_sum / real(R if reduction_is_mean else int64(1)))
        return status()

    return kernel
