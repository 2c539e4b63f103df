# Generated from reduction/reduce_sum.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceSumBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient of y_grad
def reduce_sum_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_grad_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(running_y_grad_grad_sum, x_grad_grad)
            if save_partial_results(nest):
                continue
            y_grad_grad_sum = outcome(running_y_grad_grad_sum)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum)
        return status()

    return kernel
