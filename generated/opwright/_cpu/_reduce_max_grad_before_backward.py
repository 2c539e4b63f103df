# Generated from reduction/reduce_max_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceMaxGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# top[b] = max(x[b, k] for k in K)
# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
# dx[b, k] = g[b] / ties[b] if x[b, k] == top[b] else 0
def reduce_max_grad_before_backward_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, G, TOP, TIES, DX] = operands(variant)
    [real] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", real)
    running_ties = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            g = read(G, outer, real)
            for inner in inner_steps(running_top):
                x = read(X, inner, real)
                feed(running_top, x)
            top = outcome(running_top)
            for inner in inner_steps(running_ties):
                x = read(X, inner, real)
                part = x == top
                feed(running_ties, select(part, real(1.0), real(0.0)))
            ties = outcome(running_ties)
            part_2 = g / ties
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x == top
                write(DX, inner, select(part, part_2, real(0.0)))
            write(TOP, outer, top)
            write(TIES, outer, ties)
        return status()

    return kernel
