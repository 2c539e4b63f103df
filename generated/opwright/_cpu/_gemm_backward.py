# Generated from contraction/gemm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GemmBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# the gradient through y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m, n]
def gemm_backward_y_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, Y_SUM_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        alpha = scalar(0, real)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            y_sum_grad = y_grad * alpha
            write(Y_SUM_GRAD, outer, y_sum_grad)
        return status()

    return kernel


# the gradient of a
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gemm_backward_a_grad_nest.
def gemm_backward_a_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_GRAD, B, A_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_a_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_a_grad_sum):
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                b = read(B, inner, real)
                feed(running_a_grad_sum, y_sum_grad * b)
            if save_partial_results(nest):
                continue
            a_grad_sum = outcome(running_a_grad_sum)
            write(A_GRAD, outer, a_grad_sum)
        return status()

    return kernel


# the gradient of b
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gemm_backward_b_grad_nest.
def gemm_backward_b_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_GRAD, A, B_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_b_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_b_grad_sum):
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                a = read(A, inner, real)
                feed(running_b_grad_sum, y_sum_grad * a)
            if save_partial_results(nest):
                continue
            b_grad_sum = outcome(running_b_grad_sum)
            write(B_GRAD, outer, b_grad_sum)
        return status()

    return kernel


# the gradient of c
def gemm_backward_c_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, C_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            write(C_GRAD, outer, y_grad * beta)
        return status()

    return kernel
