# Generated from indexing/one_hot.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of OneHotBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# the gradient of on
# the gradient of off
def one_hot_backward_off_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, D_2, Y_GRAD, ON_GRAD, OFF_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [wraps] = variant.flags
    running_on_grad_sum = reducer(variant, 0, "sum", real)
    running_off_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        D = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            part = -D
            for inner in inner_steps(running_on_grad_sum, running_off_grad_sum):
                indices = read(INDICES, inner, int64)
                d = read(D_2, inner, int64)
                part_2 = (
                    (
                        select((indices < int64(0)) & (indices >= part), indices + D, indices)
                        if wraps
                        else indices
                    )
                    == d
                )
                y_grad = read(Y_GRAD, inner, real)
                feed(running_on_grad_sum, select(part_2, y_grad, real(0.0)))
                feed(running_off_grad_sum, select(part_2, real(0.0), y_grad))
            if save_partial_results(nest):
                continue
            on_grad_sum = outcome(running_on_grad_sum)
            off_grad_sum = outcome(running_off_grad_sum)
            write(ON_GRAD, outer, on_grad_sum)
            write(OFF_GRAD, outer, off_grad_sum)
        return status()

    return kernel
