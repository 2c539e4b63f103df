# Generated from contraction/matmul_4_bits.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MatMul4Bits."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select, shift_right
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     matmul_4_bits_y_sum_rows_nest.
def matmul_4_bits_y_sum_rows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_SUM_ROWS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            write(Y_SUM_ROWS, outer, x)
        return status()

    return kernel


# y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
def matmul_4_bits_y_sum_columns_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W, OF2, ZERO_POINT, SCALE, Y_SUM_COLUMNS] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, uint8)
            of2 = read(OF2, outer, int64)
            part = int64(4) * of2
            zero_point = read(ZERO_POINT, outer, real)
            scale = read(SCALE, outer, real)
            y_sum_columns = (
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
            write(Y_SUM_COLUMNS, outer, y_sum_columns)
        return status()

    return kernel


# y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_4_bits_y_sum_tiled_nest.
def matmul_4_bits_y_sum_tiled_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_ROWS, Y_SUM_COLUMNS, Y_SUM_TILED] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum_tiled = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum_tiled):
                y_sum_rows = read(Y_SUM_ROWS, inner, real)
                y_sum_columns = read(Y_SUM_COLUMNS, inner, real)
                feed(running_y_sum_tiled, y_sum_rows * y_sum_columns)
            if save_partial_results(nest):
                continue
            y_sum_tiled = outcome(running_y_sum_tiled)
            write(Y_SUM_TILED, outer, y_sum_tiled)
        return status()

    return kernel


# y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
def matmul_4_bits_y_sum_plain_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_ROWS, W, ZERO_POINT, Y_SUM_ROWS_2, SCALE, Y_SUM_PLAIN] = operands(variant)
    [real, uint8] = map(converter, variant.types)
    running_y_sum_plain = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            part = int64(4) * int64(0)
            part_2 = uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127)))
            part_3 = int64(4) * int64(1)
            part_4 = uint8(select((part_3 >= int64(0)) & (part_3 < int64(127)), part_3, int64(127)))
            for inner in inner_steps(running_y_sum_plain):
                y_sum_rows = read(Y_SUM_ROWS, inner, real)
                w = read(W, inner, uint8)
                zero_point = read(ZERO_POINT, inner, real)
                y_sum_rows_2 = read(Y_SUM_ROWS_2, inner, real)
                scale = read(SCALE, inner, real)
                feed(
                    running_y_sum_plain,
                    (
                        y_sum_rows * (real(shift_right(w, part_2) & uint8(15)) - zero_point)
                        + y_sum_rows_2 * (real(shift_right(w, part_4) & uint8(15)) - zero_point)
                    )
                    * scale,
                )
            if save_partial_results(nest):
                continue
            y_sum_plain = outcome(running_y_sum_plain)
            write(Y_SUM_PLAIN, outer, y_sum_plain)
        return status()

    return kernel


# y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
def matmul_4_bits_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_TILED, Y_SUM_PLAIN, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [is_tiled] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum_tiled = read(Y_SUM_TILED, outer, real)
            y_sum_plain = read(Y_SUM_PLAIN, outer, real)
            y_sum = y_sum_tiled if is_tiled else y_sum_plain
            write(Y, outer, y_sum)
        return status()

    return kernel
