# Generated from normalization/log_softmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LogSoftmax."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, log1p, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status,
    write,
)


# top[b] = max(x[b, k] for k in K)
# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
# rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
# excess[b] = log1p(rest[b] + (ties[b] - 1))
# y[b, k] = x[b, k] - top[b] - excess[b]
def log_softmax_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP, TIES, REST, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", real)
    running_ties = reducer(variant, 1, "sum", real)
    running_rest = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                x = read(X, inner, real)
                feed(running_top, x)
            top = outcome(running_top)
            for inner in inner_steps(running_ties, running_rest):
                fetch(X, 1)
                fetch(Y, 0)
                x = read(X, inner, real)
                part = x - top
                feed(running_ties, select(x == top, real(1.0), real(0.0)))
                feed(running_rest, select(part == real(0.0), real(0.0), exp(part)))
            ties = outcome(running_ties)
            rest = outcome(running_rest)
            excess = log1p(rest + (ties - real(1.0)))
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - top
                write(Y, inner, part - excess)
            write(TOP, outer, top)
            write(TIES, outer, ties)
            write(REST, outer, rest)
        return status()

    return kernel
