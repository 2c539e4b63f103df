# Generated from contraction/conv2d_filter_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Conv2dFilterGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# dw[g, m, c, k] = sum(dy[n, g, m, p] * padded(x[n, g, c, step * p + gap * k - before], 0) for n in N for p in
#     P)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     conv2d_filter_grad_dw_nest.
def conv2d_filter_grad_dw_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DY, X, DW] = operands(variant)
    [real] = map(converter, variant.types)
    running_dw_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_dw_sum):
                dy = read(DY, inner, real)
                x = read(X, inner, real)
                feed(running_dw_sum, dy * x)
            if save_partial_results(nest):
                continue
            dw_sum = outcome(running_dw_sum)
            write(DW, outer, dw_sum)
        return status()

    return kernel
