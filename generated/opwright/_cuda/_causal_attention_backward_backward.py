# Generated from attention/causal_attention.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of CausalAttentionBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import (
    INF, NAN, absolute, converter, exp, int64, minimum, select, tanh,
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


# first[b] = inside(starts[b], J) if has_starts else J - I
# final[b] = inside(last_keys[b], J) if has_padding else J - 1
def causal_attention_backward_backward_final_nest(variant: GridVariant) -> Any:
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


# raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
# capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0 else raw[b, h, g, i, j]
# s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
#     capped[b, h, g, i, j] + bias[b, h, g, i, j]
def causal_attention_backward_backward_s_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0] = variant.flags

    def kernel(
        product: GridProduct, Q: GridOperand, K: GridOperand, J: GridOperand, FIRST: GridOperand,
        I: GridOperand, FINAL: GridOperand, BIAS: GridOperand, RAW_SUM: GridOperand, RAW: GridOperand,
        S: GridOperand, factor: ThreadTile, softcap: ThreadTile, local_window: ThreadTile,
    ) -> None:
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
            j = int64(read(J, outer))
            first = int64(read(FIRST, outer))
            i = int64(read(I, outer))
            final = int64(read(FINAL, outer))
            at = minimum(first + i, final)
            bias = real(read(BIAS, outer))
            raw_sum = result_at(outer)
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

    return kernel


def causal_attention_backward_backward_s_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0] = variant.flags

    def kernel(
        nest: GridNest, Q: GridOperand, K: GridOperand, J: GridOperand, FIRST: GridOperand, I: GridOperand,
        FINAL: GridOperand, BIAS: GridOperand, RAW_SUM: GridOperand, RAW: GridOperand, S: GridOperand,
        factor: ThreadTile, softcap: ThreadTile, local_window: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        j = int64(read(J, outer))
        first = int64(read(FIRST, outer))
        i = int64(read(I, outer))
        final = int64(read(FINAL, outer))
        at = minimum(first + i, final)
        bias = real(read(BIAS, outer))
        running_raw_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            q = real(read(Q, inner))
            k = real(read(K, inner))
            running_raw_sum = feed(running_raw_sum, inner, q * k)
        raw_sum = outcome(running_raw_sum, outer, 0, 0)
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

    return kernel


# top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)
# p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
# total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks else
#     0)
def causal_attention_backward_backward_total_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [has_sinks] = variant.flags

    def kernel(
        nest: GridNest, S: GridOperand, SINKS: GridOperand, TOP: GridOperand, P: GridOperand,
        TOTAL: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        sinks = real(read(SINKS, outer))
        running_top = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            s = real(read(S, inner))
            running_top = feed(running_top, inner, s)
        top = outcome(running_top, outer, 0, 0)
        running_total_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            s = real(read(S, inner))
            p = exp(s - top)
            write(P, inner, p)
            running_total_sum = feed(running_total_sum, inner, p)
        total_sum = outcome(running_total_sum, outer, 1, 1)
        total = total_sum + (exp(sinks - top) if has_sinks else real(0.0))
        write(TOP, outer, top)
        write(TOTAL, outer, total)

    return kernel


# y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
def causal_attention_backward_backward_y_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, P: GridOperand, V: GridOperand, Y_SUM: GridOperand) -> None:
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
            y_sum = result_at(outer)
            write(Y_SUM, outer, y_sum)

    return kernel


def causal_attention_backward_backward_y_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, P: GridOperand, V: GridOperand, Y_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            p = real(read(P, inner))
            v = real(read(V, inner))
            running_y_sum = feed(running_y_sum, inner, p * v)
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y_SUM, outer, y_sum)

    return kernel


# the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
# the gradient through total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g,
#     i]) if has_sinks else 0)
def causal_attention_backward_backward_total_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, TOTAL: GridOperand, Y_SUM: GridOperand, Y_SUM_GRAD: GridOperand,
        TOTAL_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total = real(read(TOTAL, outer))
        running_total_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            y_sum_grad = y_grad / total
            y_sum = real(read(Y_SUM, inner))
            write(Y_SUM_GRAD, inner, y_sum_grad)
            running_total_grad_sum = feed(running_total_grad_sum, inner, -(y_grad * (y_sum / total) / total))
        total_grad_sum = outcome(running_total_grad_sum, outer, 0, 0)
        write(TOTAL_GRAD_SUM, outer, total_grad_sum)

    return kernel


# the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
# the gradient through s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] -
#     local_window) else capped[b, h, g, i, j] + bias[b, h, g, i, j]
# the gradient through capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0
#     else raw[b, h, g, i, j]
# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
def causal_attention_backward_backward_raw_sum_grad_checked_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [local_window_0, softcap_0] = variant.flags

    def kernel(
        product: GridProduct, Y_SUM_GRAD: GridOperand, V: GridOperand, TOTAL_GRAD_SUM: GridOperand,
        P: GridOperand, J: GridOperand, FIRST: GridOperand, I: GridOperand, FINAL: GridOperand,
        RAW: GridOperand, RAW_SUM: GridOperand, P_GRAD_SUM: GridOperand, P_GRAD: GridOperand,
        CAPPED_GRAD: GridOperand, RAW_GRAD: GridOperand, RAW_SUM_GRAD: GridOperand,
        RAW_SUM_GRAD_CHECKED: GridOperand, local_window: ThreadTile, softcap: ThreadTile, factor: ThreadTile,
    ) -> None:
        block = open_block(product, Y_SUM_GRAD, V)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            total_grad_sum = real(read(TOTAL_GRAD_SUM, outer))
            p = real(read(P, outer))
            j = int64(read(J, outer))
            first = int64(read(FIRST, outer))
            i = int64(read(I, outer))
            final = int64(read(FINAL, outer))
            at = minimum(first + i, final)
            raw = real(read(RAW, outer))
            part = tanh(raw / softcap)
            raw_sum = real(read(RAW_SUM, outer))
            p_grad_sum = result_at(outer)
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

    return kernel


def causal_attention_backward_backward_raw_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [local_window_0, softcap_0] = variant.flags

    def kernel(
        nest: GridNest, Y_SUM_GRAD: GridOperand, V: GridOperand, TOTAL_GRAD_SUM: GridOperand, P: GridOperand,
        J: GridOperand, FIRST: GridOperand, I: GridOperand, FINAL: GridOperand, RAW: GridOperand,
        RAW_SUM: GridOperand, P_GRAD_SUM: GridOperand, P_GRAD: GridOperand, CAPPED_GRAD: GridOperand,
        RAW_GRAD: GridOperand, RAW_SUM_GRAD: GridOperand, RAW_SUM_GRAD_CHECKED: GridOperand,
        local_window: ThreadTile, softcap: ThreadTile, factor: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        total_grad_sum = real(read(TOTAL_GRAD_SUM, outer))
        p = real(read(P, outer))
        j = int64(read(J, outer))
        first = int64(read(FIRST, outer))
        i = int64(read(I, outer))
        final = int64(read(FINAL, outer))
        at = minimum(first + i, final)
        raw = real(read(RAW, outer))
        part = tanh(raw / softcap)
        raw_sum = real(read(RAW_SUM, outer))
        running_p_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_grad = real(read(Y_SUM_GRAD, inner))
            v = real(read(V, inner))
            running_p_grad_sum = feed(running_p_grad_sum, inner, y_sum_grad * v)
        p_grad_sum = outcome(running_p_grad_sum, outer, 0, 0)
        p_grad = p_grad_sum + total_grad_sum
        s_grad = select(p_grad != real(0.0), p_grad * p, real(0.0))
        capped_grad = select(
            (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0)), real(0.0), s_grad,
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

    return kernel


# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
def causal_attention_backward_backward_k_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, K: GridOperand, K_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        k = real(read(K, outer))
        k_finite = select(absolute(k) < real(INF), k, real(0.0))
        write(K_FINITE, outer, k_finite)

    return kernel


# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
# the gradient through the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in
#     D) * factor
def causal_attention_backward_backward_q_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Q: GridOperand, K_GRAD_GRAD: GridOperand, RAW_SUM_GRAD_CHECKED: GridOperand,
        Q_FINITE: GridOperand, Q_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, K_GRAD_GRAD, RAW_SUM_GRAD_CHECKED)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            q = real(read(Q, outer))
            q_finite = select(absolute(q) < real(INF), q, real(0.0))
            q_finite_grad_sum = result_at(outer)
            write(Q_FINITE, outer, q_finite)
            write(Q_FINITE_GRAD_SUM, outer, q_finite_grad_sum)

    return kernel


def causal_attention_backward_backward_q_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Q: GridOperand, K_GRAD_GRAD: GridOperand, RAW_SUM_GRAD_CHECKED: GridOperand,
        Q_FINITE: GridOperand, Q_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        q = real(read(Q, outer))
        q_finite = select(absolute(q) < real(INF), q, real(0.0))
        running_q_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k_grad_grad = real(read(K_GRAD_GRAD, inner))
            raw_sum_grad_checked = real(read(RAW_SUM_GRAD_CHECKED, inner))
            running_q_finite_grad_sum = feed(
                running_q_finite_grad_sum, inner, k_grad_grad * raw_sum_grad_checked,
            )
        q_finite_grad_sum = outcome(running_q_finite_grad_sum, outer, 0, 0)
        write(Q_FINITE, outer, q_finite)
        write(Q_FINITE_GRAD_SUM, outer, q_finite_grad_sum)

    return kernel


# the gradient through the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in
#     D) * factor
def causal_attention_backward_backward_k_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Q_GRAD_GRAD: GridOperand, RAW_SUM_GRAD_CHECKED: GridOperand,
        K_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, Q_GRAD_GRAD, RAW_SUM_GRAD_CHECKED)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            k_finite_grad_sum = result_at(outer)
            write(K_FINITE_GRAD_SUM, outer, k_finite_grad_sum)

    return kernel


def causal_attention_backward_backward_k_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Q_GRAD_GRAD: GridOperand, RAW_SUM_GRAD_CHECKED: GridOperand,
        K_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_k_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            q_grad_grad = real(read(Q_GRAD_GRAD, inner))
            raw_sum_grad_checked = real(read(RAW_SUM_GRAD_CHECKED, inner))
            running_k_finite_grad_sum = feed(
                running_k_finite_grad_sum, inner, q_grad_grad * raw_sum_grad_checked,
            )
        k_finite_grad_sum = outcome(running_k_finite_grad_sum, outer, 0, 0)
        write(K_FINITE_GRAD_SUM, outer, k_finite_grad_sum)

    return kernel


# the gradient through the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in
#     D) * factor
def causal_attention_backward_backward_raw_sum_grad_checked_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        K_GRAD_GRAD: GridOperand,
        Q_FINITE: GridOperand,
        RAW_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, K_GRAD_GRAD, Q_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            raw_sum_grad_checked_grad_sum = result_at(outer)
            write(RAW_SUM_GRAD_CHECKED_GRAD_SUM, outer, raw_sum_grad_checked_grad_sum)

    return kernel


def causal_attention_backward_backward_raw_sum_grad_checked_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        K_GRAD_GRAD: GridOperand,
        Q_FINITE: GridOperand,
        RAW_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_raw_sum_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k_grad_grad = real(read(K_GRAD_GRAD, inner))
            q_finite = real(read(Q_FINITE, inner))
            running_raw_sum_grad_checked_grad_sum = feed(
                running_raw_sum_grad_checked_grad_sum, inner, k_grad_grad * q_finite,
            )
        raw_sum_grad_checked_grad_sum = outcome(running_raw_sum_grad_checked_grad_sum, outer, 0, 0)
        write(RAW_SUM_GRAD_CHECKED_GRAD_SUM, outer, raw_sum_grad_checked_grad_sum)

    return kernel


# the gradient through the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in
#     D) * factor
# the gradient through the gradient through capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] /
#     softcap) if softcap > 0 else raw[b, h, g, i, j]
# the gradient through the gradient through s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j
#     <= at[b, i] - local_window) else capped[b, h, g, i, j] + bias[b, h, g, i, j]
def causal_attention_backward_backward_s_grad_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0] = variant.flags

    def kernel(
        product: GridProduct,
        Q_GRAD_GRAD: GridOperand,
        K_FINITE: GridOperand,
        RAW_SUM_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        RAW_SUM_GRAD: GridOperand,
        RAW_SUM: GridOperand,
        RAW_GRAD: GridOperand,
        CAPPED_GRAD: GridOperand,
        RAW: GridOperand,
        J: GridOperand,
        FIRST: GridOperand,
        I: GridOperand,
        FINAL: GridOperand,
        BIAS_GRAD_GRAD: GridOperand,
        RAW_GRAD_GRAD: GridOperand,
        S_GRAD_GRAD: GridOperand,
        factor: ThreadTile,
        softcap: ThreadTile,
        local_window: ThreadTile,
    ) -> None:
        block = open_block(product, Q_GRAD_GRAD, K_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            raw_sum_grad_checked_grad_sum_2 = real(read(RAW_SUM_GRAD_CHECKED_GRAD_SUM_2, outer))
            raw_sum_grad = real(read(RAW_SUM_GRAD, outer))
            raw_sum = real(read(RAW_SUM, outer))
            raw_grad = real(read(RAW_GRAD, outer))
            capped_grad = real(read(CAPPED_GRAD, outer))
            raw = real(read(RAW, outer))
            part = tanh(raw / softcap)
            j = int64(read(J, outer))
            first = int64(read(FIRST, outer))
            i = int64(read(I, outer))
            final = int64(read(FINAL, outer))
            at = minimum(first + i, final)
            part_2 = (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0))
            bias_grad_grad = real(read(BIAS_GRAD_GRAD, outer))
            raw_sum_grad_checked_grad_sum = result_at(outer)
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

    return kernel


def causal_attention_backward_backward_s_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [softcap_0, local_window_0] = variant.flags

    def kernel(
        nest: GridNest,
        Q_GRAD_GRAD: GridOperand,
        K_FINITE: GridOperand,
        RAW_SUM_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        RAW_SUM_GRAD: GridOperand,
        RAW_SUM: GridOperand,
        RAW_GRAD: GridOperand,
        CAPPED_GRAD: GridOperand,
        RAW: GridOperand,
        J: GridOperand,
        FIRST: GridOperand,
        I: GridOperand,
        FINAL: GridOperand,
        BIAS_GRAD_GRAD: GridOperand,
        RAW_GRAD_GRAD: GridOperand,
        S_GRAD_GRAD: GridOperand,
        factor: ThreadTile,
        softcap: ThreadTile,
        local_window: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        raw_sum_grad_checked_grad_sum_2 = real(read(RAW_SUM_GRAD_CHECKED_GRAD_SUM_2, outer))
        raw_sum_grad = real(read(RAW_SUM_GRAD, outer))
        raw_sum = real(read(RAW_SUM, outer))
        raw_grad = real(read(RAW_GRAD, outer))
        capped_grad = real(read(CAPPED_GRAD, outer))
        raw = real(read(RAW, outer))
        part = tanh(raw / softcap)
        j = int64(read(J, outer))
        first = int64(read(FIRST, outer))
        i = int64(read(I, outer))
        final = int64(read(FINAL, outer))
        at = minimum(first + i, final)
        part_2 = (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0))
        bias_grad_grad = real(read(BIAS_GRAD_GRAD, outer))
        running_raw_sum_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            q_grad_grad = real(read(Q_GRAD_GRAD, inner))
            k_finite = real(read(K_FINITE, inner))
            running_raw_sum_grad_checked_grad_sum = feed(
                running_raw_sum_grad_checked_grad_sum, inner, q_grad_grad * k_finite,
            )
        raw_sum_grad_checked_grad_sum = outcome(running_raw_sum_grad_checked_grad_sum, outer, 0, 0)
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
            + select(capped_grad_grad != real(0.0), select(part_2, real(0.0), capped_grad_grad), real(0.0))
        )
        write(RAW_GRAD_GRAD, outer, raw_grad_grad)
        write(S_GRAD_GRAD, outer, s_grad_grad)

    return kernel


# the gradient through the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
def causal_attention_backward_backward_p_grad_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, S_GRAD_GRAD: GridOperand, P_GRAD: GridOperand, P: GridOperand,
        P_GRAD_SUM: GridOperand, P_GRAD_GRAD: GridOperand, P_GRAD_SUM_GRAD_CHECKED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        s_grad_grad = real(read(S_GRAD_GRAD, outer))
        p_grad = real(read(P_GRAD, outer))
        p = real(read(P, outer))
        p_grad_grad = select(
            s_grad_grad != real(0.0), select(p_grad != real(0.0), s_grad_grad * p, real(0.0)), real(0.0),
        )
        p_grad_sum = real(read(P_GRAD_SUM, outer))
        p_grad_sum_grad_checked = select(
            p_grad_grad != real(0.0),
            select(absolute(p_grad_sum) < real(INF), p_grad_grad, real(NAN)),
            real(0.0),
        )
        write(P_GRAD_GRAD, outer, p_grad_grad)
        write(P_GRAD_SUM_GRAD_CHECKED, outer, p_grad_sum_grad_checked)

    return kernel


# the gradient through the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
def causal_attention_backward_backward_v_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, V: GridOperand, V_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        v = real(read(V, outer))
        v_finite = select(absolute(v) < real(INF), v, real(0.0))
        write(V_FINITE, outer, v_finite)

    return kernel


# the gradient through the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
def causal_attention_backward_backward_y_sum_grad_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_SUM_GRAD: GridOperand, Y_SUM_GRAD_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        y_sum_grad = real(read(Y_SUM_GRAD, outer))
        y_sum_grad_finite = select(absolute(y_sum_grad) < real(INF), y_sum_grad, real(0.0))
        write(Y_SUM_GRAD_FINITE, outer, y_sum_grad_finite)

    return kernel


# the gradient through the gradient through total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) +
#     (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks else 0)
def causal_attention_backward_backward_total_grad_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [has_sinks] = variant.flags

    def kernel(
        nest: GridNest, P_GRAD_GRAD: GridOperand, TOTAL_GRAD_SUM: GridOperand, SINKS_GRAD_GRAD: GridOperand,
        SINKS: GridOperand, TOP: GridOperand, TOTAL_GRAD_SUM_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total_grad_sum = real(read(TOTAL_GRAD_SUM, outer))
        sinks_grad_grad = real(read(SINKS_GRAD_GRAD, outer))
        sinks = real(read(SINKS, outer))
        top = real(read(TOP, outer))
        running_total_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            p_grad_grad = real(read(P_GRAD_GRAD, inner))
            running_total_grad_sum_grad_sum = feed(running_total_grad_sum_grad_sum, inner, p_grad_grad)
        total_grad_sum_grad_sum = outcome(running_total_grad_sum_grad_sum, outer, 0, 0)
        total_grad_sum_grad = (
            (
                select(total_grad_sum != real(0.0), sinks_grad_grad * exp(sinks - top), real(0.0))
                if has_sinks
                else real(0.0)
            )
            + total_grad_sum_grad_sum
        )
        write(TOTAL_GRAD_SUM_GRAD, outer, total_grad_sum_grad)

    return kernel


# the gradient through the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in
#     J) / total[b, h, g, i]
def causal_attention_backward_backward_y_sum_grad_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, V_GRAD_GRAD: GridOperand, P: GridOperand, Y_SUM_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, V_GRAD_GRAD, P)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_sum_grad_grad_sum = result_at(outer)
            write(Y_SUM_GRAD_GRAD_SUM, outer, y_sum_grad_grad_sum)

    return kernel


def causal_attention_backward_backward_y_sum_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, V_GRAD_GRAD: GridOperand, P: GridOperand, Y_SUM_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            v_grad_grad = real(read(V_GRAD_GRAD, inner))
            p = real(read(P, inner))
            running_y_sum_grad_grad_sum = feed(running_y_sum_grad_grad_sum, inner, v_grad_grad * p)
        y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum, outer, 0, 0)
        write(Y_SUM_GRAD_GRAD_SUM, outer, y_sum_grad_grad_sum)

    return kernel


# the gradient through the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in
#     J) / total[b, h, g, i]
# the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
def causal_attention_backward_backward_y_sum_grad_checked_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, P_GRAD_SUM_GRAD_CHECKED: GridOperand, V_FINITE: GridOperand,
        Y_SUM_GRAD_GRAD_SUM_2: GridOperand, TOTAL_GRAD_SUM_GRAD: GridOperand, TOTAL: GridOperand,
        Y_GRAD: GridOperand, Y_SUM: GridOperand, Y_SUM_GRAD_GRAD: GridOperand,
        Y_SUM_GRAD_CHECKED: GridOperand,
    ) -> None:
        block = open_block(product, P_GRAD_SUM_GRAD_CHECKED, V_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_sum_grad_grad_sum_2 = real(read(Y_SUM_GRAD_GRAD_SUM_2, outer))
            total_grad_sum_grad = real(read(TOTAL_GRAD_SUM_GRAD, outer))
            total = real(read(TOTAL, outer))
            y_grad = real(read(Y_GRAD, outer))
            y_sum_grad = select(
                total_grad_sum_grad != real(0.0), -total_grad_sum_grad / total * y_grad / total, real(0.0),
            )
            y_sum = real(read(Y_SUM, outer))
            y_sum_grad_checked = select(
                y_sum_grad != real(0.0),
                select(absolute(y_sum) < real(INF), y_sum_grad, real(NAN)),
                real(0.0),
            )
            y_sum_grad_grad_sum = result_at(outer)
            y_sum_grad_grad = y_sum_grad_grad_sum_2 + y_sum_grad_grad_sum
            write(Y_SUM_GRAD_GRAD, outer, y_sum_grad_grad)
            write(Y_SUM_GRAD_CHECKED, outer, y_sum_grad_checked)

    return kernel


def causal_attention_backward_backward_y_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, P_GRAD_SUM_GRAD_CHECKED: GridOperand, V_FINITE: GridOperand,
        Y_SUM_GRAD_GRAD_SUM_2: GridOperand, TOTAL_GRAD_SUM_GRAD: GridOperand, TOTAL: GridOperand,
        Y_GRAD: GridOperand, Y_SUM: GridOperand, Y_SUM_GRAD_GRAD: GridOperand,
        Y_SUM_GRAD_CHECKED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_sum_grad_grad_sum_2 = real(read(Y_SUM_GRAD_GRAD_SUM_2, outer))
        total_grad_sum_grad = real(read(TOTAL_GRAD_SUM_GRAD, outer))
        total = real(read(TOTAL, outer))
        y_grad = real(read(Y_GRAD, outer))
        y_sum_grad = select(
            total_grad_sum_grad != real(0.0), -total_grad_sum_grad / total * y_grad / total, real(0.0),
        )
        y_sum = real(read(Y_SUM, outer))
        y_sum_grad_checked = select(
            y_sum_grad != real(0.0), select(absolute(y_sum) < real(INF), y_sum_grad, real(NAN)), real(0.0),
        )
        running_y_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            p_grad_sum_grad_checked = real(read(P_GRAD_SUM_GRAD_CHECKED, inner))
            v_finite = real(read(V_FINITE, inner))
            running_y_sum_grad_grad_sum = feed(
                running_y_sum_grad_grad_sum, inner, p_grad_sum_grad_checked * v_finite,
            )
        y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum, outer, 0, 0)
        y_sum_grad_grad = y_sum_grad_grad_sum_2 + y_sum_grad_grad_sum
        write(Y_SUM_GRAD_GRAD, outer, y_sum_grad_grad)
        write(Y_SUM_GRAD_CHECKED, outer, y_sum_grad_checked)

    return kernel


# the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
def causal_attention_backward_backward_p_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, P: GridOperand, P_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        p = real(read(P, outer))
        p_finite = select(absolute(p) < real(INF), p, real(0.0))
        write(P_FINITE, outer, p_finite)

    return kernel


# the gradient through total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g,
#     i]) if has_sinks else 0)
def causal_attention_backward_backward_total_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOTAL_GRAD_SUM_GRAD: GridOperand, Y_GRAD: GridOperand, Y_SUM: GridOperand,
        TOTAL: GridOperand, Y_SUM_GRAD_GRAD: GridOperand, Y_SUM_GRAD: GridOperand,
        TOTAL_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total_grad_sum_grad = real(read(TOTAL_GRAD_SUM_GRAD, outer))
        part = total_grad_sum_grad != real(0.0)
        part_2 = -total_grad_sum_grad
        total = real(read(TOTAL, outer))
        part_4 = part_2 / total
        running_total_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            y_sum = real(read(Y_SUM, inner))
            part_3 = y_sum / total
            y_sum_grad_grad = real(read(Y_SUM_GRAD_GRAD, inner))
            y_sum_grad = real(read(Y_SUM_GRAD, inner))
            running_total_grad_sum = feed(
                running_total_grad_sum,
                inner,
                select(part, -(part_2 * (y_grad * part_3 / total) / total), real(0.0))
                + select(part, -(part_4 * y_grad * part_3 / total), real(0.0))
                - y_sum_grad_grad * y_sum_grad / total,
            )
        total_grad_sum = outcome(running_total_grad_sum, outer, 0, 0)
        write(TOTAL_GRAD_SUM, outer, total_grad_sum)

    return kernel


# the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
def causal_attention_backward_backward_p_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, V_GRAD_GRAD: GridOperand, Y_SUM_GRAD: GridOperand, P_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, V_GRAD_GRAD, Y_SUM_GRAD)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            p_grad_sum = result_at(outer)
            write(P_GRAD_SUM, outer, p_grad_sum)

    return kernel


def causal_attention_backward_backward_p_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, V_GRAD_GRAD: GridOperand, Y_SUM_GRAD: GridOperand, P_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_p_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            v_grad_grad = real(read(V_GRAD_GRAD, inner))
            y_sum_grad = real(read(Y_SUM_GRAD, inner))
            running_p_grad_sum = feed(running_p_grad_sum, inner, v_grad_grad * y_sum_grad)
        p_grad_sum = outcome(running_p_grad_sum, outer, 0, 0)
        write(P_GRAD_SUM, outer, p_grad_sum)

    return kernel


# the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
def causal_attention_backward_backward_p_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Y_SUM_GRAD_CHECKED: GridOperand, V_FINITE: GridOperand,
        P_GRAD_SUM_2: GridOperand, S_GRAD_GRAD: GridOperand, P_GRAD: GridOperand, TOTAL_GRAD_SUM: GridOperand,
        P_GRAD_2: GridOperand,
    ) -> None:
        block = open_block(product, Y_SUM_GRAD_CHECKED, V_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            p_grad_sum_2 = real(read(P_GRAD_SUM_2, outer))
            s_grad_grad = real(read(S_GRAD_GRAD, outer))
            p_grad = real(read(P_GRAD, outer))
            total_grad_sum = real(read(TOTAL_GRAD_SUM, outer))
            p_grad_sum = result_at(outer)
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

    return kernel


def causal_attention_backward_backward_p_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_SUM_GRAD_CHECKED: GridOperand, V_FINITE: GridOperand, P_GRAD_SUM_2: GridOperand,
        S_GRAD_GRAD: GridOperand, P_GRAD: GridOperand, TOTAL_GRAD_SUM: GridOperand, P_GRAD_2: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        p_grad_sum_2 = real(read(P_GRAD_SUM_2, outer))
        s_grad_grad = real(read(S_GRAD_GRAD, outer))
        p_grad = real(read(P_GRAD, outer))
        total_grad_sum = real(read(TOTAL_GRAD_SUM, outer))
        running_p_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_grad_checked = real(read(Y_SUM_GRAD_CHECKED, inner))
            v_finite = real(read(V_FINITE, inner))
            running_p_grad_sum = feed(running_p_grad_sum, inner, y_sum_grad_checked * v_finite)
        p_grad_sum = outcome(running_p_grad_sum, outer, 0, 0)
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

    return kernel


# the gradient through top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)
# the gradient through s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] -
#     local_window) else capped[b, h, g, i, j] + bias[b, h, g, i, j]
# the gradient through capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0
#     else raw[b, h, g, i, j]
# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
def causal_attention_backward_backward_raw_sum_grad_checked_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [has_sinks, local_window_0, softcap_0] = variant.flags

    def kernel(
        nest: GridNest, P_GRAD: GridOperand, P: GridOperand, TOTAL_GRAD_SUM: GridOperand,
        SINKS_GRAD_GRAD: GridOperand, SINKS: GridOperand, TOP: GridOperand, TOTAL_GRAD_SUM_2: GridOperand,
        S: GridOperand, J: GridOperand, FIRST: GridOperand, I: GridOperand, FINAL: GridOperand,
        RAW_GRAD_GRAD: GridOperand, CAPPED_GRAD_2: GridOperand, RAW: GridOperand, RAW_SUM: GridOperand,
        S_GRAD: GridOperand, RAW_SUM_GRAD_CHECKED: GridOperand, local_window: ThreadTile, softcap: ThreadTile,
        factor: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        total_grad_sum = real(read(TOTAL_GRAD_SUM, outer))
        sinks_grad_grad = real(read(SINKS_GRAD_GRAD, outer))
        part_2 = sinks_grad_grad * total_grad_sum
        sinks = real(read(SINKS, outer))
        top = real(read(TOP, outer))
        part_3 = exp(sinks - top)
        total_grad_sum_2 = real(read(TOTAL_GRAD_SUM_2, outer))
        first = int64(read(FIRST, outer))
        i = int64(read(I, outer))
        final = int64(read(FINAL, outer))
        at = minimum(first + i, final)
        part_4 = at - local_window
        part_5 = int64(1) < int64(0)
        running_top_grad_sum = start(outer, "sum", real)
        running_top_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            p_grad = real(read(P_GRAD, inner))
            p = real(read(P, inner))
            part = select(p_grad != real(0.0), p_grad * p, real(0.0))
            s = real(read(S, inner))
            j = int64(read(J, inner))
            running_top_grad_sum = feed(running_top_grad_sum, inner, -part)
            running_top_winner = feed(running_top_winner, inner, s, j)
        top_grad_sum = outcome(running_top_grad_sum, outer, 0, 0)
        top_winner = outcome(running_top_winner, outer, 0, 1)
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
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            p_grad = real(read(P_GRAD, inner))
            p = real(read(P, inner))
            part = select(p_grad != real(0.0), p_grad * p, real(0.0))
            j = int64(read(J, inner))
            s_grad = part + select(j == top_winner, top_grad, real(0.0))
            capped_grad = select((j > at) | (j <= part_4 if local_window_0 else part_5), real(0.0), s_grad)
            raw_grad_grad = real(read(RAW_GRAD_GRAD, inner))
            capped_grad_2 = real(read(CAPPED_GRAD_2, inner))
            part_6 = raw_grad_grad / softcap * (capped_grad_2 * softcap)
            raw = real(read(RAW, inner))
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
                    part_11, capped_grad * softcap * part_10 / softcap if softcap_0 else real(0.0), real(0.0),
                )
                + select(part_11, real(0.0) if softcap_0 else capped_grad, real(0.0))
            )
            raw_sum_grad = select(raw_grad != real(0.0), raw_grad * factor, real(0.0))
            raw_sum = real(read(RAW_SUM, inner))
            raw_sum_grad_checked = select(
                raw_sum_grad != real(0.0),
                select(absolute(raw_sum) < real(INF), raw_sum_grad, real(NAN)),
                real(0.0),
            )
            write(S_GRAD, inner, s_grad)
            write(RAW_SUM_GRAD_CHECKED, inner, raw_sum_grad_checked)

    return kernel


# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
def causal_attention_backward_backward_k_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, K: GridOperand, K_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        k = real(read(K, outer))
        k_finite = select(absolute(k) < real(INF), k, real(0.0))
        write(K_FINITE, outer, k_finite)

    return kernel


# the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
# the gradient of q
def causal_attention_backward_backward_q_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Q: GridOperand, RAW_SUM_GRAD_CHECKED: GridOperand, K_FINITE: GridOperand,
        Q_FINITE_GRAD_SUM: GridOperand, Q_FINITE: GridOperand, Q_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, RAW_SUM_GRAD_CHECKED, K_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            q = real(read(Q, outer))
            part = absolute(q) < real(INF)
            q_finite = select(part, q, real(0.0))
            q_finite_grad_sum = real(read(Q_FINITE_GRAD_SUM, outer))
            q_grad_sum = result_at(outer)
            write(Q_FINITE, outer, q_finite)
            write(Q_GRAD, outer, q_grad_sum + select(part, q_finite_grad_sum, real(0.0)))

    return kernel


def causal_attention_backward_backward_q_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Q: GridOperand, RAW_SUM_GRAD_CHECKED: GridOperand, K_FINITE: GridOperand,
        Q_FINITE_GRAD_SUM: GridOperand, Q_FINITE: GridOperand, Q_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        q = real(read(Q, outer))
        part = absolute(q) < real(INF)
        q_finite = select(part, q, real(0.0))
        q_finite_grad_sum = real(read(Q_FINITE_GRAD_SUM, outer))
        running_q_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            raw_sum_grad_checked = real(read(RAW_SUM_GRAD_CHECKED, inner))
            k_finite = real(read(K_FINITE, inner))
            running_q_grad_sum = feed(running_q_grad_sum, inner, raw_sum_grad_checked * k_finite)
        q_grad_sum = outcome(running_q_grad_sum, outer, 0, 0)
        write(Q_FINITE, outer, q_finite)
        write(Q_GRAD, outer, q_grad_sum + select(part, q_finite_grad_sum, real(0.0)))

    return kernel


# the gradient of k
def causal_attention_backward_backward_k_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, RAW_SUM_GRAD_CHECKED: GridOperand, Q_FINITE: GridOperand, K: GridOperand,
        K_FINITE_GRAD_SUM: GridOperand, K_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, RAW_SUM_GRAD_CHECKED, Q_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            k = real(read(K, outer))
            k_finite_grad_sum = real(read(K_FINITE_GRAD_SUM, outer))
            k_grad_sum = result_at(outer)
            write(K_GRAD, outer, k_grad_sum + select(absolute(k) < real(INF), k_finite_grad_sum, real(0.0)))

    return kernel


def causal_attention_backward_backward_k_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, RAW_SUM_GRAD_CHECKED: GridOperand, Q_FINITE: GridOperand, K: GridOperand,
        K_FINITE_GRAD_SUM: GridOperand, K_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        k = real(read(K, outer))
        k_finite_grad_sum = real(read(K_FINITE_GRAD_SUM, outer))
        running_k_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            raw_sum_grad_checked = real(read(RAW_SUM_GRAD_CHECKED, inner))
            q_finite = real(read(Q_FINITE, inner))
            running_k_grad_sum = feed(running_k_grad_sum, inner, raw_sum_grad_checked * q_finite)
        k_grad_sum = outcome(running_k_grad_sum, outer, 0, 0)
        write(K_GRAD, outer, k_grad_sum + select(absolute(k) < real(INF), k_finite_grad_sum, real(0.0)))

    return kernel


# the gradient of v
def causal_attention_backward_backward_v_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, P_GRAD_SUM_GRAD_CHECKED: GridOperand, Y_SUM_GRAD_FINITE: GridOperand,
        V_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, P_GRAD_SUM_GRAD_CHECKED, Y_SUM_GRAD_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            v_grad_sum = result_at(outer)
            write(V_GRAD_SUM, outer, v_grad_sum)

    return kernel


def causal_attention_backward_backward_v_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, P_GRAD_SUM_GRAD_CHECKED: GridOperand, Y_SUM_GRAD_FINITE: GridOperand,
        V_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_v_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            p_grad_sum_grad_checked = real(read(P_GRAD_SUM_GRAD_CHECKED, inner))
            y_sum_grad_finite = real(read(Y_SUM_GRAD_FINITE, inner))
            running_v_grad_sum = feed(running_v_grad_sum, inner, p_grad_sum_grad_checked * y_sum_grad_finite)
        v_grad_sum = outcome(running_v_grad_sum, outer, 0, 0)
        write(V_GRAD_SUM, outer, v_grad_sum)

    return kernel


# the gradient of v
def causal_attention_backward_backward_v_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Y_SUM_GRAD_CHECKED: GridOperand, P_FINITE: GridOperand,
        V_GRAD_SUM_2: GridOperand, V_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, Y_SUM_GRAD_CHECKED, P_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            v_grad_sum_2 = real(read(V_GRAD_SUM_2, outer))
            v_grad_sum = result_at(outer)
            write(V_GRAD, outer, v_grad_sum_2 + v_grad_sum)

    return kernel


def causal_attention_backward_backward_v_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_SUM_GRAD_CHECKED: GridOperand, P_FINITE: GridOperand, V_GRAD_SUM_2: GridOperand,
        V_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        v_grad_sum_2 = real(read(V_GRAD_SUM_2, outer))
        running_v_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_grad_checked = real(read(Y_SUM_GRAD_CHECKED, inner))
            p_finite = real(read(P_FINITE, inner))
            running_v_grad_sum = feed(running_v_grad_sum, inner, y_sum_grad_checked * p_finite)
        v_grad_sum = outcome(running_v_grad_sum, outer, 0, 0)
        write(V_GRAD, outer, v_grad_sum_2 + v_grad_sum)

    return kernel


# the gradient of bias
def causal_attention_backward_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [local_window_0] = variant.flags

    def kernel(
        nest: GridNest, J: GridOperand, FIRST: GridOperand, I: GridOperand, FINAL: GridOperand,
        S_GRAD: GridOperand, BIAS_GRAD: GridOperand, local_window: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        j = int64(read(J, outer))
        first = int64(read(FIRST, outer))
        i = int64(read(I, outer))
        final = int64(read(FINAL, outer))
        at = minimum(first + i, final)
        s_grad = real(read(S_GRAD, outer))
        write(
            BIAS_GRAD,
            outer,
            select(
                (j > at) | (j <= at - local_window if local_window_0 else int64(1) < int64(0)),
                real(0.0),
                s_grad,
            ),
        )

    return kernel


# the gradient of sinks
def causal_attention_backward_backward_sinks_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [has_sinks] = variant.flags

    def kernel(
        nest: GridNest, TOTAL_GRAD_SUM: GridOperand, SINKS_GRAD_GRAD: GridOperand, SINKS: GridOperand,
        TOP: GridOperand, TOTAL_GRAD_SUM_2: GridOperand, SINKS_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        sinks_grad_grad = real(read(SINKS_GRAD_GRAD, outer))
        sinks = real(read(SINKS, outer))
        running_sinks_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            total_grad_sum = real(read(TOTAL_GRAD_SUM, inner))
            part = sinks_grad_grad * total_grad_sum
            top = real(read(TOP, inner))
            part_2 = exp(sinks - top)
            total_grad_sum_2 = real(read(TOTAL_GRAD_SUM_2, inner))
            running_sinks_grad_sum = feed(
                running_sinks_grad_sum,
                inner,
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
        sinks_grad_sum = outcome(running_sinks_grad_sum, outer, 0, 0)
        write(SINKS_GRAD, outer, sinks_grad_sum)

    return kernel


# the gradient of y_grad
def causal_attention_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOTAL_GRAD_SUM_GRAD: GridOperand, TOTAL: GridOperand, Y_SUM: GridOperand,
        Y_SUM_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total_grad_sum_grad = real(read(TOTAL_GRAD_SUM_GRAD, outer))
        total = real(read(TOTAL, outer))
        y_sum = real(read(Y_SUM, outer))
        y_sum_grad_grad = real(read(Y_SUM_GRAD_GRAD, outer))
        write(
            Y_GRAD_GRAD,
            outer,
            select(
                total_grad_sum_grad != real(0.0), -total_grad_sum_grad / total * (y_sum / total), real(0.0),
            )
            + y_sum_grad_grad / total,
        )

    return kernel
