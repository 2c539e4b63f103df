# Generated from shape/range.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RangeBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient of start
# the gradient of delta
def range_backward_delta_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, N, START_GRAD, DELTA_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_start_grad_sum = reducer(variant, 0, "sum", real)
    running_delta_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_start_grad_sum, running_delta_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                n = read(N, inner, int64)
                feed(running_start_grad_sum, y_grad)
                feed(running_delta_grad_sum, y_grad * real(n))
            if save_partial_results(nest):
                continue
            start_grad_sum = outcome(running_start_grad_sum)
            delta_grad_sum = outcome(running_delta_grad_sum)
            write(START_GRAD, outer, start_grad_sum)
            write(DELTA_GRAD, outer, delta_grad_sum)
        return status()

    return kernel
