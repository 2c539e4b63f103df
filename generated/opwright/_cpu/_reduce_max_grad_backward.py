# Generated from reduction/reduce_max_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceMaxGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# top[b] = max(x[b, k] for k in K)
def reduce_max_grad_backward_top_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP] = operands(variant)
    [real] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                x = read(X, inner, real)
                feed(running_top, x)
            if save_partial_results(nest):
                continue
            top = outcome(running_top)
            write(TOP, outer, top)
        return status()

    return kernel


# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
def reduce_max_grad_backward_ties_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP, TIES] = operands(variant)
    [real] = map(converter, variant.types)
    running_ties = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            top = read(TOP, outer, real)
            for inner in inner_steps(running_ties):
                x = read(X, inner, real)
                feed(running_ties, select(x == top, real(1.0), real(0.0)))
            if save_partial_results(nest):
                continue
            ties = outcome(running_ties)
            write(TIES, outer, ties)
        return status()

    return kernel


# the gradient of g
def reduce_max_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP, DX_GRAD, TIES, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_g_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            top = read(TOP, outer, real)
            ties = read(TIES, outer, real)
            for inner in inner_steps(running_g_grad_sum):
                x = read(X, inner, real)
                dx_grad = read(DX_GRAD, inner, real)
                feed(running_g_grad_sum, select(x == top, dx_grad / ties, real(0.0)))
            if save_partial_results(nest):
                continue
            g_grad_sum = outcome(running_g_grad_sum)
            write(G_GRAD, outer, g_grad_sum)
        return status()

    return kernel
