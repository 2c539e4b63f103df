# Generated from contraction/matmul_8_bits.yaml by templates/cpu/{contraction,nest}.py.j2. Do not edit.
"""The CPU kernels of MatMul8BitsBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
# the gradient through weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_8_bits_backward_weight_grad_sum_nest.
def matmul_8_bits_backward_weight_grad_sum_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, W, ZERO_POINT, SCALE, WEIGHT, WEIGHT_GRAD_SUM] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            weight_grad_sum = read(row_value, outer, real)
            w = read(W, outer, uint8)
            zero_point = read(ZERO_POINT, outer, real)
            scale = read(SCALE, outer, real)
            weight = (real(w) - zero_point) * scale
            write(WEIGHT, outer, weight)
            write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)
        return status()

    return kernel


def matmul_8_bits_backward_weight_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W, ZERO_POINT, SCALE, Y_GRAD, X, WEIGHT, WEIGHT_GRAD_SUM] = operands(variant)
    [real, uint8] = map(converter, variant.types)
    running_weight_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, uint8)
            zero_point = read(ZERO_POINT, outer, real)
            scale = read(SCALE, outer, real)
            weight = (real(w) - zero_point) * scale
            for inner in inner_steps(running_weight_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                feed(running_weight_grad_sum, y_grad * x)
            if save_partial_results(nest):
                continue
            weight_grad_sum = outcome(running_weight_grad_sum)
            write(WEIGHT, outer, weight)
            write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_8_bits_backward_x_grad_nest.
def matmul_8_bits_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, WEIGHT, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                weight = read(WEIGHT, inner, real)
                feed(running_x_grad_sum, y_grad * weight)
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel


# the gradient of scale
# the gradient of zero_point
def matmul_8_bits_backward_zero_point_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT_GRAD_SUM, W, ZERO_POINT, SCALE, SCALE_GRAD, ZERO_POINT_GRAD] = operands(variant)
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
                feed(running_scale_grad_sum, weight_grad_sum * (real(w) - zero_point))
                feed(running_zero_point_grad_sum, -(weight_grad_sum * scale))
            if save_partial_results(nest):
                continue
            scale_grad_sum = outcome(running_scale_grad_sum)
            zero_point_grad_sum = outcome(running_zero_point_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
            write(ZERO_POINT_GRAD, outer, zero_point_grad_sum)
        return status()

    return kernel
