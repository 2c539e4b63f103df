# Generated from normalization/log_softmax_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LogSoftmaxGradBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status,
    write,
)


# total[b] = sum(g[b, k] for k in K)
# the gradient through the gradient through total[b] = sum(g[b, k] for k in K)
# the gradient through total[b] = sum(g[b, k] for k in K)
# the gradient of y
# the gradient of g
# the gradient of dx_grad
def log_softmax_grad_backward_backward_dx_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, G_GRAD_GRAD, DX_GRAD, Y_GRAD_GRAD, Y, Y_GRAD, G_GRAD, DX_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_total = reducer(variant, 0, "sum", real)
    running_total_grad_sum_grad_sum = reducer(variant, 1, "sum", real)
    running_total_grad_sum = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_total, running_total_grad_sum_grad_sum):
                g = read(G, inner, real)
                g_grad_grad = read(G_GRAD_GRAD, inner, real)
                feed(running_total, g)
                feed(running_total_grad_sum_grad_sum, g_grad_grad)
            total = outcome(running_total)
            total_grad_sum_grad_sum = outcome(running_total_grad_sum_grad_sum)
            for inner in inner_steps(running_total_grad_sum):
                fetch(G, 1)
                fetch(G_GRAD_GRAD, 1)
                fetch(G_GRAD, 0)
                g_grad_grad = read(G_GRAD_GRAD, inner, real)
                dx_grad = read(DX_GRAD, inner, real)
                part = -dx_grad
                part_2 = part * total
                part_3 = part_2 != real(0.0)
                y_grad_grad = read(Y_GRAD_GRAD, inner, real)
                y = read(Y, inner, real)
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
                    g_grad_grad
                    + select(part_3, -(part_5 * total), real(0.0))
                    - total_grad_sum_grad_sum * part_4,
                )
                feed(running_total_grad_sum, select(part_3, part_5 * part, real(0.0)))
            total_grad_sum = outcome(running_total_grad_sum)
            for inner in inner_steps():
                write(G_GRAD, inner, total_grad_sum)
        return status()

    return kernel
