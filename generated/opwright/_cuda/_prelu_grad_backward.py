# Generated from activation/prelu_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of PReluGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
# the gradient of x
def prelu_grad_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, DW_GRAD: GridOperand, DX_GRAD: GridOperand, W: GridOperand,
        G: GridOperand, G_GRAD: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = x <= real(0.0)
        dw_grad = real(read(DW_GRAD, outer))
        part_2 = x > real(0.0)
        dx_grad = real(read(DX_GRAD, outer))
        w = real(read(W, outer))
        g = real(read(G, outer))
        write(
            G_GRAD,
            outer,
            select(part, dw_grad * x, real(0.0))
            + (select(part_2, dx_grad, real(0.0)) + select(part_2, real(0.0), dx_grad * w)),
        )
        write(X_GRAD, outer, select(part, dw_grad * g, real(0.0)))

    return kernel


# the gradient of w
def prelu_grad_backward_w_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, DX_GRAD: GridOperand, G: GridOperand, W_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_w_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            dx_grad = real(read(DX_GRAD, inner))
            g = real(read(G, inner))
            running_w_grad_sum = feed(
                running_w_grad_sum, inner, select(x > real(0.0), real(0.0), dx_grad * g),
            )
        w_grad_sum = outcome(running_w_grad_sum, outer, 0, 0)
        write(W_GRAD, outer, w_grad_sum)

    return kernel
