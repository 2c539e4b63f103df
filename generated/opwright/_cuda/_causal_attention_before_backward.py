# Generated from attention/causal_attention.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of CausalAttention."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import (
    INF, converter, exp, int64, logical_not, maximum, minimum, select, tanh,
)
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.panels import (
    await_panels, depth_steps, fetch_ahead, fill_pipeline, open_block, result_at, result_place, result_steps,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand, GridProduct


# y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
def causal_attention_before_backward_y_sum_zeros_of_v_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, V: GridOperand, Y_SUM_ZEROS_OF_V: GridOperand) -> None:
        outer = outer_place(nest)
        running_y_sum_zeros_of_v = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            v = real(read(V, inner))
            running_y_sum_zeros_of_v = feed(running_y_sum_zeros_of_v, inner, v * real(0.0))
        y_sum_zeros_of_v = outcome(running_y_sum_zeros_of_v, outer, 0, 0)
        write(Y_SUM_ZEROS_OF_V, outer, y_sum_zeros_of_v)

    return kernel


# first[b] = inside(starts[b], J) if has_starts else J - I
# final[b] = inside(last_keys[b], J) if has_padding else J - 1
def causal_attention_before_backward_final_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [has_starts_2, has_padding_2] = variant.flags

    def kernel(
        nest: GridNest, STARTS: GridOperand, LAST_KEYS: GridOperand, FIRST: GridOperand, FINAL: GridOperand,
        has_starts: ThreadTile, J: ThreadTile, I: ThreadTile, has_padding: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        starts = int64(read(STARTS, outer))
        first = checked(0, outer, starts, J, has_starts != int64(0)) if has_starts_2 else J - I
        last_keys = int64(read(LAST_KEYS, outer))
        final = checked(1, outer, last_keys, J, has_padding != int64(0)) if has_padding_2 else J - int64(1)
        write(FIRST, outer, first)
        write(FINAL, outer, final)

    return kernel


# s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
#     capped[b, h, g, i, j] + bias[b, h, g, i, j]
def causal_attention_before_backward_s_low_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_SUM_ZEROS_OF_V: GridOperand, FIRST: GridOperand, I: GridOperand, FINAL: GridOperand,
        S_LOW: GridOperand, local_window_0: ThreadTile, local_window: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        y_sum_zeros_of_v = real(read(Y_SUM_ZEROS_OF_V, outer))
        first = int64(read(FIRST, outer))
        i = int64(read(I, outer))
        final = int64(read(FINAL, outer))
        s_low = select(
            y_sum_zeros_of_v != y_sum_zeros_of_v,
            int64(0),
            select(
                logical_not(local_window_0 != int64(0)),
                int64(0),
                -minimum(
                    maximum(
                        int64(-1) - minimum(first + i, final) + local_window, int64(-2305843009213693952),
                    ),
                    int64(2305843009213693952),
                ),
            )
            - int64(1),
        )
        write(S_LOW, outer, s_low)

    return kernel


# s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
#     capped[b, h, g, i, j] + bias[b, h, g, i, j]
def causal_attention_before_backward_s_high_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_SUM_ZEROS_OF_V: GridOperand, FIRST: GridOperand, I: GridOperand, FINAL: GridOperand,
        S_HIGH: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_sum_zeros_of_v = real(read(Y_SUM_ZEROS_OF_V, outer))
        first = int64(read(FIRST, outer))
        i = int64(read(I, outer))
        final = int64(read(FINAL, outer))
        s_high = select(
            y_sum_zeros_of_v != y_sum_zeros_of_v,
            int64(1099511627776),
            minimum(
                maximum(int64(0) + minimum(first + i, final), int64(-2305843009213693952)),
                int64(2305843009213693952),
            )
            + int64(1)
            + int64(1),
        )
        write(S_HIGH, outer, s_high)

    return kernel


# raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
def causal_attention_before_backward_raw_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, Q: GridOperand, K: GridOperand, RAW_SUM: GridOperand) -> None:
        block = open_block(product, Q, K)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            raw_sum = result_at(outer)
            write(RAW_SUM, outer, raw_sum)

    return kernel


def causal_attention_before_backward_raw_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Q: GridOperand, K: GridOperand, RAW_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        running_raw_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            q = real(read(Q, inner))
            k = real(read(K, inner))
            running_raw_sum = feed(running_raw_sum, inner, q * k)
        raw_sum = outcome(running_raw_sum, outer, 0, 0)
        write(RAW_SUM, outer, raw_sum)

    return kernel


# raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
# capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0 else raw[b, h, g, i, j]
# s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
#     capped[b, h, g, i, j] + bias[b, h, g, i, j]
# top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)
# p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
# total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks else
#     0)
def causal_attention_before_backward_total_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0, has_sinks] = variant.flags

    def kernel(
        nest: GridNest, RAW_SUM: GridOperand, J: GridOperand, FIRST: GridOperand, I: GridOperand,
        FINAL: GridOperand, BIAS: GridOperand, SINKS: GridOperand, TOP: GridOperand, P: GridOperand,
        TOTAL_SUM: GridOperand, TOTAL: GridOperand, factor: ThreadTile, softcap: ThreadTile,
        local_window: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        first = int64(read(FIRST, outer))
        i = int64(read(I, outer))
        final = int64(read(FINAL, outer))
        at = minimum(first + i, final)
        part = at - local_window
        part_2 = int64(1) < int64(0)
        sinks = real(read(SINKS, outer))
        running_top = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            raw_sum = real(read(RAW_SUM, inner))
            raw = raw_sum * factor
            capped = softcap * tanh(raw / softcap) if softcap_0 else raw
            j = int64(read(J, inner))
            bias = real(read(BIAS, inner))
            s = select((j > at) | (j <= part if local_window_0 else part_2), real(-INF), capped + bias)
            running_top = feed(running_top, inner, s)
        top = outcome(running_top, outer, 0, 0)
        running_total_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            raw_sum = real(read(RAW_SUM, inner))
            raw = raw_sum * factor
            capped = softcap * tanh(raw / softcap) if softcap_0 else raw
            j = int64(read(J, inner))
            bias = real(read(BIAS, inner))
            s = select((j > at) | (j <= part if local_window_0 else part_2), real(-INF), capped + bias)
            p = exp(s - top)
            write(P, inner, p)
            running_total_sum = feed(running_total_sum, inner, p)
        total_sum = outcome(running_total_sum, outer, 1, 1)
        total = total_sum + (exp(sinks - top) if has_sinks else real(0.0))
        write(TOP, outer, top)
        write(TOTAL_SUM, outer, total_sum)
        write(TOTAL, outer, total)

    return kernel


# y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
def causal_attention_before_backward_y_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, P: GridOperand, V: GridOperand, TOTAL: GridOperand, Y_SUM: GridOperand,
        Y: GridOperand,
    ) -> None:
        block = open_block(product, P, V)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            total = real(read(TOTAL, outer))
            y_sum = result_at(outer)
            write(Y_SUM, outer, y_sum)
            write(Y, outer, y_sum / total)

    return kernel


def causal_attention_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, P: GridOperand, V: GridOperand, TOTAL: GridOperand, Y_SUM: GridOperand,
        Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total = real(read(TOTAL, outer))
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            p = real(read(P, inner))
            v = real(read(V, inner))
            running_y_sum = feed(running_y_sum, inner, p * v)
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y_SUM, outer, y_sum)
        write(Y, outer, y_sum / total)

    return kernel
