# Generated from optimization/gradient_descent.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GradientDescent."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, minimum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# moved = p - lr * g
# new_p = (moved - clip(moved, -lr * l1, lr * l1)) / (1 + lr * l2)
def gradient_descent_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, P: GridOperand, G: GridOperand, NEW_P: GridOperand, lr: ThreadTile, l1: ThreadTile,
        value1_lr_l2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        p = real(read(P, outer))
        g = real(read(G, outer))
        moved = p - lr * g
        write(NEW_P, outer, (moved - minimum(maximum(moved, -lr * l1), lr * l1)) / value1_lr_l2)

    return kernel
