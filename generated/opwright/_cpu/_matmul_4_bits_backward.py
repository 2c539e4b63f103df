# Generated from contraction/matmul_4_bits.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MatMul4BitsBackward."""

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
#     matmul_4_bits_backward_weight_grad_sum_nest.
def matmul_4_bits_backward_weight_grad_sum_nest(variant: Variant) -> Any:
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


# the gradient of x
def matmul_4_bits_backward_x_grad_sum_columns_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W, OF2, ZERO_POINT, SCALE, X_GRAD_SUM_COLUMNS] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, uint8)
            of2 = read(OF2, outer, int64)
            part = int64(4) * of2
            zero_point = read(ZERO_POINT, outer, real)
            scale = read(SCALE, outer, real)
            x_grad_sum_columns = (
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
            write(X_GRAD_SUM_COLUMNS, outer, x_grad_sum_columns)
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_4_bits_backward_x_grad_sum_tiled_nest.
def matmul_4_bits_backward_x_grad_sum_tiled_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X_GRAD_SUM_COLUMNS, X_GRAD_SUM_TILED] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum_tiled = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_sum_tiled):
                y_grad = read(Y_GRAD, inner, real)
                x_grad_sum_columns = read(X_GRAD_SUM_COLUMNS, inner, real)
                feed(running_x_grad_sum_tiled, y_grad * x_grad_sum_columns)
            if save_partial_results(nest):
                continue
            x_grad_sum_tiled = outcome(running_x_grad_sum_tiled)
            write(X_GRAD_SUM_TILED, outer, x_grad_sum_tiled)
        return status()

    return kernel


# the gradient of x
def matmul_4_bits_backward_x_grad_sum_plain_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, W, OF2, ZERO_POINT, SCALE, X_GRAD_SUM_PLAIN] = operands(variant)
    [real, uint8] = map(converter, variant.types)
    running_x_grad_sum_plain = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = int64(4) * of2
            part_2 = uint8(select((part >= int64(0)) & (part < int64(127)), part, int64(127)))
            for inner in inner_steps(running_x_grad_sum_plain):
                y_grad = read(Y_GRAD, inner, real)
                w = read(W, inner, uint8)
                zero_point = read(ZERO_POINT, inner, real)
                scale = read(SCALE, inner, real)
                weight = (real(shift_right(w, part_2) & uint8(15)) - zero_point) * scale
                feed(running_x_grad_sum_plain, y_grad * weight)
            if save_partial_results(nest):
                continue
            x_grad_sum_plain = outcome(running_x_grad_sum_plain)
            write(X_GRAD_SUM_PLAIN, outer, x_grad_sum_plain)
        return status()

    return kernel


# the gradient of x
def matmul_4_bits_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_SUM_TILED, X_GRAD_SUM_PLAIN, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [is_tiled] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_sum_tiled = read(X_GRAD_SUM_TILED, outer, real)
            x_grad_sum_plain = read(X_GRAD_SUM_PLAIN, outer, real)
            x_grad_sum = x_grad_sum_tiled if is_tiled else x_grad_sum_plain
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel


# the gradient of scale
# the gradient of zero_point
def matmul_4_bits_backward_zero_point_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT_GRAD_SUM, W, OF2, ZERO_POINT, SCALE, SCALE_GRAD, ZERO_POINT_GRAD] = operands(variant)
    [real, uint8] = map(converter, variant.types)
    running_scale_grad_sum = reducer(variant, 0, "sum", real)
    running_zero_point_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            zero_point = read(ZERO_POINT, outer, real)
            scale = read(SCALE, outer, real)
            for inner in inner_steps(running_scale_grad_sum, running_zero_point_grad_sum):
                weight_grad_sum = read(WEIGHT_GRAD_SUM, inner, real)
                w = read(W, inner, uint8)
                of2 = read(OF2, inner, int64)
                part = int64(4) * of2
                feed(
                    running_scale_grad_sum,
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
                feed(running_zero_point_grad_sum, -(weight_grad_sum * scale))
            if save_partial_results(nest):
                continue
            scale_grad_sum = outcome(running_scale_grad_sum)
            zero_point_grad_sum = outcome(running_zero_point_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
            write(ZERO_POINT_GRAD, outer, zero_point_grad_sum)
        return status()

    return kernel
