# Generated from resize/crop_transform.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CropTransform."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import atan2, converter, cos, int64, select, sin
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_before_backward_by_nest(variant: Variant) -> Any:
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
def crop_transform_before_backward_turn_nest(variant: Variant) -> Any:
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
#     crop_transform_before_backward_turned_nest.
def crop_transform_before_backward_turned_nest(variant: Variant) -> Any:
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
def crop_transform_before_backward_high_nest(variant: Variant) -> Any:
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
def crop_transform_before_backward_side_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGH, LOW, SCALE, SIDE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high = read(HIGH, outer, real)
            low = read(LOW, outer, real)
            scale = read(SCALE, outer, real)
            side = (high - low) * scale
            write(SIDE, outer, side)
        return status()

    return kernel


# y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
# y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
# y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in I)
def crop_transform_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TURN, SIDE, SIZE, TURN_2, SIDE_2, SIZE_2, TURN_3, LOW, HIGH, SIDE_3, Y, Y_2, Y_3] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_2 = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            turn = read(TURN, outer, real)
            side = read(SIDE, outer, real)
            size = read(SIZE, outer, real)
            y_0 = turn * side / size
            turn_2 = read(TURN_2, outer, real)
            side_2 = read(SIDE_2, outer, real)
            size_2 = read(SIZE_2, outer, real)
            y_1 = turn_2 * side_2 / size_2
            for inner in inner_steps(running_y_2):
                turn_3 = read(TURN_3, inner, real)
                low = read(LOW, inner, real)
                high = read(HIGH, inner, real)
                side_3 = read(SIDE_3, inner, real)
                feed(running_y_2, turn_3 * (low + high - side_3) / real(2.0))
            if save_partial_results(nest):
                continue
            y_2 = outcome(running_y_2)
            write(Y, outer, y_0)
            write(Y_2, outer, y_1)
            write(Y_3, outer, y_2)
        return status()

    return kernel
