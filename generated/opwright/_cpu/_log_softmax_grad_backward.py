# Generated from normalization/log_softmax_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LogSoftmaxGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# total[b] = sum(g[b, k] for k in K)
def log_softmax_grad_backward_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, TOTAL] = operands(variant)
    [real] = map(converter, variant.types)
    running_total = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_total):
                g = read(G, inner, real)
                feed(running_total, g)
            if save_partial_results(nest):
                continue
            total = outcome(running_total)
            write(TOTAL, outer, total)
        return status()

    return kernel


# the gradient through total[b] = sum(g[b, k] for k in K)
# the gradient of y
# the gradient of g
def log_softmax_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DX_GRAD, Y, TOTAL, Y_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_total_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total = read(TOTAL, outer, real)
            for inner in inner_steps(running_total_grad_sum):
                dx_grad = read(DX_GRAD, inner, real)
                part = -dx_grad
                y = read(Y, inner, real)
                part_2 = exp(y)
                part_3 = part * total
                write(Y_GRAD, inner, select(part_3 != real(0.0), part_3 * part_2, real(0.0)))
                feed(running_total_grad_sum, part * part_2)
            total_grad_sum = outcome(running_total_grad_sum)
            for inner in inner_steps():
                dx_grad = read(DX_GRAD, inner, real)
                write(G_GRAD, inner, dx_grad + total_grad_sum)
        return status()

    return kernel
