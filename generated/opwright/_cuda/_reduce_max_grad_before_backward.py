# Generated from reduction/reduce_max_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceMaxGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
# dx[b, k] = g[b] / ties[b] if x[b, k] == top[b] else 0
def reduce_max_grad_before_backward_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, G: GridOperand, TOP: GridOperand, TIES: GridOperand, DX: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        g = real(read(G, outer))
        running_top = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_top = feed(running_top, inner, x)
        top = outcome(running_top, outer, 0, 0)
        running_ties = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x == top
            running_ties = feed(running_ties, inner, select(part, real(1.0), real(0.0)))
        ties = outcome(running_ties, outer, 1, 1)
        part_2 = g / ties
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x == top
            write(DX, inner, select(part, part_2, real(0.0)))
        write(TOP, outer, top)
        write(TIES, outer, ties)

    return kernel
