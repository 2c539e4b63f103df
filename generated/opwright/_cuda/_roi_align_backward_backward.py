# Generated from detection/roi_align.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RoiAlignBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import (
    absolute, ceil, converter, floor, int64, logical_not, maximum, minimum, select,
)
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place, within_spans
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# size[d] = H if d == 0 else W
def roi_align_backward_backward_size_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, D: GridOperand, SIZE: GridOperand, H: ThreadTile, W: ThreadTile) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        size = select(d == int64(0), H, W)
        write(SIZE, outer, size)

    return kernel


# side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
# points[r, d] = sampling_ratio if sampling_ratio > 0 else max(ceil(side[r, d]), 0)
def roi_align_backward_backward_points_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [aligned, sampling_ratio_0] = variant.flags

    def kernel(
        nest: GridNest, D: GridOperand, REGIONS: GridOperand, REGIONS_2: GridOperand, REGIONS_3: GridOperand,
        REGIONS_4: GridOperand, SIDE: GridOperand, POINTS: GridOperand, spatial_scale: ThreadTile,
        shift: ThreadTile, P: ThreadTile, Q: ThreadTile, sampling_ratio: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        part = d == int64(0)
        regions = real(read(REGIONS, outer))
        regions_2 = real(read(REGIONS_2, outer))
        regions_3 = real(read(REGIONS_3, outer))
        regions_4 = real(read(REGIONS_4, outer))
        low = select(part, regions_3, regions_4) * spatial_scale - shift
        extent = select(part, regions, regions_2) * spatial_scale - shift - low
        side = (extent if aligned else maximum(extent, real(1.0))) / real(select(part, P, Q))
        points = real(sampling_ratio) if sampling_ratio_0 else maximum(ceil(side), real(0.0))
        write(SIDE, outer, side)
        write(POINTS, outer, points)

    return kernel


# skipped[r, d, k] = 0 if sampling_ratio > 0 or points[r, d] < 2 else clip(floor((-1 - low[r, d] - k * side[r,
#     d]) / side[r, d] * points[r, d]) - 1, 0, points[r, d] - 1)
# visited[r, d, k] = int(min(points[r, d] - skipped[r, d, k], I))
def roi_align_backward_backward_visited_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POINTS: GridOperand, D: GridOperand, REGIONS: GridOperand, REGIONS_2: GridOperand,
        K: GridOperand, SIDE: GridOperand, SKIPPED: GridOperand, VISITED: GridOperand,
        sampling_ratio_0: ThreadTile, spatial_scale: ThreadTile, shift: ThreadTile, I: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        points = real(read(POINTS, outer))
        d = int64(read(D, outer))
        regions = real(read(REGIONS, outer))
        regions_2 = real(read(REGIONS_2, outer))
        low = select(d == int64(0), regions, regions_2) * spatial_scale - shift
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
def roi_align_backward_backward_held_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, D: GridOperand, REGIONS: GridOperand, REGIONS_2: GridOperand, K: GridOperand,
        SIDE: GridOperand, SKIPPED: GridOperand, I: GridOperand, POINTS: GridOperand, SIZE: GridOperand,
        AT: GridOperand, HELD: GridOperand, spatial_scale: ThreadTile, shift: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        regions = real(read(REGIONS, outer))
        regions_2 = real(read(REGIONS_2, outer))
        low = select(d == int64(0), regions, regions_2) * spatial_scale - shift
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
def roi_align_backward_backward_share_nest(variant: GridVariant) -> Any:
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


# count[r] = points[r, 0] * points[r, 1]
def roi_align_backward_backward_count_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, POINTS: GridOperand, POINTS_2: GridOperand, COUNT: GridOperand) -> None:
        outer = outer_place(nest)
        points = real(read(POINTS, outer))
        points_2 = real(read(POINTS_2, outer))
        count = points * points_2
        write(COUNT, outer, count)

    return kernel


# the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c,
#     cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for
#     i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_backward_backward_largest_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, LARGEST_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(LARGEST_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c,
#     cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for
#     i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_backward_backward_largest_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [mode_is_avg_2] = variant.flags

    def kernel(
        nest: GridNest,
        COUNT: GridOperand,
        P: GridOperand,
        Q: GridOperand,
        Y_GRAD: GridOperand,
        LARGEST_GRAD_PART: GridOperand,
        mode_is_avg: ThreadTile,
        largest_length: ThreadTile,
        largest_grad_part_length: ThreadTile,
        largest_grad_part_length_2: ThreadTile,
        largest_grad_part_stride: ThreadTile,
        largest_grad_part_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        count = real(read(COUNT, outer))
        part = count == real(0.0)
        part_2 = logical_not(part) & logical_not(mode_is_avg != int64(0))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            p = int64(read(P, inner))
            q = int64(read(Q, inner))
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                LARGEST_GRAD_PART,
                inner,
                select(part, real(0.0), real(0.0) if mode_is_avg_2 else y_grad),
                checked(1, inner, checked(0, inner, p, largest_length, part_2), largest_grad_part_length)
                * largest_grad_part_stride
                + checked(3, inner, checked(2, inner, q, largest_length, part_2), largest_grad_part_length_2)
                * largest_grad_part_stride_2,
            )

    return kernel


# the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c,
#     cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for
#     i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_backward_backward_largest_winner_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, I_2: GridOperand, VISITED: GridOperand, I_2_2: GridOperand, VISITED_2: GridOperand,
        SHARE: GridOperand, SHARE_2: GridOperand, SHARE_3: GridOperand, SHARE_4: GridOperand,
        IMAGES: GridOperand, CELL_2: GridOperand, CELL_3: GridOperand, X: GridOperand,
        I_I_2_U_U_2: GridOperand, LARGEST_WINNER: GridOperand, I: ThreadTile, visited_length: ThreadTile,
        visited_stride: ThreadTile, share_stride: ThreadTile, share_stride_2: ThreadTile,
        share_stride_3: ThreadTile, share_stride_4: ThreadTile, x_length: ThreadTile, cell_stride: ThreadTile,
        x_length_2: ThreadTile, cell_stride_2: ThreadTile, x_length_3: ThreadTile, x_stride: ThreadTile,
        x_stride_2: ThreadTile, x_stride_3: ThreadTile,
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
        running_largest_winner = start(outer, "argmax", real)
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
            i_i_2_u_u_2 = int64(read(I_I_2_U_U_2, inner))
            running_largest_winner = feed(
                running_largest_winner, inner, select(part_7, share_3 * share_4 * x, real(0.0)), i_i_2_u_u_2,
            )
        largest_winner = outcome(running_largest_winner, outer, 0, 0)
        write(LARGEST_WINNER, outer, largest_winner)

    return kernel


# the gradient through total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c,
#     cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for
#     i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_backward_backward_total_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, TOTAL_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(TOTAL_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c,
#     cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for
#     i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_backward_backward_total_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [mode_is_avg_2] = variant.flags

    def kernel(
        nest: GridNest, COUNT: GridOperand, P: GridOperand, Q: GridOperand, Y_GRAD: GridOperand,
        TOTAL_GRAD_PART: GridOperand, mode_is_avg: ThreadTile, total_length: ThreadTile,
        total_grad_part_length: ThreadTile, total_grad_part_length_2: ThreadTile,
        total_grad_part_stride: ThreadTile, total_grad_part_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        count = real(read(COUNT, outer))
        part = count == real(0.0)
        part_2 = logical_not(part) & (mode_is_avg != int64(0))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            p = int64(read(P, inner))
            q = int64(read(Q, inner))
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                TOTAL_GRAD_PART,
                inner,
                select(part, real(0.0), y_grad / count if mode_is_avg_2 else real(0.0)),
                checked(1, inner, checked(0, inner, p, total_length, part_2), total_grad_part_length)
                * total_grad_part_stride
                + checked(3, inner, checked(2, inner, q, total_length, part_2), total_grad_part_length_2)
                * total_grad_part_stride_2,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, I_2: GridOperand, VISITED: GridOperand, I_2_2: GridOperand, VISITED_2: GridOperand,
        SHARE: GridOperand, SHARE_2: GridOperand, LARGEST_GRAD_PART: GridOperand, I_I_2_U_U_2: GridOperand,
        LARGEST_WINNER: GridOperand, IMAGES: GridOperand, CELL_2: GridOperand, CELL_3: GridOperand,
        X: GridOperand, SHARE_3: GridOperand, SHARE_GRAD_PART: GridOperand, I: ThreadTile,
        visited_length: ThreadTile, visited_stride: ThreadTile, share_stride: ThreadTile,
        share_stride_2: ThreadTile, share_grad_part_length: ThreadTile, share_grad_part_stride: ThreadTile,
        x_length: ThreadTile, cell_stride: ThreadTile, x_length_2: ThreadTile, cell_stride_2: ThreadTile,
        x_length_3: ThreadTile, x_stride: ThreadTile, x_stride_2: ThreadTile, x_stride_3: ThreadTile,
        share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I_2, outer))
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_3 = (i >= checked_index) & (i < part_2)
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            largest_grad_part = real(read(LARGEST_GRAD_PART, inner))
            i_i_2_u_u_2 = int64(read(I_I_2_U_U_2, inner))
            largest_winner = int64(read(LARGEST_WINNER, inner))
            cell_2 = int64(
                read(CELL_2, inner, checked(10, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(9, inner, images, x_length, part_10) * x_stride
                    + checked(11, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(13, inner, cell_3, x_length_3, part_10) * x_stride_3,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(14, inner, int64(1), visited_length, part_10) * share_stride_3),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    largest_grad_part != real(0.0),
                    select(
                        i_i_2_u_u_2 == largest_winner,
                        select(
                            part_3,
                            select(
                                part_7, select(part_9, largest_grad_part * x * share_3, real(0.0)), real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8, inner, checked(7, inner, int64(0), visited_length, part_10), share_grad_part_length,
                )
                * share_grad_part_stride,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_3: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        LARGEST_GRAD_PART: GridOperand,
        I_2_I_3_U_2_U: GridOperand,
        LARGEST_WINNER: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        X: GridOperand,
        SHARE_3: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        share_grad_part__length: ThreadTile,
        share_grad_part__length_2: ThreadTile,
        share_grad_part__stride: ThreadTile,
        share_grad_part__stride_2: ThreadTile,
        x_length: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        x_stride: ThreadTile,
        x_stride_2: ThreadTile,
        x_stride_3: ThreadTile,
        share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index, part_2, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2, inner))
            part_3 = (i_2 >= checked_index) & (i_2 < part_2)
            i_3 = int64(read(I_3, inner))
            part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            largest_grad_part = real(read(LARGEST_GRAD_PART, inner))
            i_2_i_3_u_2_u = int64(read(I_2_I_3_U_2_U, inner))
            largest_winner = int64(read(LARGEST_WINNER, inner))
            cell_2 = int64(
                read(CELL_2, inner, checked(11, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(13, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(10, inner, images, x_length, part_10) * x_stride
                    + checked(12, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(14, inner, cell_3, x_length_3, part_10) * x_stride_3,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(15, inner, int64(0), visited_length, part_10) * share_stride_3),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    largest_grad_part != real(0.0),
                    select(
                        i_2_i_3_u_2_u == largest_winner,
                        select(
                            part_3,
                            select(
                                part_7, select(part_9, largest_grad_part * x * share_3, real(0.0)), real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8, inner, checked(7, inner, int64(1), visited_length, part_10), share_grad_part__length,
                )
                * share_grad_part__stride
                + checked(9, inner, i_3, share_grad_part__length_2) * share_grad_part__stride_2,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_3_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, I_2: GridOperand, VISITED: GridOperand, I_2_2: GridOperand, VISITED_2: GridOperand,
        SHARE: GridOperand, SHARE_2: GridOperand, TOTAL_GRAD_PART: GridOperand, IMAGES: GridOperand,
        CELL_2: GridOperand, CELL_3: GridOperand, X: GridOperand, SHARE_3: GridOperand,
        SHARE_GRAD_PART: GridOperand, I: ThreadTile, visited_length: ThreadTile, visited_stride: ThreadTile,
        share_stride: ThreadTile, share_stride_2: ThreadTile, share_grad_part___length: ThreadTile,
        share_grad_part___stride: ThreadTile, x_length: ThreadTile, cell_stride: ThreadTile,
        x_length_2: ThreadTile, cell_stride_2: ThreadTile, x_length_3: ThreadTile, x_stride: ThreadTile,
        x_stride_2: ThreadTile, x_stride_3: ThreadTile, share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I_2, outer))
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_3 = (i >= checked_index) & (i < part_2)
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            total_grad_part = real(read(TOTAL_GRAD_PART, inner))
            cell_2 = int64(
                read(CELL_2, inner, checked(10, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(9, inner, images, x_length, part_10) * x_stride
                    + checked(11, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(13, inner, cell_3, x_length_3, part_10) * x_stride_3,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(14, inner, int64(1), visited_length, part_10) * share_stride_3),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    total_grad_part != real(0.0),
                    select(
                        part_3,
                        select(part_7, select(part_9, total_grad_part * x * share_3, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8, inner, checked(7, inner, int64(0), visited_length, part_10), share_grad_part___length,
                )
                * share_grad_part___stride,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_4_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_3: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        TOTAL_GRAD_PART: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        X: GridOperand,
        SHARE_3: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        share_grad_part____length: ThreadTile,
        share_grad_part____length_2: ThreadTile,
        share_grad_part____stride: ThreadTile,
        share_grad_part____stride_2: ThreadTile,
        x_length: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        x_stride: ThreadTile,
        x_stride_2: ThreadTile,
        x_stride_3: ThreadTile,
        share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index, part_2, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2, inner))
            part_3 = (i_2 >= checked_index) & (i_2 < part_2)
            i_3 = int64(read(I_3, inner))
            part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            total_grad_part = real(read(TOTAL_GRAD_PART, inner))
            cell_2 = int64(
                read(CELL_2, inner, checked(11, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(13, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(10, inner, images, x_length, part_10) * x_stride
                    + checked(12, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(14, inner, cell_3, x_length_3, part_10) * x_stride_3,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(15, inner, int64(0), visited_length, part_10) * share_stride_3),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    total_grad_part != real(0.0),
                    select(
                        part_3,
                        select(part_7, select(part_9, total_grad_part * x * share_3, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8, inner, checked(7, inner, int64(1), visited_length, part_10), share_grad_part____length,
                )
                * share_grad_part____stride
                + checked(9, inner, i_3, share_grad_part____length_2) * share_grad_part____stride_2,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
# the gradient through held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
# the gradient through at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) * side[r, d]
#     / max(points[r, d], 1)
def roi_align_backward_backward_at_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SHARE_GRAD_PART: GridOperand, SHARE_GRAD_PART_2: GridOperand,
        SHARE_GRAD_PART_3: GridOperand, SHARE_GRAD_PART_4: GridOperand, AT: GridOperand, SIZE: GridOperand,
        HELD: GridOperand, U: GridOperand, D: GridOperand, SHARE_GRAD: GridOperand,
        HELD_GRAD_SUM: GridOperand, AT_GRAD: GridOperand, spatial_scale: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        at = real(read(AT, outer))
        size = int64(read(SIZE, outer))
        part = (real(-1.0) <= at) & (at <= real(size))
        held = real(read(HELD, outer))
        part_2 = held - floor(held)
        part_3 = real(size - int64(1))
        part_4 = maximum(at, real(0.0))
        d = int64(read(D, outer))
        part_5 = select(d == int64(0), real(1.0), real(1.0)) * spatial_scale
        running_held_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            share_grad_part = real(read(SHARE_GRAD_PART, inner))
            share_grad_part_2 = real(read(SHARE_GRAD_PART_2, inner))
            share_grad_part_3 = real(read(SHARE_GRAD_PART_3, inner))
            share_grad_part_4 = real(read(SHARE_GRAD_PART_4, inner))
            share_grad = share_grad_part + share_grad_part_2 + share_grad_part_3 + share_grad_part_4
            u = int64(read(U, inner))
            write(SHARE_GRAD, inner, share_grad)
            running_held_grad_sum = feed(
                running_held_grad_sum,
                inner,
                select(
                    share_grad != real(0.0),
                    select(part, select(part_2 - real(u) > real(0.0), -share_grad, share_grad), real(0.0)),
                    real(0.0),
                ),
            )
        held_grad_sum = outcome(running_held_grad_sum, outer, 0, 0)
        at_grad = select(
            held_grad_sum != real(0.0),
            select(
                (part_3 > part_4) | (part_3 == part_4) & (-part_5 < real(0.0)),
                select((at > real(0.0)) | (at == real(0.0)) & (part_5 < real(0.0)), held_grad_sum, real(0.0)),
                real(0.0),
            ),
            real(0.0),
        )
        write(HELD_GRAD_SUM, outer, held_grad_sum)
        write(AT_GRAD, outer, at_grad)

    return kernel


# the gradient through side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
# the gradient through extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift -
#     low[r, d]
# the gradient through low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift
def roi_align_backward_backward_low_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [aligned] = variant.flags

    def kernel(
        nest: GridNest, AT_GRAD: GridOperand, K: GridOperand, POINTS: GridOperand, SKIPPED: GridOperand,
        I: GridOperand, D: GridOperand, REGIONS: GridOperand, REGIONS_2: GridOperand, REGIONS_3: GridOperand,
        REGIONS_4: GridOperand, SIDE_GRAD_SUM: GridOperand, EXTENT_GRAD: GridOperand, LOW_GRAD: GridOperand,
        P: ThreadTile, Q: ThreadTile, spatial_scale: ThreadTile, shift: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        points = real(read(POINTS, outer))
        part = maximum(points, real(1.0))
        d = int64(read(D, outer))
        part_2 = d == int64(0)
        regions = real(read(REGIONS, outer))
        regions_2 = real(read(REGIONS_2, outer))
        regions_3 = real(read(REGIONS_3, outer))
        regions_4 = real(read(REGIONS_4, outer))
        low = select(part_2, regions_3, regions_4) * spatial_scale - shift
        extent = select(part_2, regions, regions_2) * spatial_scale - shift - low
        part_4 = select(part_2, real(1.0), real(1.0)) * spatial_scale
        running_side_grad_sum = start(outer, "sum", real)
        running_low_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            at_grad = real(read(AT_GRAD, inner))
            k = int64(read(K, inner))
            skipped = real(read(SKIPPED, inner))
            i = int64(read(I, inner))
            running_side_grad_sum = feed(
                running_side_grad_sum,
                inner,
                select(
                    at_grad != real(0.0),
                    at_grad * real(k) + at_grad / part * (skipped + real(i) + real(0.5)),
                    real(0.0),
                ),
            )
            running_low_grad_sum = feed(running_low_grad_sum, inner, at_grad)
        side_grad_sum = outcome(running_side_grad_sum, outer, 0, 0)
        low_grad_sum = outcome(running_low_grad_sum, outer, 0, 1)
        part_3 = side_grad_sum / real(select(part_2, P, Q))
        extent_grad = select(
            side_grad_sum != real(0.0),
            (part_3 if aligned else real(0.0))
            + (
                real(0.0)
                if aligned
                else select(
                    (extent > real(1.0)) | (extent == real(1.0)) & (part_4 - part_4 < real(0.0)),
                    part_3,
                    real(0.0),
                )
            ),
            real(0.0),
        )
        low_grad = low_grad_sum + select(extent_grad != real(0.0), -extent_grad, real(0.0))
        write(SIDE_GRAD_SUM, outer, side_grad_sum)
        write(EXTENT_GRAD, outer, extent_grad)
        write(LOW_GRAD, outer, low_grad)

    return kernel


# the gradient through the gradient through low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) *
#     spatial_scale - shift
# the gradient through the gradient through extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) *
#     spatial_scale - shift - low[r, d]
# the gradient through the gradient through side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) /
#     (P if d == 0 else Q)
def roi_align_backward_backward_side_grad_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [aligned] = variant.flags

    def kernel(
        nest: GridNest, OF4: GridOperand, LOW_GRAD: GridOperand, D: GridOperand,
        REGIONS_GRAD_GRAD: GridOperand, EXTENT_GRAD: GridOperand, SIDE_GRAD_SUM: GridOperand,
        REGIONS: GridOperand, REGIONS_2: GridOperand, REGIONS_3: GridOperand, REGIONS_4: GridOperand,
        LOW_GRAD_GRAD_SUM: GridOperand, SIDE_GRAD_SUM_GRAD: GridOperand, spatial_scale: ThreadTile,
        shift: ThreadTile, P: ThreadTile, Q: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        low_grad = real(read(LOW_GRAD, outer))
        part = low_grad != real(0.0)
        d = int64(read(D, outer))
        part_2 = d == int64(0)
        extent_grad = real(read(EXTENT_GRAD, outer))
        part_6 = extent_grad != real(0.0)
        side_grad_sum = real(read(SIDE_GRAD_SUM, outer))
        regions = real(read(REGIONS, outer))
        regions_2 = real(read(REGIONS_2, outer))
        regions_3 = real(read(REGIONS_3, outer))
        regions_4 = real(read(REGIONS_4, outer))
        low = select(part_2, regions_3, regions_4) * spatial_scale - shift
        extent = select(part_2, regions, regions_2) * spatial_scale - shift - low
        part_8 = select(part_2, real(1.0), real(1.0)) * spatial_scale
        running_low_grad_grad_sum = start(outer, "sum", real)
        running_extent_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of4 = int64(read(OF4, inner))
            regions_grad_grad = real(read(REGIONS_GRAD_GRAD, inner))
            part_3 = select(part_2, regions_grad_grad, real(0.0))
            part_4 = select(part_2, real(0.0), regions_grad_grad)
            part_5 = (
                select(of4 == int64(1), select(part, part_3, real(0.0)), real(0.0))
                + select(of4 == int64(0), select(part, part_4, real(0.0)), real(0.0))
            )
            part_7 = (
                select(of4 == int64(3), select(part_6, part_3, real(0.0)), real(0.0))
                + select(of4 == int64(2), select(part_6, part_4, real(0.0)), real(0.0))
            )
            running_low_grad_grad_sum = feed(
                running_low_grad_grad_sum,
                inner,
                select(part_5 != real(0.0), part_5 * spatial_scale, real(0.0)),
            )
            running_extent_grad_grad_sum = feed(
                running_extent_grad_grad_sum,
                inner,
                select(part_7 != real(0.0), part_7 * spatial_scale, real(0.0)),
            )
        low_grad_grad_sum = outcome(running_low_grad_grad_sum, outer, 0, 0)
        extent_grad_grad_sum = outcome(running_extent_grad_grad_sum, outer, 0, 1)
        extent_grad_grad = (
            extent_grad_grad_sum
            + select(
                low_grad_grad_sum != real(0.0), select(part_6, -low_grad_grad_sum, real(0.0)), real(0.0),
            )
        )
        part_9 = (
            (extent_grad_grad if aligned else real(0.0))
            + (
                real(0.0)
                if aligned
                else select(
                    (extent > real(1.0)) | (extent == real(1.0)) & (part_8 - part_8 < real(0.0)),
                    extent_grad_grad,
                    real(0.0),
                )
            )
        )
        side_grad_sum_grad = select(
            extent_grad_grad != real(0.0),
            select(
                side_grad_sum != real(0.0),
                select(part_9 != real(0.0), part_9 / real(select(part_2, P, Q)), real(0.0)),
                real(0.0),
            ),
            real(0.0),
        )
        write(LOW_GRAD_GRAD_SUM, outer, low_grad_grad_sum)
        write(SIDE_GRAD_SUM_GRAD, outer, side_grad_sum_grad)

    return kernel


# the gradient through the gradient through at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] +
#     i + 0.5) * side[r, d] / max(points[r, d], 1)
# the gradient through the gradient through held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
def roi_align_backward_backward_held_grad_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, LOW_GRAD_GRAD_SUM: GridOperand, SIDE_GRAD_SUM_GRAD: GridOperand, AT_GRAD: GridOperand,
        K: GridOperand, SKIPPED: GridOperand, I: GridOperand, POINTS: GridOperand, HELD_GRAD_SUM: GridOperand,
        SIZE: GridOperand, AT: GridOperand, D: GridOperand, HELD_GRAD_SUM_GRAD: GridOperand,
        spatial_scale: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        low_grad_grad_sum = real(read(LOW_GRAD_GRAD_SUM, outer))
        side_grad_sum_grad = real(read(SIDE_GRAD_SUM_GRAD, outer))
        part = side_grad_sum_grad != real(0.0)
        at_grad = real(read(AT_GRAD, outer))
        part_2 = at_grad != real(0.0)
        k = int64(read(K, outer))
        skipped = real(read(SKIPPED, outer))
        i = int64(read(I, outer))
        points = real(read(POINTS, outer))
        at_grad_grad = (
            low_grad_grad_sum
            + select(part, select(part_2, side_grad_sum_grad * real(k), real(0.0)), real(0.0))
            + select(
                part,
                select(
                    part_2,
                    side_grad_sum_grad * (skipped + real(i) + real(0.5)) / maximum(points, real(1.0)),
                    real(0.0),
                ),
                real(0.0),
            )
        )
        held_grad_sum = real(read(HELD_GRAD_SUM, outer))
        size = int64(read(SIZE, outer))
        part_3 = real(size - int64(1))
        at = real(read(AT, outer))
        part_4 = maximum(at, real(0.0))
        d = int64(read(D, outer))
        part_5 = select(d == int64(0), real(1.0), real(1.0)) * spatial_scale
        held_grad_sum_grad = select(
            at_grad_grad != real(0.0),
            select(
                held_grad_sum != real(0.0),
                select(
                    (part_3 > part_4) | (part_3 == part_4) & (-part_5 < real(0.0)),
                    select(
                        (at > real(0.0)) | (at == real(0.0)) & (part_5 < real(0.0)), at_grad_grad, real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            ),
            real(0.0),
        )
        write(HELD_GRAD_SUM_GRAD, outer, held_grad_sum_grad)

    return kernel


# the gradient through the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d,
#     k, i]) - u) if -1 <= at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HELD_GRAD_SUM_GRAD: GridOperand, SHARE_GRAD: GridOperand, AT: GridOperand,
        SIZE: GridOperand, HELD: GridOperand, U: GridOperand, SHARE_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        held_grad_sum_grad = real(read(HELD_GRAD_SUM_GRAD, outer))
        share_grad = real(read(SHARE_GRAD, outer))
        at = real(read(AT, outer))
        size = int64(read(SIZE, outer))
        held = real(read(HELD, outer))
        u = int64(read(U, outer))
        part = held - floor(held) - real(u) > real(0.0)
        share_grad_grad = select(
            held_grad_sum_grad != real(0.0),
            select(
                share_grad != real(0.0),
                select(
                    (real(-1.0) <= at) & (at <= real(size)),
                    select(part, real(0.0), held_grad_sum_grad)
                    + select(part, -held_grad_sum_grad, real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            ),
            real(0.0),
        )
        write(SHARE_GRAD_GRAD, outer, share_grad_grad)

    return kernel


# the gradient through the gradient through total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j,
#     v] * x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q,
#     j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in
#     U)
# the gradient through the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j,
#     v] * x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q,
#     j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in
#     U)
def roi_align_backward_backward_largest_grad_part_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, I_2: GridOperand, VISITED: GridOperand, I_2_2: GridOperand, VISITED_2: GridOperand,
        TOTAL_GRAD_PART: GridOperand, SHARE: GridOperand, SHARE_2: GridOperand, IMAGES: GridOperand,
        CELL_2: GridOperand, CELL_3: GridOperand, X_GRAD_GRAD: GridOperand, SHARE_3: GridOperand,
        SHARE_4: GridOperand, SHARE_5: GridOperand, SHARE_6: GridOperand, SHARE_GRAD_GRAD: GridOperand,
        SHARE_7: GridOperand, CELL_4: GridOperand, CELL_5: GridOperand, X: GridOperand,
        SHARE_GRAD_GRAD_2: GridOperand, X_2: GridOperand, LARGEST_GRAD_PART: GridOperand,
        I_I_2_U_U_2: GridOperand, LARGEST_WINNER: GridOperand, X_GRAD_GRAD_2: GridOperand,
        I_I_2_U_2_U: GridOperand, SHARE_GRAD_GRAD_3: GridOperand, SHARE_GRAD_GRAD_4: GridOperand,
        TOTAL_GRAD_PART_GRAD: GridOperand, LARGEST_GRAD_PART_GRAD: GridOperand, I: ThreadTile,
        visited_length: ThreadTile, visited_stride: ThreadTile, share_stride: ThreadTile,
        share_stride_2: ThreadTile, x_length: ThreadTile, N: ThreadTile, is_used: ThreadTile,
        cell_stride: ThreadTile, x_length_2: ThreadTile, H: ThreadTile, is_used_2: ThreadTile,
        cell_stride_2: ThreadTile, x_length_3: ThreadTile, W: ThreadTile, is_used_3: ThreadTile,
        x_grad_grad_stride: ThreadTile, x_grad_grad_stride_2: ThreadTile, x_grad_grad_stride_3: ThreadTile,
        share_stride_3: ThreadTile, share_stride_4: ThreadTile, share_stride_5: ThreadTile,
        share_stride_6: ThreadTile, is_used_4: ThreadTile, is_used_5: ThreadTile,
        share_grad_grad_stride: ThreadTile, share_grad_grad_stride_2: ThreadTile, share_stride_7: ThreadTile,
        cell_stride_3: ThreadTile, cell_stride_4: ThreadTile, x_stride: ThreadTile, x_stride_2: ThreadTile,
        x_stride_3: ThreadTile, is_used_6: ThreadTile, share_grad_grad_stride_3: ThreadTile,
        x_stride_4: ThreadTile, x_stride_5: ThreadTile, x_stride_6: ThreadTile, is_used_7: ThreadTile,
        is_used_8: ThreadTile, is_used_9: ThreadTile, x_grad_grad_stride_4: ThreadTile,
        x_grad_grad_stride_5: ThreadTile, x_grad_grad_stride_6: ThreadTile, is_used_10: ThreadTile,
        is_used_11: ThreadTile, share_grad_grad_stride_4: ThreadTile, share_grad_grad_stride_5: ThreadTile,
        is_used_12: ThreadTile, share_grad_grad_stride_6: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        total_grad_part = real(read(TOTAL_GRAD_PART, outer))
        part_9 = total_grad_part != real(0.0)
        images = int64(read(IMAGES, outer))
        part_12 = is_used != int64(0)
        part_13 = is_used_2 != int64(0)
        part_14 = is_used_3 != int64(0)
        part_18 = is_used_4 != int64(0)
        part_19 = is_used_5 != int64(0)
        part_20 = is_used_6 != int64(0)
        largest_grad_part = real(read(LARGEST_GRAD_PART, outer))
        part_21 = largest_grad_part != real(0.0)
        largest_winner = int64(read(LARGEST_WINNER, outer))
        part_23 = is_used_7 != int64(0)
        part_24 = is_used_8 != int64(0)
        part_25 = is_used_9 != int64(0)
        part_26 = is_used_10 != int64(0)
        part_27 = is_used_11 != int64(0)
        part_28 = is_used_12 != int64(0)
        running_total_grad_part_grad_sum = start(outer, "sum", real)
        running_total_grad_part_grad_sum_2 = start(outer, "sum", real)
        running_total_grad_part_grad_sum_3 = start(outer, "sum", real)
        running_largest_grad_part_grad_sum = start(outer, "sum", real)
        running_largest_grad_part_grad_sum_2 = start(outer, "sum", real)
        running_largest_grad_part_grad_sum_3 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            i = int64(read(I_2, inner))
            part_3 = (i >= checked_index) & (i < part_2)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            checked_index_3 = checked(5, inner, int64(0), visited_length, part_8)
            share = real(read(SHARE, inner, checked_index_3 * share_stride))
            checked_index_4 = checked(6, inner, int64(1), visited_length, part_8)
            share_2 = real(read(SHARE_2, inner, checked_index_4 * share_stride_2))
            part_10 = share * share_2 != real(0.0)
            part_11 = part_8 & part_10
            checked_index_5 = checked(7, inner, images, x_length, part_11)
            cell_2 = int64(
                read(CELL_2, inner, checked(9, inner, int64(0), visited_length, part_11) * cell_stride),
            )
            checked_index_6 = checked(10, inner, cell_2, x_length_2, part_11)
            cell_3 = int64(
                read(CELL_3, inner, checked(12, inner, int64(1), visited_length, part_11) * cell_stride_2),
            )
            checked_index_7 = checked(13, inner, cell_3, x_length_3, part_11)
            x_grad_grad = real(
                read(
                    X_GRAD_GRAD,
                    inner,
                    checked(8, inner, checked_index_5, N, part_12 & part_8) * x_grad_grad_stride
                    + checked(11, inner, checked_index_6, H, part_13 & part_8) * x_grad_grad_stride_2
                    + checked(14, inner, checked_index_7, W, part_14 & part_8) * x_grad_grad_stride_3,
                ),
            )
            checked_index_8 = checked(15, inner, int64(0), visited_length, part_11)
            share_3 = real(read(SHARE_3, inner, checked_index_8 * share_stride_3))
            share_4 = real(
                read(SHARE_4, inner, checked(16, inner, int64(1), visited_length, part_11) * share_stride_4),
            )
            part_15 = share_3 * share_4
            share_5 = real(read(SHARE_5, inner, checked_index_3 * share_stride_5))
            share_6 = real(read(SHARE_6, inner, checked_index_4 * share_stride_6))
            part_16 = share_5 * share_6 != real(0.0)
            part_17 = part_8 & part_16
            checked_index_9 = checked(17, inner, int64(1), visited_length, part_17)
            share_grad_grad = real(
                read(
                    SHARE_GRAD_GRAD,
                    inner,
                    checked(18, inner, checked_index_9, visited_length, part_18 & part_8)
                    * share_grad_grad_stride
                    + checked(19, inner, i_2, I, part_19 & part_8) * share_grad_grad_stride_2,
                ),
            )
            share_7 = real(
                read(SHARE_7, inner, checked(20, inner, int64(0), visited_length, part_17) * share_stride_7),
            )
            cell_4 = int64(
                read(CELL_4, inner, checked(22, inner, int64(0), visited_length, part_17) * cell_stride_3),
            )
            cell_5 = int64(
                read(CELL_5, inner, checked(24, inner, int64(1), visited_length, part_17) * cell_stride_4),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(21, inner, images, x_length, part_17) * x_stride
                    + checked(23, inner, cell_4, x_length_2, part_17) * x_stride_2
                    + checked(25, inner, cell_5, x_length_3, part_17) * x_stride_3,
                ),
            )
            share_grad_grad_2 = real(
                read(
                    SHARE_GRAD_GRAD_2,
                    inner,
                    checked(26, inner, checked_index_8, visited_length, part_20 & part_7)
                    * share_grad_grad_stride_3,
                ),
            )
            x_2 = real(
                read(
                    X_2,
                    inner,
                    checked_index_5 * x_stride_4
                    + checked_index_6 * x_stride_5
                    + checked_index_7 * x_stride_6,
                ),
            )
            i_i_2_u_u_2 = int64(read(I_I_2_U_U_2, inner))
            part_22 = i_i_2_u_u_2 == largest_winner
            x_grad_grad_2 = real(
                read(
                    X_GRAD_GRAD_2,
                    inner,
                    checked(27, inner, checked_index_5, N, part_23 & part_8) * x_grad_grad_stride_4
                    + checked(28, inner, checked_index_6, H, part_24 & part_8) * x_grad_grad_stride_5
                    + checked(29, inner, checked_index_7, W, part_25 & part_8) * x_grad_grad_stride_6,
                ),
            )
            i_i_2_u_2_u = int64(read(I_I_2_U_2_U, inner))
            share_grad_grad_3 = real(
                read(
                    SHARE_GRAD_GRAD_3,
                    inner,
                    checked(30, inner, checked_index_9, visited_length, part_26 & part_8)
                    * share_grad_grad_stride_4
                    + checked(31, inner, i_2, I, part_27 & part_8) * share_grad_grad_stride_5,
                ),
            )
            share_grad_grad_4 = real(
                read(
                    SHARE_GRAD_GRAD_4,
                    inner,
                    checked(32, inner, checked_index_8, visited_length, part_28 & part_7)
                    * share_grad_grad_stride_6,
                ),
            )
            running_total_grad_part_grad_sum = feed(
                running_total_grad_part_grad_sum,
                inner,
                select(
                    part_8,
                    select(
                        part_9,
                        select(
                            part_3,
                            select(part_7, select(part_10, x_grad_grad * part_15, real(0.0)), real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
            running_total_grad_part_grad_sum_2 = feed(
                running_total_grad_part_grad_sum_2,
                inner,
                select(
                    part_8,
                    select(
                        part_9,
                        select(
                            part_3,
                            select(
                                part_7, select(part_16, share_grad_grad * share_7 * x, real(0.0)), real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
            running_total_grad_part_grad_sum_3 = feed(
                running_total_grad_part_grad_sum_3,
                inner,
                select(
                    part_7,
                    select(
                        part_9,
                        select(
                            part_3,
                            select(
                                part_7,
                                select(part_10, share_grad_grad_2 * share_4 * x_2, real(0.0)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
            running_largest_grad_part_grad_sum = feed(
                running_largest_grad_part_grad_sum,
                inner,
                select(
                    part_8,
                    select(
                        part_21,
                        select(
                            part_22,
                            select(
                                part_3,
                                select(
                                    part_7, select(part_10, x_grad_grad_2 * part_15, real(0.0)), real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
            running_largest_grad_part_grad_sum_2 = feed(
                running_largest_grad_part_grad_sum_2,
                inner,
                select(
                    part_8,
                    select(
                        part_21,
                        select(
                            i_i_2_u_2_u == largest_winner,
                            select(
                                part_3,
                                select(
                                    part_7,
                                    select(part_16, share_grad_grad_3 * share_7 * x, real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
            running_largest_grad_part_grad_sum_3 = feed(
                running_largest_grad_part_grad_sum_3,
                inner,
                select(
                    part_7,
                    select(
                        part_21,
                        select(
                            part_22,
                            select(
                                part_3,
                                select(
                                    part_7,
                                    select(part_10, share_grad_grad_4 * share_4 * x_2, real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        total_grad_part_grad_sum = outcome(running_total_grad_part_grad_sum, outer, 0, 0)
        total_grad_part_grad_sum_2 = outcome(running_total_grad_part_grad_sum_2, outer, 0, 1)
        total_grad_part_grad_sum_3 = outcome(running_total_grad_part_grad_sum_3, outer, 0, 2)
        largest_grad_part_grad_sum = outcome(running_largest_grad_part_grad_sum, outer, 0, 3)
        largest_grad_part_grad_sum_2 = outcome(running_largest_grad_part_grad_sum_2, outer, 0, 4)
        largest_grad_part_grad_sum_3 = outcome(running_largest_grad_part_grad_sum_3, outer, 0, 5)
        total_grad_part_grad = (
            total_grad_part_grad_sum + total_grad_part_grad_sum_2 + total_grad_part_grad_sum_3
        )
        largest_grad_part_grad = (
            largest_grad_part_grad_sum + largest_grad_part_grad_sum_2 + largest_grad_part_grad_sum_3
        )
        write(TOTAL_GRAD_PART_GRAD, outer, total_grad_part_grad)
        write(LARGEST_GRAD_PART_GRAD, outer, largest_grad_part_grad)

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_5_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_2_2: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        TOTAL_GRAD_PART: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        X_GRAD_GRAD: GridOperand,
        SHARE_3: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        share_grad_part_____length: ThreadTile,
        share_grad_part_____stride: ThreadTile,
        x_length: ThreadTile,
        N: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        H: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        W: ThreadTile,
        x_grad_grad_stride: ThreadTile,
        x_grad_grad_stride_2: ThreadTile,
        x_grad_grad_stride_3: ThreadTile,
        share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I_2, outer))
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_3 = (i >= checked_index) & (i < part_2)
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            total_grad_part = real(read(TOTAL_GRAD_PART, inner))
            cell_2 = int64(
                read(CELL_2, inner, checked(11, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(14, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x_grad_grad = real(
                read(
                    X_GRAD_GRAD,
                    inner,
                    checked(10, inner, checked(9, inner, images, x_length, part_10), N, part_8)
                    * x_grad_grad_stride
                    + checked(13, inner, checked(12, inner, cell_2, x_length_2, part_10), H, part_8)
                    * x_grad_grad_stride_2
                    + checked(16, inner, checked(15, inner, cell_3, x_length_3, part_10), W, part_8)
                    * x_grad_grad_stride_3,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(17, inner, int64(1), visited_length, part_10) * share_stride_3),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    part_8,
                    select(
                        total_grad_part != real(0.0),
                        select(
                            part_3,
                            select(
                                part_7,
                                select(part_9, x_grad_grad * total_grad_part * share_3, real(0.0)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8,
                    inner,
                    checked(7, inner, int64(0), visited_length, part_10),
                    share_grad_part_____length,
                )
                * share_grad_part_____stride,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part______start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_6_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_3: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        TOTAL_GRAD_PART: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        X_GRAD_GRAD: GridOperand,
        SHARE_3: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        share_grad_part______length: ThreadTile,
        share_grad_part______length_2: ThreadTile,
        share_grad_part______stride: ThreadTile,
        share_grad_part______stride_2: ThreadTile,
        x_length: ThreadTile,
        N: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        H: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        W: ThreadTile,
        x_grad_grad_stride: ThreadTile,
        x_grad_grad_stride_2: ThreadTile,
        x_grad_grad_stride_3: ThreadTile,
        share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index, part_2, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2, inner))
            part_3 = (i_2 >= checked_index) & (i_2 < part_2)
            i_3 = int64(read(I_3, inner))
            part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            total_grad_part = real(read(TOTAL_GRAD_PART, inner))
            cell_2 = int64(
                read(CELL_2, inner, checked(12, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x_grad_grad = real(
                read(
                    X_GRAD_GRAD,
                    inner,
                    checked(11, inner, checked(10, inner, images, x_length, part_10), N, part_8)
                    * x_grad_grad_stride
                    + checked(14, inner, checked(13, inner, cell_2, x_length_2, part_10), H, part_8)
                    * x_grad_grad_stride_2
                    + checked(17, inner, checked(16, inner, cell_3, x_length_3, part_10), W, part_8)
                    * x_grad_grad_stride_3,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(18, inner, int64(0), visited_length, part_10) * share_stride_3),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    part_8,
                    select(
                        total_grad_part != real(0.0),
                        select(
                            part_3,
                            select(
                                part_7,
                                select(part_9, x_grad_grad * total_grad_part * share_3, real(0.0)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8,
                    inner,
                    checked(7, inner, int64(1), visited_length, part_10),
                    share_grad_part______length,
                )
                * share_grad_part______stride
                + checked(9, inner, i_3, share_grad_part______length_2) * share_grad_part______stride_2,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_______start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_7_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_2_2: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        LARGEST_GRAD_PART: GridOperand,
        I_I_2_U_U_2: GridOperand,
        LARGEST_WINNER: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        X_GRAD_GRAD: GridOperand,
        SHARE_3: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        share_grad_part_______length: ThreadTile,
        share_grad_part_______stride: ThreadTile,
        x_length: ThreadTile,
        N: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        H: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        W: ThreadTile,
        x_grad_grad_stride: ThreadTile,
        x_grad_grad_stride_2: ThreadTile,
        x_grad_grad_stride_3: ThreadTile,
        share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I_2, outer))
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_3 = (i >= checked_index) & (i < part_2)
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            largest_grad_part = real(read(LARGEST_GRAD_PART, inner))
            i_i_2_u_u_2 = int64(read(I_I_2_U_U_2, inner))
            largest_winner = int64(read(LARGEST_WINNER, inner))
            cell_2 = int64(
                read(CELL_2, inner, checked(11, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(14, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x_grad_grad = real(
                read(
                    X_GRAD_GRAD,
                    inner,
                    checked(10, inner, checked(9, inner, images, x_length, part_10), N, part_8)
                    * x_grad_grad_stride
                    + checked(13, inner, checked(12, inner, cell_2, x_length_2, part_10), H, part_8)
                    * x_grad_grad_stride_2
                    + checked(16, inner, checked(15, inner, cell_3, x_length_3, part_10), W, part_8)
                    * x_grad_grad_stride_3,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(17, inner, int64(1), visited_length, part_10) * share_stride_3),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    part_8,
                    select(
                        largest_grad_part != real(0.0),
                        select(
                            i_i_2_u_u_2 == largest_winner,
                            select(
                                part_3,
                                select(
                                    part_7,
                                    select(part_9, x_grad_grad * largest_grad_part * share_3, real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8,
                    inner,
                    checked(7, inner, int64(0), visited_length, part_10),
                    share_grad_part_______length,
                )
                * share_grad_part_______stride,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part________start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_8_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_3: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        LARGEST_GRAD_PART: GridOperand,
        I_2_I_3_U_2_U: GridOperand,
        LARGEST_WINNER: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        X_GRAD_GRAD: GridOperand,
        SHARE_3: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        share_grad_part________length: ThreadTile,
        share_grad_part________length_2: ThreadTile,
        share_grad_part________stride: ThreadTile,
        share_grad_part________stride_2: ThreadTile,
        x_length: ThreadTile,
        N: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        H: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        W: ThreadTile,
        x_grad_grad_stride: ThreadTile,
        x_grad_grad_stride_2: ThreadTile,
        x_grad_grad_stride_3: ThreadTile,
        share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index, part_2, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2, inner))
            part_3 = (i_2 >= checked_index) & (i_2 < part_2)
            i_3 = int64(read(I_3, inner))
            part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            largest_grad_part = real(read(LARGEST_GRAD_PART, inner))
            i_2_i_3_u_2_u = int64(read(I_2_I_3_U_2_U, inner))
            largest_winner = int64(read(LARGEST_WINNER, inner))
            cell_2 = int64(
                read(CELL_2, inner, checked(12, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x_grad_grad = real(
                read(
                    X_GRAD_GRAD,
                    inner,
                    checked(11, inner, checked(10, inner, images, x_length, part_10), N, part_8)
                    * x_grad_grad_stride
                    + checked(14, inner, checked(13, inner, cell_2, x_length_2, part_10), H, part_8)
                    * x_grad_grad_stride_2
                    + checked(17, inner, checked(16, inner, cell_3, x_length_3, part_10), W, part_8)
                    * x_grad_grad_stride_3,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(18, inner, int64(0), visited_length, part_10) * share_stride_3),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    part_8,
                    select(
                        largest_grad_part != real(0.0),
                        select(
                            i_2_i_3_u_2_u == largest_winner,
                            select(
                                part_3,
                                select(
                                    part_7,
                                    select(part_9, x_grad_grad * largest_grad_part * share_3, real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8,
                    inner,
                    checked(7, inner, int64(1), visited_length, part_10),
                    share_grad_part________length,
                )
                * share_grad_part________stride
                + checked(9, inner, i_3, share_grad_part________length_2) * share_grad_part________stride_2,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_________start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_9_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_2_2: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        TOTAL_GRAD_PART: GridOperand,
        SHARE_GRAD_GRAD: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        X: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        share_grad_part_________length: ThreadTile,
        share_grad_part_________stride: ThreadTile,
        share_grad_grad_stride: ThreadTile,
        share_grad_grad_stride_2: ThreadTile,
        x_length: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        x_stride: ThreadTile,
        x_stride_2: ThreadTile,
        x_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I_2, outer))
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_3 = (i >= checked_index) & (i < part_2)
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            total_grad_part = real(read(TOTAL_GRAD_PART, inner))
            share_grad_grad = real(
                read(
                    SHARE_GRAD_GRAD,
                    inner,
                    checked(
                        10,
                        inner,
                        checked(9, inner, int64(1), visited_length, part_10),
                        visited_length,
                        part_8,
                    )
                    * share_grad_grad_stride
                    + checked(11, inner, i_2, I, part_8) * share_grad_grad_stride_2,
                ),
            )
            cell_2 = int64(
                read(CELL_2, inner, checked(13, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(12, inner, images, x_length, part_10) * x_stride
                    + checked(14, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(16, inner, cell_3, x_length_3, part_10) * x_stride_3,
                ),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    part_8,
                    select(
                        total_grad_part != real(0.0),
                        select(
                            part_3,
                            select(
                                part_7,
                                select(part_9, share_grad_grad * (total_grad_part * x), real(0.0)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8,
                    inner,
                    checked(7, inner, int64(0), visited_length, part_10),
                    share_grad_part_________length,
                )
                * share_grad_part_________stride,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part__________start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_10_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_3: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        TOTAL_GRAD_PART: GridOperand,
        SHARE_GRAD_GRAD: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        X: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        share_grad_part__________length: ThreadTile,
        share_grad_part__________length_2: ThreadTile,
        share_grad_part__________stride: ThreadTile,
        share_grad_part__________stride_2: ThreadTile,
        share_grad_grad_stride: ThreadTile,
        x_length: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        x_stride: ThreadTile,
        x_stride_2: ThreadTile,
        x_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2, inner))
            part_3 = (i_2 >= checked_index) & (i_2 < part_2)
            i_3 = int64(read(I_3, inner))
            part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            total_grad_part = real(read(TOTAL_GRAD_PART, inner))
            share_grad_grad = real(
                read(
                    SHARE_GRAD_GRAD,
                    inner,
                    checked(
                        11,
                        inner,
                        checked(10, inner, int64(0), visited_length, part_10),
                        visited_length,
                        part_7,
                    )
                    * share_grad_grad_stride,
                ),
            )
            cell_2 = int64(
                read(CELL_2, inner, checked(13, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(12, inner, images, x_length, part_10) * x_stride
                    + checked(14, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(16, inner, cell_3, x_length_3, part_10) * x_stride_3,
                ),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    part_7,
                    select(
                        total_grad_part != real(0.0),
                        select(
                            part_3,
                            select(
                                part_7,
                                select(part_9, share_grad_grad * (total_grad_part * x), real(0.0)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8,
                    inner,
                    checked(7, inner, int64(1), visited_length, part_10),
                    share_grad_part__________length,
                )
                * share_grad_part__________stride
                + checked(9, inner, i_3, share_grad_part__________length_2)
                * share_grad_part__________stride_2,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part___________start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_11_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_2_2: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        LARGEST_GRAD_PART: GridOperand,
        I_I_2_U_U_2: GridOperand,
        LARGEST_WINNER: GridOperand,
        SHARE_GRAD_GRAD: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        X: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        share_grad_part___________length: ThreadTile,
        share_grad_part___________stride: ThreadTile,
        share_grad_grad_stride: ThreadTile,
        share_grad_grad_stride_2: ThreadTile,
        x_length: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        x_stride: ThreadTile,
        x_stride_2: ThreadTile,
        x_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        i = int64(read(I_2, outer))
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_3 = (i >= checked_index) & (i < part_2)
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            largest_grad_part = real(read(LARGEST_GRAD_PART, inner))
            i_i_2_u_u_2 = int64(read(I_I_2_U_U_2, inner))
            largest_winner = int64(read(LARGEST_WINNER, inner))
            share_grad_grad = real(
                read(
                    SHARE_GRAD_GRAD,
                    inner,
                    checked(
                        10,
                        inner,
                        checked(9, inner, int64(1), visited_length, part_10),
                        visited_length,
                        part_8,
                    )
                    * share_grad_grad_stride
                    + checked(11, inner, i_2, I, part_8) * share_grad_grad_stride_2,
                ),
            )
            cell_2 = int64(
                read(CELL_2, inner, checked(13, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(12, inner, images, x_length, part_10) * x_stride
                    + checked(14, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(16, inner, cell_3, x_length_3, part_10) * x_stride_3,
                ),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    part_8,
                    select(
                        largest_grad_part != real(0.0),
                        select(
                            i_i_2_u_u_2 == largest_winner,
                            select(
                                part_3,
                                select(
                                    part_7,
                                    select(part_9, share_grad_grad * (largest_grad_part * x), real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8,
                    inner,
                    checked(7, inner, int64(0), visited_length, part_10),
                    share_grad_part___________length,
                )
                * share_grad_part___________stride,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part____________start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_12_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_3: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        LARGEST_GRAD_PART: GridOperand,
        I_2_I_3_U_2_U: GridOperand,
        LARGEST_WINNER: GridOperand,
        SHARE_GRAD_GRAD: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        X: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        share_grad_part____________length: ThreadTile,
        share_grad_part____________length_2: ThreadTile,
        share_grad_part____________stride: ThreadTile,
        share_grad_part____________stride_2: ThreadTile,
        share_grad_grad_stride: ThreadTile,
        x_length: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        x_stride: ThreadTile,
        x_stride_2: ThreadTile,
        x_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        spans = within_spans(outer, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i_2 = int64(read(I_2, inner))
            part_3 = (i_2 >= checked_index) & (i_2 < part_2)
            i_3 = int64(read(I_3, inner))
            part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            largest_grad_part = real(read(LARGEST_GRAD_PART, inner))
            i_2_i_3_u_2_u = int64(read(I_2_I_3_U_2_U, inner))
            largest_winner = int64(read(LARGEST_WINNER, inner))
            share_grad_grad = real(
                read(
                    SHARE_GRAD_GRAD,
                    inner,
                    checked(
                        11,
                        inner,
                        checked(10, inner, int64(0), visited_length, part_10),
                        visited_length,
                        part_7,
                    )
                    * share_grad_grad_stride,
                ),
            )
            cell_2 = int64(
                read(CELL_2, inner, checked(13, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(12, inner, images, x_length, part_10) * x_stride
                    + checked(14, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(16, inner, cell_3, x_length_3, part_10) * x_stride_3,
                ),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(
                    part_7,
                    select(
                        largest_grad_part != real(0.0),
                        select(
                            i_2_i_3_u_2_u == largest_winner,
                            select(
                                part_3,
                                select(
                                    part_7,
                                    select(part_9, share_grad_grad * (largest_grad_part * x), real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    8,
                    inner,
                    checked(7, inner, int64(1), visited_length, part_10),
                    share_grad_part____________length,
                )
                * share_grad_part____________stride
                + checked(9, inner, i_3, share_grad_part____________length_2)
                * share_grad_part____________stride_2,
            )

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
# the gradient through held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
# the gradient through at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) * side[r, d]
#     / max(points[r, d], 1)
def roi_align_backward_backward_at_grad_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SHARE_GRAD_PART: GridOperand, SHARE_GRAD_PART_2: GridOperand,
        SHARE_GRAD_PART_3: GridOperand, SHARE_GRAD_PART_4: GridOperand, SHARE_GRAD_PART_5: GridOperand,
        SHARE_GRAD_PART_6: GridOperand, SHARE_GRAD_PART_7: GridOperand, SHARE_GRAD_PART_8: GridOperand,
        AT: GridOperand, SIZE: GridOperand, HELD: GridOperand, U: GridOperand, D: GridOperand,
        AT_GRAD: GridOperand, spatial_scale: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        at = real(read(AT, outer))
        size = int64(read(SIZE, outer))
        part = (real(-1.0) <= at) & (at <= real(size))
        held = real(read(HELD, outer))
        part_2 = held - floor(held)
        part_3 = real(size - int64(1))
        part_4 = maximum(at, real(0.0))
        d = int64(read(D, outer))
        part_5 = select(d == int64(0), real(1.0), real(1.0)) * spatial_scale
        running_held_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            share_grad_part = real(read(SHARE_GRAD_PART, inner))
            share_grad_part_2 = real(read(SHARE_GRAD_PART_2, inner))
            share_grad_part_3 = real(read(SHARE_GRAD_PART_3, inner))
            share_grad_part_4 = real(read(SHARE_GRAD_PART_4, inner))
            share_grad_part_5 = real(read(SHARE_GRAD_PART_5, inner))
            share_grad_part_6 = real(read(SHARE_GRAD_PART_6, inner))
            share_grad_part_7 = real(read(SHARE_GRAD_PART_7, inner))
            share_grad_part_8 = real(read(SHARE_GRAD_PART_8, inner))
            share_grad = (
                share_grad_part
                + share_grad_part_2
                + share_grad_part_3
                + share_grad_part_4
                + share_grad_part_5
                + share_grad_part_6
                + share_grad_part_7
                + share_grad_part_8
            )
            u = int64(read(U, inner))
            running_held_grad_sum = feed(
                running_held_grad_sum,
                inner,
                select(
                    share_grad != real(0.0),
                    select(part, select(part_2 - real(u) > real(0.0), -share_grad, share_grad), real(0.0)),
                    real(0.0),
                ),
            )
        held_grad_sum = outcome(running_held_grad_sum, outer, 0, 0)
        at_grad = select(
            held_grad_sum != real(0.0),
            select(
                (part_3 > part_4) | (part_3 == part_4) & (-part_5 < real(0.0)),
                select((at > real(0.0)) | (at == real(0.0)) & (part_5 < real(0.0)), held_grad_sum, real(0.0)),
                real(0.0),
            ),
            real(0.0),
        )
        write(AT_GRAD, outer, at_grad)

    return kernel


# the gradient through side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
# the gradient through extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift -
#     low[r, d]
# the gradient through low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift
def roi_align_backward_backward_low_grad_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [aligned] = variant.flags

    def kernel(
        nest: GridNest, AT_GRAD: GridOperand, K: GridOperand, POINTS: GridOperand, SKIPPED: GridOperand,
        I: GridOperand, D: GridOperand, REGIONS: GridOperand, REGIONS_2: GridOperand, REGIONS_3: GridOperand,
        REGIONS_4: GridOperand, EXTENT_GRAD: GridOperand, LOW_GRAD: GridOperand, P: ThreadTile, Q: ThreadTile,
        spatial_scale: ThreadTile, shift: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        points = real(read(POINTS, outer))
        part = maximum(points, real(1.0))
        d = int64(read(D, outer))
        part_2 = d == int64(0)
        regions = real(read(REGIONS, outer))
        regions_2 = real(read(REGIONS_2, outer))
        regions_3 = real(read(REGIONS_3, outer))
        regions_4 = real(read(REGIONS_4, outer))
        low = select(part_2, regions_3, regions_4) * spatial_scale - shift
        extent = select(part_2, regions, regions_2) * spatial_scale - shift - low
        part_4 = select(part_2, real(1.0), real(1.0)) * spatial_scale
        running_side_grad_sum = start(outer, "sum", real)
        running_low_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            at_grad = real(read(AT_GRAD, inner))
            k = int64(read(K, inner))
            skipped = real(read(SKIPPED, inner))
            i = int64(read(I, inner))
            running_side_grad_sum = feed(
                running_side_grad_sum,
                inner,
                select(
                    at_grad != real(0.0),
                    at_grad * real(k) + at_grad / part * (skipped + real(i) + real(0.5)),
                    real(0.0),
                ),
            )
            running_low_grad_sum = feed(running_low_grad_sum, inner, at_grad)
        side_grad_sum = outcome(running_side_grad_sum, outer, 0, 0)
        low_grad_sum = outcome(running_low_grad_sum, outer, 0, 1)
        part_3 = side_grad_sum / real(select(part_2, P, Q))
        extent_grad = select(
            side_grad_sum != real(0.0),
            (part_3 if aligned else real(0.0))
            + (
                real(0.0)
                if aligned
                else select(
                    (extent > real(1.0)) | (extent == real(1.0)) & (part_4 - part_4 < real(0.0)),
                    part_3,
                    real(0.0),
                )
            ),
            real(0.0),
        )
        low_grad = low_grad_sum + select(extent_grad != real(0.0), -extent_grad, real(0.0))
        write(EXTENT_GRAD, outer, extent_grad)
        write(LOW_GRAD, outer, low_grad)

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, I_2: GridOperand, VISITED: GridOperand, I_2_2: GridOperand, VISITED_2: GridOperand,
        SHARE: GridOperand, SHARE_2: GridOperand, IMAGES: GridOperand, CELL_2: GridOperand,
        CELL_3: GridOperand, TOTAL_GRAD_PART: GridOperand, SHARE_GRAD_GRAD: GridOperand, SHARE_3: GridOperand,
        X_GRAD_PART: GridOperand, I: ThreadTile, visited_length: ThreadTile, visited_stride: ThreadTile,
        share_stride: ThreadTile, share_stride_2: ThreadTile, x_length: ThreadTile,
        x_grad_part___length: ThreadTile, cell_stride: ThreadTile, x_length_2: ThreadTile,
        x_grad_part___length_2: ThreadTile, cell_stride_2: ThreadTile, x_length_3: ThreadTile,
        x_grad_part___length_3: ThreadTile, x_grad_part___stride: ThreadTile,
        x_grad_part___stride_2: ThreadTile, x_grad_part___stride_3: ThreadTile,
        share_grad_grad_stride: ThreadTile, share_grad_grad_stride_2: ThreadTile, share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        total_grad_part = real(read(TOTAL_GRAD_PART, outer))
        part_11 = total_grad_part != real(0.0)
        spans = within_spans(outer, checked_index, part_2, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i = int64(read(I_2, inner))
            part_3 = (i >= checked_index) & (i < part_2)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            cell_2 = int64(
                read(CELL_2, inner, checked(9, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            share_grad_grad = real(
                read(
                    SHARE_GRAD_GRAD,
                    inner,
                    checked(
                        16,
                        inner,
                        checked(15, inner, int64(1), visited_length, part_10),
                        visited_length,
                        part_8,
                    )
                    * share_grad_grad_stride
                    + checked(17, inner, i_2, I, part_8) * share_grad_grad_stride_2,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(18, inner, int64(0), visited_length, part_10) * share_stride_3),
            )
            add_to(
                X_GRAD_PART,
                inner,
                select(
                    part_8,
                    select(
                        part_11,
                        select(
                            part_3,
                            select(
                                part_7,
                                select(part_9, share_grad_grad * share_3 * total_grad_part, real(0.0)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(8, inner, checked(7, inner, images, x_length, part_10), x_grad_part___length)
                * x_grad_part___stride
                + checked(11, inner, checked(10, inner, cell_2, x_length_2, part_10), x_grad_part___length_2)
                * x_grad_part___stride_2
                + checked(14, inner, checked(13, inner, cell_3, x_length_3, part_10), x_grad_part___length_3)
                * x_grad_part___stride_3,
            )

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, I_2: GridOperand, VISITED: GridOperand, I_2_2: GridOperand, VISITED_2: GridOperand,
        SHARE: GridOperand, SHARE_2: GridOperand, IMAGES: GridOperand, CELL_2: GridOperand,
        CELL_3: GridOperand, TOTAL_GRAD_PART: GridOperand, SHARE_GRAD_GRAD: GridOperand, SHARE_3: GridOperand,
        X_GRAD_PART: GridOperand, I: ThreadTile, visited_length: ThreadTile, visited_stride: ThreadTile,
        share_stride: ThreadTile, share_stride_2: ThreadTile, x_length: ThreadTile,
        x_grad_part____length: ThreadTile, cell_stride: ThreadTile, x_length_2: ThreadTile,
        x_grad_part____length_2: ThreadTile, cell_stride_2: ThreadTile, x_length_3: ThreadTile,
        x_grad_part____length_3: ThreadTile, x_grad_part____stride: ThreadTile,
        x_grad_part____stride_2: ThreadTile, x_grad_part____stride_3: ThreadTile,
        share_grad_grad_stride: ThreadTile, share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        total_grad_part = real(read(TOTAL_GRAD_PART, outer))
        part_11 = total_grad_part != real(0.0)
        spans = within_spans(outer, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i = int64(read(I_2, inner))
            part_3 = (i >= checked_index) & (i < part_2)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            cell_2 = int64(
                read(CELL_2, inner, checked(9, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            share_grad_grad = real(
                read(
                    SHARE_GRAD_GRAD,
                    inner,
                    checked(
                        16,
                        inner,
                        checked(15, inner, int64(0), visited_length, part_10),
                        visited_length,
                        part_7,
                    )
                    * share_grad_grad_stride,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(17, inner, int64(1), visited_length, part_10) * share_stride_3),
            )
            add_to(
                X_GRAD_PART,
                inner,
                select(
                    part_7,
                    select(
                        part_11,
                        select(
                            part_3,
                            select(
                                part_7,
                                select(part_9, share_grad_grad * share_3 * total_grad_part, real(0.0)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(8, inner, checked(7, inner, images, x_length, part_10), x_grad_part____length)
                * x_grad_part____stride
                + checked(11, inner, checked(10, inner, cell_2, x_length_2, part_10), x_grad_part____length_2)
                * x_grad_part____stride_2
                + checked(14, inner, checked(13, inner, cell_3, x_length_3, part_10), x_grad_part____length_3)
                * x_grad_part____stride_3,
            )

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part_____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part_3_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, I_2: GridOperand, VISITED: GridOperand, I_2_2: GridOperand, VISITED_2: GridOperand,
        SHARE: GridOperand, SHARE_2: GridOperand, IMAGES: GridOperand, CELL_2: GridOperand,
        CELL_3: GridOperand, LARGEST_GRAD_PART: GridOperand, I_I_2_U_2_U: GridOperand,
        LARGEST_WINNER: GridOperand, SHARE_GRAD_GRAD: GridOperand, SHARE_3: GridOperand,
        X_GRAD_PART: GridOperand, I: ThreadTile, visited_length: ThreadTile, visited_stride: ThreadTile,
        share_stride: ThreadTile, share_stride_2: ThreadTile, x_length: ThreadTile,
        x_grad_part_____length: ThreadTile, cell_stride: ThreadTile, x_length_2: ThreadTile,
        x_grad_part_____length_2: ThreadTile, cell_stride_2: ThreadTile, x_length_3: ThreadTile,
        x_grad_part_____length_3: ThreadTile, x_grad_part_____stride: ThreadTile,
        x_grad_part_____stride_2: ThreadTile, x_grad_part_____stride_3: ThreadTile,
        share_grad_grad_stride: ThreadTile, share_grad_grad_stride_2: ThreadTile, share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        largest_grad_part = real(read(LARGEST_GRAD_PART, outer))
        part_11 = largest_grad_part != real(0.0)
        largest_winner = int64(read(LARGEST_WINNER, outer))
        spans = within_spans(outer, checked_index, part_2, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i = int64(read(I_2, inner))
            part_3 = (i >= checked_index) & (i < part_2)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            cell_2 = int64(
                read(CELL_2, inner, checked(9, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            i_i_2_u_2_u = int64(read(I_I_2_U_2_U, inner))
            share_grad_grad = real(
                read(
                    SHARE_GRAD_GRAD,
                    inner,
                    checked(
                        16,
                        inner,
                        checked(15, inner, int64(1), visited_length, part_10),
                        visited_length,
                        part_8,
                    )
                    * share_grad_grad_stride
                    + checked(17, inner, i_2, I, part_8) * share_grad_grad_stride_2,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(18, inner, int64(0), visited_length, part_10) * share_stride_3),
            )
            add_to(
                X_GRAD_PART,
                inner,
                select(
                    part_8,
                    select(
                        part_11,
                        select(
                            i_i_2_u_2_u == largest_winner,
                            select(
                                part_3,
                                select(
                                    part_7,
                                    select(part_9, share_grad_grad * share_3 * largest_grad_part, real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(8, inner, checked(7, inner, images, x_length, part_10), x_grad_part_____length)
                * x_grad_part_____stride
                + checked(
                    11, inner, checked(10, inner, cell_2, x_length_2, part_10), x_grad_part_____length_2,
                )
                * x_grad_part_____stride_2
                + checked(
                    14, inner, checked(13, inner, cell_3, x_length_3, part_10), x_grad_part_____length_3,
                )
                * x_grad_part_____stride_3,
            )

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part______start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part_4_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        I_2: GridOperand,
        VISITED: GridOperand,
        I_2_2: GridOperand,
        VISITED_2: GridOperand,
        SHARE: GridOperand,
        SHARE_2: GridOperand,
        IMAGES: GridOperand,
        CELL_2: GridOperand,
        CELL_3: GridOperand,
        LARGEST_GRAD_PART: GridOperand,
        I_I_2_U_U_2: GridOperand,
        LARGEST_WINNER: GridOperand,
        SHARE_GRAD_GRAD: GridOperand,
        SHARE_3: GridOperand,
        X_GRAD_PART: GridOperand,
        I: ThreadTile,
        visited_length: ThreadTile,
        visited_stride: ThreadTile,
        share_stride: ThreadTile,
        share_stride_2: ThreadTile,
        x_length: ThreadTile,
        x_grad_part______length: ThreadTile,
        cell_stride: ThreadTile,
        x_length_2: ThreadTile,
        x_grad_part______length_2: ThreadTile,
        cell_stride_2: ThreadTile,
        x_length_3: ThreadTile,
        x_grad_part______length_3: ThreadTile,
        x_grad_part______stride: ThreadTile,
        x_grad_part______stride_2: ThreadTile,
        x_grad_part______stride_3: ThreadTile,
        share_grad_grad_stride: ThreadTile,
        share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        visited = int64(read(VISITED, outer))
        part = int64(0) < visited
        checked_index = checked(0, outer, int64(0), I, part)
        part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
        part_4 = checked_index < part_2
        visited_2 = int64(
            read(VISITED_2, outer, checked(2, outer, int64(1), visited_length, part_4) * visited_stride),
        )
        part_5 = part_4 & (int64(0) < visited_2)
        checked_index_2 = checked(3, outer, int64(0), I, part_5)
        part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
        images = int64(read(IMAGES, outer))
        largest_grad_part = real(read(LARGEST_GRAD_PART, outer))
        part_11 = largest_grad_part != real(0.0)
        largest_winner = int64(read(LARGEST_WINNER, outer))
        spans = within_spans(outer, checked_index_2, part_6)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            i = int64(read(I_2, inner))
            part_3 = (i >= checked_index) & (i < part_2)
            i_2 = int64(read(I_2_2, inner))
            part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
            part_8 = part_3 & part_7
            share = real(
                read(SHARE, inner, checked(5, inner, int64(0), visited_length, part_8) * share_stride),
            )
            share_2 = real(
                read(SHARE_2, inner, checked(6, inner, int64(1), visited_length, part_8) * share_stride_2),
            )
            part_9 = share * share_2 != real(0.0)
            part_10 = part_8 & part_9
            cell_2 = int64(
                read(CELL_2, inner, checked(9, inner, int64(0), visited_length, part_10) * cell_stride),
            )
            cell_3 = int64(
                read(CELL_3, inner, checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2),
            )
            i_i_2_u_u_2 = int64(read(I_I_2_U_U_2, inner))
            share_grad_grad = real(
                read(
                    SHARE_GRAD_GRAD,
                    inner,
                    checked(
                        16,
                        inner,
                        checked(15, inner, int64(0), visited_length, part_10),
                        visited_length,
                        part_7,
                    )
                    * share_grad_grad_stride,
                ),
            )
            share_3 = real(
                read(SHARE_3, inner, checked(17, inner, int64(1), visited_length, part_10) * share_stride_3),
            )
            add_to(
                X_GRAD_PART,
                inner,
                select(
                    part_7,
                    select(
                        part_11,
                        select(
                            i_i_2_u_u_2 == largest_winner,
                            select(
                                part_3,
                                select(
                                    part_7,
                                    select(part_9, share_grad_grad * share_3 * largest_grad_part, real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(8, inner, checked(7, inner, images, x_length, part_10), x_grad_part______length)
                * x_grad_part______stride
                + checked(
                    11, inner, checked(10, inner, cell_2, x_length_2, part_10), x_grad_part______length_2,
                )
                * x_grad_part______stride_2
                + checked(
                    14, inner, checked(13, inner, cell_3, x_length_3, part_10), x_grad_part______length_3,
                )
                * x_grad_part______stride_3,
            )

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_PART: GridOperand, X_GRAD_PART_2: GridOperand, X_GRAD_PART_3: GridOperand,
        X_GRAD_PART_4: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_part = real(read(X_GRAD_PART, outer))
        x_grad_part_2 = real(read(X_GRAD_PART_2, outer))
        x_grad_part_3 = real(read(X_GRAD_PART_3, outer))
        x_grad_part_4 = real(read(X_GRAD_PART_4, outer))
        write(X_GRAD, outer, x_grad_part + x_grad_part_2 + x_grad_part_3 + x_grad_part_4)

    return kernel


# the gradient of regions
def roi_align_backward_backward_regions_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF4: GridOperand, EXTENT_GRAD: GridOperand, D: GridOperand, LOW_GRAD: GridOperand,
        REGIONS_GRAD: GridOperand, spatial_scale: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(3)
        part_5 = of4 == int64(2)
        part_6 = of4 == int64(1)
        part_9 = of4 == int64(0)
        running_regions_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            extent_grad = real(read(EXTENT_GRAD, inner))
            part_2 = extent_grad != real(0.0)
            d = int64(read(D, inner))
            part_3 = d == int64(0)
            part_4 = extent_grad * spatial_scale
            low_grad = real(read(LOW_GRAD, inner))
            part_7 = low_grad != real(0.0)
            part_8 = low_grad * spatial_scale
            running_regions_grad_sum = feed(
                running_regions_grad_sum,
                inner,
                select(part, select(part_2, select(part_3, part_4, real(0.0)), real(0.0)), real(0.0))
                + select(part_5, select(part_2, select(part_3, real(0.0), part_4), real(0.0)), real(0.0))
                + select(part_6, select(part_7, select(part_3, part_8, real(0.0)), real(0.0)), real(0.0))
                + select(part_9, select(part_7, select(part_3, real(0.0), part_8), real(0.0)), real(0.0)),
            )
        regions_grad_sum = outcome(running_regions_grad_sum, outer, 0, 0)
        write(REGIONS_GRAD, outer, regions_grad_sum)

    return kernel


# the gradient of y_grad
def roi_align_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [mode_is_avg_2] = variant.flags

    def kernel(
        nest: GridNest,
        COUNT: GridOperand,
        P: GridOperand,
        Q: GridOperand,
        TOTAL_GRAD_PART_GRAD: GridOperand,
        LARGEST_GRAD_PART_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
        mode_is_avg: ThreadTile,
        total_length: ThreadTile,
        total_grad_part_grad_stride: ThreadTile,
        total_grad_part_grad_stride_2: ThreadTile,
        largest_grad_part_grad_stride: ThreadTile,
        largest_grad_part_grad_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        count = real(read(COUNT, outer))
        part = count == real(0.0)
        part_2 = mode_is_avg != int64(0)
        part_3 = logical_not(part)
        part_4 = part_2 & (part_3 & part_2)
        p = int64(read(P, outer))
        q = int64(read(Q, outer))
        total_grad_part_grad = real(
            read(
                TOTAL_GRAD_PART_GRAD,
                outer,
                checked(1, outer, checked(0, outer, p, total_length, part_4), total_length, part_2)
                * total_grad_part_grad_stride
                + checked(3, outer, checked(2, outer, q, total_length, part_4), total_length, part_2)
                * total_grad_part_grad_stride_2,
            ),
        )
        part_5 = logical_not(part_2)
        part_6 = part_5 & (part_3 & part_5)
        largest_grad_part_grad = real(
            read(
                LARGEST_GRAD_PART_GRAD,
                outer,
                checked(5, outer, checked(4, outer, p, total_length, part_6), total_length, part_5)
                * largest_grad_part_grad_stride
                + checked(7, outer, checked(6, outer, q, total_length, part_6), total_length, part_5)
                * largest_grad_part_grad_stride_2,
            ),
        )
        write(
            Y_GRAD_GRAD,
            outer,
            select(
                part,
                real(0.0),
                (total_grad_part_grad / count if mode_is_avg_2 else real(0.0))
                + (real(0.0) if mode_is_avg_2 else largest_grad_part_grad),
            ),
        )

    return kernel
