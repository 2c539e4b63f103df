# Generated from reduction/reduce_max_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceMaxGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
# the gradient of g
def reduce_max_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, DX_GRAD: GridOperand, G_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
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
        running_g_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x == top
            dx_grad = real(read(DX_GRAD, inner))
            running_g_grad_sum = feed(running_g_grad_sum, inner, select(part, dx_grad / ties, real(0.0)))
        g_grad_sum = outcome(running_g_grad_sum, outer, 2, 2)
        write(G_GRAD, outer, g_grad_sum)

    return kernel
