# Generated from attention/causal_attention.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of CausalAttentionBackward."""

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
def causal_attention_backward_final_nest(variant: Variant) -> Any:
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
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_raw_sum_nest.
def causal_attention_backward_raw_sum_nest(variant: Variant) -> Any:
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
def causal_attention_backward_s_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [RAW_SUM, J, FIRST, I, FINAL, BIAS, RAW, S] = operands(variant)
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        factor = scalar(0, real)
        softcap = scalar(1, real)
        local_window = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            raw_sum = read(RAW_SUM, outer, real)
            raw = raw_sum * factor
            capped = softcap * tanh(raw / softcap) if softcap_0 else raw
            j = read(J, outer, int64)
            first = read(FIRST, outer, int64)
            i = read(I, outer, int64)
            final = read(FINAL, outer, int64)
            at = minimum(first + i, final)
            bias = read(BIAS, outer, real)
            s = select(
                (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0)),
                real(-INF),
                capped + bias,
            )
            write(RAW, outer, raw)
            write(S, outer, s)
        return status()

    return kernel


# top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)
def causal_attention_backward_top_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S, TOP] = operands(variant)
    [real] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                s = read(S, inner, real)
                feed(running_top, s)
            if save_partial_results(nest):
                continue
            top = outcome(running_top)
            write(TOP, outer, top)
        return status()

    return kernel


# p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
def causal_attention_backward_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S, TOP, P] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            s = read(S, outer, real)
            top = read(TOP, outer, real)
            p = exp(s - top)
            write(P, outer, p)
        return status()

    return kernel


# total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks else
#     0)
def causal_attention_backward_total_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P, TOTAL_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_total_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_total_sum):
                p = read(P, inner, real)
                feed(running_total_sum, p)
            if save_partial_results(nest):
                continue
            total_sum = outcome(running_total_sum)
            write(TOTAL_SUM, outer, total_sum)
        return status()

    return kernel


# total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks else
#     0)
def causal_attention_backward_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_SUM, SINKS, TOP, TOTAL] = operands(variant)
    [real] = map(converter, variant.types)
    [has_sinks] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total_sum = read(TOTAL_SUM, outer, real)
            sinks = read(SINKS, outer, real)
            top = read(TOP, outer, real)
            total = total_sum + (exp(sinks - top) if has_sinks else real(0.0))
            write(TOTAL, outer, total)
        return status()

    return kernel


# y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_y_sum_nest.
def causal_attention_backward_y_sum_nest(variant: Variant) -> Any:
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
def causal_attention_backward_total_grad_sum_nest(variant: Variant) -> Any:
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
#     causal_attention_backward_raw_sum_grad_checked_nest.
def causal_attention_backward_raw_sum_grad_checked_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        row_value, TOTAL_GRAD_SUM, P, J, FIRST, I, FINAL, RAW, RAW_SUM, S_GRAD, RAW_SUM_GRAD_CHECKED,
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
            write(S_GRAD, outer, s_grad)
            write(RAW_SUM_GRAD_CHECKED, outer, raw_sum_grad_checked)
        return status()

    return kernel


def causal_attention_backward_raw_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        Y_SUM_GRAD, V, TOTAL_GRAD_SUM, P, J, FIRST, I, FINAL, RAW, RAW_SUM, S_GRAD, RAW_SUM_GRAD_CHECKED,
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
            write(S_GRAD, outer, s_grad)
            write(RAW_SUM_GRAD_CHECKED, outer, raw_sum_grad_checked)
        return status()

    return kernel


# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
def causal_attention_backward_k_finite_nest(variant: Variant) -> Any:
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
#     causal_attention_backward_q_grad_nest.
def causal_attention_backward_q_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, Q, Q_FINITE, Q_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            q_grad_sum = read(row_value, outer, real)
            q = read(Q, outer, real)
            q_finite = select(absolute(q) < real(INF), q, real(0.0))
            write(Q_FINITE, outer, q_finite)
            write(Q_GRAD, outer, q_grad_sum)
        return status()

    return kernel


def causal_attention_backward_q_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Q, RAW_SUM_GRAD_CHECKED, K_FINITE, Q_FINITE, Q_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_q_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            q = read(Q, outer, real)
            q_finite = select(absolute(q) < real(INF), q, real(0.0))
            for inner in inner_steps(running_q_grad_sum):
                raw_sum_grad_checked = read(RAW_SUM_GRAD_CHECKED, inner, real)
                k_finite = read(K_FINITE, inner, real)
                feed(running_q_grad_sum, raw_sum_grad_checked * k_finite)
            if save_partial_results(nest):
                continue
            q_grad_sum = outcome(running_q_grad_sum)
            write(Q_FINITE, outer, q_finite)
            write(Q_GRAD, outer, q_grad_sum)
        return status()

    return kernel


# the gradient of k
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_k_grad_nest.
def causal_attention_backward_k_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [RAW_SUM_GRAD_CHECKED, Q_FINITE, K_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_k_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_k_grad_sum):
                raw_sum_grad_checked = read(RAW_SUM_GRAD_CHECKED, inner, real)
                q_finite = read(Q_FINITE, inner, real)
                feed(running_k_grad_sum, raw_sum_grad_checked * q_finite)
            if save_partial_results(nest):
                continue
            k_grad_sum = outcome(running_k_grad_sum)
            write(K_GRAD, outer, k_grad_sum)
        return status()

    return kernel


# the gradient of v
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     causal_attention_backward_v_grad_nest.
def causal_attention_backward_v_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_GRAD, P, V_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_v_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_v_grad_sum):
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                p = read(P, inner, real)
                feed(running_v_grad_sum, y_sum_grad * p)
            if save_partial_results(nest):
                continue
            v_grad_sum = outcome(running_v_grad_sum)
            write(V_GRAD, outer, v_grad_sum)
        return status()

    return kernel


# the gradient of bias
def causal_attention_backward_bias_grad_nest(variant: Variant) -> Any:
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
def causal_attention_backward_sinks_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD_SUM, SINKS, TOP, SINKS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [has_sinks] = variant.flags
    running_sinks_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            sinks = read(SINKS, outer, real)
            for inner in inner_steps(running_sinks_grad_sum):
                total_grad_sum = read(TOTAL_GRAD_SUM, inner, real)
                top = read(TOP, inner, real)
                feed(
                    running_sinks_grad_sum,
                    select(total_grad_sum != real(0.0), total_grad_sum * exp(sinks - top), real(0.0))
                    if has_sinks
                    else real(0.0),
                )
            if save_partial_results(nest):
                continue
            sinks_grad_sum = outcome(running_sinks_grad_sum)
            write(SINKS_GRAD, outer, sinks_grad_sum)
        return status()

    return kernel
