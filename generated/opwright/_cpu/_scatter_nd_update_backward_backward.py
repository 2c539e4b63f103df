# Generated from indexing/scatter_nd_update.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterNdUpdateBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient through y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_update_backward_backward_y_winner_start_nest(variant: Variant) -> Any:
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
def scatter_nd_update_backward_backward_y_winner_nest(variant: Variant) -> Any:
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


# the gradient of y_grad
def scatter_nd_update_backward_backward_y_grad_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(Y_GRAD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of y_grad
def scatter_nd_update_backward_backward_y_grad_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, Y_WINNER, I, UPDATES_GRAD_GRAD, Y_GRAD_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        y_grad_grad_part_length = scalar(1, int64)
        y_grad_grad_part_stride = scalar(2, int64)
        y_winner_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                checked_index = checked(0, inner, indices, K)
                y_winner = read(Y_WINNER, inner, int64, checked_index * y_winner_stride)
                i = read(I, inner, int64)
                updates_grad_grad = read(UPDATES_GRAD_GRAD, inner, real)
                add_to(
                    Y_GRAD_GRAD_PART,
                    inner,
                    select(y_winner == i, updates_grad_grad, real(0.0)),
                    checked(1, inner, checked_index, y_grad_grad_part_length) * y_grad_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of y_grad
def scatter_nd_update_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_GRAD_PART, Y_WINNER, X_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad_grad_part = read(Y_GRAD_GRAD_PART, outer, real)
            y_winner = read(Y_WINNER, outer, int64)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD, outer, y_grad_grad_part + select(y_winner == int64(-1), x_grad_grad, real(0.0)),
            )
        return status()

    return kernel
