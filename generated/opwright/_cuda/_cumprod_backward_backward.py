# Generated from reduction/cum_prod.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CumProdBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, select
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
def cumprod_backward_backward_y_nest(variant: GridVariant) -> Any:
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
def cumprod_backward_backward_y_grad_carry_nest(variant: GridVariant) -> Any:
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


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
def cumprod_backward_backward_y_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
def cumprod_backward_backward_y_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reverse_2] = variant.flags

    def kernel(
        nest: GridNest, K_2: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand,
        Y_GRAD_PART: GridOperand, K: ThreadTile, y_grad_part_length: ThreadTile,
        y_grad_part_stride: ThreadTile, skipped: ThreadTile, reverse: ThreadTile,
        x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_5 = reverse != int64(0)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k_2 = int64(read(K_2, inner))
            part = k_2 - int64(-1)
            part_2 = k_2 - skipped
            part_3 = (part_2 >= int64(0)) & (part_2 < K)
            part_4 = k_2 + int64(1)
            x_grad_grad = real(
                read(
                    X_GRAD_GRAD,
                    inner,
                    checked(3, inner, checked(2, inner, part_2, K, part_5 & part_3), K, part_5)
                    * x_grad_grad_stride,
                ),
            )
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                Y_GRAD_PART,
                inner,
                select(
                    part_3,
                    select((part_4 >= int64(0)) & (part_4 < K), x_grad_grad * y_grad, real(0.0))
                    if reverse_2
                    else real(0.0),
                    real(0.0),
                ),
                checked(
                    1, inner, checked(0, inner, part, K, (part >= int64(0)) & (part < K)), y_grad_part_length,
                )
                * y_grad_part_stride,
            )

    return kernel


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
def cumprod_backward_backward_y_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
def cumprod_backward_backward_y_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reverse_2] = variant.flags

    def kernel(
        nest: GridNest, K_2: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand,
        Y_GRAD_PART: GridOperand, K: ThreadTile, y_grad_part__length: ThreadTile,
        y_grad_part__stride: ThreadTile, skipped: ThreadTile, reverse: ThreadTile,
        x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_5 = logical_not(reverse != int64(0))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k_2 = int64(read(K_2, inner))
            part = k_2 - int64(1)
            part_2 = (part >= int64(0)) & (part < K)
            part_3 = k_2 - skipped
            part_4 = (part_3 >= int64(0)) & (part_3 < K)
            x_grad_grad = real(
                read(
                    X_GRAD_GRAD,
                    inner,
                    checked(3, inner, checked(2, inner, part_3, K, part_5 & part_4), K, part_5)
                    * x_grad_grad_stride,
                ),
            )
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                Y_GRAD_PART,
                inner,
                select(
                    part_4,
                    real(0.0) if reverse_2 else select(part_2, x_grad_grad * y_grad, real(0.0)),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, part, K, part_2), y_grad_part__length)
                * y_grad_part__stride,
            )

    return kernel


# the gradient through the gradient that y has from later steps
# the gradient through the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else
#     padded(y[a, k - 1, b], 1)) * padded(x[a, k - skipped, b], 1)
# the gradient that y_grad_carry has from later steps
# the gradient that y_grad_carry_ has from later steps
# the gradient of y_grad
def cumprod_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [reverse] = variant.flags
    [lag, lag_2] = variant.lags
    depth = max(variant.lags)

    def kernel(
        nest: GridNest, K_2: GridOperand, X_GRAD_GRAD: GridOperand, Y: GridOperand, Y_2: GridOperand,
        X: GridOperand, Y_GRAD_CARRY__GRAD: GridOperand, Y_GRAD_CARRY_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, K: ThreadTile, skipped: ThreadTile, x_grad_grad_stride: ThreadTile,
        is_used: ThreadTile, y_stride: ThreadTile, is_used_2: ThreadTile, y_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_9 = is_used != int64(0)
        part_10 = is_used_2 != int64(0)
        y_grad_carry__grad_carry_state = start_carrying(outer, real, depth)
        y_grad_carry_grad_carry_state = start_carrying(outer, real, depth)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k = int64(read(K_2, inner))
            part = k - int64(1)
            part_2 = (part >= int64(0)) & (part < K)
            y_grad_carry__grad_carry_before = recall(y_grad_carry__grad_carry_state, lag)
            y_grad_carry__grad = (
                real(0.0) if reverse else select(part_2, y_grad_carry__grad_carry_before, real(0.0))
            )
            part_3 = k - int64(-1)
            part_4 = (part_3 >= int64(0)) & (part_3 < K)
            y_grad_carry_grad_carry_before = recall(y_grad_carry_grad_carry_state, lag_2)
            y_grad_carry_grad = (
                select(part_4, y_grad_carry_grad_carry_before, real(0.0)) if reverse else real(0.0)
            )
            part_5 = k - skipped
            part_6 = (part_5 >= int64(0)) & (part_5 < K)
            x_grad_grad = real(
                read(
                    X_GRAD_GRAD,
                    inner,
                    checked(1, inner, checked(0, inner, part_5, K, part_6), K) * x_grad_grad_stride,
                ),
            )
            part_7 = k + int64(1)
            part_8 = (part_7 >= int64(0)) & (part_7 < K)
            y = T(read(Y, inner, checked(2, inner, part_3, K, part_9 & part_4) * y_stride))
            y_2 = T(read(Y_2, inner, checked(3, inner, part, K, part_10 & part_2) * y_stride_2))
            x = T(read(X, inner))
            x_as_real = real(x)
            y_grad__grad = (
                select(
                    part_6,
                    x_grad_grad * real(select(part_8, y, T(1)) if reverse else select(part_2, y_2, T(1))),
                    real(0.0),
                )
                + (
                    select(
                        y_grad_carry__grad != real(0.0),
                        real(0.0) if reverse else select(part_2, y_grad_carry__grad * x_as_real, real(0.0)),
                        real(0.0),
                    )
                    + select(
                        y_grad_carry_grad != real(0.0),
                        select(part_8, y_grad_carry_grad * x_as_real, real(0.0)) if reverse else real(0.0),
                        real(0.0),
                    )
                )
            )
            part_11 = y_grad__grad != real(0.0)
            y_grad_carry_grad_carry = select(
                part_11, select(part_2, y_grad__grad, real(0.0)) if reverse else real(0.0), real(0.0),
            )
            y_grad_carry__grad_carry = select(
                part_11, real(0.0) if reverse else select(part_4, y_grad__grad, real(0.0)), real(0.0),
            )
            write(Y_GRAD_CARRY__GRAD, inner, y_grad_carry__grad)
            write(Y_GRAD_CARRY_GRAD, inner, y_grad_carry_grad)
            write(Y_GRAD_GRAD, inner, y_grad__grad)
            y_grad_carry__grad_carry_state = carry(y_grad_carry__grad_carry_state, y_grad_carry__grad_carry)
            y_grad_carry_grad_carry_state = carry(y_grad_carry_grad_carry_state, y_grad_carry_grad_carry)

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reverse] = variant.flags

    def kernel(
        nest: GridNest, K_2: GridOperand, Y_GRAD_CARRY__GRAD: GridOperand, Y_GRAD: GridOperand,
        X_GRAD_PART: GridOperand, skipped: ThreadTile, K: ThreadTile, x_grad_part_length: ThreadTile,
        x_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k_2 = int64(read(K_2, inner))
            part = k_2 - skipped
            part_2 = (part >= int64(0)) & (part < K)
            y_grad_carry__grad = real(read(Y_GRAD_CARRY__GRAD, inner))
            part_3 = k_2 - int64(1)
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                X_GRAD_PART,
                inner,
                select(
                    y_grad_carry__grad != real(0.0),
                    real(0.0)
                    if reverse
                    else select(
                        (part_3 >= int64(0)) & (part_3 < K),
                        select(part_2, y_grad_carry__grad * y_grad, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, part, K, part_2), x_grad_part_length)
                * x_grad_part_stride,
            )

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reverse] = variant.flags

    def kernel(
        nest: GridNest, K_2: GridOperand, Y_GRAD_CARRY_GRAD: GridOperand, Y_GRAD: GridOperand,
        X_GRAD_PART: GridOperand, skipped: ThreadTile, K: ThreadTile, x_grad_part__length: ThreadTile,
        x_grad_part__stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k_2 = int64(read(K_2, inner))
            part = k_2 - skipped
            part_2 = (part >= int64(0)) & (part < K)
            y_grad_carry_grad = real(read(Y_GRAD_CARRY_GRAD, inner))
            part_3 = k_2 + int64(1)
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                X_GRAD_PART,
                inner,
                select(
                    y_grad_carry_grad != real(0.0),
                    select(
                        (part_3 >= int64(0)) & (part_3 < K),
                        select(part_2, y_grad_carry_grad * y_grad, real(0.0)),
                        real(0.0),
                    )
                    if reverse
                    else real(0.0),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, part, K, part_2), x_grad_part__length)
                * x_grad_part__stride,
            )

    return kernel


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
# the gradient that y has from later steps
def cumprod_backward_backward_y_grad_carry_2_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [reverse] = variant.flags
    [lag, lag_2] = variant.lags
    depth = max(variant.lags)

    def kernel(
        nest: GridNest, K_2: GridOperand, Y_GRAD_PART: GridOperand, Y_GRAD_PART_2: GridOperand,
        X: GridOperand, Y_GRAD: GridOperand, K: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        y_grad_carry___state = start_carrying(outer, real, depth)
        y_grad_carry____state = start_carrying(outer, real, depth)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k = int64(read(K_2, inner))
            part = k - int64(1)
            part_2 = (part >= int64(0)) & (part < K)
            y_grad_carry___before = recall(y_grad_carry___state, lag)
            part_3 = k - int64(-1)
            y_grad_carry____before = recall(y_grad_carry____state, lag_2)
            y_grad_part = real(read(Y_GRAD_PART, inner))
            y_grad_part_2 = real(read(Y_GRAD_PART_2, inner))
            y_grad = (
                (select(part_2, y_grad_carry___before, real(0.0)) if reverse else real(0.0))
                + (
                    real(0.0)
                    if reverse
                    else select((part_3 >= int64(0)) & (part_3 < K), y_grad_carry____before, real(0.0))
                )
                + y_grad_part
                + y_grad_part_2
            )
            part_4 = y_grad != real(0.0)
            part_5 = k + int64(1)
            x = T(read(X, inner))
            part_6 = y_grad * real(x)
            y_grad_carry = select(
                part_4,
                select((part_5 >= int64(0)) & (part_5 < K), part_6, real(0.0)) if reverse else real(0.0),
                real(0.0),
            )
            y_grad_carry_2 = select(
                part_4, real(0.0) if reverse else select(part_2, part_6, real(0.0)), real(0.0),
            )
            write(Y_GRAD, inner, y_grad)
            y_grad_carry___state = carry(y_grad_carry___state, y_grad_carry)
            y_grad_carry____state = carry(y_grad_carry____state, y_grad_carry_2)

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part_3_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [reverse] = variant.flags

    def kernel(
        nest: GridNest, K_2: GridOperand, Y_GRAD: GridOperand, Y: GridOperand, Y_2: GridOperand,
        X_GRAD_PART: GridOperand, skipped: ThreadTile, K: ThreadTile, x_grad_part___length: ThreadTile,
        x_grad_part___stride: ThreadTile, is_used: ThreadTile, y_stride: ThreadTile, is_used_2: ThreadTile,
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
                X_GRAD_PART,
                inner,
                select(
                    y_grad != real(0.0),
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
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, part, K, part_2), x_grad_part___length)
                * x_grad_part___stride,
            )

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_PART: GridOperand, X_GRAD_PART_2: GridOperand, X_GRAD_PART_3: GridOperand,
        X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_part = real(read(X_GRAD_PART, outer))
        x_grad_part_2 = real(read(X_GRAD_PART_2, outer))
        x_grad_part_3 = real(read(X_GRAD_PART_3, outer))
        write(X_GRAD, outer, x_grad_part + x_grad_part_2 + x_grad_part_3)

    return kernel
