# Generated from contraction/matmul_8_bits.yaml by templates/cpu/{contraction,nest}.py.j2. Do not edit.
"""The CPU kernels of MatMul8BitsBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
# the gradient through weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
# the gradient through the gradient through weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) *
#     scale[n, g]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_8_bits_backward_backward_weight_grad_sum_grad_nest.
def matmul_8_bits_backward_backward_weight_grad_sum_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        row_value, W, ZERO_POINT, SCALE, ZERO_POINT_GRAD_GRAD, SCALE_GRAD_GRAD, WEIGHT, WEIGHT_GRAD_SUM,
        WEIGHT_GRAD_SUM_GRAD,
    ] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            weight_grad_sum = read(row_value, outer, real)
            w = read(W, outer, uint8)
            zero_point = read(ZERO_POINT, outer, real)
            part = real(w) - zero_point
            scale = read(SCALE, outer, real)
            weight = part * scale
            zero_point_grad_grad = read(ZERO_POINT_GRAD_GRAD, outer, real)
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            weight_grad_sum_grad = -zero_point_grad_grad * scale + scale_grad_grad * part
            write(WEIGHT, outer, weight)
            write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)
            write(WEIGHT_GRAD_SUM_GRAD, outer, weight_grad_sum_grad)
        return status()

    return kernel


def matmul_8_bits_backward_backward_weight_grad_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        W, ZERO_POINT, SCALE, Y_GRAD, X, ZERO_POINT_GRAD_GRAD, SCALE_GRAD_GRAD, WEIGHT, WEIGHT_GRAD_SUM,
        WEIGHT_GRAD_SUM_GRAD,
    ] = operands(variant)
    [real, uint8] = map(converter, variant.types)
    running_weight_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, uint8)
            zero_point = read(ZERO_POINT, outer, real)
            part = real(w) - zero_point
            scale = read(SCALE, outer, real)
            weight = part * scale
            zero_point_grad_grad = read(ZERO_POINT_GRAD_GRAD, outer, real)
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            weight_grad_sum_grad = -zero_point_grad_grad * scale + scale_grad_grad * part
            for inner in inner_steps(running_weight_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                feed(running_weight_grad_sum, y_grad * x)
            if save_partial_results(nest):
                continue
            weight_grad_sum = outcome(running_weight_grad_sum)
            write(WEIGHT, outer, weight)
            write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)
            write(WEIGHT_GRAD_SUM_GRAD, outer, weight_grad_sum_grad)
        return status()

    return kernel


# the gradient through weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_8_bits_backward_backward_weight_grad_sum_nest.
def matmul_8_bits_backward_backward_weight_grad_sum_nest(variant: Variant) -> Any:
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
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_8_bits_backward_backward_x_grad_nest.
def matmul_8_bits_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT_GRAD_SUM_GRAD, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_sum):
                weight_grad_sum_grad = read(WEIGHT_GRAD_SUM_GRAD, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_x_grad_sum, weight_grad_sum_grad * y_grad)
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel


# the gradient of scale
# the gradient of zero_point
def matmul_8_bits_backward_backward_zero_point_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        ZERO_POINT_GRAD_GRAD, WEIGHT_GRAD_SUM, WEIGHT_GRAD_SUM_2, W, ZERO_POINT, SCALE_GRAD_GRAD, SCALE,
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
                feed(
                    running_scale_grad_sum,
                    part * weight_grad_sum + weight_grad_sum_2 * (real(w) - zero_point),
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
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_8_bits_backward_backward_y_grad_grad_sum_nest.
def matmul_8_bits_backward_backward_y_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, WEIGHT, Y_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_grad_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                weight = read(WEIGHT, inner, real)
                feed(running_y_grad_grad_sum, x_grad_grad * weight)
            if save_partial_results(nest):
                continue
            y_grad_grad_sum = outcome(running_y_grad_grad_sum)
            write(Y_GRAD_GRAD_SUM, outer, y_grad_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_8_bits_backward_backward_y_grad_grad_nest.
def matmul_8_bits_backward_backward_y_grad_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, Y_GRAD_GRAD_SUM_2, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad_grad_sum = read(row_value, outer, real)
            y_grad_grad_sum_2 = read(Y_GRAD_GRAD_SUM_2, outer, real)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum_2 + y_grad_grad_sum)
        return status()

    return kernel


def matmul_8_bits_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT_GRAD_SUM_GRAD, X, Y_GRAD_GRAD_SUM_2, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad_grad_sum_2 = read(Y_GRAD_GRAD_SUM_2, outer, real)
            for inner in inner_steps(running_y_grad_grad_sum):
                weight_grad_sum_grad = read(WEIGHT_GRAD_SUM_GRAD, inner, real)
                x = read(X, inner, real)
                feed(running_y_grad_grad_sum, weight_grad_sum_grad * x)
            if save_partial_results(nest):
                continue
            y_grad_grad_sum = outcome(running_y_grad_grad_sum)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum_2 + y_grad_grad_sum)
        return status()

    return kernel
