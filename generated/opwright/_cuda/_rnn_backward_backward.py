# Generated from contraction/rnn.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of RNNBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import (
    INF, NAN, absolute, converter, int64, logical_not, maximum, minimum, select, tanh,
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
def rnn_backward_backward_time_nest(variant: GridVariant) -> Any:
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


# of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_of_x_sum_product(variant: GridVariant) -> Any:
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


def rnn_backward_backward_of_x_sum_nest(variant: GridVariant) -> Any:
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


# of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_of_x_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_SUM: GridOperand, BIAS: GridOperand, BIAS_2: GridOperand, OF_X: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_sum = real(read(OF_X_SUM, outer))
        bias = real(read(BIAS, outer))
        bias_2 = real(read(BIAS_2, outer))
        of_x = of_x_sum + (bias + bias_2)
        write(OF_X, outer, of_x)

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def rnn_backward_backward_hidden_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, HIDDEN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(HIDDEN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def rnn_backward_backward_hidden_grad_part_nest(variant: GridVariant) -> Any:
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


# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_r_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R: GridOperand, R_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite = select(absolute(r) < real(INF), r, real(0.0))
        write(R_FINITE, outer, r_finite)

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_w_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_x_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_of_x_sum_grad_checked_grad_sum_product(variant: GridVariant) -> Any:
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


def rnn_backward_backward_of_x_sum_grad_checked_grad_sum_nest(variant: GridVariant) -> Any:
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


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_of_x_sum_grad_checked_grad_sum_2_product(variant: GridVariant) -> Any:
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


def rnn_backward_backward_of_x_sum_grad_checked_grad_sum_2_nest(variant: GridVariant) -> Any:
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


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_of_x_grad_part_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        OF2: GridOperand,
        BIAS_GRAD_GRAD: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD: GridOperand,
        OF_X_GRAD_PART_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_sum_grad_checked_grad_sum = real(read(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer))
        of_x_sum_grad_checked_grad_sum_2 = real(read(OF_X_SUM_GRAD_CHECKED_GRAD_SUM_2, outer))
        of_x_sum_grad_checked_grad = of_x_sum_grad_checked_grad_sum + of_x_sum_grad_checked_grad_sum_2
        running_of_x_grad_part_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2 = int64(read(OF2, inner))
            bias_grad_grad = real(read(BIAS_GRAD_GRAD, inner))
            running_of_x_grad_part_grad_sum = feed(
                running_of_x_grad_part_grad_sum,
                inner,
                select(of2 == int64(0), bias_grad_grad, real(0.0))
                + select(of2 == int64(1), bias_grad_grad, real(0.0)),
            )
        of_x_grad_part_grad_sum = outcome(running_of_x_grad_part_grad_sum, outer, 0, 0)
        write(OF_X_SUM_GRAD_CHECKED_GRAD, outer, of_x_sum_grad_checked_grad)
        write(OF_X_GRAD_PART_GRAD_SUM, outer, of_x_grad_part_grad_sum)

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_r_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, R_FINITE: GridOperand, R: GridOperand, R_FINITE_FINITE: GridOperand,
        R_FINITE_2: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        r_finite = real(read(R_FINITE, outer))
        r_finite_finite = select(absolute(r_finite) < real(INF), r_finite, real(0.0))
        r = real(read(R, outer))
        r_finite_2 = select(absolute(r) < real(INF), r, real(0.0))
        write(R_FINITE_FINITE, outer, r_finite_finite)
        write(R_FINITE_2, outer, r_finite_2)

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_w_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_x_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_backward_backward_old_nest(variant: GridVariant) -> Any:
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


# total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s, d], n, d, j], -most,
#     most)
# new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh" else max(total[s, d, n, j], 0)
# hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
def rnn_backward_backward_hidden_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [activation_is_tanh] = variant.flags

    def kernel(
        nest: GridNest, OLD: GridOperand, R: GridOperand, TIME: GridOperand, OF_X: GridOperand,
        LENGTHS: GridOperand, OLD_2: GridOperand, TOTAL_SUM: GridOperand, TOTAL: GridOperand,
        HIDDEN: GridOperand, of_x_length: ThreadTile, of_x_stride: ThreadTile, most: ThreadTile,
        lengths_is_None: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        time = int64(read(TIME, outer))
        of_x = real(read(OF_X, outer, checked(0, outer, time, of_x_length) * of_x_stride))
        lengths = int64(read(LENGTHS, outer))
        old_2 = real(read(OLD_2, outer))
        running_total_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old = real(read(OLD, inner))
            r = real(read(R, inner))
            running_total_sum = feed(running_total_sum, inner, old * r)
        total_sum = outcome(running_total_sum, outer, 0, 0)
        total = minimum(maximum(total_sum + of_x, -most), most)
        new = tanh(total) if activation_is_tanh else maximum(total, real(0.0))
        hidden = select((lengths_is_None != int64(0)) | (time < lengths), new, old_2)
        write(TOTAL_SUM, outer, total_sum)
        write(TOTAL, outer, total)
        write(HIDDEN, outer, hidden)

    return kernel


# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_old_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD: GridOperand, OLD_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        old = real(read(OLD, outer))
        old_finite = select(absolute(old) < real(INF), old, real(0.0))
        write(OLD_FINITE, outer, old_finite)

    return kernel


# the gradient through the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in
#     H) + of_x[time[s, d], n, d, j], -most, most)
def rnn_backward_backward_total_sum_grad_checked_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        R_GRAD_GRAD: GridOperand,
        OLD_FINITE: GridOperand,
        TOTAL_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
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
            total_sum_grad_checked_grad_sum = result_at(outer)
            write(TOTAL_SUM_GRAD_CHECKED_GRAD_SUM, outer, total_sum_grad_checked_grad_sum)

    return kernel


def rnn_backward_backward_total_sum_grad_checked_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        R_GRAD_GRAD: GridOperand,
        OLD_FINITE: GridOperand,
        TOTAL_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_total_sum_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            r_grad_grad = real(read(R_GRAD_GRAD, inner))
            old_finite = real(read(OLD_FINITE, inner))
            running_total_sum_grad_checked_grad_sum = feed(
                running_total_sum_grad_checked_grad_sum, inner, r_grad_grad * old_finite,
            )
        total_sum_grad_checked_grad_sum = outcome(running_total_sum_grad_checked_grad_sum, outer, 0, 0)
        write(TOTAL_SUM_GRAD_CHECKED_GRAD_SUM, outer, total_sum_grad_checked_grad_sum)

    return kernel


# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_old_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD: GridOperand, OLD_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        old = real(read(OLD, outer))
        old_finite = select(absolute(old) < real(INF), old, real(0.0))
        write(OLD_FINITE, outer, old_finite)

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
# the gradient through new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh" else max(total[s, d,
#     n, j], 0)
# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_total_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_in_hidden, activation_is_tanh] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, HIDDEN_GRAD_CARRY: GridOperand, H_GRAD: GridOperand,
        HIDDEN_GRAD_PART: GridOperand, TIME: GridOperand, LENGTHS: GridOperand, TOTAL: GridOperand,
        TOTAL_SUM: GridOperand, OF_X: GridOperand, HIDDEN_GRAD: GridOperand, NEW_GRAD: GridOperand,
        TOTAL_GRAD: GridOperand, TOTAL_SUM_GRAD: GridOperand, TOTAL_SUM_GRAD_CHECKED: GridOperand,
        L: ThreadTile, shift: ThreadTile, lengths_is_None: ThreadTile, most: ThreadTile,
        of_x_stride: ThreadTile,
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
        total = real(read(TOTAL, outer))
        part_2 = tanh(total)
        total_grad = select(
            new_grad != real(0.0),
            (new_grad * ((real(1.0) - part_2) * (real(1.0) + part_2)) if activation_is_tanh else real(0.0))
            + (real(0.0) if activation_is_tanh else select(total > real(0.0), new_grad, real(0.0))),
            real(0.0),
        )
        total_sum = real(read(TOTAL_SUM, outer))
        of_x = real(read(OF_X, outer, checked(0, outer, time, L) * of_x_stride))
        part_3 = total_sum + of_x
        part_4 = -most
        total_sum_grad = select(
            total_grad != real(0.0),
            select(
                most >= maximum(part_3, part_4), select(part_3 > part_4, total_grad, real(0.0)), real(0.0),
            ),
            real(0.0),
        )
        total_sum_grad_checked = select(
            total_sum_grad != real(0.0),
            select(absolute(total_sum) < real(INF), total_sum_grad, real(NAN)),
            real(0.0),
        )
        write(HIDDEN_GRAD, outer, hidden_grad)
        write(NEW_GRAD, outer, new_grad)
        write(TOTAL_GRAD, outer, total_grad)
        write(TOTAL_SUM_GRAD, outer, total_sum_grad)
        write(TOTAL_SUM_GRAD_CHECKED, outer, total_sum_grad_checked)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_backward_backward_old_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, TOTAL_SUM_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand,
        OLD_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, TOTAL_SUM_GRAD_CHECKED, R_FINITE)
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


def rnn_backward_backward_old_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOTAL_SUM_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand, OLD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_old_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            total_sum_grad_checked = real(read(TOTAL_SUM_GRAD_CHECKED, inner))
            r_finite = real(read(R_FINITE, inner))
            running_old_grad_sum = feed(running_old_grad_sum, inner, total_sum_grad_checked * r_finite)
        old_grad_sum = outcome(running_old_grad_sum, outer, 0, 0)
        write(OLD_GRAD_SUM, outer, old_grad_sum)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_backward_backward_total_sum_grad_checked_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OLD_GRAD_SUM: GridOperand,
        HIDDEN_GRAD: GridOperand,
        TIME: GridOperand,
        LENGTHS: GridOperand,
        L_2: GridOperand,
        TOTAL_SUM_GRAD_CHECKED: GridOperand,
        HIDDEN_GRAD_CARRY: GridOperand,
        TOTAL_SUM_GRAD_CHECKED_FINITE: GridOperand,
        lengths_is_None: ThreadTile,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        old_grad_sum = real(read(OLD_GRAD_SUM, outer))
        hidden_grad = real(read(HIDDEN_GRAD, outer))
        time = int64(read(TIME, outer))
        lengths = int64(read(LENGTHS, outer))
        old_grad = (
            old_grad_sum
            + select(
                hidden_grad != real(0.0),
                select((lengths_is_None != int64(0)) | (time < lengths), real(0.0), hidden_grad),
                real(0.0),
            )
        )
        l = int64(read(L_2, outer))
        part = l - int64(1)
        hidden_grad_carry = select((part >= int64(0)) & (part < L), old_grad, real(0.0))
        total_sum_grad_checked = real(read(TOTAL_SUM_GRAD_CHECKED, outer))
        total_sum_grad_checked_finite = select(
            absolute(total_sum_grad_checked) < real(INF), total_sum_grad_checked, real(0.0),
        )
        write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)
        write(TOTAL_SUM_GRAD_CHECKED_FINITE, outer, total_sum_grad_checked_finite)

    return kernel


# the gradient through the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in
#     H) + of_x[time[s, d], n, d, j], -most, most)
def rnn_backward_backward_old_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, R_GRAD_GRAD: GridOperand, TOTAL_SUM_GRAD_CHECKED: GridOperand,
        OLD_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, R_GRAD_GRAD, TOTAL_SUM_GRAD_CHECKED)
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


def rnn_backward_backward_old_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, R_GRAD_GRAD: GridOperand, TOTAL_SUM_GRAD_CHECKED: GridOperand,
        OLD_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_old_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            r_grad_grad = real(read(R_GRAD_GRAD, inner))
            total_sum_grad_checked = real(read(TOTAL_SUM_GRAD_CHECKED, inner))
            running_old_finite_grad_sum = feed(
                running_old_finite_grad_sum, inner, r_grad_grad * total_sum_grad_checked,
            )
        old_finite_grad_sum = outcome(running_old_finite_grad_sum, outer, 0, 0)
        write(OLD_FINITE_GRAD_SUM, outer, old_finite_grad_sum)

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, TOTAL_GRAD: GridOperand, TOTAL_SUM: GridOperand, OF_X: GridOperand,
        OF_X_GRAD_PART: GridOperand, of_x_length: ThreadTile, of_x_grad_part_length: ThreadTile,
        of_x_grad_part_stride: ThreadTile, most: ThreadTile, of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_2 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            total_grad = real(read(TOTAL_GRAD, inner))
            total_sum = real(read(TOTAL_SUM, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            part = total_sum + of_x
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    total_grad != real(0.0),
                    select(
                        most >= maximum(part, part_2),
                        select(part > part_2, total_grad, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part_length) * of_x_grad_part_stride,
            )

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_GRAD_PART: GridOperand, OF_X_SUM: GridOperand,
        OF_X_SUM_GRAD_CHECKED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_grad_part = real(read(OF_X_GRAD_PART, outer))
        of_x_sum = real(read(OF_X_SUM, outer))
        of_x_sum_grad_checked = select(
            of_x_grad_part != real(0.0),
            select(absolute(of_x_sum) < real(INF), of_x_grad_part, real(NAN)),
            real(0.0),
        )
        write(OF_X_SUM_GRAD_CHECKED, outer, of_x_sum_grad_checked)

    return kernel


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_x_finite_grad_sum_product(variant: GridVariant) -> Any:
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


def rnn_backward_backward_x_finite_grad_sum_nest(variant: GridVariant) -> Any:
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


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_w_finite_grad_sum_product(variant: GridVariant) -> Any:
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


def rnn_backward_backward_w_finite_grad_sum_nest(variant: GridVariant) -> Any:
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


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_of_x_grad_part_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF_X_GRAD_PART_GRAD_SUM: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        OF_X_SUM: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD: GridOperand,
        OF_X_GRAD_PART_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_grad_part_grad_sum = real(read(OF_X_GRAD_PART_GRAD_SUM, outer))
        of_x_grad_part = real(read(OF_X_GRAD_PART, outer))
        of_x_sum = real(read(OF_X_SUM, outer))
        of_x_sum_grad_checked_grad = real(read(OF_X_SUM_GRAD_CHECKED_GRAD, outer))
        of_x_grad_part_grad = (
            of_x_grad_part_grad_sum
            + select(
                of_x_grad_part != real(0.0),
                select(absolute(of_x_sum) < real(INF), of_x_sum_grad_checked_grad, real(0.0)),
                real(0.0),
            )
        )
        write(OF_X_GRAD_PART_GRAD, outer, of_x_grad_part_grad)

    return kernel


# the gradient through the gradient that hidden has from later steps
# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_backward_backward_old_grad_grad_nest(variant: GridVariant) -> Any:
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
def rnn_backward_backward_old_grad_sum_grad_checked_nest(variant: GridVariant) -> Any:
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


# the gradient through the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in
#     H) + of_x[time[s, d], n, d, j], -most, most)
# the gradient through the gradient through new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh"
#     else max(total[s, d, n, j], 0)
# the gradient through the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s,
#     d] < lengths[n] else old[s, d, n, j]
# the gradient that hidden_grad_carry has from later steps
def rnn_backward_backward_hidden_grad_carry_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [activation_is_tanh] = variant.flags

    def kernel(
        nest: GridNest,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        R_FINITE_FINITE: GridOperand,
        TOTAL_SUM_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        TOTAL_SUM_GRAD: GridOperand,
        TOTAL_SUM: GridOperand,
        TOTAL_GRAD: GridOperand,
        TIME: GridOperand,
        OF_X: GridOperand,
        OF_X_GRAD_PART_GRAD: GridOperand,
        NEW_GRAD: GridOperand,
        TOTAL: GridOperand,
        OLD_GRAD_GRAD: GridOperand,
        HIDDEN_GRAD: GridOperand,
        LENGTHS: GridOperand,
        L: GridOperand,
        TOTAL_GRAD_GRAD: GridOperand,
        HIDDEN_GRAD_GRAD: GridOperand,
        HIDDEN_GRAD_CARRY_GRAD_CARRY: GridOperand,
        most: ThreadTile,
        of_x_length: ThreadTile,
        of_x_stride: ThreadTile,
        of_x_grad_part_grad_stride: ThreadTile,
        lengths_is_None: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        total_sum_grad_checked_grad_sum_2 = real(read(TOTAL_SUM_GRAD_CHECKED_GRAD_SUM_2, outer))
        total_sum_grad = real(read(TOTAL_SUM_GRAD, outer))
        total_sum = real(read(TOTAL_SUM, outer))
        total_grad = real(read(TOTAL_GRAD, outer))
        part = total_grad != real(0.0)
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, of_x_length)
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        part_2 = total_sum + of_x
        part_3 = -most
        part_4 = most >= maximum(part_2, part_3)
        part_5 = part_2 > part_3
        of_x_grad_part_grad = real(
            read(
                OF_X_GRAD_PART_GRAD,
                outer,
                checked(1, outer, checked_index, of_x_length) * of_x_grad_part_grad_stride,
            ),
        )
        new_grad = real(read(NEW_GRAD, outer))
        total = real(read(TOTAL, outer))
        part_6 = tanh(total)
        old_grad_grad = real(read(OLD_GRAD_GRAD, outer))
        hidden_grad = real(read(HIDDEN_GRAD, outer))
        part_7 = hidden_grad != real(0.0)
        lengths = int64(read(LENGTHS, outer))
        part_8 = (lengths_is_None != int64(0)) | (time < lengths)
        l = int64(read(L, outer))
        part_9 = l - int64(-1)
        running_total_sum_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old_grad_sum_grad_checked = real(read(OLD_GRAD_SUM_GRAD_CHECKED, inner))
            r_finite_finite = real(read(R_FINITE_FINITE, inner))
            running_total_sum_grad_checked_grad_sum = feed(
                running_total_sum_grad_checked_grad_sum, inner, old_grad_sum_grad_checked * r_finite_finite,
            )
        total_sum_grad_checked_grad_sum = outcome(running_total_sum_grad_checked_grad_sum, outer, 0, 0)
        total_sum_grad_checked_grad = total_sum_grad_checked_grad_sum_2 + total_sum_grad_checked_grad_sum
        total_sum_grad_grad = select(
            total_sum_grad != real(0.0),
            select(absolute(total_sum) < real(INF), total_sum_grad_checked_grad, real(0.0)),
            real(0.0),
        )
        total_grad_grad = (
            select(part, select(part_4, select(part_5, of_x_grad_part_grad, real(0.0)), real(0.0)), real(0.0))
            + select(
                total_sum_grad_grad != real(0.0),
                select(
                    part,
                    select(part_4, select(part_5, total_sum_grad_grad, real(0.0)), real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
        )
        new_grad_grad = select(
            total_grad_grad != real(0.0),
            select(
                new_grad != real(0.0),
                (
                    total_grad_grad * ((real(1.0) - part_6) * (real(1.0) + part_6))
                    if activation_is_tanh
                    else real(0.0)
                )
                + (
                    real(0.0)
                    if activation_is_tanh
                    else select(total > real(0.0), total_grad_grad, real(0.0))
                ),
                real(0.0),
            ),
            real(0.0),
        )
        hidden_grad_grad = (
            select(
                old_grad_grad != real(0.0),
                select(part_7, select(part_8, real(0.0), old_grad_grad), real(0.0)),
                real(0.0),
            )
            + select(
                new_grad_grad != real(0.0),
                select(part_7, select(part_8, new_grad_grad, real(0.0)), real(0.0)),
                real(0.0),
            )
        )
        hidden_grad_carry_grad_carry = select(
            hidden_grad_grad != real(0.0),
            select((part_9 >= int64(0)) & (part_9 < of_x_length), hidden_grad_grad, real(0.0)),
            real(0.0),
        )
        write(TOTAL_GRAD_GRAD, outer, total_grad_grad)
        write(HIDDEN_GRAD_GRAD, outer, hidden_grad_grad)
        write(HIDDEN_GRAD_CARRY_GRAD_CARRY, outer, hidden_grad_carry_grad_carry)

    return kernel


# the gradient through the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in
#     H) + of_x[time[s, d], n, d, j], -most, most)
def rnn_backward_backward_r_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        TOTAL_SUM_GRAD_CHECKED_FINITE: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, OLD_GRAD_SUM_GRAD_CHECKED, TOTAL_SUM_GRAD_CHECKED_FINITE)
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


def rnn_backward_backward_r_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        TOTAL_SUM_GRAD_CHECKED_FINITE: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_r_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old_grad_sum_grad_checked = real(read(OLD_GRAD_SUM_GRAD_CHECKED, inner))
            total_sum_grad_checked_finite = real(read(TOTAL_SUM_GRAD_CHECKED_FINITE, inner))
            running_r_finite_grad_sum = feed(
                running_r_finite_grad_sum, inner, old_grad_sum_grad_checked * total_sum_grad_checked_finite,
            )
        r_finite_grad_sum = outcome(running_r_finite_grad_sum, outer, 0, 0)
        write(R_FINITE_GRAD_SUM, outer, r_finite_grad_sum)

    return kernel


# the gradient of y_grad
def rnn_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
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
def rnn_backward_backward_h_grad_grad_nest(variant: GridVariant) -> Any:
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
# the gradient through new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh" else max(total[s, d,
#     n, j], 0)
# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_total_sum_grad_checked_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [activation_is_tanh] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, HIDDEN_GRAD_CARRY: GridOperand, TIME: GridOperand,
        LENGTHS: GridOperand, TOTAL_GRAD_GRAD: GridOperand, NEW_GRAD_2: GridOperand, TOTAL: GridOperand,
        TOTAL_SUM: GridOperand, OF_X: GridOperand, HIDDEN_GRAD: GridOperand, TOTAL_GRAD: GridOperand,
        TOTAL_SUM_GRAD_CHECKED: GridOperand, L: ThreadTile, lengths_is_None: ThreadTile, most: ThreadTile,
        of_x_stride: ThreadTile,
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
        total_grad_grad = real(read(TOTAL_GRAD_GRAD, outer))
        new_grad_2 = real(read(NEW_GRAD_2, outer))
        part_2 = total_grad_grad * new_grad_2
        total = real(read(TOTAL, outer))
        part_3 = tanh(total)
        part_4 = real(1.0) + part_3
        part_5 = real(1.0) - part_3
        part_6 = part_5 * part_4
        part_7 = new_grad != real(0.0)
        total_grad = (
            select(
                total_grad_grad != real(0.0),
                select(
                    new_grad_2 != real(0.0),
                    (-(part_2 * part_4) + part_2 * part_5) * part_6 if activation_is_tanh else real(0.0),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(part_7, new_grad * part_6 if activation_is_tanh else real(0.0), real(0.0))
            + select(
                part_7,
                real(0.0) if activation_is_tanh else select(total > real(0.0), new_grad, real(0.0)),
                real(0.0),
            )
        )
        total_sum = real(read(TOTAL_SUM, outer))
        of_x = real(read(OF_X, outer, checked(0, outer, time, L) * of_x_stride))
        part_8 = total_sum + of_x
        part_9 = -most
        total_sum_grad = select(
            total_grad != real(0.0),
            select(
                most >= maximum(part_8, part_9), select(part_8 > part_9, total_grad, real(0.0)), real(0.0),
            ),
            real(0.0),
        )
        total_sum_grad_checked = select(
            total_sum_grad != real(0.0),
            select(absolute(total_sum) < real(INF), total_sum_grad, real(NAN)),
            real(0.0),
        )
        write(HIDDEN_GRAD, outer, hidden_grad)
        write(TOTAL_GRAD, outer, total_grad)
        write(TOTAL_SUM_GRAD_CHECKED, outer, total_sum_grad_checked)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_backward_backward_old_grad_sum_2_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, TOTAL_SUM_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand,
        OLD_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, TOTAL_SUM_GRAD_CHECKED, R_FINITE)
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


def rnn_backward_backward_old_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOTAL_SUM_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand, OLD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_old_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            total_sum_grad_checked = real(read(TOTAL_SUM_GRAD_CHECKED, inner))
            r_finite = real(read(R_FINITE, inner))
            running_old_grad_sum = feed(running_old_grad_sum, inner, total_sum_grad_checked * r_finite)
        old_grad_sum = outcome(running_old_grad_sum, outer, 0, 0)
        write(OLD_GRAD_SUM, outer, old_grad_sum)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
def rnn_backward_backward_hidden_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD_GRAD_SUM: GridOperand, OLD: GridOperand, OLD_FINITE_GRAD_SUM: GridOperand,
        HIDDEN_GRAD: GridOperand, TIME: GridOperand, LENGTHS: GridOperand, L_2: GridOperand,
        OLD_GRAD: GridOperand, HIDDEN_GRAD_CARRY: GridOperand, lengths_is_None: ThreadTile, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        old_grad_sum = real(read(OLD_GRAD_SUM, outer))
        old = real(read(OLD, outer))
        old_finite_grad_sum = real(read(OLD_FINITE_GRAD_SUM, outer))
        hidden_grad = real(read(HIDDEN_GRAD, outer))
        time = int64(read(TIME, outer))
        lengths = int64(read(LENGTHS, outer))
        old_grad = (
            old_grad_sum
            + (
                select(absolute(old) < real(INF), old_finite_grad_sum, real(0.0))
                + select(
                    hidden_grad != real(0.0),
                    select((lengths_is_None != int64(0)) | (time < lengths), real(0.0), hidden_grad),
                    real(0.0),
                )
            )
        )
        l = int64(read(L_2, outer))
        part = l - int64(1)
        hidden_grad_carry = select((part >= int64(0)) & (part < L), old_grad, real(0.0))
        write(OLD_GRAD, outer, old_grad)
        write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, TOTAL_GRAD: GridOperand, TOTAL_SUM: GridOperand, OF_X: GridOperand,
        OF_X_GRAD_PART: GridOperand, of_x_length: ThreadTile, of_x_grad_part__length: ThreadTile,
        of_x_grad_part__stride: ThreadTile, most: ThreadTile, of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_2 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            total_grad = real(read(TOTAL_GRAD, inner))
            total_sum = real(read(TOTAL_SUM, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            part = total_sum + of_x
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    total_grad != real(0.0),
                    select(
                        most >= maximum(part, part_2),
                        select(part > part_2, total_grad, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part__length) * of_x_grad_part__stride,
            )

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_sum_grad_checked_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_GRAD_PART: GridOperand, OF_X_SUM: GridOperand,
        OF_X_SUM_GRAD_CHECKED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_grad_part = real(read(OF_X_GRAD_PART, outer))
        of_x_sum = real(read(OF_X_SUM, outer))
        of_x_sum_grad_checked = select(
            of_x_grad_part != real(0.0),
            select(absolute(of_x_sum) < real(INF), of_x_grad_part, real(NAN)),
            real(0.0),
        )
        write(OF_X_SUM_GRAD_CHECKED, outer, of_x_sum_grad_checked)

    return kernel


# the gradient of x
def rnn_backward_backward_x_grad_product(variant: GridVariant) -> Any:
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


def rnn_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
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
def rnn_backward_backward_w_grad_product(variant: GridVariant) -> Any:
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


def rnn_backward_backward_w_grad_nest(variant: GridVariant) -> Any:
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
def rnn_backward_backward_r_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, TOTAL_SUM_GRAD_CHECKED: GridOperand, OLD_FINITE: GridOperand, R: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand, R_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, TOTAL_SUM_GRAD_CHECKED, OLD_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            r = real(read(R, outer))
            r_finite_grad_sum = real(read(R_FINITE_GRAD_SUM, outer))
            r_grad_sum = result_at(outer)
            write(R_GRAD, outer, r_grad_sum + select(absolute(r) < real(INF), r_finite_grad_sum, real(0.0)))

    return kernel


def rnn_backward_backward_r_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOTAL_SUM_GRAD_CHECKED: GridOperand, OLD_FINITE: GridOperand, R: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand, R_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite_grad_sum = real(read(R_FINITE_GRAD_SUM, outer))
        running_r_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            total_sum_grad_checked = real(read(TOTAL_SUM_GRAD_CHECKED, inner))
            old_finite = real(read(OLD_FINITE, inner))
            running_r_grad_sum = feed(running_r_grad_sum, inner, total_sum_grad_checked * old_finite)
        r_grad_sum = outcome(running_r_grad_sum, outer, 0, 0)
        write(R_GRAD, outer, r_grad_sum + select(absolute(r) < real(INF), r_finite_grad_sum, real(0.0)))

    return kernel


# the gradient of bias
def rnn_backward_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OF2: GridOperand, OF_X_GRAD_PART: GridOperand, BIAS_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = of2 == int64(0)
        part_2 = of2 == int64(1)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_x_grad_part = real(read(OF_X_GRAD_PART, inner))
            running_bias_grad_sum = feed(
                running_bias_grad_sum,
                inner,
                select(part, of_x_grad_part, real(0.0)) + select(part_2, of_x_grad_part, real(0.0)),
            )
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 0)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel


# the gradient of h0
def rnn_backward_backward_h0_grad_nest(variant: GridVariant) -> Any:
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
