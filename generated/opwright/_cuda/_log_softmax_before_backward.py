# Generated from normalization/log_softmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LogSoftmax."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, log1p, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
# rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
# excess[b] = log1p(rest[b] + (ties[b] - 1))
# y[b, k] = x[b, k] - top[b] - excess[b]
def log_softmax_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, TOP: GridOperand, TIES: GridOperand, REST: GridOperand,
        Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_top = feed(running_top, inner, x)
        top = outcome(running_top, outer, 0, 0)
        running_ties = start(outer, "sum", real)
        running_rest = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            running_ties = feed(running_ties, inner, select(x == top, real(1.0), real(0.0)))
            running_rest = feed(running_rest, inner, select(part == real(0.0), real(0.0), exp(part)))
        ties = outcome(running_ties, outer, 1, 1)
        rest = outcome(running_rest, outer, 1, 2)
        excess = log1p(rest + (ties - real(1.0)))
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            write(Y, inner, part - excess)
        write(TOP, outer, top)
        write(TIES, outer, ties)
        write(REST, outer, rest)

    return kernel
