# Generated from optimization/adagrad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AdagradBackwardBackward."""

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
# the gradient through moved = p - rate * g
# the gradient through rate = 0 if root == 0 else lr / root
# the gradient through root = sqrt(new_squares) + epsilon
# the gradient through new_squares = squares + g * g if accumulates else squares
# the gradient through the gradient through new_squares = squares + g * g if accumulates else squares
# the gradient through the gradient through root = sqrt(new_squares) + epsilon
# the gradient through the gradient through rate = 0 if root == 0 else lr / root
# the gradient through the gradient through moved = p - rate * g
# the gradient of p
# the gradient of g
# the gradient of squares
# the gradient of new_p_grad
# the gradient of new_squares_grad
def adagrad_backward_backward_new_squares_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [accumulates, l1_is_0_and_l2_is_0] = variant.flags

    def kernel(
        nest: GridNest, SQUARES: GridOperand, G: GridOperand, P: GridOperand, NEW_P_GRAD: GridOperand,
        NEW_SQUARES_GRAD: GridOperand, SQUARES_GRAD_GRAD: GridOperand, G_GRAD_GRAD: GridOperand,
        P_GRAD_GRAD: GridOperand, P_GRAD: GridOperand, G_GRAD: GridOperand, SQUARES_GRAD: GridOperand,
        NEW_P_GRAD_GRAD: GridOperand, NEW_SQUARES_GRAD_GRAD: GridOperand, epsilon: ThreadTile, lr: ThreadTile,
        l2: ThreadTile, l1: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        squares = real(read(SQUARES, outer))
        g = real(read(G, outer))
        new_squares = squares + g * g if accumulates else squares
        part = sqrt(new_squares)
        root = part + epsilon
        part_2 = root == real(0.0)
        part_3 = lr / root
        rate = select(part_2, real(0.0), part_3)
        p = real(read(P, outer))
        moved = p - rate * g
        new_p_grad = real(read(NEW_P_GRAD, outer))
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
        part_13 = (moved - minimum(part_8, part_6)) / part_4
        part_14 = new_p_grad * part_13 / part_4
        part_15 = moved_grad != real(0.0)
        part_16 = -moved_grad
        rate_grad = (
            (
                real(0.0)
                if l1_is_0_and_l2_is_0
                else select(part_9, select(part_10, real(0.0), -part_12), real(0.0))
            )
            + (real(0.0) if l1_is_0_and_l2_is_0 else select(part_9, real(0.0), part_12))
            + (real(0.0) if l1_is_0_and_l2_is_0 else -part_14 * l2)
            + select(part_15, part_16 * g, real(0.0))
        )
        part_17 = rate_grad != real(0.0)
        part_18 = rate_grad * part_3 / root
        root_grad = select(part_17, select(part_2, real(0.0), -part_18), real(0.0))
        part_19 = root_grad != real(0.0)
        part_20 = real(0.5) * root_grad / part
        new_squares_grad = real(read(NEW_SQUARES_GRAD, outer))
        new_squares_grad_2 = select(part_19, part_20, real(0.0)) + new_squares_grad
        squares_grad_grad = real(read(SQUARES_GRAD_GRAD, outer))
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        part_21 = g_grad_grad * g if accumulates else real(0.0)
        new_squares_grad__grad = (
            (squares_grad_grad if accumulates else real(0.0))
            + (real(0.0) if accumulates else squares_grad_grad)
            + part_21
            + part_21
        )
        part_22 = new_squares_grad__grad != real(0.0)
        root_grad_grad = select(
            part_22, select(part_19, new_squares_grad__grad / part * real(0.5), real(0.0)), real(0.0),
        )
        part_23 = root_grad_grad != real(0.0)
        part_24 = -root_grad_grad
        part_25 = part_24 / root
        rate_grad_grad = select(
            part_23, select(part_17, select(part_2, real(0.0), part_25 * part_3), real(0.0)), real(0.0),
        )
        p_grad_grad = real(read(P_GRAD_GRAD, outer))
        part_26 = rate_grad_grad != real(0.0)
        moved_grad_grad = (
            select(part_15, -(g_grad_grad * rate), real(0.0))
            + p_grad_grad
            + select(part_26, select(part_15, -(rate_grad_grad * g), real(0.0)), real(0.0))
        )
        part_27 = -(rate_grad_grad * l2)
        part_28 = part_27 / part_4
        part_29 = part_28 * new_p_grad
        part_30 = part_29 / part_4
        part_31 = -part_30
        moved_grad_2 = select(
            part_26,
            real(0.0)
            if l1_is_0_and_l2_is_0
            else part_30 + select(part_9, select(part_10, part_31, real(0.0)), real(0.0)),
            real(0.0),
        )
        part_32 = part_31 * l1
        part_33 = (
            select(part_9, select(part_10, real(0.0), -rate_grad_grad * l1), real(0.0))
            + select(part_9, real(0.0), rate_grad_grad * l1)
        )
        part_34 = part_33 != real(0.0)
        part_35 = -part_33
        part_36 = moved_grad_grad + select(part_9, select(part_10, -moved_grad_grad, real(0.0)), real(0.0))
        part_37 = moved_grad_2 != real(0.0)
        part_38 = -moved_grad_2
        rate_grad_2 = (
            select(part_15, g_grad_grad * part_16, real(0.0))
            + select(
                part_26,
                real(0.0)
                if l1_is_0_and_l2_is_0
                else select(part_9, select(part_10, real(0.0), -part_32), real(0.0)),
                real(0.0),
            )
            + select(
                part_26, real(0.0) if l1_is_0_and_l2_is_0 else select(part_9, real(0.0), part_32), real(0.0),
            )
            + select(
                part_26,
                real(0.0)
                if l1_is_0_and_l2_is_0
                else (
                    select(part_34, -(part_35 * part_5 / part_4), real(0.0))
                    - part_27 * part_14 / part_4
                    - part_29 * part_13 / part_4
                )
                * l2,
                real(0.0),
            )
            + (real(0.0) if l1_is_0_and_l2_is_0 else -(part_36 * part_5 / part_4) * l2)
            + select(part_37, part_38 * g, real(0.0))
        )
        root_grad_2 = (
            select(
                part_23,
                select(part_17, select(part_2, real(0.0), -(part_24 * part_18 / root)), real(0.0)),
                real(0.0),
            )
            + select(
                part_23,
                select(part_17, select(part_2, real(0.0), -(part_25 * rate_grad * part_3 / root)), real(0.0)),
                real(0.0),
            )
            + select(
                rate_grad_2 != real(0.0),
                select(part_2, real(0.0), -(rate_grad_2 * part_3 / root)),
                real(0.0),
            )
        )
        new_squares_grad_3 = (
            select(
                part_22,
                select(part_19, real(0.5) * -(new_squares_grad__grad * part_20 / part) / part, real(0.0)),
                real(0.0),
            )
            + select(root_grad_2 != real(0.0), real(0.5) * root_grad_2 / part, real(0.0))
        )
        part_39 = g_grad_grad * new_squares_grad_2 if accumulates else real(0.0)
        part_40 = new_squares_grad_3 != real(0.0)
        part_41 = select(part_40, new_squares_grad_3 * g if accumulates else real(0.0), real(0.0))
        write(P_GRAD, outer, moved_grad_2)
        write(
            G_GRAD,
            outer,
            part_39
            + part_39
            + select(part_26, select(part_15, rate_grad_grad * part_16, real(0.0)), real(0.0))
            + select(part_37, part_38 * rate, real(0.0))
            + part_41
            + part_41,
        )
        write(
            SQUARES_GRAD,
            outer,
            select(
                part_40,
                (new_squares_grad_3 if accumulates else real(0.0))
                + (real(0.0) if accumulates else new_squares_grad_3),
                real(0.0),
            ),
        )
        write(
            NEW_P_GRAD_GRAD,
            outer,
            select(
                part_26,
                real(0.0) if l1_is_0_and_l2_is_0 else select(part_34, part_35 / part_4, real(0.0)),
                real(0.0),
            )
            + select(part_26, real(0.0) if l1_is_0_and_l2_is_0 else part_28 * part_13, real(0.0))
            + (moved_grad_grad if l1_is_0_and_l2_is_0 else real(0.0))
            + (real(0.0) if l1_is_0_and_l2_is_0 else part_36 / part_4),
        )
        write(NEW_SQUARES_GRAD_GRAD, outer, new_squares_grad__grad)

    return kernel
