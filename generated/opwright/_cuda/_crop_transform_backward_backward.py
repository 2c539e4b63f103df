# Generated from resize/crop_transform.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of CropTransformBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import INF, absolute, atan2, converter, cos, int64, select, sin
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.panels import (
    await_panels, depth_steps, fetch_ahead, fill_pipeline, open_block, result_at, result_place, result_steps,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand, GridProduct


# by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_backward_backward_by_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, DIRECTION: GridOperand, DIRECTION_2: GridOperand, BY: GridOperand, angle: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        direction = real(read(DIRECTION, outer))
        direction_2 = real(read(DIRECTION_2, outer))
        by = angle - atan2(direction, direction_2)
        write(BY, outer, by)

    return kernel


# turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_nest(variant: GridVariant) -> Any:
    [real, position] = map(converter, variant.types)

    def kernel(nest: GridNest, I: GridOperand, J: GridOperand, BY: GridOperand, TURN: GridOperand) -> None:
        outer = outer_place(nest)
        i = int64(read(I, outer))
        i_as_position = position(i)
        j = int64(read(J, outer))
        j_as_position = position(j)
        by = real(read(BY, outer))
        turn = select(i_as_position == j_as_position, cos(by), real(i_as_position - j_as_position) * sin(by))
        write(TURN, outer, turn)

    return kernel


# turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_backward_turned_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, TURN: GridOperand, POINTS: GridOperand, TURNED: GridOperand) -> None:
        block = open_block(product, TURN, POINTS)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            turned = result_at(outer)
            write(TURNED, outer, turned)

    return kernel


def crop_transform_backward_backward_turned_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, TURN: GridOperand, POINTS: GridOperand, TURNED: GridOperand) -> None:
        outer = outer_place(nest)
        running_turned = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turn = real(read(TURN, inner))
            points = real(read(POINTS, inner))
            running_turned = feed(running_turned, inner, turn * points)
        turned = outcome(running_turned, outer, 0, 0)
        write(TURNED, outer, turned)

    return kernel


# low[b, i] = min(turned[b, n, i] for n in N)
# high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_high_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, TURNED: GridOperand, LOW: GridOperand, HIGH: GridOperand) -> None:
        outer = outer_place(nest)
        running_low = start(outer, "min", real)
        running_high = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turned = real(read(TURNED, inner))
            running_low = feed(running_low, inner, turned)
            running_high = feed(running_high, inner, turned)
        low = outcome(running_low, outer, 0, 0)
        high = outcome(running_high, outer, 0, 1)
        write(LOW, outer, low)
        write(HIGH, outer, high)

    return kernel


# side[b, i] = (high[b, i] - low[b, i]) * scale[i]
# the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in I)
def crop_transform_backward_backward_y_2_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HIGH: GridOperand, LOW: GridOperand, SCALE: GridOperand, OF3: GridOperand,
        Y_GRAD: GridOperand, SIDE: GridOperand, Y_2_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high = real(read(HIGH, outer))
        low = real(read(LOW, outer))
        scale = real(read(SCALE, outer))
        side = (high - low) * scale
        running_y_2_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3 = int64(read(OF3, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_y_2_grad_sum = feed(
                running_y_2_grad_sum,
                inner,
                select(of3 == int64(0), real(0.0), select(of3 == int64(1), real(0.0), y_grad)),
            )
        y_2_grad_sum = outcome(running_y_2_grad_sum, outer, 0, 0)
        write(SIDE, outer, side)
        write(Y_2_GRAD_SUM, outer, y_2_grad_sum)

    return kernel


# the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in I)
def crop_transform_backward_backward_side_grad_terms_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_2_GRAD_SUM: GridOperand, LOW: GridOperand, HIGH: GridOperand, SIDE: GridOperand,
        TURN: GridOperand, TURN_GRAD_TERMS: GridOperand, SIDE_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_2_grad_sum = real(read(Y_2_GRAD_SUM, outer))
        part = y_2_grad_sum != real(0.0)
        part_2 = y_2_grad_sum / real(2.0)
        low = real(read(LOW, outer))
        high = real(read(HIGH, outer))
        side = real(read(SIDE, outer))
        turn_grad_terms = select(part, part_2 * (low + high - side), real(0.0))
        turn = real(read(TURN, outer))
        side_grad_terms = select(part, -(part_2 * turn), real(0.0))
        write(TURN_GRAD_TERMS, outer, turn_grad_terms)
        write(SIDE_GRAD_TERMS, outer, side_grad_terms)

    return kernel


# the gradient through y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
# the gradient through y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
def crop_transform_backward_backward_y_0_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF3: GridOperand, Y_GRAD: GridOperand, Y_1_GRAD_SUM: GridOperand,
        Y_0_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_1_grad_sum = start(outer, "sum", real)
        running_y_0_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3 = int64(read(OF3, inner))
            part = of3 == int64(0)
            y_grad = real(read(Y_GRAD, inner))
            running_y_1_grad_sum = feed(
                running_y_1_grad_sum,
                inner,
                select(part, real(0.0), select(of3 == int64(1), y_grad, real(0.0))),
            )
            running_y_0_grad_sum = feed(running_y_0_grad_sum, inner, select(part, y_grad, real(0.0)))
        y_1_grad_sum = outcome(running_y_1_grad_sum, outer, 0, 0)
        y_0_grad_sum = outcome(running_y_0_grad_sum, outer, 0, 1)
        write(Y_1_GRAD_SUM, outer, y_1_grad_sum)
        write(Y_0_GRAD_SUM, outer, y_0_grad_sum)

    return kernel


# the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
def crop_transform_backward_backward_low_grad_terms_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SIDE_GRAD_TERMS: GridOperand, OF2: GridOperand, Y_1_GRAD_SUM: GridOperand,
        SIZE: GridOperand, TURN: GridOperand, Y_0_GRAD_SUM: GridOperand, SIZE_2: GridOperand,
        TURN_2: GridOperand, SCALE: GridOperand, SIDE_GRAD_SUM: GridOperand, HIGH_GRAD_TERMS: GridOperand,
        LOW_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = of2 == int64(1)
        size = real(read(SIZE, outer))
        part_2 = of2 == int64(0)
        size_2 = real(read(SIZE_2, outer))
        scale = real(read(SCALE, outer))
        running_side_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            side_grad_terms = real(read(SIDE_GRAD_TERMS, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            turn = real(read(TURN, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            turn_2 = real(read(TURN_2, inner))
            running_side_grad_sum = feed(
                running_side_grad_sum,
                inner,
                side_grad_terms
                + select(
                    part, select(y_1_grad_sum != real(0.0), y_1_grad_sum / size * turn, real(0.0)), real(0.0),
                )
                + select(
                    part_2,
                    select(y_0_grad_sum != real(0.0), y_0_grad_sum / size_2 * turn_2, real(0.0)),
                    real(0.0),
                ),
            )
        side_grad_sum = outcome(running_side_grad_sum, outer, 0, 0)
        part_3 = side_grad_sum != real(0.0)
        part_4 = side_grad_sum * scale
        high_grad_terms = select(part_3, part_4, real(0.0))
        low_grad_terms = select(part_3, -part_4, real(0.0))
        write(SIDE_GRAD_SUM, outer, side_grad_sum)
        write(HIGH_GRAD_TERMS, outer, high_grad_terms)
        write(LOW_GRAD_TERMS, outer, low_grad_terms)

    return kernel


# the gradient through high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_high_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_2_GRAD_SUM: GridOperand, TURN: GridOperand, HIGH_GRAD_TERMS: GridOperand,
        HIGH_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high_grad_terms = real(read(HIGH_GRAD_TERMS, outer))
        running_high_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_2_grad_sum = real(read(Y_2_GRAD_SUM, inner))
            turn = real(read(TURN, inner))
            running_high_grad_sum = feed(
                running_high_grad_sum,
                inner,
                select(y_2_grad_sum != real(0.0), y_2_grad_sum / real(2.0) * turn, real(0.0)),
            )
        high_grad_sum = outcome(running_high_grad_sum, outer, 0, 0)
        high_grad = high_grad_sum + high_grad_terms
        write(HIGH_GRAD, outer, high_grad)

    return kernel


# the gradient through high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_high_winner_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, TURNED: GridOperand, N: GridOperand, HIGH_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        running_high_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turned = real(read(TURNED, inner))
            n = int64(read(N, inner))
            running_high_winner = feed(running_high_winner, inner, turned, n)
        high_winner = outcome(running_high_winner, outer, 0, 0)
        write(HIGH_WINNER, outer, high_winner)

    return kernel


# the gradient through low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_backward_low_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_2_GRAD_SUM: GridOperand, TURN: GridOperand, LOW_GRAD_TERMS: GridOperand,
        LOW_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        low_grad_terms = real(read(LOW_GRAD_TERMS, outer))
        running_low_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_2_grad_sum = real(read(Y_2_GRAD_SUM, inner))
            turn = real(read(TURN, inner))
            running_low_grad_sum = feed(
                running_low_grad_sum,
                inner,
                select(y_2_grad_sum != real(0.0), y_2_grad_sum / real(2.0) * turn, real(0.0)),
            )
        low_grad_sum = outcome(running_low_grad_sum, outer, 0, 0)
        low_grad = low_grad_sum + low_grad_terms
        write(LOW_GRAD, outer, low_grad)

    return kernel


# the gradient through low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_backward_low_winner_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, TURNED: GridOperand, N: GridOperand, LOW_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        running_low_winner = start(outer, "argmin", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turned = real(read(TURNED, inner))
            n = int64(read(N, inner))
            running_low_winner = feed(running_low_winner, inner, turned, n)
        low_winner = outcome(running_low_winner, outer, 0, 0)
        write(LOW_WINNER, outer, low_winner)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum_spoilt_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, POINTS: GridOperand, TURN_GRAD_SUM_SPOILT: GridOperand) -> None:
        outer = outer_place(nest)
        running_turn_grad_sum_spoilt = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            points = real(read(POINTS, inner))
            running_turn_grad_sum_spoilt = feed(running_turn_grad_sum_spoilt, inner, points * real(0.0))
        turn_grad_sum_spoilt = outcome(running_turn_grad_sum_spoilt, outer, 0, 0)
        write(TURN_GRAD_SUM_SPOILT, outer, turn_grad_sum_spoilt)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum_rows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HIGH_GRAD: GridOperand, N: GridOperand, HIGH_WINNER: GridOperand,
        LOW_GRAD: GridOperand, LOW_WINNER: GridOperand, TURN_GRAD_SUM_SPOILT: GridOperand,
        TURN_GRAD_SUM_ROWS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high_grad = real(read(HIGH_GRAD, outer))
        n = int64(read(N, outer))
        high_winner = int64(read(HIGH_WINNER, outer))
        low_grad = real(read(LOW_GRAD, outer))
        low_winner = int64(read(LOW_WINNER, outer))
        turned_grad = (
            select(high_grad != real(0.0), select(n == high_winner, high_grad, real(0.0)), real(0.0))
            + select(low_grad != real(0.0), select(n == low_winner, low_grad, real(0.0)), real(0.0))
        )
        turn_grad_sum_spoilt = real(read(TURN_GRAD_SUM_SPOILT, outer))
        turn_grad_sum_rows = select(turned_grad != real(0.0), turned_grad + turn_grad_sum_spoilt, real(0.0))
        write(TURN_GRAD_SUM_ROWS, outer, turn_grad_sum_rows)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum_columns_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, POINTS: GridOperand, TURN_GRAD_SUM_COLUMNS: GridOperand) -> None:
        outer = outer_place(nest)
        points = real(read(POINTS, outer))
        turn_grad_sum_columns = select(absolute(points) < real(INF), points, real(0.0))
        write(TURN_GRAD_SUM_COLUMNS, outer, turn_grad_sum_columns)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, TURN_GRAD_SUM_ROWS: GridOperand, TURN_GRAD_SUM_COLUMNS: GridOperand,
        TURN_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, TURN_GRAD_SUM_ROWS, TURN_GRAD_SUM_COLUMNS)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            turn_grad_sum = result_at(outer)
            write(TURN_GRAD_SUM, outer, turn_grad_sum)

    return kernel


def crop_transform_backward_backward_turn_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TURN_GRAD_SUM_ROWS: GridOperand, TURN_GRAD_SUM_COLUMNS: GridOperand,
        TURN_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_turn_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turn_grad_sum_rows = real(read(TURN_GRAD_SUM_ROWS, inner))
            turn_grad_sum_columns = real(read(TURN_GRAD_SUM_COLUMNS, inner))
            running_turn_grad_sum = feed(
                running_turn_grad_sum, inner, turn_grad_sum_rows * turn_grad_sum_columns,
            )
        turn_grad_sum = outcome(running_turn_grad_sum, outer, 0, 0)
        write(TURN_GRAD_SUM, outer, turn_grad_sum)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, TURN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(TURN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, I: GridOperand, Y_1_GRAD_SUM: GridOperand, SIZE: GridOperand,
        SIDE: GridOperand, TURN_GRAD_PART: GridOperand, turn_grad_part_length: ThreadTile,
        turn_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I, outer))
        part = i == int64(1)
        size = real(read(SIZE, outer))
        side = real(read(SIDE, outer))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2 = int64(read(OF2, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            add_to(
                TURN_GRAD_PART,
                inner,
                select(
                    part, select(y_1_grad_sum != real(0.0), y_1_grad_sum / size * side, real(0.0)), real(0.0),
                ),
                checked(0, inner, of2, turn_grad_part_length) * turn_grad_part_stride,
            )

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, TURN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(TURN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, I: GridOperand, Y_0_GRAD_SUM: GridOperand, SIZE: GridOperand,
        SIDE: GridOperand, TURN_GRAD_PART: GridOperand, turn_grad_part__length: ThreadTile,
        turn_grad_part__stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I, outer))
        part = i == int64(0)
        size = real(read(SIZE, outer))
        side = real(read(SIDE, outer))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2 = int64(read(OF2, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            add_to(
                TURN_GRAD_PART,
                inner,
                select(
                    part, select(y_0_grad_sum != real(0.0), y_0_grad_sum / size * side, real(0.0)), real(0.0),
                ),
                checked(0, inner, of2, turn_grad_part__length) * turn_grad_part__stride,
            )

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
# the gradient through by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_backward_backward_by_grad_sum_nest(variant: GridVariant) -> Any:
    [real, position] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TURN_GRAD_SUM: GridOperand, TURN_GRAD_TERMS: GridOperand, TURN_GRAD_PART: GridOperand,
        TURN_GRAD_PART_2: GridOperand, I: GridOperand, J: GridOperand, BY: GridOperand,
        TURN_GRAD: GridOperand, BY_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        by = real(read(BY, outer))
        part_2 = sin(by)
        part_3 = cos(by)
        running_by_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turn_grad_sum = real(read(TURN_GRAD_SUM, inner))
            turn_grad_terms = real(read(TURN_GRAD_TERMS, inner))
            turn_grad_part = real(read(TURN_GRAD_PART, inner))
            turn_grad_part_2 = real(read(TURN_GRAD_PART_2, inner))
            turn_grad = turn_grad_sum + (turn_grad_terms + turn_grad_part + turn_grad_part_2)
            i = int64(read(I, inner))
            i_as_position = position(i)
            j = int64(read(J, inner))
            j_as_position = position(j)
            part = i_as_position == j_as_position
            write(TURN_GRAD, inner, turn_grad)
            running_by_grad_sum = feed(
                running_by_grad_sum,
                inner,
                select(
                    turn_grad != real(0.0),
                    select(part, -(turn_grad * part_2), real(0.0))
                    + select(part, real(0.0), turn_grad * real(i_as_position - j_as_position) * part_3),
                    real(0.0),
                ),
            )
        by_grad_sum = outcome(running_by_grad_sum, outer, 0, 0)
        write(BY_GRAD_SUM, outer, by_grad_sum)

    return kernel


# the gradient through the gradient of scale
# the gradient through the gradient through by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_backward_backward_by_grad_sum_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SIDE_GRAD_SUM: GridOperand, SCALE_GRAD_GRAD: GridOperand, OF2: GridOperand,
        BY_GRAD_SUM: GridOperand, DIRECTION_GRAD_GRAD: GridOperand, DIRECTION: GridOperand,
        DIRECTION_2: GridOperand, HIGH_GRAD_TERMS: GridOperand, LOW_GRAD_TERMS: GridOperand,
        BY_GRAD_SUM_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        by_grad_sum = real(read(BY_GRAD_SUM, outer))
        part_3 = by_grad_sum != real(0.0)
        direction = real(read(DIRECTION, outer))
        direction_2 = real(read(DIRECTION_2, outer))
        part_4 = direction_2 * direction_2 + direction * direction
        part_5 = select(direction != real(0.0), direction / part_4, real(0.0))
        part_6 = select(direction_2 != real(0.0), direction_2 / part_4, real(0.0))
        running_by_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            side_grad_sum = real(read(SIDE_GRAD_SUM, inner))
            part = side_grad_sum != real(0.0)
            scale_grad_grad = real(read(SCALE_GRAD_GRAD, inner))
            part_2 = scale_grad_grad * side_grad_sum
            high_grad_terms = select(part, part_2, real(0.0))
            low_grad_terms = select(part, -part_2, real(0.0))
            of2 = int64(read(OF2, inner))
            direction_grad_grad = real(read(DIRECTION_GRAD_GRAD, inner))
            part_7 = (
                select(of2 == int64(1), select(part_3, direction_grad_grad * part_5, real(0.0)), real(0.0))
                + select(
                    of2 == int64(0), select(part_3, -direction_grad_grad * part_6, real(0.0)), real(0.0),
                )
            )
            write(HIGH_GRAD_TERMS, inner, high_grad_terms)
            write(LOW_GRAD_TERMS, inner, low_grad_terms)
            running_by_grad_sum_grad_sum = feed(
                running_by_grad_sum_grad_sum, inner, select(part_7 != real(0.0), -part_7, real(0.0)),
            )
        by_grad_sum_grad_sum = outcome(running_by_grad_sum_grad_sum, outer, 0, 0)
        write(BY_GRAD_SUM_GRAD_SUM, outer, by_grad_sum_grad_sum)

    return kernel


# the gradient through the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_grad_nest(variant: GridVariant) -> Any:
    [real, position] = map(converter, variant.types)

    def kernel(
        nest: GridNest, BY_GRAD_SUM_GRAD_SUM: GridOperand, TURN_GRAD: GridOperand, I: GridOperand,
        J: GridOperand, BY: GridOperand, TURN_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        by_grad_sum_grad_sum = real(read(BY_GRAD_SUM_GRAD_SUM, outer))
        turn_grad = real(read(TURN_GRAD, outer))
        i = int64(read(I, outer))
        i_as_position = position(i)
        j = int64(read(J, outer))
        j_as_position = position(j)
        part = i_as_position == j_as_position
        by = real(read(BY, outer))
        turn_grad_grad = select(
            by_grad_sum_grad_sum != real(0.0),
            select(
                turn_grad != real(0.0),
                select(part, -by_grad_sum_grad_sum * sin(by), real(0.0))
                + select(
                    part, real(0.0), by_grad_sum_grad_sum * cos(by) * real(i_as_position - j_as_position),
                ),
                real(0.0),
            ),
            real(0.0),
        )
        write(TURN_GRAD_GRAD, outer, turn_grad_grad)

    return kernel


# the gradient through the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_points_grad_terms_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TURN_GRAD_GRAD: GridOperand, HIGH_GRAD: GridOperand, N: GridOperand,
        HIGH_WINNER: GridOperand, LOW_GRAD: GridOperand, LOW_WINNER: GridOperand,
        POINTS_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        turn_grad_grad = real(read(TURN_GRAD_GRAD, outer))
        high_grad = real(read(HIGH_GRAD, outer))
        n = int64(read(N, outer))
        high_winner = int64(read(HIGH_WINNER, outer))
        low_grad = real(read(LOW_GRAD, outer))
        low_winner = int64(read(LOW_WINNER, outer))
        turned_grad = (
            select(high_grad != real(0.0), select(n == high_winner, high_grad, real(0.0)), real(0.0))
            + select(low_grad != real(0.0), select(n == low_winner, low_grad, real(0.0)), real(0.0))
        )
        points_grad_terms = select(
            turn_grad_grad != real(0.0),
            select(turned_grad != real(0.0), turn_grad_grad * turned_grad, real(0.0)),
            real(0.0),
        )
        write(POINTS_GRAD_TERMS, outer, points_grad_terms)

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_backward_turned_grad_grad_sum_spoilt_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, POINTS: GridOperand, TURNED_GRAD_GRAD_SUM_SPOILT: GridOperand) -> None:
        outer = outer_place(nest)
        running_turned_grad_grad_sum_spoilt = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            points = real(read(POINTS, inner))
            running_turned_grad_grad_sum_spoilt = feed(
                running_turned_grad_grad_sum_spoilt, inner, points * real(0.0),
            )
        turned_grad_grad_sum_spoilt = outcome(running_turned_grad_grad_sum_spoilt, outer, 0, 0)
        write(TURNED_GRAD_GRAD_SUM_SPOILT, outer, turned_grad_grad_sum_spoilt)

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_backward_turned_grad_grad_sum_rows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TURN_GRAD_GRAD: GridOperand,
        TURNED_GRAD_GRAD_SUM_SPOILT: GridOperand,
        TURNED_GRAD_GRAD_SUM_ROWS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        turn_grad_grad = real(read(TURN_GRAD_GRAD, outer))
        turned_grad_grad_sum_spoilt = real(read(TURNED_GRAD_GRAD_SUM_SPOILT, outer))
        turned_grad_grad_sum_rows = select(
            turn_grad_grad != real(0.0), turn_grad_grad + turned_grad_grad_sum_spoilt, real(0.0),
        )
        write(TURNED_GRAD_GRAD_SUM_ROWS, outer, turned_grad_grad_sum_rows)

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_backward_turned_grad_grad_sum_columns_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, POINTS: GridOperand, TURNED_GRAD_GRAD_SUM_COLUMNS: GridOperand) -> None:
        outer = outer_place(nest)
        points = real(read(POINTS, outer))
        turned_grad_grad_sum_columns = select(absolute(points) < real(INF), points, real(0.0))
        write(TURNED_GRAD_GRAD_SUM_COLUMNS, outer, turned_grad_grad_sum_columns)

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_backward_turned_grad_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        TURNED_GRAD_GRAD_SUM_ROWS: GridOperand,
        TURNED_GRAD_GRAD_SUM_COLUMNS: GridOperand,
        TURNED_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, TURNED_GRAD_GRAD_SUM_ROWS, TURNED_GRAD_GRAD_SUM_COLUMNS)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            turned_grad_grad_sum = result_at(outer)
            write(TURNED_GRAD_GRAD_SUM, outer, turned_grad_grad_sum)

    return kernel


def crop_transform_backward_backward_turned_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TURNED_GRAD_GRAD_SUM_ROWS: GridOperand,
        TURNED_GRAD_GRAD_SUM_COLUMNS: GridOperand,
        TURNED_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_turned_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turned_grad_grad_sum_rows = real(read(TURNED_GRAD_GRAD_SUM_ROWS, inner))
            turned_grad_grad_sum_columns = real(read(TURNED_GRAD_GRAD_SUM_COLUMNS, inner))
            running_turned_grad_grad_sum = feed(
                running_turned_grad_grad_sum, inner, turned_grad_grad_sum_rows * turned_grad_grad_sum_columns,
            )
        turned_grad_grad_sum = outcome(running_turned_grad_grad_sum, outer, 0, 0)
        write(TURNED_GRAD_GRAD_SUM, outer, turned_grad_grad_sum)

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_backward_turned_grad_grad_sum_2_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, POINTS_GRAD_GRAD: GridOperand, TURN: GridOperand,
        TURNED_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, POINTS_GRAD_GRAD, TURN)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            turned_grad_grad_sum = result_at(outer)
            write(TURNED_GRAD_GRAD_SUM, outer, turned_grad_grad_sum)

    return kernel


def crop_transform_backward_backward_turned_grad_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POINTS_GRAD_GRAD: GridOperand, TURN: GridOperand, TURNED_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_turned_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            points_grad_grad = real(read(POINTS_GRAD_GRAD, inner))
            turn = real(read(TURN, inner))
            running_turned_grad_grad_sum = feed(running_turned_grad_grad_sum, inner, points_grad_grad * turn)
        turned_grad_grad_sum = outcome(running_turned_grad_grad_sum, outer, 0, 0)
        write(TURNED_GRAD_GRAD_SUM, outer, turned_grad_grad_sum)

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
# the gradient through the gradient through low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_backward_low_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HIGH_GRAD: GridOperand, N: GridOperand, HIGH_WINNER: GridOperand,
        LOW_GRAD: GridOperand, LOW_WINNER: GridOperand, TURNED_GRAD_GRAD_SUM: GridOperand,
        TURNED_GRAD_GRAD_SUM_2: GridOperand, TURNED_GRAD_GRAD: GridOperand, LOW_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high_grad = real(read(HIGH_GRAD, outer))
        part = high_grad != real(0.0)
        high_winner = int64(read(HIGH_WINNER, outer))
        low_grad = real(read(LOW_GRAD, outer))
        part_2 = low_grad != real(0.0)
        low_winner = int64(read(LOW_WINNER, outer))
        running_low_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            n = int64(read(N, inner))
            part_3 = n == low_winner
            turned_grad = (
                select(part, select(n == high_winner, high_grad, real(0.0)), real(0.0))
                + select(part_2, select(part_3, low_grad, real(0.0)), real(0.0))
            )
            part_4 = turned_grad != real(0.0)
            turned_grad_grad_sum = real(read(TURNED_GRAD_GRAD_SUM, inner))
            turned_grad_grad_sum_2 = real(read(TURNED_GRAD_GRAD_SUM_2, inner))
            turned_grad_grad = (
                select(part_4, turned_grad_grad_sum, real(0.0))
                + select(part_4, turned_grad_grad_sum_2, real(0.0))
            )
            write(TURNED_GRAD_GRAD, inner, turned_grad_grad)
            running_low_grad_grad_sum = feed(
                running_low_grad_grad_sum,
                inner,
                select(
                    turned_grad_grad != real(0.0),
                    select(part_2, select(part_3, turned_grad_grad, real(0.0)), real(0.0)),
                    real(0.0),
                ),
            )
        low_grad_grad_sum = outcome(running_low_grad_grad_sum, outer, 0, 0)
        write(LOW_GRAD_GRAD_SUM, outer, low_grad_grad_sum)

    return kernel


# the gradient through the gradient through low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_backward_turn_grad_terms_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, LOW_GRAD_GRAD_SUM: GridOperand, Y_2_GRAD_SUM: GridOperand,
        TURN_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        low_grad_grad_sum = real(read(LOW_GRAD_GRAD_SUM, outer))
        y_2_grad_sum = real(read(Y_2_GRAD_SUM, outer))
        turn_grad_terms = select(
            low_grad_grad_sum != real(0.0),
            select(y_2_grad_sum != real(0.0), low_grad_grad_sum * (y_2_grad_sum / real(2.0)), real(0.0)),
            real(0.0),
        )
        write(TURN_GRAD_TERMS, outer, turn_grad_terms)

    return kernel


# the gradient through the gradient through high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_high_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TURNED_GRAD_GRAD: GridOperand, HIGH_GRAD: GridOperand, N: GridOperand,
        HIGH_WINNER: GridOperand, HIGH_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high_grad = real(read(HIGH_GRAD, outer))
        part = high_grad != real(0.0)
        high_winner = int64(read(HIGH_WINNER, outer))
        running_high_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turned_grad_grad = real(read(TURNED_GRAD_GRAD, inner))
            n = int64(read(N, inner))
            running_high_grad_grad_sum = feed(
                running_high_grad_grad_sum,
                inner,
                select(
                    turned_grad_grad != real(0.0),
                    select(part, select(n == high_winner, turned_grad_grad, real(0.0)), real(0.0)),
                    real(0.0),
                ),
            )
        high_grad_grad_sum = outcome(running_high_grad_grad_sum, outer, 0, 0)
        write(HIGH_GRAD_GRAD_SUM, outer, high_grad_grad_sum)

    return kernel


# the gradient through the gradient through high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_turn_grad_terms_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HIGH_GRAD_GRAD_SUM: GridOperand, Y_2_GRAD_SUM: GridOperand,
        TURN_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high_grad_grad_sum = real(read(HIGH_GRAD_GRAD_SUM, outer))
        y_2_grad_sum = real(read(Y_2_GRAD_SUM, outer))
        turn_grad_terms = select(
            high_grad_grad_sum != real(0.0),
            select(y_2_grad_sum != real(0.0), high_grad_grad_sum * (y_2_grad_sum / real(2.0)), real(0.0)),
            real(0.0),
        )
        write(TURN_GRAD_TERMS, outer, turn_grad_terms)

    return kernel


# the gradient through the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
def crop_transform_backward_backward_side_grad_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SIDE_GRAD_SUM: GridOperand, SCALE_GRAD_GRAD: GridOperand, HIGH: GridOperand,
        LOW: GridOperand, LOW_GRAD_GRAD_SUM: GridOperand, SCALE: GridOperand, HIGH_GRAD_GRAD_SUM: GridOperand,
        SIDE_GRAD_SUM_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        side_grad_sum = real(read(SIDE_GRAD_SUM, outer))
        part = side_grad_sum != real(0.0)
        scale_grad_grad = real(read(SCALE_GRAD_GRAD, outer))
        high = real(read(HIGH, outer))
        low = real(read(LOW, outer))
        low_grad_grad_sum = real(read(LOW_GRAD_GRAD_SUM, outer))
        scale = real(read(SCALE, outer))
        high_grad_grad_sum = real(read(HIGH_GRAD_GRAD_SUM, outer))
        side_grad_sum_grad = (
            select(part, scale_grad_grad * (high - low), real(0.0))
            + (
                select(
                    low_grad_grad_sum != real(0.0),
                    select(part, -low_grad_grad_sum * scale, real(0.0)),
                    real(0.0),
                )
                + select(
                    high_grad_grad_sum != real(0.0),
                    select(part, high_grad_grad_sum * scale, real(0.0)),
                    real(0.0),
                )
            )
        )
        write(SIDE_GRAD_SUM_GRAD, outer, side_grad_sum_grad)

    return kernel


# the gradient through the gradient through y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
def crop_transform_backward_backward_y_0_grad_sum_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2_2: GridOperand, Y_0_GRAD_SUM: GridOperand, SIZE_GRAD_GRAD: GridOperand,
        SIZE: GridOperand, TURN: GridOperand, SIDE: GridOperand, SIDE_GRAD_SUM_GRAD: GridOperand,
        Y_0_GRAD_SUM_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_0_grad_sum = real(read(Y_0_GRAD_SUM, outer))
        part_2 = y_0_grad_sum != real(0.0)
        size = real(read(SIZE, outer))
        turn = real(read(TURN, outer))
        side = real(read(SIDE, outer))
        part_3 = turn * side / size
        running_y_0_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2_2 = int64(read(OF2_2, inner))
            part = of2_2 == int64(0)
            size_grad_grad = real(read(SIZE_GRAD_GRAD, inner))
            side_grad_sum_grad = real(read(SIDE_GRAD_SUM_GRAD, inner))
            running_y_0_grad_sum_grad_sum = feed(
                running_y_0_grad_sum_grad_sum,
                inner,
                select(part, select(part_2, -size_grad_grad / size * part_3, real(0.0)), real(0.0))
                + select(
                    side_grad_sum_grad != real(0.0),
                    select(part, select(part_2, side_grad_sum_grad * turn / size, real(0.0)), real(0.0)),
                    real(0.0),
                ),
            )
        y_0_grad_sum_grad_sum = outcome(running_y_0_grad_sum_grad_sum, outer, 0, 0)
        write(Y_0_GRAD_SUM_GRAD_SUM, outer, y_0_grad_sum_grad_sum)

    return kernel


# the gradient through the gradient through y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
def crop_transform_backward_backward_y_0_grad_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, I: GridOperand, Y_0_GRAD_SUM: GridOperand, OF2: GridOperand,
        TURN_GRAD_GRAD: GridOperand, SIDE: GridOperand, SIZE: GridOperand,
        Y_0_GRAD_SUM_GRAD_SUM_2: GridOperand, Y_0_GRAD_SUM_GRAD: GridOperand, J: ThreadTile,
        turn_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        y_0_grad_sum = real(read(Y_0_GRAD_SUM, outer))
        part = y_0_grad_sum != real(0.0)
        of2 = int64(read(OF2, outer))
        part_2 = checked(0, outer, of2, J) * turn_grad_grad_stride
        side = real(read(SIDE, outer))
        size = real(read(SIZE, outer))
        y_0_grad_sum_grad_sum_2 = real(read(Y_0_GRAD_SUM_GRAD_SUM_2, outer))
        running_y_0_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            i = int64(read(I, inner))
            turn_grad_grad = real(read(TURN_GRAD_GRAD, inner, part_2))
            running_y_0_grad_sum_grad_sum = feed(
                running_y_0_grad_sum_grad_sum,
                inner,
                select(i == int64(0), select(part, turn_grad_grad * side / size, real(0.0)), real(0.0)),
            )
        y_0_grad_sum_grad_sum = outcome(running_y_0_grad_sum_grad_sum, outer, 0, 0)
        y_0_grad_sum_grad = y_0_grad_sum_grad_sum_2 + y_0_grad_sum_grad_sum
        write(Y_0_GRAD_SUM_GRAD, outer, y_0_grad_sum_grad)

    return kernel


# the gradient through the gradient through y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
def crop_transform_backward_backward_y_1_grad_sum_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2_2: GridOperand, Y_1_GRAD_SUM: GridOperand, SIZE_GRAD_GRAD: GridOperand,
        SIZE: GridOperand, TURN: GridOperand, SIDE: GridOperand, SIDE_GRAD_SUM_GRAD: GridOperand,
        Y_1_GRAD_SUM_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_1_grad_sum = real(read(Y_1_GRAD_SUM, outer))
        part_2 = y_1_grad_sum != real(0.0)
        size = real(read(SIZE, outer))
        turn = real(read(TURN, outer))
        side = real(read(SIDE, outer))
        part_3 = turn * side / size
        running_y_1_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2_2 = int64(read(OF2_2, inner))
            part = of2_2 == int64(1)
            size_grad_grad = real(read(SIZE_GRAD_GRAD, inner))
            side_grad_sum_grad = real(read(SIDE_GRAD_SUM_GRAD, inner))
            running_y_1_grad_sum_grad_sum = feed(
                running_y_1_grad_sum_grad_sum,
                inner,
                select(part, select(part_2, -size_grad_grad / size * part_3, real(0.0)), real(0.0))
                + select(
                    side_grad_sum_grad != real(0.0),
                    select(part, select(part_2, side_grad_sum_grad * turn / size, real(0.0)), real(0.0)),
                    real(0.0),
                ),
            )
        y_1_grad_sum_grad_sum = outcome(running_y_1_grad_sum_grad_sum, outer, 0, 0)
        write(Y_1_GRAD_SUM_GRAD_SUM, outer, y_1_grad_sum_grad_sum)

    return kernel


# the gradient through the gradient through y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
# the gradient through the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b,
#     i]) / 2 for i in I)
def crop_transform_backward_backward_y_2_grad_sum_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, I: GridOperand, Y_1_GRAD_SUM: GridOperand, OF2: GridOperand,
        TURN_GRAD_GRAD: GridOperand, SIDE: GridOperand, SIZE: GridOperand,
        Y_1_GRAD_SUM_GRAD_SUM_2: GridOperand, SIDE_GRAD_SUM_GRAD: GridOperand, Y_2_GRAD_SUM: GridOperand,
        TURN_GRAD_GRAD_2: GridOperand, LOW_GRAD_GRAD_SUM: GridOperand, TURN: GridOperand,
        HIGH_GRAD_GRAD_SUM: GridOperand, LOW: GridOperand, HIGH: GridOperand, SIDE_2: GridOperand,
        Y_1_GRAD_SUM_GRAD: GridOperand, TURN_GRAD_TERMS: GridOperand, SIDE_GRAD_TERMS: GridOperand,
        Y_2_GRAD_SUM_GRAD_SUM: GridOperand, J: ThreadTile, turn_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        y_1_grad_sum = real(read(Y_1_GRAD_SUM, outer))
        part = y_1_grad_sum != real(0.0)
        of2 = int64(read(OF2, outer))
        part_2 = checked(0, outer, of2, J) * turn_grad_grad_stride
        side = real(read(SIDE, outer))
        size = real(read(SIZE, outer))
        y_1_grad_sum_grad_sum_2 = real(read(Y_1_GRAD_SUM_GRAD_SUM_2, outer))
        y_2_grad_sum = real(read(Y_2_GRAD_SUM, outer))
        part_4 = y_2_grad_sum != real(0.0)
        part_6 = y_2_grad_sum / real(2.0)
        running_y_1_grad_sum_grad_sum = start(outer, "sum", real)
        running_y_2_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            i = int64(read(I, inner))
            turn_grad_grad = real(read(TURN_GRAD_GRAD, inner, part_2))
            side_grad_sum_grad = real(read(SIDE_GRAD_SUM_GRAD, inner))
            part_3 = side_grad_sum_grad != real(0.0)
            part_5 = -side_grad_sum_grad
            turn_grad_terms = select(part_3, select(part_4, part_5 * part_6, real(0.0)), real(0.0))
            turn_grad_grad_2 = real(read(TURN_GRAD_GRAD_2, inner))
            part_7 = turn_grad_grad_2 != real(0.0)
            side_grad_terms = select(
                part_7, select(part_4, -(turn_grad_grad_2 * part_6), real(0.0)), real(0.0),
            )
            low_grad_grad_sum = real(read(LOW_GRAD_GRAD_SUM, inner))
            turn = real(read(TURN, inner))
            high_grad_grad_sum = real(read(HIGH_GRAD_GRAD_SUM, inner))
            low = real(read(LOW, inner))
            high = real(read(HIGH, inner))
            side_2 = real(read(SIDE_2, inner))
            write(TURN_GRAD_TERMS, inner, turn_grad_terms)
            write(SIDE_GRAD_TERMS, inner, side_grad_terms)
            running_y_1_grad_sum_grad_sum = feed(
                running_y_1_grad_sum_grad_sum,
                inner,
                select(i == int64(1), select(part, turn_grad_grad * side / size, real(0.0)), real(0.0)),
            )
            running_y_2_grad_sum_grad_sum = feed(
                running_y_2_grad_sum_grad_sum,
                inner,
                select(
                    low_grad_grad_sum != real(0.0),
                    select(part_4, low_grad_grad_sum * turn / real(2.0), real(0.0)),
                    real(0.0),
                )
                + select(
                    high_grad_grad_sum != real(0.0),
                    select(part_4, high_grad_grad_sum * turn / real(2.0), real(0.0)),
                    real(0.0),
                )
                + (
                    select(part_3, select(part_4, part_5 * turn / real(2.0), real(0.0)), real(0.0))
                    + select(
                        part_7,
                        select(part_4, turn_grad_grad_2 * (low + high - side_2) / real(2.0), real(0.0)),
                        real(0.0),
                    )
                ),
            )
        y_1_grad_sum_grad_sum = outcome(running_y_1_grad_sum_grad_sum, outer, 0, 0)
        y_2_grad_sum_grad_sum = outcome(running_y_2_grad_sum_grad_sum, outer, 0, 1)
        y_1_grad_sum_grad = y_1_grad_sum_grad_sum_2 + y_1_grad_sum_grad_sum
        write(Y_1_GRAD_SUM_GRAD, outer, y_1_grad_sum_grad)
        write(Y_2_GRAD_SUM_GRAD_SUM, outer, y_2_grad_sum_grad_sum)

    return kernel


# the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
def crop_transform_backward_backward_side_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, OF2_2: GridOperand, Y_1_GRAD_SUM: GridOperand,
        SIZE_GRAD_GRAD: GridOperand, SIZE: GridOperand, TURN: GridOperand, Y_0_GRAD_SUM: GridOperand,
        SIZE_2: GridOperand, TURN_2: GridOperand, SIDE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = of2 == int64(1)
        size = real(read(SIZE, outer))
        part_3 = of2 == int64(0)
        size_2 = real(read(SIZE_2, outer))
        running_side_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2_2 = int64(read(OF2_2, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            size_grad_grad = real(read(SIZE_GRAD_GRAD, inner))
            part_2 = -size_grad_grad
            turn = real(read(TURN, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            turn_2 = real(read(TURN_2, inner))
            running_side_grad_sum = feed(
                running_side_grad_sum,
                inner,
                select(
                    part,
                    select(
                        of2_2 == int64(1),
                        select(
                            y_1_grad_sum != real(0.0), part_2 / size * y_1_grad_sum / size * turn, real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_3,
                    select(
                        of2_2 == int64(0),
                        select(
                            y_0_grad_sum != real(0.0),
                            part_2 / size_2 * y_0_grad_sum / size_2 * turn_2,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        side_grad_sum = outcome(running_side_grad_sum, outer, 0, 0)
        write(SIDE_GRAD_SUM, outer, side_grad_sum)

    return kernel


# the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
def crop_transform_backward_backward_side_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, I: GridOperand, Y_0_GRAD_SUM: GridOperand, OF2_2: GridOperand,
        TURN_GRAD_GRAD: GridOperand, SIZE: GridOperand, Y_1_GRAD_SUM: GridOperand,
        TURN_GRAD_GRAD_2: GridOperand, SIZE_2: GridOperand, SIDE_GRAD_SUM: GridOperand, J: ThreadTile,
        turn_grad_grad_stride: ThreadTile, turn_grad_grad_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = of2 == int64(0)
        size = real(read(SIZE, outer))
        part_2 = of2 == int64(1)
        size_2 = real(read(SIZE_2, outer))
        running_side_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            i = int64(read(I, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            of2_2 = int64(read(OF2_2, inner))
            turn_grad_grad = real(
                read(TURN_GRAD_GRAD, inner, checked(0, inner, of2_2, J) * turn_grad_grad_stride),
            )
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            turn_grad_grad_2 = real(
                read(TURN_GRAD_GRAD_2, inner, checked(1, inner, of2_2, J) * turn_grad_grad_stride_2),
            )
            running_side_grad_sum = feed(
                running_side_grad_sum,
                inner,
                select(
                    part,
                    select(
                        i == int64(0),
                        select(y_0_grad_sum != real(0.0), turn_grad_grad * (y_0_grad_sum / size), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_2,
                    select(
                        i == int64(1),
                        select(
                            y_1_grad_sum != real(0.0), turn_grad_grad_2 * (y_1_grad_sum / size_2), real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        side_grad_sum = outcome(running_side_grad_sum, outer, 0, 0)
        write(SIDE_GRAD_SUM, outer, side_grad_sum)

    return kernel


# the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
def crop_transform_backward_backward_low_grad_terms_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SIDE_GRAD_TERMS: GridOperand, SIDE_GRAD_SUM_2: GridOperand,
        SIDE_GRAD_SUM_3: GridOperand, SCALE: GridOperand, SIDE_GRAD: GridOperand,
        HIGH_GRAD_TERMS: GridOperand, LOW_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        side_grad_sum_2 = real(read(SIDE_GRAD_SUM_2, outer))
        side_grad_sum_3 = real(read(SIDE_GRAD_SUM_3, outer))
        scale = real(read(SCALE, outer))
        running_side_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            side_grad_terms = real(read(SIDE_GRAD_TERMS, inner))
            running_side_grad_sum = feed(running_side_grad_sum, inner, side_grad_terms)
        side_grad_sum = outcome(running_side_grad_sum, outer, 0, 0)
        side_grad = side_grad_sum_2 + side_grad_sum_3 + side_grad_sum
        part = side_grad != real(0.0)
        part_2 = side_grad * scale
        high_grad_terms = select(part, part_2, real(0.0))
        low_grad_terms = select(part, -part_2, real(0.0))
        write(SIDE_GRAD, outer, side_grad)
        write(HIGH_GRAD_TERMS, outer, high_grad_terms)
        write(LOW_GRAD_TERMS, outer, low_grad_terms)

    return kernel


# the gradient through high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_high_grad_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TURN_GRAD_GRAD: GridOperand, Y_2_GRAD_SUM: GridOperand, HIGH_GRAD_TERMS: GridOperand,
        HIGH_GRAD_TERMS_2: GridOperand, HIGH_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high_grad_terms = real(read(HIGH_GRAD_TERMS, outer))
        high_grad_terms_2 = real(read(HIGH_GRAD_TERMS_2, outer))
        running_high_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turn_grad_grad = real(read(TURN_GRAD_GRAD, inner))
            y_2_grad_sum = real(read(Y_2_GRAD_SUM, inner))
            running_high_grad_sum = feed(
                running_high_grad_sum,
                inner,
                select(
                    turn_grad_grad != real(0.0),
                    select(y_2_grad_sum != real(0.0), turn_grad_grad * (y_2_grad_sum / real(2.0)), real(0.0)),
                    real(0.0),
                ),
            )
        high_grad_sum = outcome(running_high_grad_sum, outer, 0, 0)
        high_grad = high_grad_terms + high_grad_terms_2 + high_grad_sum
        write(HIGH_GRAD, outer, high_grad)

    return kernel


# the gradient through high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_high_winner_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, TURNED: GridOperand, N: GridOperand, HIGH_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        running_high_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turned = real(read(TURNED, inner))
            n = int64(read(N, inner))
            running_high_winner = feed(running_high_winner, inner, turned, n)
        high_winner = outcome(running_high_winner, outer, 0, 0)
        write(HIGH_WINNER, outer, high_winner)

    return kernel


# the gradient through low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_backward_low_grad_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TURN_GRAD_GRAD: GridOperand, Y_2_GRAD_SUM: GridOperand, LOW_GRAD_TERMS: GridOperand,
        LOW_GRAD_TERMS_2: GridOperand, LOW_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        low_grad_terms = real(read(LOW_GRAD_TERMS, outer))
        low_grad_terms_2 = real(read(LOW_GRAD_TERMS_2, outer))
        running_low_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turn_grad_grad = real(read(TURN_GRAD_GRAD, inner))
            y_2_grad_sum = real(read(Y_2_GRAD_SUM, inner))
            running_low_grad_sum = feed(
                running_low_grad_sum,
                inner,
                select(
                    turn_grad_grad != real(0.0),
                    select(y_2_grad_sum != real(0.0), turn_grad_grad * (y_2_grad_sum / real(2.0)), real(0.0)),
                    real(0.0),
                ),
            )
        low_grad_sum = outcome(running_low_grad_sum, outer, 0, 0)
        low_grad = low_grad_terms + low_grad_terms_2 + low_grad_sum
        write(LOW_GRAD, outer, low_grad)

    return kernel


# the gradient through low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_backward_low_winner_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, TURNED: GridOperand, N: GridOperand, LOW_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        running_low_winner = start(outer, "argmin", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turned = real(read(TURNED, inner))
            n = int64(read(N, inner))
            running_low_winner = feed(running_low_winner, inner, turned, n)
        low_winner = outcome(running_low_winner, outer, 0, 0)
        write(LOW_WINNER, outer, low_winner)

    return kernel


# the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_backward_points_grad_terms_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HIGH_GRAD: GridOperand, N: GridOperand, HIGH_WINNER: GridOperand,
        LOW_GRAD: GridOperand, LOW_WINNER: GridOperand, TURN: GridOperand, POINTS_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high_grad = real(read(HIGH_GRAD, outer))
        n = int64(read(N, outer))
        high_winner = int64(read(HIGH_WINNER, outer))
        low_grad = real(read(LOW_GRAD, outer))
        low_winner = int64(read(LOW_WINNER, outer))
        turned_grad = (
            select(high_grad != real(0.0), select(n == high_winner, high_grad, real(0.0)), real(0.0))
            + select(low_grad != real(0.0), select(n == low_winner, low_grad, real(0.0)), real(0.0))
        )
        turn = real(read(TURN, outer))
        points_grad_terms = select(turned_grad != real(0.0), turned_grad * turn, real(0.0))
        write(POINTS_GRAD_TERMS, outer, points_grad_terms)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum__spoilt_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, POINTS_GRAD_GRAD: GridOperand, TURN_GRAD_SUM__SPOILT: GridOperand) -> None:
        outer = outer_place(nest)
        running_turn_grad_sum__spoilt = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            points_grad_grad = real(read(POINTS_GRAD_GRAD, inner))
            running_turn_grad_sum__spoilt = feed(
                running_turn_grad_sum__spoilt, inner, points_grad_grad * real(0.0),
            )
        turn_grad_sum__spoilt = outcome(running_turn_grad_sum__spoilt, outer, 0, 0)
        write(TURN_GRAD_SUM__SPOILT, outer, turn_grad_sum__spoilt)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum__rows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HIGH_GRAD: GridOperand, N: GridOperand, HIGH_WINNER: GridOperand,
        LOW_GRAD: GridOperand, LOW_WINNER: GridOperand, TURN_GRAD_SUM__SPOILT: GridOperand,
        TURN_GRAD_SUM__ROWS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high_grad = real(read(HIGH_GRAD, outer))
        n = int64(read(N, outer))
        high_winner = int64(read(HIGH_WINNER, outer))
        low_grad = real(read(LOW_GRAD, outer))
        low_winner = int64(read(LOW_WINNER, outer))
        turned_grad = (
            select(high_grad != real(0.0), select(n == high_winner, high_grad, real(0.0)), real(0.0))
            + select(low_grad != real(0.0), select(n == low_winner, low_grad, real(0.0)), real(0.0))
        )
        turn_grad_sum__spoilt = real(read(TURN_GRAD_SUM__SPOILT, outer))
        turn_grad_sum__rows = select(turned_grad != real(0.0), turned_grad + turn_grad_sum__spoilt, real(0.0))
        write(TURN_GRAD_SUM__ROWS, outer, turn_grad_sum__rows)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum__columns_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, POINTS_GRAD_GRAD: GridOperand, TURN_GRAD_SUM__COLUMNS: GridOperand) -> None:
        outer = outer_place(nest)
        points_grad_grad = real(read(POINTS_GRAD_GRAD, outer))
        turn_grad_sum__columns = select(absolute(points_grad_grad) < real(INF), points_grad_grad, real(0.0))
        write(TURN_GRAD_SUM__COLUMNS, outer, turn_grad_sum__columns)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum_2_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, TURN_GRAD_SUM__ROWS: GridOperand, TURN_GRAD_SUM__COLUMNS: GridOperand,
        TURN_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, TURN_GRAD_SUM__ROWS, TURN_GRAD_SUM__COLUMNS)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            turn_grad_sum = result_at(outer)
            write(TURN_GRAD_SUM, outer, turn_grad_sum)

    return kernel


def crop_transform_backward_backward_turn_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TURN_GRAD_SUM__ROWS: GridOperand, TURN_GRAD_SUM__COLUMNS: GridOperand,
        TURN_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_turn_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turn_grad_sum__rows = real(read(TURN_GRAD_SUM__ROWS, inner))
            turn_grad_sum__columns = real(read(TURN_GRAD_SUM__COLUMNS, inner))
            running_turn_grad_sum = feed(
                running_turn_grad_sum, inner, turn_grad_sum__rows * turn_grad_sum__columns,
            )
        turn_grad_sum = outcome(running_turn_grad_sum, outer, 0, 0)
        write(TURN_GRAD_SUM, outer, turn_grad_sum)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum___spoilt_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, POINTS: GridOperand, TURN_GRAD_SUM___SPOILT: GridOperand) -> None:
        outer = outer_place(nest)
        running_turn_grad_sum___spoilt = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            points = real(read(POINTS, inner))
            running_turn_grad_sum___spoilt = feed(running_turn_grad_sum___spoilt, inner, points * real(0.0))
        turn_grad_sum___spoilt = outcome(running_turn_grad_sum___spoilt, outer, 0, 0)
        write(TURN_GRAD_SUM___SPOILT, outer, turn_grad_sum___spoilt)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum___rows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HIGH_GRAD: GridOperand, N: GridOperand, HIGH_WINNER: GridOperand,
        LOW_GRAD: GridOperand, LOW_WINNER: GridOperand, TURN_GRAD_SUM___SPOILT: GridOperand,
        TURN_GRAD_SUM___ROWS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high_grad = real(read(HIGH_GRAD, outer))
        n = int64(read(N, outer))
        high_winner = int64(read(HIGH_WINNER, outer))
        low_grad = real(read(LOW_GRAD, outer))
        low_winner = int64(read(LOW_WINNER, outer))
        turned_grad = (
            select(high_grad != real(0.0), select(n == high_winner, high_grad, real(0.0)), real(0.0))
            + select(low_grad != real(0.0), select(n == low_winner, low_grad, real(0.0)), real(0.0))
        )
        turn_grad_sum___spoilt = real(read(TURN_GRAD_SUM___SPOILT, outer))
        turn_grad_sum___rows = select(
            turned_grad != real(0.0), turned_grad + turn_grad_sum___spoilt, real(0.0),
        )
        write(TURN_GRAD_SUM___ROWS, outer, turn_grad_sum___rows)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum___columns_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, POINTS: GridOperand, TURN_GRAD_SUM___COLUMNS: GridOperand) -> None:
        outer = outer_place(nest)
        points = real(read(POINTS, outer))
        turn_grad_sum___columns = select(absolute(points) < real(INF), points, real(0.0))
        write(TURN_GRAD_SUM___COLUMNS, outer, turn_grad_sum___columns)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum_3_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, TURN_GRAD_SUM___ROWS: GridOperand, TURN_GRAD_SUM___COLUMNS: GridOperand,
        TURN_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, TURN_GRAD_SUM___ROWS, TURN_GRAD_SUM___COLUMNS)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            turn_grad_sum = result_at(outer)
            write(TURN_GRAD_SUM, outer, turn_grad_sum)

    return kernel


def crop_transform_backward_backward_turn_grad_sum_3_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TURN_GRAD_SUM___ROWS: GridOperand, TURN_GRAD_SUM___COLUMNS: GridOperand,
        TURN_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_turn_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turn_grad_sum___rows = real(read(TURN_GRAD_SUM___ROWS, inner))
            turn_grad_sum___columns = real(read(TURN_GRAD_SUM___COLUMNS, inner))
            running_turn_grad_sum = feed(
                running_turn_grad_sum, inner, turn_grad_sum___rows * turn_grad_sum___columns,
            )
        turn_grad_sum = outcome(running_turn_grad_sum, outer, 0, 0)
        write(TURN_GRAD_SUM, outer, turn_grad_sum)

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, TURN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(TURN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part_3_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2_2: GridOperand, I: GridOperand, OF2: GridOperand, Y_1_GRAD_SUM: GridOperand,
        SIZE_GRAD_GRAD: GridOperand, SIZE: GridOperand, SIDE: GridOperand, TURN_GRAD_PART: GridOperand,
        turn_grad_part___length: ThreadTile, turn_grad_part___stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I, outer))
        part = i == int64(1)
        size = real(read(SIZE, outer))
        side = real(read(SIDE, outer))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2_2 = int64(read(OF2_2, inner))
            of2 = int64(read(OF2, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            size_grad_grad = real(read(SIZE_GRAD_GRAD, inner))
            add_to(
                TURN_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        of2 == int64(1),
                        select(
                            y_1_grad_sum != real(0.0),
                            -size_grad_grad / size * y_1_grad_sum / size * side,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(0, inner, of2_2, turn_grad_part___length) * turn_grad_part___stride,
            )

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, TURN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(TURN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part_4_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2_2: GridOperand, I: GridOperand, OF2: GridOperand, Y_0_GRAD_SUM: GridOperand,
        SIZE_GRAD_GRAD: GridOperand, SIZE: GridOperand, SIDE: GridOperand, TURN_GRAD_PART: GridOperand,
        turn_grad_part____length: ThreadTile, turn_grad_part____stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I, outer))
        part = i == int64(0)
        size = real(read(SIZE, outer))
        side = real(read(SIDE, outer))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2_2 = int64(read(OF2_2, inner))
            of2 = int64(read(OF2, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            size_grad_grad = real(read(SIZE_GRAD_GRAD, inner))
            add_to(
                TURN_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        of2 == int64(0),
                        select(
                            y_0_grad_sum != real(0.0),
                            -size_grad_grad / size * y_0_grad_sum / size * side,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(0, inner, of2_2, turn_grad_part____length) * turn_grad_part____stride,
            )

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part_____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, TURN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(TURN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part_5_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF2_2: GridOperand,
        I: GridOperand,
        SIDE_GRAD_SUM_GRAD: GridOperand,
        OF2: GridOperand,
        Y_1_GRAD_SUM: GridOperand,
        SIZE: GridOperand,
        TURN_GRAD_PART: GridOperand,
        turn_grad_part_____length: ThreadTile,
        turn_grad_part_____stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I, outer))
        part = i == int64(1)
        size = real(read(SIZE, outer))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2_2 = int64(read(OF2_2, inner))
            side_grad_sum_grad = real(read(SIDE_GRAD_SUM_GRAD, inner))
            of2 = int64(read(OF2, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            add_to(
                TURN_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        side_grad_sum_grad != real(0.0),
                        select(
                            of2 == int64(1),
                            select(
                                y_1_grad_sum != real(0.0),
                                side_grad_sum_grad * (y_1_grad_sum / size),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(0, inner, of2_2, turn_grad_part_____length) * turn_grad_part_____stride,
            )

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part______start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, TURN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(TURN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part_6_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF2_2: GridOperand,
        I: GridOperand,
        SIDE_GRAD_SUM_GRAD: GridOperand,
        OF2: GridOperand,
        Y_0_GRAD_SUM: GridOperand,
        SIZE: GridOperand,
        TURN_GRAD_PART: GridOperand,
        turn_grad_part______length: ThreadTile,
        turn_grad_part______stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I, outer))
        part = i == int64(0)
        size = real(read(SIZE, outer))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2_2 = int64(read(OF2_2, inner))
            side_grad_sum_grad = real(read(SIDE_GRAD_SUM_GRAD, inner))
            of2 = int64(read(OF2, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            add_to(
                TURN_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        side_grad_sum_grad != real(0.0),
                        select(
                            of2 == int64(0),
                            select(
                                y_0_grad_sum != real(0.0),
                                side_grad_sum_grad * (y_0_grad_sum / size),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(0, inner, of2_2, turn_grad_part______length) * turn_grad_part______stride,
            )

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
# the gradient through by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_backward_backward_by_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real, position] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TURN_GRAD_SUM: GridOperand, TURN_GRAD_SUM_2: GridOperand, TURN_GRAD_PART: GridOperand,
        TURN_GRAD_PART_2: GridOperand, TURN_GRAD_TERMS: GridOperand, TURN_GRAD_TERMS_2: GridOperand,
        TURN_GRAD_PART_3: GridOperand, TURN_GRAD_PART_4: GridOperand, TURN_GRAD_TERMS_3: GridOperand,
        BY_GRAD_SUM_GRAD_SUM: GridOperand, TURN_GRAD_2: GridOperand, I: GridOperand, J: GridOperand,
        BY: GridOperand, BY_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        by_grad_sum_grad_sum = real(read(BY_GRAD_SUM_GRAD_SUM, outer))
        part = by_grad_sum_grad_sum != real(0.0)
        part_4 = -by_grad_sum_grad_sum
        by = real(read(BY, outer))
        part_5 = cos(by)
        part_7 = sin(by)
        running_by_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turn_grad_sum = real(read(TURN_GRAD_SUM, inner))
            turn_grad_sum_2 = real(read(TURN_GRAD_SUM_2, inner))
            turn_grad_part = real(read(TURN_GRAD_PART, inner))
            turn_grad_part_2 = real(read(TURN_GRAD_PART_2, inner))
            turn_grad_terms = real(read(TURN_GRAD_TERMS, inner))
            turn_grad_terms_2 = real(read(TURN_GRAD_TERMS_2, inner))
            turn_grad_part_3 = real(read(TURN_GRAD_PART_3, inner))
            turn_grad_part_4 = real(read(TURN_GRAD_PART_4, inner))
            turn_grad_terms_3 = real(read(TURN_GRAD_TERMS_3, inner))
            turn_grad = (
                turn_grad_sum
                + turn_grad_sum_2
                + (
                    turn_grad_part
                    + turn_grad_part_2
                    + (turn_grad_terms + turn_grad_terms_2)
                    + turn_grad_part_3
                    + turn_grad_part_4
                    + turn_grad_terms_3
                )
            )
            turn_grad_2 = real(read(TURN_GRAD_2, inner))
            part_2 = turn_grad_2 != real(0.0)
            i = int64(read(I, inner))
            i_as_position = position(i)
            j = int64(read(J, inner))
            j_as_position = position(j)
            part_3 = i_as_position == j_as_position
            part_6 = real(i_as_position - j_as_position)
            part_8 = turn_grad != real(0.0)
            running_by_grad_sum = feed(
                running_by_grad_sum,
                inner,
                select(
                    part,
                    select(part_2, select(part_3, part_4 * turn_grad_2 * part_5, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    part,
                    select(
                        part_2,
                        select(part_3, real(0.0), -(by_grad_sum_grad_sum * (turn_grad_2 * part_6) * part_7)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_8, select(part_3, -(turn_grad * part_7), real(0.0)), real(0.0))
                + select(part_8, select(part_3, real(0.0), turn_grad * part_6 * part_5), real(0.0)),
            )
        by_grad_sum = outcome(running_by_grad_sum, outer, 0, 0)
        write(BY_GRAD_SUM, outer, by_grad_sum)

    return kernel


# the gradient of points
def crop_transform_backward_backward_points_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POINTS_GRAD_TERMS: GridOperand, POINTS_GRAD_TERMS_2: GridOperand,
        POINTS_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_points_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            points_grad_terms = real(read(POINTS_GRAD_TERMS, inner))
            points_grad_terms_2 = real(read(POINTS_GRAD_TERMS_2, inner))
            running_points_grad_sum = feed(
                running_points_grad_sum, inner, points_grad_terms + points_grad_terms_2,
            )
        points_grad_sum = outcome(running_points_grad_sum, outer, 0, 0)
        write(POINTS_GRAD, outer, points_grad_sum)

    return kernel


# the gradient of direction
def crop_transform_backward_backward_direction_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, OF2_2: GridOperand, BY_GRAD_SUM: GridOperand,
        DIRECTION: GridOperand, DIRECTION_GRAD_GRAD: GridOperand, DIRECTION_2: GridOperand,
        BY_GRAD_SUM_2: GridOperand, DIRECTION_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = of2 == int64(1)
        by_grad_sum = real(read(BY_GRAD_SUM, outer))
        part_3 = by_grad_sum != real(0.0)
        direction = real(read(DIRECTION, outer))
        part_4 = direction != real(0.0)
        part_5 = -by_grad_sum
        direction_2 = real(read(DIRECTION_2, outer))
        part_7 = direction_2 * direction_2 + direction * direction
        part_8 = direction / part_7
        part_10 = real(2.0) * direction_2
        part_12 = direction_2 != real(0.0)
        part_14 = direction_2 / part_7
        part_16 = of2 == int64(0)
        part_17 = real(2.0) * direction
        by_grad_sum_2 = real(read(BY_GRAD_SUM_2, outer))
        part_18 = by_grad_sum_2 != real(0.0)
        part_19 = -by_grad_sum_2
        running_direction_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2_2 = int64(read(OF2_2, inner))
            part_2 = of2_2 == int64(1)
            direction_grad_grad = real(read(DIRECTION_GRAD_GRAD, inner))
            part_6 = direction_grad_grad * part_5
            part_9 = -(part_6 * part_8 / part_7)
            part_11 = of2_2 == int64(0)
            part_13 = -direction_grad_grad * part_5
            part_15 = -(part_13 * part_14 / part_7)
            running_direction_grad_sum = feed(
                running_direction_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(part_3, select(part_4, part_9 * part_10, real(0.0)), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        part_11,
                        select(part_3, select(part_12, part_13 / part_7, real(0.0)), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        part_11,
                        select(part_3, select(part_12, part_15 * part_10, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_16,
                    select(
                        part_2,
                        select(part_3, select(part_4, part_6 / part_7, real(0.0)), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        part_2,
                        select(part_3, select(part_4, part_9 * part_17, real(0.0)), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        part_11,
                        select(part_3, select(part_12, part_15 * part_17, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        direction_grad_sum = outcome(running_direction_grad_sum, outer, 0, 0)
        write(
            DIRECTION_GRAD,
            outer,
            direction_grad_sum
            + (
                select(
                    part, select(part_18, part_19 * select(part_4, part_8, real(0.0)), real(0.0)), real(0.0),
                )
                + select(
                    part_16,
                    select(part_18, -(part_19 * select(part_12, part_14, real(0.0))), real(0.0)),
                    real(0.0),
                )
            ),
        )

    return kernel


# the gradient of size
def crop_transform_backward_backward_size_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, OF2_2: GridOperand, Y_1_GRAD_SUM: GridOperand,
        SIZE_GRAD_GRAD: GridOperand, TURN: GridOperand, SIDE: GridOperand, SIZE: GridOperand,
        Y_0_GRAD_SUM: GridOperand, TURN_2: GridOperand, SIDE_2: GridOperand, SIZE_2: GridOperand,
        SIZE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = of2 == int64(1)
        size = real(read(SIZE, outer))
        part_4 = of2 == int64(0)
        size_2 = real(read(SIZE_2, outer))
        running_size_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2_2 = int64(read(OF2_2, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            size_grad_grad = real(read(SIZE_GRAD_GRAD, inner))
            part_2 = -size_grad_grad
            turn = real(read(TURN, inner))
            side = real(read(SIDE, inner))
            part_3 = turn * side / size
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            turn_2 = real(read(TURN_2, inner))
            side_2 = real(read(SIDE_2, inner))
            part_5 = turn_2 * side_2 / size_2
            running_size_grad_sum = feed(
                running_size_grad_sum,
                inner,
                select(
                    part,
                    select(
                        of2_2 == int64(1),
                        select(
                            y_1_grad_sum != real(0.0),
                            -(part_2 * (y_1_grad_sum * part_3 / size) / size)
                            - part_2 / size * y_1_grad_sum * part_3 / size,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_4,
                    select(
                        of2_2 == int64(0),
                        select(
                            y_0_grad_sum != real(0.0),
                            -(part_2 * (y_0_grad_sum * part_5 / size_2) / size_2)
                            - part_2 / size_2 * y_0_grad_sum * part_5 / size_2,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        size_grad_sum = outcome(running_size_grad_sum, outer, 0, 0)
        write(SIZE_GRAD_SUM, outer, size_grad_sum)

    return kernel


# the gradient of size
def crop_transform_backward_backward_size_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, I: GridOperand, Y_0_GRAD_SUM: GridOperand, OF2_2: GridOperand,
        TURN_GRAD_GRAD: GridOperand, SIDE: GridOperand, SIZE: GridOperand, Y_1_GRAD_SUM: GridOperand,
        TURN_GRAD_GRAD_2: GridOperand, SIDE_2: GridOperand, SIZE_2: GridOperand, SIZE_GRAD_SUM: GridOperand,
        J: ThreadTile, turn_grad_grad_stride: ThreadTile, turn_grad_grad_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = of2 == int64(0)
        size = real(read(SIZE, outer))
        part_2 = of2 == int64(1)
        size_2 = real(read(SIZE_2, outer))
        running_size_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            i = int64(read(I, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            of2_2 = int64(read(OF2_2, inner))
            turn_grad_grad = real(
                read(TURN_GRAD_GRAD, inner, checked(0, inner, of2_2, J) * turn_grad_grad_stride),
            )
            side = real(read(SIDE, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            turn_grad_grad_2 = real(
                read(TURN_GRAD_GRAD_2, inner, checked(1, inner, of2_2, J) * turn_grad_grad_stride_2),
            )
            side_2 = real(read(SIDE_2, inner))
            running_size_grad_sum = feed(
                running_size_grad_sum,
                inner,
                select(
                    part,
                    select(
                        i == int64(0),
                        select(
                            y_0_grad_sum != real(0.0),
                            -(turn_grad_grad * side * (y_0_grad_sum / size) / size),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_2,
                    select(
                        i == int64(1),
                        select(
                            y_1_grad_sum != real(0.0),
                            -(turn_grad_grad_2 * side_2 * (y_1_grad_sum / size_2) / size_2),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        size_grad_sum = outcome(running_size_grad_sum, outer, 0, 0)
        write(SIZE_GRAD_SUM, outer, size_grad_sum)

    return kernel


# the gradient of size
def crop_transform_backward_backward_size_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, SIDE_GRAD_SUM_GRAD: GridOperand, OF2_2: GridOperand,
        Y_1_GRAD_SUM: GridOperand, TURN: GridOperand, SIZE: GridOperand, Y_0_GRAD_SUM: GridOperand,
        TURN_2: GridOperand, SIZE_2: GridOperand, SIZE_GRAD_SUM_2: GridOperand, SIZE_GRAD_SUM_3: GridOperand,
        SIZE_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = of2 == int64(1)
        size = real(read(SIZE, outer))
        part_3 = of2 == int64(0)
        size_2 = real(read(SIZE_2, outer))
        size_grad_sum_2 = real(read(SIZE_GRAD_SUM_2, outer))
        size_grad_sum_3 = real(read(SIZE_GRAD_SUM_3, outer))
        running_size_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            side_grad_sum_grad = real(read(SIDE_GRAD_SUM_GRAD, inner))
            part_2 = side_grad_sum_grad != real(0.0)
            of2_2 = int64(read(OF2_2, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            turn = real(read(TURN, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            turn_2 = real(read(TURN_2, inner))
            running_size_grad_sum = feed(
                running_size_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(
                            of2_2 == int64(1),
                            select(
                                y_1_grad_sum != real(0.0),
                                -(side_grad_sum_grad * turn * (y_1_grad_sum / size) / size),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_3,
                    select(
                        part_2,
                        select(
                            of2_2 == int64(0),
                            select(
                                y_0_grad_sum != real(0.0),
                                -(side_grad_sum_grad * turn_2 * (y_0_grad_sum / size_2) / size_2),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        size_grad_sum = outcome(running_size_grad_sum, outer, 0, 0)
        write(SIZE_GRAD, outer, size_grad_sum_2 + size_grad_sum_3 + size_grad_sum)

    return kernel


# the gradient of scale
def crop_transform_backward_backward_scale_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, LOW_GRAD_GRAD_SUM: GridOperand, SIDE_GRAD_SUM: GridOperand,
        HIGH_GRAD_GRAD_SUM: GridOperand, SIDE_GRAD: GridOperand, HIGH: GridOperand, LOW: GridOperand,
        SCALE_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_scale_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            low_grad_grad_sum = real(read(LOW_GRAD_GRAD_SUM, inner))
            side_grad_sum = real(read(SIDE_GRAD_SUM, inner))
            part = side_grad_sum != real(0.0)
            high_grad_grad_sum = real(read(HIGH_GRAD_GRAD_SUM, inner))
            side_grad = real(read(SIDE_GRAD, inner))
            high = real(read(HIGH, inner))
            low = real(read(LOW, inner))
            running_scale_grad_sum = feed(
                running_scale_grad_sum,
                inner,
                select(
                    low_grad_grad_sum != real(0.0),
                    select(part, -low_grad_grad_sum * side_grad_sum, real(0.0)),
                    real(0.0),
                )
                + select(
                    high_grad_grad_sum != real(0.0),
                    select(part, high_grad_grad_sum * side_grad_sum, real(0.0)),
                    real(0.0),
                )
                + select(side_grad != real(0.0), side_grad * (high - low), real(0.0)),
            )
        scale_grad_sum = outcome(running_scale_grad_sum, outer, 0, 0)
        write(SCALE_GRAD, outer, scale_grad_sum)

    return kernel


# the gradient of y_grad
def crop_transform_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_0_GRAD_SUM_GRAD: GridOperand, OF3: GridOperand, Y_1_GRAD_SUM_GRAD: GridOperand,
        Y_2_GRAD_SUM_GRAD_SUM: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_0_grad_sum_grad = real(read(Y_0_GRAD_SUM_GRAD, outer))
        of3 = int64(read(OF3, outer))
        part = of3 == int64(0)
        y_1_grad_sum_grad = real(read(Y_1_GRAD_SUM_GRAD, outer))
        part_2 = of3 == int64(1)
        y_2_grad_sum_grad_sum = real(read(Y_2_GRAD_SUM_GRAD_SUM, outer))
        write(
            Y_GRAD_GRAD,
            outer,
            select(y_0_grad_sum_grad != real(0.0), select(part, y_0_grad_sum_grad, real(0.0)), real(0.0))
            + select(
                y_1_grad_sum_grad != real(0.0),
                select(part, real(0.0), select(part_2, y_1_grad_sum_grad, real(0.0))),
                real(0.0),
            )
            + select(
                y_2_grad_sum_grad_sum != real(0.0),
                select(part, real(0.0), select(part_2, real(0.0), y_2_grad_sum_grad_sum)),
                real(0.0),
            ),
        )

    return kernel
