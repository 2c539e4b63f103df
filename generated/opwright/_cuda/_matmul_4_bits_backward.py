# Generated from contraction/matmul_4_bits.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of MatMul4BitsBackward."""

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
def matmul_4_bits_backward_weight_grad_sum_product(variant: GridVariant) -> Any:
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


def matmul_4_bits_backward_weight_grad_sum_nest(variant: GridVariant) -> Any:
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


# the gradient of x
def matmul_4_bits_backward_x_grad_sum_columns_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W: GridOperand, OF2: GridOperand, ZERO_POINT: GridOperand, SCALE: GridOperand,
        X_GRAD_SUM_COLUMNS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        w = uint8(read(W, outer))
        of2 = int64(read(OF2, outer))
        part = int64(4) * of2
        zero_point = real(read(ZERO_POINT, outer))
        scale = real(read(SCALE, outer))
        x_grad_sum_columns = (
            (
                real(
                    shift_right(w, uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127))))
                    & uint8(15),
                )
                - zero_point
            )
            * scale
        )
        write(X_GRAD_SUM_COLUMNS, outer, x_grad_sum_columns)

    return kernel


# the gradient of x
def matmul_4_bits_backward_x_grad_sum_tiled_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Y_GRAD: GridOperand, X_GRAD_SUM_COLUMNS: GridOperand,
        X_GRAD_SUM_TILED: GridOperand,
    ) -> None:
        block = open_block(product, Y_GRAD, X_GRAD_SUM_COLUMNS)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            x_grad_sum_tiled = result_at(outer)
            write(X_GRAD_SUM_TILED, outer, x_grad_sum_tiled)

    return kernel


def matmul_4_bits_backward_x_grad_sum_tiled_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, X_GRAD_SUM_COLUMNS: GridOperand, X_GRAD_SUM_TILED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_x_grad_sum_tiled = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x_grad_sum_columns = real(read(X_GRAD_SUM_COLUMNS, inner))
            running_x_grad_sum_tiled = feed(running_x_grad_sum_tiled, inner, y_grad * x_grad_sum_columns)
        x_grad_sum_tiled = outcome(running_x_grad_sum_tiled, outer, 0, 0)
        write(X_GRAD_SUM_TILED, outer, x_grad_sum_tiled)

    return kernel


# the gradient of x
def matmul_4_bits_backward_x_grad_sum_plain_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, W: GridOperand, OF2: GridOperand, ZERO_POINT: GridOperand,
        SCALE: GridOperand, X_GRAD_SUM_PLAIN: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = int64(4) * of2
        part_2 = uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127)))
        running_x_grad_sum_plain = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            w = uint8(read(W, inner))
            zero_point = real(read(ZERO_POINT, inner))
            scale = real(read(SCALE, inner))
            weight = (real(shift_right(w, part_2) & uint8(15)) - zero_point) * scale
            running_x_grad_sum_plain = feed(running_x_grad_sum_plain, inner, y_grad * weight)
        x_grad_sum_plain = outcome(running_x_grad_sum_plain, outer, 0, 0)
        write(X_GRAD_SUM_PLAIN, outer, x_grad_sum_plain)

    return kernel


# the gradient of x
def matmul_4_bits_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_tiled] = variant.flags

    def kernel(
        nest: GridNest, X_GRAD_SUM_TILED: GridOperand, X_GRAD_SUM_PLAIN: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_sum_tiled = real(read(X_GRAD_SUM_TILED, outer))
        x_grad_sum_plain = real(read(X_GRAD_SUM_PLAIN, outer))
        x_grad_sum = x_grad_sum_tiled if is_tiled else x_grad_sum_plain
        write(X_GRAD, outer, x_grad_sum)

    return kernel


# the gradient of scale
# the gradient of zero_point
def matmul_4_bits_backward_zero_point_grad_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, WEIGHT_GRAD_SUM: GridOperand, W: GridOperand, OF2: GridOperand,
        ZERO_POINT: GridOperand, SCALE: GridOperand, SCALE_GRAD: GridOperand, ZERO_POINT_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        zero_point = real(read(ZERO_POINT, outer))
        scale = real(read(SCALE, outer))
        running_scale_grad_sum = start(outer, "sum", real)
        running_zero_point_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            weight_grad_sum = real(read(WEIGHT_GRAD_SUM, inner))
            w = uint8(read(W, inner))
            of2 = int64(read(OF2, inner))
            part = int64(4) * of2
            running_scale_grad_sum = feed(
                running_scale_grad_sum,
                inner,
                weight_grad_sum
                * (
                    real(
                        shift_right(
                            w, uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127))),
                        )
                        & uint8(15),
                    )
                    - zero_point
                ),
            )
            running_zero_point_grad_sum = feed(running_zero_point_grad_sum, inner, -(weight_grad_sum * scale))
        scale_grad_sum = outcome(running_scale_grad_sum, outer, 0, 0)
        zero_point_grad_sum = outcome(running_zero_point_grad_sum, outer, 0, 1)
        write(SCALE_GRAD, outer, scale_grad_sum)
        write(ZERO_POINT_GRAD, outer, zero_point_grad_sum)

    return kernel
