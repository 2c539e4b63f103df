# Generated from activation/prelu_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of PReluGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dx[b, k] = g[b, k] if x[b, k] > 0 else w[k] * g[b, k]
def prelu_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, G: GridOperand, W: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        g = real(read(G, outer))
        w = real(read(W, outer))
        write(DX, outer, select(x > real(0.0), g, w * g))

    return kernel


# dw[k] = sum(g[b, k] * x[b, k] if x[b, k] <= 0 else 0 for b in B)
def prelu_grad_dw_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, G: GridOperand, DW: GridOperand) -> None:
        outer = outer_place(nest)
        running_dw_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            g = real(read(G, inner))
            running_dw_sum = feed(running_dw_sum, inner, select(x <= real(0.0), g * x, real(0.0)))
        dw_sum = outcome(running_dw_sum, outer, 0, 0)
        write(DW, outer, dw_sum)

    return kernel
