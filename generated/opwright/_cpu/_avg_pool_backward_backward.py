# Generated from pooling/avg_pool.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of AvgPoolBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# the gradient through the gradient through y[n, c, p] = sum(x[n, c, s] for s in window(p)) / (span(p) if
#     count_include_pad else cells(p))
# the gradient of y_grad
def avg_pool_backward_backward_y_grad_grad_window(variant: WindowVariant) -> Any:
    [X_GRAD_GRAD, SPAN, CELLS, Y_GRAD_GRAD] = range(4)
    [count_include_pad] = variant.flags

    def equations(here: Position) -> None:
        [real, int32, int64] = here.types
        span = here.read(SPAN, int32)
        cells = here.read(CELLS, int32)

        def terms(cell: Cell) -> Any:
            x_grad_grad = cell.read(X_GRAD_GRAD, real)
            return [[x_grad_grad]]

        [y_sum_grad_grad_windows] = here.reduce(terms, [("sum", real)], made_of=[X_GRAD_GRAD])
        here.write(Y_GRAD_GRAD, y_sum_grad_grad_windows / real(span if count_include_pad else cells))

    return window_kernel(variant, equations)


def avg_pool_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, SPAN, CELLS, Y_GRAD_GRAD] = operands(variant)
    [real, int32] = map(converter, variant.types)
    [count_include_pad] = variant.flags
    running_y_sum_grad_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            span = read(SPAN, outer, int32)
            cells = read(CELLS, outer, int32)
            for inner in inner_steps(running_y_sum_grad_grad_windows):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(running_y_sum_grad_grad_windows, x_grad_grad)
            if save_partial_results(nest):
                continue
            y_sum_grad_grad_windows = outcome(running_y_sum_grad_grad_windows)
            write(Y_GRAD_GRAD, outer, y_sum_grad_grad_windows / real(span if count_include_pad else cells))
        return status()

    return kernel
