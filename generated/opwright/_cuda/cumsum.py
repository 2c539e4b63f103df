# Generated from reduction/cum_sum.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CumSum."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, floor_divide, int64, remainder, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_block_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, BLOCK: GridOperand) -> None:
        outer = outer_place(nest)
        running_block_2 = start(outer, "sum", T)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            running_block_2 = feed(running_block_2, inner, x)
        block_2 = outcome(running_block_2, outer, 0, 0)
        write(BLOCK, outer, block_2)

    return kernel


# run[a, m, b] = sum(block[a, m * W + w, b] for w in W)
def cumsum_run_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, BLOCK_2: GridOperand, RUN: GridOperand) -> None:
        outer = outer_place(nest)
        running_run = start(outer, "sum", T)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            block_2 = T(read(BLOCK_2, inner))
            running_run = feed(running_run, inner, block_2)
        run = outcome(running_run, outer, 0, 0)
        write(RUN, outer, run)

    return kernel


# before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)
def cumsum_before_run_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, M: GridOperand, R: GridOperand, RUN: GridOperand, BEFORE_RUN: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        r = int64(read(R, outer))
        running_before_run = start(outer, "sum", T)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            m = int64(read(M, inner))
            run = T(read(RUN, inner))
            running_before_run = feed(running_before_run, inner, select(m < r, run, T(0)))
        before_run = outcome(running_before_run, outer, 0, 0)
        write(BEFORE_RUN, outer, before_run)

    return kernel


# before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b] for w in W if w < q % W)
def cumsum_before_block_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W_2: GridOperand, Q: GridOperand, BLOCK_2: GridOperand, BEFORE_RUN: GridOperand,
        BEFORE_BLOCK: GridOperand, W: ThreadTile, block_length: ThreadTile, block_stride: ThreadTile,
        before_run_length: ThreadTile, before_run_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        q = int64(read(Q, outer))
        part = remainder(q, W)
        part_3 = floor_divide(q, W)
        part_4 = part_3 * W
        before_run = T(
            read(BEFORE_RUN, outer, checked(1, outer, part_3, before_run_length) * before_run_stride),
        )
        running_before_block_sum = start(outer, "sum", T)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            w = int64(read(W_2, inner))
            part_2 = w < part
            block_2 = T(
                read(BLOCK_2, inner, checked(0, inner, part_4 + w, block_length, part_2) * block_stride),
            )
            running_before_block_sum = feed(running_before_block_sum, inner, select(part_2, block_2, T(0)))
        before_block_sum = outcome(running_before_block_sum, outer, 0, 0)
        before_block = before_run + before_block_sum
        write(BEFORE_BLOCK, outer, before_block)

    return kernel


# count[k] = (k - first) * step + own
# whole[k] = count[k] // W
def cumsum_whole_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, K: GridOperand, COUNT: GridOperand, WHOLE: GridOperand, first: ThreadTile,
        step_2: ThreadTile, own: ThreadTile, W: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        k = int64(read(K, outer))
        count = (k - first) * step_2 + own
        whole = floor_divide(count, W)
        write(COUNT, outer, count)
        write(WHOLE, outer, whole)

    return kernel


# y[a, k, b] = before_block[a, whole[k], b] + sum(x[a, first + step * (whole[k] * W + w), b] for w in W if
#     whole[k] * W + w < count[k])
def cumsum_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, WHOLE: GridOperand, W_2: GridOperand, COUNT: GridOperand, X: GridOperand,
        BEFORE_BLOCK: GridOperand, Y: GridOperand, W: ThreadTile, first: ThreadTile, step_2: ThreadTile,
        x_length: ThreadTile, x_stride: ThreadTile, before_block_length: ThreadTile,
        before_block_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        whole = int64(read(WHOLE, outer))
        part = whole * W
        count = int64(read(COUNT, outer))
        before_block = T(
            read(BEFORE_BLOCK, outer, checked(1, outer, whole, before_block_length) * before_block_stride),
        )
        running_y_sum = start(outer, "sum", T)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            w = int64(read(W_2, inner))
            part_2 = part + w
            part_3 = part_2 < count
            x = T(read(X, inner, checked(0, inner, first + step_2 * part_2, x_length, part_3) * x_stride))
            running_y_sum = feed(running_y_sum, inner, select(part_3, x, T(0)))
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y, outer, before_block + y_sum)

    return kernel
