# Generated from resize/crop_transform.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of CropTransform."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import atan2, converter, cos, int64, select, sin
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.panels import (
    await_panels, depth_steps, fetch_ahead, fill_pipeline, open_block, result_at, result_place, result_steps,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand, GridProduct


# by[b] = angle - atan2(direction[b, 1], direction[b, 0])
def crop_transform_by_nest(variant: GridVariant) -> Any:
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
def crop_transform_turn_nest(variant: GridVariant) -> Any:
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
def crop_transform_turned_product(variant: GridVariant) -> Any:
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


def crop_transform_turned_nest(variant: GridVariant) -> Any:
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
def crop_transform_high_nest(variant: GridVariant) -> Any:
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
def crop_transform_side_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HIGH: GridOperand, LOW: GridOperand, SCALE: GridOperand, SIDE: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high = real(read(HIGH, outer))
        low = real(read(LOW, outer))
        scale = real(read(SCALE, outer))
        side = (high - low) * scale
        write(SIDE, outer, side)

    return kernel


# y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
# y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
# y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in I)
def crop_transform_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TURN: GridOperand, SIDE: GridOperand, SIZE: GridOperand, TURN_2: GridOperand,
        SIDE_2: GridOperand, SIZE_2: GridOperand, TURN_3: GridOperand, LOW: GridOperand, HIGH: GridOperand,
        SIDE_3: GridOperand, Y: GridOperand, Y_2: GridOperand, Y_3: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        turn = real(read(TURN, outer))
        side = real(read(SIDE, outer))
        size = real(read(SIZE, outer))
        y_0 = turn * side / size
        turn_2 = real(read(TURN_2, outer))
        side_2 = real(read(SIDE_2, outer))
        size_2 = real(read(SIZE_2, outer))
        y_1 = turn_2 * side_2 / size_2
        running_y_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            turn_3 = real(read(TURN_3, inner))
            low = real(read(LOW, inner))
            high = real(read(HIGH, inner))
            side_3 = real(read(SIDE_3, inner))
            running_y_2 = feed(running_y_2, inner, turn_3 * (low + high - side_3) / real(2.0))
        y_2 = outcome(running_y_2, outer, 0, 0)
        write(Y, outer, y_0)
        write(Y_2, outer, y_1)
        write(Y_3, outer, y_2)

    return kernel
