# Generated from reduction/cum_sum.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CumSum."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, floor_divide, int64, remainder, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_block_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, BLOCK] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_block_2 = reducer(variant, 0, "sum", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_block_2):
                x = read(X, inner, T)
                feed(running_block_2, x)
            if save_partial_results(nest):
                continue
            block_2 = outcome(running_block_2)
            write(BLOCK, outer, block_2)
        return status()

    return kernel


# run[a, m, b] = sum(block[a, m * W + w, b] for w in W)
def cumsum_run_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [BLOCK_2, RUN] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_run = reducer(variant, 0, "sum", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_run):
                block_2 = read(BLOCK_2, inner, T)
                feed(running_run, block_2)
            if save_partial_results(nest):
                continue
            run = outcome(running_run)
            write(RUN, outer, run)
        return status()

    return kernel


# before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)
def cumsum_before_run_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M, R, RUN, BEFORE_RUN] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_before_run = reducer(variant, 0, "sum", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            r = read(R, outer, int64)
            for inner in inner_steps(running_before_run):
                m = read(M, inner, int64)
                run = read(RUN, inner, T)
                feed(running_before_run, select(m < r, run, T(0)))
            if save_partial_results(nest):
                continue
            before_run = outcome(running_before_run)
            write(BEFORE_RUN, outer, before_run)
        return status()

    return kernel


# before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b] for w in W if w < q % W)
def cumsum_before_block_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_2, Q, BLOCK_2, BEFORE_RUN, BEFORE_BLOCK] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_before_block_sum = reducer(variant, 0, "sum", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        W = scalar(0, int64)
        block_length = scalar(1, int64)
        block_stride = scalar(2, int64)
        before_run_length = scalar(3, int64)
        before_run_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            q = read(Q, outer, int64)
            part = remainder(q, W)
            part_3 = floor_divide(q, W)
            part_4 = part_3 * W
            before_run = read(
                BEFORE_RUN, outer, T, checked(1, outer, part_3, before_run_length) * before_run_stride,
            )
            for inner in inner_steps(running_before_block_sum):
                w = read(W_2, inner, int64)
                part_2 = w < part
                block_2 = read(
                    BLOCK_2, inner, T, checked(0, inner, part_4 + w, block_length, part_2) * block_stride,
                )
                feed(running_before_block_sum, select(part_2, block_2, T(0)))
            if save_partial_results(nest):
                continue
            before_block_sum = outcome(running_before_block_sum)
            before_block = before_run + before_block_sum
            write(BEFORE_BLOCK, outer, before_block)
        return status()

    return kernel


# count[k] = (k - first) * step + own
# whole[k] = count[k] // W
def cumsum_whole_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K, COUNT, WHOLE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        first = scalar(0, int64)
        step_2 = scalar(1, int64)
        own = scalar(2, int64)
        W = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            k = read(K, outer, int64)
            count = (k - first) * step_2 + own
            whole = floor_divide(count, W)
            write(COUNT, outer, count)
            write(WHOLE, outer, whole)
        return status()

    return kernel


# y[a, k, b] = before_block[a, whole[k], b] + sum(x[a, first + step * (whole[k] * W + w), b] for w in W if
#     whole[k] * W + w < count[k])
def cumsum_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WHOLE, W_2, COUNT, X, BEFORE_BLOCK, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        W = scalar(0, int64)
        first = scalar(1, int64)
        step_2 = scalar(2, int64)
        x_length = scalar(3, int64)
        x_stride = scalar(4, int64)
        before_block_length = scalar(5, int64)
        before_block_stride = scalar(6, int64)
        for outer in outer_steps(lo, hi):
            whole = read(WHOLE, outer, int64)
            part = whole * W
            count = read(COUNT, outer, int64)
            before_block = read(
                BEFORE_BLOCK, outer, T, checked(1, outer, whole, before_block_length) * before_block_stride,
            )
            for inner in inner_steps(running_y_sum):
                w = read(W_2, inner, int64)
                part_2 = part + w
                part_3 = part_2 < count
                x = read(X, inner, T, checked(0, inner, first + step_2 * part_2, x_length, part_3) * x_stride)
                feed(running_y_sum, select(part_3, x, T(0)))
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, before_block + y_sum)
        return status()

    return kernel
