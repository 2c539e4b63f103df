# Generated from resize/crop_transform.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of CropTransformBackwardBackward."""

from typing import Any

from opwright._cpu._product_tiles import product_tiles
from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, atan2, converter, cos, int64, select, sin
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_backward_backward_by_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_nest(variant: Variant) -> Any:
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
#     crop_transform_backward_backward_turned_nest.
def crop_transform_backward_backward_turned_nest(variant: Variant) -> Any:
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
# high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_high_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURNED, LOW, HIGH] = operands(variant)
    [real] = map(converter, variant.types)
    running_low = reducer(variant, 0, "min", real)
    running_high = reducer(variant, 1, "max", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_low, running_high):
                turned = read(TURNED, inner, real)
                feed(running_low, turned)
                feed(running_high, turned)
            if save_partial_results(nest):
                continue
            low = outcome(running_low)
            high = outcome(running_high)
            write(LOW, outer, low)
            write(HIGH, outer, high)
        return status()

    return kernel


# side[b, i] = (high[b, i] - low[b, i]) * scale[i]
# the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in I)
def crop_transform_backward_backward_y_2_grad_sum_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_side_grad_terms_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_y_0_grad_sum_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_low_grad_terms_nest(variant: Variant) -> Any:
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
#     crop_transform_backward_backward_high_grad_nest.
def crop_transform_backward_backward_high_grad_contraction(variant: Any) -> Any:
    swapped = variant.swapped
    [real] = map(converter, variant.types)

    def add_term(running_sum: Any, row_value: Any, column_value: Any, numbers: Any) -> Any:
        y_2_grad_sum = column_value if swapped else row_value
        turn = row_value if swapped else column_value
        return running_sum + select(y_2_grad_sum != real(0.0), y_2_grad_sum / real(2.0) * turn, real(0.0))

    return product_tiles(variant.shape, add_term)


def crop_transform_backward_backward_high_grad_tail_nest(variant: Variant) -> Any:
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


def crop_transform_backward_backward_high_grad_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_high_winner_nest(variant: Variant) -> Any:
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
#     crop_transform_backward_backward_low_grad_nest.
def crop_transform_backward_backward_low_grad_contraction(variant: Any) -> Any:
    swapped = variant.swapped
    [real] = map(converter, variant.types)

    def add_term(running_sum: Any, row_value: Any, column_value: Any, numbers: Any) -> Any:
        y_2_grad_sum = column_value if swapped else row_value
        turn = row_value if swapped else column_value
        return running_sum + select(y_2_grad_sum != real(0.0), y_2_grad_sum / real(2.0) * turn, real(0.0))

    return product_tiles(variant.shape, add_term)


def crop_transform_backward_backward_low_grad_tail_nest(variant: Variant) -> Any:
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


def crop_transform_backward_backward_low_grad_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_low_winner_nest(variant: Variant) -> Any:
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


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum_spoilt_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_sum_rows_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_sum_columns_nest(variant: Variant) -> Any:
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
#     crop_transform_backward_backward_turn_grad_sum_nest.
def crop_transform_backward_backward_turn_grad_sum_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_part_start_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_part_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_part__start_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_part_2_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_by_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TURN_GRAD_SUM, TURN_GRAD_TERMS, TURN_GRAD_PART, TURN_GRAD_PART_2, I, J, BY, TURN_GRAD, BY_GRAD_SUM,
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
                write(TURN_GRAD, inner, turn_grad)
                feed(
                    running_by_grad_sum,
                    select(
                        turn_grad != real(0.0),
                        select(part, -(turn_grad * part_2), real(0.0))
                        + select(part, real(0.0), turn_grad * real(i_as_position - j_as_position) * part_3),
                        real(0.0),
                    ),
                )
            by_grad_sum = outcome(running_by_grad_sum)
            write(BY_GRAD_SUM, outer, by_grad_sum)
        return status()

    return kernel


# the gradient through the gradient of scale
# the gradient through the gradient through by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_backward_backward_by_grad_sum_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        SIDE_GRAD_SUM, SCALE_GRAD_GRAD, OF2, BY_GRAD_SUM, DIRECTION_GRAD_GRAD, DIRECTION, DIRECTION_2,
        HIGH_GRAD_TERMS, LOW_GRAD_TERMS, BY_GRAD_SUM_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_by_grad_sum_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            by_grad_sum = read(BY_GRAD_SUM, outer, real)
            part_3 = by_grad_sum != real(0.0)
            direction = read(DIRECTION, outer, real)
            direction_2 = read(DIRECTION_2, outer, real)
            part_4 = direction_2 * direction_2 + direction * direction
            part_5 = select(direction != real(0.0), direction / part_4, real(0.0))
            part_6 = select(direction_2 != real(0.0), direction_2 / part_4, real(0.0))
            for inner in inner_steps(running_by_grad_sum_grad_sum):
                side_grad_sum = read(SIDE_GRAD_SUM, inner, real)
                part = side_grad_sum != real(0.0)
                scale_grad_grad = read(SCALE_GRAD_GRAD, inner, real)
                part_2 = scale_grad_grad * side_grad_sum
                high_grad_terms = select(part, part_2, real(0.0))
                low_grad_terms = select(part, -part_2, real(0.0))
                of2 = read(OF2, inner, int64)
                direction_grad_grad = read(DIRECTION_GRAD_GRAD, inner, real)
                part_7 = (
                    select(
                        of2 == int64(1), select(part_3, direction_grad_grad * part_5, real(0.0)), real(0.0),
                    )
                    + select(
                        of2 == int64(0), select(part_3, -direction_grad_grad * part_6, real(0.0)), real(0.0),
                    )
                )
                write(HIGH_GRAD_TERMS, inner, high_grad_terms)
                write(LOW_GRAD_TERMS, inner, low_grad_terms)
                feed(running_by_grad_sum_grad_sum, select(part_7 != real(0.0), -part_7, real(0.0)))
            by_grad_sum_grad_sum = outcome(running_by_grad_sum_grad_sum)
            write(BY_GRAD_SUM_GRAD_SUM, outer, by_grad_sum_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [BY_GRAD_SUM_GRAD_SUM, TURN_GRAD, I, J, BY, TURN_GRAD_GRAD] = operands(variant)
    [real, position] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            by_grad_sum_grad_sum = read(BY_GRAD_SUM_GRAD_SUM, outer, real)
            turn_grad = read(TURN_GRAD, outer, real)
            i = read(I, outer, int64)
            i_as_position = position(i)
            j = read(J, outer, int64)
            j_as_position = position(j)
            part = i_as_position == j_as_position
            by = read(BY, outer, real)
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
        return status()

    return kernel


# the gradient through the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_points_grad_terms_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN_GRAD_GRAD, HIGH_GRAD, N, HIGH_WINNER, LOW_GRAD, LOW_WINNER, POINTS_GRAD_TERMS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            turn_grad_grad = read(TURN_GRAD_GRAD, outer, real)
            high_grad = read(HIGH_GRAD, outer, real)
            n = read(N, outer, int64)
            high_winner = read(HIGH_WINNER, outer, int64)
            low_grad = read(LOW_GRAD, outer, real)
            low_winner = read(LOW_WINNER, outer, int64)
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
        return status()

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_backward_turned_grad_grad_sum_spoilt_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS, TURNED_GRAD_GRAD_SUM_SPOILT] = operands(variant)
    [real] = map(converter, variant.types)
    running_turned_grad_grad_sum_spoilt = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_turned_grad_grad_sum_spoilt):
                points = read(POINTS, inner, real)
                feed(running_turned_grad_grad_sum_spoilt, points * real(0.0))
            if save_partial_results(nest):
                continue
            turned_grad_grad_sum_spoilt = outcome(running_turned_grad_grad_sum_spoilt)
            write(TURNED_GRAD_GRAD_SUM_SPOILT, outer, turned_grad_grad_sum_spoilt)
        return status()

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_backward_turned_grad_grad_sum_rows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN_GRAD_GRAD, TURNED_GRAD_GRAD_SUM_SPOILT, TURNED_GRAD_GRAD_SUM_ROWS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            turn_grad_grad = read(TURN_GRAD_GRAD, outer, real)
            turned_grad_grad_sum_spoilt = read(TURNED_GRAD_GRAD_SUM_SPOILT, outer, real)
            turned_grad_grad_sum_rows = select(
                turn_grad_grad != real(0.0), turn_grad_grad + turned_grad_grad_sum_spoilt, real(0.0),
            )
            write(TURNED_GRAD_GRAD_SUM_ROWS, outer, turned_grad_grad_sum_rows)
        return status()

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
def crop_transform_backward_backward_turned_grad_grad_sum_columns_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS, TURNED_GRAD_GRAD_SUM_COLUMNS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            points = read(POINTS, outer, real)
            turned_grad_grad_sum_columns = select(absolute(points) < real(INF), points, real(0.0))
            write(TURNED_GRAD_GRAD_SUM_COLUMNS, outer, turned_grad_grad_sum_columns)
        return status()

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     crop_transform_backward_backward_turned_grad_grad_sum_nest.
def crop_transform_backward_backward_turned_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURNED_GRAD_GRAD_SUM_ROWS, TURNED_GRAD_GRAD_SUM_COLUMNS, TURNED_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_turned_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_turned_grad_grad_sum):
                turned_grad_grad_sum_rows = read(TURNED_GRAD_GRAD_SUM_ROWS, inner, real)
                turned_grad_grad_sum_columns = read(TURNED_GRAD_GRAD_SUM_COLUMNS, inner, real)
                feed(running_turned_grad_grad_sum, turned_grad_grad_sum_rows * turned_grad_grad_sum_columns)
            if save_partial_results(nest):
                continue
            turned_grad_grad_sum = outcome(running_turned_grad_grad_sum)
            write(TURNED_GRAD_GRAD_SUM, outer, turned_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     crop_transform_backward_backward_turned_grad_grad_sum_2_nest.
def crop_transform_backward_backward_turned_grad_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS_GRAD_GRAD, TURN, TURNED_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_turned_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_turned_grad_grad_sum):
                points_grad_grad = read(POINTS_GRAD_GRAD, inner, real)
                turn = read(TURN, inner, real)
                feed(running_turned_grad_grad_sum, points_grad_grad * turn)
            if save_partial_results(nest):
                continue
            turned_grad_grad_sum = outcome(running_turned_grad_grad_sum)
            write(TURNED_GRAD_GRAD_SUM, outer, turned_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
# the gradient through the gradient through low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_backward_low_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        HIGH_GRAD, N, HIGH_WINNER, LOW_GRAD, LOW_WINNER, TURNED_GRAD_GRAD_SUM, TURNED_GRAD_GRAD_SUM_2,
        TURNED_GRAD_GRAD, LOW_GRAD_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_low_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_grad = read(HIGH_GRAD, outer, real)
            part = high_grad != real(0.0)
            high_winner = read(HIGH_WINNER, outer, int64)
            low_grad = read(LOW_GRAD, outer, real)
            part_2 = low_grad != real(0.0)
            low_winner = read(LOW_WINNER, outer, int64)
            for inner in inner_steps(running_low_grad_grad_sum):
                n = read(N, inner, int64)
                part_3 = n == low_winner
                turned_grad = (
                    select(part, select(n == high_winner, high_grad, real(0.0)), real(0.0))
                    + select(part_2, select(part_3, low_grad, real(0.0)), real(0.0))
                )
                part_4 = turned_grad != real(0.0)
                turned_grad_grad_sum = read(TURNED_GRAD_GRAD_SUM, inner, real)
                turned_grad_grad_sum_2 = read(TURNED_GRAD_GRAD_SUM_2, inner, real)
                turned_grad_grad = (
                    select(part_4, turned_grad_grad_sum, real(0.0))
                    + select(part_4, turned_grad_grad_sum_2, real(0.0))
                )
                write(TURNED_GRAD_GRAD, inner, turned_grad_grad)
                feed(
                    running_low_grad_grad_sum,
                    select(
                        turned_grad_grad != real(0.0),
                        select(part_2, select(part_3, turned_grad_grad, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                )
            low_grad_grad_sum = outcome(running_low_grad_grad_sum)
            write(LOW_GRAD_GRAD_SUM, outer, low_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_backward_turn_grad_terms_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOW_GRAD_GRAD_SUM, Y_2_GRAD_SUM, TURN_GRAD_TERMS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            low_grad_grad_sum = read(LOW_GRAD_GRAD_SUM, outer, real)
            y_2_grad_sum = read(Y_2_GRAD_SUM, outer, real)
            turn_grad_terms = select(
                low_grad_grad_sum != real(0.0),
                select(y_2_grad_sum != real(0.0), low_grad_grad_sum * (y_2_grad_sum / real(2.0)), real(0.0)),
                real(0.0),
            )
            write(TURN_GRAD_TERMS, outer, turn_grad_terms)
        return status()

    return kernel


# the gradient through the gradient through high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_high_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURNED_GRAD_GRAD, HIGH_GRAD, N, HIGH_WINNER, HIGH_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_high_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_grad = read(HIGH_GRAD, outer, real)
            part = high_grad != real(0.0)
            high_winner = read(HIGH_WINNER, outer, int64)
            for inner in inner_steps(running_high_grad_grad_sum):
                turned_grad_grad = read(TURNED_GRAD_GRAD, inner, real)
                n = read(N, inner, int64)
                feed(
                    running_high_grad_grad_sum,
                    select(
                        turned_grad_grad != real(0.0),
                        select(part, select(n == high_winner, turned_grad_grad, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            high_grad_grad_sum = outcome(running_high_grad_grad_sum)
            write(HIGH_GRAD_GRAD_SUM, outer, high_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_turn_grad_terms_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGH_GRAD_GRAD_SUM, Y_2_GRAD_SUM, TURN_GRAD_TERMS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_grad_grad_sum = read(HIGH_GRAD_GRAD_SUM, outer, real)
            y_2_grad_sum = read(Y_2_GRAD_SUM, outer, real)
            turn_grad_terms = select(
                high_grad_grad_sum != real(0.0),
                select(y_2_grad_sum != real(0.0), high_grad_grad_sum * (y_2_grad_sum / real(2.0)), real(0.0)),
                real(0.0),
            )
            write(TURN_GRAD_TERMS, outer, turn_grad_terms)
        return status()

    return kernel


# the gradient through the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
def crop_transform_backward_backward_side_grad_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        SIDE_GRAD_SUM, SCALE_GRAD_GRAD, HIGH, LOW, LOW_GRAD_GRAD_SUM, SCALE, HIGH_GRAD_GRAD_SUM,
        SIDE_GRAD_SUM_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            side_grad_sum = read(SIDE_GRAD_SUM, outer, real)
            part = side_grad_sum != real(0.0)
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            high = read(HIGH, outer, real)
            low = read(LOW, outer, real)
            low_grad_grad_sum = read(LOW_GRAD_GRAD_SUM, outer, real)
            scale = read(SCALE, outer, real)
            high_grad_grad_sum = read(HIGH_GRAD_GRAD_SUM, outer, real)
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
        return status()

    return kernel


# the gradient through the gradient through y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
def crop_transform_backward_backward_y_0_grad_sum_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF2_2, Y_0_GRAD_SUM, SIZE_GRAD_GRAD, SIZE, TURN, SIDE, SIDE_GRAD_SUM_GRAD, Y_0_GRAD_SUM_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_0_grad_sum_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_0_grad_sum = read(Y_0_GRAD_SUM, outer, real)
            part_2 = y_0_grad_sum != real(0.0)
            size = read(SIZE, outer, real)
            turn = read(TURN, outer, real)
            side = read(SIDE, outer, real)
            part_3 = turn * side / size
            for inner in inner_steps(running_y_0_grad_sum_grad_sum):
                of2_2 = read(OF2_2, inner, int64)
                part = of2_2 == int64(0)
                size_grad_grad = read(SIZE_GRAD_GRAD, inner, real)
                side_grad_sum_grad = read(SIDE_GRAD_SUM_GRAD, inner, real)
                feed(
                    running_y_0_grad_sum_grad_sum,
                    select(part, select(part_2, -size_grad_grad / size * part_3, real(0.0)), real(0.0))
                    + select(
                        side_grad_sum_grad != real(0.0),
                        select(part, select(part_2, side_grad_sum_grad * turn / size, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            y_0_grad_sum_grad_sum = outcome(running_y_0_grad_sum_grad_sum)
            write(Y_0_GRAD_SUM_GRAD_SUM, outer, y_0_grad_sum_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
def crop_transform_backward_backward_y_0_grad_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I, Y_0_GRAD_SUM, OF2, TURN_GRAD_GRAD, SIDE, SIZE, Y_0_GRAD_SUM_GRAD_SUM_2, Y_0_GRAD_SUM_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_0_grad_sum_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        J = scalar(0, int64)
        turn_grad_grad_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            y_0_grad_sum = read(Y_0_GRAD_SUM, outer, real)
            part = y_0_grad_sum != real(0.0)
            of2 = read(OF2, outer, int64)
            part_2 = checked(0, outer, of2, J) * turn_grad_grad_stride
            side = read(SIDE, outer, real)
            size = read(SIZE, outer, real)
            y_0_grad_sum_grad_sum_2 = read(Y_0_GRAD_SUM_GRAD_SUM_2, outer, real)
            for inner in inner_steps(running_y_0_grad_sum_grad_sum):
                i = read(I, inner, int64)
                turn_grad_grad = read(TURN_GRAD_GRAD, inner, real, part_2)
                feed(
                    running_y_0_grad_sum_grad_sum,
                    select(i == int64(0), select(part, turn_grad_grad * side / size, real(0.0)), real(0.0)),
                )
            if save_partial_results(nest):
                continue
            y_0_grad_sum_grad_sum = outcome(running_y_0_grad_sum_grad_sum)
            y_0_grad_sum_grad = y_0_grad_sum_grad_sum_2 + y_0_grad_sum_grad_sum
            write(Y_0_GRAD_SUM_GRAD, outer, y_0_grad_sum_grad)
        return status()

    return kernel


# the gradient through the gradient through y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
def crop_transform_backward_backward_y_1_grad_sum_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF2_2, Y_1_GRAD_SUM, SIZE_GRAD_GRAD, SIZE, TURN, SIDE, SIDE_GRAD_SUM_GRAD, Y_1_GRAD_SUM_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_1_grad_sum_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_1_grad_sum = read(Y_1_GRAD_SUM, outer, real)
            part_2 = y_1_grad_sum != real(0.0)
            size = read(SIZE, outer, real)
            turn = read(TURN, outer, real)
            side = read(SIDE, outer, real)
            part_3 = turn * side / size
            for inner in inner_steps(running_y_1_grad_sum_grad_sum):
                of2_2 = read(OF2_2, inner, int64)
                part = of2_2 == int64(1)
                size_grad_grad = read(SIZE_GRAD_GRAD, inner, real)
                side_grad_sum_grad = read(SIDE_GRAD_SUM_GRAD, inner, real)
                feed(
                    running_y_1_grad_sum_grad_sum,
                    select(part, select(part_2, -size_grad_grad / size * part_3, real(0.0)), real(0.0))
                    + select(
                        side_grad_sum_grad != real(0.0),
                        select(part, select(part_2, side_grad_sum_grad * turn / size, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            y_1_grad_sum_grad_sum = outcome(running_y_1_grad_sum_grad_sum)
            write(Y_1_GRAD_SUM_GRAD_SUM, outer, y_1_grad_sum_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
# the gradient through the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b,
#     i]) / 2 for i in I)
def crop_transform_backward_backward_y_2_grad_sum_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I, Y_1_GRAD_SUM, OF2, TURN_GRAD_GRAD, SIDE, SIZE, Y_1_GRAD_SUM_GRAD_SUM_2, SIDE_GRAD_SUM_GRAD,
        Y_2_GRAD_SUM, TURN_GRAD_GRAD_2, LOW_GRAD_GRAD_SUM, TURN, HIGH_GRAD_GRAD_SUM, LOW, HIGH, SIDE_2,
        Y_1_GRAD_SUM_GRAD, TURN_GRAD_TERMS, SIDE_GRAD_TERMS, Y_2_GRAD_SUM_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_1_grad_sum_grad_sum = reducer(variant, 0, "sum", real)
    running_y_2_grad_sum_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        J = scalar(0, int64)
        turn_grad_grad_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            y_1_grad_sum = read(Y_1_GRAD_SUM, outer, real)
            part = y_1_grad_sum != real(0.0)
            of2 = read(OF2, outer, int64)
            part_2 = checked(0, outer, of2, J) * turn_grad_grad_stride
            side = read(SIDE, outer, real)
            size = read(SIZE, outer, real)
            y_1_grad_sum_grad_sum_2 = read(Y_1_GRAD_SUM_GRAD_SUM_2, outer, real)
            y_2_grad_sum = read(Y_2_GRAD_SUM, outer, real)
            part_4 = y_2_grad_sum != real(0.0)
            part_6 = y_2_grad_sum / real(2.0)
            for inner in inner_steps(running_y_1_grad_sum_grad_sum, running_y_2_grad_sum_grad_sum):
                i = read(I, inner, int64)
                turn_grad_grad = read(TURN_GRAD_GRAD, inner, real, part_2)
                side_grad_sum_grad = read(SIDE_GRAD_SUM_GRAD, inner, real)
                part_3 = side_grad_sum_grad != real(0.0)
                part_5 = -side_grad_sum_grad
                turn_grad_terms = select(part_3, select(part_4, part_5 * part_6, real(0.0)), real(0.0))
                turn_grad_grad_2 = read(TURN_GRAD_GRAD_2, inner, real)
                part_7 = turn_grad_grad_2 != real(0.0)
                side_grad_terms = select(
                    part_7, select(part_4, -(turn_grad_grad_2 * part_6), real(0.0)), real(0.0),
                )
                low_grad_grad_sum = read(LOW_GRAD_GRAD_SUM, inner, real)
                turn = read(TURN, inner, real)
                high_grad_grad_sum = read(HIGH_GRAD_GRAD_SUM, inner, real)
                low = read(LOW, inner, real)
                high = read(HIGH, inner, real)
                side_2 = read(SIDE_2, inner, real)
                write(TURN_GRAD_TERMS, inner, turn_grad_terms)
                write(SIDE_GRAD_TERMS, inner, side_grad_terms)
                feed(
                    running_y_1_grad_sum_grad_sum,
                    select(i == int64(1), select(part, turn_grad_grad * side / size, real(0.0)), real(0.0)),
                )
                feed(
                    running_y_2_grad_sum_grad_sum,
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
            y_1_grad_sum_grad_sum = outcome(running_y_1_grad_sum_grad_sum)
            y_2_grad_sum_grad_sum = outcome(running_y_2_grad_sum_grad_sum)
            y_1_grad_sum_grad = y_1_grad_sum_grad_sum_2 + y_1_grad_sum_grad_sum
            write(Y_1_GRAD_SUM_GRAD, outer, y_1_grad_sum_grad)
            write(Y_2_GRAD_SUM_GRAD_SUM, outer, y_2_grad_sum_grad_sum)
        return status()

    return kernel


# the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
def crop_transform_backward_backward_side_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF2, OF2_2, Y_1_GRAD_SUM, SIZE_GRAD_GRAD, SIZE, TURN, Y_0_GRAD_SUM, SIZE_2, TURN_2, SIDE_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_side_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(1)
            size = read(SIZE, outer, real)
            part_3 = of2 == int64(0)
            size_2 = read(SIZE_2, outer, real)
            for inner in inner_steps(running_side_grad_sum):
                of2_2 = read(OF2_2, inner, int64)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                size_grad_grad = read(SIZE_GRAD_GRAD, inner, real)
                part_2 = -size_grad_grad
                turn = read(TURN, inner, real)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                turn_2 = read(TURN_2, inner, real)
                feed(
                    running_side_grad_sum,
                    select(
                        part,
                        select(
                            of2_2 == int64(1),
                            select(
                                y_1_grad_sum != real(0.0),
                                part_2 / size * y_1_grad_sum / size * turn,
                                real(0.0),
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
            if save_partial_results(nest):
                continue
            side_grad_sum = outcome(running_side_grad_sum)
            write(SIDE_GRAD_SUM, outer, side_grad_sum)
        return status()

    return kernel


# the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
def crop_transform_backward_backward_side_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF2, I, Y_0_GRAD_SUM, OF2_2, TURN_GRAD_GRAD, SIZE, Y_1_GRAD_SUM, TURN_GRAD_GRAD_2, SIZE_2,
        SIDE_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_side_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        J = scalar(0, int64)
        turn_grad_grad_stride = scalar(1, int64)
        turn_grad_grad_stride_2 = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(0)
            size = read(SIZE, outer, real)
            part_2 = of2 == int64(1)
            size_2 = read(SIZE_2, outer, real)
            for inner in inner_steps(running_side_grad_sum):
                i = read(I, inner, int64)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                of2_2 = read(OF2_2, inner, int64)
                turn_grad_grad = read(
                    TURN_GRAD_GRAD, inner, real, checked(0, inner, of2_2, J) * turn_grad_grad_stride,
                )
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                turn_grad_grad_2 = read(
                    TURN_GRAD_GRAD_2, inner, real, checked(1, inner, of2_2, J) * turn_grad_grad_stride_2,
                )
                feed(
                    running_side_grad_sum,
                    select(
                        part,
                        select(
                            i == int64(0),
                            select(
                                y_0_grad_sum != real(0.0), turn_grad_grad * (y_0_grad_sum / size), real(0.0),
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
                                turn_grad_grad_2 * (y_1_grad_sum / size_2),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            side_grad_sum = outcome(running_side_grad_sum)
            write(SIDE_GRAD_SUM, outer, side_grad_sum)
        return status()

    return kernel


# the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
def crop_transform_backward_backward_low_grad_terms_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        SIDE_GRAD_TERMS, SIDE_GRAD_SUM_2, SIDE_GRAD_SUM_3, SCALE, SIDE_GRAD, HIGH_GRAD_TERMS, LOW_GRAD_TERMS,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_side_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            side_grad_sum_2 = read(SIDE_GRAD_SUM_2, outer, real)
            side_grad_sum_3 = read(SIDE_GRAD_SUM_3, outer, real)
            scale = read(SCALE, outer, real)
            for inner in inner_steps(running_side_grad_sum):
                side_grad_terms = read(SIDE_GRAD_TERMS, inner, real)
                feed(running_side_grad_sum, side_grad_terms)
            if save_partial_results(nest):
                continue
            side_grad_sum = outcome(running_side_grad_sum)
            side_grad = side_grad_sum_2 + side_grad_sum_3 + side_grad_sum
            part = side_grad != real(0.0)
            part_2 = side_grad * scale
            high_grad_terms = select(part, part_2, real(0.0))
            low_grad_terms = select(part, -part_2, real(0.0))
            write(SIDE_GRAD, outer, side_grad)
            write(HIGH_GRAD_TERMS, outer, high_grad_terms)
            write(LOW_GRAD_TERMS, outer, low_grad_terms)
        return status()

    return kernel


# the gradient through high[b, i] = max(turned[b, n, i] for n in N)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     crop_transform_backward_backward_high_grad_2_nest.
def crop_transform_backward_backward_high_grad_2_contraction(variant: Any) -> Any:
    swapped = variant.swapped
    [real] = map(converter, variant.types)

    def add_term(running_sum: Any, row_value: Any, column_value: Any, numbers: Any) -> Any:
        turn_grad_grad = column_value if swapped else row_value
        y_2_grad_sum = row_value if swapped else column_value
        return (
            running_sum
            + select(
                turn_grad_grad != real(0.0),
                select(y_2_grad_sum != real(0.0), turn_grad_grad * (y_2_grad_sum / real(2.0)), real(0.0)),
                real(0.0),
            )
        )

    return product_tiles(variant.shape, add_term)


def crop_transform_backward_backward_high_grad_2_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, HIGH_GRAD_TERMS, HIGH_GRAD_TERMS_2, HIGH_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_grad_sum = read(row_value, outer, real)
            high_grad_terms = read(HIGH_GRAD_TERMS, outer, real)
            high_grad_terms_2 = read(HIGH_GRAD_TERMS_2, outer, real)
            high_grad = high_grad_terms + high_grad_terms_2 + high_grad_sum
            write(HIGH_GRAD, outer, high_grad)
        return status()

    return kernel


def crop_transform_backward_backward_high_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN_GRAD_GRAD, Y_2_GRAD_SUM, HIGH_GRAD_TERMS, HIGH_GRAD_TERMS_2, HIGH_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_high_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_grad_terms = read(HIGH_GRAD_TERMS, outer, real)
            high_grad_terms_2 = read(HIGH_GRAD_TERMS_2, outer, real)
            for inner in inner_steps(running_high_grad_sum):
                turn_grad_grad = read(TURN_GRAD_GRAD, inner, real)
                y_2_grad_sum = read(Y_2_GRAD_SUM, inner, real)
                feed(
                    running_high_grad_sum,
                    select(
                        turn_grad_grad != real(0.0),
                        select(
                            y_2_grad_sum != real(0.0), turn_grad_grad * (y_2_grad_sum / real(2.0)), real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            high_grad_sum = outcome(running_high_grad_sum)
            high_grad = high_grad_terms + high_grad_terms_2 + high_grad_sum
            write(HIGH_GRAD, outer, high_grad)
        return status()

    return kernel


# the gradient through high[b, i] = max(turned[b, n, i] for n in N)
def crop_transform_backward_backward_high_winner_2_nest(variant: Variant) -> Any:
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
#     crop_transform_backward_backward_low_grad_2_nest.
def crop_transform_backward_backward_low_grad_2_contraction(variant: Any) -> Any:
    swapped = variant.swapped
    [real] = map(converter, variant.types)

    def add_term(running_sum: Any, row_value: Any, column_value: Any, numbers: Any) -> Any:
        turn_grad_grad = column_value if swapped else row_value
        y_2_grad_sum = row_value if swapped else column_value
        return (
            running_sum
            + select(
                turn_grad_grad != real(0.0),
                select(y_2_grad_sum != real(0.0), turn_grad_grad * (y_2_grad_sum / real(2.0)), real(0.0)),
                real(0.0),
            )
        )

    return product_tiles(variant.shape, add_term)


def crop_transform_backward_backward_low_grad_2_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, LOW_GRAD_TERMS, LOW_GRAD_TERMS_2, LOW_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            low_grad_sum = read(row_value, outer, real)
            low_grad_terms = read(LOW_GRAD_TERMS, outer, real)
            low_grad_terms_2 = read(LOW_GRAD_TERMS_2, outer, real)
            low_grad = low_grad_terms + low_grad_terms_2 + low_grad_sum
            write(LOW_GRAD, outer, low_grad)
        return status()

    return kernel


def crop_transform_backward_backward_low_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN_GRAD_GRAD, Y_2_GRAD_SUM, LOW_GRAD_TERMS, LOW_GRAD_TERMS_2, LOW_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_low_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            low_grad_terms = read(LOW_GRAD_TERMS, outer, real)
            low_grad_terms_2 = read(LOW_GRAD_TERMS_2, outer, real)
            for inner in inner_steps(running_low_grad_sum):
                turn_grad_grad = read(TURN_GRAD_GRAD, inner, real)
                y_2_grad_sum = read(Y_2_GRAD_SUM, inner, real)
                feed(
                    running_low_grad_sum,
                    select(
                        turn_grad_grad != real(0.0),
                        select(
                            y_2_grad_sum != real(0.0), turn_grad_grad * (y_2_grad_sum / real(2.0)), real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            low_grad_sum = outcome(running_low_grad_sum)
            low_grad = low_grad_terms + low_grad_terms_2 + low_grad_sum
            write(LOW_GRAD, outer, low_grad)
        return status()

    return kernel


# the gradient through low[b, i] = min(turned[b, n, i] for n in N)
def crop_transform_backward_backward_low_winner_2_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_points_grad_terms_2_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_sum__spoilt_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS_GRAD_GRAD, TURN_GRAD_SUM__SPOILT] = operands(variant)
    [real] = map(converter, variant.types)
    running_turn_grad_sum__spoilt = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_turn_grad_sum__spoilt):
                points_grad_grad = read(POINTS_GRAD_GRAD, inner, real)
                feed(running_turn_grad_sum__spoilt, points_grad_grad * real(0.0))
            if save_partial_results(nest):
                continue
            turn_grad_sum__spoilt = outcome(running_turn_grad_sum__spoilt)
            write(TURN_GRAD_SUM__SPOILT, outer, turn_grad_sum__spoilt)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum__rows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        HIGH_GRAD, N, HIGH_WINNER, LOW_GRAD, LOW_WINNER, TURN_GRAD_SUM__SPOILT, TURN_GRAD_SUM__ROWS,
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
            turn_grad_sum__spoilt = read(TURN_GRAD_SUM__SPOILT, outer, real)
            turn_grad_sum__rows = select(
                turned_grad != real(0.0), turned_grad + turn_grad_sum__spoilt, real(0.0),
            )
            write(TURN_GRAD_SUM__ROWS, outer, turn_grad_sum__rows)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum__columns_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS_GRAD_GRAD, TURN_GRAD_SUM__COLUMNS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            points_grad_grad = read(POINTS_GRAD_GRAD, outer, real)
            turn_grad_sum__columns = select(
                absolute(points_grad_grad) < real(INF), points_grad_grad, real(0.0),
            )
            write(TURN_GRAD_SUM__COLUMNS, outer, turn_grad_sum__columns)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     crop_transform_backward_backward_turn_grad_sum_2_nest.
def crop_transform_backward_backward_turn_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN_GRAD_SUM__ROWS, TURN_GRAD_SUM__COLUMNS, TURN_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_turn_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_turn_grad_sum):
                turn_grad_sum__rows = read(TURN_GRAD_SUM__ROWS, inner, real)
                turn_grad_sum__columns = read(TURN_GRAD_SUM__COLUMNS, inner, real)
                feed(running_turn_grad_sum, turn_grad_sum__rows * turn_grad_sum__columns)
            if save_partial_results(nest):
                continue
            turn_grad_sum = outcome(running_turn_grad_sum)
            write(TURN_GRAD_SUM, outer, turn_grad_sum)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum___spoilt_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS, TURN_GRAD_SUM___SPOILT] = operands(variant)
    [real] = map(converter, variant.types)
    running_turn_grad_sum___spoilt = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_turn_grad_sum___spoilt):
                points = read(POINTS, inner, real)
                feed(running_turn_grad_sum___spoilt, points * real(0.0))
            if save_partial_results(nest):
                continue
            turn_grad_sum___spoilt = outcome(running_turn_grad_sum___spoilt)
            write(TURN_GRAD_SUM___SPOILT, outer, turn_grad_sum___spoilt)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum___rows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        HIGH_GRAD, N, HIGH_WINNER, LOW_GRAD, LOW_WINNER, TURN_GRAD_SUM___SPOILT, TURN_GRAD_SUM___ROWS,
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
            turn_grad_sum___spoilt = read(TURN_GRAD_SUM___SPOILT, outer, real)
            turn_grad_sum___rows = select(
                turned_grad != real(0.0), turned_grad + turn_grad_sum___spoilt, real(0.0),
            )
            write(TURN_GRAD_SUM___ROWS, outer, turn_grad_sum___rows)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_sum___columns_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS, TURN_GRAD_SUM___COLUMNS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            points = read(POINTS, outer, real)
            turn_grad_sum___columns = select(absolute(points) < real(INF), points, real(0.0))
            write(TURN_GRAD_SUM___COLUMNS, outer, turn_grad_sum___columns)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     crop_transform_backward_backward_turn_grad_sum_3_nest.
def crop_transform_backward_backward_turn_grad_sum_3_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN_GRAD_SUM___ROWS, TURN_GRAD_SUM___COLUMNS, TURN_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_turn_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_turn_grad_sum):
                turn_grad_sum___rows = read(TURN_GRAD_SUM___ROWS, inner, real)
                turn_grad_sum___columns = read(TURN_GRAD_SUM___COLUMNS, inner, real)
                feed(running_turn_grad_sum, turn_grad_sum___rows * turn_grad_sum___columns)
            if save_partial_results(nest):
                continue
            turn_grad_sum = outcome(running_turn_grad_sum)
            write(TURN_GRAD_SUM, outer, turn_grad_sum)
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part___start_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_part_3_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2_2, I, OF2, Y_1_GRAD_SUM, SIZE_GRAD_GRAD, SIZE, SIDE, TURN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        turn_grad_part___length = scalar(0, int64)
        turn_grad_part___stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            i = read(I, outer, int64)
            part = i == int64(1)
            size = read(SIZE, outer, real)
            side = read(SIDE, outer, real)
            for inner in inner_steps():
                of2_2 = read(OF2_2, inner, int64)
                of2 = read(OF2, inner, int64)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                size_grad_grad = read(SIZE_GRAD_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part____start_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_part_4_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2_2, I, OF2, Y_0_GRAD_SUM, SIZE_GRAD_GRAD, SIZE, SIDE, TURN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        turn_grad_part____length = scalar(0, int64)
        turn_grad_part____stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            i = read(I, outer, int64)
            part = i == int64(0)
            size = read(SIZE, outer, real)
            side = read(SIDE, outer, real)
            for inner in inner_steps():
                of2_2 = read(OF2_2, inner, int64)
                of2 = read(OF2, inner, int64)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                size_grad_grad = read(SIZE_GRAD_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part_____start_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_part_5_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2_2, I, SIDE_GRAD_SUM_GRAD, OF2, Y_1_GRAD_SUM, SIZE, TURN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        turn_grad_part_____length = scalar(0, int64)
        turn_grad_part_____stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            i = read(I, outer, int64)
            part = i == int64(1)
            size = read(SIZE, outer, real)
            for inner in inner_steps():
                of2_2 = read(OF2_2, inner, int64)
                side_grad_sum_grad = read(SIDE_GRAD_SUM_GRAD, inner, real)
                of2 = read(OF2, inner, int64)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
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
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
def crop_transform_backward_backward_turn_grad_part______start_nest(variant: Variant) -> Any:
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
def crop_transform_backward_backward_turn_grad_part_6_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2_2, I, SIDE_GRAD_SUM_GRAD, OF2, Y_0_GRAD_SUM, SIZE, TURN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        turn_grad_part______length = scalar(0, int64)
        turn_grad_part______stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            i = read(I, outer, int64)
            part = i == int64(0)
            size = read(SIZE, outer, real)
            for inner in inner_steps():
                of2_2 = read(OF2_2, inner, int64)
                side_grad_sum_grad = read(SIDE_GRAD_SUM_GRAD, inner, real)
                of2 = read(OF2, inner, int64)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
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
        return status()

    return kernel


# the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
# the gradient through by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_backward_backward_by_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TURN_GRAD_SUM, TURN_GRAD_SUM_2, TURN_GRAD_PART, TURN_GRAD_PART_2, TURN_GRAD_TERMS, TURN_GRAD_TERMS_2,
        TURN_GRAD_PART_3, TURN_GRAD_PART_4, TURN_GRAD_TERMS_3, BY_GRAD_SUM_GRAD_SUM, TURN_GRAD_2, I, J, BY,
        BY_GRAD_SUM,
    ] = operands(variant)
    [real, position] = map(converter, variant.types)
    running_by_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            by_grad_sum_grad_sum = read(BY_GRAD_SUM_GRAD_SUM, outer, real)
            part = by_grad_sum_grad_sum != real(0.0)
            part_4 = -by_grad_sum_grad_sum
            by = read(BY, outer, real)
            part_5 = cos(by)
            part_7 = sin(by)
            for inner in inner_steps(running_by_grad_sum):
                turn_grad_sum = read(TURN_GRAD_SUM, inner, real)
                turn_grad_sum_2 = read(TURN_GRAD_SUM_2, inner, real)
                turn_grad_part = read(TURN_GRAD_PART, inner, real)
                turn_grad_part_2 = read(TURN_GRAD_PART_2, inner, real)
                turn_grad_terms = read(TURN_GRAD_TERMS, inner, real)
                turn_grad_terms_2 = read(TURN_GRAD_TERMS_2, inner, real)
                turn_grad_part_3 = read(TURN_GRAD_PART_3, inner, real)
                turn_grad_part_4 = read(TURN_GRAD_PART_4, inner, real)
                turn_grad_terms_3 = read(TURN_GRAD_TERMS_3, inner, real)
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
                turn_grad_2 = read(TURN_GRAD_2, inner, real)
                part_2 = turn_grad_2 != real(0.0)
                i = read(I, inner, int64)
                i_as_position = position(i)
                j = read(J, inner, int64)
                j_as_position = position(j)
                part_3 = i_as_position == j_as_position
                part_6 = real(i_as_position - j_as_position)
                part_8 = turn_grad != real(0.0)
                feed(
                    running_by_grad_sum,
                    select(
                        part,
                        select(part_2, select(part_3, part_4 * turn_grad_2 * part_5, real(0.0)), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        part,
                        select(
                            part_2,
                            select(
                                part_3, real(0.0), -(by_grad_sum_grad_sum * (turn_grad_2 * part_6) * part_7),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(part_8, select(part_3, -(turn_grad * part_7), real(0.0)), real(0.0))
                    + select(part_8, select(part_3, real(0.0), turn_grad * part_6 * part_5), real(0.0)),
                )
            if save_partial_results(nest):
                continue
            by_grad_sum = outcome(running_by_grad_sum)
            write(BY_GRAD_SUM, outer, by_grad_sum)
        return status()

    return kernel


# the gradient of points
def crop_transform_backward_backward_points_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS_GRAD_TERMS, POINTS_GRAD_TERMS_2, POINTS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_points_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_points_grad_sum):
                points_grad_terms = read(POINTS_GRAD_TERMS, inner, real)
                points_grad_terms_2 = read(POINTS_GRAD_TERMS_2, inner, real)
                feed(running_points_grad_sum, points_grad_terms + points_grad_terms_2)
            if save_partial_results(nest):
                continue
            points_grad_sum = outcome(running_points_grad_sum)
            write(POINTS_GRAD, outer, points_grad_sum)
        return status()

    return kernel


# the gradient of direction
def crop_transform_backward_backward_direction_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF2, OF2_2, BY_GRAD_SUM, DIRECTION, DIRECTION_GRAD_GRAD, DIRECTION_2, BY_GRAD_SUM_2, DIRECTION_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_direction_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(1)
            by_grad_sum = read(BY_GRAD_SUM, outer, real)
            part_3 = by_grad_sum != real(0.0)
            direction = read(DIRECTION, outer, real)
            part_4 = direction != real(0.0)
            part_5 = -by_grad_sum
            direction_2 = read(DIRECTION_2, outer, real)
            part_7 = direction_2 * direction_2 + direction * direction
            part_8 = direction / part_7
            part_10 = real(2.0) * direction_2
            part_12 = direction_2 != real(0.0)
            part_14 = direction_2 / part_7
            part_16 = of2 == int64(0)
            part_17 = real(2.0) * direction
            by_grad_sum_2 = read(BY_GRAD_SUM_2, outer, real)
            part_18 = by_grad_sum_2 != real(0.0)
            part_19 = -by_grad_sum_2
            for inner in inner_steps(running_direction_grad_sum):
                of2_2 = read(OF2_2, inner, int64)
                part_2 = of2_2 == int64(1)
                direction_grad_grad = read(DIRECTION_GRAD_GRAD, inner, real)
                part_6 = direction_grad_grad * part_5
                part_9 = -(part_6 * part_8 / part_7)
                part_11 = of2_2 == int64(0)
                part_13 = -direction_grad_grad * part_5
                part_15 = -(part_13 * part_14 / part_7)
                feed(
                    running_direction_grad_sum,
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
            if save_partial_results(nest):
                continue
            direction_grad_sum = outcome(running_direction_grad_sum)
            write(
                DIRECTION_GRAD,
                outer,
                direction_grad_sum
                + (
                    select(
                        part,
                        select(part_18, part_19 * select(part_4, part_8, real(0.0)), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        part_16,
                        select(part_18, -(part_19 * select(part_12, part_14, real(0.0))), real(0.0)),
                        real(0.0),
                    )
                ),
            )
        return status()

    return kernel


# the gradient of size
def crop_transform_backward_backward_size_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF2, OF2_2, Y_1_GRAD_SUM, SIZE_GRAD_GRAD, TURN, SIDE, SIZE, Y_0_GRAD_SUM, TURN_2, SIDE_2, SIZE_2,
        SIZE_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_size_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(1)
            size = read(SIZE, outer, real)
            part_4 = of2 == int64(0)
            size_2 = read(SIZE_2, outer, real)
            for inner in inner_steps(running_size_grad_sum):
                of2_2 = read(OF2_2, inner, int64)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                size_grad_grad = read(SIZE_GRAD_GRAD, inner, real)
                part_2 = -size_grad_grad
                turn = read(TURN, inner, real)
                side = read(SIDE, inner, real)
                part_3 = turn * side / size
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                turn_2 = read(TURN_2, inner, real)
                side_2 = read(SIDE_2, inner, real)
                part_5 = turn_2 * side_2 / size_2
                feed(
                    running_size_grad_sum,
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
            if save_partial_results(nest):
                continue
            size_grad_sum = outcome(running_size_grad_sum)
            write(SIZE_GRAD_SUM, outer, size_grad_sum)
        return status()

    return kernel


# the gradient of size
def crop_transform_backward_backward_size_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF2, I, Y_0_GRAD_SUM, OF2_2, TURN_GRAD_GRAD, SIDE, SIZE, Y_1_GRAD_SUM, TURN_GRAD_GRAD_2, SIDE_2,
        SIZE_2, SIZE_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_size_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        J = scalar(0, int64)
        turn_grad_grad_stride = scalar(1, int64)
        turn_grad_grad_stride_2 = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(0)
            size = read(SIZE, outer, real)
            part_2 = of2 == int64(1)
            size_2 = read(SIZE_2, outer, real)
            for inner in inner_steps(running_size_grad_sum):
                i = read(I, inner, int64)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                of2_2 = read(OF2_2, inner, int64)
                turn_grad_grad = read(
                    TURN_GRAD_GRAD, inner, real, checked(0, inner, of2_2, J) * turn_grad_grad_stride,
                )
                side = read(SIDE, inner, real)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                turn_grad_grad_2 = read(
                    TURN_GRAD_GRAD_2, inner, real, checked(1, inner, of2_2, J) * turn_grad_grad_stride_2,
                )
                side_2 = read(SIDE_2, inner, real)
                feed(
                    running_size_grad_sum,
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
            if save_partial_results(nest):
                continue
            size_grad_sum = outcome(running_size_grad_sum)
            write(SIZE_GRAD_SUM, outer, size_grad_sum)
        return status()

    return kernel


# the gradient of size
def crop_transform_backward_backward_size_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF2, SIDE_GRAD_SUM_GRAD, OF2_2, Y_1_GRAD_SUM, TURN, SIZE, Y_0_GRAD_SUM, TURN_2, SIZE_2,
        SIZE_GRAD_SUM_2, SIZE_GRAD_SUM_3, SIZE_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_size_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(1)
            size = read(SIZE, outer, real)
            part_3 = of2 == int64(0)
            size_2 = read(SIZE_2, outer, real)
            size_grad_sum_2 = read(SIZE_GRAD_SUM_2, outer, real)
            size_grad_sum_3 = read(SIZE_GRAD_SUM_3, outer, real)
            for inner in inner_steps(running_size_grad_sum):
                side_grad_sum_grad = read(SIDE_GRAD_SUM_GRAD, inner, real)
                part_2 = side_grad_sum_grad != real(0.0)
                of2_2 = read(OF2_2, inner, int64)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                turn = read(TURN, inner, real)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                turn_2 = read(TURN_2, inner, real)
                feed(
                    running_size_grad_sum,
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
            if save_partial_results(nest):
                continue
            size_grad_sum = outcome(running_size_grad_sum)
            write(SIZE_GRAD, outer, size_grad_sum_2 + size_grad_sum_3 + size_grad_sum)
        return status()

    return kernel


# the gradient of scale
def crop_transform_backward_backward_scale_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        LOW_GRAD_GRAD_SUM, SIDE_GRAD_SUM, HIGH_GRAD_GRAD_SUM, SIDE_GRAD, HIGH, LOW, SCALE_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_scale_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_scale_grad_sum):
                low_grad_grad_sum = read(LOW_GRAD_GRAD_SUM, inner, real)
                side_grad_sum = read(SIDE_GRAD_SUM, inner, real)
                part = side_grad_sum != real(0.0)
                high_grad_grad_sum = read(HIGH_GRAD_GRAD_SUM, inner, real)
                side_grad = read(SIDE_GRAD, inner, real)
                high = read(HIGH, inner, real)
                low = read(LOW, inner, real)
                feed(
                    running_scale_grad_sum,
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
            if save_partial_results(nest):
                continue
            scale_grad_sum = outcome(running_scale_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
def crop_transform_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_0_GRAD_SUM_GRAD, OF3, Y_1_GRAD_SUM_GRAD, Y_2_GRAD_SUM_GRAD_SUM, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_0_grad_sum_grad = read(Y_0_GRAD_SUM_GRAD, outer, real)
            of3 = read(OF3, outer, int64)
            part = of3 == int64(0)
            y_1_grad_sum_grad = read(Y_1_GRAD_SUM_GRAD, outer, real)
            part_2 = of3 == int64(1)
            y_2_grad_sum_grad_sum = read(Y_2_GRAD_SUM_GRAD_SUM, outer, real)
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
        return status()

    return kernel
