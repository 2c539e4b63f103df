# Generated from contraction/matmul_4_bits.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of MatMul4Bits."""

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


# y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
def matmul_4_bits_y_sum_rows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y_SUM_ROWS: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y_SUM_ROWS, outer, x)

    return kernel


# y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
def matmul_4_bits_y_sum_columns_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W: GridOperand, OF2: GridOperand, ZERO_POINT: GridOperand, SCALE: GridOperand,
        Y_SUM_COLUMNS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        w = uint8(read(W, outer))
        of2 = int64(read(OF2, outer))
        part = int64(4) * of2
        zero_point = real(read(ZERO_POINT, outer))
        scale = real(read(SCALE, outer))
        y_sum_columns = (
            (
                real(
                    shift_right(w, uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127))))
                    & uint8(15),
                )
                - zero_point
            )
            * scale
        )
        write(Y_SUM_COLUMNS, outer, y_sum_columns)

    return kernel


# y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
def matmul_4_bits_y_sum_tiled_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Y_SUM_ROWS: GridOperand, Y_SUM_COLUMNS: GridOperand, Y_SUM_TILED: GridOperand,
    ) -> None:
        block = open_block(product, Y_SUM_ROWS, Y_SUM_COLUMNS)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_sum_tiled = result_at(outer)
            write(Y_SUM_TILED, outer, y_sum_tiled)

    return kernel


def matmul_4_bits_y_sum_tiled_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_SUM_ROWS: GridOperand, Y_SUM_COLUMNS: GridOperand, Y_SUM_TILED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_sum_tiled = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_rows = real(read(Y_SUM_ROWS, inner))
            y_sum_columns = real(read(Y_SUM_COLUMNS, inner))
            running_y_sum_tiled = feed(running_y_sum_tiled, inner, y_sum_rows * y_sum_columns)
        y_sum_tiled = outcome(running_y_sum_tiled, outer, 0, 0)
        write(Y_SUM_TILED, outer, y_sum_tiled)

    return kernel


# y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
def matmul_4_bits_y_sum_plain_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_SUM_ROWS: GridOperand, W: GridOperand, ZERO_POINT: GridOperand,
        Y_SUM_ROWS_2: GridOperand, SCALE: GridOperand, Y_SUM_PLAIN: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        part = int64(4) * int64(0)
        part_2 = uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127)))
        part_3 = int64(4) * int64(1)
        part_4 = uint8(select((part_3 >= int64(0)) & (part_3 < int64(127)), part_3, int64(127)))
        running_y_sum_plain = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_rows = real(read(Y_SUM_ROWS, inner))
            w = uint8(read(W, inner))
            zero_point = real(read(ZERO_POINT, inner))
            y_sum_rows_2 = real(read(Y_SUM_ROWS_2, inner))
            scale = real(read(SCALE, inner))
            running_y_sum_plain = feed(
                running_y_sum_plain,
                inner,
                (
                    y_sum_rows * (real(shift_right(w, part_2) & uint8(15)) - zero_point)
                    + y_sum_rows_2 * (real(shift_right(w, part_4) & uint8(15)) - zero_point)
                )
                * scale,
            )
        y_sum_plain = outcome(running_y_sum_plain, outer, 0, 0)
        write(Y_SUM_PLAIN, outer, y_sum_plain)

    return kernel


# y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
def matmul_4_bits_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_tiled] = variant.flags

    def kernel(nest: GridNest, Y_SUM_TILED: GridOperand, Y_SUM_PLAIN: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        y_sum_tiled = real(read(Y_SUM_TILED, outer))
        y_sum_plain = real(read(Y_SUM_PLAIN, outer))
        y_sum = y_sum_tiled if is_tiled else y_sum_plain
        write(Y, outer, y_sum)

    return kernel
