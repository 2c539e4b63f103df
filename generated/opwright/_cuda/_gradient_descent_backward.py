# Generated from optimization/gradient_descent.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GradientDescentBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# moved = p - lr * g
# the gradient through moved = p - lr * g
# the gradient of p
# the gradient of g
def gradient_descent_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, P: GridOperand, G: GridOperand, NEW_P_GRAD: GridOperand, P_GRAD: GridOperand,
        G_GRAD: GridOperand, lr: ThreadTile, value1_lr_l2: ThreadTile, l1: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        p = real(read(P, outer))
        g = real(read(G, outer))
        moved = p - lr * g
        new_p_grad = real(read(NEW_P_GRAD, outer))
        part = new_p_grad / value1_lr_l2
        part_2 = -lr * l1
        moved_grad = (
            part
            + select(lr * l1 >= maximum(moved, part_2), select(moved > part_2, -part, real(0.0)), real(0.0))
        )
        write(P_GRAD, outer, moved_grad)
        write(G_GRAD, outer, -moved_grad * lr)

    return kernel
