# Generated from attention/causal_attention.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of CausalAttention."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    INF, converter, exp, int64, logical_not, maximum, minimum, select, tanh,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
def causal_attention_y_sum_zeros_of_v_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [V, Y_SUM_ZEROS_OF_V] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum_zeros_of_v = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum_zeros_of_v):
                v = read(V, inner, real)
                feed(running_y_sum_zeros_of_v, v * real(0.0))
            if save_partial_results(nest):
                continue
            y_sum_zeros_of_v = outcome(running_y_sum_zeros_of_v)
            write(Y_SUM_ZEROS_OF_V, outer, y_sum_zeros_of_v)
        return status()

    return kernel


# first[b] = inside(starts[b], J) if has_starts else J - I
# final[b] = inside(last_keys[b], J) if has_padding else J - 1
def causal_attention_final_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [STARTS, LAST_KEYS, FIRST, FINAL] = operands(variant)
    [real] = map(converter, variant.types)
    [has_starts_2, has_padding_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        has_starts = scalar(0, int64)
        J = scalar(1, int64)
        I = scalar(2, int64)
        has_padding = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            starts = read(STARTS, outer, int64)
            first = checked(0, outer, starts, J, has_starts != int64(0)) if has_starts_2 else J - I
            last_keys = read(LAST_KEYS, outer, int64)
            final = (
                checked(1, outer, last_keys, J, has_padding != int64(0)) if has_padding_2 else J - int64(1)
            )
            write(FIRST, outer, first)
            write(FINAL, outer, final)
        return status()

    return kernel


# s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
#     capped[b, h, g, i, j] + bias[b, h, g, i, j]
def causal_attention_s_low_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_ZEROS_OF_V, FIRST, I, FINAL, S_LOW] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        local_window_0 = scalar(0, int64)
        local_window = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            y_sum_zeros_of_v = read(Y_SUM_ZEROS_OF_V, outer, real)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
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
        return status()

    return kernel


# s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
#     capped[b, h, g, i, j] + bias[b, h, g, i, j]
def causal_attention_s_high_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_ZEROS_OF_V, FIRST, I, FINAL, S_HIGH] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum_zeros_of_v = read(Y_SUM_ZEROS_OF_V, outer, real)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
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
        return status()

    return kernel


# raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_raw_sum_nest.
def causal_attention_raw_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Q, K, RAW_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_raw_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_raw_sum):
                q = read(Q, inner, real)
                k = read(K, inner, real)
                feed(running_raw_sum, q * k)
            if save_partial_results(nest):
                continue
            raw_sum = outcome(running_raw_sum)
            write(RAW_SUM, outer, raw_sum)
        return status()

    return kernel


# raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
# capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0 else raw[b, h, g, i, j]
# s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
#     capped[b, h, g, i, j] + bias[b, h, g, i, j]
# top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)
# p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
# total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks else
#     0)
def causal_attention_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [RAW_SUM, J, FIRST, I, FINAL, BIAS, SINKS, P, TOTAL] = operands(variant)
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0, has_sinks] = variant.flags
    keeps = variant.keeps
    running_top = reducer(variant, 0, "max", real)
    running_total_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        factor = scalar(0, real)
        softcap = scalar(1, real)
        local_window = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
            at = minimum(first + i, final)
            part = at - local_window
            part_2 = int64(1) < int64(0)
            sinks = read(SINKS, outer, real)
            for inner in inner_steps(running_top):
                raw_sum = read(RAW_SUM, inner, real)
                raw = raw_sum * factor
                capped = softcap * tanh(raw / softcap) if softcap_0 else raw
                j = read(J, inner, int64)
                bias = read(BIAS, inner, real)
                s = select((j > at) | (j <= part if local_window_0 else part_2), real(-INF), capped + bias)
                keep(nest, 0, s)
                feed(running_top, s)
            top = outcome(running_top)
            for inner in inner_steps(running_total_sum):
                raw_sum = read(RAW_SUM, inner, real)
                raw = raw_sum * factor
                capped = softcap * tanh(raw / softcap) if softcap_0 else raw
                j = read(J, inner, int64)
                bias = read(BIAS, inner, real)
                s = (
                    kept(nest, 0, real)
                    if keeps
                    else select(
                        (j > at) | (j <= part if local_window_0 else part_2), real(-INF), capped + bias,
                    )
                )
                p = exp(s - top)
                write(P, inner, p)
                feed(running_total_sum, p)
            total_sum = outcome(running_total_sum)
            total = total_sum + (exp(sinks - top) if has_sinks else real(0.0))
            write(TOTAL, outer, total)
        return status()

    return kernel


# y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_y_nest.
def causal_attention_y_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, TOTAL, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum = read(row_value, outer, real)
            total = read(TOTAL, outer, real)
            write(Y, outer, y_sum / total)
        return status()

    return kernel


def causal_attention_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P, V, TOTAL, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total = read(TOTAL, outer, real)
            for inner in inner_steps(running_y_sum):
                p = read(P, inner, real)
                v = read(V, inner, real)
                feed(running_y_sum, p * v)
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, y_sum / total)
        return status()

    return kernel
