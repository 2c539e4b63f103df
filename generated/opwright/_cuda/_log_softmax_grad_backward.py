# Generated from normalization/log_softmax_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LogSoftmaxGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# total[b] = sum(g[b, k] for k in K)
def log_softmax_grad_backward_total_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, G: GridOperand, TOTAL: GridOperand) -> None:
        outer = outer_place(nest)
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            g = real(read(G, inner))
            running_total = feed(running_total, inner, g)
        total = outcome(running_total, outer, 0, 0)
        write(TOTAL, outer, total)

    return kernel


# the gradient through total[b] = sum(g[b, k] for k in K)
# the gradient of y
# the gradient of g
def log_softmax_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, DX_GRAD: GridOperand, Y: GridOperand, TOTAL: GridOperand, Y_GRAD: GridOperand,
        G_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total = real(read(TOTAL, outer))
        running_total_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            dx_grad = real(read(DX_GRAD, inner))
            part = -dx_grad
            y = real(read(Y, inner))
            part_2 = exp(y)
            part_3 = part * total
            write(Y_GRAD, inner, select(part_3 != real(0.0), part_3 * part_2, real(0.0)))
            running_total_grad_sum = feed(running_total_grad_sum, inner, part * part_2)
        total_grad_sum = outcome(running_total_grad_sum, outer, 0, 0)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            dx_grad = real(read(DX_GRAD, inner))
            write(G_GRAD, inner, dx_grad + total_grad_sum)

    return kernel
