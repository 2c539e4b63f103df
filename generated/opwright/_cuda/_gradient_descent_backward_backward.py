# Generated from optimization/gradient_descent.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GradientDescentBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# moved = p - lr * g
# the gradient through the gradient through moved = p - lr * g
# the gradient of new_p_grad
def gradient_descent_backward_backward_new_p_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, P: GridOperand, G: GridOperand, G_GRAD_GRAD: GridOperand, P_GRAD_GRAD: GridOperand,
        NEW_P_GRAD_GRAD: GridOperand, lr: ThreadTile, l1: ThreadTile, value1_lr_l2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        p = real(read(P, outer))
        g = real(read(G, outer))
        moved = p - lr * g
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        p_grad_grad = real(read(P_GRAD_GRAD, outer))
        moved_grad_grad = -(g_grad_grad * lr) + p_grad_grad
        part = -lr * l1
        write(
            NEW_P_GRAD_GRAD,
            outer,
            (
                moved_grad_grad
                + select(
                    lr * l1 >= maximum(moved, part),
                    select(moved > part, -moved_grad_grad, real(0.0)),
                    real(0.0),
                )
            )
            / value1_lr_l2,
        )

    return kernel
