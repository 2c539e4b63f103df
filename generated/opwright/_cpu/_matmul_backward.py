# Generated from contraction/matmul.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MatMulBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient of a
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_backward_a_grad_nest.
def matmul_backward_a_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, B, A_GRAD] = operands(variant)
    [real, W] = map(converter, variant.types)
    running_a_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_a_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                b = read(B, inner, W)
                feed(running_a_grad_sum, y_grad * real(b))
            if save_partial_results(nest):
                continue
            a_grad_sum = outcome(running_a_grad_sum)
            write(A_GRAD, outer, a_grad_sum)
        return status()

    return kernel


# the gradient of b
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_backward_b_grad_nest.
def matmul_backward_b_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, A, B_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_b_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_b_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                a = read(A, inner, T)
                feed(running_b_grad_sum, y_grad * real(a))
            if save_partial_results(nest):
                continue
            b_grad_sum = outcome(running_b_grad_sum)
            write(B_GRAD, outer, b_grad_sum)
        return status()

    return kernel
