# Generated from activation/prelu_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of PReluGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# dx[b, k] = g[b, k] if x[b, k] > 0 else w[k] * g[b, k]
def prelu_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, G, W, DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            g = read(G, outer, real)
            w = read(W, outer, real)
            write(DX, outer, select(x > real(0.0), g, w * g))
        return status()

    return kernel


# dw[k] = sum(g[b, k] * x[b, k] if x[b, k] <= 0 else 0 for b in B)
def prelu_grad_dw_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, G, DW] = operands(variant)
    [real] = map(converter, variant.types)
    running_dw_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_dw_sum):
                x = read(X, inner, real)
                g = read(G, inner, real)
                feed(running_dw_sum, select(x <= real(0.0), g * x, real(0.0)))
            if save_partial_results(nest):
                continue
            dw_sum = outcome(running_dw_sum)
            write(DW, outer, dw_sum)
        return status()

    return kernel
