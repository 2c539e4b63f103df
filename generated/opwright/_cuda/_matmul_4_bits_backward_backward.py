# Generated from contraction/matmul_4_bits.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of MatMul4BitsBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import converter, int64, select, shift_right
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.panels import (
    await_panels, depth_steps, fetch_ahead, fill_pipeline, open_block, result_at, result_place, result_steps,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand, GridProduct


# the gradient through weight[n, g, j, t] = (float((w[n, g, j] >> 4 * t) & 15) - zero_point[n, g]) * scale[n,
#     g]
def matmul_4_bits_backward_backward_weight_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Y_GRAD: GridOperand, X: GridOperand, WEIGHT_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, Y_GRAD, X)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            weight_grad_sum = result_at(outer)
            write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)

    return kernel


def matmul_4_bits_backward_backward_weight_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, WEIGHT_GRAD_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        running_weight_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            running_weight_grad_sum = feed(running_weight_grad_sum, inner, y_grad * x)
        weight_grad_sum = outcome(running_weight_grad_sum, outer, 0, 0)
        write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)

    return kernel


# the gradient through weight[n, g, j, t] = (float((w[n, g, j] >> 4 * t) & 15) - zero_point[n, g]) * scale[n,
#     g]
def matmul_4_bits_backward_backward_weight_grad_sum_2_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, WEIGHT_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, X_GRAD_GRAD, Y_GRAD)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            weight_grad_sum = result_at(outer)
            write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)

    return kernel


def matmul_4_bits_backward_backward_weight_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, WEIGHT_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_weight_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_weight_grad_sum = feed(running_weight_grad_sum, inner, x_grad_grad * y_grad)
        weight_grad_sum = outcome(running_weight_grad_sum, outer, 0, 0)
        write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)

    return kernel


# the gradient of x
def matmul_4_bits_backward_backward_x_grad_sum__columns_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, ZERO_POINT_GRAD_GRAD: GridOperand, SCALE: GridOperand, SCALE_GRAD_GRAD: GridOperand,
        W: GridOperand, OF2: GridOperand, ZERO_POINT: GridOperand, X_GRAD_SUM__COLUMNS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        zero_point_grad_grad = real(read(ZERO_POINT_GRAD_GRAD, outer))
        scale = real(read(SCALE, outer))
        scale_grad_grad = real(read(SCALE_GRAD_GRAD, outer))
        w = uint8(read(W, outer))
        of2 = int64(read(OF2, outer))
        part = int64(4) * of2
        zero_point = real(read(ZERO_POINT, outer))
        x_grad_sum__columns = (
            -zero_point_grad_grad * scale
            + scale_grad_grad
            * (
                real(
                    shift_right(w, uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127))))
                    & uint8(15),
                )
                - zero_point
            )
        )
        write(X_GRAD_SUM__COLUMNS, outer, x_grad_sum__columns)

    return kernel


# the gradient of x
def matmul_4_bits_backward_backward_x_grad_sum__tiled_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Y_GRAD: GridOperand, X_GRAD_SUM__COLUMNS: GridOperand,
        X_GRAD_SUM__TILED: GridOperand,
    ) -> None:
        block = open_block(product, Y_GRAD, X_GRAD_SUM__COLUMNS)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            x_grad_sum__tiled = result_at(outer)
            write(X_GRAD_SUM__TILED, outer, x_grad_sum__tiled)

    return kernel


def matmul_4_bits_backward_backward_x_grad_sum__tiled_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, X_GRAD_SUM__COLUMNS: GridOperand, X_GRAD_SUM__TILED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_x_grad_sum__tiled = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x_grad_sum__columns = real(read(X_GRAD_SUM__COLUMNS, inner))
            running_x_grad_sum__tiled = feed(running_x_grad_sum__tiled, inner, y_grad * x_grad_sum__columns)
        x_grad_sum__tiled = outcome(running_x_grad_sum__tiled, outer, 0, 0)
        write(X_GRAD_SUM__TILED, outer, x_grad_sum__tiled)

    return kernel


# the gradient of x
def matmul_4_bits_backward_backward_x_grad_sum__plain_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, ZERO_POINT_GRAD_GRAD: GridOperand, SCALE: GridOperand, SCALE_GRAD_GRAD: GridOperand,
        W: GridOperand, OF2: GridOperand, ZERO_POINT: GridOperand, Y_GRAD: GridOperand,
        X_GRAD_SUM__PLAIN: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = int64(4) * of2
        part_2 = uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127)))
        running_x_grad_sum__plain = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            zero_point_grad_grad = real(read(ZERO_POINT_GRAD_GRAD, inner))
            scale = real(read(SCALE, inner))
            scale_grad_grad = real(read(SCALE_GRAD_GRAD, inner))
            w = uint8(read(W, inner))
            zero_point = real(read(ZERO_POINT, inner))
            weight_grad_sum_grad = (
                -zero_point_grad_grad * scale
                + scale_grad_grad * (real(shift_right(w, part_2) & uint8(15)) - zero_point)
            )
            y_grad = real(read(Y_GRAD, inner))
            running_x_grad_sum__plain = feed(running_x_grad_sum__plain, inner, weight_grad_sum_grad * y_grad)
        x_grad_sum__plain = outcome(running_x_grad_sum__plain, outer, 0, 0)
        write(X_GRAD_SUM__PLAIN, outer, x_grad_sum__plain)

    return kernel


# the gradient of x
def matmul_4_bits_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_tiled] = variant.flags

    def kernel(
        nest: GridNest, X_GRAD_SUM__TILED: GridOperand, X_GRAD_SUM__PLAIN: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_sum__tiled = real(read(X_GRAD_SUM__TILED, outer))
        x_grad_sum__plain = real(read(X_GRAD_SUM__PLAIN, outer))
        x_grad_sum = x_grad_sum__tiled if is_tiled else x_grad_sum__plain
        write(X_GRAD, outer, x_grad_sum)

    return kernel


# the gradient of scale
# the gradient of zero_point
def matmul_4_bits_backward_backward_zero_point_grad_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, ZERO_POINT_GRAD_GRAD: GridOperand, WEIGHT_GRAD_SUM: GridOperand,
        WEIGHT_GRAD_SUM_2: GridOperand, W: GridOperand, OF2: GridOperand, ZERO_POINT: GridOperand,
        SCALE_GRAD_GRAD: GridOperand, SCALE: GridOperand, SCALE_GRAD: GridOperand,
        ZERO_POINT_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        zero_point_grad_grad = real(read(ZERO_POINT_GRAD_GRAD, outer))
        part = -zero_point_grad_grad
        zero_point = real(read(ZERO_POINT, outer))
        scale_grad_grad = real(read(SCALE_GRAD_GRAD, outer))
        scale = real(read(SCALE, outer))
        running_scale_grad_sum = start(outer, "sum", real)
        running_zero_point_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            weight_grad_sum = real(read(WEIGHT_GRAD_SUM, inner))
            weight_grad_sum_2 = real(read(WEIGHT_GRAD_SUM_2, inner))
            w = uint8(read(W, inner))
            of2 = int64(read(OF2, inner))
            part_2 = int64(4) * of2
            running_scale_grad_sum = feed(
                running_scale_grad_sum,
                inner,
                part * weight_grad_sum
                + weight_grad_sum_2
                * (
                    real(
                        shift_right(
                            w,
                            uint8(select((part_2 >= int64(0)) & (part_2 < int64(127)), part_2, int64(127))),
                        )
                        & uint8(15),
                    )
                    - zero_point
                ),
            )
            running_zero_point_grad_sum = feed(
                running_zero_point_grad_sum,
                inner,
                -(scale_grad_grad * weight_grad_sum) - weight_grad_sum_2 * scale,
            )
        scale_grad_sum = outcome(running_scale_grad_sum, outer, 0, 0)
        zero_point_grad_sum = outcome(running_zero_point_grad_sum, outer, 0, 1)
        write(SCALE_GRAD, outer, scale_grad_sum)
        write(ZERO_POINT_GRAD, outer, zero_point_grad_sum)

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum_rows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD_GRAD_SUM_ROWS: GridOperand) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        write(Y_GRAD_GRAD_SUM_ROWS, outer, x_grad_grad)

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum_columns_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W: GridOperand, OF2: GridOperand, ZERO_POINT: GridOperand, SCALE: GridOperand,
        Y_GRAD_GRAD_SUM_COLUMNS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        w = uint8(read(W, outer))
        of2 = int64(read(OF2, outer))
        part = int64(4) * of2
        zero_point = real(read(ZERO_POINT, outer))
        scale = real(read(SCALE, outer))
        y_grad_grad_sum_columns = (
            (
                real(
                    shift_right(w, uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127))))
                    & uint8(15),
                )
                - zero_point
            )
            * scale
        )
        write(Y_GRAD_GRAD_SUM_COLUMNS, outer, y_grad_grad_sum_columns)

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum_tiled_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Y_GRAD_GRAD_SUM_ROWS: GridOperand, Y_GRAD_GRAD_SUM_COLUMNS: GridOperand,
        Y_GRAD_GRAD_SUM_TILED: GridOperand,
    ) -> None:
        block = open_block(product, Y_GRAD_GRAD_SUM_ROWS, Y_GRAD_GRAD_SUM_COLUMNS)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_grad_grad_sum_tiled = result_at(outer)
            write(Y_GRAD_GRAD_SUM_TILED, outer, y_grad_grad_sum_tiled)

    return kernel


def matmul_4_bits_backward_backward_y_grad_grad_sum_tiled_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD_GRAD_SUM_ROWS: GridOperand, Y_GRAD_GRAD_SUM_COLUMNS: GridOperand,
        Y_GRAD_GRAD_SUM_TILED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_grad_grad_sum_tiled = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad_grad_sum_rows = real(read(Y_GRAD_GRAD_SUM_ROWS, inner))
            y_grad_grad_sum_columns = real(read(Y_GRAD_GRAD_SUM_COLUMNS, inner))
            running_y_grad_grad_sum_tiled = feed(
                running_y_grad_grad_sum_tiled, inner, y_grad_grad_sum_rows * y_grad_grad_sum_columns,
            )
        y_grad_grad_sum_tiled = outcome(running_y_grad_grad_sum_tiled, outer, 0, 0)
        write(Y_GRAD_GRAD_SUM_TILED, outer, y_grad_grad_sum_tiled)

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum_plain_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD_GRAD_SUM_ROWS: GridOperand, W: GridOperand, ZERO_POINT: GridOperand,
        Y_GRAD_GRAD_SUM_ROWS_2: GridOperand, SCALE: GridOperand, Y_GRAD_GRAD_SUM_PLAIN: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        part = int64(4) * int64(0)
        part_2 = uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127)))
        part_3 = int64(4) * int64(1)
        part_4 = uint8(select((part_3 >= int64(0)) & (part_3 < int64(127)), part_3, int64(127)))
        running_y_grad_grad_sum_plain = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad_grad_sum_rows = real(read(Y_GRAD_GRAD_SUM_ROWS, inner))
            w = uint8(read(W, inner))
            zero_point = real(read(ZERO_POINT, inner))
            y_grad_grad_sum_rows_2 = real(read(Y_GRAD_GRAD_SUM_ROWS_2, inner))
            scale = real(read(SCALE, inner))
            running_y_grad_grad_sum_plain = feed(
                running_y_grad_grad_sum_plain,
                inner,
                (
                    y_grad_grad_sum_rows * (real(shift_right(w, part_2) & uint8(15)) - zero_point)
                    + y_grad_grad_sum_rows_2 * (real(shift_right(w, part_4) & uint8(15)) - zero_point)
                )
                * scale,
            )
        y_grad_grad_sum_plain = outcome(running_y_grad_grad_sum_plain, outer, 0, 0)
        write(Y_GRAD_GRAD_SUM_PLAIN, outer, y_grad_grad_sum_plain)

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_tiled] = variant.flags

    def kernel(
        nest: GridNest, Y_GRAD_GRAD_SUM_TILED: GridOperand, Y_GRAD_GRAD_SUM_PLAIN: GridOperand,
        Y_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad_grad_sum_tiled = real(read(Y_GRAD_GRAD_SUM_TILED, outer))
        y_grad_grad_sum_plain = real(read(Y_GRAD_GRAD_SUM_PLAIN, outer))
        y_grad_grad_sum = y_grad_grad_sum_tiled if is_tiled else y_grad_grad_sum_plain
        write(Y_GRAD_GRAD_SUM, outer, y_grad_grad_sum)

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum__rows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y_GRAD_GRAD_SUM__ROWS: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y_GRAD_GRAD_SUM__ROWS, outer, x)

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum__columns_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        ZERO_POINT_GRAD_GRAD: GridOperand,
        SCALE: GridOperand,
        SCALE_GRAD_GRAD: GridOperand,
        W: GridOperand,
        OF2: GridOperand,
        ZERO_POINT: GridOperand,
        Y_GRAD_GRAD_SUM__COLUMNS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        zero_point_grad_grad = real(read(ZERO_POINT_GRAD_GRAD, outer))
        scale = real(read(SCALE, outer))
        scale_grad_grad = real(read(SCALE_GRAD_GRAD, outer))
        w = uint8(read(W, outer))
        of2 = int64(read(OF2, outer))
        part = int64(4) * of2
        zero_point = real(read(ZERO_POINT, outer))
        y_grad_grad_sum__columns = (
            -zero_point_grad_grad * scale
            + scale_grad_grad
            * (
                real(
                    shift_right(w, uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127))))
                    & uint8(15),
                )
                - zero_point
            )
        )
        write(Y_GRAD_GRAD_SUM__COLUMNS, outer, y_grad_grad_sum__columns)

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum__tiled_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        Y_GRAD_GRAD_SUM__ROWS: GridOperand,
        Y_GRAD_GRAD_SUM__COLUMNS: GridOperand,
        Y_GRAD_GRAD_SUM__TILED: GridOperand,
    ) -> None:
        block = open_block(product, Y_GRAD_GRAD_SUM__ROWS, Y_GRAD_GRAD_SUM__COLUMNS)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_grad_grad_sum__tiled = result_at(outer)
            write(Y_GRAD_GRAD_SUM__TILED, outer, y_grad_grad_sum__tiled)

    return kernel


def matmul_4_bits_backward_backward_y_grad_grad_sum__tiled_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        Y_GRAD_GRAD_SUM__ROWS: GridOperand,
        Y_GRAD_GRAD_SUM__COLUMNS: GridOperand,
        Y_GRAD_GRAD_SUM__TILED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_grad_grad_sum__tiled = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad_grad_sum__rows = real(read(Y_GRAD_GRAD_SUM__ROWS, inner))
            y_grad_grad_sum__columns = real(read(Y_GRAD_GRAD_SUM__COLUMNS, inner))
            running_y_grad_grad_sum__tiled = feed(
                running_y_grad_grad_sum__tiled, inner, y_grad_grad_sum__rows * y_grad_grad_sum__columns,
            )
        y_grad_grad_sum__tiled = outcome(running_y_grad_grad_sum__tiled, outer, 0, 0)
        write(Y_GRAD_GRAD_SUM__TILED, outer, y_grad_grad_sum__tiled)

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_sum__plain_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD_GRAD_SUM__ROWS: GridOperand, ZERO_POINT_GRAD_GRAD: GridOperand,
        SCALE: GridOperand, SCALE_GRAD_GRAD: GridOperand, W: GridOperand, ZERO_POINT: GridOperand,
        Y_GRAD_GRAD_SUM__ROWS_2: GridOperand, Y_GRAD_GRAD_SUM__PLAIN: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        part_2 = int64(4) * int64(0)
        part_3 = uint8(select((part_2 >= int64(0)) & (part_2 < int64(127)), part_2, int64(127)))
        part_4 = int64(4) * int64(1)
        part_5 = uint8(select((part_4 >= int64(0)) & (part_4 < int64(127)), part_4, int64(127)))
        running_y_grad_grad_sum__plain = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad_grad_sum__rows = real(read(Y_GRAD_GRAD_SUM__ROWS, inner))
            zero_point_grad_grad = real(read(ZERO_POINT_GRAD_GRAD, inner))
            scale = real(read(SCALE, inner))
            part = -zero_point_grad_grad * scale
            scale_grad_grad = real(read(SCALE_GRAD_GRAD, inner))
            w = uint8(read(W, inner))
            zero_point = real(read(ZERO_POINT, inner))
            y_grad_grad_sum__rows_2 = real(read(Y_GRAD_GRAD_SUM__ROWS_2, inner))
            running_y_grad_grad_sum__plain = feed(
                running_y_grad_grad_sum__plain,
                inner,
                y_grad_grad_sum__rows
                * (part + scale_grad_grad * (real(shift_right(w, part_3) & uint8(15)) - zero_point))
                + y_grad_grad_sum__rows_2
                * (part + scale_grad_grad * (real(shift_right(w, part_5) & uint8(15)) - zero_point)),
            )
        y_grad_grad_sum__plain = outcome(running_y_grad_grad_sum__plain, outer, 0, 0)
        write(Y_GRAD_GRAD_SUM__PLAIN, outer, y_grad_grad_sum__plain)

    return kernel


# the gradient of y_grad
def matmul_4_bits_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_tiled] = variant.flags

    def kernel(
        nest: GridNest, Y_GRAD_GRAD_SUM__TILED: GridOperand, Y_GRAD_GRAD_SUM__PLAIN: GridOperand,
        Y_GRAD_GRAD_SUM_2: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad_grad_sum__tiled = real(read(Y_GRAD_GRAD_SUM__TILED, outer))
        y_grad_grad_sum__plain = real(read(Y_GRAD_GRAD_SUM__PLAIN, outer))
        y_grad_grad_sum = y_grad_grad_sum__tiled if is_tiled else y_grad_grad_sum__plain
        y_grad_grad_sum_2 = real(read(Y_GRAD_GRAD_SUM_2, outer))
        write(Y_GRAD_GRAD, outer, y_grad_grad_sum_2 + y_grad_grad_sum)

    return kernel
