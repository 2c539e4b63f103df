# Generated from contraction/gemm.yaml by templates/cpu/{contraction,nest}.py.j2. Do not edit.
"""The CPU kernels of GemmBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# the gradient through y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m, n]
# the gradient through the gradient through y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m,
#     n]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gemm_backward_backward_y_sum_grad_grad_sum_nest.
def gemm_backward_backward_y_sum_grad_grad_sum_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, Y_GRAD, Y_SUM_GRAD, Y_SUM_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        alpha = scalar(0, real)
        for outer in outer_steps(lo, hi):
            y_sum_grad_grad_sum = read(row_value, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            y_sum_grad = y_grad * alpha
            write(Y_SUM_GRAD, outer, y_sum_grad)
            write(Y_SUM_GRAD_GRAD_SUM, outer, y_sum_grad_grad_sum)
        return status()

    return kernel


def gemm_backward_backward_y_sum_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, B_GRAD_GRAD, A, Y_SUM_GRAD, Y_SUM_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        alpha = scalar(0, real)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            y_sum_grad = y_grad * alpha
            for inner in inner_steps(running_y_sum_grad_grad_sum):
                b_grad_grad = read(B_GRAD_GRAD, inner, real)
                a = read(A, inner, real)
                feed(running_y_sum_grad_grad_sum, b_grad_grad * a)
            if save_partial_results(nest):
                continue
            y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum)
            write(Y_SUM_GRAD, outer, y_sum_grad)
            write(Y_SUM_GRAD_GRAD_SUM, outer, y_sum_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m,
#     n]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gemm_backward_backward_y_sum_grad_grad_nest.
def gemm_backward_backward_y_sum_grad_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, Y_SUM_GRAD_GRAD_SUM_2, Y_SUM_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum_grad_grad_sum = read(row_value, outer, real)
            y_sum_grad_grad_sum_2 = read(Y_SUM_GRAD_GRAD_SUM_2, outer, real)
            y_sum_grad_grad = y_sum_grad_grad_sum_2 + y_sum_grad_grad_sum
            write(Y_SUM_GRAD_GRAD, outer, y_sum_grad_grad)
        return status()

    return kernel


def gemm_backward_backward_y_sum_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A_GRAD_GRAD, B, Y_SUM_GRAD_GRAD_SUM_2, Y_SUM_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum_grad_grad_sum_2 = read(Y_SUM_GRAD_GRAD_SUM_2, outer, real)
            for inner in inner_steps(running_y_sum_grad_grad_sum):
                a_grad_grad = read(A_GRAD_GRAD, inner, real)
                b = read(B, inner, real)
                feed(running_y_sum_grad_grad_sum, a_grad_grad * b)
            if save_partial_results(nest):
                continue
            y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum)
            y_sum_grad_grad = y_sum_grad_grad_sum_2 + y_sum_grad_grad_sum
            write(Y_SUM_GRAD_GRAD, outer, y_sum_grad_grad)
        return status()

    return kernel


# the gradient of a
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gemm_backward_backward_a_grad_nest.
def gemm_backward_backward_a_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B_GRAD_GRAD, Y_SUM_GRAD, A_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_a_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_a_grad_sum):
                b_grad_grad = read(B_GRAD_GRAD, inner, real)
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                feed(running_a_grad_sum, b_grad_grad * y_sum_grad)
            if save_partial_results(nest):
                continue
            a_grad_sum = outcome(running_a_grad_sum)
            write(A_GRAD, outer, a_grad_sum)
        return status()

    return kernel


# the gradient of b
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gemm_backward_backward_b_grad_nest.
def gemm_backward_backward_b_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A_GRAD_GRAD, Y_SUM_GRAD, B_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_b_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_b_grad_sum):
                a_grad_grad = read(A_GRAD_GRAD, inner, real)
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                feed(running_b_grad_sum, a_grad_grad * y_sum_grad)
            if save_partial_results(nest):
                continue
            b_grad_sum = outcome(running_b_grad_sum)
            write(B_GRAD, outer, b_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
def gemm_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [C_GRAD_GRAD, Y_SUM_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        alpha = scalar(1, real)
        for outer in outer_steps(lo, hi):
            c_grad_grad = read(C_GRAD_GRAD, outer, real)
            y_sum_grad_grad = read(Y_SUM_GRAD_GRAD, outer, real)
            write(Y_GRAD_GRAD, outer, c_grad_grad * beta + y_sum_grad_grad * alpha)
        return status()

    return kernel
