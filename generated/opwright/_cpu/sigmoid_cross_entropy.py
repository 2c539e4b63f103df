# Generated from loss/sigmoid_cross_entropy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SigmoidCrossEntropy."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, exp, int64, log1p, maximum
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# tail[b, r] = log1p(exp(-abs(x[b, r])))
# if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])
# each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) * (max(x[b, r], 0) + tail[b, r])
# loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
def sigmoid_cross_entropy_loss_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, POS_WEIGHT, TARGET, WEIGHT, LOSS] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_loss_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        R = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_loss_sum):
                x = read(X, inner, real)
                tail = log1p(exp(-absolute(x)))
                pos_weight = read(POS_WEIGHT, inner, real)
                if_one = pos_weight * (maximum(-x, real(0.0)) + tail)
                target = read(TARGET, inner, real)
                each = target * if_one + (real(1.0) - target) * (maximum(x, real(0.0)) + tail)
                weight = read(WEIGHT, inner, real)
                feed(running_loss_sum, weight * each)
            if save_partial_results(nest):
                continue
            loss_sum = outcome(running_loss_sum)
            write(LOSS, outer, loss_sum / real(R if reduction_is_mean else int64(1)))
        return status()

    return kernel
