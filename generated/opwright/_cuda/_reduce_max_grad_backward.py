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
def reduce_max_grad_backward_top_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOP: GridOperand) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_top = feed(running_top, inner, x)
        top = outcome(running_top, outer, 0, 0)
        write(TOP, outer, top)

    return kernel


# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
def reduce_max_grad_backward_ties_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOP: GridOperand, TIES: GridOperand) -> None:
        outer = outer_place(nest)
        top = real(read(TOP, outer))
        running_ties = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_ties = feed(running_ties, inner, select(x == top, real(1.0), real(0.0)))
        ties = outcome(running_ties, outer, 0, 0)
        write(TIES, outer, ties)

    return kernel


# the gradient of g
def reduce_max_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, TOP: GridOperand, DX_GRAD: GridOperand, TIES: GridOperand,
        G_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        top = real(read(TOP, outer))
        ties = real(read(TIES, outer))
        running_g_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            dx_grad = real(read(DX_GRAD, inner))
            running_g_grad_sum = feed(running_g_grad_sum, inner, select(x == top, dx_grad / ties, real(0.0)))
        g_grad_sum = outcome(running_g_grad_sum, outer, 0, 0)
        write(G_GRAD, outer, g_grad_sum)

    return kernel
