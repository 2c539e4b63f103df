# Generated from reduction/cum_prod.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CumProdBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, accumulate, add_to, carried, carry, checked, inner_steps, open_nest, operands, outer_steps, read,
    recall, scalar, start_carrying, status, write,
)


# y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) * padded(x[a, k -
#     skipped, b], 1)
def cumprod_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    [lag] = variant.lags
    total_state = carried(variant, 0, T, "multiply")

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            start_carrying(total_state)
            for inner in inner_steps():
                x = read(X, inner, T)
                y = accumulate(total_state, x)
                write(Y, inner, y)
        return status()

    return kernel


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
# the gradient that y has from later steps
def cumprod_backward_y_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_2, Y_GRAD, X, Y_GRAD_2] = operands(variant)
    [real, T] = map(converter, variant.types)
    [reverse] = variant.flags
    [lag, lag_2] = variant.lags
    y_grad_carry_state = carried(variant, 0, real)
    y_grad_carry__state = carried(variant, 1, real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            start_carrying(y_grad_carry_state)
            start_carrying(y_grad_carry__state)
            for inner in inner_steps():
                k = read(K_2, inner, int64)
                part = k - int64(1)
                part_2 = (part >= int64(0)) & (part < K)
                y_grad_carry_before = recall(y_grad_carry_state, lag)
                part_3 = k - int64(-1)
                y_grad_carry__before = recall(y_grad_carry__state, lag_2)
                y_grad = read(Y_GRAD, inner, real)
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
                x = read(X, inner, T)
                part_5 = y_grad_2 * real(x)
                y_grad_carry = (
                    select((part_4 >= int64(0)) & (part_4 < K), part_5, real(0.0)) if reverse else real(0.0)
                )
                y_grad_carry_2 = real(0.0) if reverse else select(part_2, part_5, real(0.0))
                write(Y_GRAD_2, inner, y_grad_2)
                carry(y_grad_carry_state, y_grad_carry)
                carry(y_grad_carry__state, y_grad_carry_2)
        return status()

    return kernel


# the gradient of x
def cumprod_backward_x_grad_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD, outer, T(0))
        return status()

    return kernel


# the gradient of x
def cumprod_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_2, Y_GRAD, Y, Y_2, X_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)
    [reverse] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        skipped = scalar(0, int64)
        K = scalar(1, int64)
        x_grad_length = scalar(2, int64)
        x_grad_stride = scalar(3, int64)
        is_used = scalar(4, int64)
        y_stride = scalar(5, int64)
        is_used_2 = scalar(6, int64)
        y_stride_2 = scalar(7, int64)
        for outer in outer_steps(lo, hi):
            part_5 = is_used != int64(0)
            part_8 = is_used_2 != int64(0)
            for inner in inner_steps():
                k_2 = read(K_2, inner, int64)
                part = k_2 - skipped
                part_2 = (part >= int64(0)) & (part < K)
                y_grad = read(Y_GRAD, inner, real)
                part_3 = k_2 + int64(1)
                part_4 = k_2 - int64(-1)
                y = read(
                    Y,
                    inner,
                    T,
                    checked(2, inner, part_4, K, part_5 & ((part_4 >= int64(0)) & (part_4 < K))) * y_stride,
                )
                part_6 = k_2 - int64(1)
                part_7 = (part_6 >= int64(0)) & (part_6 < K)
                y_2 = read(Y_2, inner, T, checked(3, inner, part_6, K, part_8 & part_7) * y_stride_2)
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
        return status()

    return kernel
