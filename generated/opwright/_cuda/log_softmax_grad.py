# Generated from normalization/log_softmax_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LogSoftmaxGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# total[b] = sum(g[b, k] for k in K)
# dx[b, k] = g[b, k] - exp(y[b, k]) * total[b]
def log_softmax_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, G: GridOperand, Y: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            g = real(read(G, inner))
            running_total = feed(running_total, inner, g)
        total = outcome(running_total, outer, 0, 0)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            g = real(read(G, inner))
            y = real(read(Y, inner))
            write(DX, inner, g - exp(y) * total)

    return kernel
