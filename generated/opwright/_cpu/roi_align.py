# Generated from detection/roi_align.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RoiAlign."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static, round_every_step
from opwright_runtime._cpu.emit.functions import (
    absolute, ceil, converter, floor, int64, logical_not, maximum, minimum, select,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, narrow, open_nest, operands, outcome, outer_steps, read, reducer,
    scalar, status, write,
)


# size[d] = H if d == 0 else W
def roi_align_size_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [D, SIZE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        W = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            d = read(D, outer, int64)
            size = select(d == int64(0), H, W)
            write(SIZE, outer, size)
        return status()

    return kernel


# low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift
# extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift - low[r, d]
# side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
# points[r, d] = sampling_ratio if sampling_ratio > 0 else max(ceil(side[r, d]), 0)
def roi_align_points_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [D, REGIONS, REGIONS_2, REGIONS_3, REGIONS_4, LOW, SIDE, POINTS] = operands(variant)
    [real] = map(converter, variant.types)
    [aligned, sampling_ratio_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        spatial_scale = scalar(0, real)
        shift = scalar(1, real)
        P = scalar(2, int64)
        Q = scalar(3, int64)
        sampling_ratio = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            d = read(D, outer, int64)
            part = d == int64(0)
            regions = read(REGIONS, outer, real)
            regions_2 = read(REGIONS_2, outer, real)
            low = select(part, regions, regions_2) * spatial_scale - shift
            regions_3 = read(REGIONS_3, outer, real)
            regions_4 = read(REGIONS_4, outer, real)
            extent = select(part, regions_3, regions_4) * spatial_scale - shift - low
            side = (extent if aligned else maximum(extent, real(1.0))) / real(select(part, P, Q))
            points = real(sampling_ratio) if sampling_ratio_0 else maximum(ceil(side), real(0.0))
            write(LOW, outer, low)
            write(SIDE, outer, side)
            write(POINTS, outer, points)
        return status()

    return kernel


# skipped[r, d, k] = 0 if sampling_ratio > 0 or points[r, d] < 2 else clip(floor((-1 - low[r, d] - k * side[r,
#     d]) / side[r, d] * points[r, d]) - 1, 0, points[r, d] - 1)
# visited[r, d, k] = int(min(points[r, d] - skipped[r, d, k], I))
def roi_align_visited_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS, LOW, K, SIDE, SKIPPED, VISITED] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        sampling_ratio_0 = scalar(0, int64)
        I = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            points = read(POINTS, outer, real)
            low = read(LOW, outer, real)
            k = read(K, outer, int64)
            side = read(SIDE, outer, real)
            skipped = select(
                (sampling_ratio_0 != int64(0)) | (points < real(2.0)),
                real(0.0),
                minimum(
                    maximum(
                        floor((real(-1.0) - low - real(k) * side) / side * points) - real(1.0), real(0.0),
                    ),
                    points - real(1.0),
                ),
            )
            visited = int64(minimum(points - skipped, real(I)))
            write(SKIPPED, outer, skipped)
            write(VISITED, outer, visited)
        return status()

    return kernel


# at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) * side[r, d] / max(points[r, d],
#     1)
# held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
def roi_align_held_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOW, K, SIDE, SKIPPED, I, POINTS, SIZE, AT, HELD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            low = read(LOW, outer, real)
            k = read(K, outer, int64)
            side = read(SIDE, outer, real)
            skipped = read(SKIPPED, outer, real)
            i = read(I, outer, int64)
            points = read(POINTS, outer, real)
            at = low + real(k) * side + (skipped + real(i) + real(0.5)) * side / maximum(points, real(1.0))
            size = read(SIZE, outer, int64)
            held = minimum(maximum(at, real(0.0)), real(size - int64(1)))
            write(AT, outer, at)
            write(HELD, outer, held)
        return status()

    return kernel


# cell[r, d, k, i, u] = min(int(held[r, d, k, i]) + u, size[d] - 1)
# share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <= at[r, d, k, i] <=
#     size[d] else 0
def roi_align_share_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HELD, U, SIZE, AT, CELL, SHARE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            held = read(HELD, outer, real)
            u = read(U, outer, int64)
            size = read(SIZE, outer, int64)
            cell_2 = minimum(int64(held) + u, size - int64(1))
            at = read(AT, outer, real)
            share = select(
                (real(-1.0) <= at) & (at <= real(size)),
                real(1.0) - absolute(held - floor(held) - real(u)),
                real(0.0),
            )
            write(CELL, outer, cell_2)
            write(SHARE, outer, share)
        return status()

    return kernel


# total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c, cell[r, 0, p, i, u],
#     cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for i in
#     range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
# largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c, cell[r, 0, p, i, u],
#     cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for i in
#     range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_largest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, SHARE_3, SHARE_4, IMAGES, CELL_2, CELL_3, X, TOTAL,
        LARGEST,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_total = reducer(variant, 0, "sum", real)
    running_largest = reducer(variant, 1, "max", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_stride_3 = scalar(5, int64)
        share_stride_4 = scalar(6, int64)
        x_length = scalar(7, int64)
        cell_stride = scalar(8, int64)
        x_length_2 = scalar(9, int64)
        cell_stride_2 = scalar(10, int64)
        x_length_3 = scalar(11, int64)
        x_stride = scalar(12, int64)
        x_stride_2 = scalar(13, int64)
        x_stride_3 = scalar(14, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_3 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_3) * visited_stride,
            )
            part_4 = part_3 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_4)
            part_5 = select(part_4, checked(4, outer, visited_2 - int64(1), I, part_4) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index, part_2, checked_index_2, part_5)
            for inner in inner_steps(running_total, running_largest):
                i = read(I_2, inner, int64)
                i_2 = read(I_2_2, inner, int64)
                part_6 = (i >= checked_index) & (i < part_2) & ((i_2 >= checked_index_2) & (i_2 < part_5))
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_6) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_6) * share_stride_2,
                )
                part_7 = share * share_2 != real(0.0)
                part_8 = part_6 & part_7
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(7, inner, int64(0), visited_length, part_8) * share_stride_3,
                )
                share_4 = read(
                    SHARE_4,
                    inner,
                    real,
                    checked(8, inner, int64(1), visited_length, part_8) * share_stride_4,
                )
                cell_2 = read(
                    CELL_2, inner, int64, checked(10, inner, int64(0), visited_length, part_8) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(12, inner, int64(1), visited_length, part_8) * cell_stride_2,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(9, inner, images, x_length, part_8) * x_stride
                    + checked(11, inner, cell_2, x_length_2, part_8) * x_stride_2
                    + checked(13, inner, cell_3, x_length_3, part_8) * x_stride_3,
                )
                part_9 = select(part_7, share_3 * share_4 * x, real(0.0))
                feed(running_total, part_9)
                feed(running_largest, part_9)
            total = outcome(running_total)
            largest = outcome(running_largest)
            write(TOTAL, outer, total)
            write(LARGEST, outer, largest)
        return status()

    return kernel


# count[r] = points[r, 0] * points[r, 1]
def roi_align_count_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS, POINTS_2, COUNT] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            points = read(POINTS, outer, real)
            points_2 = read(POINTS_2, outer, real)
            count = points * points_2
            write(COUNT, outer, count)
        return status()

    return kernel


# y[r, c, p, q] = 0 if count[r] == 0 else total[r, c, p, q] / count[r] if mode == "avg" else largest[r, c, p,
#     q]
def roi_align_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COUNT, P, Q, TOTAL, LARGEST, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [mode_is_avg_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        mode_is_avg = scalar(0, int64)
        total_length = scalar(1, int64)
        total_stride = scalar(2, int64)
        total_stride_2 = scalar(3, int64)
        largest_stride = scalar(4, int64)
        largest_stride_2 = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            count = read(COUNT, outer, real)
            part = count == real(0.0)
            part_2 = logical_not(part)
            part_3 = mode_is_avg != int64(0)
            part_4 = part_2 & part_3
            p = read(P, outer, int64)
            q = read(Q, outer, int64)
            total = read(
                TOTAL,
                outer,
                real,
                checked(0, outer, p, total_length, part_4) * total_stride
                + checked(1, outer, q, total_length, part_4) * total_stride_2,
            )
            part_5 = part_2 & logical_not(part_3)
            largest = read(
                LARGEST,
                outer,
                real,
                checked(2, outer, p, total_length, part_5) * largest_stride
                + checked(3, outer, q, total_length, part_5) * largest_stride_2,
            )
            write(Y, outer, select(part, real(0.0), total / count if mode_is_avg_2 else largest))
        return status()

    return kernel
