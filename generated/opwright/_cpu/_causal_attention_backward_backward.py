# Generated from attention/causal_attention.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of CausalAttentionBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    INF, NAN, absolute, converter, exp, int64, minimum, select, tanh,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# first[b] = inside(starts[b], J) if has_starts else J - I
# final[b] = inside(last_keys[b], J) if has_padding else J - 1
def causal_attention_backward_backward_final_nest(variant: Variant) -> Any:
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


# raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
# capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0 else raw[b, h, g, i, j]
# s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
#     capped[b, h, g, i, j] + bias[b, h, g, i, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_s_nest.
def causal_attention_backward_backward_s_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, J, FIRST, I, FINAL, BIAS, RAW_SUM, RAW, S] = operands(variant)
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        factor = scalar(0, real)
        softcap = scalar(1, real)
        local_window = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            raw_sum = read(row_value, outer, real)
            j = read(J, outer, int64)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
            at = minimum(first + i, final)
            bias = read(BIAS, outer, real)
            raw = raw_sum * factor
            capped = softcap * tanh(raw / softcap) if softcap_0 else raw
            s = select(
                (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0)),
                real(-INF),
                capped + bias,
            )
            write(RAW_SUM, outer, raw_sum)
            write(RAW, outer, raw)
            write(S, outer, s)
        return status()

    return kernel


def causal_attention_backward_backward_s_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Q, K, J, FIRST, I, FINAL, BIAS, RAW_SUM, RAW, S] = operands(variant)
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0] = variant.flags
    running_raw_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        factor = scalar(0, real)
        softcap = scalar(1, real)
        local_window = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            j = read(J, outer, int64)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
            at = minimum(first + i, final)
            bias = read(BIAS, outer, real)
            for inner in inner_steps(running_raw_sum):
                q = read(Q, inner, real)
                k = read(K, inner, real)
                feed(running_raw_sum, q * k)
            if save_partial_results(nest):
                continue
            raw_sum = outcome(running_raw_sum)
            raw = raw_sum * factor
            capped = softcap * tanh(raw / softcap) if softcap_0 else raw
            s = select(
                (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0)),
                real(-INF),
                capped + bias,
            )
            write(RAW_SUM, outer, raw_sum)
            write(RAW, outer, raw)
            write(S, outer, s)
        return status()

    return kernel


# top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)
# p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
# total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks else
#     0)
def causal_attention_backward_backward_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S, SINKS, TOP, P, TOTAL] = operands(variant)
    [real] = map(converter, variant.types)
    [has_sinks] = variant.flags
    running_top = reducer(variant, 0, "max", real)
    running_total_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            sinks = read(SINKS, outer, real)
            for inner in inner_steps(running_top):
                s = read(S, inner, real)
                feed(running_top, s)
            top = outcome(running_top)
            for inner in inner_steps(running_total_sum):
                s = read(S, inner, real)
                p = exp(s - top)
                write(P, inner, p)
                feed(running_total_sum, p)
            total_sum = outcome(running_total_sum)
            total = total_sum + (exp(sinks - top) if has_sinks else real(0.0))
            write(TOP, outer, top)
            write(TOTAL, outer, total)
        return status()

    return kernel


# y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_y_sum_nest.
def causal_attention_backward_backward_y_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P, V, Y_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum):
                p = read(P, inner, real)
                v = read(V, inner, real)
                feed(running_y_sum, p * v)
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y_SUM, outer, y_sum)
        return status()

    return kernel


# the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
# the gradient through total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g,
#     i]) if has_sinks else 0)
def causal_attention_backward_backward_total_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, TOTAL, Y_SUM, Y_SUM_GRAD, TOTAL_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_total_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total = read(TOTAL, outer, real)
            for inner in inner_steps(running_total_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                y_sum_grad = y_grad / total
                y_sum = read(Y_SUM, inner, real)
                write(Y_SUM_GRAD, inner, y_sum_grad)
                feed(running_total_grad_sum, -(y_grad * (y_sum / total) / total))
            total_grad_sum = outcome(running_total_grad_sum)
            write(TOTAL_GRAD_SUM, outer, total_grad_sum)
        return status()

    return kernel


# the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
# the gradient through s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] -
#     local_window) else capped[b, h, g, i, j] + bias[b, h, g, i, j]
# the gradient through capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0
#     else raw[b, h, g, i, j]
# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_raw_sum_grad_checked_nest.
def causal_attention_backward_backward_raw_sum_grad_checked_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        row_value, TOTAL_GRAD_SUM, P, J, FIRST, I, FINAL, RAW, RAW_SUM, P_GRAD_SUM, P_GRAD, CAPPED_GRAD,
        RAW_GRAD, RAW_SUM_GRAD, RAW_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [local_window_0, softcap_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        local_window = scalar(0, int64)
        softcap = scalar(1, real)
        factor = scalar(2, real)
        for outer in outer_steps(lo, hi):
            p_grad_sum = read(row_value, outer, real)
            total_grad_sum = read(TOTAL_GRAD_SUM, outer, real)
            p = read(P, outer, real)
            j = read(J, outer, int64)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
            at = minimum(first + i, final)
            raw = read(RAW, outer, real)
            part = tanh(raw / softcap)
            raw_sum = read(RAW_SUM, outer, real)
            p_grad = p_grad_sum + total_grad_sum
            s_grad = select(p_grad != real(0.0), p_grad * p, real(0.0))
            capped_grad = select(
                (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0)),
                real(0.0),
                s_grad,
            )
            raw_grad = select(
                capped_grad != real(0.0),
                (
                    capped_grad * softcap * ((real(1.0) - part) * (real(1.0) + part)) / softcap
                    if softcap_0
                    else real(0.0)
                )
                + (real(0.0) if softcap_0 else capped_grad),
                real(0.0),
            )
            raw_sum_grad = select(raw_grad != real(0.0), raw_grad * factor, real(0.0))
            raw_sum_grad_checked = select(
                raw_sum_grad != real(0.0),
                select(absolute(raw_sum) < real(INF), raw_sum_grad, real(NAN)),
                real(0.0),
            )
            write(P_GRAD_SUM, outer, p_grad_sum)
            write(P_GRAD, outer, p_grad)
            write(CAPPED_GRAD, outer, capped_grad)
            write(RAW_GRAD, outer, raw_grad)
            write(RAW_SUM_GRAD, outer, raw_sum_grad)
            write(RAW_SUM_GRAD_CHECKED, outer, raw_sum_grad_checked)
        return status()

    return kernel


def causal_attention_backward_backward_raw_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        Y_SUM_GRAD, V, TOTAL_GRAD_SUM, P, J, FIRST, I, FINAL, RAW, RAW_SUM, P_GRAD_SUM, P_GRAD, CAPPED_GRAD,
        RAW_GRAD, RAW_SUM_GRAD, RAW_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [local_window_0, softcap_0] = variant.flags
    running_p_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        local_window = scalar(0, int64)
        softcap = scalar(1, real)
        factor = scalar(2, real)
        for outer in outer_steps(lo, hi):
            total_grad_sum = read(TOTAL_GRAD_SUM, outer, real)
            p = read(P, outer, real)
            j = read(J, outer, int64)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
            at = minimum(first + i, final)
            raw = read(RAW, outer, real)
            part = tanh(raw / softcap)
            raw_sum = read(RAW_SUM, outer, real)
            for inner in inner_steps(running_p_grad_sum):
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                v = read(V, inner, real)
                feed(running_p_grad_sum, y_sum_grad * v)
            if save_partial_results(nest):
                continue
            p_grad_sum = outcome(running_p_grad_sum)
            p_grad = p_grad_sum + total_grad_sum
            s_grad = select(p_grad != real(0.0), p_grad * p, real(0.0))
            capped_grad = select(
                (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0)),
                real(0.0),
                s_grad,
            )
            raw_grad = select(
                capped_grad != real(0.0),
                (
                    capped_grad * softcap * ((real(1.0) - part) * (real(1.0) + part)) / softcap
                    if softcap_0
                    else real(0.0)
                )
                + (real(0.0) if softcap_0 else capped_grad),
                real(0.0),
            )
            raw_sum_grad = select(raw_grad != real(0.0), raw_grad * factor, real(0.0))
            raw_sum_grad_checked = select(
                raw_sum_grad != real(0.0),
                select(absolute(raw_sum) < real(INF), raw_sum_grad, real(NAN)),
                real(0.0),
            )
            write(P_GRAD_SUM, outer, p_grad_sum)
            write(P_GRAD, outer, p_grad)
            write(CAPPED_GRAD, outer, capped_grad)
            write(RAW_GRAD, outer, raw_grad)
            write(RAW_SUM_GRAD, outer, raw_sum_grad)
            write(RAW_SUM_GRAD_CHECKED, outer, raw_sum_grad_checked)
        return status()

    return kernel


# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
def causal_attention_backward_backward_k_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K, K_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            k = read(K, outer, real)
            k_finite = select(absolute(k) < real(INF), k, real(0.0))
            write(K_FINITE, outer, k_finite)
        return status()

    return kernel


# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
# the gradient through the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in
#     D) * factor
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_q_finite_grad_sum_nest.
def causal_attention_backward_backward_q_finite_grad_sum_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, Q, Q_FINITE, Q_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            q_finite_grad_sum = read(row_value, outer, real)
            q = read(Q, outer, real)
            q_finite = select(absolute(q) < real(INF), q, real(0.0))
            write(Q_FINITE, outer, q_finite)
            write(Q_FINITE_GRAD_SUM, outer, q_finite_grad_sum)
        return status()

    return kernel


def causal_attention_backward_backward_q_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Q, K_GRAD_GRAD, RAW_SUM_GRAD_CHECKED, Q_FINITE, Q_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_q_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            q = read(Q, outer, real)
            q_finite = select(absolute(q) < real(INF), q, real(0.0))
            for inner in inner_steps(running_q_finite_grad_sum):
                k_grad_grad = read(K_GRAD_GRAD, inner, real)
                raw_sum_grad_checked = read(RAW_SUM_GRAD_CHECKED, inner, real)
                feed(running_q_finite_grad_sum, k_grad_grad * raw_sum_grad_checked)
            if save_partial_results(nest):
                continue
            q_finite_grad_sum = outcome(running_q_finite_grad_sum)
            write(Q_FINITE, outer, q_finite)
            write(Q_FINITE_GRAD_SUM, outer, q_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in
#     D) * factor
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_k_finite_grad_sum_nest.
def causal_attention_backward_backward_k_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Q_GRAD_GRAD, RAW_SUM_GRAD_CHECKED, K_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_k_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_k_finite_grad_sum):
                q_grad_grad = read(Q_GRAD_GRAD, inner, real)
                raw_sum_grad_checked = read(RAW_SUM_GRAD_CHECKED, inner, real)
                feed(running_k_finite_grad_sum, q_grad_grad * raw_sum_grad_checked)
            if save_partial_results(nest):
                continue
            k_finite_grad_sum = outcome(running_k_finite_grad_sum)
            write(K_FINITE_GRAD_SUM, outer, k_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in
#     D) * factor
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_raw_sum_grad_checked_grad_sum_nest.
def causal_attention_backward_backward_raw_sum_grad_checked_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_GRAD_GRAD, Q_FINITE, RAW_SUM_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_raw_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_raw_sum_grad_checked_grad_sum):
                k_grad_grad = read(K_GRAD_GRAD, inner, real)
                q_finite = read(Q_FINITE, inner, real)
                feed(running_raw_sum_grad_checked_grad_sum, k_grad_grad * q_finite)
            if save_partial_results(nest):
                continue
            raw_sum_grad_checked_grad_sum = outcome(running_raw_sum_grad_checked_grad_sum)
            write(RAW_SUM_GRAD_CHECKED_GRAD_SUM, outer, raw_sum_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in
#     D) * factor
# the gradient through the gradient through capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] /
#     softcap) if softcap > 0 else raw[b, h, g, i, j]
# the gradient through the gradient through s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j
#     <= at[b, i] - local_window) else capped[b, h, g, i, j] + bias[b, h, g, i, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_s_grad_grad_nest.
def causal_attention_backward_backward_s_grad_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        row_value, RAW_SUM_GRAD_CHECKED_GRAD_SUM_2, RAW_SUM_GRAD, RAW_SUM, RAW_GRAD, CAPPED_GRAD, RAW, J,
        FIRST, I, FINAL, BIAS_GRAD_GRAD, RAW_GRAD_GRAD, S_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        factor = scalar(0, real)
        softcap = scalar(1, real)
        local_window = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            raw_sum_grad_checked_grad_sum = read(row_value, outer, real)
            raw_sum_grad_checked_grad_sum_2 = read(RAW_SUM_GRAD_CHECKED_GRAD_SUM_2, outer, real)
            raw_sum_grad = read(RAW_SUM_GRAD, outer, real)
            raw_sum = read(RAW_SUM, outer, real)
            raw_grad = read(RAW_GRAD, outer, real)
            capped_grad = read(CAPPED_GRAD, outer, real)
            raw = read(RAW, outer, real)
            part = tanh(raw / softcap)
            j = read(J, outer, int64)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
            at = minimum(first + i, final)
            part_2 = (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0))
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            raw_sum_grad_checked_grad = raw_sum_grad_checked_grad_sum_2 + raw_sum_grad_checked_grad_sum
            raw_sum_grad_grad = select(
                raw_sum_grad != real(0.0),
                select(absolute(raw_sum) < real(INF), raw_sum_grad_checked_grad, real(0.0)),
                real(0.0),
            )
            raw_grad_grad = select(
                raw_sum_grad_grad != real(0.0),
                select(raw_grad != real(0.0), raw_sum_grad_grad * factor, real(0.0)),
                real(0.0),
            )
            capped_grad_grad = select(
                raw_grad_grad != real(0.0),
                select(
                    capped_grad != real(0.0),
                    (
                        raw_grad_grad / softcap * ((real(1.0) - part) * (real(1.0) + part)) * softcap
                        if softcap_0
                        else real(0.0)
                    )
                    + (real(0.0) if softcap_0 else raw_grad_grad),
                    real(0.0),
                ),
                real(0.0),
            )
            s_grad_grad = (
                select(part_2, real(0.0), bias_grad_grad)
                + select(
                    capped_grad_grad != real(0.0), select(part_2, real(0.0), capped_grad_grad), real(0.0),
                )
            )
            write(RAW_GRAD_GRAD, outer, raw_grad_grad)
            write(S_GRAD_GRAD, outer, s_grad_grad)
        return status()

    return kernel


def causal_attention_backward_backward_s_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        Q_GRAD_GRAD, K_FINITE, RAW_SUM_GRAD_CHECKED_GRAD_SUM_2, RAW_SUM_GRAD, RAW_SUM, RAW_GRAD, CAPPED_GRAD,
        RAW, J, FIRST, I, FINAL, BIAS_GRAD_GRAD, RAW_GRAD_GRAD, S_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0] = variant.flags
    running_raw_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        factor = scalar(0, real)
        softcap = scalar(1, real)
        local_window = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            raw_sum_grad_checked_grad_sum_2 = read(RAW_SUM_GRAD_CHECKED_GRAD_SUM_2, outer, real)
            raw_sum_grad = read(RAW_SUM_GRAD, outer, real)
            raw_sum = read(RAW_SUM, outer, real)
            raw_grad = read(RAW_GRAD, outer, real)
            capped_grad = read(CAPPED_GRAD, outer, real)
            raw = read(RAW, outer, real)
            part = tanh(raw / softcap)
            j = read(J, outer, int64)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
            at = minimum(first + i, final)
            part_2 = (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0))
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            for inner in inner_steps(running_raw_sum_grad_checked_grad_sum):
                q_grad_grad = read(Q_GRAD_GRAD, inner, real)
                k_finite = read(K_FINITE, inner, real)
                feed(running_raw_sum_grad_checked_grad_sum, q_grad_grad * k_finite)
            if save_partial_results(nest):
                continue
            raw_sum_grad_checked_grad_sum = outcome(running_raw_sum_grad_checked_grad_sum)
            raw_sum_grad_checked_grad = raw_sum_grad_checked_grad_sum_2 + raw_sum_grad_checked_grad_sum
            raw_sum_grad_grad = select(
                raw_sum_grad != real(0.0),
                select(absolute(raw_sum) < real(INF), raw_sum_grad_checked_grad, real(0.0)),
                real(0.0),
            )
            raw_grad_grad = select(
                raw_sum_grad_grad != real(0.0),
                select(raw_grad != real(0.0), raw_sum_grad_grad * factor, real(0.0)),
                real(0.0),
            )
            capped_grad_grad = select(
                raw_grad_grad != real(0.0),
                select(
                    capped_grad != real(0.0),
                    (
                        raw_grad_grad / softcap * ((real(1.0) - part) * (real(1.0) + part)) * softcap
                        if softcap_0
                        else real(0.0)
                    )
                    + (real(0.0) if softcap_0 else raw_grad_grad),
                    real(0.0),
                ),
                real(0.0),
            )
            s_grad_grad = (
                select(part_2, real(0.0), bias_grad_grad)
                + select(
                    capped_grad_grad != real(0.0), select(part_2, real(0.0), capped_grad_grad), real(0.0),
                )
            )
            write(RAW_GRAD_GRAD, outer, raw_grad_grad)
            write(S_GRAD_GRAD, outer, s_grad_grad)
        return status()

    return kernel


# the gradient through the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
def causal_attention_backward_backward_p_grad_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S_GRAD_GRAD, P_GRAD, P, P_GRAD_SUM, P_GRAD_GRAD, P_GRAD_SUM_GRAD_CHECKED] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            s_grad_grad = read(S_GRAD_GRAD, outer, real)
            p_grad = read(P_GRAD, outer, real)
            p = read(P, outer, real)
            p_grad_grad = select(
                s_grad_grad != real(0.0), select(p_grad != real(0.0), s_grad_grad * p, real(0.0)), real(0.0),
            )
            p_grad_sum = read(P_GRAD_SUM, outer, real)
            p_grad_sum_grad_checked = select(
                p_grad_grad != real(0.0),
                select(absolute(p_grad_sum) < real(INF), p_grad_grad, real(NAN)),
                real(0.0),
            )
            write(P_GRAD_GRAD, outer, p_grad_grad)
            write(P_GRAD_SUM_GRAD_CHECKED, outer, p_grad_sum_grad_checked)
        return status()

    return kernel


# the gradient through the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
def causal_attention_backward_backward_v_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [V, V_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            v = read(V, outer, real)
            v_finite = select(absolute(v) < real(INF), v, real(0.0))
            write(V_FINITE, outer, v_finite)
        return status()

    return kernel


# the gradient through the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
def causal_attention_backward_backward_y_sum_grad_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_GRAD, Y_SUM_GRAD_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum_grad = read(Y_SUM_GRAD, outer, real)
            y_sum_grad_finite = select(absolute(y_sum_grad) < real(INF), y_sum_grad, real(0.0))
            write(Y_SUM_GRAD_FINITE, outer, y_sum_grad_finite)
        return status()

    return kernel


# the gradient through the gradient through total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) +
#     (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks else 0)
def causal_attention_backward_backward_total_grad_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P_GRAD_GRAD, TOTAL_GRAD_SUM, SINKS_GRAD_GRAD, SINKS, TOP, TOTAL_GRAD_SUM_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [has_sinks] = variant.flags
    running_total_grad_sum_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total_grad_sum = read(TOTAL_GRAD_SUM, outer, real)
            sinks_grad_grad = read(SINKS_GRAD_GRAD, outer, real)
            sinks = read(SINKS, outer, real)
            top = read(TOP, outer, real)
            for inner in inner_steps(running_total_grad_sum_grad_sum):
                p_grad_grad = read(P_GRAD_GRAD, inner, real)
                feed(running_total_grad_sum_grad_sum, p_grad_grad)
            if save_partial_results(nest):
                continue
            total_grad_sum_grad_sum = outcome(running_total_grad_sum_grad_sum)
            total_grad_sum_grad = (
                (
                    select(total_grad_sum != real(0.0), sinks_grad_grad * exp(sinks - top), real(0.0))
                    if has_sinks
                    else real(0.0)
                )
                + total_grad_sum_grad_sum
            )
            write(TOTAL_GRAD_SUM_GRAD, outer, total_grad_sum_grad)
        return status()

    return kernel


# the gradient through the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in
#     J) / total[b, h, g, i]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_y_sum_grad_grad_sum_nest.
def causal_attention_backward_backward_y_sum_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [V_GRAD_GRAD, P, Y_SUM_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum_grad_grad_sum):
                v_grad_grad = read(V_GRAD_GRAD, inner, real)
                p = read(P, inner, real)
                feed(running_y_sum_grad_grad_sum, v_grad_grad * p)
            if save_partial_results(nest):
                continue
            y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum)
            write(Y_SUM_GRAD_GRAD_SUM, outer, y_sum_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in
#     J) / total[b, h, g, i]
# the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_y_sum_grad_checked_nest.
def causal_attention_backward_backward_y_sum_grad_checked_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        row_value, Y_SUM_GRAD_GRAD_SUM_2, TOTAL_GRAD_SUM_GRAD, TOTAL, Y_GRAD, Y_SUM, Y_SUM_GRAD_GRAD,
        Y_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum_grad_grad_sum = read(row_value, outer, real)
            y_sum_grad_grad_sum_2 = read(Y_SUM_GRAD_GRAD_SUM_2, outer, real)
            total_grad_sum_grad = read(TOTAL_GRAD_SUM_GRAD, outer, real)
            total = read(TOTAL, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            y_sum_grad = select(
                total_grad_sum_grad != real(0.0), -total_grad_sum_grad / total * y_grad / total, real(0.0),
            )
            y_sum = read(Y_SUM, outer, real)
            y_sum_grad_checked = select(
                y_sum_grad != real(0.0),
                select(absolute(y_sum) < real(INF), y_sum_grad, real(NAN)),
                real(0.0),
            )
            y_sum_grad_grad = y_sum_grad_grad_sum_2 + y_sum_grad_grad_sum
            write(Y_SUM_GRAD_GRAD, outer, y_sum_grad_grad)
            write(Y_SUM_GRAD_CHECKED, outer, y_sum_grad_checked)
        return status()

    return kernel


def causal_attention_backward_backward_y_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        P_GRAD_SUM_GRAD_CHECKED, V_FINITE, Y_SUM_GRAD_GRAD_SUM_2, TOTAL_GRAD_SUM_GRAD, TOTAL, Y_GRAD, Y_SUM,
        Y_SUM_GRAD_GRAD, Y_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum_grad_grad_sum_2 = read(Y_SUM_GRAD_GRAD_SUM_2, outer, real)
            total_grad_sum_grad = read(TOTAL_GRAD_SUM_GRAD, outer, real)
            total = read(TOTAL, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            y_sum_grad = select(
                total_grad_sum_grad != real(0.0), -total_grad_sum_grad / total * y_grad / total, real(0.0),
            )
            y_sum = read(Y_SUM, outer, real)
            y_sum_grad_checked = select(
                y_sum_grad != real(0.0),
                select(absolute(y_sum) < real(INF), y_sum_grad, real(NAN)),
                real(0.0),
            )
            for inner in inner_steps(running_y_sum_grad_grad_sum):
                p_grad_sum_grad_checked = read(P_GRAD_SUM_GRAD_CHECKED, inner, real)
                v_finite = read(V_FINITE, inner, real)
                feed(running_y_sum_grad_grad_sum, p_grad_sum_grad_checked * v_finite)
            if save_partial_results(nest):
                continue
            y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum)
            y_sum_grad_grad = y_sum_grad_grad_sum_2 + y_sum_grad_grad_sum
            write(Y_SUM_GRAD_GRAD, outer, y_sum_grad_grad)
            write(Y_SUM_GRAD_CHECKED, outer, y_sum_grad_checked)
        return status()

    return kernel


# the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
def causal_attention_backward_backward_p_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P, P_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            p = read(P, outer, real)
            p_finite = select(absolute(p) < real(INF), p, real(0.0))
            write(P_FINITE, outer, p_finite)
        return status()

    return kernel


# the gradient through total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g,
#     i]) if has_sinks else 0)
def causal_attention_backward_backward_total_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TOTAL_GRAD_SUM_GRAD, Y_GRAD, Y_SUM, TOTAL, Y_SUM_GRAD_GRAD, Y_SUM_GRAD, TOTAL_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_total_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total_grad_sum_grad = read(TOTAL_GRAD_SUM_GRAD, outer, real)
            part = total_grad_sum_grad != real(0.0)
            part_2 = -total_grad_sum_grad
            total = read(TOTAL, outer, real)
            part_4 = part_2 / total
            for inner in inner_steps(running_total_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                y_sum = read(Y_SUM, inner, real)
                part_3 = y_sum / total
                y_sum_grad_grad = read(Y_SUM_GRAD_GRAD, inner, real)
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                feed(
                    running_total_grad_sum,
                    select(part, -(part_2 * (y_grad * part_3 / total) / total), real(0.0))
                    + select(part, -(part_4 * y_grad * part_3 / total), real(0.0))
                    - y_sum_grad_grad * y_sum_grad / total,
                )
            if save_partial_results(nest):
                continue
            total_grad_sum = outcome(running_total_grad_sum)
            write(TOTAL_GRAD_SUM, outer, total_grad_sum)
        return status()

    return kernel


# the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_p_grad_sum_nest.
def causal_attention_backward_backward_p_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [V_GRAD_GRAD, Y_SUM_GRAD, P_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_p_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_p_grad_sum):
                v_grad_grad = read(V_GRAD_GRAD, inner, real)
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                feed(running_p_grad_sum, v_grad_grad * y_sum_grad)
            if save_partial_results(nest):
                continue
            p_grad_sum = outcome(running_p_grad_sum)
            write(P_GRAD_SUM, outer, p_grad_sum)
        return status()

    return kernel


# the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_p_grad_nest.
def causal_attention_backward_backward_p_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, P_GRAD_SUM_2, S_GRAD_GRAD, P_GRAD, TOTAL_GRAD_SUM, P_GRAD_2] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            p_grad_sum = read(row_value, outer, real)
            p_grad_sum_2 = read(P_GRAD_SUM_2, outer, real)
            s_grad_grad = read(S_GRAD_GRAD, outer, real)
            p_grad = read(P_GRAD, outer, real)
            total_grad_sum = read(TOTAL_GRAD_SUM, outer, real)
            p_grad_2 = (
                p_grad_sum_2
                + p_grad_sum
                + (
                    select(
                        s_grad_grad != real(0.0),
                        select(p_grad != real(0.0), s_grad_grad * p_grad, real(0.0)),
                        real(0.0),
                    )
                    + total_grad_sum
                )
            )
            write(P_GRAD_2, outer, p_grad_2)
        return status()

    return kernel


def causal_attention_backward_backward_p_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        Y_SUM_GRAD_CHECKED, V_FINITE, P_GRAD_SUM_2, S_GRAD_GRAD, P_GRAD, TOTAL_GRAD_SUM, P_GRAD_2,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_p_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            p_grad_sum_2 = read(P_GRAD_SUM_2, outer, real)
            s_grad_grad = read(S_GRAD_GRAD, outer, real)
            p_grad = read(P_GRAD, outer, real)
            total_grad_sum = read(TOTAL_GRAD_SUM, outer, real)
            for inner in inner_steps(running_p_grad_sum):
                y_sum_grad_checked = read(Y_SUM_GRAD_CHECKED, inner, real)
                v_finite = read(V_FINITE, inner, real)
                feed(running_p_grad_sum, y_sum_grad_checked * v_finite)
            if save_partial_results(nest):
                continue
            p_grad_sum = outcome(running_p_grad_sum)
            p_grad_2 = (
                p_grad_sum_2
                + p_grad_sum
                + (
                    select(
                        s_grad_grad != real(0.0),
                        select(p_grad != real(0.0), s_grad_grad * p_grad, real(0.0)),
                        real(0.0),
                    )
                    + total_grad_sum
                )
            )
            write(P_GRAD_2, outer, p_grad_2)
        return status()

    return kernel


# the gradient through top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)
# the gradient through s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] -
#     local_window) else capped[b, h, g, i, j] + bias[b, h, g, i, j]
# the gradient through capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0
#     else raw[b, h, g, i, j]
# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
def causal_attention_backward_backward_raw_sum_grad_checked_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        P_GRAD, P, TOTAL_GRAD_SUM, SINKS_GRAD_GRAD, SINKS, TOP, TOTAL_GRAD_SUM_2, S, J, FIRST, I, FINAL,
        RAW_GRAD_GRAD, CAPPED_GRAD_2, RAW, RAW_SUM, S_GRAD, RAW_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [has_sinks, local_window_0, softcap_0] = variant.flags
    running_top_grad_sum = reducer(variant, 0, "sum", real)
    running_top_winner = reducer(variant, 1, "argmax", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        local_window = scalar(0, int64)
        softcap = scalar(1, real)
        factor = scalar(2, real)
        for outer in outer_steps(lo, hi):
            total_grad_sum = read(TOTAL_GRAD_SUM, outer, real)
            sinks_grad_grad = read(SINKS_GRAD_GRAD, outer, real)
            part_2 = sinks_grad_grad * total_grad_sum
            sinks = read(SINKS, outer, real)
            top = read(TOP, outer, real)
            part_3 = exp(sinks - top)
            total_grad_sum_2 = read(TOTAL_GRAD_SUM_2, outer, real)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
            at = minimum(first + i, final)
            part_4 = at - local_window
            part_5 = int64(1) < int64(0)
            for inner in inner_steps(running_top_grad_sum, running_top_winner):
                p_grad = read(P_GRAD, inner, real)
                p = read(P, inner, real)
                part = select(p_grad != real(0.0), p_grad * p, real(0.0))
                s = read(S, inner, real)
                j = read(J, inner, int64)
                feed(running_top_grad_sum, -part)
                feed(running_top_winner, s, j)
            top_grad_sum = outcome(running_top_grad_sum)
            top_winner = outcome(running_top_winner)
            top_grad = (
                (
                    select(
                        total_grad_sum != real(0.0),
                        -select(part_2 != real(0.0), part_2 * part_3, real(0.0)),
                        real(0.0),
                    )
                    if has_sinks
                    else real(0.0)
                )
                + (
                    -select(total_grad_sum_2 != real(0.0), total_grad_sum_2 * part_3, real(0.0))
                    if has_sinks
                    else real(0.0)
                )
                + top_grad_sum
            )
            for inner in inner_steps():
                p_grad = read(P_GRAD, inner, real)
                p = read(P, inner, real)
                part = select(p_grad != real(0.0), p_grad * p, real(0.0))
                j = read(J, inner, int64)
                s_grad = part + select(j == top_winner, top_grad, real(0.0))
                capped_grad = select(
                    (j > at) | (j <= part_4 if local_window_0 else part_5), real(0.0), s_grad,
                )
                raw_grad_grad = read(RAW_GRAD_GRAD, inner, real)
                capped_grad_2 = read(CAPPED_GRAD_2, inner, real)
                part_6 = raw_grad_grad / softcap * (capped_grad_2 * softcap)
                raw = read(RAW, inner, real)
                part_7 = tanh(raw / softcap)
                part_8 = real(1.0) + part_7
                part_9 = real(1.0) - part_7
                part_10 = part_9 * part_8
                part_11 = capped_grad != real(0.0)
                raw_grad = (
                    select(
                        raw_grad_grad != real(0.0),
                        select(
                            capped_grad_2 != real(0.0),
                            (-(part_6 * part_8) + part_6 * part_9) * part_10 / softcap
                            if softcap_0
                            else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        part_11,
                        capped_grad * softcap * part_10 / softcap if softcap_0 else real(0.0),
                        real(0.0),
                    )
                    + select(part_11, real(0.0) if softcap_0 else capped_grad, real(0.0))
                )
                raw_sum_grad = select(raw_grad != real(0.0), raw_grad * factor, real(0.0))
                raw_sum = read(RAW_SUM, inner, real)
                raw_sum_grad_checked = select(
                    raw_sum_grad != real(0.0),
                    select(absolute(raw_sum) < real(INF), raw_sum_grad, real(NAN)),
                    real(0.0),
                )
                write(S_GRAD, inner, s_grad)
                write(RAW_SUM_GRAD_CHECKED, inner, raw_sum_grad_checked)
        return status()

    return kernel


# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
def causal_attention_backward_backward_k_finite_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K, K_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            k = read(K, outer, real)
            k_finite = select(absolute(k) < real(INF), k, real(0.0))
            write(K_FINITE, outer, k_finite)
        return status()

    return kernel


# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
# the gradient of q
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_q_grad_nest.
def causal_attention_backward_backward_q_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, Q, Q_FINITE_GRAD_SUM, Q_FINITE, Q_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            q_grad_sum = read(row_value, outer, real)
            q = read(Q, outer, real)
            part = absolute(q) < real(INF)
            q_finite = select(part, q, real(0.0))
            q_finite_grad_sum = read(Q_FINITE_GRAD_SUM, outer, real)
            write(Q_FINITE, outer, q_finite)
            write(Q_GRAD, outer, q_grad_sum + select(part, q_finite_grad_sum, real(0.0)))
        return status()

    return kernel


def causal_attention_backward_backward_q_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Q, RAW_SUM_GRAD_CHECKED, K_FINITE, Q_FINITE_GRAD_SUM, Q_FINITE, Q_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_q_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            q = read(Q, outer, real)
            part = absolute(q) < real(INF)
            q_finite = select(part, q, real(0.0))
            q_finite_grad_sum = read(Q_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_q_grad_sum):
                raw_sum_grad_checked = read(RAW_SUM_GRAD_CHECKED, inner, real)
                k_finite = read(K_FINITE, inner, real)
                feed(running_q_grad_sum, raw_sum_grad_checked * k_finite)
            if save_partial_results(nest):
                continue
            q_grad_sum = outcome(running_q_grad_sum)
            write(Q_FINITE, outer, q_finite)
            write(Q_GRAD, outer, q_grad_sum + select(part, q_finite_grad_sum, real(0.0)))
        return status()

    return kernel


# the gradient of k
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_k_grad_nest.
def causal_attention_backward_backward_k_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, K, K_FINITE_GRAD_SUM, K_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            k_grad_sum = read(row_value, outer, real)
            k = read(K, outer, real)
            k_finite_grad_sum = read(K_FINITE_GRAD_SUM, outer, real)
            write(K_GRAD, outer, k_grad_sum + select(absolute(k) < real(INF), k_finite_grad_sum, real(0.0)))
        return status()

    return kernel


def causal_attention_backward_backward_k_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [RAW_SUM_GRAD_CHECKED, Q_FINITE, K, K_FINITE_GRAD_SUM, K_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_k_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            k = read(K, outer, real)
            k_finite_grad_sum = read(K_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_k_grad_sum):
                raw_sum_grad_checked = read(RAW_SUM_GRAD_CHECKED, inner, real)
                q_finite = read(Q_FINITE, inner, real)
                feed(running_k_grad_sum, raw_sum_grad_checked * q_finite)
            if save_partial_results(nest):
                continue
            k_grad_sum = outcome(running_k_grad_sum)
            write(K_GRAD, outer, k_grad_sum + select(absolute(k) < real(INF), k_finite_grad_sum, real(0.0)))
        return status()

    return kernel


# the gradient of v
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_v_grad_sum_nest.
def causal_attention_backward_backward_v_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P_GRAD_SUM_GRAD_CHECKED, Y_SUM_GRAD_FINITE, V_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_v_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_v_grad_sum):
                p_grad_sum_grad_checked = read(P_GRAD_SUM_GRAD_CHECKED, inner, real)
                y_sum_grad_finite = read(Y_SUM_GRAD_FINITE, inner, real)
                feed(running_v_grad_sum, p_grad_sum_grad_checked * y_sum_grad_finite)
            if save_partial_results(nest):
                continue
            v_grad_sum = outcome(running_v_grad_sum)
            write(V_GRAD_SUM, outer, v_grad_sum)
        return status()

    return kernel


# the gradient of v
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_backward_v_grad_nest.
def causal_attention_backward_backward_v_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, V_GRAD_SUM_2, V_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            v_grad_sum = read(row_value, outer, real)
            v_grad_sum_2 = read(V_GRAD_SUM_2, outer, real)
            write(V_GRAD, outer, v_grad_sum_2 + v_grad_sum)
        return status()

    return kernel


def causal_attention_backward_backward_v_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_GRAD_CHECKED, P_FINITE, V_GRAD_SUM_2, V_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_v_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            v_grad_sum_2 = read(V_GRAD_SUM_2, outer, real)
            for inner in inner_steps(running_v_grad_sum):
                y_sum_grad_checked = read(Y_SUM_GRAD_CHECKED, inner, real)
                p_finite = read(P_FINITE, inner, real)
                feed(running_v_grad_sum, y_sum_grad_checked * p_finite)
            if save_partial_results(nest):
                continue
            v_grad_sum = outcome(running_v_grad_sum)
            write(V_GRAD, outer, v_grad_sum_2 + v_grad_sum)
        return status()

    return kernel


# the gradient of bias
def causal_attention_backward_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [J, FIRST, I, FINAL, S_GRAD, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [local_window_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        local_window = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            j = read(J, outer, int64)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
            at = minimum(first + i, final)
            s_grad = read(S_GRAD, outer, real)
            write(
                BIAS_GRAD,
                outer,
                select(
                    (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0)),
                    real(0.0),
                    s_grad,
                ),
            )
        return status()

    return kernel


# the gradient of sinks
def causal_attention_backward_backward_sinks_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD_SUM, SINKS_GRAD_GRAD, SINKS, TOP, TOTAL_GRAD_SUM_2, SINKS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [has_sinks] = variant.flags
    running_sinks_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            sinks_grad_grad = read(SINKS_GRAD_GRAD, outer, real)
            sinks = read(SINKS, outer, real)
            for inner in inner_steps(running_sinks_grad_sum):
                total_grad_sum = read(TOTAL_GRAD_SUM, inner, real)
                part = sinks_grad_grad * total_grad_sum
                top = read(TOP, inner, real)
                part_2 = exp(sinks - top)
                total_grad_sum_2 = read(TOTAL_GRAD_SUM_2, inner, real)
                feed(
                    running_sinks_grad_sum,
                    (
                        select(
                            total_grad_sum != real(0.0),
                            select(part != real(0.0), part * part_2, real(0.0)),
                            real(0.0),
                        )
                        if has_sinks
                        else real(0.0)
                    )
                    + (
                        select(total_grad_sum_2 != real(0.0), total_grad_sum_2 * part_2, real(0.0))
                        if has_sinks
                        else real(0.0)
                    ),
                )
            if save_partial_results(nest):
                continue
            sinks_grad_sum = outcome(running_sinks_grad_sum)
            write(SINKS_GRAD, outer, sinks_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
def causal_attention_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD_SUM_GRAD, TOTAL, Y_SUM, Y_SUM_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total_grad_sum_grad = read(TOTAL_GRAD_SUM_GRAD, outer, real)
            total = read(TOTAL, outer, real)
            y_sum = read(Y_SUM, outer, real)
            y_sum_grad_grad = read(Y_SUM_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                select(
                    total_grad_sum_grad != real(0.0),
                    -total_grad_sum_grad / total * (y_sum / total),
                    real(0.0),
                )
                + y_sum_grad_grad / total,
            )
        return status()

    return kernel
