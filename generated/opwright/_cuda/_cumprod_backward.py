# Generated from reduction/cum_prod.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CumProdBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.recurrences import (
    accumulate, carry, recall, so_far, start_carrying, start_total,
)
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) * padded(x[a, k -
#     skipped, b], 1)
def cumprod_backward_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [lag] = variant.lags
    depth = max(variant.lags)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        total_state = start_total(outer, T, "multiply")
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            total_state = accumulate(total_state, inner, x, "multiply")
            y = so_far(total_state)
            write(Y, inner, y)

    return kernel


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
# the gradient that y has from later steps
def cumprod_backward_y_grad_carry_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [reverse] = variant.flags
    [lag, lag_2] = variant.lags
    depth = max(variant.lags)

    def kernel(
        nest: GridNest, K_2: GridOperand, Y_GRAD: GridOperand, X: GridOperand, Y_GRAD_2: GridOperand,
        K: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        y_grad_carry_state = start_carrying(outer, real, depth)
        y_grad_carry__state = start_carrying(outer, real, depth)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k = int64(read(K_2, inner))
            part = k - int64(1)
            part_2 = (part >= int64(0)) & (part < K)
            y_grad_carry_before = recall(y_grad_carry_state, lag)
            part_3 = k - int64(-1)
            y_grad_carry__before = recall(y_grad_carry__state, lag_2)
            y_grad = real(read(Y_GRAD, inner))
            y_grad_2 = (
                (select(part_2, y_grad_carry_before, real(0.0)) if reverse else real(0.0))
                + (
                    real(0.0)
                    if reverse
                    else select((part_3 >= int64(0)) & (part_3 < K), y_grad_carry__before, real(0.0))
                )
                + y_grad
            )
            part_4 = k + int64(1)
            x = T(read(X, inner))
            part_5 = y_grad_2 * real(x)
            y_grad_carry = (
                select((part_4 >= int64(0)) & (part_4 < K), part_5, real(0.0)) if reverse else real(0.0)
            )
            y_grad_carry_2 = real(0.0) if reverse else select(part_2, part_5, real(0.0))
            write(Y_GRAD_2, inner, y_grad_2)
            y_grad_carry_state = carry(y_grad_carry_state, y_grad_carry)
            y_grad_carry__state = carry(y_grad_carry__state, y_grad_carry_2)

    return kernel


# the gradient of x
def cumprod_backward_x_grad_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD, outer, T(0))

    return kernel


# the gradient of x
def cumprod_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [reverse] = variant.flags

    def kernel(
        nest: GridNest, K_2: GridOperand, Y_GRAD: GridOperand, Y: GridOperand, Y_2: GridOperand,
        X_GRAD: GridOperand, skipped: ThreadTile, K: ThreadTile, x_grad_length: ThreadTile,
        x_grad_stride: ThreadTile, is_used: ThreadTile, y_stride: ThreadTile, is_used_2: ThreadTile,
        y_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_5 = is_used != int64(0)
        part_8 = is_used_2 != int64(0)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k_2 = int64(read(K_2, inner))
            part = k_2 - skipped
            part_2 = (part >= int64(0)) & (part < K)
            y_grad = real(read(Y_GRAD, inner))
            part_3 = k_2 + int64(1)
            part_4 = k_2 - int64(-1)
            y = T(
                read(
                    Y,
                    inner,
                    checked(2, inner, part_4, K, part_5 & ((part_4 >= int64(0)) & (part_4 < K))) * y_stride,
                ),
            )
            part_6 = k_2 - int64(1)
            part_7 = (part_6 >= int64(0)) & (part_6 < K)
            y_2 = T(read(Y_2, inner, checked(3, inner, part_6, K, part_8 & part_7) * y_stride_2))
            add_to(
                X_GRAD,
                inner,
                select(
                    part_2,
                    y_grad
                    * real(
                        select((part_3 >= int64(0)) & (part_3 < K), y, T(1))
                        if reverse
                        else select(part_7, y_2, T(1)),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, part, K, part_2), x_grad_length) * x_grad_stride,
            )

    return kernel
