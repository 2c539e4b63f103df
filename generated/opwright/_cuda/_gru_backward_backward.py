# Generated from contraction/gru.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of GRUBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import (
    INF, NAN, absolute, converter, int64, logical_not, maximum, minimum, select, sigmoid, tanh,
)
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.panels import (
    await_panels, depth_steps, fetch_ahead, fill_pipeline, open_block, result_at, result_place, result_steps,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand, GridProduct


# time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
def gru_backward_backward_time_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, D: GridOperand, L_2: GridOperand, TIME: GridOperand, direction_is_reverse: ThreadTile,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        l = int64(read(L_2, outer))
        time = select((direction_is_reverse != int64(0)) | (d == int64(1)), L - int64(1) - l, l)
        write(TIME, outer, time)

    return kernel


# of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, X: GridOperand, W: GridOperand, OF_X_SUM: GridOperand) -> None:
        block = open_block(product, X, W)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            of_x_sum = result_at(outer)
            write(OF_X_SUM, outer, of_x_sum)

    return kernel


def gru_backward_backward_of_x_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, W: GridOperand, OF_X_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        running_of_x_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            w = real(read(W, inner))
            running_of_x_sum = feed(running_of_x_sum, inner, x * w)
        of_x_sum = outcome(running_of_x_sum, outer, 0, 0)
        write(OF_X_SUM, outer, of_x_sum)

    return kernel


# of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_SUM: GridOperand, BIAS: GridOperand, OF_X: GridOperand) -> None:
        outer = outer_place(nest)
        of_x_sum = real(read(OF_X_SUM, outer))
        bias = real(read(BIAS, outer))
        of_x = of_x_sum + bias
        write(OF_X, outer, of_x)

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def gru_backward_backward_hidden_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, HIDDEN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(HIDDEN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def gru_backward_backward_hidden_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, LENGTHS: GridOperand, TIME: GridOperand, Y_GRAD: GridOperand,
        HIDDEN_GRAD_PART: GridOperand, lengths_is_None: ThreadTile, L: ThreadTile,
        hidden_grad_part_length: ThreadTile, hidden_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = lengths_is_None != int64(0)
        lengths = int64(read(LENGTHS, outer))
        checked_index = checked(0, outer, lengths, L + int64(1), logical_not(part))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            l_2 = int64(read(L_2, inner))
            part_2 = part | (l_2 < checked_index)
            time = int64(read(TIME, inner))
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                HIDDEN_GRAD_PART,
                inner,
                select(part_2, y_grad, real(0.0)),
                checked(2, inner, checked(1, inner, time, L, part_2), hidden_grad_part_length)
                * hidden_grad_part_stride,
            )

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_r_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R: GridOperand, R_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite = select(absolute(r) < real(INF), r, real(0.0))
        write(R_FINITE, outer, r_finite)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_w_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_x_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
def gru_backward_backward_of_x_sum_grad_checked_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        W_GRAD_GRAD: GridOperand,
        X_FINITE: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, W_GRAD_GRAD, X_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            of_x_sum_grad_checked_grad_sum = result_at(outer)
            write(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_x_sum_grad_checked_grad_sum)

    return kernel


def gru_backward_backward_of_x_sum_grad_checked_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        W_GRAD_GRAD: GridOperand,
        X_FINITE: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_of_x_sum_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            w_grad_grad = real(read(W_GRAD_GRAD, inner))
            x_finite = real(read(X_FINITE, inner))
            running_of_x_sum_grad_checked_grad_sum = feed(
                running_of_x_sum_grad_checked_grad_sum, inner, w_grad_grad * x_finite,
            )
        of_x_sum_grad_checked_grad_sum = outcome(running_of_x_sum_grad_checked_grad_sum, outer, 0, 0)
        write(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_x_sum_grad_checked_grad_sum)

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
def gru_backward_backward_of_x_sum_grad_checked_grad_sum_2_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        X_GRAD_GRAD: GridOperand,
        W_FINITE: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, X_GRAD_GRAD, W_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            of_x_sum_grad_checked_grad_sum = result_at(outer)
            write(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_x_sum_grad_checked_grad_sum)

    return kernel


def gru_backward_backward_of_x_sum_grad_checked_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        X_GRAD_GRAD: GridOperand,
        W_FINITE: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_of_x_sum_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            w_finite = real(read(W_FINITE, inner))
            running_of_x_sum_grad_checked_grad_sum = feed(
                running_of_x_sum_grad_checked_grad_sum, inner, x_grad_grad * w_finite,
            )
        of_x_sum_grad_checked_grad_sum = outcome(running_of_x_sum_grad_checked_grad_sum, outer, 0, 0)
        write(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_x_sum_grad_checked_grad_sum)

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        OF2: GridOperand,
        BIAS_GRAD_GRAD: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD: GridOperand,
        OF_X_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_sum_grad_checked_grad_sum = real(read(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer))
        of_x_sum_grad_checked_grad_sum_2 = real(read(OF_X_SUM_GRAD_CHECKED_GRAD_SUM_2, outer))
        of_x_sum_grad_checked_grad = of_x_sum_grad_checked_grad_sum + of_x_sum_grad_checked_grad_sum_2
        running_of_x_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2 = int64(read(OF2, inner))
            bias_grad_grad = real(read(BIAS_GRAD_GRAD, inner))
            running_of_x_grad_grad_sum = feed(
                running_of_x_grad_grad_sum, inner, select(of2 == int64(0), bias_grad_grad, real(0.0)),
            )
        of_x_grad_grad_sum = outcome(running_of_x_grad_grad_sum, outer, 0, 0)
        write(OF_X_SUM_GRAD_CHECKED_GRAD, outer, of_x_sum_grad_checked_grad)
        write(OF_X_GRAD_GRAD_SUM, outer, of_x_grad_grad_sum)

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_r_finite_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R_FINITE: GridOperand, R_FINITE_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r_finite = real(read(R_FINITE, outer))
        r_finite_finite = select(absolute(r_finite) < real(INF), r_finite, real(0.0))
        write(R_FINITE_FINITE, outer, r_finite_finite)

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H) + bias[d, 1, g, j]
def gru_backward_backward_of_h_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, BIAS_GRAD_GRAD: GridOperand, OF_H_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_of_h_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2 = int64(read(OF2, inner))
            bias_grad_grad = real(read(BIAS_GRAD_GRAD, inner))
            running_of_h_grad_grad_sum = feed(
                running_of_h_grad_grad_sum, inner, select(of2 == int64(1), bias_grad_grad, real(0.0)),
            )
        of_h_grad_grad_sum = outcome(running_of_h_grad_grad_sum, outer, 0, 0)
        write(OF_H_GRAD_GRAD_SUM, outer, of_h_grad_grad_sum)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_r_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R: GridOperand, R_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite = select(absolute(r) < real(INF), r, real(0.0))
        write(R_FINITE, outer, r_finite)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_w_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_x_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_old_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, HIDDEN: GridOperand, H0: GridOperand, OLD: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(1)
        hidden = real(read(HIDDEN, outer))
        h0 = real(read(H0, outer))
        old = select((part >= int64(0)) & (part < L), hidden, h0)
        write(OLD, outer, old)

    return kernel


# of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g, j]
def gru_backward_backward_of_h_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OLD: GridOperand, R: GridOperand, BIAS: GridOperand, OF_H_SUM: GridOperand,
        OF_H: GridOperand,
    ) -> None:
        block = open_block(product, OLD, R)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            bias = real(read(BIAS, outer))
            of_h_sum = result_at(outer)
            of_h = of_h_sum + bias
            write(OF_H_SUM, outer, of_h_sum)
            write(OF_H, outer, of_h)

    return kernel


def gru_backward_backward_of_h_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD: GridOperand, R: GridOperand, BIAS: GridOperand, OF_H_SUM: GridOperand,
        OF_H: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        bias = real(read(BIAS, outer))
        running_of_h_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old = real(read(OLD, inner))
            r = real(read(R, inner))
            running_of_h_sum = feed(running_of_h_sum, inner, old * r)
        of_h_sum = outcome(running_of_h_sum, outer, 0, 0)
        of_h = of_h_sum + bias
        write(OF_H_SUM, outer, of_h_sum)
        write(OF_H, outer, of_h)

    return kernel


# reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j], -most, most))
# kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
def gru_backward_backward_kept_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, OF_X: GridOperand, OF_H: GridOperand, OLD: GridOperand,
        RESET: GridOperand, KEPT: GridOperand, of_x_length: ThreadTile, of_x_stride: ThreadTile,
        most: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        time = int64(read(TIME, outer))
        of_x = real(read(OF_X, outer, checked(0, outer, time, of_x_length) * of_x_stride))
        of_h = real(read(OF_H, outer))
        reset = sigmoid(minimum(maximum(of_x + of_h, -most), most))
        old = real(read(OLD, outer))
        kept_2 = reset * old
        write(RESET, outer, reset)
        write(KEPT, outer, kept_2)

    return kernel


# past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else sum(kept[s, d, n, k] *
#     r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
# to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] + of_h[s, d, n, 0, j], -most, most)
# candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] + past[s, d, n, j], -most, most))
# new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) * candidate[s, d, n, j] + sigmoid(to_update[s, d, n, j]) *
#     old[s, d, n, j]
# hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
def gru_backward_backward_hidden_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(
        nest: GridNest, KEPT_2: GridOperand, R: GridOperand, RESET: GridOperand, OF_H: GridOperand,
        BIAS: GridOperand, TIME: GridOperand, OF_X: GridOperand, OF_H_2: GridOperand, OF_X_2: GridOperand,
        OLD: GridOperand, LENGTHS: GridOperand, PAST: GridOperand, TO_UPDATE: GridOperand,
        CANDIDATE: GridOperand, HIDDEN: GridOperand, of_x_length: ThreadTile, of_x_stride: ThreadTile,
        most: ThreadTile, of_x_stride_2: ThreadTile, lengths_is_None: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        reset = real(read(RESET, outer))
        of_h = real(read(OF_H, outer))
        bias = real(read(BIAS, outer))
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, of_x_length)
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        of_h_2 = real(read(OF_H_2, outer))
        part = -most
        to_update = minimum(maximum(of_x + of_h_2, part), most)
        of_x_2 = real(read(OF_X_2, outer, checked_index * of_x_stride_2))
        old = real(read(OLD, outer))
        lengths = int64(read(LENGTHS, outer))
        running_past_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            kept_2 = real(read(KEPT_2, inner))
            r = real(read(R, inner))
            running_past_sum = feed(running_past_sum, inner, kept_2 * r)
        past_sum = outcome(running_past_sum, outer, 0, 0)
        past = reset * of_h if resets_product else past_sum + bias
        candidate = tanh(minimum(maximum(of_x_2 + past, part), most))
        new = sigmoid(-to_update) * candidate + sigmoid(to_update) * old
        hidden = select((lengths_is_None != int64(0)) | (time < lengths), new, old)
        write(PAST, outer, past)
        write(TO_UPDATE, outer, to_update)
        write(CANDIDATE, outer, candidate)
        write(HIDDEN, outer, hidden)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_old_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD: GridOperand, OLD_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        old = real(read(OLD, outer))
        old_finite = select(absolute(old) < real(INF), old, real(0.0))
        write(OLD_FINITE, outer, old_finite)

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H) + bias[d, 1, g, j]
def gru_backward_backward_of_h_sum_grad_checked_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        R_GRAD_GRAD: GridOperand,
        OLD_FINITE: GridOperand,
        OF_H_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, R_GRAD_GRAD, OLD_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            of_h_sum_grad_checked_grad_sum = result_at(outer)
            write(OF_H_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_h_sum_grad_checked_grad_sum)

    return kernel


def gru_backward_backward_of_h_sum_grad_checked_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        R_GRAD_GRAD: GridOperand,
        OLD_FINITE: GridOperand,
        OF_H_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_of_h_sum_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            r_grad_grad = real(read(R_GRAD_GRAD, inner))
            old_finite = real(read(OLD_FINITE, inner))
            running_of_h_sum_grad_checked_grad_sum = feed(
                running_of_h_sum_grad_checked_grad_sum, inner, r_grad_grad * old_finite,
            )
        of_h_sum_grad_checked_grad_sum = outcome(running_of_h_sum_grad_checked_grad_sum, outer, 0, 0)
        write(OF_H_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_h_sum_grad_checked_grad_sum)

    return kernel


# the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
#     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
def gru_backward_backward_past_sum_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF3: GridOperand, R_GRAD_GRAD: GridOperand, KEPT_2: GridOperand,
        PAST_SUM_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_past_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3 = int64(read(OF3, inner))
            r_grad_grad = real(read(R_GRAD_GRAD, inner))
            kept_2 = real(read(KEPT_2, inner))
            running_past_sum_grad_grad_sum = feed(
                running_past_sum_grad_grad_sum,
                inner,
                select(of3 == int64(2), r_grad_grad * kept_2, real(0.0)),
            )
        past_sum_grad_grad_sum = outcome(running_past_sum_grad_grad_sum, outer, 0, 0)
        write(PAST_SUM_GRAD_GRAD_SUM, outer, past_sum_grad_grad_sum)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_old_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD: GridOperand, OLD_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        old = real(read(OLD, outer))
        old_finite = select(absolute(old) < real(INF), old, real(0.0))
        write(OLD_FINITE, outer, old_finite)

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
# the gradient through new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) * candidate[s, d, n, j] +
#     sigmoid(to_update[s, d, n, j]) * old[s, d, n, j]
# the gradient through candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] + past[s, d, n, j],
#     -most, most))
# the gradient through to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] + of_h[s, d, n, 0, j], -most,
#     most)
# the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else
#     sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
def gru_backward_backward_past_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_in_hidden, resets_product] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, HIDDEN_GRAD_CARRY: GridOperand, H_GRAD: GridOperand,
        HIDDEN_GRAD_PART: GridOperand, TIME: GridOperand, LENGTHS: GridOperand, TO_UPDATE: GridOperand,
        CANDIDATE: GridOperand, OLD: GridOperand, OF_X: GridOperand, PAST: GridOperand,
        HIDDEN_GRAD: GridOperand, NEW_GRAD: GridOperand, CANDIDATE_GRAD: GridOperand,
        TO_UPDATE_GRAD: GridOperand, PAST_GRAD: GridOperand, PAST_SUM_GRAD: GridOperand, L: ThreadTile,
        shift: ThreadTile, lengths_is_None: ThreadTile, most: ThreadTile, of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(-1)
        hidden_grad_carry = real(read(HIDDEN_GRAD_CARRY, outer))
        h_grad = real(read(H_GRAD, outer))
        hidden_grad_part = real(read(HIDDEN_GRAD_PART, outer))
        hidden_grad = (
            select((part >= int64(0)) & (part < L), hidden_grad_carry, real(0.0))
            + select(l == shift, h_grad if is_in_hidden else real(0.0), real(0.0))
            + hidden_grad_part
        )
        time = int64(read(TIME, outer))
        lengths = int64(read(LENGTHS, outer))
        new_grad = select(
            hidden_grad != real(0.0),
            select((lengths_is_None != int64(0)) | (time < lengths), hidden_grad, real(0.0)),
            real(0.0),
        )
        part_2 = new_grad != real(0.0)
        to_update = real(read(TO_UPDATE, outer))
        part_3 = sigmoid(-to_update)
        candidate_grad = select(part_2, new_grad * part_3, real(0.0))
        candidate = real(read(CANDIDATE, outer))
        old = real(read(OLD, outer))
        part_4 = sigmoid(to_update)
        to_update_grad = select(
            part_2,
            -(new_grad * candidate * (part_3 * (real(1.0) - part_3)))
            + new_grad * old * (part_4 * (real(1.0) - part_4)),
            real(0.0),
        )
        of_x = real(read(OF_X, outer, checked(0, outer, time, L) * of_x_stride))
        past = real(read(PAST, outer))
        part_5 = of_x + past
        part_6 = -most
        part_7 = maximum(part_5, part_6)
        part_8 = tanh(minimum(part_7, most))
        past_grad = select(
            candidate_grad != real(0.0),
            select(
                most >= part_7,
                select(
                    part_5 > part_6,
                    candidate_grad * ((real(1.0) - part_8) * (real(1.0) + part_8)),
                    real(0.0),
                ),
                real(0.0),
            ),
            real(0.0),
        )
        past_sum_grad = select(past_grad != real(0.0), real(0.0) if resets_product else past_grad, real(0.0))
        write(HIDDEN_GRAD, outer, hidden_grad)
        write(NEW_GRAD, outer, new_grad)
        write(CANDIDATE_GRAD, outer, candidate_grad)
        write(TO_UPDATE_GRAD, outer, to_update_grad)
        write(PAST_GRAD, outer, past_grad)
        write(PAST_SUM_GRAD, outer, past_sum_grad)

    return kernel


# the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
def gru_backward_backward_kept_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, PAST_SUM_GRAD: GridOperand, R: GridOperand, KEPT_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_kept_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            past_sum_grad = real(read(PAST_SUM_GRAD, inner))
            r = real(read(R, inner))
            running_kept_grad_sum = feed(
                running_kept_grad_sum,
                inner,
                select(past_sum_grad != real(0.0), past_sum_grad * r, real(0.0)),
            )
        kept_grad_sum = outcome(running_kept_grad_sum, outer, 0, 0)
        write(KEPT_GRAD_SUM, outer, kept_grad_sum)

    return kernel


# the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j],
#     -most, most))
def gru_backward_backward_reset_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(
        nest: GridNest, PAST_GRAD: GridOperand, OF_H: GridOperand, KEPT_GRAD_SUM: GridOperand,
        OLD: GridOperand, RESET_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        past_grad = real(read(PAST_GRAD, outer))
        of_h = real(read(OF_H, outer))
        kept_grad_sum = real(read(KEPT_GRAD_SUM, outer))
        old = real(read(OLD, outer))
        reset_grad = (
            select(past_grad != real(0.0), past_grad * of_h if resets_product else real(0.0), real(0.0))
            + select(kept_grad_sum != real(0.0), kept_grad_sum * old, real(0.0))
        )
        write(RESET_GRAD, outer, reset_grad)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_of_h_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(
        nest: GridNest, OF3: GridOperand, TO_UPDATE_GRAD: GridOperand, TIME: GridOperand, OF_X: GridOperand,
        OF_H: GridOperand, PAST_GRAD: GridOperand, RESET: GridOperand, RESET_GRAD: GridOperand,
        OF_X_2: GridOperand, OF_H_2: GridOperand, OF_H_SUM: GridOperand, OF_H_GRAD: GridOperand,
        OF_H_SUM_GRAD_CHECKED: GridOperand, most: ThreadTile, of_x_length: ThreadTile,
        of_x_stride: ThreadTile, of_x_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        to_update_grad = real(read(TO_UPDATE_GRAD, outer))
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, of_x_length)
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        of_h = real(read(OF_H, outer))
        part = of_x + of_h
        part_2 = -most
        past_grad = real(read(PAST_GRAD, outer))
        reset = real(read(RESET, outer))
        reset_grad = real(read(RESET_GRAD, outer))
        of_x_2 = real(read(OF_X_2, outer, checked_index * of_x_stride_2))
        of_h_2 = real(read(OF_H_2, outer))
        part_3 = of_x_2 + of_h_2
        part_4 = maximum(part_3, part_2)
        part_5 = sigmoid(minimum(part_4, most))
        of_h_grad = (
            select(
                of3 == int64(0),
                select(
                    to_update_grad != real(0.0),
                    select(
                        most >= maximum(part, part_2),
                        select(part > part_2, to_update_grad, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                of3 == int64(2),
                select(past_grad != real(0.0), past_grad * reset if resets_product else real(0.0), real(0.0)),
                real(0.0),
            )
            + select(
                of3 == int64(1),
                select(
                    reset_grad != real(0.0),
                    select(
                        most >= part_4,
                        select(part_3 > part_2, reset_grad * (part_5 * (real(1.0) - part_5)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
        )
        of_h_sum = real(read(OF_H_SUM, outer))
        of_h_sum_grad_checked = select(
            of_h_grad != real(0.0), select(absolute(of_h_sum) < real(INF), of_h_grad, real(NAN)), real(0.0),
        )
        write(OF_H_GRAD, outer, of_h_grad)
        write(OF_H_SUM_GRAD_CHECKED, outer, of_h_sum_grad_checked)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_old_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_H_SUM_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand,
        OLD_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, OF_H_SUM_GRAD_CHECKED, R_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            old_grad_sum = result_at(outer)
            write(OLD_GRAD_SUM, outer, old_grad_sum)

    return kernel


def gru_backward_backward_old_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_H_SUM_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand, OLD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_old_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_h_sum_grad_checked = real(read(OF_H_SUM_GRAD_CHECKED, inner))
            r_finite = real(read(R_FINITE, inner))
            running_old_grad_sum = feed(running_old_grad_sum, inner, of_h_sum_grad_checked * r_finite)
        old_grad_sum = outcome(running_old_grad_sum, outer, 0, 0)
        write(OLD_GRAD_SUM, outer, old_grad_sum)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
def gru_backward_backward_hidden_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD_GRAD_SUM: GridOperand, HIDDEN_GRAD: GridOperand, TIME: GridOperand,
        LENGTHS: GridOperand, NEW_GRAD: GridOperand, TO_UPDATE: GridOperand, KEPT_GRAD_SUM: GridOperand,
        RESET: GridOperand, L_2: GridOperand, HIDDEN_GRAD_CARRY: GridOperand, lengths_is_None: ThreadTile,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        old_grad_sum = real(read(OLD_GRAD_SUM, outer))
        hidden_grad = real(read(HIDDEN_GRAD, outer))
        time = int64(read(TIME, outer))
        lengths = int64(read(LENGTHS, outer))
        new_grad = real(read(NEW_GRAD, outer))
        to_update = real(read(TO_UPDATE, outer))
        kept_grad_sum = real(read(KEPT_GRAD_SUM, outer))
        reset = real(read(RESET, outer))
        old_grad = (
            old_grad_sum
            + (
                select(
                    hidden_grad != real(0.0),
                    select((lengths_is_None != int64(0)) | (time < lengths), real(0.0), hidden_grad),
                    real(0.0),
                )
                + select(new_grad != real(0.0), new_grad * sigmoid(to_update), real(0.0))
                + select(kept_grad_sum != real(0.0), kept_grad_sum * reset, real(0.0))
            )
        )
        l = int64(read(L_2, outer))
        part = l - int64(1)
        hidden_grad_carry = select((part >= int64(0)) & (part < L), old_grad, real(0.0))
        write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_of_h_sum_grad_checked_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_H_SUM_GRAD_CHECKED: GridOperand, OF_H_SUM_GRAD_CHECKED_FINITE: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_h_sum_grad_checked = real(read(OF_H_SUM_GRAD_CHECKED, outer))
        of_h_sum_grad_checked_finite = select(
            absolute(of_h_sum_grad_checked) < real(INF), of_h_sum_grad_checked, real(0.0),
        )
        write(OF_H_SUM_GRAD_CHECKED_FINITE, outer, of_h_sum_grad_checked_finite)

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H) + bias[d, 1, g, j]
def gru_backward_backward_old_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, R_GRAD_GRAD: GridOperand, OF_H_SUM_GRAD_CHECKED: GridOperand,
        OLD_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, R_GRAD_GRAD, OF_H_SUM_GRAD_CHECKED)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            old_finite_grad_sum = result_at(outer)
            write(OLD_FINITE_GRAD_SUM, outer, old_finite_grad_sum)

    return kernel


def gru_backward_backward_old_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, R_GRAD_GRAD: GridOperand, OF_H_SUM_GRAD_CHECKED: GridOperand,
        OLD_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_old_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            r_grad_grad = real(read(R_GRAD_GRAD, inner))
            of_h_sum_grad_checked = real(read(OF_H_SUM_GRAD_CHECKED, inner))
            running_old_finite_grad_sum = feed(
                running_old_finite_grad_sum, inner, r_grad_grad * of_h_sum_grad_checked,
            )
        old_finite_grad_sum = outcome(running_old_finite_grad_sum, outer, 0, 0)
        write(OLD_FINITE_GRAD_SUM, outer, old_finite_grad_sum)

    return kernel


# the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
#     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
def gru_backward_backward_past_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(
        nest: GridNest, OF3: GridOperand, OF2: GridOperand, PAST_GRAD: GridOperand,
        BIAS_GRAD_GRAD: GridOperand, PAST_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        past_grad = real(read(PAST_GRAD, outer))
        part = past_grad != real(0.0)
        running_past_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3 = int64(read(OF3, inner))
            of2 = int64(read(OF2, inner))
            bias_grad_grad = real(read(BIAS_GRAD_GRAD, inner))
            running_past_grad_grad_sum = feed(
                running_past_grad_grad_sum,
                inner,
                select(
                    of3 == int64(2),
                    select(
                        of2 == int64(1),
                        select(part, real(0.0) if resets_product else bias_grad_grad, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        past_grad_grad_sum = outcome(running_past_grad_grad_sum, outer, 0, 0)
        write(PAST_GRAD_GRAD_SUM, outer, past_grad_grad_sum)

    return kernel


# the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
def gru_backward_backward_kept_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF3: GridOperand, PAST_SUM_GRAD: GridOperand, R_GRAD_GRAD: GridOperand,
        KEPT_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_kept_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3 = int64(read(OF3, inner))
            past_sum_grad = real(read(PAST_SUM_GRAD, inner))
            r_grad_grad = real(read(R_GRAD_GRAD, inner))
            running_kept_grad_sum = feed(
                running_kept_grad_sum,
                inner,
                select(
                    of3 == int64(2),
                    select(past_sum_grad != real(0.0), r_grad_grad * past_sum_grad, real(0.0)),
                    real(0.0),
                ),
            )
        kept_grad_sum = outcome(running_kept_grad_sum, outer, 0, 0)
        write(KEPT_GRAD_SUM, outer, kept_grad_sum)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, OF3: GridOperand, CANDIDATE_GRAD: GridOperand, OF_X: GridOperand,
        PAST: GridOperand, OF_X_GRAD_PART: GridOperand, of_x_length: ThreadTile,
        of_x_grad_part_length: ThreadTile, of_x_grad_part_stride: ThreadTile, most: ThreadTile,
        of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(2)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            candidate_grad = real(read(CANDIDATE_GRAD, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            past = real(read(PAST, inner))
            part_2 = of_x + past
            part_4 = maximum(part_2, part_3)
            part_5 = tanh(minimum(part_4, most))
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        candidate_grad != real(0.0),
                        select(
                            most >= part_4,
                            select(
                                part_2 > part_3,
                                candidate_grad * ((real(1.0) - part_5) * (real(1.0) + part_5)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part_length) * of_x_grad_part_stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, OF3: GridOperand, TO_UPDATE_GRAD: GridOperand, OF_X: GridOperand,
        OF_H: GridOperand, OF_X_GRAD_PART: GridOperand, of_x_length: ThreadTile,
        of_x_grad_part__length: ThreadTile, of_x_grad_part__stride: ThreadTile, most: ThreadTile,
        of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(0)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            to_update_grad = real(read(TO_UPDATE_GRAD, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            of_h = real(read(OF_H, inner))
            part_2 = of_x + of_h
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        to_update_grad != real(0.0),
                        select(
                            most >= maximum(part_2, part_3),
                            select(part_2 > part_3, to_update_grad, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part__length) * of_x_grad_part__stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_3_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, OF3: GridOperand, RESET_GRAD: GridOperand, OF_X: GridOperand,
        OF_H: GridOperand, OF_X_GRAD_PART: GridOperand, of_x_length: ThreadTile,
        of_x_grad_part___length: ThreadTile, of_x_grad_part___stride: ThreadTile, most: ThreadTile,
        of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(1)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            reset_grad = real(read(RESET_GRAD, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            of_h = real(read(OF_H, inner))
            part_2 = of_x + of_h
            part_4 = maximum(part_2, part_3)
            part_5 = sigmoid(minimum(part_4, most))
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        reset_grad != real(0.0),
                        select(
                            most >= part_4,
                            select(part_2 > part_3, reset_grad * (part_5 * (real(1.0) - part_5)), real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part___length) * of_x_grad_part___stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_GRAD_PART: GridOperand, OF_X_GRAD_PART_2: GridOperand,
        OF_X_GRAD_PART_3: GridOperand, OF_X_SUM: GridOperand, OF_X_GRAD: GridOperand,
        OF_X_SUM_GRAD_CHECKED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_grad_part = real(read(OF_X_GRAD_PART, outer))
        of_x_grad_part_2 = real(read(OF_X_GRAD_PART_2, outer))
        of_x_grad_part_3 = real(read(OF_X_GRAD_PART_3, outer))
        of_x_grad = of_x_grad_part + of_x_grad_part_2 + of_x_grad_part_3
        of_x_sum = real(read(OF_X_SUM, outer))
        of_x_sum_grad_checked = select(
            of_x_grad != real(0.0), select(absolute(of_x_sum) < real(INF), of_x_grad, real(NAN)), real(0.0),
        )
        write(OF_X_GRAD, outer, of_x_grad)
        write(OF_X_SUM_GRAD_CHECKED, outer, of_x_sum_grad_checked)

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
def gru_backward_backward_x_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, W_GRAD_GRAD: GridOperand, OF_X_SUM_GRAD_CHECKED: GridOperand,
        X_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, W_GRAD_GRAD, OF_X_SUM_GRAD_CHECKED)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            x_finite_grad_sum = result_at(outer)
            write(X_FINITE_GRAD_SUM, outer, x_finite_grad_sum)

    return kernel


def gru_backward_backward_x_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W_GRAD_GRAD: GridOperand, OF_X_SUM_GRAD_CHECKED: GridOperand,
        X_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_x_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            w_grad_grad = real(read(W_GRAD_GRAD, inner))
            of_x_sum_grad_checked = real(read(OF_X_SUM_GRAD_CHECKED, inner))
            running_x_finite_grad_sum = feed(
                running_x_finite_grad_sum, inner, w_grad_grad * of_x_sum_grad_checked,
            )
        x_finite_grad_sum = outcome(running_x_finite_grad_sum, outer, 0, 0)
        write(X_FINITE_GRAD_SUM, outer, x_finite_grad_sum)

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
def gru_backward_backward_w_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, X_GRAD_GRAD: GridOperand, OF_X_SUM_GRAD_CHECKED: GridOperand,
        W_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, X_GRAD_GRAD, OF_X_SUM_GRAD_CHECKED)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            w_finite_grad_sum = result_at(outer)
            write(W_FINITE_GRAD_SUM, outer, w_finite_grad_sum)

    return kernel


def gru_backward_backward_w_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, OF_X_SUM_GRAD_CHECKED: GridOperand,
        W_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_w_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            of_x_sum_grad_checked = real(read(OF_X_SUM_GRAD_CHECKED, inner))
            running_w_finite_grad_sum = feed(
                running_w_finite_grad_sum, inner, x_grad_grad * of_x_sum_grad_checked,
            )
        w_finite_grad_sum = outcome(running_w_finite_grad_sum, outer, 0, 0)
        write(W_FINITE_GRAD_SUM, outer, w_finite_grad_sum)

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF_X_GRAD_GRAD_SUM: GridOperand,
        OF_X_GRAD: GridOperand,
        OF_X_SUM: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD: GridOperand,
        OF_X_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_grad_grad_sum = real(read(OF_X_GRAD_GRAD_SUM, outer))
        of_x_grad = real(read(OF_X_GRAD, outer))
        of_x_sum = real(read(OF_X_SUM, outer))
        of_x_sum_grad_checked_grad = real(read(OF_X_SUM_GRAD_CHECKED_GRAD, outer))
        of_x_grad_grad = (
            of_x_grad_grad_sum
            + select(
                of_x_grad != real(0.0),
                select(absolute(of_x_sum) < real(INF), of_x_sum_grad_checked_grad, real(0.0)),
                real(0.0),
            )
        )
        write(OF_X_GRAD_GRAD, outer, of_x_grad_grad)

    return kernel


# the gradient through the gradient through candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] +
#     past[s, d, n, j], -most, most))
# the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else
#     sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
def gru_backward_backward_past_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF3: GridOperand, CANDIDATE_GRAD: GridOperand, TIME: GridOperand, OF_X: GridOperand,
        PAST: GridOperand, OF_X_GRAD_GRAD: GridOperand, CANDIDATE_GRAD_GRAD_SUM: GridOperand,
        PAST_GRAD_SUM: GridOperand, most: ThreadTile, of_x_length: ThreadTile, of_x_stride: ThreadTile,
        of_x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        candidate_grad = real(read(CANDIDATE_GRAD, outer))
        part_2 = candidate_grad != real(0.0)
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, of_x_length)
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        past = real(read(PAST, outer))
        part_3 = of_x + past
        part_4 = -most
        part_5 = maximum(part_3, part_4)
        part_6 = most >= part_5
        part_7 = part_3 > part_4
        part_8 = checked(1, outer, checked_index, of_x_length) * of_x_grad_grad_stride
        part_9 = tanh(minimum(part_5, most))
        part_10 = real(1.0) - part_9
        part_11 = real(1.0) + part_9
        part_12 = part_10 * part_11
        running_candidate_grad_grad_sum = start(outer, "sum", real)
        running_past_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3 = int64(read(OF3, inner))
            part = of3 == int64(2)
            of_x_grad_grad = real(read(OF_X_GRAD_GRAD, inner, part_8))
            part_13 = of_x_grad_grad * candidate_grad
            running_candidate_grad_grad_sum = feed(
                running_candidate_grad_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(part_6, select(part_7, of_x_grad_grad * part_12, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
            running_past_grad_sum = feed(
                running_past_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(
                            part_6,
                            select(
                                part_7,
                                select(
                                    part_6,
                                    select(
                                        part_7,
                                        (-(part_13 * part_11) + part_13 * part_10) * part_12,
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
                    real(0.0),
                ),
            )
        candidate_grad_grad_sum = outcome(running_candidate_grad_grad_sum, outer, 0, 0)
        past_grad_sum = outcome(running_past_grad_sum, outer, 0, 1)
        write(CANDIDATE_GRAD_GRAD_SUM, outer, candidate_grad_grad_sum)
        write(PAST_GRAD_SUM, outer, past_grad_sum)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_4_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, OF3: GridOperand, OF3_2: GridOperand, RESET_GRAD: GridOperand,
        OF_X: GridOperand, OF_H: GridOperand, OF_X_GRAD_GRAD: GridOperand, OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile, of_x_grad_part____length: ThreadTile, of_x_grad_part____stride: ThreadTile,
        most: ThreadTile, of_x_stride: ThreadTile, of_x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(1)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            of3_2 = int64(read(OF3_2, inner))
            reset_grad = real(read(RESET_GRAD, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            of_h = real(read(OF_H, inner))
            part_2 = of_x + of_h
            part_4 = maximum(part_2, part_3)
            part_5 = most >= part_4
            part_6 = part_2 > part_3
            of_x_grad_grad = real(
                read(
                    OF_X_GRAD_GRAD,
                    inner,
                    checked(2, inner, checked_index, of_x_length) * of_x_grad_grad_stride,
                ),
            )
            part_7 = of_x_grad_grad * reset_grad
            part_8 = sigmoid(minimum(part_4, most))
            part_9 = real(1.0) - part_8
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        of3_2 == int64(1),
                        select(
                            reset_grad != real(0.0),
                            select(
                                part_5,
                                select(
                                    part_6,
                                    select(
                                        part_5,
                                        select(
                                            part_6,
                                            (part_7 * part_9 - part_7 * part_8) * (part_8 * part_9),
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
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part____length) * of_x_grad_part____stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_5_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF3: GridOperand,
        OF3_2: GridOperand,
        CANDIDATE_GRAD: GridOperand,
        OF_X: GridOperand,
        PAST: GridOperand,
        OF_X_GRAD_GRAD: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile,
        of_x_grad_part_____length: ThreadTile,
        of_x_grad_part_____stride: ThreadTile,
        most: ThreadTile,
        of_x_stride: ThreadTile,
        of_x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(2)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            of3_2 = int64(read(OF3_2, inner))
            candidate_grad = real(read(CANDIDATE_GRAD, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            past = real(read(PAST, inner))
            part_2 = of_x + past
            part_4 = maximum(part_2, part_3)
            part_5 = most >= part_4
            part_6 = part_2 > part_3
            of_x_grad_grad = real(
                read(
                    OF_X_GRAD_GRAD,
                    inner,
                    checked(2, inner, checked_index, of_x_length) * of_x_grad_grad_stride,
                ),
            )
            part_7 = of_x_grad_grad * candidate_grad
            part_8 = tanh(minimum(part_4, most))
            part_9 = real(1.0) + part_8
            part_10 = real(1.0) - part_8
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        of3_2 == int64(2),
                        select(
                            candidate_grad != real(0.0),
                            select(
                                part_5,
                                select(
                                    part_6,
                                    select(
                                        part_5,
                                        select(
                                            part_6,
                                            (-(part_7 * part_9) + part_7 * part_10) * (part_10 * part_9),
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
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part_____length) * of_x_grad_part_____stride,
            )

    return kernel


# the gradient through the gradient that hidden has from later steps
# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_old_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        L_2: GridOperand,
        HIDDEN_GRAD_CARRY_GRAD_CARRY: GridOperand,
        H0_GRAD_GRAD: GridOperand,
        OLD_GRAD_GRAD: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(1)
        part_2 = (part >= int64(0)) & (part < L)
        hidden_grad_carry_grad_carry = real(read(HIDDEN_GRAD_CARRY_GRAD_CARRY, outer))
        hidden_grad_carry_grad = select(part_2, hidden_grad_carry_grad_carry, real(0.0))
        h0_grad_grad = real(read(H0_GRAD_GRAD, outer))
        old_grad_grad = (
            select(part_2, real(0.0), h0_grad_grad)
            + select(
                hidden_grad_carry_grad != real(0.0),
                select(part_2, hidden_grad_carry_grad, real(0.0)),
                real(0.0),
            )
        )
        write(OLD_GRAD_GRAD, outer, old_grad_grad)

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_old_grad_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OLD_GRAD_GRAD: GridOperand,
        OLD_GRAD_SUM: GridOperand,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        old_grad_grad = real(read(OLD_GRAD_GRAD, outer))
        old_grad_sum = real(read(OLD_GRAD_SUM, outer))
        old_grad_sum_grad_checked = select(
            old_grad_grad != real(0.0),
            select(absolute(old_grad_sum) < real(INF), old_grad_grad, real(NAN)),
            real(0.0),
        )
        write(OLD_GRAD_SUM_GRAD_CHECKED, outer, old_grad_sum_grad_checked)

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H) + bias[d, 1, g, j]
def gru_backward_backward_of_h_grad_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        R_FINITE_FINITE: GridOperand,
        OF_H_SUM_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        OF_H_GRAD_GRAD_SUM: GridOperand,
        OF_H_GRAD: GridOperand,
        OF_H_SUM: GridOperand,
        OF_H_GRAD_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, OLD_GRAD_SUM_GRAD_CHECKED, R_FINITE_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            of_h_sum_grad_checked_grad_sum_2 = real(read(OF_H_SUM_GRAD_CHECKED_GRAD_SUM_2, outer))
            of_h_grad_grad_sum = real(read(OF_H_GRAD_GRAD_SUM, outer))
            of_h_grad = real(read(OF_H_GRAD, outer))
            of_h_sum = real(read(OF_H_SUM, outer))
            of_h_sum_grad_checked_grad_sum = result_at(outer)
            of_h_sum_grad_checked_grad = of_h_sum_grad_checked_grad_sum_2 + of_h_sum_grad_checked_grad_sum
            of_h_grad_grad = (
                of_h_grad_grad_sum
                + select(
                    of_h_grad != real(0.0),
                    select(absolute(of_h_sum) < real(INF), of_h_sum_grad_checked_grad, real(0.0)),
                    real(0.0),
                )
            )
            write(OF_H_GRAD_GRAD, outer, of_h_grad_grad)

    return kernel


def gru_backward_backward_of_h_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        R_FINITE_FINITE: GridOperand,
        OF_H_SUM_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        OF_H_GRAD_GRAD_SUM: GridOperand,
        OF_H_GRAD: GridOperand,
        OF_H_SUM: GridOperand,
        OF_H_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_h_sum_grad_checked_grad_sum_2 = real(read(OF_H_SUM_GRAD_CHECKED_GRAD_SUM_2, outer))
        of_h_grad_grad_sum = real(read(OF_H_GRAD_GRAD_SUM, outer))
        of_h_grad = real(read(OF_H_GRAD, outer))
        of_h_sum = real(read(OF_H_SUM, outer))
        running_of_h_sum_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old_grad_sum_grad_checked = real(read(OLD_GRAD_SUM_GRAD_CHECKED, inner))
            r_finite_finite = real(read(R_FINITE_FINITE, inner))
            running_of_h_sum_grad_checked_grad_sum = feed(
                running_of_h_sum_grad_checked_grad_sum, inner, old_grad_sum_grad_checked * r_finite_finite,
            )
        of_h_sum_grad_checked_grad_sum = outcome(running_of_h_sum_grad_checked_grad_sum, outer, 0, 0)
        of_h_sum_grad_checked_grad = of_h_sum_grad_checked_grad_sum_2 + of_h_sum_grad_checked_grad_sum
        of_h_grad_grad = (
            of_h_grad_grad_sum
            + select(
                of_h_grad != real(0.0),
                select(absolute(of_h_sum) < real(INF), of_h_sum_grad_checked_grad, real(0.0)),
                real(0.0),
            )
        )
        write(OF_H_GRAD_GRAD, outer, of_h_grad_grad)

    return kernel


# the gradient through the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] +
#     of_h[s, d, n, 1, j], -most, most))
def gru_backward_backward_reset_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF3: GridOperand, RESET_GRAD: GridOperand, TIME: GridOperand, OF_X: GridOperand,
        OF_H: GridOperand, OF_X_GRAD_GRAD: GridOperand, OF_H_GRAD_GRAD: GridOperand,
        RESET_GRAD_GRAD_SUM: GridOperand, most: ThreadTile, of_x_length: ThreadTile, of_x_stride: ThreadTile,
        of_x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        reset_grad = real(read(RESET_GRAD, outer))
        part_2 = reset_grad != real(0.0)
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, of_x_length)
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        of_h = real(read(OF_H, outer))
        part_3 = of_x + of_h
        part_4 = -most
        part_5 = maximum(part_3, part_4)
        part_6 = most >= part_5
        part_7 = part_3 > part_4
        part_8 = checked(1, outer, checked_index, of_x_length) * of_x_grad_grad_stride
        part_9 = sigmoid(minimum(part_5, most))
        part_10 = part_9 * (real(1.0) - part_9)
        running_reset_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3 = int64(read(OF3, inner))
            part = of3 == int64(1)
            of_x_grad_grad = real(read(OF_X_GRAD_GRAD, inner, part_8))
            of_h_grad_grad = real(read(OF_H_GRAD_GRAD, inner))
            running_reset_grad_grad_sum = feed(
                running_reset_grad_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(part_6, select(part_7, of_x_grad_grad * part_10, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    of_h_grad_grad != real(0.0),
                    select(
                        part,
                        select(
                            part_2,
                            select(part_6, select(part_7, of_h_grad_grad * part_10, real(0.0)), real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        reset_grad_grad_sum = outcome(running_reset_grad_grad_sum, outer, 0, 0)
        write(RESET_GRAD_GRAD_SUM, outer, reset_grad_grad_sum)

    return kernel


# the gradient through the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
def gru_backward_backward_kept_grad_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD_GRAD_GRAD: GridOperand, KEPT_GRAD_SUM: GridOperand, RESET: GridOperand,
        RESET_GRAD_GRAD_SUM: GridOperand, OLD: GridOperand, KEPT_GRAD_SUM_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        old_grad_grad = real(read(OLD_GRAD_GRAD, outer))
        kept_grad_sum = real(read(KEPT_GRAD_SUM, outer))
        part = kept_grad_sum != real(0.0)
        reset = real(read(RESET, outer))
        reset_grad_grad_sum = real(read(RESET_GRAD_GRAD_SUM, outer))
        old = real(read(OLD, outer))
        kept_grad_sum_grad = (
            select(old_grad_grad != real(0.0), select(part, old_grad_grad * reset, real(0.0)), real(0.0))
            + select(
                reset_grad_grad_sum != real(0.0),
                select(part, reset_grad_grad_sum * old, real(0.0)),
                real(0.0),
            )
        )
        write(KEPT_GRAD_SUM_GRAD, outer, kept_grad_sum_grad)

    return kernel


# the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
#     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
def gru_backward_backward_past_sum_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        KEPT_GRAD_SUM_GRAD: GridOperand,
        R: GridOperand,
        PAST_SUM_GRAD: GridOperand,
        PAST_SUM_GRAD_GRAD_SUM_2: GridOperand,
        PAST_SUM_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        past_sum_grad = real(read(PAST_SUM_GRAD, outer))
        part = past_sum_grad != real(0.0)
        past_sum_grad_grad_sum_2 = real(read(PAST_SUM_GRAD_GRAD_SUM_2, outer))
        running_past_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            kept_grad_sum_grad = real(read(KEPT_GRAD_SUM_GRAD, inner))
            r = real(read(R, inner))
            running_past_sum_grad_grad_sum = feed(
                running_past_sum_grad_grad_sum,
                inner,
                select(kept_grad_sum_grad != real(0.0), kept_grad_sum_grad * r, real(0.0)),
            )
        past_sum_grad_grad_sum = outcome(running_past_sum_grad_grad_sum, outer, 0, 0)
        past_sum_grad_grad = (
            select(part, past_sum_grad_grad_sum_2, real(0.0))
            + select(part, past_sum_grad_grad_sum, real(0.0))
        )
        write(PAST_SUM_GRAD_GRAD, outer, past_sum_grad_grad)

    return kernel


# the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
#     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
# the gradient through the gradient through to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] +
#     of_h[s, d, n, 0, j], -most, most)
# the gradient through the gradient through candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] +
#     past[s, d, n, j], -most, most))
# the gradient through the gradient through new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) * candidate[s,
#     d, n, j] + sigmoid(to_update[s, d, n, j]) * old[s, d, n, j]
# the gradient through the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s,
#     d] < lengths[n] else old[s, d, n, j]
# the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j],
#     -most, most))
def gru_backward_backward_reset_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(
        nest: GridNest, OF_H_GRAD_GRAD: GridOperand, OF3: GridOperand, PAST_GRAD: GridOperand,
        RESET: GridOperand, PAST_GRAD_GRAD_SUM_2: GridOperand, RESET_GRAD_GRAD_SUM: GridOperand,
        OF_H: GridOperand, PAST_SUM_GRAD_GRAD: GridOperand, TO_UPDATE_GRAD: GridOperand, TIME: GridOperand,
        OF_X: GridOperand, OF_H_2: GridOperand, OF_X_GRAD_GRAD: GridOperand,
        CANDIDATE_GRAD_GRAD_SUM: GridOperand, CANDIDATE_GRAD: GridOperand, OF_X_2: GridOperand,
        PAST: GridOperand, OLD_GRAD_GRAD: GridOperand, NEW_GRAD: GridOperand, TO_UPDATE: GridOperand,
        CANDIDATE: GridOperand, OLD: GridOperand, HIDDEN_GRAD: GridOperand, LENGTHS: GridOperand,
        PAST_GRAD_GRAD: GridOperand, TO_UPDATE_GRAD_GRAD_SUM: GridOperand, CANDIDATE_GRAD_GRAD: GridOperand,
        HIDDEN_GRAD_GRAD: GridOperand, RESET_GRAD_SUM: GridOperand, most: ThreadTile, of_x_length: ThreadTile,
        of_x_stride: ThreadTile, of_x_grad_grad_stride: ThreadTile, of_x_stride_2: ThreadTile,
        lengths_is_None: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        past_grad = real(read(PAST_GRAD, outer))
        part_3 = past_grad != real(0.0)
        reset = real(read(RESET, outer))
        past_grad_grad_sum_2 = real(read(PAST_GRAD_GRAD_SUM_2, outer))
        reset_grad_grad_sum = real(read(RESET_GRAD_GRAD_SUM, outer))
        of_h = real(read(OF_H, outer))
        past_sum_grad_grad = real(read(PAST_SUM_GRAD_GRAD, outer))
        to_update_grad = real(read(TO_UPDATE_GRAD, outer))
        part_5 = to_update_grad != real(0.0)
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, of_x_length)
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        of_h_2 = real(read(OF_H_2, outer))
        part_6 = of_x + of_h_2
        part_7 = -most
        part_8 = most >= maximum(part_6, part_7)
        part_9 = part_6 > part_7
        part_10 = checked(1, outer, checked_index, of_x_length) * of_x_grad_grad_stride
        candidate_grad_grad_sum = real(read(CANDIDATE_GRAD_GRAD_SUM, outer))
        candidate_grad = real(read(CANDIDATE_GRAD, outer))
        of_x_2 = real(read(OF_X_2, outer, checked_index * of_x_stride_2))
        past = real(read(PAST, outer))
        part_11 = of_x_2 + past
        part_12 = maximum(part_11, part_7)
        part_13 = tanh(minimum(part_12, most))
        old_grad_grad = real(read(OLD_GRAD_GRAD, outer))
        part_14 = old_grad_grad != real(0.0)
        new_grad = real(read(NEW_GRAD, outer))
        part_15 = new_grad != real(0.0)
        to_update = real(read(TO_UPDATE, outer))
        part_16 = sigmoid(to_update)
        part_18 = sigmoid(-to_update)
        candidate = real(read(CANDIDATE, outer))
        old = real(read(OLD, outer))
        hidden_grad = real(read(HIDDEN_GRAD, outer))
        part_19 = hidden_grad != real(0.0)
        lengths = int64(read(LENGTHS, outer))
        part_20 = (lengths_is_None != int64(0)) | (time < lengths)
        running_past_grad_grad_sum = start(outer, "sum", real)
        running_to_update_grad_grad_sum = start(outer, "sum", real)
        running_reset_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_h_grad_grad = real(read(OF_H_GRAD_GRAD, inner))
            part = of_h_grad_grad != real(0.0)
            of3 = int64(read(OF3, inner))
            part_2 = of3 == int64(2)
            part_4 = of3 == int64(0)
            of_x_grad_grad = real(read(OF_X_GRAD_GRAD, inner, part_10))
            running_past_grad_grad_sum = feed(
                running_past_grad_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(part_3, of_h_grad_grad * reset if resets_product else real(0.0), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
            running_to_update_grad_grad_sum = feed(
                running_to_update_grad_grad_sum,
                inner,
                select(
                    part_4,
                    select(
                        part_5,
                        select(part_8, select(part_9, of_x_grad_grad, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part,
                    select(
                        part_4,
                        select(
                            part_5,
                            select(part_8, select(part_9, of_h_grad_grad, real(0.0)), real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
            running_reset_grad_sum = feed(
                running_reset_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(
                            part_3, of_h_grad_grad * past_grad if resets_product else real(0.0), real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        past_grad_grad_sum = outcome(running_past_grad_grad_sum, outer, 0, 0)
        to_update_grad_grad_sum = outcome(running_to_update_grad_grad_sum, outer, 0, 1)
        reset_grad_sum = outcome(running_reset_grad_sum, outer, 0, 2)
        past_grad_grad = (
            past_grad_grad_sum_2
            + past_grad_grad_sum
            + (
                select(
                    reset_grad_grad_sum != real(0.0),
                    select(part_3, reset_grad_grad_sum * of_h if resets_product else real(0.0), real(0.0)),
                    real(0.0),
                )
                + select(
                    past_sum_grad_grad != real(0.0),
                    select(part_3, real(0.0) if resets_product else past_sum_grad_grad, real(0.0)),
                    real(0.0),
                )
            )
        )
        candidate_grad_grad = (
            candidate_grad_grad_sum
            + select(
                past_grad_grad != real(0.0),
                select(
                    candidate_grad != real(0.0),
                    select(
                        most >= part_12,
                        select(
                            part_11 > part_7,
                            past_grad_grad * ((real(1.0) - part_13) * (real(1.0) + part_13)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
        )
        part_17 = to_update_grad_grad_sum != real(0.0)
        new_grad_grad = (
            select(part_14, select(part_15, old_grad_grad * part_16, real(0.0)), real(0.0))
            + select(
                part_17,
                select(
                    part_15,
                    -to_update_grad_grad_sum * (part_18 * (real(1.0) - part_18)) * candidate,
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_17,
                select(part_15, to_update_grad_grad_sum * (part_16 * (real(1.0) - part_16)) * old, real(0.0)),
                real(0.0),
            )
            + select(
                candidate_grad_grad != real(0.0),
                select(part_15, candidate_grad_grad * part_18, real(0.0)),
                real(0.0),
            )
        )
        hidden_grad_grad = (
            select(part_14, select(part_19, select(part_20, real(0.0), old_grad_grad), real(0.0)), real(0.0))
            + select(
                new_grad_grad != real(0.0),
                select(part_19, select(part_20, new_grad_grad, real(0.0)), real(0.0)),
                real(0.0),
            )
        )
        write(PAST_GRAD_GRAD, outer, past_grad_grad)
        write(TO_UPDATE_GRAD_GRAD_SUM, outer, to_update_grad_grad_sum)
        write(CANDIDATE_GRAD_GRAD, outer, candidate_grad_grad)
        write(HIDDEN_GRAD_GRAD, outer, hidden_grad_grad)
        write(RESET_GRAD_SUM, outer, reset_grad_sum)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_of_h_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF3: GridOperand, OF3_2: GridOperand, RESET_GRAD: GridOperand, TIME: GridOperand,
        OF_X: GridOperand, OF_H: GridOperand, OF_X_GRAD_GRAD: GridOperand, OF_H_GRAD_GRAD: GridOperand,
        OF_H_GRAD_SUM: GridOperand, most: ThreadTile, of_x_length: ThreadTile, of_x_stride: ThreadTile,
        of_x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(1)
        reset_grad = real(read(RESET_GRAD, outer))
        part_3 = reset_grad != real(0.0)
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, of_x_length)
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        of_h = real(read(OF_H, outer))
        part_4 = of_x + of_h
        part_5 = -most
        part_6 = maximum(part_4, part_5)
        part_7 = most >= part_6
        part_8 = part_4 > part_5
        part_9 = checked(1, outer, checked_index, of_x_length) * of_x_grad_grad_stride
        part_11 = sigmoid(minimum(part_6, most))
        part_12 = real(1.0) - part_11
        part_13 = part_11 * part_12
        running_of_h_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3_2 = int64(read(OF3_2, inner))
            part_2 = of3_2 == int64(1)
            of_x_grad_grad = real(read(OF_X_GRAD_GRAD, inner, part_9))
            part_10 = of_x_grad_grad * reset_grad
            of_h_grad_grad = real(read(OF_H_GRAD_GRAD, inner))
            part_14 = of_h_grad_grad * reset_grad
            running_of_h_grad_sum = feed(
                running_of_h_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(
                            part_3,
                            select(
                                part_7,
                                select(
                                    part_8,
                                    select(
                                        part_7,
                                        select(
                                            part_8,
                                            (part_10 * part_12 - part_10 * part_11) * part_13,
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
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part,
                    select(
                        of_h_grad_grad != real(0.0),
                        select(
                            part_2,
                            select(
                                part_3,
                                select(
                                    part_7,
                                    select(
                                        part_8,
                                        select(
                                            part_7,
                                            select(
                                                part_8,
                                                (part_14 * part_12 - part_14 * part_11) * part_13,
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
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        of_h_grad_sum = outcome(running_of_h_grad_sum, outer, 0, 0)
        write(OF_H_GRAD_SUM, outer, of_h_grad_sum)

    return kernel


# the gradient that hidden_grad_carry has from later steps
def gru_backward_backward_hidden_grad_carry_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        HIDDEN_GRAD_GRAD: GridOperand,
        L_2: GridOperand,
        HIDDEN_GRAD_CARRY_GRAD_CARRY: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        hidden_grad_grad = real(read(HIDDEN_GRAD_GRAD, outer))
        l = int64(read(L_2, outer))
        part = l - int64(-1)
        hidden_grad_carry_grad_carry = select(
            hidden_grad_grad != real(0.0),
            select((part >= int64(0)) & (part < L), hidden_grad_grad, real(0.0)),
            real(0.0),
        )
        write(HIDDEN_GRAD_CARRY_GRAD_CARRY, outer, hidden_grad_carry_grad_carry)

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H) + bias[d, 1, g, j]
def gru_backward_backward_r_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        OF_H_SUM_GRAD_CHECKED_FINITE: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, OLD_GRAD_SUM_GRAD_CHECKED, OF_H_SUM_GRAD_CHECKED_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            r_finite_grad_sum = result_at(outer)
            write(R_FINITE_GRAD_SUM, outer, r_finite_grad_sum)

    return kernel


def gru_backward_backward_r_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        OF_H_SUM_GRAD_CHECKED_FINITE: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_r_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old_grad_sum_grad_checked = real(read(OLD_GRAD_SUM_GRAD_CHECKED, inner))
            of_h_sum_grad_checked_finite = real(read(OF_H_SUM_GRAD_CHECKED_FINITE, inner))
            running_r_finite_grad_sum = feed(
                running_r_finite_grad_sum, inner, old_grad_sum_grad_checked * of_h_sum_grad_checked_finite,
            )
        r_finite_grad_sum = outcome(running_r_finite_grad_sum, outer, 0, 0)
        write(R_FINITE_GRAD_SUM, outer, r_finite_grad_sum)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part______start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_6_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF3: GridOperand,
        OF_H_GRAD_GRAD: GridOperand,
        OF3_2: GridOperand,
        RESET_GRAD: GridOperand,
        OF_X: GridOperand,
        OF_H: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile,
        of_x_grad_part______length: ThreadTile,
        of_x_grad_part______stride: ThreadTile,
        most: ThreadTile,
        of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(1)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            of_h_grad_grad = real(read(OF_H_GRAD_GRAD, inner))
            of3_2 = int64(read(OF3_2, inner))
            reset_grad = real(read(RESET_GRAD, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            of_h = real(read(OF_H, inner))
            part_2 = of_x + of_h
            part_4 = maximum(part_2, part_3)
            part_5 = most >= part_4
            part_6 = part_2 > part_3
            part_7 = of_h_grad_grad * reset_grad
            part_8 = sigmoid(minimum(part_4, most))
            part_9 = real(1.0) - part_8
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        of_h_grad_grad != real(0.0),
                        select(
                            of3_2 == int64(1),
                            select(
                                reset_grad != real(0.0),
                                select(
                                    part_5,
                                    select(
                                        part_6,
                                        select(
                                            part_5,
                                            select(
                                                part_6,
                                                (part_7 * part_9 - part_7 * part_8) * (part_8 * part_9),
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
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part______length) * of_x_grad_part______stride,
            )

    return kernel


# the gradient of y_grad
def gru_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, LENGTHS: GridOperand, TIME: GridOperand,
        HIDDEN_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand, lengths_is_None: ThreadTile, L: ThreadTile,
        hidden_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = lengths_is_None != int64(0)
        l = int64(read(L_2, outer))
        lengths = int64(read(LENGTHS, outer))
        part_2 = part | (l < checked(0, outer, lengths, L + int64(1), logical_not(part)))
        time = int64(read(TIME, outer))
        hidden_grad_grad = real(
            read(
                HIDDEN_GRAD_GRAD,
                outer,
                checked(2, outer, checked(1, outer, time, L, part_2), L) * hidden_grad_grad_stride,
            ),
        )
        write(Y_GRAD_GRAD, outer, select(part_2, hidden_grad_grad, real(0.0)))

    return kernel


# the gradient of h_grad
def gru_backward_backward_h_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_in_hidden] = variant.flags

    def kernel(
        nest: GridNest, HIDDEN_GRAD_GRAD: GridOperand, L: GridOperand, H0_GRAD_GRAD: GridOperand,
        H_GRAD_GRAD: GridOperand, shift: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        h0_grad_grad = real(read(H0_GRAD_GRAD, outer))
        running_h_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            hidden_grad_grad = real(read(HIDDEN_GRAD_GRAD, inner))
            l = int64(read(L, inner))
            running_h_grad_grad_sum = feed(
                running_h_grad_grad_sum,
                inner,
                select(
                    hidden_grad_grad != real(0.0),
                    select(l == shift, hidden_grad_grad if is_in_hidden else real(0.0), real(0.0)),
                    real(0.0),
                ),
            )
        h_grad_grad_sum = outcome(running_h_grad_grad_sum, outer, 0, 0)
        write(H_GRAD_GRAD, outer, (real(0.0) if is_in_hidden else h0_grad_grad) + h_grad_grad_sum)

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
# the gradient through new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) * candidate[s, d, n, j] +
#     sigmoid(to_update[s, d, n, j]) * old[s, d, n, j]
# the gradient through candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] + past[s, d, n, j],
#     -most, most))
# the gradient through to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] + of_h[s, d, n, 0, j], -most,
#     most)
# the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else
#     sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
def gru_backward_backward_past_sum_grad_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, HIDDEN_GRAD_CARRY: GridOperand, TIME: GridOperand,
        LENGTHS: GridOperand, TO_UPDATE_GRAD_GRAD_SUM: GridOperand, NEW_GRAD_2: GridOperand,
        TO_UPDATE: GridOperand, OLD_GRAD_GRAD: GridOperand, CANDIDATE: GridOperand, OLD: GridOperand,
        CANDIDATE_GRAD_GRAD: GridOperand, PAST_GRAD_SUM: GridOperand, PAST_GRAD_GRAD: GridOperand,
        CANDIDATE_GRAD_2: GridOperand, OF_X: GridOperand, PAST: GridOperand, HIDDEN_GRAD: GridOperand,
        NEW_GRAD: GridOperand, CANDIDATE_GRAD: GridOperand, TO_UPDATE_GRAD: GridOperand,
        PAST_GRAD: GridOperand, PAST_SUM_GRAD: GridOperand, L: ThreadTile, lengths_is_None: ThreadTile,
        most: ThreadTile, of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(-1)
        hidden_grad_carry = real(read(HIDDEN_GRAD_CARRY, outer))
        hidden_grad = select((part >= int64(0)) & (part < L), hidden_grad_carry, real(0.0))
        time = int64(read(TIME, outer))
        lengths = int64(read(LENGTHS, outer))
        new_grad = select(
            hidden_grad != real(0.0),
            select((lengths_is_None != int64(0)) | (time < lengths), hidden_grad, real(0.0)),
            real(0.0),
        )
        to_update_grad_grad_sum = real(read(TO_UPDATE_GRAD_GRAD_SUM, outer))
        part_2 = to_update_grad_grad_sum != real(0.0)
        new_grad_2 = real(read(NEW_GRAD_2, outer))
        part_3 = new_grad_2 != real(0.0)
        part_4 = -to_update_grad_grad_sum
        to_update = real(read(TO_UPDATE, outer))
        part_5 = sigmoid(-to_update)
        part_6 = real(1.0) - part_5
        part_7 = part_5 * part_6
        part_8 = new_grad != real(0.0)
        candidate_grad = (
            select(part_2, select(part_3, part_4 * part_7 * new_grad_2, real(0.0)), real(0.0))
            + select(part_8, new_grad * part_5, real(0.0))
        )
        old_grad_grad = real(read(OLD_GRAD_GRAD, outer))
        part_9 = sigmoid(to_update)
        part_10 = real(1.0) - part_9
        part_11 = part_9 * part_10
        candidate = real(read(CANDIDATE, outer))
        part_12 = part_4 * (new_grad_2 * candidate)
        old = real(read(OLD, outer))
        part_13 = to_update_grad_grad_sum * (new_grad_2 * old)
        candidate_grad_grad = real(read(CANDIDATE_GRAD_GRAD, outer))
        to_update_grad = (
            select(
                old_grad_grad != real(0.0),
                select(part_3, old_grad_grad * new_grad_2 * part_11, real(0.0)),
                real(0.0),
            )
            + select(
                part_2,
                select(part_3, -((part_12 * part_6 - part_12 * part_5) * part_7), real(0.0)),
                real(0.0),
            )
            + select(
                part_2,
                select(part_3, (part_13 * part_10 - part_13 * part_9) * part_11, real(0.0)),
                real(0.0),
            )
            + select(
                candidate_grad_grad != real(0.0),
                select(part_3, -(candidate_grad_grad * new_grad_2 * part_7), real(0.0)),
                real(0.0),
            )
            + select(part_8, -(new_grad * candidate * part_7), real(0.0))
            + select(part_8, new_grad * old * part_11, real(0.0))
        )
        past_grad_sum = real(read(PAST_GRAD_SUM, outer))
        past_grad_grad = real(read(PAST_GRAD_GRAD, outer))
        candidate_grad_2 = real(read(CANDIDATE_GRAD_2, outer))
        of_x = real(read(OF_X, outer, checked(0, outer, time, L) * of_x_stride))
        past = real(read(PAST, outer))
        part_14 = of_x + past
        part_15 = -most
        part_16 = maximum(part_14, part_15)
        part_17 = most >= part_16
        part_18 = part_14 > part_15
        part_19 = past_grad_grad * candidate_grad_2
        part_20 = tanh(minimum(part_16, most))
        part_21 = real(1.0) + part_20
        part_22 = real(1.0) - part_20
        part_23 = part_22 * part_21
        past_grad = (
            past_grad_sum
            + (
                select(
                    past_grad_grad != real(0.0),
                    select(
                        candidate_grad_2 != real(0.0),
                        select(
                            part_17,
                            select(
                                part_18,
                                select(
                                    part_17,
                                    select(
                                        part_18,
                                        (-(part_19 * part_21) + part_19 * part_22) * part_23,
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
                    real(0.0),
                )
                + select(
                    candidate_grad != real(0.0),
                    select(part_17, select(part_18, candidate_grad * part_23, real(0.0)), real(0.0)),
                    real(0.0),
                )
            )
        )
        past_sum_grad = select(past_grad != real(0.0), real(0.0) if resets_product else past_grad, real(0.0))
        write(HIDDEN_GRAD, outer, hidden_grad)
        write(NEW_GRAD, outer, new_grad)
        write(CANDIDATE_GRAD, outer, candidate_grad)
        write(TO_UPDATE_GRAD, outer, to_update_grad)
        write(PAST_GRAD, outer, past_grad)
        write(PAST_SUM_GRAD, outer, past_sum_grad)

    return kernel


# the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
def gru_backward_backward_kept_grad_sum_3_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, PAST_SUM_GRAD: GridOperand, R: GridOperand, KEPT_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_kept_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            past_sum_grad = real(read(PAST_SUM_GRAD, inner))
            r = real(read(R, inner))
            running_kept_grad_sum = feed(
                running_kept_grad_sum,
                inner,
                select(past_sum_grad != real(0.0), past_sum_grad * r, real(0.0)),
            )
        kept_grad_sum = outcome(running_kept_grad_sum, outer, 0, 0)
        write(KEPT_GRAD_SUM, outer, kept_grad_sum)

    return kernel


# the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
# the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j],
#     -most, most))
def gru_backward_backward_reset_grad_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(
        nest: GridNest, KEPT_GRAD_SUM: GridOperand, KEPT_GRAD_SUM_2: GridOperand, OLD_GRAD_GRAD: GridOperand,
        KEPT_GRAD_SUM_3: GridOperand, PAST_GRAD: GridOperand, OF_H: GridOperand, OLD: GridOperand,
        RESET_GRAD_SUM: GridOperand, KEPT_GRAD: GridOperand, RESET_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        kept_grad_sum = real(read(KEPT_GRAD_SUM, outer))
        kept_grad_sum_2 = real(read(KEPT_GRAD_SUM_2, outer))
        kept_grad = kept_grad_sum + kept_grad_sum_2
        old_grad_grad = real(read(OLD_GRAD_GRAD, outer))
        kept_grad_sum_3 = real(read(KEPT_GRAD_SUM_3, outer))
        past_grad = real(read(PAST_GRAD, outer))
        of_h = real(read(OF_H, outer))
        old = real(read(OLD, outer))
        reset_grad_sum = real(read(RESET_GRAD_SUM, outer))
        reset_grad = (
            select(
                old_grad_grad != real(0.0),
                select(kept_grad_sum_3 != real(0.0), old_grad_grad * kept_grad_sum_3, real(0.0)),
                real(0.0),
            )
            + select(past_grad != real(0.0), past_grad * of_h if resets_product else real(0.0), real(0.0))
            + select(kept_grad != real(0.0), kept_grad * old, real(0.0))
            + reset_grad_sum
        )
        write(KEPT_GRAD, outer, kept_grad)
        write(RESET_GRAD, outer, reset_grad)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_of_h_sum_grad_checked_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(
        nest: GridNest, OF_H_GRAD_SUM: GridOperand, OF3: GridOperand, RESET_GRAD_GRAD_SUM: GridOperand,
        PAST_GRAD: GridOperand, PAST_GRAD_2: GridOperand, RESET: GridOperand, TO_UPDATE_GRAD: GridOperand,
        TIME: GridOperand, OF_X: GridOperand, OF_H: GridOperand, RESET_GRAD: GridOperand, OF_X_2: GridOperand,
        OF_H_2: GridOperand, OF_H_SUM: GridOperand, OF_H_GRAD: GridOperand,
        OF_H_SUM_GRAD_CHECKED: GridOperand, most: ThreadTile, of_x_length: ThreadTile,
        of_x_stride: ThreadTile, of_x_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of_h_grad_sum = real(read(OF_H_GRAD_SUM, outer))
        of3 = int64(read(OF3, outer))
        reset_grad_grad_sum = real(read(RESET_GRAD_GRAD_SUM, outer))
        past_grad = real(read(PAST_GRAD, outer))
        past_grad_2 = real(read(PAST_GRAD_2, outer))
        reset = real(read(RESET, outer))
        to_update_grad = real(read(TO_UPDATE_GRAD, outer))
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, of_x_length)
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        of_h = real(read(OF_H, outer))
        part = of_x + of_h
        part_2 = -most
        reset_grad = real(read(RESET_GRAD, outer))
        of_x_2 = real(read(OF_X_2, outer, checked_index * of_x_stride_2))
        of_h_2 = real(read(OF_H_2, outer))
        part_3 = of_x_2 + of_h_2
        part_4 = maximum(part_3, part_2)
        part_5 = sigmoid(minimum(part_4, most))
        of_h_grad = (
            of_h_grad_sum
            + (
                select(
                    of3 == int64(2),
                    select(
                        reset_grad_grad_sum != real(0.0),
                        select(
                            past_grad != real(0.0),
                            reset_grad_grad_sum * past_grad if resets_product else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        past_grad_2 != real(0.0),
                        past_grad_2 * reset if resets_product else real(0.0),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    of3 == int64(0),
                    select(
                        to_update_grad != real(0.0),
                        select(
                            most >= maximum(part, part_2),
                            select(part > part_2, to_update_grad, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    of3 == int64(1),
                    select(
                        reset_grad != real(0.0),
                        select(
                            most >= part_4,
                            select(part_3 > part_2, reset_grad * (part_5 * (real(1.0) - part_5)), real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
            )
        )
        of_h_sum = real(read(OF_H_SUM, outer))
        of_h_sum_grad_checked = select(
            of_h_grad != real(0.0), select(absolute(of_h_sum) < real(INF), of_h_grad, real(NAN)), real(0.0),
        )
        write(OF_H_GRAD, outer, of_h_grad)
        write(OF_H_SUM_GRAD_CHECKED, outer, of_h_sum_grad_checked)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_old_grad_sum_2_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_H_SUM_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand,
        OLD_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, OF_H_SUM_GRAD_CHECKED, R_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            old_grad_sum = result_at(outer)
            write(OLD_GRAD_SUM, outer, old_grad_sum)

    return kernel


def gru_backward_backward_old_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_H_SUM_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand, OLD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_old_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_h_sum_grad_checked = real(read(OF_H_SUM_GRAD_CHECKED, inner))
            r_finite = real(read(R_FINITE, inner))
            running_old_grad_sum = feed(running_old_grad_sum, inner, of_h_sum_grad_checked * r_finite)
        old_grad_sum = outcome(running_old_grad_sum, outer, 0, 0)
        write(OLD_GRAD_SUM, outer, old_grad_sum)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
def gru_backward_backward_hidden_grad_carry_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD_GRAD_SUM: GridOperand, OLD: GridOperand, OLD_FINITE_GRAD_SUM: GridOperand,
        RESET_GRAD_GRAD_SUM: GridOperand, KEPT_GRAD_SUM: GridOperand, TO_UPDATE_GRAD_GRAD_SUM: GridOperand,
        NEW_GRAD: GridOperand, TO_UPDATE: GridOperand, HIDDEN_GRAD: GridOperand, TIME: GridOperand,
        LENGTHS: GridOperand, NEW_GRAD_2: GridOperand, KEPT_GRAD: GridOperand, RESET: GridOperand,
        L_2: GridOperand, OLD_GRAD: GridOperand, HIDDEN_GRAD_CARRY: GridOperand, lengths_is_None: ThreadTile,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        old_grad_sum = real(read(OLD_GRAD_SUM, outer))
        old = real(read(OLD, outer))
        old_finite_grad_sum = real(read(OLD_FINITE_GRAD_SUM, outer))
        reset_grad_grad_sum = real(read(RESET_GRAD_GRAD_SUM, outer))
        kept_grad_sum = real(read(KEPT_GRAD_SUM, outer))
        to_update_grad_grad_sum = real(read(TO_UPDATE_GRAD_GRAD_SUM, outer))
        new_grad = real(read(NEW_GRAD, outer))
        to_update = real(read(TO_UPDATE, outer))
        part = sigmoid(to_update)
        hidden_grad = real(read(HIDDEN_GRAD, outer))
        time = int64(read(TIME, outer))
        lengths = int64(read(LENGTHS, outer))
        new_grad_2 = real(read(NEW_GRAD_2, outer))
        kept_grad = real(read(KEPT_GRAD, outer))
        reset = real(read(RESET, outer))
        old_grad = (
            old_grad_sum
            + (
                select(absolute(old) < real(INF), old_finite_grad_sum, real(0.0))
                + (
                    select(
                        reset_grad_grad_sum != real(0.0),
                        select(kept_grad_sum != real(0.0), reset_grad_grad_sum * kept_grad_sum, real(0.0)),
                        real(0.0),
                    )
                    + select(
                        to_update_grad_grad_sum != real(0.0),
                        select(
                            new_grad != real(0.0),
                            to_update_grad_grad_sum * (part * (real(1.0) - part)) * new_grad,
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        hidden_grad != real(0.0),
                        select((lengths_is_None != int64(0)) | (time < lengths), real(0.0), hidden_grad),
                        real(0.0),
                    )
                    + select(new_grad_2 != real(0.0), new_grad_2 * part, real(0.0))
                    + select(kept_grad != real(0.0), kept_grad * reset, real(0.0))
                )
            )
        )
        l = int64(read(L_2, outer))
        part_2 = l - int64(1)
        hidden_grad_carry = select((part_2 >= int64(0)) & (part_2 < L), old_grad, real(0.0))
        write(OLD_GRAD, outer, old_grad)
        write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_______start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_7_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF3: GridOperand,
        PAST_GRAD_GRAD: GridOperand,
        CANDIDATE_GRAD: GridOperand,
        OF_X: GridOperand,
        PAST: GridOperand,
        CANDIDATE_GRAD_2: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile,
        of_x_grad_part_______length: ThreadTile,
        of_x_grad_part_______stride: ThreadTile,
        most: ThreadTile,
        of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(2)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            past_grad_grad = real(read(PAST_GRAD_GRAD, inner))
            candidate_grad = real(read(CANDIDATE_GRAD, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            past = real(read(PAST, inner))
            part_2 = of_x + past
            part_4 = maximum(part_2, part_3)
            part_5 = most >= part_4
            part_6 = part_2 > part_3
            part_7 = past_grad_grad * candidate_grad
            part_8 = tanh(minimum(part_4, most))
            part_9 = real(1.0) + part_8
            part_10 = real(1.0) - part_8
            part_11 = part_10 * part_9
            candidate_grad_2 = real(read(CANDIDATE_GRAD_2, inner))
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        past_grad_grad != real(0.0),
                        select(
                            candidate_grad != real(0.0),
                            select(
                                part_5,
                                select(
                                    part_6,
                                    select(
                                        part_5,
                                        select(
                                            part_6,
                                            (-(part_7 * part_9) + part_7 * part_10) * part_11,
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
                        real(0.0),
                    )
                    + select(
                        candidate_grad_2 != real(0.0),
                        select(part_5, select(part_6, candidate_grad_2 * part_11, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part_______length) * of_x_grad_part_______stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part________start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_8_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF3: GridOperand,
        TO_UPDATE_GRAD: GridOperand,
        OF_X: GridOperand,
        OF_H: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile,
        of_x_grad_part________length: ThreadTile,
        of_x_grad_part________stride: ThreadTile,
        most: ThreadTile,
        of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(0)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            to_update_grad = real(read(TO_UPDATE_GRAD, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            of_h = real(read(OF_H, inner))
            part_2 = of_x + of_h
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        to_update_grad != real(0.0),
                        select(
                            most >= maximum(part_2, part_3),
                            select(part_2 > part_3, to_update_grad, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part________length) * of_x_grad_part________stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_________start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_9_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF3: GridOperand,
        RESET_GRAD: GridOperand,
        OF_X: GridOperand,
        OF_H: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile,
        of_x_grad_part_________length: ThreadTile,
        of_x_grad_part_________stride: ThreadTile,
        most: ThreadTile,
        of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(1)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            reset_grad = real(read(RESET_GRAD, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            of_h = real(read(OF_H, inner))
            part_2 = of_x + of_h
            part_4 = maximum(part_2, part_3)
            part_5 = sigmoid(minimum(part_4, most))
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        reset_grad != real(0.0),
                        select(
                            most >= part_4,
                            select(part_2 > part_3, reset_grad * (part_5 * (real(1.0) - part_5)), real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part_________length)
                * of_x_grad_part_________stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_sum_grad_checked_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_GRAD_PART: GridOperand, OF_X_GRAD_PART_2: GridOperand,
        OF_X_GRAD_PART_3: GridOperand, OF_X_GRAD_PART_4: GridOperand, OF_X_GRAD_PART_5: GridOperand,
        OF_X_GRAD_PART_6: GridOperand, OF_X_SUM: GridOperand, OF_X_GRAD: GridOperand,
        OF_X_SUM_GRAD_CHECKED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_grad_part = real(read(OF_X_GRAD_PART, outer))
        of_x_grad_part_2 = real(read(OF_X_GRAD_PART_2, outer))
        of_x_grad_part_3 = real(read(OF_X_GRAD_PART_3, outer))
        of_x_grad_part_4 = real(read(OF_X_GRAD_PART_4, outer))
        of_x_grad_part_5 = real(read(OF_X_GRAD_PART_5, outer))
        of_x_grad_part_6 = real(read(OF_X_GRAD_PART_6, outer))
        of_x_grad = (
            of_x_grad_part
            + of_x_grad_part_2
            + of_x_grad_part_3
            + of_x_grad_part_4
            + of_x_grad_part_5
            + of_x_grad_part_6
        )
        of_x_sum = real(read(OF_X_SUM, outer))
        of_x_sum_grad_checked = select(
            of_x_grad != real(0.0), select(absolute(of_x_sum) < real(INF), of_x_grad, real(NAN)), real(0.0),
        )
        write(OF_X_GRAD, outer, of_x_grad)
        write(OF_X_SUM_GRAD_CHECKED, outer, of_x_sum_grad_checked)

    return kernel


# the gradient of x
def gru_backward_backward_x_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_X_SUM_GRAD_CHECKED: GridOperand, W_FINITE: GridOperand, X: GridOperand,
        X_FINITE_GRAD_SUM: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, OF_X_SUM_GRAD_CHECKED, W_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            x = real(read(X, outer))
            x_finite_grad_sum = real(read(X_FINITE_GRAD_SUM, outer))
            x_grad_sum = result_at(outer)
            write(X_GRAD, outer, x_grad_sum + select(absolute(x) < real(INF), x_finite_grad_sum, real(0.0)))

    return kernel


def gru_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_SUM_GRAD_CHECKED: GridOperand, W_FINITE: GridOperand, X: GridOperand,
        X_FINITE_GRAD_SUM: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite_grad_sum = real(read(X_FINITE_GRAD_SUM, outer))
        running_x_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_x_sum_grad_checked = real(read(OF_X_SUM_GRAD_CHECKED, inner))
            w_finite = real(read(W_FINITE, inner))
            running_x_grad_sum = feed(running_x_grad_sum, inner, of_x_sum_grad_checked * w_finite)
        x_grad_sum = outcome(running_x_grad_sum, outer, 0, 0)
        write(X_GRAD, outer, x_grad_sum + select(absolute(x) < real(INF), x_finite_grad_sum, real(0.0)))

    return kernel


# the gradient of w
def gru_backward_backward_w_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_X_SUM_GRAD_CHECKED: GridOperand, X_FINITE: GridOperand, W: GridOperand,
        W_FINITE_GRAD_SUM: GridOperand, W_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, OF_X_SUM_GRAD_CHECKED, X_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            w = real(read(W, outer))
            w_finite_grad_sum = real(read(W_FINITE_GRAD_SUM, outer))
            w_grad_sum = result_at(outer)
            write(W_GRAD, outer, w_grad_sum + select(absolute(w) < real(INF), w_finite_grad_sum, real(0.0)))

    return kernel


def gru_backward_backward_w_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_SUM_GRAD_CHECKED: GridOperand, X_FINITE: GridOperand, W: GridOperand,
        W_FINITE_GRAD_SUM: GridOperand, W_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite_grad_sum = real(read(W_FINITE_GRAD_SUM, outer))
        running_w_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_x_sum_grad_checked = real(read(OF_X_SUM_GRAD_CHECKED, inner))
            x_finite = real(read(X_FINITE, inner))
            running_w_grad_sum = feed(running_w_grad_sum, inner, of_x_sum_grad_checked * x_finite)
        w_grad_sum = outcome(running_w_grad_sum, outer, 0, 0)
        write(W_GRAD, outer, w_grad_sum + select(absolute(w) < real(INF), w_finite_grad_sum, real(0.0)))

    return kernel


# the gradient of r
def gru_backward_backward_r_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_H_SUM_GRAD_CHECKED: GridOperand, OLD_FINITE: GridOperand,
        R_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, OF_H_SUM_GRAD_CHECKED, OLD_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            r_grad_sum = result_at(outer)
            write(R_GRAD_SUM, outer, r_grad_sum)

    return kernel


def gru_backward_backward_r_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_H_SUM_GRAD_CHECKED: GridOperand, OLD_FINITE: GridOperand, R_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_r_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_h_sum_grad_checked = real(read(OF_H_SUM_GRAD_CHECKED, inner))
            old_finite = real(read(OLD_FINITE, inner))
            running_r_grad_sum = feed(running_r_grad_sum, inner, of_h_sum_grad_checked * old_finite)
        r_grad_sum = outcome(running_r_grad_sum, outer, 0, 0)
        write(R_GRAD_SUM, outer, r_grad_sum)

    return kernel


# the gradient of r
def gru_backward_backward_r_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF3: GridOperand, KEPT_GRAD_SUM_GRAD: GridOperand, PAST_SUM_GRAD: GridOperand,
        PAST_SUM_GRAD_2: GridOperand, KEPT_2: GridOperand, R_GRAD_SUM_2: GridOperand, R: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand, R_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(2)
        r_grad_sum_2 = real(read(R_GRAD_SUM_2, outer))
        r = real(read(R, outer))
        r_finite_grad_sum = real(read(R_FINITE_GRAD_SUM, outer))
        running_r_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            kept_grad_sum_grad = real(read(KEPT_GRAD_SUM_GRAD, inner))
            past_sum_grad = real(read(PAST_SUM_GRAD, inner))
            past_sum_grad_2 = real(read(PAST_SUM_GRAD_2, inner))
            kept_2 = real(read(KEPT_2, inner))
            running_r_grad_sum = feed(
                running_r_grad_sum,
                inner,
                select(
                    part,
                    select(
                        kept_grad_sum_grad != real(0.0),
                        select(past_sum_grad != real(0.0), kept_grad_sum_grad * past_sum_grad, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part,
                    select(past_sum_grad_2 != real(0.0), past_sum_grad_2 * kept_2, real(0.0)),
                    real(0.0),
                ),
            )
        r_grad_sum = outcome(running_r_grad_sum, outer, 0, 0)
        write(
            R_GRAD,
            outer,
            r_grad_sum_2 + select(absolute(r) < real(INF), r_finite_grad_sum, real(0.0)) + r_grad_sum,
        )

    return kernel


# the gradient of bias
def gru_backward_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(
        nest: GridNest, OF3: GridOperand, OF2: GridOperand, PAST_GRAD: GridOperand, OF_H_GRAD: GridOperand,
        OF_X_GRAD: GridOperand, BIAS_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(2)
        of2 = int64(read(OF2, outer))
        part_2 = of2 == int64(1)
        part_3 = of2 == int64(0)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            past_grad = real(read(PAST_GRAD, inner))
            of_h_grad = real(read(OF_H_GRAD, inner))
            of_x_grad = real(read(OF_X_GRAD, inner))
            running_bias_grad_sum = feed(
                running_bias_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(past_grad != real(0.0), real(0.0) if resets_product else past_grad, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_2, of_h_grad, real(0.0))
                + select(part_3, of_x_grad, real(0.0)),
            )
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 0)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel


# the gradient of h0
def gru_backward_backward_h0_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, OLD_GRAD: GridOperand, H0_GRAD: GridOperand, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_h0_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            l = int64(read(L_2, inner))
            part = l - int64(1)
            old_grad = real(read(OLD_GRAD, inner))
            running_h0_grad_sum = feed(
                running_h0_grad_sum, inner, select((part >= int64(0)) & (part < L), real(0.0), old_grad),
            )
        h0_grad_sum = outcome(running_h0_grad_sum, outer, 0, 0)
        write(H0_GRAD, outer, h0_grad_sum)

    return kernel
