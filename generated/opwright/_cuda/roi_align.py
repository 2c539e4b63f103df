# Generated from detection/roi_align.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RoiAlign."""

from typing import Any

from opwright_runtime._cuda.emit.functions import (
    absolute, ceil, converter, floor, int64, logical_not, maximum, minimum, select,
)
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place, within_spans
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# size[d] = H if d == 0 else W
def roi_align_size_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, D: GridOperand, SIZE: GridOperand, H: ThreadTile, W: ThreadTile) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        size = select(d == int64(0), H, W)
        write(SIZE, outer, size)

    return kernel


# low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift
# extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift - low[r, d]
# side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
# points[r, d] = sampling_ratio if sampling_ratio > 0 else max(ceil(side[r, d]), 0)
def roi_align_points_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [aligned, sampling_ratio_0] = variant.flags

    def kernel(
        nest: GridNest, D: GridOperand, REGIONS: GridOperand, REGIONS_2: GridOperand, REGIONS_3: GridOperand,
        REGIONS_4: GridOperand, LOW: GridOperand, SIDE: GridOperand, POINTS: GridOperand,
        spatial_scale: ThreadTile, shift: ThreadTile, P: ThreadTile, Q: ThreadTile,
        sampling_ratio: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        part = d == int64(0)
        regions = real(read(REGIONS, outer))
        regions_2 = real(read(REGIONS_2, outer))
        low = select(part, regions, regions_2) * spatial_scale - shift
        regions_3 = real(read(REGIONS_3, outer))
        regions_4 = real(read(REGIONS_4, outer))
        extent = select(part, regions_3, regions_4) * spatial_scale - shift - low
        side = (extent if aligned else maximum(extent, real(1.0))) / real(select(part, P, Q))
        points = real(sampling_ratio) if sampling_ratio_0 else maximum(ceil(side), real(0.0))
        write(LOW, outer, low)
        write(SIDE, outer, side)
        write(POINTS, outer, points)

    return kernel


# skipped[r, d, k] = 0 if sampling_ratio > 0 or points[r, d] < 2 else clip(floor((-1 - low[r, d] - k * side[r,
#     d]) / side[r, d] * points[r, d]) - 1, 0, points[r, d] - 1)
# visited[r, d, k] = int(min(points[r, d] - skipped[r, d, k], I))
def roi_align_visited_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POINTS: GridOperand, LOW: GridOperand, K: GridOperand, SIDE: GridOperand,
        SKIPPED: GridOperand, VISITED: GridOperand, sampling_ratio_0: ThreadTile, I: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        points = real(read(POINTS, outer))
        low = real(read(LOW, outer))
        k = int64(read(K, outer))
        side = real(read(SIDE, outer))
        skipped = select(
            (sampling_ratio_0 != int64(0)) | (points < real(2.0)),
            real(0.0),
            minimum(
                maximum(floor((real(-1.0) - low - real(k) * side) / side * points) - real(1.0), real(0.0)),
                points - real(1.0),
            ),
        )
        visited = int64(minimum(points - skipped, real(I)))
        write(SKIPPED, outer, skipped)
        write(VISITED, outer, visited)

    return kernel


# at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) * side[r, d] / max(points[r, d],
#     1)
# held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
def roi_align_held_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, LOW: GridOperand, K: GridOperand, SIDE: GridOperand, SKIPPED: GridOperand,
        I: GridOperand, POINTS: GridOperand, SIZE: GridOperand, AT: GridOperand, HELD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        low = real(read(LOW, outer))
        k = int64(read(K, outer))
        side = real(read(SIDE, outer))
        skipped = real(read(SKIPPED, outer))
        i = int64(read(I, outer))
        points = real(read(POINTS, outer))
        at = low + real(k) * side + (skipped + real(i) + real(0.5)) * side / maximum(points, real(1.0))
        size = int64(read(SIZE, outer))
        held = minimum(maximum(at, real(0.0)), real(size - int64(1)))
        write(AT, outer, at)
        write(HELD, outer, held)

    return kernel


# cell[r, d, k, i, u] = min(int(held[r, d, k, i]) + u, size[d] - 1)
# share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <= at[r, d, k, i] <=
#     size[d] else 0
def roi_align_share_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HELD: GridOperand, U: GridOperand, SIZE: GridOperand, AT: GridOperand,
        CELL: GridOperand, SHARE: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        held = real(read(HELD, outer))
        u = int64(read(U, outer))
        size = int64(read(SIZE, outer))
        cell_2 = minimum(int64(held) + u, size - int64(1))
        at = real(read(AT, outer))
        share = select(
            (real(-1.0) <= at) & (at <= real(size)),
            real(1.0) - absolute(held - floor(held) - real(u)),
            real(0.0),
        )
        write(CELL, outer, cell_2)
        write(SHARE, outer, share)

    return kernel


# total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c, cell[r, 0, p, i, u],
#     cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for i in
#     range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
# largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c, cell[r, 0, p, i, u],
#     cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for i in
#     range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_largest_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, I_2: GridOperand, VISITED: GridOperand, I_2_2: GridOperand, VISITED_2: GridOperand,
        SHARE: GridOperand, SHARE_2: GridOperand, SHARE_3: GridOperand, SHARE_4: GridOperand,
        IMAGES: GridOperand, CELL_2: GridOperand, CELL_3: GridOperand, X: GridOperand, TOTAL: GridOperand,
        LARGEST: GridOperand, I: ThreadTile, visited_length: ThreadTile, visited_stride: ThreadTile,
        share_stride: ThreadTile, share_stride_2: ThreadTile, share_stride_3: ThreadTile,
        share_stride_4: ThreadTile, x_length: ThreadTile, cell_stride: ThreadTile, x_length_2: ThreadTile,
        cell_stride_2: ThreadTile, x_length_3: ThreadTile, x_stride: ThreadTile, x_stride_2: ThreadTile,
        x_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_3 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_3) * visited_stride),
        )
        part_4 = part_3 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_4)
        part_5 = select(part_4, checked(4, outer, visited_2 - int64(1), I, part_4) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index, part_2, checked_index_2, part_5)
        running_total = start(outer, "sum", real)
        running_largest = start(outer, "max", real)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i = int64(read(I_2, inner))
            i_2 = int64(read(I_2_2, inner))
            part_6 = (i >= checked_index) & (i < part_2) & ((i_2 >= checked_index_2) & (i_2 < part_5))
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_6) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_6) * share_stride_2),
            )
            part_7 = share * share_2 != real(0.0)
            part_8 = part_6 & part_7
            share_3 = real(
                read(SHARE_3, inner, checked(7, inner, int64(0), visited_length, part_8) * share_stride_3),
            )
            share_4 = real(
                read(SHARE_4, inner, checked(8, inner, int64(1), visited_length, part_8) * share_stride_4),
            )
            cell_2 = int64(
                read(CELL_2, inner, checked(10, inner, int64(0), visited_length, part_8) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(12, inner, int64(1), visited_length, part_8) * cell_stride_2),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(9, inner, images, x_length, part_8) * x_stride
                    + checked(11, inner, cell_2, x_length_2, part_8) * x_stride_2
                    + checked(13, inner, cell_3, x_length_3, part_8) * x_stride_3,
                ),
            )
            part_9 = select(part_7, share_3 * share_4 * x, real(0.0))
            running_total = feed(running_total, inner, part_9)
            running_largest = feed(running_largest, inner, part_9)
        total = outcome(running_total, outer, 0, 0)
        largest = outcome(running_largest, outer, 0, 1)
        write(TOTAL, outer, total)
        write(LARGEST, outer, largest)

    return kernel


# count[r] = points[r, 0] * points[r, 1]
def roi_align_count_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, POINTS: GridOperand, POINTS_2: GridOperand, COUNT: GridOperand) -> None:
        outer = outer_place(nest)
        points = real(read(POINTS, outer))
        points_2 = real(read(POINTS_2, outer))
        count = points * points_2
        write(COUNT, outer, count)

    return kernel


# y[r, c, p, q] = 0 if count[r] == 0 else total[r, c, p, q] / count[r] if mode == "avg" else largest[r, c, p,
#     q]
def roi_align_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [mode_is_avg_2] = variant.flags

    def kernel(
        nest: GridNest, COUNT: GridOperand, P: GridOperand, Q: GridOperand, TOTAL: GridOperand,
        LARGEST: GridOperand, Y: GridOperand, mode_is_avg: ThreadTile, total_length: ThreadTile,
        total_stride: ThreadTile, total_stride_2: ThreadTile, largest_stride: ThreadTile,
        largest_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        count = real(read(COUNT, outer))
        part = count == real(0.0)
        part_2 = logical_not(part)
        part_3 = mode_is_avg != int64(0)
        part_4 = part_2 & part_3
        p = int64(read(P, outer))
        q = int64(read(Q, outer))
        total = real(
            read(
                TOTAL,
                outer,
                checked(0, outer, p, total_length, part_4) * total_stride
                + checked(1, outer, q, total_length, part_4) * total_stride_2,
            ),
        )
        part_5 = part_2 & logical_not(part_3)
        largest = real(
            read(
                LARGEST,
                outer,
                checked(2, outer, p, total_length, part_5) * largest_stride
                + checked(3, outer, q, total_length, part_5) * largest_stride_2,
            ),
        )
        write(Y, outer, select(part, real(0.0), total / count if mode_is_avg_2 else largest))

    return kernel
