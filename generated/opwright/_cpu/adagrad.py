# Generated from optimization/adagrad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Adagrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, minimum, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_squares = squares + g * g if accumulates else squares
# root = sqrt(new_squares) + epsilon
# rate = 0 if root == 0 else lr / root
# moved = p - rate * g
# new_p = moved if l1 == 0 and l2 == 0 else (moved - clip(moved, -rate * l1, rate * l1)) / (1 + rate * l2)
def adagrad_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SQUARES, G, P, NEW_SQUARES, NEW_P] = operands(variant)
    [real] = map(converter, variant.types)
    [accumulates, l1_is_0_and_l2_is_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        lr = scalar(1, real)
        l1 = scalar(2, real)
        l2 = scalar(3, real)
        for outer in outer_steps(lo, hi):
            squares = read(SQUARES, outer, real)
            g = read(G, outer, real)
            new_squares = squares + g * g if accumulates else squares
            root = sqrt(new_squares) + epsilon
            rate = select(root == real(0.0), real(0.0), lr / root)
            p = read(P, outer, real)
            moved = p - rate * g
            write(NEW_SQUARES, outer, new_squares)
            write(
                NEW_P,
                outer,
                moved
                if l1_is_0_and_l2_is_0
                else (moved - minimum(maximum(moved, -rate * l1), rate * l1)) / (real(1.0) + rate * l2),
            )
        return status()

    return kernel
