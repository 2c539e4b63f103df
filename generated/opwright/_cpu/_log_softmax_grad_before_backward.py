# Generated from normalization/log_softmax_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LogSoftmaxGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# total[b] = sum(g[b, k] for k in K)
# dx[b, k] = g[b, k] - exp(y[b, k]) * total[b]
def log_softmax_grad_before_backward_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, Y, TOTAL, DX] = operands(variant)
    [real] = map(converter, variant.types)
    running_total = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_total):
                g = read(G, inner, real)
                feed(running_total, g)
            total = outcome(running_total)
            for inner in inner_steps():
                g = read(G, inner, real)
                y = read(Y, inner, real)
                write(DX, inner, g - exp(y) * total)
            write(TOTAL, outer, total)
        return status()

    return kernel
