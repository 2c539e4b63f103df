# Generated from indexing/scatter_nd_update.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterNdUpdateBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient through y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_update_backward_y_winner_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_WINNER] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(Y_WINNER, outer, int64(-1))
        return status()

    return kernel


# the gradient through y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_update_backward_y_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, I, Y_WINNER] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        y_winner_length = scalar(0, int64)
        y_winner_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                i = read(I, inner, int64)
                write(Y_WINNER, inner, i, checked(0, inner, indices, y_winner_length) * y_winner_stride)
        return status()

    return kernel


# the gradient of x
def scatter_nd_update_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_WINNER, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_winner = read(Y_WINNER, outer, int64)
            y_grad = read(Y_GRAD, outer, real)
            write(X_GRAD, outer, select(y_winner == int64(-1), y_grad, real(0.0)))
        return status()

    return kernel


# the gradient of updates
def scatter_nd_update_backward_updates_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, Y_WINNER, I, Y_GRAD, UPDATES_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        y_winner_stride = scalar(1, int64)
        y_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            checked_index = checked(0, outer, indices, K)
            y_winner = read(Y_WINNER, outer, int64, checked_index * y_winner_stride)
            i = read(I, outer, int64)
            y_grad = read(Y_GRAD, outer, real, checked_index * y_grad_stride)
            write(UPDATES_GRAD, outer, select(y_winner == i, y_grad, real(0.0)))
        return status()

    return kernel
