# Generated from resize/crop_transform.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of CropTransformBackward."""

from typing import Any

from opwright._cpu._product_tiles import product_tiles
from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, atan2, converter, cos, int64, select, sin
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_backward_by_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DIRECTION, DIRECTION_2, BY] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        angle = scalar(0, real)
        for outer in outer_steps(lo, hi):
            direction = read(DIRECTION, outer, real)
            direction_2 = read(DIRECTION_2, outer, real)
            by = angle - atan2(direction, direction_2)
            write(BY, outer, by)
        return status()

    return kernel


# turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_turn_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [I, J, BY, TURN] = operands(variant)
    [real, position] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            i = read(I, outer, int64)
            i_as_position = position(i)
            j = read(J, outer, int64)
            j_as_position = position(j)
            by = read(BY, outer, real)
            turn = select(
                i_as_position == j_as_position, cos(by), real(i_as_position - j_as_position) * sin(by),
            )
            write(TURN, outer, turn)
        return status()

    return kernel


# turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     crop_transform_backward_turned_nest.
def crop_transform_backward_turned_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN, POINTS, TURNED] = operands(variant)
    [real] = map(converter, variant.types)
    running_turned = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_turned):
                turn = read(TURN, inner, real)
                points = read(POINTS, inner, real)
                feed(running_turned, turn * points)
            if save_partial_results(nest):
                continue
            turned = outcome(running_turned)
            write(TURNED, outer, turned)
        return status()

    return kernel


# low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_low_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURNED, LOW] = operands(variant)
    [real] = map(converter, variant.types)
    running_low = reducer(variant, 0, "min", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_low):
                turned = read(TURNED, inner, real)
                feed(running_low, turned)
            if save_partial_results(nest):
                continue
            low = outcome(running_low)
            write(LOW, outer, low)
        return status()

    return kernel


# high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_high_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURNED, HIGH] = operands(variant)
    [real] = map(converter, variant.types)
    running_high = reducer(variant, 0, "max", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_high):
                turned = read(TURNED, inner, real)
                feed(running_high, turned)
            if save_partial_results(nest):
                continue
            high = outcome(running_high)
            write(HIGH, outer, high)
        return status()

    return kernel


# side[b, i] = (high[b, i] - low[b, i]) * scale[i]
# the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in I)
def crop_transform_backward_y_2_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGH, LOW, SCALE, OF3, Y_GRAD, SIDE, Y_2_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_2_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high = read(HIGH, outer, real)
            low = read(LOW, outer, real)
            scale = read(SCALE, outer, real)
            side = (high - low) * scale
            for inner in inner_steps(running_y_2_grad_sum):
                of3 = read(OF3, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                feed(
                    running_y_2_grad_sum,
                    select(of3 == int64(0), real(0.0), select(of3 == int64(1), real(0.0), y_grad)),
                )
            if save_partial_results(nest):
                continue
            y_2_grad_sum = outcome(running_y_2_grad_sum)
            write(SIDE, outer, side)
            write(Y_2_GRAD_SUM, outer, y_2_grad_sum)
        return status()

    return kernel


# the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in I)
def crop_transform_backward_side_grad_terms_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_2_GRAD_SUM, LOW, HIGH, SIDE, TURN, TURN_GRAD_TERMS, SIDE_GRAD_TERMS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_2_grad_sum = read(Y_2_GRAD_SUM, outer, real)
            part = y_2_grad_sum != real(0.0)
            part_2 = y_2_grad_sum / real(2.0)
            low = read(LOW, outer, real)
            high = read(HIGH, outer, real)
            side = read(SIDE, outer, real)
            turn_grad_terms = select(part, part_2 * (low + high - side), real(0.0))
            turn = read(TURN, outer, real)
            side_grad_terms = select(part, -(part_2 * turn), real(0.0))
            write(TURN_GRAD_TERMS, outer, turn_grad_terms)
            write(SIDE_GRAD_TERMS, outer, side_grad_terms)
        return status()

    return kernel


# the gradient through y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
# the gradient through y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
def crop_transform_backward_y_0_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF3, Y_GRAD, Y_1_GRAD_SUM, Y_0_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_1_grad_sum = reducer(variant, 0, "sum", real)
    running_y_0_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_1_grad_sum, running_y_0_grad_sum):
                of3 = read(OF3, inner, int64)
                part = of3 == int64(0)
                y_grad = read(Y_GRAD, inner, real)
                feed(
                    running_y_1_grad_sum, select(part, real(0.0), select(of3 == int64(1), y_grad, real(0.0))),
                )
                feed(running_y_0_grad_sum, select(part, y_grad, real(0.0)))
            if save_partial_results(nest):
                continue
            y_1_grad_sum = outcome(running_y_1_grad_sum)
            y_0_grad_sum = outcome(running_y_0_grad_sum)
            write(Y_1_GRAD_SUM, outer, y_1_grad_sum)
            write(Y_0_GRAD_SUM, outer, y_0_grad_sum)
        return status()

    return kernel


# the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
def crop_transform_backward_low_grad_terms_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        SIDE_GRAD_TERMS, OF2, Y_1_GRAD_SUM, SIZE, TURN, Y_0_GRAD_SUM, SIZE_2, TURN_2, SCALE, SIDE_GRAD_SUM,
        HIGH_GRAD_TERMS, LOW_GRAD_TERMS,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_side_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(1)
            size = read(SIZE, outer, real)
            part_2 = of2 == int64(0)
            size_2 = read(SIZE_2, outer, real)
            scale = read(SCALE, outer, real)
            for inner in inner_steps(running_side_grad_sum):
                side_grad_terms = read(SIDE_GRAD_TERMS, inner, real)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                turn = read(TURN, inner, real)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                turn_2 = read(TURN_2, inner, real)
                feed(
                    running_side_grad_sum,
                    side_grad_terms
                    + select(
                        part,
                        select(y_1_grad_sum != real(0.0), y_1_grad_sum / size * turn, real(0.0)),
                        real(0.0),
                    )
                    + select(
                        part_2,
                        select(y_0_grad_sum != real(0.0), y_0_grad_sum / size_2 * turn_2, real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            side_grad_sum = outcome(running_side_grad_sum)
            part_3 = side_grad_sum != real(0.0)
            part_4 = side_grad_sum * scale
            high_grad_terms = select(part_3, part_4, real(0.0))
            low_grad_terms = select(part_3, -part_4, real(0.0))
            write(SIDE_GRAD_SUM, outer, side_grad_sum)
            write(HIGH_GRAD_TERMS, outer, high_grad_terms)
            write(LOW_GRAD_TERMS, outer, low_grad_terms)
        return status()

    return kernel


# the gradient through high[b, i] = max(turned[b, n, i] for n in N)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     crop_transform_backward_high_grad_nest.
def crop_transform_backward_high_grad_contraction(variant: Any) -> Any:
    swapped = variant.swapped
    [real] = map(converter, variant.types)

    def add_term(running_sum: Any, row_value: Any, column_value: Any, numbers: Any) -> Any:
        y_2_grad_sum = column_value if swapped else row_value
        turn = row_value if swapped else column_value
        return running_sum + select(y_2_grad_sum != real(0.0), y_2_grad_sum / real(2.0) * turn, real(0.0))

    return product_tiles(variant.shape, add_term)


def crop_transform_backward_high_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, HIGH_GRAD_TERMS, HIGH_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_grad_sum = read(row_value, outer, real)
            high_grad_terms = read(HIGH_GRAD_TERMS, outer, real)
            high_grad = high_grad_sum + high_grad_terms
            write(HIGH_GRAD, outer, high_grad)
        return status()

    return kernel


def crop_transform_backward_high_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_2_GRAD_SUM, TURN, HIGH_GRAD_TERMS, HIGH_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_high_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_grad_terms = read(HIGH_GRAD_TERMS, outer, real)
            for inner in inner_steps(running_high_grad_sum):
                y_2_grad_sum = read(Y_2_GRAD_SUM, inner, real)
                turn = read(TURN, inner, real)
                feed(
                    running_high_grad_sum,
                    select(y_2_grad_sum != real(0.0), y_2_grad_sum / real(2.0) * turn, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            high_grad_sum = outcome(running_high_grad_sum)
            high_grad = high_grad_sum + high_grad_terms
            write(HIGH_GRAD, outer, high_grad)
        return status()

    return kernel


# the gradient through high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_high_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURNED, N, HIGH_WINNER] = operands(variant)
    [real] = map(converter, variant.types)
    running_high_winner = reducer(variant, 0, "argmax", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_high_winner):
                turned = read(TURNED, inner, real)
                n = read(N, inner, int64)
                feed(running_high_winner, turned, n)
            if save_partial_results(nest):
                continue
            high_winner = outcome(running_high_winner)
            write(HIGH_WINNER, outer, high_winner)
        return status()

    return kernel


# the gradient through low[b, i] = min(turned[b, n, i] for n in N)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     crop_transform_backward_low_grad_nest.
def crop_transform_backward_low_grad_contraction(variant: Any) -> Any:
    swapped = variant.swapped
    [real] = map(converter, variant.types)

    def add_term(running_sum: Any, row_value: Any, column_value: Any, numbers: Any) -> Any:
        y_2_grad_sum = column_value if swapped else row_value
        turn = row_value if swapped else column_value
        return running_sum + select(y_2_grad_sum != real(0.0), y_2_grad_sum / real(2.0) * turn, real(0.0))

    return product_tiles(variant.shape, add_term)


def crop_transform_backward_low_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, LOW_GRAD_TERMS, LOW_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            low_grad_sum = read(row_value, outer, real)
            low_grad_terms = read(LOW_GRAD_TERMS, outer, real)
            low_grad = low_grad_sum + low_grad_terms
            write(LOW_GRAD, outer, low_grad)
        return status()

    return kernel


def crop_transform_backward_low_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_2_GRAD_SUM, TURN, LOW_GRAD_TERMS, LOW_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_low_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            low_grad_terms = read(LOW_GRAD_TERMS, outer, real)
            for inner in inner_steps(running_low_grad_sum):
                y_2_grad_sum = read(Y_2_GRAD_SUM, inner, real)
                turn = read(TURN, inner, real)
                feed(
                    running_low_grad_sum,
                    select(y_2_grad_sum != real(0.0), y_2_grad_sum / real(2.0) * turn, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            low_grad_sum = outcome(running_low_grad_sum)
            low_grad = low_grad_sum + low_grad_terms
            write(LOW_GRAD, outer, low_grad)
        return status()

    return kernel


# the gradient through low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_low_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURNED, N, LOW_WINNER] = operands(variant)
    [real] = map(converter, variant.types)
    running_low_winner = reducer(variant, 0, "argmin", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_low_winner):
                turned = read(TURNED, inner, real)
                n = read(N, inner, int64)
                feed(running_low_winner, turned, n)
            if save_partial_results(nest):
                continue
            low_winner = outcome(running_low_winner)
            write(LOW_WINNER, outer, low_winner)
        return status()

    return kernel


# the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_points_grad_terms_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGH_GRAD, N, HIGH_WINNER, LOW_GRAD, LOW_WINNER, TURN, POINTS_GRAD_TERMS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_grad = read(HIGH_GRAD, outer, real)
            n = read(N, outer, int64)
            high_winner = read(HIGH_WINNER, outer, int64)
            low_grad = read(LOW_GRAD, outer, real)
            low_winner = read(LOW_WINNER, outer, int64)
            turned_grad = (
                select(high_grad != real(0.0), select(n == high_winner, high_grad, real(0.0)), real(0.0))
                + select(low_grad != real(0.0), select(n == low_winner, low_grad, real(0.0)), real(0.0))
            )
            turn = read(TURN, outer, real)
            points_grad_terms = select(turned_grad != real(0.0), turned_grad * turn, real(0.0))
            write(POINTS_GRAD_TERMS, outer, points_grad_terms)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_turn_grad_sum_spoilt_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS, TURN_GRAD_SUM_SPOILT] = operands(variant)
    [real] = map(converter, variant.types)
    running_turn_grad_sum_spoilt = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_turn_grad_sum_spoilt):
                points = read(POINTS, inner, real)
                feed(running_turn_grad_sum_spoilt, points * real(0.0))
            if save_partial_results(nest):
                continue
            turn_grad_sum_spoilt = outcome(running_turn_grad_sum_spoilt)
            write(TURN_GRAD_SUM_SPOILT, outer, turn_grad_sum_spoilt)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_turn_grad_sum_rows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        HIGH_GRAD, N, HIGH_WINNER, LOW_GRAD, LOW_WINNER, TURN_GRAD_SUM_SPOILT, TURN_GRAD_SUM_ROWS,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_grad = read(HIGH_GRAD, outer, real)
            n = read(N, outer, int64)
            high_winner = read(HIGH_WINNER, outer, int64)
            low_grad = read(LOW_GRAD, outer, real)
            low_winner = read(LOW_WINNER, outer, int64)
            turned_grad = (
                select(high_grad != real(0.0), select(n == high_winner, high_grad, real(0.0)), real(0.0))
                + select(low_grad != real(0.0), select(n == low_winner, low_grad, real(0.0)), real(0.0))
            )
            turn_grad_sum_spoilt = read(TURN_GRAD_SUM_SPOILT, outer, real)
            turn_grad_sum_rows = select(
                turned_grad != real(0.0), turned_grad + turn_grad_sum_spoilt, real(0.0),
            )
            write(TURN_GRAD_SUM_ROWS, outer, turn_grad_sum_rows)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_turn_grad_sum_columns_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS, TURN_GRAD_SUM_COLUMNS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            points = read(POINTS, outer, real)
            turn_grad_sum_columns = select(absolute(points) < real(INF), points, real(0.0))
            write(TURN_GRAD_SUM_COLUMNS, outer, turn_grad_sum_columns)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     crop_transform_backward_turn_grad_sum_nest.
def crop_transform_backward_turn_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN_GRAD_SUM_ROWS, TURN_GRAD_SUM_COLUMNS, TURN_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_turn_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_turn_grad_sum):
                turn_grad_sum_rows = read(TURN_GRAD_SUM_ROWS, inner, real)
                turn_grad_sum_columns = read(TURN_GRAD_SUM_COLUMNS, inner, real)
                feed(running_turn_grad_sum, turn_grad_sum_rows * turn_grad_sum_columns)
            if save_partial_results(nest):
                continue
            turn_grad_sum = outcome(running_turn_grad_sum)
            write(TURN_GRAD_SUM, outer, turn_grad_sum)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_turn_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(TURN_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_turn_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2, I, Y_1_GRAD_SUM, SIZE, SIDE, TURN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        turn_grad_part_length = scalar(0, int64)
        turn_grad_part_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            i = read(I, outer, int64)
            part = i == int64(1)
            size = read(SIZE, outer, real)
            side = read(SIDE, outer, real)
            for inner in inner_steps():
                of2 = read(OF2, inner, int64)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                add_to(
                    TURN_GRAD_PART,
                    inner,
                    select(
                        part,
                        select(y_1_grad_sum != real(0.0), y_1_grad_sum / size * side, real(0.0)),
                        real(0.0),
                    ),
                    checked(0, inner, of2, turn_grad_part_length) * turn_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_turn_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(TURN_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_turn_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2, I, Y_0_GRAD_SUM, SIZE, SIDE, TURN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        turn_grad_part__length = scalar(0, int64)
        turn_grad_part__stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            i = read(I, outer, int64)
            part = i == int64(0)
            size = read(SIZE, outer, real)
            side = read(SIDE, outer, real)
            for inner in inner_steps():
                of2 = read(OF2, inner, int64)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                add_to(
                    TURN_GRAD_PART,
                    inner,
                    select(
                        part,
                        select(y_0_grad_sum != real(0.0), y_0_grad_sum / size * side, real(0.0)),
                        real(0.0),
                    ),
                    checked(0, inner, of2, turn_grad_part__length) * turn_grad_part__stride,
                )
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
# the gradient through by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_backward_by_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TURN_GRAD_SUM, TURN_GRAD_TERMS, TURN_GRAD_PART, TURN_GRAD_PART_2, I, J, BY, BY_GRAD_SUM,
    ] = operands(variant)
    [real, position] = map(converter, variant.types)
    running_by_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            by = read(BY, outer, real)
            part_2 = sin(by)
            part_3 = cos(by)
            for inner in inner_steps(running_by_grad_sum):
                turn_grad_sum = read(TURN_GRAD_SUM, inner, real)
                turn_grad_terms = read(TURN_GRAD_TERMS, inner, real)
                turn_grad_part = read(TURN_GRAD_PART, inner, real)
                turn_grad_part_2 = read(TURN_GRAD_PART_2, inner, real)
                turn_grad = turn_grad_sum + (turn_grad_terms + turn_grad_part + turn_grad_part_2)
                i = read(I, inner, int64)
                i_as_position = position(i)
                j = read(J, inner, int64)
                j_as_position = position(j)
                part = i_as_position == j_as_position
                feed(
                    running_by_grad_sum,
                    select(
                        turn_grad != real(0.0),
                        select(part, -(turn_grad * part_2), real(0.0))
                        + select(part, real(0.0), turn_grad * real(i_as_position - j_as_position) * part_3),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            by_grad_sum = outcome(running_by_grad_sum)
            write(BY_GRAD_SUM, outer, by_grad_sum)
        return status()

    return kernel


# the gradient of points
def crop_transform_backward_points_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS_GRAD_TERMS, POINTS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_points_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_points_grad_sum):
                points_grad_terms = read(POINTS_GRAD_TERMS, inner, real)
                feed(running_points_grad_sum, points_grad_terms)
            if save_partial_results(nest):
                continue
            points_grad_sum = outcome(running_points_grad_sum)
            write(POINTS_GRAD, outer, points_grad_sum)
        return status()

    return kernel


# the gradient of direction
def crop_transform_backward_direction_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2, BY_GRAD_SUM, DIRECTION, DIRECTION_2, DIRECTION_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            by_grad_sum = read(BY_GRAD_SUM, outer, real)
            part = by_grad_sum != real(0.0)
            part_2 = -by_grad_sum
            direction = read(DIRECTION, outer, real)
            direction_2 = read(DIRECTION_2, outer, real)
            part_3 = direction_2 * direction_2 + direction * direction
            write(
                DIRECTION_GRAD,
                outer,
                select(
                    of2 == int64(1),
                    select(
                        part,
                        part_2 * select(direction != real(0.0), direction / part_3, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    of2 == int64(0),
                    select(
                        part,
                        -(part_2 * select(direction_2 != real(0.0), direction_2 / part_3, real(0.0))),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        return status()

    return kernel


# the gradient of size
def crop_transform_backward_size_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2, Y_1_GRAD_SUM, TURN, SIDE, SIZE, Y_0_GRAD_SUM, TURN_2, SIDE_2, SIZE_2, SIZE_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_size_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(1)
            size = read(SIZE, outer, real)
            part_2 = of2 == int64(0)
            size_2 = read(SIZE_2, outer, real)
            for inner in inner_steps(running_size_grad_sum):
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                turn = read(TURN, inner, real)
                side = read(SIDE, inner, real)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                turn_2 = read(TURN_2, inner, real)
                side_2 = read(SIDE_2, inner, real)
                feed(
                    running_size_grad_sum,
                    select(
                        part,
                        select(
                            y_1_grad_sum != real(0.0),
                            -(y_1_grad_sum * (turn * side / size) / size),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        part_2,
                        select(
                            y_0_grad_sum != real(0.0),
                            -(y_0_grad_sum * (turn_2 * side_2 / size_2) / size_2),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            size_grad_sum = outcome(running_size_grad_sum)
            write(SIZE_GRAD, outer, size_grad_sum)
        return status()

    return kernel


# the gradient of scale
def crop_transform_backward_scale_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SIDE_GRAD_SUM, HIGH, LOW, SCALE_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_scale_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_scale_grad_sum):
                side_grad_sum = read(SIDE_GRAD_SUM, inner, real)
                high = read(HIGH, inner, real)
                low = read(LOW, inner, real)
                feed(
                    running_scale_grad_sum,
                    select(side_grad_sum != real(0.0), side_grad_sum * (high - low), real(0.0)),
                )
            if save_partial_results(nest):
                continue
            scale_grad_sum = outcome(running_scale_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
        return status()

    return kernel
