# Generated from detection/roi_align.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RoiAlignBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    absolute, ceil, converter, floor, int64, logical_not, maximum, minimum, select,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, narrow, open_nest, operands, outcome, outer_steps, read,
    reducer, save_partial_results, scalar, status, write,
)


# size[d] = H if d == 0 else W
def roi_align_backward_backward_size_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [D, SIZE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        W = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            d = read(D, outer, int64)
            size = select(d == int64(0), H, W)
            write(SIZE, outer, size)
        return status()

    return kernel


# side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
# points[r, d] = sampling_ratio if sampling_ratio > 0 else max(ceil(side[r, d]), 0)
def roi_align_backward_backward_points_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [D, REGIONS, REGIONS_2, REGIONS_3, REGIONS_4, SIDE, POINTS] = operands(variant)
    [real] = map(converter, variant.types)
    [aligned, sampling_ratio_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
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
            regions_3 = read(REGIONS_3, outer, real)
            regions_4 = read(REGIONS_4, outer, real)
            low = select(part, regions_3, regions_4) * spatial_scale - shift
            extent = select(part, regions, regions_2) * spatial_scale - shift - low
            side = (extent if aligned else maximum(extent, real(1.0))) / real(select(part, P, Q))
            points = real(sampling_ratio) if sampling_ratio_0 else maximum(ceil(side), real(0.0))
            write(SIDE, outer, side)
            write(POINTS, outer, points)
        return status()

    return kernel


# skipped[r, d, k] = 0 if sampling_ratio > 0 or points[r, d] < 2 else clip(floor((-1 - low[r, d] - k * side[r,
#     d]) / side[r, d] * points[r, d]) - 1, 0, points[r, d] - 1)
# visited[r, d, k] = int(min(points[r, d] - skipped[r, d, k], I))
def roi_align_backward_backward_visited_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS, D, REGIONS, REGIONS_2, K, SIDE, SKIPPED, VISITED] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        sampling_ratio_0 = scalar(0, int64)
        spatial_scale = scalar(1, real)
        shift = scalar(2, real)
        I = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            points = read(POINTS, outer, real)
            d = read(D, outer, int64)
            regions = read(REGIONS, outer, real)
            regions_2 = read(REGIONS_2, outer, real)
            low = select(d == int64(0), regions, regions_2) * spatial_scale - shift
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
def roi_align_backward_backward_held_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [D, REGIONS, REGIONS_2, K, SIDE, SKIPPED, I, POINTS, SIZE, AT, HELD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        spatial_scale = scalar(0, real)
        shift = scalar(1, real)
        for outer in outer_steps(lo, hi):
            d = read(D, outer, int64)
            regions = read(REGIONS, outer, real)
            regions_2 = read(REGIONS_2, outer, real)
            low = select(d == int64(0), regions, regions_2) * spatial_scale - shift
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
def roi_align_backward_backward_share_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HELD, U, SIZE, AT, CELL, SHARE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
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


# count[r] = points[r, 0] * points[r, 1]
def roi_align_backward_backward_count_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POINTS, POINTS_2, COUNT] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            points = read(POINTS, outer, real)
            points_2 = read(POINTS_2, outer, real)
            count = points * points_2
            write(COUNT, outer, count)
        return status()

    return kernel


# the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c,
#     cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for
#     i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_backward_backward_largest_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LARGEST_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(LARGEST_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c,
#     cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for
#     i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_backward_backward_largest_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COUNT, P, Q, Y_GRAD, LARGEST_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)
    [mode_is_avg_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        mode_is_avg = scalar(0, int64)
        largest_length = scalar(1, int64)
        largest_grad_part_length = scalar(2, int64)
        largest_grad_part_length_2 = scalar(3, int64)
        largest_grad_part_stride = scalar(4, int64)
        largest_grad_part_stride_2 = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            count = read(COUNT, outer, real)
            part = count == real(0.0)
            part_2 = logical_not(part) & logical_not(mode_is_avg != int64(0))
            for inner in inner_steps():
                p = read(P, inner, int64)
                q = read(Q, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    LARGEST_GRAD_PART,
                    inner,
                    select(part, real(0.0), real(0.0) if mode_is_avg_2 else y_grad),
                    checked(1, inner, checked(0, inner, p, largest_length, part_2), largest_grad_part_length)
                    * largest_grad_part_stride
                    + checked(
                        3, inner, checked(2, inner, q, largest_length, part_2), largest_grad_part_length_2,
                    )
                    * largest_grad_part_stride_2,
                )
        return status()

    return kernel


# the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c,
#     cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for
#     i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_backward_backward_largest_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, SHARE_3, SHARE_4, IMAGES, CELL_2, CELL_3, X,
        I_I_2_U_U_2, LARGEST_WINNER,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_largest_winner = reducer(variant, 0, "argmax", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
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
            for inner in inner_steps(running_largest_winner):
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
                i_i_2_u_u_2 = read(I_I_2_U_U_2, inner, int64)
                feed(running_largest_winner, select(part_7, share_3 * share_4 * x, real(0.0)), i_i_2_u_u_2)
            largest_winner = outcome(running_largest_winner)
            write(LARGEST_WINNER, outer, largest_winner)
        return status()

    return kernel


# the gradient through total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c,
#     cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for
#     i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_backward_backward_total_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(TOTAL_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c,
#     cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for
#     i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
def roi_align_backward_backward_total_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COUNT, P, Q, Y_GRAD, TOTAL_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)
    [mode_is_avg_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        mode_is_avg = scalar(0, int64)
        total_length = scalar(1, int64)
        total_grad_part_length = scalar(2, int64)
        total_grad_part_length_2 = scalar(3, int64)
        total_grad_part_stride = scalar(4, int64)
        total_grad_part_stride_2 = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            count = read(COUNT, outer, real)
            part = count == real(0.0)
            part_2 = logical_not(part) & (mode_is_avg != int64(0))
            for inner in inner_steps():
                p = read(P, inner, int64)
                q = read(Q, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    TOTAL_GRAD_PART,
                    inner,
                    select(part, real(0.0), y_grad / count if mode_is_avg_2 else real(0.0)),
                    checked(1, inner, checked(0, inner, p, total_length, part_2), total_grad_part_length)
                    * total_grad_part_stride
                    + checked(3, inner, checked(2, inner, q, total_length, part_2), total_grad_part_length_2)
                    * total_grad_part_stride_2,
                )
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, LARGEST_GRAD_PART, I_I_2_U_U_2, LARGEST_WINNER,
        IMAGES, CELL_2, CELL_3, X, SHARE_3, SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part_length = scalar(5, int64)
        share_grad_part_stride = scalar(6, int64)
        x_length = scalar(7, int64)
        cell_stride = scalar(8, int64)
        x_length_2 = scalar(9, int64)
        cell_stride_2 = scalar(10, int64)
        x_length_3 = scalar(11, int64)
        x_stride = scalar(12, int64)
        x_stride_2 = scalar(13, int64)
        x_stride_3 = scalar(14, int64)
        share_stride_3 = scalar(15, int64)
        for outer in outer_steps(lo, hi):
            i = read(I_2, outer, int64)
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_3 = (i >= checked_index) & (i < part_2)
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                largest_grad_part = read(LARGEST_GRAD_PART, inner, real)
                i_i_2_u_u_2 = read(I_I_2_U_U_2, inner, int64)
                largest_winner = read(LARGEST_WINNER, inner, int64)
                cell_2 = read(
                    CELL_2, inner, int64, checked(10, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(9, inner, images, x_length, part_10) * x_stride
                    + checked(11, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(13, inner, cell_3, x_length_3, part_10) * x_stride_3,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(14, inner, int64(1), visited_length, part_10) * share_stride_3,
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
                                    part_7,
                                    select(part_9, largest_grad_part * x * share_3, real(0.0)),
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
                        share_grad_part_length,
                    )
                    * share_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_3, VISITED_2, SHARE, SHARE_2, LARGEST_GRAD_PART, I_2_I_3_U_2_U, LARGEST_WINNER,
        IMAGES, CELL_2, CELL_3, X, SHARE_3, SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part__length = scalar(5, int64)
        share_grad_part__length_2 = scalar(6, int64)
        share_grad_part__stride = scalar(7, int64)
        share_grad_part__stride_2 = scalar(8, int64)
        x_length = scalar(9, int64)
        cell_stride = scalar(10, int64)
        x_length_2 = scalar(11, int64)
        cell_stride_2 = scalar(12, int64)
        x_length_3 = scalar(13, int64)
        x_stride = scalar(14, int64)
        x_stride_2 = scalar(15, int64)
        x_stride_3 = scalar(16, int64)
        share_stride_3 = scalar(17, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index, part_2, checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2, inner, int64)
                part_3 = (i_2 >= checked_index) & (i_2 < part_2)
                i_3 = read(I_3, inner, int64)
                part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                largest_grad_part = read(LARGEST_GRAD_PART, inner, real)
                i_2_i_3_u_2_u = read(I_2_I_3_U_2_U, inner, int64)
                largest_winner = read(LARGEST_WINNER, inner, int64)
                cell_2 = read(
                    CELL_2, inner, int64, checked(11, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(13, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(10, inner, images, x_length, part_10) * x_stride
                    + checked(12, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(14, inner, cell_3, x_length_3, part_10) * x_stride_3,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(15, inner, int64(0), visited_length, part_10) * share_stride_3,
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
                                    part_7,
                                    select(part_9, largest_grad_part * x * share_3, real(0.0)),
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
                        share_grad_part__length,
                    )
                    * share_grad_part__stride
                    + checked(9, inner, i_3, share_grad_part__length_2) * share_grad_part__stride_2,
                )
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part___start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_3_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, TOTAL_GRAD_PART, IMAGES, CELL_2, CELL_3, X, SHARE_3,
        SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part___length = scalar(5, int64)
        share_grad_part___stride = scalar(6, int64)
        x_length = scalar(7, int64)
        cell_stride = scalar(8, int64)
        x_length_2 = scalar(9, int64)
        cell_stride_2 = scalar(10, int64)
        x_length_3 = scalar(11, int64)
        x_stride = scalar(12, int64)
        x_stride_2 = scalar(13, int64)
        x_stride_3 = scalar(14, int64)
        share_stride_3 = scalar(15, int64)
        for outer in outer_steps(lo, hi):
            i = read(I_2, outer, int64)
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_3 = (i >= checked_index) & (i < part_2)
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                total_grad_part = read(TOTAL_GRAD_PART, inner, real)
                cell_2 = read(
                    CELL_2, inner, int64, checked(10, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(9, inner, images, x_length, part_10) * x_stride
                    + checked(11, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(13, inner, cell_3, x_length_3, part_10) * x_stride_3,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(14, inner, int64(1), visited_length, part_10) * share_stride_3,
                )
                add_to(
                    SHARE_GRAD_PART,
                    inner,
                    select(
                        total_grad_part != real(0.0),
                        select(
                            part_3,
                            select(
                                part_7, select(part_9, total_grad_part * x * share_3, real(0.0)), real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    checked(
                        8,
                        inner,
                        checked(7, inner, int64(0), visited_length, part_10),
                        share_grad_part___length,
                    )
                    * share_grad_part___stride,
                )
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_4_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_3, VISITED_2, SHARE, SHARE_2, TOTAL_GRAD_PART, IMAGES, CELL_2, CELL_3, X, SHARE_3,
        SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part____length = scalar(5, int64)
        share_grad_part____length_2 = scalar(6, int64)
        share_grad_part____stride = scalar(7, int64)
        share_grad_part____stride_2 = scalar(8, int64)
        x_length = scalar(9, int64)
        cell_stride = scalar(10, int64)
        x_length_2 = scalar(11, int64)
        cell_stride_2 = scalar(12, int64)
        x_length_3 = scalar(13, int64)
        x_stride = scalar(14, int64)
        x_stride_2 = scalar(15, int64)
        x_stride_3 = scalar(16, int64)
        share_stride_3 = scalar(17, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index, part_2, checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2, inner, int64)
                part_3 = (i_2 >= checked_index) & (i_2 < part_2)
                i_3 = read(I_3, inner, int64)
                part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                total_grad_part = read(TOTAL_GRAD_PART, inner, real)
                cell_2 = read(
                    CELL_2, inner, int64, checked(11, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(13, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(10, inner, images, x_length, part_10) * x_stride
                    + checked(12, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(14, inner, cell_3, x_length_3, part_10) * x_stride_3,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(15, inner, int64(0), visited_length, part_10) * share_stride_3,
                )
                add_to(
                    SHARE_GRAD_PART,
                    inner,
                    select(
                        total_grad_part != real(0.0),
                        select(
                            part_3,
                            select(
                                part_7, select(part_9, total_grad_part * x * share_3, real(0.0)), real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    checked(
                        8,
                        inner,
                        checked(7, inner, int64(1), visited_length, part_10),
                        share_grad_part____length,
                    )
                    * share_grad_part____stride
                    + checked(9, inner, i_3, share_grad_part____length_2) * share_grad_part____stride_2,
                )
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
# the gradient through held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
# the gradient through at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) * side[r, d]
#     / max(points[r, d], 1)
def roi_align_backward_backward_at_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        SHARE_GRAD_PART, SHARE_GRAD_PART_2, SHARE_GRAD_PART_3, SHARE_GRAD_PART_4, AT, SIZE, HELD, U, D,
        SHARE_GRAD, HELD_GRAD_SUM, AT_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_held_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        spatial_scale = scalar(0, real)
        for outer in outer_steps(lo, hi):
            at = read(AT, outer, real)
            size = read(SIZE, outer, int64)
            part = (real(-1.0) <= at) & (at <= real(size))
            held = read(HELD, outer, real)
            part_2 = held - floor(held)
            part_3 = real(size - int64(1))
            part_4 = maximum(at, real(0.0))
            d = read(D, outer, int64)
            part_5 = select(d == int64(0), real(1.0), real(1.0)) * spatial_scale
            for inner in inner_steps(running_held_grad_sum):
                share_grad_part = read(SHARE_GRAD_PART, inner, real)
                share_grad_part_2 = read(SHARE_GRAD_PART_2, inner, real)
                share_grad_part_3 = read(SHARE_GRAD_PART_3, inner, real)
                share_grad_part_4 = read(SHARE_GRAD_PART_4, inner, real)
                share_grad = share_grad_part + share_grad_part_2 + share_grad_part_3 + share_grad_part_4
                u = read(U, inner, int64)
                write(SHARE_GRAD, inner, share_grad)
                feed(
                    running_held_grad_sum,
                    select(
                        share_grad != real(0.0),
                        select(
                            part, select(part_2 - real(u) > real(0.0), -share_grad, share_grad), real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            held_grad_sum = outcome(running_held_grad_sum)
            at_grad = select(
                held_grad_sum != real(0.0),
                select(
                    (part_3 > part_4) | (part_3 == part_4) & (-part_5 < real(0.0)),
                    select(
                        (at > real(0.0)) | (at == real(0.0)) & (part_5 < real(0.0)), held_grad_sum, real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            write(HELD_GRAD_SUM, outer, held_grad_sum)
            write(AT_GRAD, outer, at_grad)
        return status()

    return kernel


# the gradient through side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
# the gradient through extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift -
#     low[r, d]
# the gradient through low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift
def roi_align_backward_backward_low_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        AT_GRAD, K, POINTS, SKIPPED, I, D, REGIONS, REGIONS_2, REGIONS_3, REGIONS_4, SIDE_GRAD_SUM,
        EXTENT_GRAD, LOW_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [aligned] = variant.flags
    running_side_grad_sum = reducer(variant, 0, "sum", real)
    running_low_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        P = scalar(0, int64)
        Q = scalar(1, int64)
        spatial_scale = scalar(2, real)
        shift = scalar(3, real)
        for outer in outer_steps(lo, hi):
            points = read(POINTS, outer, real)
            part = maximum(points, real(1.0))
            d = read(D, outer, int64)
            part_2 = d == int64(0)
            regions = read(REGIONS, outer, real)
            regions_2 = read(REGIONS_2, outer, real)
            regions_3 = read(REGIONS_3, outer, real)
            regions_4 = read(REGIONS_4, outer, real)
            low = select(part_2, regions_3, regions_4) * spatial_scale - shift
            extent = select(part_2, regions, regions_2) * spatial_scale - shift - low
            part_4 = select(part_2, real(1.0), real(1.0)) * spatial_scale
            for inner in inner_steps(running_side_grad_sum, running_low_grad_sum):
                at_grad = read(AT_GRAD, inner, real)
                k = read(K, inner, int64)
                skipped = read(SKIPPED, inner, real)
                i = read(I, inner, int64)
                feed(
                    running_side_grad_sum,
                    select(
                        at_grad != real(0.0),
                        at_grad * real(k) + at_grad / part * (skipped + real(i) + real(0.5)),
                        real(0.0),
                    ),
                )
                feed(running_low_grad_sum, at_grad)
            if save_partial_results(nest):
                continue
            side_grad_sum = outcome(running_side_grad_sum)
            low_grad_sum = outcome(running_low_grad_sum)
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
        return status()

    return kernel


# the gradient through the gradient through low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) *
#     spatial_scale - shift
# the gradient through the gradient through extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) *
#     spatial_scale - shift - low[r, d]
# the gradient through the gradient through side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) /
#     (P if d == 0 else Q)
def roi_align_backward_backward_side_grad_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF4, LOW_GRAD, D, REGIONS_GRAD_GRAD, EXTENT_GRAD, SIDE_GRAD_SUM, REGIONS, REGIONS_2, REGIONS_3,
        REGIONS_4, LOW_GRAD_GRAD_SUM, SIDE_GRAD_SUM_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [aligned] = variant.flags
    running_low_grad_grad_sum = reducer(variant, 0, "sum", real)
    running_extent_grad_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        spatial_scale = scalar(0, real)
        shift = scalar(1, real)
        P = scalar(2, int64)
        Q = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            low_grad = read(LOW_GRAD, outer, real)
            part = low_grad != real(0.0)
            d = read(D, outer, int64)
            part_2 = d == int64(0)
            extent_grad = read(EXTENT_GRAD, outer, real)
            part_6 = extent_grad != real(0.0)
            side_grad_sum = read(SIDE_GRAD_SUM, outer, real)
            regions = read(REGIONS, outer, real)
            regions_2 = read(REGIONS_2, outer, real)
            regions_3 = read(REGIONS_3, outer, real)
            regions_4 = read(REGIONS_4, outer, real)
            low = select(part_2, regions_3, regions_4) * spatial_scale - shift
            extent = select(part_2, regions, regions_2) * spatial_scale - shift - low
            part_8 = select(part_2, real(1.0), real(1.0)) * spatial_scale
            for inner in inner_steps(running_low_grad_grad_sum, running_extent_grad_grad_sum):
                of4 = read(OF4, inner, int64)
                regions_grad_grad = read(REGIONS_GRAD_GRAD, inner, real)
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
                feed(
                    running_low_grad_grad_sum, select(part_5 != real(0.0), part_5 * spatial_scale, real(0.0)),
                )
                feed(
                    running_extent_grad_grad_sum,
                    select(part_7 != real(0.0), part_7 * spatial_scale, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            low_grad_grad_sum = outcome(running_low_grad_grad_sum)
            extent_grad_grad_sum = outcome(running_extent_grad_grad_sum)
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
        return status()

    return kernel


# the gradient through the gradient through at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] +
#     i + 0.5) * side[r, d] / max(points[r, d], 1)
# the gradient through the gradient through held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
def roi_align_backward_backward_held_grad_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        LOW_GRAD_GRAD_SUM, SIDE_GRAD_SUM_GRAD, AT_GRAD, K, SKIPPED, I, POINTS, HELD_GRAD_SUM, SIZE, AT, D,
        HELD_GRAD_SUM_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        spatial_scale = scalar(0, real)
        for outer in outer_steps(lo, hi):
            low_grad_grad_sum = read(LOW_GRAD_GRAD_SUM, outer, real)
            side_grad_sum_grad = read(SIDE_GRAD_SUM_GRAD, outer, real)
            part = side_grad_sum_grad != real(0.0)
            at_grad = read(AT_GRAD, outer, real)
            part_2 = at_grad != real(0.0)
            k = read(K, outer, int64)
            skipped = read(SKIPPED, outer, real)
            i = read(I, outer, int64)
            points = read(POINTS, outer, real)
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
            held_grad_sum = read(HELD_GRAD_SUM, outer, real)
            size = read(SIZE, outer, int64)
            part_3 = real(size - int64(1))
            at = read(AT, outer, real)
            part_4 = maximum(at, real(0.0))
            d = read(D, outer, int64)
            part_5 = select(d == int64(0), real(1.0), real(1.0)) * spatial_scale
            held_grad_sum_grad = select(
                at_grad_grad != real(0.0),
                select(
                    held_grad_sum != real(0.0),
                    select(
                        (part_3 > part_4) | (part_3 == part_4) & (-part_5 < real(0.0)),
                        select(
                            (at > real(0.0)) | (at == real(0.0)) & (part_5 < real(0.0)),
                            at_grad_grad,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            write(HELD_GRAD_SUM_GRAD, outer, held_grad_sum_grad)
        return status()

    return kernel


# the gradient through the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d,
#     k, i]) - u) if -1 <= at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HELD_GRAD_SUM_GRAD, SHARE_GRAD, AT, SIZE, HELD, U, SHARE_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            held_grad_sum_grad = read(HELD_GRAD_SUM_GRAD, outer, real)
            share_grad = read(SHARE_GRAD, outer, real)
            at = read(AT, outer, real)
            size = read(SIZE, outer, int64)
            held = read(HELD, outer, real)
            u = read(U, outer, int64)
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
        return status()

    return kernel


# the gradient through the gradient through total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j,
#     v] * x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q,
#     j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in
#     U)
# the gradient through the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j,
#     v] * x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q,
#     j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in
#     U)
def roi_align_backward_backward_largest_grad_part_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, TOTAL_GRAD_PART, SHARE, SHARE_2, IMAGES, CELL_2, CELL_3, X_GRAD_GRAD,
        SHARE_3, SHARE_4, SHARE_5, SHARE_6, SHARE_GRAD_GRAD, SHARE_7, CELL_4, CELL_5, X, SHARE_GRAD_GRAD_2,
        X_2, LARGEST_GRAD_PART, I_I_2_U_U_2, LARGEST_WINNER, X_GRAD_GRAD_2, I_I_2_U_2_U, SHARE_GRAD_GRAD_3,
        SHARE_GRAD_GRAD_4, TOTAL_GRAD_PART_GRAD, LARGEST_GRAD_PART_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_total_grad_part_grad_sum = reducer(variant, 0, "sum", real)
    running_total_grad_part_grad_sum_2 = reducer(variant, 1, "sum", real)
    running_total_grad_part_grad_sum_3 = reducer(variant, 2, "sum", real)
    running_largest_grad_part_grad_sum = reducer(variant, 3, "sum", real)
    running_largest_grad_part_grad_sum_2 = reducer(variant, 4, "sum", real)
    running_largest_grad_part_grad_sum_3 = reducer(variant, 5, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        x_length = scalar(5, int64)
        N = scalar(6, int64)
        is_used = scalar(7, int64)
        cell_stride = scalar(8, int64)
        x_length_2 = scalar(9, int64)
        H = scalar(10, int64)
        is_used_2 = scalar(11, int64)
        cell_stride_2 = scalar(12, int64)
        x_length_3 = scalar(13, int64)
        W = scalar(14, int64)
        is_used_3 = scalar(15, int64)
        x_grad_grad_stride = scalar(16, int64)
        x_grad_grad_stride_2 = scalar(17, int64)
        x_grad_grad_stride_3 = scalar(18, int64)
        share_stride_3 = scalar(19, int64)
        share_stride_4 = scalar(20, int64)
        share_stride_5 = scalar(21, int64)
        share_stride_6 = scalar(22, int64)
        is_used_4 = scalar(23, int64)
        is_used_5 = scalar(24, int64)
        share_grad_grad_stride = scalar(25, int64)
        share_grad_grad_stride_2 = scalar(26, int64)
        share_stride_7 = scalar(27, int64)
        cell_stride_3 = scalar(28, int64)
        cell_stride_4 = scalar(29, int64)
        x_stride = scalar(30, int64)
        x_stride_2 = scalar(31, int64)
        x_stride_3 = scalar(32, int64)
        is_used_6 = scalar(33, int64)
        share_grad_grad_stride_3 = scalar(34, int64)
        x_stride_4 = scalar(35, int64)
        x_stride_5 = scalar(36, int64)
        x_stride_6 = scalar(37, int64)
        is_used_7 = scalar(38, int64)
        is_used_8 = scalar(39, int64)
        is_used_9 = scalar(40, int64)
        x_grad_grad_stride_4 = scalar(41, int64)
        x_grad_grad_stride_5 = scalar(42, int64)
        x_grad_grad_stride_6 = scalar(43, int64)
        is_used_10 = scalar(44, int64)
        is_used_11 = scalar(45, int64)
        share_grad_grad_stride_4 = scalar(46, int64)
        share_grad_grad_stride_5 = scalar(47, int64)
        is_used_12 = scalar(48, int64)
        share_grad_grad_stride_6 = scalar(49, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            total_grad_part = read(TOTAL_GRAD_PART, outer, real)
            part_9 = total_grad_part != real(0.0)
            images = read(IMAGES, outer, int64)
            part_12 = is_used != int64(0)
            part_13 = is_used_2 != int64(0)
            part_14 = is_used_3 != int64(0)
            part_18 = is_used_4 != int64(0)
            part_19 = is_used_5 != int64(0)
            part_20 = is_used_6 != int64(0)
            largest_grad_part = read(LARGEST_GRAD_PART, outer, real)
            part_21 = largest_grad_part != real(0.0)
            largest_winner = read(LARGEST_WINNER, outer, int64)
            part_23 = is_used_7 != int64(0)
            part_24 = is_used_8 != int64(0)
            part_25 = is_used_9 != int64(0)
            part_26 = is_used_10 != int64(0)
            part_27 = is_used_11 != int64(0)
            part_28 = is_used_12 != int64(0)
            for inner in inner_steps(
                running_total_grad_part_grad_sum, running_total_grad_part_grad_sum_2,
                running_total_grad_part_grad_sum_3, running_largest_grad_part_grad_sum,
                running_largest_grad_part_grad_sum_2, running_largest_grad_part_grad_sum_3,
            ):
                i = read(I_2, inner, int64)
                part_3 = (i >= checked_index) & (i < part_2)
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                checked_index_3 = checked(5, inner, int64(0), visited_length, part_8)
                share = read(SHARE, inner, real, checked_index_3 * share_stride)
                checked_index_4 = checked(6, inner, int64(1), visited_length, part_8)
                share_2 = read(SHARE_2, inner, real, checked_index_4 * share_stride_2)
                part_10 = share * share_2 != real(0.0)
                part_11 = part_8 & part_10
                checked_index_5 = checked(7, inner, images, x_length, part_11)
                cell_2 = read(
                    CELL_2, inner, int64, checked(9, inner, int64(0), visited_length, part_11) * cell_stride,
                )
                checked_index_6 = checked(10, inner, cell_2, x_length_2, part_11)
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(12, inner, int64(1), visited_length, part_11) * cell_stride_2,
                )
                checked_index_7 = checked(13, inner, cell_3, x_length_3, part_11)
                x_grad_grad = read(
                    X_GRAD_GRAD,
                    inner,
                    real,
                    checked(8, inner, checked_index_5, N, part_12 & part_8) * x_grad_grad_stride
                    + checked(11, inner, checked_index_6, H, part_13 & part_8) * x_grad_grad_stride_2
                    + checked(14, inner, checked_index_7, W, part_14 & part_8) * x_grad_grad_stride_3,
                )
                checked_index_8 = checked(15, inner, int64(0), visited_length, part_11)
                share_3 = read(SHARE_3, inner, real, checked_index_8 * share_stride_3)
                share_4 = read(
                    SHARE_4,
                    inner,
                    real,
                    checked(16, inner, int64(1), visited_length, part_11) * share_stride_4,
                )
                part_15 = share_3 * share_4
                share_5 = read(SHARE_5, inner, real, checked_index_3 * share_stride_5)
                share_6 = read(SHARE_6, inner, real, checked_index_4 * share_stride_6)
                part_16 = share_5 * share_6 != real(0.0)
                part_17 = part_8 & part_16
                checked_index_9 = checked(17, inner, int64(1), visited_length, part_17)
                share_grad_grad = read(
                    SHARE_GRAD_GRAD,
                    inner,
                    real,
                    checked(18, inner, checked_index_9, visited_length, part_18 & part_8)
                    * share_grad_grad_stride
                    + checked(19, inner, i_2, I, part_19 & part_8) * share_grad_grad_stride_2,
                )
                share_7 = read(
                    SHARE_7,
                    inner,
                    real,
                    checked(20, inner, int64(0), visited_length, part_17) * share_stride_7,
                )
                cell_4 = read(
                    CELL_4,
                    inner,
                    int64,
                    checked(22, inner, int64(0), visited_length, part_17) * cell_stride_3,
                )
                cell_5 = read(
                    CELL_5,
                    inner,
                    int64,
                    checked(24, inner, int64(1), visited_length, part_17) * cell_stride_4,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(21, inner, images, x_length, part_17) * x_stride
                    + checked(23, inner, cell_4, x_length_2, part_17) * x_stride_2
                    + checked(25, inner, cell_5, x_length_3, part_17) * x_stride_3,
                )
                share_grad_grad_2 = read(
                    SHARE_GRAD_GRAD_2,
                    inner,
                    real,
                    checked(26, inner, checked_index_8, visited_length, part_20 & part_7)
                    * share_grad_grad_stride_3,
                )
                x_2 = read(
                    X_2,
                    inner,
                    real,
                    checked_index_5 * x_stride_4
                    + checked_index_6 * x_stride_5
                    + checked_index_7 * x_stride_6,
                )
                i_i_2_u_u_2 = read(I_I_2_U_U_2, inner, int64)
                part_22 = i_i_2_u_u_2 == largest_winner
                x_grad_grad_2 = read(
                    X_GRAD_GRAD_2,
                    inner,
                    real,
                    checked(27, inner, checked_index_5, N, part_23 & part_8) * x_grad_grad_stride_4
                    + checked(28, inner, checked_index_6, H, part_24 & part_8) * x_grad_grad_stride_5
                    + checked(29, inner, checked_index_7, W, part_25 & part_8) * x_grad_grad_stride_6,
                )
                i_i_2_u_2_u = read(I_I_2_U_2_U, inner, int64)
                share_grad_grad_3 = read(
                    SHARE_GRAD_GRAD_3,
                    inner,
                    real,
                    checked(30, inner, checked_index_9, visited_length, part_26 & part_8)
                    * share_grad_grad_stride_4
                    + checked(31, inner, i_2, I, part_27 & part_8) * share_grad_grad_stride_5,
                )
                share_grad_grad_4 = read(
                    SHARE_GRAD_GRAD_4,
                    inner,
                    real,
                    checked(32, inner, checked_index_8, visited_length, part_28 & part_7)
                    * share_grad_grad_stride_6,
                )
                feed(
                    running_total_grad_part_grad_sum,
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
                feed(
                    running_total_grad_part_grad_sum_2,
                    select(
                        part_8,
                        select(
                            part_9,
                            select(
                                part_3,
                                select(
                                    part_7,
                                    select(part_16, share_grad_grad * share_7 * x, real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
                feed(
                    running_total_grad_part_grad_sum_3,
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
                feed(
                    running_largest_grad_part_grad_sum,
                    select(
                        part_8,
                        select(
                            part_21,
                            select(
                                part_22,
                                select(
                                    part_3,
                                    select(
                                        part_7,
                                        select(part_10, x_grad_grad_2 * part_15, real(0.0)),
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
                feed(
                    running_largest_grad_part_grad_sum_2,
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
                feed(
                    running_largest_grad_part_grad_sum_3,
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
            if save_partial_results(nest):
                continue
            total_grad_part_grad_sum = outcome(running_total_grad_part_grad_sum)
            total_grad_part_grad_sum_2 = outcome(running_total_grad_part_grad_sum_2)
            total_grad_part_grad_sum_3 = outcome(running_total_grad_part_grad_sum_3)
            largest_grad_part_grad_sum = outcome(running_largest_grad_part_grad_sum)
            largest_grad_part_grad_sum_2 = outcome(running_largest_grad_part_grad_sum_2)
            largest_grad_part_grad_sum_3 = outcome(running_largest_grad_part_grad_sum_3)
            total_grad_part_grad = (
                total_grad_part_grad_sum + total_grad_part_grad_sum_2 + total_grad_part_grad_sum_3
            )
            largest_grad_part_grad = (
                largest_grad_part_grad_sum + largest_grad_part_grad_sum_2 + largest_grad_part_grad_sum_3
            )
            write(TOTAL_GRAD_PART_GRAD, outer, total_grad_part_grad)
            write(LARGEST_GRAD_PART_GRAD, outer, largest_grad_part_grad)
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_5_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, TOTAL_GRAD_PART, IMAGES, CELL_2, CELL_3, X_GRAD_GRAD,
        SHARE_3, SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part_____length = scalar(5, int64)
        share_grad_part_____stride = scalar(6, int64)
        x_length = scalar(7, int64)
        N = scalar(8, int64)
        cell_stride = scalar(9, int64)
        x_length_2 = scalar(10, int64)
        H = scalar(11, int64)
        cell_stride_2 = scalar(12, int64)
        x_length_3 = scalar(13, int64)
        W = scalar(14, int64)
        x_grad_grad_stride = scalar(15, int64)
        x_grad_grad_stride_2 = scalar(16, int64)
        x_grad_grad_stride_3 = scalar(17, int64)
        share_stride_3 = scalar(18, int64)
        for outer in outer_steps(lo, hi):
            i = read(I_2, outer, int64)
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_3 = (i >= checked_index) & (i < part_2)
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                total_grad_part = read(TOTAL_GRAD_PART, inner, real)
                cell_2 = read(
                    CELL_2, inner, int64, checked(11, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(14, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x_grad_grad = read(
                    X_GRAD_GRAD,
                    inner,
                    real,
                    checked(10, inner, checked(9, inner, images, x_length, part_10), N, part_8)
                    * x_grad_grad_stride
                    + checked(13, inner, checked(12, inner, cell_2, x_length_2, part_10), H, part_8)
                    * x_grad_grad_stride_2
                    + checked(16, inner, checked(15, inner, cell_3, x_length_3, part_10), W, part_8)
                    * x_grad_grad_stride_3,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(17, inner, int64(1), visited_length, part_10) * share_stride_3,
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
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part______start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_6_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_3, VISITED_2, SHARE, SHARE_2, TOTAL_GRAD_PART, IMAGES, CELL_2, CELL_3, X_GRAD_GRAD,
        SHARE_3, SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part______length = scalar(5, int64)
        share_grad_part______length_2 = scalar(6, int64)
        share_grad_part______stride = scalar(7, int64)
        share_grad_part______stride_2 = scalar(8, int64)
        x_length = scalar(9, int64)
        N = scalar(10, int64)
        cell_stride = scalar(11, int64)
        x_length_2 = scalar(12, int64)
        H = scalar(13, int64)
        cell_stride_2 = scalar(14, int64)
        x_length_3 = scalar(15, int64)
        W = scalar(16, int64)
        x_grad_grad_stride = scalar(17, int64)
        x_grad_grad_stride_2 = scalar(18, int64)
        x_grad_grad_stride_3 = scalar(19, int64)
        share_stride_3 = scalar(20, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index, part_2, checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2, inner, int64)
                part_3 = (i_2 >= checked_index) & (i_2 < part_2)
                i_3 = read(I_3, inner, int64)
                part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                total_grad_part = read(TOTAL_GRAD_PART, inner, real)
                cell_2 = read(
                    CELL_2, inner, int64, checked(12, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x_grad_grad = read(
                    X_GRAD_GRAD,
                    inner,
                    real,
                    checked(11, inner, checked(10, inner, images, x_length, part_10), N, part_8)
                    * x_grad_grad_stride
                    + checked(14, inner, checked(13, inner, cell_2, x_length_2, part_10), H, part_8)
                    * x_grad_grad_stride_2
                    + checked(17, inner, checked(16, inner, cell_3, x_length_3, part_10), W, part_8)
                    * x_grad_grad_stride_3,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(18, inner, int64(0), visited_length, part_10) * share_stride_3,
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
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_______start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_7_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, LARGEST_GRAD_PART, I_I_2_U_U_2, LARGEST_WINNER,
        IMAGES, CELL_2, CELL_3, X_GRAD_GRAD, SHARE_3, SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part_______length = scalar(5, int64)
        share_grad_part_______stride = scalar(6, int64)
        x_length = scalar(7, int64)
        N = scalar(8, int64)
        cell_stride = scalar(9, int64)
        x_length_2 = scalar(10, int64)
        H = scalar(11, int64)
        cell_stride_2 = scalar(12, int64)
        x_length_3 = scalar(13, int64)
        W = scalar(14, int64)
        x_grad_grad_stride = scalar(15, int64)
        x_grad_grad_stride_2 = scalar(16, int64)
        x_grad_grad_stride_3 = scalar(17, int64)
        share_stride_3 = scalar(18, int64)
        for outer in outer_steps(lo, hi):
            i = read(I_2, outer, int64)
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_3 = (i >= checked_index) & (i < part_2)
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                largest_grad_part = read(LARGEST_GRAD_PART, inner, real)
                i_i_2_u_u_2 = read(I_I_2_U_U_2, inner, int64)
                largest_winner = read(LARGEST_WINNER, inner, int64)
                cell_2 = read(
                    CELL_2, inner, int64, checked(11, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(14, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x_grad_grad = read(
                    X_GRAD_GRAD,
                    inner,
                    real,
                    checked(10, inner, checked(9, inner, images, x_length, part_10), N, part_8)
                    * x_grad_grad_stride
                    + checked(13, inner, checked(12, inner, cell_2, x_length_2, part_10), H, part_8)
                    * x_grad_grad_stride_2
                    + checked(16, inner, checked(15, inner, cell_3, x_length_3, part_10), W, part_8)
                    * x_grad_grad_stride_3,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(17, inner, int64(1), visited_length, part_10) * share_stride_3,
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
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part________start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_8_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_3, VISITED_2, SHARE, SHARE_2, LARGEST_GRAD_PART, I_2_I_3_U_2_U, LARGEST_WINNER,
        IMAGES, CELL_2, CELL_3, X_GRAD_GRAD, SHARE_3, SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part________length = scalar(5, int64)
        share_grad_part________length_2 = scalar(6, int64)
        share_grad_part________stride = scalar(7, int64)
        share_grad_part________stride_2 = scalar(8, int64)
        x_length = scalar(9, int64)
        N = scalar(10, int64)
        cell_stride = scalar(11, int64)
        x_length_2 = scalar(12, int64)
        H = scalar(13, int64)
        cell_stride_2 = scalar(14, int64)
        x_length_3 = scalar(15, int64)
        W = scalar(16, int64)
        x_grad_grad_stride = scalar(17, int64)
        x_grad_grad_stride_2 = scalar(18, int64)
        x_grad_grad_stride_3 = scalar(19, int64)
        share_stride_3 = scalar(20, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index, part_2, checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2, inner, int64)
                part_3 = (i_2 >= checked_index) & (i_2 < part_2)
                i_3 = read(I_3, inner, int64)
                part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                largest_grad_part = read(LARGEST_GRAD_PART, inner, real)
                i_2_i_3_u_2_u = read(I_2_I_3_U_2_U, inner, int64)
                largest_winner = read(LARGEST_WINNER, inner, int64)
                cell_2 = read(
                    CELL_2, inner, int64, checked(12, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x_grad_grad = read(
                    X_GRAD_GRAD,
                    inner,
                    real,
                    checked(11, inner, checked(10, inner, images, x_length, part_10), N, part_8)
                    * x_grad_grad_stride
                    + checked(14, inner, checked(13, inner, cell_2, x_length_2, part_10), H, part_8)
                    * x_grad_grad_stride_2
                    + checked(17, inner, checked(16, inner, cell_3, x_length_3, part_10), W, part_8)
                    * x_grad_grad_stride_3,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(18, inner, int64(0), visited_length, part_10) * share_stride_3,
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
                    + checked(9, inner, i_3, share_grad_part________length_2)
                    * share_grad_part________stride_2,
                )
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_________start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_9_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, TOTAL_GRAD_PART, SHARE_GRAD_GRAD, IMAGES, CELL_2,
        CELL_3, X, SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part_________length = scalar(5, int64)
        share_grad_part_________stride = scalar(6, int64)
        share_grad_grad_stride = scalar(7, int64)
        share_grad_grad_stride_2 = scalar(8, int64)
        x_length = scalar(9, int64)
        cell_stride = scalar(10, int64)
        x_length_2 = scalar(11, int64)
        cell_stride_2 = scalar(12, int64)
        x_length_3 = scalar(13, int64)
        x_stride = scalar(14, int64)
        x_stride_2 = scalar(15, int64)
        x_stride_3 = scalar(16, int64)
        for outer in outer_steps(lo, hi):
            i = read(I_2, outer, int64)
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_3 = (i >= checked_index) & (i < part_2)
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                total_grad_part = read(TOTAL_GRAD_PART, inner, real)
                share_grad_grad = read(
                    SHARE_GRAD_GRAD,
                    inner,
                    real,
                    checked(
                        10,
                        inner,
                        checked(9, inner, int64(1), visited_length, part_10),
                        visited_length,
                        part_8,
                    )
                    * share_grad_grad_stride
                    + checked(11, inner, i_2, I, part_8) * share_grad_grad_stride_2,
                )
                cell_2 = read(
                    CELL_2, inner, int64, checked(13, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(12, inner, images, x_length, part_10) * x_stride
                    + checked(14, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(16, inner, cell_3, x_length_3, part_10) * x_stride_3,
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
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part__________start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_10_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_3, VISITED_2, SHARE, SHARE_2, TOTAL_GRAD_PART, SHARE_GRAD_GRAD, IMAGES, CELL_2,
        CELL_3, X, SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part__________length = scalar(5, int64)
        share_grad_part__________length_2 = scalar(6, int64)
        share_grad_part__________stride = scalar(7, int64)
        share_grad_part__________stride_2 = scalar(8, int64)
        share_grad_grad_stride = scalar(9, int64)
        x_length = scalar(10, int64)
        cell_stride = scalar(11, int64)
        x_length_2 = scalar(12, int64)
        cell_stride_2 = scalar(13, int64)
        x_length_3 = scalar(14, int64)
        x_stride = scalar(15, int64)
        x_stride_2 = scalar(16, int64)
        x_stride_3 = scalar(17, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2, inner, int64)
                part_3 = (i_2 >= checked_index) & (i_2 < part_2)
                i_3 = read(I_3, inner, int64)
                part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                total_grad_part = read(TOTAL_GRAD_PART, inner, real)
                share_grad_grad = read(
                    SHARE_GRAD_GRAD,
                    inner,
                    real,
                    checked(
                        11,
                        inner,
                        checked(10, inner, int64(0), visited_length, part_10),
                        visited_length,
                        part_7,
                    )
                    * share_grad_grad_stride,
                )
                cell_2 = read(
                    CELL_2, inner, int64, checked(13, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(12, inner, images, x_length, part_10) * x_stride
                    + checked(14, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(16, inner, cell_3, x_length_3, part_10) * x_stride_3,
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
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part___________start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_11_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, LARGEST_GRAD_PART, I_I_2_U_U_2, LARGEST_WINNER,
        SHARE_GRAD_GRAD, IMAGES, CELL_2, CELL_3, X, SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part___________length = scalar(5, int64)
        share_grad_part___________stride = scalar(6, int64)
        share_grad_grad_stride = scalar(7, int64)
        share_grad_grad_stride_2 = scalar(8, int64)
        x_length = scalar(9, int64)
        cell_stride = scalar(10, int64)
        x_length_2 = scalar(11, int64)
        cell_stride_2 = scalar(12, int64)
        x_length_3 = scalar(13, int64)
        x_stride = scalar(14, int64)
        x_stride_2 = scalar(15, int64)
        x_stride_3 = scalar(16, int64)
        for outer in outer_steps(lo, hi):
            i = read(I_2, outer, int64)
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_3 = (i >= checked_index) & (i < part_2)
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                largest_grad_part = read(LARGEST_GRAD_PART, inner, real)
                i_i_2_u_u_2 = read(I_I_2_U_U_2, inner, int64)
                largest_winner = read(LARGEST_WINNER, inner, int64)
                share_grad_grad = read(
                    SHARE_GRAD_GRAD,
                    inner,
                    real,
                    checked(
                        10,
                        inner,
                        checked(9, inner, int64(1), visited_length, part_10),
                        visited_length,
                        part_8,
                    )
                    * share_grad_grad_stride
                    + checked(11, inner, i_2, I, part_8) * share_grad_grad_stride_2,
                )
                cell_2 = read(
                    CELL_2, inner, int64, checked(13, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(12, inner, images, x_length, part_10) * x_stride
                    + checked(14, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(16, inner, cell_3, x_length_3, part_10) * x_stride_3,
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
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part____________start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
def roi_align_backward_backward_share_grad_part_12_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_3, VISITED_2, SHARE, SHARE_2, LARGEST_GRAD_PART, I_2_I_3_U_2_U, LARGEST_WINNER,
        SHARE_GRAD_GRAD, IMAGES, CELL_2, CELL_3, X, SHARE_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        share_grad_part____________length = scalar(5, int64)
        share_grad_part____________length_2 = scalar(6, int64)
        share_grad_part____________stride = scalar(7, int64)
        share_grad_part____________stride_2 = scalar(8, int64)
        share_grad_grad_stride = scalar(9, int64)
        x_length = scalar(10, int64)
        cell_stride = scalar(11, int64)
        x_length_2 = scalar(12, int64)
        cell_stride_2 = scalar(13, int64)
        x_length_3 = scalar(14, int64)
        x_stride = scalar(15, int64)
        x_stride_2 = scalar(16, int64)
        x_stride_3 = scalar(17, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            narrow(checked_index_2, part_6)
            for inner in inner_steps():
                i_2 = read(I_2, inner, int64)
                part_3 = (i_2 >= checked_index) & (i_2 < part_2)
                i_3 = read(I_3, inner, int64)
                part_7 = (i_3 >= checked_index_2) & (i_3 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                largest_grad_part = read(LARGEST_GRAD_PART, inner, real)
                i_2_i_3_u_2_u = read(I_2_I_3_U_2_U, inner, int64)
                largest_winner = read(LARGEST_WINNER, inner, int64)
                share_grad_grad = read(
                    SHARE_GRAD_GRAD,
                    inner,
                    real,
                    checked(
                        11,
                        inner,
                        checked(10, inner, int64(0), visited_length, part_10),
                        visited_length,
                        part_7,
                    )
                    * share_grad_grad_stride,
                )
                cell_2 = read(
                    CELL_2, inner, int64, checked(13, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(15, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(12, inner, images, x_length, part_10) * x_stride
                    + checked(14, inner, cell_2, x_length_2, part_10) * x_stride_2
                    + checked(16, inner, cell_3, x_length_3, part_10) * x_stride_3,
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
        return status()

    return kernel


# the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <=
#     at[r, d, k, i] <= size[d] else 0
# the gradient through held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
# the gradient through at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) * side[r, d]
#     / max(points[r, d], 1)
def roi_align_backward_backward_at_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        SHARE_GRAD_PART, SHARE_GRAD_PART_2, SHARE_GRAD_PART_3, SHARE_GRAD_PART_4, SHARE_GRAD_PART_5,
        SHARE_GRAD_PART_6, SHARE_GRAD_PART_7, SHARE_GRAD_PART_8, AT, SIZE, HELD, U, D, AT_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_held_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        spatial_scale = scalar(0, real)
        for outer in outer_steps(lo, hi):
            at = read(AT, outer, real)
            size = read(SIZE, outer, int64)
            part = (real(-1.0) <= at) & (at <= real(size))
            held = read(HELD, outer, real)
            part_2 = held - floor(held)
            part_3 = real(size - int64(1))
            part_4 = maximum(at, real(0.0))
            d = read(D, outer, int64)
            part_5 = select(d == int64(0), real(1.0), real(1.0)) * spatial_scale
            for inner in inner_steps(running_held_grad_sum):
                share_grad_part = read(SHARE_GRAD_PART, inner, real)
                share_grad_part_2 = read(SHARE_GRAD_PART_2, inner, real)
                share_grad_part_3 = read(SHARE_GRAD_PART_3, inner, real)
                share_grad_part_4 = read(SHARE_GRAD_PART_4, inner, real)
                share_grad_part_5 = read(SHARE_GRAD_PART_5, inner, real)
                share_grad_part_6 = read(SHARE_GRAD_PART_6, inner, real)
                share_grad_part_7 = read(SHARE_GRAD_PART_7, inner, real)
                share_grad_part_8 = read(SHARE_GRAD_PART_8, inner, real)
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
                u = read(U, inner, int64)
                feed(
                    running_held_grad_sum,
                    select(
                        share_grad != real(0.0),
                        select(
                            part, select(part_2 - real(u) > real(0.0), -share_grad, share_grad), real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            held_grad_sum = outcome(running_held_grad_sum)
            at_grad = select(
                held_grad_sum != real(0.0),
                select(
                    (part_3 > part_4) | (part_3 == part_4) & (-part_5 < real(0.0)),
                    select(
                        (at > real(0.0)) | (at == real(0.0)) & (part_5 < real(0.0)), held_grad_sum, real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            write(AT_GRAD, outer, at_grad)
        return status()

    return kernel


# the gradient through side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
# the gradient through extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift -
#     low[r, d]
# the gradient through low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift
def roi_align_backward_backward_low_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        AT_GRAD, K, POINTS, SKIPPED, I, D, REGIONS, REGIONS_2, REGIONS_3, REGIONS_4, EXTENT_GRAD, LOW_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [aligned] = variant.flags
    running_side_grad_sum = reducer(variant, 0, "sum", real)
    running_low_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        P = scalar(0, int64)
        Q = scalar(1, int64)
        spatial_scale = scalar(2, real)
        shift = scalar(3, real)
        for outer in outer_steps(lo, hi):
            points = read(POINTS, outer, real)
            part = maximum(points, real(1.0))
            d = read(D, outer, int64)
            part_2 = d == int64(0)
            regions = read(REGIONS, outer, real)
            regions_2 = read(REGIONS_2, outer, real)
            regions_3 = read(REGIONS_3, outer, real)
            regions_4 = read(REGIONS_4, outer, real)
            low = select(part_2, regions_3, regions_4) * spatial_scale - shift
            extent = select(part_2, regions, regions_2) * spatial_scale - shift - low
            part_4 = select(part_2, real(1.0), real(1.0)) * spatial_scale
            for inner in inner_steps(running_side_grad_sum, running_low_grad_sum):
                at_grad = read(AT_GRAD, inner, real)
                k = read(K, inner, int64)
                skipped = read(SKIPPED, inner, real)
                i = read(I, inner, int64)
                feed(
                    running_side_grad_sum,
                    select(
                        at_grad != real(0.0),
                        at_grad * real(k) + at_grad / part * (skipped + real(i) + real(0.5)),
                        real(0.0),
                    ),
                )
                feed(running_low_grad_sum, at_grad)
            if save_partial_results(nest):
                continue
            side_grad_sum = outcome(running_side_grad_sum)
            low_grad_sum = outcome(running_low_grad_sum)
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
        return status()

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part___start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, IMAGES, CELL_2, CELL_3, TOTAL_GRAD_PART,
        SHARE_GRAD_GRAD, SHARE_3, X_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        x_length = scalar(5, int64)
        x_grad_part___length = scalar(6, int64)
        cell_stride = scalar(7, int64)
        x_length_2 = scalar(8, int64)
        x_grad_part___length_2 = scalar(9, int64)
        cell_stride_2 = scalar(10, int64)
        x_length_3 = scalar(11, int64)
        x_grad_part___length_3 = scalar(12, int64)
        x_grad_part___stride = scalar(13, int64)
        x_grad_part___stride_2 = scalar(14, int64)
        x_grad_part___stride_3 = scalar(15, int64)
        share_grad_grad_stride = scalar(16, int64)
        share_grad_grad_stride_2 = scalar(17, int64)
        share_stride_3 = scalar(18, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            total_grad_part = read(TOTAL_GRAD_PART, outer, real)
            part_11 = total_grad_part != real(0.0)
            narrow(checked_index, part_2, checked_index_2, part_6)
            for inner in inner_steps():
                i = read(I_2, inner, int64)
                part_3 = (i >= checked_index) & (i < part_2)
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                cell_2 = read(
                    CELL_2, inner, int64, checked(9, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                share_grad_grad = read(
                    SHARE_GRAD_GRAD,
                    inner,
                    real,
                    checked(
                        16,
                        inner,
                        checked(15, inner, int64(1), visited_length, part_10),
                        visited_length,
                        part_8,
                    )
                    * share_grad_grad_stride
                    + checked(17, inner, i_2, I, part_8) * share_grad_grad_stride_2,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(18, inner, int64(0), visited_length, part_10) * share_stride_3,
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
                    + checked(
                        11, inner, checked(10, inner, cell_2, x_length_2, part_10), x_grad_part___length_2,
                    )
                    * x_grad_part___stride_2
                    + checked(
                        14, inner, checked(13, inner, cell_3, x_length_3, part_10), x_grad_part___length_3,
                    )
                    * x_grad_part___stride_3,
                )
        return status()

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, IMAGES, CELL_2, CELL_3, TOTAL_GRAD_PART,
        SHARE_GRAD_GRAD, SHARE_3, X_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        x_length = scalar(5, int64)
        x_grad_part____length = scalar(6, int64)
        cell_stride = scalar(7, int64)
        x_length_2 = scalar(8, int64)
        x_grad_part____length_2 = scalar(9, int64)
        cell_stride_2 = scalar(10, int64)
        x_length_3 = scalar(11, int64)
        x_grad_part____length_3 = scalar(12, int64)
        x_grad_part____stride = scalar(13, int64)
        x_grad_part____stride_2 = scalar(14, int64)
        x_grad_part____stride_3 = scalar(15, int64)
        share_grad_grad_stride = scalar(16, int64)
        share_stride_3 = scalar(17, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            total_grad_part = read(TOTAL_GRAD_PART, outer, real)
            part_11 = total_grad_part != real(0.0)
            narrow(checked_index_2, part_6)
            for inner in inner_steps():
                i = read(I_2, inner, int64)
                part_3 = (i >= checked_index) & (i < part_2)
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                cell_2 = read(
                    CELL_2, inner, int64, checked(9, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                share_grad_grad = read(
                    SHARE_GRAD_GRAD,
                    inner,
                    real,
                    checked(
                        16,
                        inner,
                        checked(15, inner, int64(0), visited_length, part_10),
                        visited_length,
                        part_7,
                    )
                    * share_grad_grad_stride,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(17, inner, int64(1), visited_length, part_10) * share_stride_3,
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
                    + checked(
                        11, inner, checked(10, inner, cell_2, x_length_2, part_10), x_grad_part____length_2,
                    )
                    * x_grad_part____stride_2
                    + checked(
                        14, inner, checked(13, inner, cell_3, x_length_3, part_10), x_grad_part____length_3,
                    )
                    * x_grad_part____stride_3,
                )
        return status()

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part_____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part_3_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, IMAGES, CELL_2, CELL_3, LARGEST_GRAD_PART,
        I_I_2_U_2_U, LARGEST_WINNER, SHARE_GRAD_GRAD, SHARE_3, X_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        x_length = scalar(5, int64)
        x_grad_part_____length = scalar(6, int64)
        cell_stride = scalar(7, int64)
        x_length_2 = scalar(8, int64)
        x_grad_part_____length_2 = scalar(9, int64)
        cell_stride_2 = scalar(10, int64)
        x_length_3 = scalar(11, int64)
        x_grad_part_____length_3 = scalar(12, int64)
        x_grad_part_____stride = scalar(13, int64)
        x_grad_part_____stride_2 = scalar(14, int64)
        x_grad_part_____stride_3 = scalar(15, int64)
        share_grad_grad_stride = scalar(16, int64)
        share_grad_grad_stride_2 = scalar(17, int64)
        share_stride_3 = scalar(18, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            largest_grad_part = read(LARGEST_GRAD_PART, outer, real)
            part_11 = largest_grad_part != real(0.0)
            largest_winner = read(LARGEST_WINNER, outer, int64)
            narrow(checked_index, part_2, checked_index_2, part_6)
            for inner in inner_steps():
                i = read(I_2, inner, int64)
                part_3 = (i >= checked_index) & (i < part_2)
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                cell_2 = read(
                    CELL_2, inner, int64, checked(9, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                i_i_2_u_2_u = read(I_I_2_U_2_U, inner, int64)
                share_grad_grad = read(
                    SHARE_GRAD_GRAD,
                    inner,
                    real,
                    checked(
                        16,
                        inner,
                        checked(15, inner, int64(1), visited_length, part_10),
                        visited_length,
                        part_8,
                    )
                    * share_grad_grad_stride
                    + checked(17, inner, i_2, I, part_8) * share_grad_grad_stride_2,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(18, inner, int64(0), visited_length, part_10) * share_stride_3,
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
                                        select(
                                            part_9, share_grad_grad * share_3 * largest_grad_part, real(0.0),
                                        ),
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
        return status()

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part______start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_part_4_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        I_2, VISITED, I_2_2, VISITED_2, SHARE, SHARE_2, IMAGES, CELL_2, CELL_3, LARGEST_GRAD_PART,
        I_I_2_U_U_2, LARGEST_WINNER, SHARE_GRAD_GRAD, SHARE_3, X_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        visited_length = scalar(1, int64)
        visited_stride = scalar(2, int64)
        share_stride = scalar(3, int64)
        share_stride_2 = scalar(4, int64)
        x_length = scalar(5, int64)
        x_grad_part______length = scalar(6, int64)
        cell_stride = scalar(7, int64)
        x_length_2 = scalar(8, int64)
        x_grad_part______length_2 = scalar(9, int64)
        cell_stride_2 = scalar(10, int64)
        x_length_3 = scalar(11, int64)
        x_grad_part______length_3 = scalar(12, int64)
        x_grad_part______stride = scalar(13, int64)
        x_grad_part______stride_2 = scalar(14, int64)
        x_grad_part______stride_3 = scalar(15, int64)
        share_grad_grad_stride = scalar(16, int64)
        share_stride_3 = scalar(17, int64)
        for outer in outer_steps(lo, hi):
            visited = read(VISITED, outer, int64)
            part = int64(0) < visited
            checked_index = checked(0, outer, int64(0), I, part)
            part_2 = select(part, checked(1, outer, visited - int64(1), I, part) + int64(1), int64(0))
            part_4 = checked_index < part_2
            visited_2 = read(
                VISITED_2, outer, int64, checked(2, outer, int64(1), visited_length, part_4) * visited_stride,
            )
            part_5 = part_4 & (int64(0) < visited_2)
            checked_index_2 = checked(3, outer, int64(0), I, part_5)
            part_6 = select(part_5, checked(4, outer, visited_2 - int64(1), I, part_5) + int64(1), int64(0))
            images = read(IMAGES, outer, int64)
            largest_grad_part = read(LARGEST_GRAD_PART, outer, real)
            part_11 = largest_grad_part != real(0.0)
            largest_winner = read(LARGEST_WINNER, outer, int64)
            narrow(checked_index_2, part_6)
            for inner in inner_steps():
                i = read(I_2, inner, int64)
                part_3 = (i >= checked_index) & (i < part_2)
                i_2 = read(I_2_2, inner, int64)
                part_7 = (i_2 >= checked_index_2) & (i_2 < part_6)
                part_8 = part_3 & part_7
                share = read(
                    SHARE, inner, real, checked(5, inner, int64(0), visited_length, part_8) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(6, inner, int64(1), visited_length, part_8) * share_stride_2,
                )
                part_9 = share * share_2 != real(0.0)
                part_10 = part_8 & part_9
                cell_2 = read(
                    CELL_2, inner, int64, checked(9, inner, int64(0), visited_length, part_10) * cell_stride,
                )
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(12, inner, int64(1), visited_length, part_10) * cell_stride_2,
                )
                i_i_2_u_u_2 = read(I_I_2_U_U_2, inner, int64)
                share_grad_grad = read(
                    SHARE_GRAD_GRAD,
                    inner,
                    real,
                    checked(
                        16,
                        inner,
                        checked(15, inner, int64(0), visited_length, part_10),
                        visited_length,
                        part_7,
                    )
                    * share_grad_grad_stride,
                )
                share_3 = read(
                    SHARE_3,
                    inner,
                    real,
                    checked(17, inner, int64(1), visited_length, part_10) * share_stride_3,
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
                                        select(
                                            part_9, share_grad_grad * share_3 * largest_grad_part, real(0.0),
                                        ),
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
        return status()

    return kernel


# the gradient of x
def roi_align_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART, X_GRAD_PART_2, X_GRAD_PART_3, X_GRAD_PART_4, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_part = read(X_GRAD_PART, outer, real)
            x_grad_part_2 = read(X_GRAD_PART_2, outer, real)
            x_grad_part_3 = read(X_GRAD_PART_3, outer, real)
            x_grad_part_4 = read(X_GRAD_PART_4, outer, real)
            write(X_GRAD, outer, x_grad_part + x_grad_part_2 + x_grad_part_3 + x_grad_part_4)
        return status()

    return kernel


# the gradient of regions
def roi_align_backward_backward_regions_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF4, EXTENT_GRAD, D, LOW_GRAD, REGIONS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_regions_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        spatial_scale = scalar(0, real)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            part = of4 == int64(3)
            part_5 = of4 == int64(2)
            part_6 = of4 == int64(1)
            part_9 = of4 == int64(0)
            for inner in inner_steps(running_regions_grad_sum):
                extent_grad = read(EXTENT_GRAD, inner, real)
                part_2 = extent_grad != real(0.0)
                d = read(D, inner, int64)
                part_3 = d == int64(0)
                part_4 = extent_grad * spatial_scale
                low_grad = read(LOW_GRAD, inner, real)
                part_7 = low_grad != real(0.0)
                part_8 = low_grad * spatial_scale
                feed(
                    running_regions_grad_sum,
                    select(part, select(part_2, select(part_3, part_4, real(0.0)), real(0.0)), real(0.0))
                    + select(part_5, select(part_2, select(part_3, real(0.0), part_4), real(0.0)), real(0.0))
                    + select(part_6, select(part_7, select(part_3, part_8, real(0.0)), real(0.0)), real(0.0))
                    + select(part_9, select(part_7, select(part_3, real(0.0), part_8), real(0.0)), real(0.0)),
                )
            if save_partial_results(nest):
                continue
            regions_grad_sum = outcome(running_regions_grad_sum)
            write(REGIONS_GRAD, outer, regions_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
def roi_align_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COUNT, P, Q, TOTAL_GRAD_PART_GRAD, LARGEST_GRAD_PART_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [mode_is_avg_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        mode_is_avg = scalar(0, int64)
        total_length = scalar(1, int64)
        total_grad_part_grad_stride = scalar(2, int64)
        total_grad_part_grad_stride_2 = scalar(3, int64)
        largest_grad_part_grad_stride = scalar(4, int64)
        largest_grad_part_grad_stride_2 = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            count = read(COUNT, outer, real)
            part = count == real(0.0)
            part_2 = mode_is_avg != int64(0)
            part_3 = logical_not(part)
            part_4 = part_2 & (part_3 & part_2)
            p = read(P, outer, int64)
            q = read(Q, outer, int64)
            total_grad_part_grad = read(
                TOTAL_GRAD_PART_GRAD,
                outer,
                real,
                checked(1, outer, checked(0, outer, p, total_length, part_4), total_length, part_2)
                * total_grad_part_grad_stride
                + checked(3, outer, checked(2, outer, q, total_length, part_4), total_length, part_2)
                * total_grad_part_grad_stride_2,
            )
            part_5 = logical_not(part_2)
            part_6 = part_5 & (part_3 & part_5)
            largest_grad_part_grad = read(
                LARGEST_GRAD_PART_GRAD,
                outer,
                real,
                checked(5, outer, checked(4, outer, p, total_length, part_6), total_length, part_5)
                * largest_grad_part_grad_stride
                + checked(7, outer, checked(6, outer, q, total_length, part_6), total_length, part_5)
                * largest_grad_part_grad_stride_2,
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
        return status()

    return kernel
