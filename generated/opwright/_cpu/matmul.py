# Generated from contraction/matmul.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MatMul."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# y[i, m, n] = sum(a[i, m, k] * b[i, k, n] for k in K)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_y_nest.
def matmul_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, B, Y] = operands(variant)
    [real, T, T_W, W] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", T_W)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum):
                a = read(A, inner, T)
                b = read(B, inner, W)
                feed(running_y_sum, T_W(a) * T_W(b))
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, y_sum)
        return status()

    return kernel
