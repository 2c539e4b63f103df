# Generated from normalization/log_softmax_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LogSoftmaxGradBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# total[b] = sum(g[b, k] for k in K)
# the gradient through the gradient through total[b] = sum(g[b, k] for k in K)
# the gradient through total[b] = sum(g[b, k] for k in K)
# the gradient of y
# the gradient of g
# the gradient of dx_grad
def log_softmax_grad_backward_backward_dx_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, G: GridOperand, G_GRAD_GRAD: GridOperand, DX_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, Y: GridOperand, Y_GRAD: GridOperand, G_GRAD: GridOperand,
        DX_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_total = start(outer, "sum", real)
        running_total_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            g = real(read(G, inner))
            g_grad_grad = real(read(G_GRAD_GRAD, inner))
            running_total = feed(running_total, inner, g)
            running_total_grad_sum_grad_sum = feed(running_total_grad_sum_grad_sum, inner, g_grad_grad)
        total = outcome(running_total, outer, 0, 0)
        total_grad_sum_grad_sum = outcome(running_total_grad_sum_grad_sum, outer, 0, 1)
        running_total_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            g_grad_grad = real(read(G_GRAD_GRAD, inner))
            dx_grad = real(read(DX_GRAD, inner))
            part = -dx_grad
            part_2 = part * total
            part_3 = part_2 != real(0.0)
            y_grad_grad = real(read(Y_GRAD_GRAD, inner))
            y = real(read(Y, inner))
            part_4 = exp(y)
            part_5 = y_grad_grad * part_4
            part_6 = y_grad_grad * part_2
            part_7 = total_grad_sum_grad_sum * part
            write(
                Y_GRAD,
                inner,
                select(part_3, select(part_6 != real(0.0), part_6 * part_4, real(0.0)), real(0.0))
                + select(part_7 != real(0.0), part_7 * part_4, real(0.0)),
            )
            write(
                DX_GRAD_GRAD,
                inner,
                g_grad_grad + select(part_3, -(part_5 * total), real(0.0)) - total_grad_sum_grad_sum * part_4,
            )
            running_total_grad_sum = feed(
                running_total_grad_sum, inner, select(part_3, part_5 * part, real(0.0)),
            )
        total_grad_sum = outcome(running_total_grad_sum, outer, 1, 2)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            write(G_GRAD, inner, total_grad_sum)

    return kernel
