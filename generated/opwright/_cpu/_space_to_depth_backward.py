# Generated from movement/space_to_depth.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SpaceToDepthBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient of x
def space_to_depth_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                feed(running_x_grad_sum, y_grad)
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel
