# Generated from contraction/matmul_4_bits.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MatMul4BitsBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select, shift_right
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient through weight[n, g, j, t] = (float((w[n, g, j] >> 4 * t) & 15) - zero_point[n, g]) * scale[n,
#     g]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_4_bits_backward_backward_weight_grad_sum_nest.
def matmul_4_bits_backward_backward_weight_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, WEIGHT_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_weight_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_weight_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                feed(running_weight_grad_sum, y_grad * x)
            if save_partial_results(nest):
                continue
            weight_grad_sum = outcome(running_weight_grad_sum)
            write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)
        return status()

    return kernel


# the gradient through weight[n, g, j, t] = (float((w[n, g, j] >> 4 * t) & 15) - zero_point[n, g]) * scale[n,
#     g]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_4_bits_backward_backward_weight_grad_sum_2_nest.
def matmul_4_bits_backward_backward_weight_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, Y_GRAD, WEIGHT_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_weight_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_weight_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_weight_grad_sum, x_grad_grad * y_grad)
            if save_partial_results(nest):
                continue
            weight_grad_sum = outcome(running_weight_grad_sum)
            write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)
        return status()

    return kernel


# the gradient of x
def matmul_4_bits_backward_backward_x_grad_sum__columns_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        ZERO_POINT_GRAD_GRAD, SCALE, SCALE_GRAD_GRAD, W, OF2, ZERO_POINT, X_GRAD_SUM__COLUMNS,
    ] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            zero_point_grad_grad = read(ZERO_POINT_GRAD_GRAD, outer, real)
            scale = read(SCALE, outer, real)
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            w = read(W, outer, uint8)
            of2 = read(OF2, outer, int64)
            part = int64(4) * of2
            zero_point = read(ZERO_POINT, outer, real)
            x_grad_sum__columns = (
                -zero_point_grad_grad * scale
                + scale_grad_grad
                * (
                    real(
                        shift_right(
                            w, uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127))),
                        )
                        & uint8(15),
                    )
                    - zero_point
                )
            )
            write(X_GRAD_SUM__COLUMNS, outer, x_grad_sum__columns)
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_4_bits_backward_backward_x_grad_sum__tiled_nest.
def matmul_4_bits_backward_backward_x_grad_sum__tiled_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X_GRAD_SUM__COLUMNS, X_GRAD_SUM__TILED] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum__tiled = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_sum__tiled):
                y_grad = read(Y_GRAD, inner, real)
                x_grad_sum__columns = read(X_GRAD_SUM__COLUMNS, inner, real)
                feed(running_x_grad_sum__tiled, y_grad * x_grad_sum__columns)
            if save_partial_results(nest):
                continue
            x_grad_sum__tiled = outcome(running_x_grad_sum__tiled)
            write(X_GRAD_SUM__TILED, outer, x_grad_sum__tiled)
        return status()

    return kernel


# the gradient of x
def matmul_4_bits_backward_backward_x_grad_sum__plain_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        ZERO_POINT_GRAD_GRAD, SCALE, SCALE_GRAD_GRAD, W, OF2, ZERO_POINT, Y_GRAD, X_GRAD_SUM__PLAIN,
    ] = operands(variant)
    [real, uint8] = map(converter, variant.types)
    running_x_grad_sum__plain = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = int64(4) * of2
            part_2 = uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127)))
            for inner in inner_steps(running_x_grad_sum__plain):
                zero_point_grad_grad = read(ZERO_POINT_GRAD_GRAD, inner, real)
                scale = read(SCALE, inner, real)
                scale_grad_grad = read(SCALE_GRAD_GRAD, inner, real)
                w = read(W, inner, uint8)
                zero_point = read(ZERO_POINT, inner, real)
                weight_grad_sum_grad = (
                    -zero_point_grad_grad * scale
                    + scale_grad_grad * (real(shift_right(w, part_2) & uint8(15)) - zero_point)
                )
                y_grad = read(Y_GRAD, inner, real)
                feed(running_x_grad_sum__plain, weight_grad_sum_grad * y_grad)
            if save_partial_results(nest):
                continue
            x_grad_sum__plain = outcome(running_x_grad_sum__plain)
            write(X_GRAD_SUM__PLAIN, outer, x_grad_sum__plain)
        return status()

    return kernel


# the gradient of x
def matmul_4_bits_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_SUM__TILED, X_GRAD_SUM__PLAIN, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [is_tiled] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_sum__tiled = read(X_GRAD_SUM__TILED, outer, real)
            x_grad_sum__plain = read(X_GRAD_SUM__PLAIN, outer, real)
            x_grad_sum = x_grad_sum__tiled if is_tiled else x_grad_sum__plain
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel


# the gradient of scale
# the gradient of zero_point
def matmul_4_bits_backward_backward_zero_point_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        ZERO_POINT_GRAD_GRAD, WEIGHT_GRAD_SUM, WEIGHT_GRAD_SUM_2, W, OF2, ZERO_POINT, SCALE_GRAD_GRAD, SCALE,
        SCALE_GRAD, ZERO_POINT_GRAD,
    ] = operands(variant)
    [real, uint8] = map(converter, variant.types)
    running_scale_grad_sum = reducer(variant, 0, "sum", real)
    running_zero_point_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            zero_point_grad_grad = read(ZERO_POINT_GRAD_GRAD, outer, real)
            part = -zero_point_grad_grad
            zero_point = read(ZERO_POINT, outer, real)
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            scale = read(SCALE, outer, real)
            for inner in inner_steps(running_scale_grad_sum, running_zero_point_grad_sum):
                weight_grad_sum = read(WEIGHT_GRAD_SUM, inner, real)
                weight_grad_sum_2 = read(WEIGHT_GRAD_SUM_2, inner, real)
                w = read(W, inner, uint8)
                of2 = read(OF2, inner, int64)
                part_2 = int64(4) * of2
                feed(
                    running_scale_grad_sum,
                    part * weight_grad_sum
                    + weight_grad_sum_2
                    * (
                        real(
                            shift_right(
                                w,
                                uint8(
                                    select((part_2 >= int64(0)) & (part_2 < int64(127)), part_2, int64(127)),
                                ),
                            )
                            & uint8(15),
                        )
                        - zero_point
                    ),
                )
                feed(
                    running_zero_point_grad_sum,
                    -(scale_grad_grad * weight_grad_sum) - weight_grad_sum_2 * scale,
                )
            if save_partial_results(nest):
                continue
            scale_grad_sum = outcome(running_scale_grad_sum)
            zero_point_grad_sum = outcome(running_zero_point_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
            write(ZERO_POINT_GRAD, outer, zero_point_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     matmul_4_bits_backward_backward_y_grad_grad_sum_rows_nest.
def matmul_4_bits_backward_backward_y_grad_grad_sum_rows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, Y_GRAD_GRAD_SUM_ROWS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            write(Y_GRAD_GRAD_SUM_ROWS, outer, x_grad_grad)
        return status()

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum_columns_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W, OF2, ZERO_POINT, SCALE, Y_GRAD_GRAD_SUM_COLUMNS] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, uint8)
            of2 = read(OF2, outer, int64)
            part = int64(4) * of2
            zero_point = read(ZERO_POINT, outer, real)
            scale = read(SCALE, outer, real)
            y_grad_grad_sum_columns = (
                (
                    real(
                        shift_right(
                            w, uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127))),
                        )
                        & uint8(15),
                    )
                    - zero_point
                )
                * scale
            )
            write(Y_GRAD_GRAD_SUM_COLUMNS, outer, y_grad_grad_sum_columns)
        return status()

    return kernel


# the gradient of y_grad
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_4_bits_backward_backward_y_grad_grad_sum_tiled_nest.
def matmul_4_bits_backward_backward_y_grad_grad_sum_tiled_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_GRAD_SUM_ROWS, Y_GRAD_GRAD_SUM_COLUMNS, Y_GRAD_GRAD_SUM_TILED] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_sum_tiled = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_grad_grad_sum_tiled):
                y_grad_grad_sum_rows = read(Y_GRAD_GRAD_SUM_ROWS, inner, real)
                y_grad_grad_sum_columns = read(Y_GRAD_GRAD_SUM_COLUMNS, inner, real)
                feed(running_y_grad_grad_sum_tiled, y_grad_grad_sum_rows * y_grad_grad_sum_columns)
            if save_partial_results(nest):
                continue
            y_grad_grad_sum_tiled = outcome(running_y_grad_grad_sum_tiled)
            write(Y_GRAD_GRAD_SUM_TILED, outer, y_grad_grad_sum_tiled)
        return status()

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum_plain_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        Y_GRAD_GRAD_SUM_ROWS, W, ZERO_POINT, Y_GRAD_GRAD_SUM_ROWS_2, SCALE, Y_GRAD_GRAD_SUM_PLAIN,
    ] = operands(variant)
    [real, uint8] = map(converter, variant.types)
    running_y_grad_grad_sum_plain = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            part = int64(4) * int64(0)
            part_2 = uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127)))
            part_3 = int64(4) * int64(1)
            part_4 = uint8(select((part_3 >= int64(0)) & (part_3 < int64(127)), part_3, int64(127)))
            for inner in inner_steps(running_y_grad_grad_sum_plain):
                y_grad_grad_sum_rows = read(Y_GRAD_GRAD_SUM_ROWS, inner, real)
                w = read(W, inner, uint8)
                zero_point = read(ZERO_POINT, inner, real)
                y_grad_grad_sum_rows_2 = read(Y_GRAD_GRAD_SUM_ROWS_2, inner, real)
                scale = read(SCALE, inner, real)
                feed(
                    running_y_grad_grad_sum_plain,
                    (
                        y_grad_grad_sum_rows * (real(shift_right(w, part_2) & uint8(15)) - zero_point)
                        + y_grad_grad_sum_rows_2 * (real(shift_right(w, part_4) & uint8(15)) - zero_point)
                    )
                    * scale,
                )
            if save_partial_results(nest):
                continue
            y_grad_grad_sum_plain = outcome(running_y_grad_grad_sum_plain)
            write(Y_GRAD_GRAD_SUM_PLAIN, outer, y_grad_grad_sum_plain)
        return status()

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_GRAD_SUM_TILED, Y_GRAD_GRAD_SUM_PLAIN, Y_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    [is_tiled] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad_grad_sum_tiled = read(Y_GRAD_GRAD_SUM_TILED, outer, real)
            y_grad_grad_sum_plain = read(Y_GRAD_GRAD_SUM_PLAIN, outer, real)
            y_grad_grad_sum = y_grad_grad_sum_tiled if is_tiled else y_grad_grad_sum_plain
            write(Y_GRAD_GRAD_SUM, outer, y_grad_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     matmul_4_bits_backward_backward_y_grad_grad_sum__rows_nest.
def matmul_4_bits_backward_backward_y_grad_grad_sum__rows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD_GRAD_SUM__ROWS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            write(Y_GRAD_GRAD_SUM__ROWS, outer, x)
        return status()

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum__columns_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        ZERO_POINT_GRAD_GRAD, SCALE, SCALE_GRAD_GRAD, W, OF2, ZERO_POINT, Y_GRAD_GRAD_SUM__COLUMNS,
    ] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            zero_point_grad_grad = read(ZERO_POINT_GRAD_GRAD, outer, real)
            scale = read(SCALE, outer, real)
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            w = read(W, outer, uint8)
            of2 = read(OF2, outer, int64)
            part = int64(4) * of2
            zero_point = read(ZERO_POINT, outer, real)
            y_grad_grad_sum__columns = (
                -zero_point_grad_grad * scale
                + scale_grad_grad
                * (
                    real(
                        shift_right(
                            w, uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127))),
                        )
                        & uint8(15),
                    )
                    - zero_point
                )
            )
            write(Y_GRAD_GRAD_SUM__COLUMNS, outer, y_grad_grad_sum__columns)
        return status()

    return kernel


# the gradient of y_grad
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_4_bits_backward_backward_y_grad_grad_sum__tiled_nest.
def matmul_4_bits_backward_backward_y_grad_grad_sum__tiled_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_GRAD_SUM__ROWS, Y_GRAD_GRAD_SUM__COLUMNS, Y_GRAD_GRAD_SUM__TILED] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_sum__tiled = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_grad_grad_sum__tiled):
                y_grad_grad_sum__rows = read(Y_GRAD_GRAD_SUM__ROWS, inner, real)
                y_grad_grad_sum__columns = read(Y_GRAD_GRAD_SUM__COLUMNS, inner, real)
                feed(running_y_grad_grad_sum__tiled, y_grad_grad_sum__rows * y_grad_grad_sum__columns)
            if save_partial_results(nest):
                continue
            y_grad_grad_sum__tiled = outcome(running_y_grad_grad_sum__tiled)
            write(Y_GRAD_GRAD_SUM__TILED, outer, y_grad_grad_sum__tiled)
        return status()

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum__plain_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        Y_GRAD_GRAD_SUM__ROWS, ZERO_POINT_GRAD_GRAD, SCALE, SCALE_GRAD_GRAD, W, ZERO_POINT,
        Y_GRAD_GRAD_SUM__ROWS_2, Y_GRAD_GRAD_SUM__PLAIN,
    ] = operands(variant)
    [real, uint8] = map(converter, variant.types)
    running_y_grad_grad_sum__plain = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            part_2 = int64(4) * int64(0)
            part_3 = uint8(select((part_2 >= int64(0)) & (part_2 < int64(127)), part_2, int64(127)))
            part_4 = int64(4) * int64(1)
            part_5 = uint8(select((part_4 >= int64(0)) & (part_4 < int64(127)), part_4, int64(127)))
            for inner in inner_steps(running_y_grad_grad_sum__plain):
                y_grad_grad_sum__rows = read(Y_GRAD_GRAD_SUM__ROWS, inner, real)
                zero_point_grad_grad = read(ZERO_POINT_GRAD_GRAD, inner, real)
                scale = read(SCALE, inner, real)
                part = -zero_point_grad_grad * scale
                scale_grad_grad = read(SCALE_GRAD_GRAD, inner, real)
                w = read(W, inner, uint8)
                zero_point = read(ZERO_POINT, inner, real)
                y_grad_grad_sum__rows_2 = read(Y_GRAD_GRAD_SUM__ROWS_2, inner, real)
                feed(
                    running_y_grad_grad_sum__plain,
                    y_grad_grad_sum__rows
                    * (part + scale_grad_grad * (real(shift_right(w, part_3) & uint8(15)) - zero_point))
                    + y_grad_grad_sum__rows_2
                    * (part + scale_grad_grad * (real(shift_right(w, part_5) & uint8(15)) - zero_point)),
                )
            if save_partial_results(nest):
                continue
            y_grad_grad_sum__plain = outcome(running_y_grad_grad_sum__plain)
            write(Y_GRAD_GRAD_SUM__PLAIN, outer, y_grad_grad_sum__plain)
        return status()

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_GRAD_SUM__TILED, Y_GRAD_GRAD_SUM__PLAIN, Y_GRAD_GRAD_SUM_2, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [is_tiled] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad_grad_sum__tiled = read(Y_GRAD_GRAD_SUM__TILED, outer, real)
            y_grad_grad_sum__plain = read(Y_GRAD_GRAD_SUM__PLAIN, outer, real)
            y_grad_grad_sum = y_grad_grad_sum__tiled if is_tiled else y_grad_grad_sum__plain
            y_grad_grad_sum_2 = read(Y_GRAD_GRAD_SUM_2, outer, real)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum_2 + y_grad_grad_sum)
        return status()

    return kernel
