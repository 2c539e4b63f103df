# Generated from loss/nll_loss.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of NLLLoss."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, fetch_looked_up, inner_steps, open_nest, operands, outcome, outer_steps, read,
    reducer, save_partial_results, scalar, status, write,
)


# total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] for r in
#     R)
# count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
# loss[b] = total[b] / count[b] if reduction == "mean" else total[b]
def nll_loss_loss_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, WEIGHT, X, LOSS] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_total = reducer(variant, 0, "sum", real)
    running_count = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_stride = scalar(2, int64)
        x_length = scalar(3, int64)
        x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_total, running_count):
                fetch_looked_up(WEIGHT, TARGET, weight_stride)
                fetch_looked_up(X, TARGET, x_stride)
                target = read(TARGET, inner, int64)
                part = target == ignore_index
                part_2 = logical_not(part)
                weight = read(
                    WEIGHT, inner, real, checked(0, inner, target, weight_length, part_2) * weight_stride,
                )
                x = read(X, inner, real, checked(1, inner, target, x_length, part_2) * x_stride)
                feed(running_total, select(part, real(0.0), -weight * x))
                feed(running_count, select(part, real(0.0), weight))
            if save_partial_results(nest):
                continue
            total = outcome(running_total)
            count = outcome(running_count)
            write(LOSS, outer, total / count if reduction_is_mean else total)
        return status()

    return kernel
