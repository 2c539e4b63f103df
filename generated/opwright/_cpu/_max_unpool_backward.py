# Generated from pooling/max_unpool.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MaxUnpoolBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# the gradient of x
def max_unpool_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TAPS, I_2, J_2, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        J = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            taps = read(TAPS, outer, int64)
            checked_index = checked(0, outer, taps, I * J)
            for inner in inner_steps(running_x_grad_sum):
                i = read(I_2, inner, int64)
                j = read(J_2, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_x_grad_sum, select(checked_index == i * J + j, y_grad, real(0.0)))
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel
