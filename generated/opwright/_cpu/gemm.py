# Generated from contraction/gemm.yaml by templates/cpu/{contraction,nest}.py.j2. Do not edit.
"""The CPU kernels of Gemm."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m, n]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gemm_y_nest.
def gemm_y_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, C, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        alpha = scalar(0, real)
        beta = scalar(1, real)
        for outer in outer_steps(lo, hi):
            y_sum = read(row_value, outer, real)
            c = read(C, outer, real)
            write(Y, outer, alpha * y_sum + beta * c)
        return status()

    return kernel


def gemm_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, B, C, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        alpha = scalar(0, real)
        beta = scalar(1, real)
        for outer in outer_steps(lo, hi):
            c = read(C, outer, real)
            for inner in inner_steps(running_y_sum):
                a = read(A, inner, real)
                b = read(B, inner, real)
                feed(running_y_sum, a * b)
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, alpha * y_sum + beta * c)
        return status()

    return kernel
