# Generated from pooling/avg_pool.yaml by templates/cpu/{nest,window}.py.j2. Do not edit.
"""The CPU kernels of AvgPoolBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# the gradient through y[n, c, p] = sum(x[n, c, s] for s in window(p)) / (span(p) if count_include_pad else
#     cells(p))
def avg_pool_backward_y_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, SPAN, CELLS, Y_SUM_GRAD] = operands(variant)
    [real, int32] = map(converter, variant.types)
    [count_include_pad] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            span = read(SPAN, outer, int32)
            cells = read(CELLS, outer, int32)
            y_sum_grad = y_grad / real(span if count_include_pad else cells)
            write(Y_SUM_GRAD, outer, y_sum_grad)
        return status()

    return kernel


# the gradient through y[n, c, p] = sum(x[n, c, s] for s in window(p)) / (span(p) if count_include_pad else
#     cells(p))
# the gradient of x
def avg_pool_backward_x_grad_window(variant: WindowVariant) -> Any:
    [Y_SUM_GRAD, X_GRAD] = range(2)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            y_sum_grad = cell.read(Y_SUM_GRAD, real)
            return [[y_sum_grad]]

        [x_grad_windows] = here.reduce(terms, [("sum", real)], made_of=[Y_SUM_GRAD])
        here.write(X_GRAD, x_grad_windows)

    return window_kernel(variant, equations)


def avg_pool_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_windows):
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                feed(running_x_grad_windows, y_sum_grad)
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD, outer, x_grad_windows)
        return status()

    return kernel
