# Generated from loss/binary_cross_entropy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BinaryCrossEntropy."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, log, log1p, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 + epsilon)
# if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] + epsilon)
# each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
# loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
def binary_cross_entropy_loss_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TARGET, WEIGHT, LOSS] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_loss_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        R = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_loss_sum):
                x = read(X, inner, real)
                part = x < real(0.5)
                if_one = select(part, log(x + epsilon), log1p(x - real(1.0) + epsilon))
                if_zero = select(part, log1p(epsilon - x), log(real(1.0) - x + epsilon))
                target = read(TARGET, inner, real)
                each = -target * if_one - (real(1.0) - target) * if_zero
                weight = read(WEIGHT, inner, real)
                feed(running_loss_sum, weight * each)
            if save_partial_results(nest):
                continue
            loss_sum = outcome(running_loss_sum)
            write(LOSS, outer, loss_sum / real(R if reduction_is_mean else int64(1)))
        return status()

    return kernel
