# Generated from optimization/adagrad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Adagrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, minimum, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_squares = squares + g * g if accumulates else squares
# root = sqrt(new_squares) + epsilon
# rate = 0 if root == 0 else lr / root
# moved = p - rate * g
# new_p = moved if l1 == 0 and l2 == 0 else (moved - clip(moved, -rate * l1, rate * l1)) / (1 + rate * l2)
def adagrad_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [accumulates, l1_is_0_and_l2_is_0] = variant.flags

    def kernel(
        nest: GridNest, SQUARES: GridOperand, G: GridOperand, P: GridOperand, NEW_SQUARES: GridOperand,
        NEW_P: GridOperand, epsilon: ThreadTile, lr: ThreadTile, l1: ThreadTile, l2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        squares = real(read(SQUARES, outer))
        g = real(read(G, outer))
        new_squares = squares + g * g if accumulates else squares
        root = sqrt(new_squares) + epsilon
        rate = select(root == real(0.0), real(0.0), lr / root)
        p = real(read(P, outer))
        moved = p - rate * g
        write(NEW_SQUARES, outer, new_squares)
        write(
            NEW_P,
            outer,
            moved
            if l1_is_0_and_l2_is_0
            else (moved - minimum(maximum(moved, -rate * l1), rate * l1)) / (real(1.0) + rate * l2),
        )

    return kernel
