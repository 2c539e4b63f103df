# Generated from activation/prelu_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of PReluGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient of g
# the gradient of x
def prelu_grad_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, DW_GRAD, DX_GRAD, W, G, G_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = x <= real(0.0)
            dw_grad = read(DW_GRAD, outer, real)
            part_2 = x > real(0.0)
            dx_grad = read(DX_GRAD, outer, real)
            w = read(W, outer, real)
            g = read(G, outer, real)
            write(
                G_GRAD,
                outer,
                select(part, dw_grad * x, real(0.0))
                + (select(part_2, dx_grad, real(0.0)) + select(part_2, real(0.0), dx_grad * w)),
            )
            write(X_GRAD, outer, select(part, dw_grad * g, real(0.0)))
        return status()

    return kernel


# the gradient of w
def prelu_grad_backward_w_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, DX_GRAD, G, W_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_w_grad_sum):
                x = read(X, inner, real)
                dx_grad = read(DX_GRAD, inner, real)
                g = read(G, inner, real)
                feed(running_w_grad_sum, select(x > real(0.0), real(0.0), dx_grad * g))
            if save_partial_results(nest):
                continue
            w_grad_sum = outcome(running_w_grad_sum)
            write(W_GRAD, outer, w_grad_sum)
        return status()

    return kernel
