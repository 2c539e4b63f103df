# Generated from contraction/full_connection.yaml by templates/cpu/{contraction,nest}.py.j2. Do not edit.
"""The CPU kernels of FullConnection."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# y[b, n] = bias[n] + sum(x[b, k] * w[n, k] for k in K)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     full_connection_y_nest.
def full_connection_y_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, BIAS, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum = read(row_value, outer, real)
            bias = read(BIAS, outer, real)
            write(Y, outer, bias + y_sum)
        return status()

    return kernel


def full_connection_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, BIAS, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias = read(BIAS, outer, real)
            for inner in inner_steps(running_y_sum):
                x = read(X, inner, real)
                w = read(W, inner, real)
                feed(running_y_sum, x * w)
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, bias + y_sum)
        return status()

    return kernel
