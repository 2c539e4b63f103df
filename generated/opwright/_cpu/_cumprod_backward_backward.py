# Generated from reduction/cum_prod.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CumProdBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cpu.emit.nest import (
    Variant, accumulate, add_to, carried, carry, checked, inner_steps, open_nest, operands, outer_steps, read,
    recall, scalar, start_carrying, status, write,
)


# y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) * padded(x[a, k -
#     skipped, b], 1)
def cumprod_backward_backward_y_nest(variant: Variant) -> Any:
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
def cumprod_backward_backward_y_grad_carry_nest(variant: Variant) -> Any:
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


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
def cumprod_backward_backward_y_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(Y_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
def cumprod_backward_backward_y_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_2, X_GRAD_GRAD, Y_GRAD, Y_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)
    [reverse_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        y_grad_part_length = scalar(1, int64)
        y_grad_part_stride = scalar(2, int64)
        skipped = scalar(3, int64)
        reverse = scalar(4, int64)
        x_grad_grad_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            part_5 = reverse != int64(0)
            for inner in inner_steps():
                k_2 = read(K_2, inner, int64)
                part = k_2 - int64(-1)
                part_2 = k_2 - skipped
                part_3 = (part_2 >= int64(0)) & (part_2 < K)
                part_4 = k_2 + int64(1)
                x_grad_grad = read(
                    X_GRAD_GRAD,
                    inner,
                    real,
                    checked(3, inner, checked(2, inner, part_2, K, part_5 & part_3), K, part_5)
                    * x_grad_grad_stride,
                )
                y_grad = read(Y_GRAD, inner, real)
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
                        1,
                        inner,
                        checked(0, inner, part, K, (part >= int64(0)) & (part < K)),
                        y_grad_part_length,
                    )
                    * y_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
def cumprod_backward_backward_y_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(Y_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
def cumprod_backward_backward_y_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_2, X_GRAD_GRAD, Y_GRAD, Y_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)
    [reverse_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        y_grad_part__length = scalar(1, int64)
        y_grad_part__stride = scalar(2, int64)
        skipped = scalar(3, int64)
        reverse = scalar(4, int64)
        x_grad_grad_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            part_5 = logical_not(reverse != int64(0))
            for inner in inner_steps():
                k_2 = read(K_2, inner, int64)
                part = k_2 - int64(1)
                part_2 = (part >= int64(0)) & (part < K)
                part_3 = k_2 - skipped
                part_4 = (part_3 >= int64(0)) & (part_3 < K)
                x_grad_grad = read(
                    X_GRAD_GRAD,
                    inner,
                    real,
                    checked(3, inner, checked(2, inner, part_3, K, part_5 & part_4), K, part_5)
                    * x_grad_grad_stride,
                )
                y_grad = read(Y_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient through the gradient that y has from later steps
# the gradient through the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else
#     padded(y[a, k - 1, b], 1)) * padded(x[a, k - skipped, b], 1)
# the gradient that y_grad_carry has from later steps
# the gradient that y_grad_carry_ has from later steps
# the gradient of y_grad
def cumprod_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_2, X_GRAD_GRAD, Y, Y_2, X, Y_GRAD_CARRY__GRAD, Y_GRAD_CARRY_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)
    [reverse] = variant.flags
    [lag, lag_2] = variant.lags
    y_grad_carry__grad_carry_state = carried(variant, 0, real)
    y_grad_carry_grad_carry_state = carried(variant, 1, real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        skipped = scalar(1, int64)
        x_grad_grad_stride = scalar(2, int64)
        is_used = scalar(3, int64)
        y_stride = scalar(4, int64)
        is_used_2 = scalar(5, int64)
        y_stride_2 = scalar(6, int64)
        for outer in outer_steps(lo, hi):
            part_9 = is_used != int64(0)
            part_10 = is_used_2 != int64(0)
            start_carrying(y_grad_carry__grad_carry_state)
            start_carrying(y_grad_carry_grad_carry_state)
            for inner in inner_steps():
                k = read(K_2, inner, int64)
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
                x_grad_grad = read(
                    X_GRAD_GRAD,
                    inner,
                    real,
                    checked(1, inner, checked(0, inner, part_5, K, part_6), K) * x_grad_grad_stride,
                )
                part_7 = k + int64(1)
                part_8 = (part_7 >= int64(0)) & (part_7 < K)
                y = read(Y, inner, T, checked(2, inner, part_3, K, part_9 & part_4) * y_stride)
                y_2 = read(Y_2, inner, T, checked(3, inner, part, K, part_10 & part_2) * y_stride_2)
                x = read(X, inner, T)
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
                            real(0.0)
                            if reverse
                            else select(part_2, y_grad_carry__grad * x_as_real, real(0.0)),
                            real(0.0),
                        )
                        + select(
                            y_grad_carry_grad != real(0.0),
                            select(part_8, y_grad_carry_grad * x_as_real, real(0.0))
                            if reverse
                            else real(0.0),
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
                carry(y_grad_carry__grad_carry_state, y_grad_carry__grad_carry)
                carry(y_grad_carry_grad_carry_state, y_grad_carry_grad_carry)
        return status()

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_2, Y_GRAD_CARRY__GRAD, Y_GRAD, X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)
    [reverse] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        skipped = scalar(0, int64)
        K = scalar(1, int64)
        x_grad_part_length = scalar(2, int64)
        x_grad_part_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                k_2 = read(K_2, inner, int64)
                part = k_2 - skipped
                part_2 = (part >= int64(0)) & (part < K)
                y_grad_carry__grad = read(Y_GRAD_CARRY__GRAD, inner, real)
                part_3 = k_2 - int64(1)
                y_grad = read(Y_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_2, Y_GRAD_CARRY_GRAD, Y_GRAD, X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)
    [reverse] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        skipped = scalar(0, int64)
        K = scalar(1, int64)
        x_grad_part__length = scalar(2, int64)
        x_grad_part__stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                k_2 = read(K_2, inner, int64)
                part = k_2 - skipped
                part_2 = (part >= int64(0)) & (part < K)
                y_grad_carry_grad = read(Y_GRAD_CARRY_GRAD, inner, real)
                part_3 = k_2 + int64(1)
                y_grad = read(Y_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) *
#     padded(x[a, k - skipped, b], 1)
# the gradient that y has from later steps
def cumprod_backward_backward_y_grad_carry_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_2, Y_GRAD_PART, Y_GRAD_PART_2, X, Y_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)
    [reverse] = variant.flags
    [lag, lag_2] = variant.lags
    y_grad_carry___state = carried(variant, 0, real)
    y_grad_carry____state = carried(variant, 1, real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            start_carrying(y_grad_carry___state)
            start_carrying(y_grad_carry____state)
            for inner in inner_steps():
                k = read(K_2, inner, int64)
                part = k - int64(1)
                part_2 = (part >= int64(0)) & (part < K)
                y_grad_carry___before = recall(y_grad_carry___state, lag)
                part_3 = k - int64(-1)
                y_grad_carry____before = recall(y_grad_carry____state, lag_2)
                y_grad_part = read(Y_GRAD_PART, inner, real)
                y_grad_part_2 = read(Y_GRAD_PART_2, inner, real)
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
                x = read(X, inner, T)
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
                carry(y_grad_carry___state, y_grad_carry)
                carry(y_grad_carry____state, y_grad_carry_2)
        return status()

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part___start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_part_3_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_2, Y_GRAD, Y, Y_2, X_GRAD_PART] = operands(variant)
    [real, T] = map(converter, variant.types)
    [reverse] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        skipped = scalar(0, int64)
        K = scalar(1, int64)
        x_grad_part___length = scalar(2, int64)
        x_grad_part___stride = scalar(3, int64)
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
        return status()

    return kernel


# the gradient of x
def cumprod_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART, X_GRAD_PART_2, X_GRAD_PART_3, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_part = read(X_GRAD_PART, outer, real)
            x_grad_part_2 = read(X_GRAD_PART_2, outer, real)
            x_grad_part_3 = read(X_GRAD_PART_3, outer, real)
            write(X_GRAD, outer, x_grad_part + x_grad_part_2 + x_grad_part_3)
        return status()

    return kernel
