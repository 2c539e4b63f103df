# Generated from optimization/adagrad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AdagradBackward."""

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
# the gradient through moved = p - rate * g
# the gradient through rate = 0 if root == 0 else lr / root
# the gradient through root = sqrt(new_squares) + epsilon
# the gradient through new_squares = squares + g * g if accumulates else squares
# the gradient of p
# the gradient of g
# the gradient of squares
def adagrad_backward_squares_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SQUARES, G, P, NEW_P_GRAD, NEW_SQUARES_GRAD, P_GRAD, G_GRAD, SQUARES_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [accumulates, l1_is_0_and_l2_is_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        lr = scalar(1, real)
        l2 = scalar(2, real)
        l1 = scalar(3, real)
        for outer in outer_steps(lo, hi):
            squares = read(SQUARES, outer, real)
            g = read(G, outer, real)
            new_squares = squares + g * g if accumulates else squares
            part = sqrt(new_squares)
            root = part + epsilon
            part_2 = root == real(0.0)
            part_3 = lr / root
            rate = select(part_2, real(0.0), part_3)
            p = read(P, outer, real)
            moved = p - rate * g
            new_p_grad = read(NEW_P_GRAD, outer, real)
            part_4 = real(1.0) + rate * l2
            part_5 = new_p_grad / part_4
            part_6 = rate * l1
            part_7 = -rate * l1
            part_8 = maximum(moved, part_7)
            part_9 = part_6 >= part_8
            part_10 = moved > part_7
            part_11 = -part_5
            moved_grad = (
                (new_p_grad if l1_is_0_and_l2_is_0 else real(0.0))
                + (real(0.0) if l1_is_0_and_l2_is_0 else part_5)
                + (
                    real(0.0)
                    if l1_is_0_and_l2_is_0
                    else select(part_9, select(part_10, part_11, real(0.0)), real(0.0))
                )
            )
            part_12 = part_11 * l1
            part_13 = moved_grad != real(0.0)
            part_14 = -moved_grad
            rate_grad = (
                (
                    real(0.0)
                    if l1_is_0_and_l2_is_0
                    else select(part_9, select(part_10, real(0.0), -part_12), real(0.0))
                )
                + (real(0.0) if l1_is_0_and_l2_is_0 else select(part_9, real(0.0), part_12))
                + (
                    real(0.0)
                    if l1_is_0_and_l2_is_0
                    else -(new_p_grad * ((moved - minimum(part_8, part_6)) / part_4) / part_4) * l2
                )
                + select(part_13, part_14 * g, real(0.0))
            )
            root_grad = select(
                rate_grad != real(0.0), select(part_2, real(0.0), -(rate_grad * part_3 / root)), real(0.0),
            )
            new_squares_grad = read(NEW_SQUARES_GRAD, outer, real)
            new_squares_grad_2 = (
                select(root_grad != real(0.0), real(0.5) * root_grad / part, real(0.0)) + new_squares_grad
            )
            part_15 = new_squares_grad_2 * g if accumulates else real(0.0)
            write(P_GRAD, outer, moved_grad)
            write(G_GRAD, outer, select(part_13, part_14 * rate, real(0.0)) + part_15 + part_15)
            write(
                SQUARES_GRAD,
                outer,
                (new_squares_grad_2 if accumulates else real(0.0))
                + (real(0.0) if accumulates else new_squares_grad_2),
            )
        return status()

    return kernel
