# Generated from contraction/matmul_integer.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of MatMulInteger."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# rows[i, m] = sum(int(a[i, m, k]) - a_zero_point[i, m, 0] for k in K)
def matmul_integer_rows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, A_ZERO_POINT, ROWS] = operands(variant)
    [real, T, T_int64] = map(converter, variant.types)
    running_rows = reducer(variant, 0, "sum", T_int64)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            a_zero_point = read(A_ZERO_POINT, outer, T)
            a_zero_point_as_T_int64 = T_int64(a_zero_point)
            for inner in inner_steps(running_rows):
                a = read(A, inner, T)
                feed(running_rows, T_int64(int64(a)) - a_zero_point_as_T_int64)
            if save_partial_results(nest):
                continue
            rows = outcome(running_rows)
            write(ROWS, outer, rows)
        return status()

    return kernel


# columns[i, n] = sum(int(b[i, k, n]) for k in K)
def matmul_integer_columns_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B, COLUMNS] = operands(variant)
    [real, W] = map(converter, variant.types)
    running_columns = reducer(variant, 0, "sum", int64)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_columns):
                b = read(B, inner, W)
                feed(running_columns, int64(b))
            if save_partial_results(nest):
                continue
            columns = outcome(running_columns)
            write(COLUMNS, outer, columns)
        return status()

    return kernel


# y[i, m, n] = (sum(int(a[i, m, k]) * int(b[i, k, n]) for k in K) - a_zero_point[i, m, 0] * columns[i, n] -
#     b_zero_point[i, 0, n] * rows[i, m])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_integer_y_nest.
def matmul_integer_y_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, A_ZERO_POINT, COLUMNS, B_ZERO_POINT, ROWS, Y] = operands(variant)
    [real, T, W, T_int64, T_W_int64] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum = read(row_value, outer, int64)
            a_zero_point = read(A_ZERO_POINT, outer, T)
            columns = read(COLUMNS, outer, int64)
            b_zero_point = read(B_ZERO_POINT, outer, W)
            rows = read(ROWS, outer, T_int64)
            write(
                Y,
                outer,
                T_W_int64(T_int64(y_sum) - T_int64(a_zero_point) * T_int64(columns))
                - T_W_int64(b_zero_point) * T_W_int64(rows),
            )
        return status()

    return kernel


def matmul_integer_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, B, A_ZERO_POINT, COLUMNS, B_ZERO_POINT, ROWS, Y] = operands(variant)
    [real, T, W, T_int64, T_W_int64] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", int64)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            a_zero_point = read(A_ZERO_POINT, outer, T)
            columns = read(COLUMNS, outer, int64)
            b_zero_point = read(B_ZERO_POINT, outer, W)
            rows = read(ROWS, outer, T_int64)
            for inner in inner_steps(running_y_sum):
                a = read(A, inner, T)
                b = read(B, inner, W)
                feed(running_y_sum, int64(a) * int64(b))
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(
                Y,
                outer,
                T_W_int64(T_int64(y_sum) - T_int64(a_zero_point) * T_int64(columns))
                - T_W_int64(b_zero_point) * T_W_int64(rows),
            )
        return status()

    return kernel
