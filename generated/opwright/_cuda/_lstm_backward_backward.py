# Generated from contraction/lstm.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of LSTMBackwardBackward."""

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
def lstm_backward_backward_time_nest(variant: GridVariant) -> Any:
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


# both[d, g, j] = bias[d, 0, g, j] + bias[d, 1, g, j]
def lstm_backward_backward_both_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, BIAS: GridOperand, BIAS_2: GridOperand, BOTH: GridOperand) -> None:
        outer = outer_place(nest)
        bias = real(read(BIAS, outer))
        bias_2 = real(read(BIAS_2, outer))
        both_2 = bias + bias_2
        write(BOTH, outer, both_2)

    return kernel


# of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_sum_product(variant: GridVariant) -> Any:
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


def lstm_backward_backward_of_x_sum_nest(variant: GridVariant) -> Any:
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


# of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_SUM: GridOperand, BOTH_2: GridOperand, OF_X: GridOperand) -> None:
        outer = outer_place(nest)
        of_x_sum = real(read(OF_X_SUM, outer))
        both_2 = real(read(BOTH_2, outer))
        of_x = of_x_sum + both_2
        write(OF_X, outer, of_x)

    return kernel


# the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
#     else old[s, d, n, j]
def lstm_backward_backward_hidden_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, HIDDEN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(HIDDEN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
#     else old[s, d, n, j]
def lstm_backward_backward_hidden_grad_part_nest(variant: GridVariant) -> Any:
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


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_backward_r_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R: GridOperand, R_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite = select(absolute(r) < real(INF), r, real(0.0))
        write(R_FINITE, outer, r_finite)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_w_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_x_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# the gradient through the gradient through both[d, g, j] = bias[d, 0, g, j] + bias[d, 1, g, j]
def lstm_backward_backward_both_grad_sum_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, BIAS_GRAD_GRAD: GridOperand, BOTH_GRAD_SUM_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_both_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2 = int64(read(OF2, inner))
            bias_grad_grad = real(read(BIAS_GRAD_GRAD, inner))
            running_both_grad_sum_grad_sum = feed(
                running_both_grad_sum_grad_sum,
                inner,
                select(of2 == int64(0), bias_grad_grad, real(0.0))
                + select(of2 == int64(1), bias_grad_grad, real(0.0)),
            )
        both_grad_sum_grad_sum = outcome(running_both_grad_sum_grad_sum, outer, 0, 0)
        write(BOTH_GRAD_SUM_GRAD_SUM, outer, both_grad_sum_grad_sum)

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     both[d, g, j]
def lstm_backward_backward_of_x_sum_grad_checked_grad_sum_product(variant: GridVariant) -> Any:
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


def lstm_backward_backward_of_x_sum_grad_checked_grad_sum_nest(variant: GridVariant) -> Any:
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
#     both[d, g, j]
def lstm_backward_backward_of_x_sum_grad_checked_grad_sum_2_product(variant: GridVariant) -> Any:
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


def lstm_backward_backward_of_x_sum_grad_checked_grad_sum_2_nest(variant: GridVariant) -> Any:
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
#     both[d, g, j]
def lstm_backward_backward_of_x_sum_grad_checked_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_sum_grad_checked_grad_sum = real(read(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer))
        of_x_sum_grad_checked_grad_sum_2 = real(read(OF_X_SUM_GRAD_CHECKED_GRAD_SUM_2, outer))
        of_x_sum_grad_checked_grad = of_x_sum_grad_checked_grad_sum + of_x_sum_grad_checked_grad_sum_2
        write(OF_X_SUM_GRAD_CHECKED_GRAD, outer, of_x_sum_grad_checked_grad)

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_backward_r_finite_2_nest(variant: GridVariant) -> Any:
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


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_w_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_x_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def lstm_backward_backward_old_nest(variant: GridVariant) -> Any:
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


# of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_backward_of_h_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, OLD: GridOperand, R: GridOperand, OF_H: GridOperand) -> None:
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
            of_h = result_at(outer)
            write(OF_H, outer, of_h)

    return kernel


def lstm_backward_backward_of_h_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD: GridOperand, R: GridOperand, OF_H: GridOperand) -> None:
        outer = outer_place(nest)
        running_of_h = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old = real(read(OLD, inner))
            r = real(read(R, inner))
            running_of_h = feed(running_of_h, inner, old * r)
        of_h = outcome(running_of_h, outer, 0, 0)
        write(OF_H, outer, of_h)

    return kernel


# held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])
# to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n, d, 0, j] + (peepholes[d, 0, j] * held[s, d,
#     n, j] if peeps else 0)
# to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n, d, 2, j] + (peepholes[d, 2, j] * held[s,
#     d, n, j] if peeps else 0)
# admit[s, d, n, j] = sigmoid(clip(to_admit[s, d, n, j], -most, most))
# forget[s, d, n, j] = 1 - admit[s, d, n, j] if coupled else sigmoid(clip(to_forget[s, d, n, j], -most, most))
# candidate[s, d, n, j] = tanh(clip(of_h[s, d, n, 3, j] + of_x[time[s, d], n, d, 3, j], -most, most))
# new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] + admit[s, d, n, j] * candidate[s, d, n, j],
#     -most_cell, most_cell)
# to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d, 1, j] + (peepholes[d, 1, j] * new[s, d,
#     n, j] if peeps else 0)
# emitted[s, d, n, j] = sigmoid(clip(to_emit[s, d, n, j], -most, most)) * tanh(new[s, d, n, j])
# cell[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else held[s, d, n, j]
# hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
def lstm_backward_backward_hidden_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps, coupled] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, CELL_2: GridOperand, C0: GridOperand, OF_H: GridOperand,
        TIME: GridOperand, OF_X: GridOperand, PEEPHOLES: GridOperand, OF_H_2: GridOperand,
        OF_X_2: GridOperand, PEEPHOLES_2: GridOperand, OF_H_3: GridOperand, OF_X_3: GridOperand,
        OF_H_4: GridOperand, OF_X_4: GridOperand, PEEPHOLES_3: GridOperand, LENGTHS: GridOperand,
        OLD: GridOperand, HELD: GridOperand, TO_ADMIT: GridOperand, TO_FORGET: GridOperand,
        ADMIT: GridOperand, FORGET: GridOperand, CANDIDATE: GridOperand, NEW: GridOperand,
        TO_EMIT: GridOperand, CELL: GridOperand, HIDDEN: GridOperand, L: ThreadTile, of_x_stride: ThreadTile,
        of_x_stride_2: ThreadTile, most: ThreadTile, of_x_stride_3: ThreadTile, most_cell: ThreadTile,
        of_x_stride_4: ThreadTile, lengths_is_None: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(1)
        cell_2 = real(read(CELL_2, outer))
        c0 = real(read(C0, outer))
        held = select((part >= int64(0)) & (part < L), cell_2, c0)
        of_h = real(read(OF_H, outer))
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, L)
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        peepholes = real(read(PEEPHOLES, outer))
        to_admit = of_h + of_x + (peepholes * held if peeps else real(0.0))
        of_h_2 = real(read(OF_H_2, outer))
        of_x_2 = real(read(OF_X_2, outer, checked_index * of_x_stride_2))
        peepholes_2 = real(read(PEEPHOLES_2, outer))
        to_forget = of_h_2 + of_x_2 + (peepholes_2 * held if peeps else real(0.0))
        part_2 = -most
        admit = sigmoid(minimum(maximum(to_admit, part_2), most))
        forget = real(1.0) - admit if coupled else sigmoid(minimum(maximum(to_forget, part_2), most))
        of_h_3 = real(read(OF_H_3, outer))
        of_x_3 = real(read(OF_X_3, outer, checked_index * of_x_stride_3))
        candidate = tanh(minimum(maximum(of_h_3 + of_x_3, part_2), most))
        new = minimum(maximum(forget * held + admit * candidate, -most_cell), most_cell)
        of_h_4 = real(read(OF_H_4, outer))
        of_x_4 = real(read(OF_X_4, outer, checked_index * of_x_stride_4))
        peepholes_3 = real(read(PEEPHOLES_3, outer))
        to_emit = of_h_4 + of_x_4 + (peepholes_3 * new if peeps else real(0.0))
        emitted = sigmoid(minimum(maximum(to_emit, part_2), most)) * tanh(new)
        lengths = int64(read(LENGTHS, outer))
        part_3 = (lengths_is_None != int64(0)) | (time < lengths)
        cell_3 = select(part_3, new, held)
        old = real(read(OLD, outer))
        hidden = select(part_3, emitted, old)
        write(HELD, outer, held)
        write(TO_ADMIT, outer, to_admit)
        write(TO_FORGET, outer, to_forget)
        write(ADMIT, outer, admit)
        write(FORGET, outer, forget)
        write(CANDIDATE, outer, candidate)
        write(NEW, outer, new)
        write(TO_EMIT, outer, to_emit)
        write(CELL, outer, cell_3)
        write(HIDDEN, outer, hidden)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_backward_old_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD: GridOperand, OLD_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        old = real(read(OLD, outer))
        old_finite = select(absolute(old) < real(INF), old, real(0.0))
        write(OLD_FINITE, outer, old_finite)

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H)
def lstm_backward_backward_of_h_grad_checked_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        R_GRAD_GRAD: GridOperand,
        OLD_FINITE: GridOperand,
        OF_H_GRAD_CHECKED_GRAD_SUM: GridOperand,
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
            of_h_grad_checked_grad_sum = result_at(outer)
            write(OF_H_GRAD_CHECKED_GRAD_SUM, outer, of_h_grad_checked_grad_sum)

    return kernel


def lstm_backward_backward_of_h_grad_checked_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        R_GRAD_GRAD: GridOperand,
        OLD_FINITE: GridOperand,
        OF_H_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_of_h_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            r_grad_grad = real(read(R_GRAD_GRAD, inner))
            old_finite = real(read(OLD_FINITE, inner))
            running_of_h_grad_checked_grad_sum = feed(
                running_of_h_grad_checked_grad_sum, inner, r_grad_grad * old_finite,
            )
        of_h_grad_checked_grad_sum = outcome(running_of_h_grad_checked_grad_sum, outer, 0, 0)
        write(OF_H_GRAD_CHECKED_GRAD_SUM, outer, of_h_grad_checked_grad_sum)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_backward_old_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD: GridOperand, OLD_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        old = real(read(OLD, outer))
        old_finite = select(absolute(old) < real(INF), old, real(0.0))
        write(OLD_FINITE, outer, old_finite)

    return kernel


# the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
#     else old[s, d, n, j]
# the gradient through cell[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     held[s, d, n, j]
# the gradient through emitted[s, d, n, j] = sigmoid(clip(to_emit[s, d, n, j], -most, most)) * tanh(new[s, d,
#     n, j])
# the gradient through to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d, 1, j] +
#     (peepholes[d, 1, j] * new[s, d, n, j] if peeps else 0)
# the gradient through new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] + admit[s, d, n, j] *
#     candidate[s, d, n, j], -most_cell, most_cell)
# the gradient through candidate[s, d, n, j] = tanh(clip(of_h[s, d, n, 3, j] + of_x[time[s, d], n, d, 3, j],
#     -most, most))
# the gradient through forget[s, d, n, j] = 1 - admit[s, d, n, j] if coupled else sigmoid(clip(to_forget[s, d,
#     n, j], -most, most))
# the gradient through admit[s, d, n, j] = sigmoid(clip(to_admit[s, d, n, j], -most, most))
# the gradient through to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n, d, 2, j] +
#     (peepholes[d, 2, j] * held[s, d, n, j] if peeps else 0)
# the gradient through to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n, d, 0, j] +
#     (peepholes[d, 0, j] * held[s, d, n, j] if peeps else 0)
# the gradient through held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])
def lstm_backward_backward_held_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_in_hidden, peeps, coupled] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, HIDDEN_GRAD_CARRY: GridOperand, H_GRAD: GridOperand,
        HIDDEN_GRAD_PART: GridOperand, CELL_GRAD_CARRY: GridOperand, C_GRAD: GridOperand, TIME: GridOperand,
        LENGTHS: GridOperand, TO_EMIT: GridOperand, NEW: GridOperand, PEEPHOLES: GridOperand,
        FORGET: GridOperand, HELD: GridOperand, ADMIT: GridOperand, CANDIDATE: GridOperand,
        TO_FORGET: GridOperand, PEEPHOLES_2: GridOperand, TO_ADMIT: GridOperand, PEEPHOLES_3: GridOperand,
        HIDDEN_GRAD: GridOperand, CELL_GRAD: GridOperand, EMITTED_GRAD: GridOperand,
        TO_EMIT_GRAD: GridOperand, NEW_GRAD: GridOperand, CANDIDATE_GRAD: GridOperand,
        FORGET_GRAD: GridOperand, ADMIT_GRAD: GridOperand, TO_FORGET_GRAD: GridOperand,
        TO_ADMIT_GRAD: GridOperand, HELD_GRAD: GridOperand, L: ThreadTile, shift: ThreadTile,
        lengths_is_None: ThreadTile, most: ThreadTile, most_cell: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(-1)
        part_2 = (part >= int64(0)) & (part < L)
        hidden_grad_carry = real(read(HIDDEN_GRAD_CARRY, outer))
        part_3 = l == shift
        h_grad = real(read(H_GRAD, outer))
        hidden_grad_part = real(read(HIDDEN_GRAD_PART, outer))
        hidden_grad = (
            select(part_2, hidden_grad_carry, real(0.0))
            + select(part_3, h_grad if is_in_hidden else real(0.0), real(0.0))
            + hidden_grad_part
        )
        cell_grad_carry = real(read(CELL_GRAD_CARRY, outer))
        c_grad = real(read(C_GRAD, outer))
        cell_grad = (
            select(part_2, cell_grad_carry, real(0.0))
            + select(part_3, c_grad if is_in_hidden else real(0.0), real(0.0))
        )
        time = int64(read(TIME, outer))
        lengths = int64(read(LENGTHS, outer))
        part_4 = (lengths_is_None != int64(0)) | (time < lengths)
        emitted_grad = select(hidden_grad != real(0.0), select(part_4, hidden_grad, real(0.0)), real(0.0))
        part_5 = emitted_grad != real(0.0)
        to_emit = real(read(TO_EMIT, outer))
        part_6 = -most
        part_7 = maximum(to_emit, part_6)
        new = real(read(NEW, outer))
        part_8 = tanh(new)
        part_9 = sigmoid(minimum(part_7, most))
        to_emit_grad = select(
            part_5,
            select(
                (most > part_7) | (most == part_7) & (-new < real(0.0)),
                select(
                    (to_emit > part_6) | (to_emit == part_6) & (new < real(0.0)),
                    emitted_grad * part_8 * (part_9 * (real(1.0) - part_9)),
                    real(0.0),
                ),
                real(0.0),
            ),
            real(0.0),
        )
        part_10 = cell_grad != real(0.0)
        peepholes = real(read(PEEPHOLES, outer))
        new_grad = (
            select(part_10, select(part_4, cell_grad, real(0.0)), real(0.0))
            + select(part_5, emitted_grad * part_9 * ((real(1.0) - part_8) * (real(1.0) + part_8)), real(0.0))
            + select(to_emit_grad != real(0.0), to_emit_grad * peepholes if peeps else real(0.0), real(0.0))
        )
        part_11 = new_grad != real(0.0)
        forget = real(read(FORGET, outer))
        held = real(read(HELD, outer))
        admit = real(read(ADMIT, outer))
        candidate = real(read(CANDIDATE, outer))
        part_12 = forget * held + admit * candidate
        part_13 = -most_cell
        part_14 = most_cell > maximum(part_12, part_13)
        part_15 = l - int64(1)
        part_16 = select((part_15 >= int64(0)) & (part_15 < L), real(0.0), real(1.0))
        part_17 = (part_12 > part_13) | (part_12 == part_13) & (part_16 * forget < real(0.0))
        candidate_grad = select(
            part_11, select(part_14, select(part_17, new_grad * admit, real(0.0)), real(0.0)), real(0.0),
        )
        forget_grad = select(
            part_11, select(part_14, select(part_17, new_grad * held, real(0.0)), real(0.0)), real(0.0),
        )
        part_18 = forget_grad != real(0.0)
        admit_grad = (
            select(
                part_11,
                select(part_14, select(part_17, new_grad * candidate, real(0.0)), real(0.0)),
                real(0.0),
            )
            + select(part_18, -forget_grad if coupled else real(0.0), real(0.0))
        )
        to_forget = real(read(TO_FORGET, outer))
        part_19 = maximum(to_forget, part_6)
        peepholes_2 = real(read(PEEPHOLES_2, outer))
        part_20 = part_16 * peepholes_2
        part_21 = sigmoid(minimum(part_19, most))
        to_forget_grad = select(
            part_18,
            real(0.0)
            if coupled
            else select(
                (most > part_19) | (most == part_19) & (-part_20 < real(0.0)),
                select(
                    (to_forget > part_6) | (to_forget == part_6) & (part_20 < real(0.0)),
                    forget_grad * (part_21 * (real(1.0) - part_21)),
                    real(0.0),
                ),
                real(0.0),
            ),
            real(0.0),
        )
        to_admit = real(read(TO_ADMIT, outer))
        part_22 = maximum(to_admit, part_6)
        peepholes_3 = real(read(PEEPHOLES_3, outer))
        part_23 = part_16 * peepholes_3
        part_24 = sigmoid(minimum(part_22, most))
        to_admit_grad = select(
            admit_grad != real(0.0),
            select(
                (most > part_22) | (most == part_22) & (-part_23 < real(0.0)),
                select(
                    (to_admit > part_6) | (to_admit == part_6) & (part_23 < real(0.0)),
                    admit_grad * (part_24 * (real(1.0) - part_24)),
                    real(0.0),
                ),
                real(0.0),
            ),
            real(0.0),
        )
        held_grad = (
            select(part_10, select(part_4, real(0.0), cell_grad), real(0.0))
            + select(
                part_11, select(part_14, select(part_17, new_grad * forget, real(0.0)), real(0.0)), real(0.0),
            )
            + select(
                to_forget_grad != real(0.0), to_forget_grad * peepholes_2 if peeps else real(0.0), real(0.0),
            )
            + select(
                to_admit_grad != real(0.0), to_admit_grad * peepholes_3 if peeps else real(0.0), real(0.0),
            )
        )
        write(HIDDEN_GRAD, outer, hidden_grad)
        write(CELL_GRAD, outer, cell_grad)
        write(EMITTED_GRAD, outer, emitted_grad)
        write(TO_EMIT_GRAD, outer, to_emit_grad)
        write(NEW_GRAD, outer, new_grad)
        write(CANDIDATE_GRAD, outer, candidate_grad)
        write(FORGET_GRAD, outer, forget_grad)
        write(ADMIT_GRAD, outer, admit_grad)
        write(TO_FORGET_GRAD, outer, to_forget_grad)
        write(TO_ADMIT_GRAD, outer, to_admit_grad)
        write(HELD_GRAD, outer, held_grad)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_backward_of_h_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF4: GridOperand, TO_EMIT_GRAD: GridOperand, CANDIDATE_GRAD: GridOperand,
        OF_H: GridOperand, TIME: GridOperand, OF_X: GridOperand, TO_FORGET_GRAD: GridOperand,
        TO_ADMIT_GRAD: GridOperand, OF_H_2: GridOperand, OF_H_GRAD: GridOperand,
        OF_H_GRAD_CHECKED: GridOperand, most: ThreadTile, of_x_length: ThreadTile, of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        to_emit_grad = real(read(TO_EMIT_GRAD, outer))
        candidate_grad = real(read(CANDIDATE_GRAD, outer))
        of_h = real(read(OF_H, outer))
        time = int64(read(TIME, outer))
        of_x = real(read(OF_X, outer, checked(0, outer, time, of_x_length) * of_x_stride))
        part = of_h + of_x
        part_2 = -most
        part_3 = maximum(part, part_2)
        part_4 = tanh(minimum(part_3, most))
        to_forget_grad = real(read(TO_FORGET_GRAD, outer))
        to_admit_grad = real(read(TO_ADMIT_GRAD, outer))
        of_h_grad = (
            select(of4 == int64(1), to_emit_grad, real(0.0))
            + select(
                of4 == int64(3),
                select(
                    candidate_grad != real(0.0),
                    select(
                        most >= part_3,
                        select(
                            part > part_2,
                            candidate_grad * ((real(1.0) - part_4) * (real(1.0) + part_4)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(of4 == int64(2), to_forget_grad, real(0.0))
            + select(of4 == int64(0), to_admit_grad, real(0.0))
        )
        of_h_2 = real(read(OF_H_2, outer))
        of_h_grad_checked = select(
            of_h_grad != real(0.0), select(absolute(of_h_2) < real(INF), of_h_grad, real(NAN)), real(0.0),
        )
        write(OF_H_GRAD, outer, of_h_grad)
        write(OF_H_GRAD_CHECKED, outer, of_h_grad_checked)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def lstm_backward_backward_old_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_H_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand,
        OLD_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, OF_H_GRAD_CHECKED, R_FINITE)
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


def lstm_backward_backward_old_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_H_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand, OLD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_old_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_h_grad_checked = real(read(OF_H_GRAD_CHECKED, inner))
            r_finite = real(read(R_FINITE, inner))
            running_old_grad_sum = feed(running_old_grad_sum, inner, of_h_grad_checked * r_finite)
        old_grad_sum = outcome(running_old_grad_sum, outer, 0, 0)
        write(OLD_GRAD_SUM, outer, old_grad_sum)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
# the gradient that cell has from later steps
def lstm_backward_backward_cell_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD_GRAD_SUM: GridOperand, HIDDEN_GRAD: GridOperand, TIME: GridOperand,
        LENGTHS: GridOperand, L_2: GridOperand, HELD_GRAD: GridOperand, HIDDEN_GRAD_CARRY: GridOperand,
        CELL_GRAD_CARRY: GridOperand, lengths_is_None: ThreadTile, L: ThreadTile,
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
        part_2 = (part >= int64(0)) & (part < L)
        hidden_grad_carry = select(part_2, old_grad, real(0.0))
        held_grad = real(read(HELD_GRAD, outer))
        cell_grad_carry = select(held_grad != real(0.0), select(part_2, held_grad, real(0.0)), real(0.0))
        write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)
        write(CELL_GRAD_CARRY, outer, cell_grad_carry)

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def lstm_backward_backward_of_h_grad_checked_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_H_GRAD_CHECKED: GridOperand, OF_H_GRAD_CHECKED_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        of_h_grad_checked = real(read(OF_H_GRAD_CHECKED, outer))
        of_h_grad_checked_finite = select(
            absolute(of_h_grad_checked) < real(INF), of_h_grad_checked, real(0.0),
        )
        write(OF_H_GRAD_CHECKED_FINITE, outer, of_h_grad_checked_finite)

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H)
def lstm_backward_backward_old_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, R_GRAD_GRAD: GridOperand, OF_H_GRAD_CHECKED: GridOperand,
        OLD_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, R_GRAD_GRAD, OF_H_GRAD_CHECKED)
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


def lstm_backward_backward_old_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, R_GRAD_GRAD: GridOperand, OF_H_GRAD_CHECKED: GridOperand,
        OLD_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_old_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            r_grad_grad = real(read(R_GRAD_GRAD, inner))
            of_h_grad_checked = real(read(OF_H_GRAD_CHECKED, inner))
            running_old_finite_grad_sum = feed(
                running_old_finite_grad_sum, inner, r_grad_grad * of_h_grad_checked,
            )
        old_finite_grad_sum = outcome(running_old_finite_grad_sum, outer, 0, 0)
        write(OLD_FINITE_GRAD_SUM, outer, old_finite_grad_sum)

    return kernel


# the gradient through the gradient through to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n,
#     d, 0, j] + (peepholes[d, 0, j] * held[s, d, n, j] if peeps else 0)
# the gradient through the gradient through to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n,
#     d, 2, j] + (peepholes[d, 2, j] * held[s, d, n, j] if peeps else 0)
# the gradient through the gradient through to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d,
#     1, j] + (peepholes[d, 1, j] * new[s, d, n, j] if peeps else 0)
# the gradient through new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] + admit[s, d, n, j] *
#     candidate[s, d, n, j], -most_cell, most_cell)
# the gradient through held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])
def lstm_backward_backward_held_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps] = variant.flags

    def kernel(
        nest: GridNest, OF3: GridOperand, TO_ADMIT_GRAD: GridOperand, PEEPHOLES_GRAD_GRAD: GridOperand,
        HELD: GridOperand, TO_FORGET_GRAD: GridOperand, TO_EMIT_GRAD: GridOperand, NEW: GridOperand,
        TO_ADMIT_GRAD_GRAD_SUM: GridOperand, TO_FORGET_GRAD_GRAD_SUM: GridOperand,
        TO_EMIT_GRAD_GRAD_SUM: GridOperand, NEW_GRAD_SUM: GridOperand, HELD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        to_admit_grad = real(read(TO_ADMIT_GRAD, outer))
        part_2 = to_admit_grad != real(0.0)
        held = real(read(HELD, outer))
        to_forget_grad = real(read(TO_FORGET_GRAD, outer))
        part_5 = to_forget_grad != real(0.0)
        to_emit_grad = real(read(TO_EMIT_GRAD, outer))
        part_7 = to_emit_grad != real(0.0)
        new = real(read(NEW, outer))
        running_to_admit_grad_grad_sum = start(outer, "sum", real)
        running_to_forget_grad_grad_sum = start(outer, "sum", real)
        running_to_emit_grad_grad_sum = start(outer, "sum", real)
        running_new_grad_sum = start(outer, "sum", real)
        running_held_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3 = int64(read(OF3, inner))
            part = of3 == int64(0)
            peepholes_grad_grad = real(read(PEEPHOLES_GRAD_GRAD, inner))
            part_3 = peepholes_grad_grad * held if peeps else real(0.0)
            part_4 = of3 == int64(2)
            part_6 = of3 == int64(1)
            running_to_admit_grad_grad_sum = feed(
                running_to_admit_grad_grad_sum,
                inner,
                select(part, select(part_2, part_3, real(0.0)), real(0.0)),
            )
            running_to_forget_grad_grad_sum = feed(
                running_to_forget_grad_grad_sum,
                inner,
                select(part_4, select(part_5, part_3, real(0.0)), real(0.0)),
            )
            running_to_emit_grad_grad_sum = feed(
                running_to_emit_grad_grad_sum,
                inner,
                select(
                    part_6,
                    select(part_7, peepholes_grad_grad * new if peeps else real(0.0), real(0.0)),
                    real(0.0),
                ),
            )
            running_new_grad_sum = feed(
                running_new_grad_sum,
                inner,
                select(
                    part_6,
                    select(part_7, peepholes_grad_grad * to_emit_grad if peeps else real(0.0), real(0.0)),
                    real(0.0),
                ),
            )
            running_held_grad_sum = feed(
                running_held_grad_sum,
                inner,
                select(
                    part_4,
                    select(part_5, peepholes_grad_grad * to_forget_grad if peeps else real(0.0), real(0.0)),
                    real(0.0),
                )
                + select(
                    part,
                    select(part_2, peepholes_grad_grad * to_admit_grad if peeps else real(0.0), real(0.0)),
                    real(0.0),
                ),
            )
        to_admit_grad_grad_sum = outcome(running_to_admit_grad_grad_sum, outer, 0, 0)
        to_forget_grad_grad_sum = outcome(running_to_forget_grad_grad_sum, outer, 0, 1)
        to_emit_grad_grad_sum = outcome(running_to_emit_grad_grad_sum, outer, 0, 2)
        new_grad_sum = outcome(running_new_grad_sum, outer, 0, 3)
        held_grad_sum = outcome(running_held_grad_sum, outer, 0, 4)
        write(TO_ADMIT_GRAD_GRAD_SUM, outer, to_admit_grad_grad_sum)
        write(TO_FORGET_GRAD_GRAD_SUM, outer, to_forget_grad_grad_sum)
        write(TO_EMIT_GRAD_GRAD_SUM, outer, to_emit_grad_grad_sum)
        write(NEW_GRAD_SUM, outer, new_grad_sum)
        write(HELD_GRAD_SUM, outer, held_grad_sum)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, OF4: GridOperand, TO_EMIT_GRAD: GridOperand,
        OF_X_GRAD_PART: GridOperand, of_x_length: ThreadTile, of_x_grad_part_length: ThreadTile,
        of_x_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(1)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            to_emit_grad = real(read(TO_EMIT_GRAD, inner))
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(part, to_emit_grad, real(0.0)),
                checked(1, inner, checked(0, inner, time, of_x_length), of_x_grad_part_length)
                * of_x_grad_part_stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, OF4: GridOperand, CANDIDATE_GRAD: GridOperand, OF_H: GridOperand,
        OF_X: GridOperand, OF_X_GRAD_PART: GridOperand, of_x_length: ThreadTile,
        of_x_grad_part__length: ThreadTile, of_x_grad_part__stride: ThreadTile, most: ThreadTile,
        of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(3)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            candidate_grad = real(read(CANDIDATE_GRAD, inner))
            of_h = real(read(OF_H, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            part_2 = of_h + of_x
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
                checked(1, inner, checked_index, of_x_grad_part__length) * of_x_grad_part__stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_3_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, OF4: GridOperand, TO_FORGET_GRAD: GridOperand,
        OF_X_GRAD_PART: GridOperand, of_x_length: ThreadTile, of_x_grad_part___length: ThreadTile,
        of_x_grad_part___stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(2)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            to_forget_grad = real(read(TO_FORGET_GRAD, inner))
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(part, to_forget_grad, real(0.0)),
                checked(1, inner, checked(0, inner, time, of_x_length), of_x_grad_part___length)
                * of_x_grad_part___stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_4_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TIME: GridOperand, OF4: GridOperand, TO_ADMIT_GRAD: GridOperand,
        OF_X_GRAD_PART: GridOperand, of_x_length: ThreadTile, of_x_grad_part____length: ThreadTile,
        of_x_grad_part____stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(0)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            to_admit_grad = real(read(TO_ADMIT_GRAD, inner))
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(part, to_admit_grad, real(0.0)),
                checked(1, inner, checked(0, inner, time, of_x_length), of_x_grad_part____length)
                * of_x_grad_part____stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_GRAD_PART: GridOperand, OF_X_GRAD_PART_2: GridOperand,
        OF_X_GRAD_PART_3: GridOperand, OF_X_GRAD_PART_4: GridOperand, OF_X_SUM: GridOperand,
        OF_X_GRAD: GridOperand, OF_X_SUM_GRAD_CHECKED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_grad_part = real(read(OF_X_GRAD_PART, outer))
        of_x_grad_part_2 = real(read(OF_X_GRAD_PART_2, outer))
        of_x_grad_part_3 = real(read(OF_X_GRAD_PART_3, outer))
        of_x_grad_part_4 = real(read(OF_X_GRAD_PART_4, outer))
        of_x_grad = of_x_grad_part + of_x_grad_part_2 + of_x_grad_part_3 + of_x_grad_part_4
        of_x_sum = real(read(OF_X_SUM, outer))
        of_x_sum_grad_checked = select(
            of_x_grad != real(0.0), select(absolute(of_x_sum) < real(INF), of_x_grad, real(NAN)), real(0.0),
        )
        write(OF_X_GRAD, outer, of_x_grad)
        write(OF_X_SUM_GRAD_CHECKED, outer, of_x_sum_grad_checked)

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     both[d, g, j]
def lstm_backward_backward_x_finite_grad_sum_product(variant: GridVariant) -> Any:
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


def lstm_backward_backward_x_finite_grad_sum_nest(variant: GridVariant) -> Any:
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
#     both[d, g, j]
def lstm_backward_backward_w_finite_grad_sum_product(variant: GridVariant) -> Any:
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


def lstm_backward_backward_w_finite_grad_sum_nest(variant: GridVariant) -> Any:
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
#     both[d, g, j]
def lstm_backward_backward_of_x_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        BOTH_GRAD_SUM_GRAD_SUM: GridOperand,
        OF_X_GRAD: GridOperand,
        OF_X_SUM: GridOperand,
        OF_X_SUM_GRAD_CHECKED_GRAD: GridOperand,
        OF_X_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        both_grad_sum_grad_sum = real(read(BOTH_GRAD_SUM_GRAD_SUM, outer))
        of_x_grad = real(read(OF_X_GRAD, outer))
        of_x_sum = real(read(OF_X_SUM, outer))
        of_x_sum_grad_checked_grad = real(read(OF_X_SUM_GRAD_CHECKED_GRAD, outer))
        of_x_grad_grad = (
            both_grad_sum_grad_sum
            + select(
                of_x_grad != real(0.0),
                select(absolute(of_x_sum) < real(INF), of_x_sum_grad_checked_grad, real(0.0)),
                real(0.0),
            )
        )
        write(OF_X_GRAD_GRAD, outer, of_x_grad_grad)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_5_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF4: GridOperand,
        OF4_2: GridOperand,
        CANDIDATE_GRAD: GridOperand,
        OF_H: GridOperand,
        OF_X: GridOperand,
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
        of4 = int64(read(OF4, outer))
        part = of4 == int64(3)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            of4_2 = int64(read(OF4_2, inner))
            candidate_grad = real(read(CANDIDATE_GRAD, inner))
            of_h = real(read(OF_H, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            part_2 = of_h + of_x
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
                        of4_2 == int64(3),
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


# the gradient through the gradient that cell has from later steps
# the gradient through the gradient that hidden has from later steps
# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def lstm_backward_backward_old_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        L_2: GridOperand,
        CELL_GRAD_CARRY_GRAD_CARRY: GridOperand,
        HIDDEN_GRAD_CARRY_GRAD_CARRY: GridOperand,
        H0_GRAD_GRAD: GridOperand,
        CELL_GRAD_CARRY_GRAD: GridOperand,
        OLD_GRAD_GRAD: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(1)
        part_2 = (part >= int64(0)) & (part < L)
        cell_grad_carry_grad_carry = real(read(CELL_GRAD_CARRY_GRAD_CARRY, outer))
        cell_grad_carry_grad = select(part_2, cell_grad_carry_grad_carry, real(0.0))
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
        write(CELL_GRAD_CARRY_GRAD, outer, cell_grad_carry_grad)
        write(OLD_GRAD_GRAD, outer, old_grad_grad)

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def lstm_backward_backward_old_grad_sum_grad_checked_nest(variant: GridVariant) -> Any:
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
#     H)
def lstm_backward_backward_of_h_grad_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        R_FINITE_FINITE: GridOperand,
        OF_H_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        OF_H_GRAD: GridOperand,
        OF_H: GridOperand,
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
            of_h_grad_checked_grad_sum_2 = real(read(OF_H_GRAD_CHECKED_GRAD_SUM_2, outer))
            of_h_grad = real(read(OF_H_GRAD, outer))
            of_h = real(read(OF_H, outer))
            of_h_grad_checked_grad_sum = result_at(outer)
            of_h_grad_checked_grad = of_h_grad_checked_grad_sum_2 + of_h_grad_checked_grad_sum
            of_h_grad_grad = select(
                of_h_grad != real(0.0),
                select(absolute(of_h) < real(INF), of_h_grad_checked_grad, real(0.0)),
                real(0.0),
            )
            write(OF_H_GRAD_GRAD, outer, of_h_grad_grad)

    return kernel


def lstm_backward_backward_of_h_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        R_FINITE_FINITE: GridOperand,
        OF_H_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        OF_H_GRAD: GridOperand,
        OF_H: GridOperand,
        OF_H_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_h_grad_checked_grad_sum_2 = real(read(OF_H_GRAD_CHECKED_GRAD_SUM_2, outer))
        of_h_grad = real(read(OF_H_GRAD, outer))
        of_h = real(read(OF_H, outer))
        running_of_h_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old_grad_sum_grad_checked = real(read(OLD_GRAD_SUM_GRAD_CHECKED, inner))
            r_finite_finite = real(read(R_FINITE_FINITE, inner))
            running_of_h_grad_checked_grad_sum = feed(
                running_of_h_grad_checked_grad_sum, inner, old_grad_sum_grad_checked * r_finite_finite,
            )
        of_h_grad_checked_grad_sum = outcome(running_of_h_grad_checked_grad_sum, outer, 0, 0)
        of_h_grad_checked_grad = of_h_grad_checked_grad_sum_2 + of_h_grad_checked_grad_sum
        of_h_grad_grad = select(
            of_h_grad != real(0.0),
            select(absolute(of_h) < real(INF), of_h_grad_checked_grad, real(0.0)),
            real(0.0),
        )
        write(OF_H_GRAD_GRAD, outer, of_h_grad_grad)

    return kernel


# the gradient through the gradient through held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])
# the gradient through the gradient through to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n,
#     d, 0, j] + (peepholes[d, 0, j] * held[s, d, n, j] if peeps else 0)
# the gradient through the gradient through to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n,
#     d, 2, j] + (peepholes[d, 2, j] * held[s, d, n, j] if peeps else 0)
# the gradient through the gradient through admit[s, d, n, j] = sigmoid(clip(to_admit[s, d, n, j], -most,
#     most))
# the gradient through the gradient through forget[s, d, n, j] = 1 - admit[s, d, n, j] if coupled else
#     sigmoid(clip(to_forget[s, d, n, j], -most, most))
# the gradient through the gradient through candidate[s, d, n, j] = tanh(clip(of_h[s, d, n, 3, j] +
#     of_x[time[s, d], n, d, 3, j], -most, most))
# the gradient through the gradient through new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] +
#     admit[s, d, n, j] * candidate[s, d, n, j], -most_cell, most_cell)
# the gradient through the gradient through to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d,
#     1, j] + (peepholes[d, 1, j] * new[s, d, n, j] if peeps else 0)
# the gradient through the gradient through emitted[s, d, n, j] = sigmoid(clip(to_emit[s, d, n, j], -most,
#     most)) * tanh(new[s, d, n, j])
# the gradient through the gradient through cell[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s,
#     d] < lengths[n] else held[s, d, n, j]
# the gradient through the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or
#     time[s, d] < lengths[n] else old[s, d, n, j]
def lstm_backward_backward_hidden_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps, coupled] = variant.flags

    def kernel(
        nest: GridNest,
        HELD_GRAD: GridOperand,
        L_2: GridOperand,
        C0_GRAD_GRAD: GridOperand,
        CELL_GRAD_CARRY_GRAD: GridOperand,
        OF4: GridOperand,
        TIME: GridOperand,
        OF_X_GRAD_GRAD: GridOperand,
        OF_H_GRAD_GRAD: GridOperand,
        TO_ADMIT_GRAD_GRAD_SUM_2: GridOperand,
        TO_ADMIT_GRAD: GridOperand,
        PEEPHOLES: GridOperand,
        OF_X_GRAD_GRAD_2: GridOperand,
        TO_FORGET_GRAD_GRAD_SUM_2: GridOperand,
        TO_FORGET_GRAD: GridOperand,
        PEEPHOLES_2: GridOperand,
        ADMIT_GRAD: GridOperand,
        TO_ADMIT: GridOperand,
        FORGET_GRAD: GridOperand,
        TO_FORGET: GridOperand,
        CANDIDATE_GRAD: GridOperand,
        OF_H: GridOperand,
        OF_X: GridOperand,
        OF_X_GRAD_GRAD_3: GridOperand,
        NEW_GRAD: GridOperand,
        FORGET: GridOperand,
        HELD: GridOperand,
        ADMIT: GridOperand,
        CANDIDATE: GridOperand,
        OF_X_GRAD_GRAD_4: GridOperand,
        TO_EMIT_GRAD_GRAD_SUM_2: GridOperand,
        TO_EMIT_GRAD: GridOperand,
        PEEPHOLES_3: GridOperand,
        EMITTED_GRAD: GridOperand,
        NEW: GridOperand,
        TO_EMIT: GridOperand,
        CELL_GRAD: GridOperand,
        LENGTHS: GridOperand,
        OLD_GRAD_GRAD: GridOperand,
        HIDDEN_GRAD: GridOperand,
        HELD_GRAD_GRAD: GridOperand,
        TO_ADMIT_GRAD_GRAD: GridOperand,
        TO_FORGET_GRAD_GRAD: GridOperand,
        ADMIT_GRAD_GRAD: GridOperand,
        FORGET_GRAD_GRAD: GridOperand,
        CANDIDATE_GRAD_GRAD_SUM: GridOperand,
        NEW_GRAD_GRAD: GridOperand,
        TO_EMIT_GRAD_GRAD: GridOperand,
        CELL_GRAD_GRAD: GridOperand,
        HIDDEN_GRAD_GRAD: GridOperand,
        L: ThreadTile,
        of_x_grad_grad_stride: ThreadTile,
        of_x_grad_grad_stride_2: ThreadTile,
        most: ThreadTile,
        of_x_stride: ThreadTile,
        of_x_grad_grad_stride_3: ThreadTile,
        most_cell: ThreadTile,
        of_x_grad_grad_stride_4: ThreadTile,
        lengths_is_None: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        held_grad = real(read(HELD_GRAD, outer))
        part = held_grad != real(0.0)
        l = int64(read(L_2, outer))
        part_2 = l - int64(1)
        part_3 = (part_2 >= int64(0)) & (part_2 < L)
        c0_grad_grad = real(read(C0_GRAD_GRAD, outer))
        cell_grad_carry_grad = real(read(CELL_GRAD_CARRY_GRAD, outer))
        held_grad_grad = (
            select(part, select(part_3, real(0.0), c0_grad_grad), real(0.0))
            + select(
                cell_grad_carry_grad != real(0.0),
                select(part, select(part_3, cell_grad_carry_grad, real(0.0)), real(0.0)),
                real(0.0),
            )
        )
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, L)
        part_5 = checked(1, outer, checked_index, L) * of_x_grad_grad_stride
        to_admit_grad_grad_sum_2 = real(read(TO_ADMIT_GRAD_GRAD_SUM_2, outer))
        part_7 = held_grad_grad != real(0.0)
        to_admit_grad = real(read(TO_ADMIT_GRAD, outer))
        peepholes = real(read(PEEPHOLES, outer))
        part_9 = checked(2, outer, checked_index, L) * of_x_grad_grad_stride_2
        to_forget_grad_grad_sum_2 = real(read(TO_FORGET_GRAD_GRAD_SUM_2, outer))
        to_forget_grad = real(read(TO_FORGET_GRAD, outer))
        peepholes_2 = real(read(PEEPHOLES_2, outer))
        admit_grad = real(read(ADMIT_GRAD, outer))
        to_admit = real(read(TO_ADMIT, outer))
        part_10 = -most
        part_11 = maximum(to_admit, part_10)
        part_12 = select(part_3, real(0.0), real(1.0))
        part_13 = part_12 * peepholes
        part_14 = sigmoid(minimum(part_11, most))
        forget_grad = real(read(FORGET_GRAD, outer))
        part_15 = forget_grad != real(0.0)
        to_forget = real(read(TO_FORGET, outer))
        part_16 = maximum(to_forget, part_10)
        part_17 = part_12 * peepholes_2
        part_18 = sigmoid(minimum(part_16, most))
        candidate_grad = real(read(CANDIDATE_GRAD, outer))
        part_21 = candidate_grad != real(0.0)
        of_h = real(read(OF_H, outer))
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        part_22 = of_h + of_x
        part_23 = maximum(part_22, part_10)
        part_24 = most >= part_23
        part_25 = part_22 > part_10
        part_26 = checked(3, outer, checked_index, L) * of_x_grad_grad_stride_3
        part_27 = tanh(minimum(part_23, most))
        part_28 = (real(1.0) - part_27) * (real(1.0) + part_27)
        new_grad = real(read(NEW_GRAD, outer))
        part_29 = new_grad != real(0.0)
        forget = real(read(FORGET, outer))
        held = real(read(HELD, outer))
        admit = real(read(ADMIT, outer))
        candidate = real(read(CANDIDATE, outer))
        part_30 = forget * held + admit * candidate
        part_31 = -most_cell
        part_32 = most_cell > maximum(part_30, part_31)
        part_33 = (part_30 > part_31) | (part_30 == part_31) & (part_12 * forget < real(0.0))
        part_35 = checked(4, outer, checked_index, L) * of_x_grad_grad_stride_4
        to_emit_grad_grad_sum_2 = real(read(TO_EMIT_GRAD_GRAD_SUM_2, outer))
        to_emit_grad = real(read(TO_EMIT_GRAD, outer))
        peepholes_3 = real(read(PEEPHOLES_3, outer))
        emitted_grad = real(read(EMITTED_GRAD, outer))
        part_37 = emitted_grad != real(0.0)
        new = real(read(NEW, outer))
        part_38 = tanh(new)
        to_emit = real(read(TO_EMIT, outer))
        part_39 = maximum(to_emit, part_10)
        part_40 = sigmoid(minimum(part_39, most))
        cell_grad = real(read(CELL_GRAD, outer))
        part_41 = cell_grad != real(0.0)
        lengths = int64(read(LENGTHS, outer))
        part_42 = (lengths_is_None != int64(0)) | (time < lengths)
        old_grad_grad = real(read(OLD_GRAD_GRAD, outer))
        hidden_grad = real(read(HIDDEN_GRAD, outer))
        part_43 = hidden_grad != real(0.0)
        running_to_admit_grad_grad_sum = start(outer, "sum", real)
        running_to_forget_grad_grad_sum = start(outer, "sum", real)
        running_candidate_grad_grad_sum = start(outer, "sum", real)
        running_to_emit_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of4 = int64(read(OF4, inner))
            part_4 = of4 == int64(0)
            of_x_grad_grad = real(read(OF_X_GRAD_GRAD, inner, part_5))
            of_h_grad_grad = real(read(OF_H_GRAD_GRAD, inner))
            part_6 = of_h_grad_grad != real(0.0)
            part_8 = of4 == int64(2)
            of_x_grad_grad_2 = real(read(OF_X_GRAD_GRAD_2, inner, part_9))
            part_20 = of4 == int64(3)
            of_x_grad_grad_3 = real(read(OF_X_GRAD_GRAD_3, inner, part_26))
            part_34 = of4 == int64(1)
            of_x_grad_grad_4 = real(read(OF_X_GRAD_GRAD_4, inner, part_35))
            running_to_admit_grad_grad_sum = feed(
                running_to_admit_grad_grad_sum,
                inner,
                select(part_4, of_x_grad_grad, real(0.0))
                + select(part_6, select(part_4, of_h_grad_grad, real(0.0)), real(0.0)),
            )
            running_to_forget_grad_grad_sum = feed(
                running_to_forget_grad_grad_sum,
                inner,
                select(part_8, of_x_grad_grad_2, real(0.0))
                + select(part_6, select(part_8, of_h_grad_grad, real(0.0)), real(0.0)),
            )
            running_candidate_grad_grad_sum = feed(
                running_candidate_grad_grad_sum,
                inner,
                select(
                    part_20,
                    select(
                        part_21,
                        select(part_24, select(part_25, of_x_grad_grad_3 * part_28, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_6,
                    select(
                        part_20,
                        select(
                            part_21,
                            select(part_24, select(part_25, of_h_grad_grad * part_28, real(0.0)), real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
            running_to_emit_grad_grad_sum = feed(
                running_to_emit_grad_grad_sum,
                inner,
                select(part_34, of_x_grad_grad_4, real(0.0))
                + select(part_6, select(part_34, of_h_grad_grad, real(0.0)), real(0.0)),
            )
        to_admit_grad_grad_sum = outcome(running_to_admit_grad_grad_sum, outer, 0, 0)
        to_forget_grad_grad_sum = outcome(running_to_forget_grad_grad_sum, outer, 0, 1)
        candidate_grad_grad_sum = outcome(running_candidate_grad_grad_sum, outer, 0, 2)
        to_emit_grad_grad_sum = outcome(running_to_emit_grad_grad_sum, outer, 0, 3)
        to_admit_grad_grad = (
            to_admit_grad_grad_sum_2
            + to_admit_grad_grad_sum
            + select(
                part_7,
                select(
                    to_admit_grad != real(0.0), held_grad_grad * peepholes if peeps else real(0.0), real(0.0),
                ),
                real(0.0),
            )
        )
        to_forget_grad_grad = (
            to_forget_grad_grad_sum_2
            + to_forget_grad_grad_sum
            + select(
                part_7,
                select(
                    to_forget_grad != real(0.0),
                    held_grad_grad * peepholes_2 if peeps else real(0.0),
                    real(0.0),
                ),
                real(0.0),
            )
        )
        admit_grad_grad = select(
            to_admit_grad_grad != real(0.0),
            select(
                admit_grad != real(0.0),
                select(
                    (most > part_11) | (most == part_11) & (-part_13 < real(0.0)),
                    select(
                        (to_admit > part_10) | (to_admit == part_10) & (part_13 < real(0.0)),
                        to_admit_grad_grad * (part_14 * (real(1.0) - part_14)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            ),
            real(0.0),
        )
        part_19 = admit_grad_grad != real(0.0)
        forget_grad_grad = (
            select(
                to_forget_grad_grad != real(0.0),
                select(
                    part_15,
                    real(0.0)
                    if coupled
                    else select(
                        (most > part_16) | (most == part_16) & (-part_17 < real(0.0)),
                        select(
                            (to_forget > part_10) | (to_forget == part_10) & (part_17 < real(0.0)),
                            to_forget_grad_grad * (part_18 * (real(1.0) - part_18)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_19, select(part_15, -admit_grad_grad if coupled else real(0.0), real(0.0)), real(0.0),
            )
        )
        new_grad_grad = (
            select(
                part_7,
                select(
                    part_29,
                    select(part_32, select(part_33, held_grad_grad * forget, real(0.0)), real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_19,
                select(
                    part_29,
                    select(part_32, select(part_33, admit_grad_grad * candidate, real(0.0)), real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                forget_grad_grad != real(0.0),
                select(
                    part_29,
                    select(part_32, select(part_33, forget_grad_grad * held, real(0.0)), real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                candidate_grad_grad_sum != real(0.0),
                select(
                    part_29,
                    select(part_32, select(part_33, candidate_grad_grad_sum * admit, real(0.0)), real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
        )
        part_36 = new_grad_grad != real(0.0)
        to_emit_grad_grad = (
            to_emit_grad_grad_sum_2
            + to_emit_grad_grad_sum
            + select(
                part_36,
                select(
                    to_emit_grad != real(0.0), new_grad_grad * peepholes_3 if peeps else real(0.0), real(0.0),
                ),
                real(0.0),
            )
        )
        emitted_grad_grad = (
            select(
                part_36,
                select(
                    part_37,
                    new_grad_grad * ((real(1.0) - part_38) * (real(1.0) + part_38)) * part_40,
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                to_emit_grad_grad != real(0.0),
                select(
                    part_37,
                    select(
                        (most > part_39) | (most == part_39) & (-new < real(0.0)),
                        select(
                            (to_emit > part_10) | (to_emit == part_10) & (new < real(0.0)),
                            to_emit_grad_grad * (part_40 * (real(1.0) - part_40)) * part_38,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
        )
        cell_grad_grad = (
            select(part_7, select(part_41, select(part_42, real(0.0), held_grad_grad), real(0.0)), real(0.0))
            + select(
                part_36, select(part_41, select(part_42, new_grad_grad, real(0.0)), real(0.0)), real(0.0),
            )
        )
        hidden_grad_grad = (
            select(
                old_grad_grad != real(0.0),
                select(part_43, select(part_42, real(0.0), old_grad_grad), real(0.0)),
                real(0.0),
            )
            + select(
                emitted_grad_grad != real(0.0),
                select(part_43, select(part_42, emitted_grad_grad, real(0.0)), real(0.0)),
                real(0.0),
            )
        )
        write(HELD_GRAD_GRAD, outer, held_grad_grad)
        write(TO_ADMIT_GRAD_GRAD, outer, to_admit_grad_grad)
        write(TO_FORGET_GRAD_GRAD, outer, to_forget_grad_grad)
        write(ADMIT_GRAD_GRAD, outer, admit_grad_grad)
        write(FORGET_GRAD_GRAD, outer, forget_grad_grad)
        write(CANDIDATE_GRAD_GRAD_SUM, outer, candidate_grad_grad_sum)
        write(NEW_GRAD_GRAD, outer, new_grad_grad)
        write(TO_EMIT_GRAD_GRAD, outer, to_emit_grad_grad)
        write(CELL_GRAD_GRAD, outer, cell_grad_grad)
        write(HIDDEN_GRAD_GRAD, outer, hidden_grad_grad)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_backward_of_h_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF4: GridOperand, OF4_2: GridOperand, CANDIDATE_GRAD: GridOperand, OF_H: GridOperand,
        TIME: GridOperand, OF_X: GridOperand, OF_X_GRAD_GRAD: GridOperand, OF_H_GRAD_GRAD: GridOperand,
        OF_H_GRAD_SUM: GridOperand, most: ThreadTile, of_x_length: ThreadTile, of_x_stride: ThreadTile,
        of_x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(3)
        candidate_grad = real(read(CANDIDATE_GRAD, outer))
        part_3 = candidate_grad != real(0.0)
        of_h = real(read(OF_H, outer))
        time = int64(read(TIME, outer))
        checked_index = checked(0, outer, time, of_x_length)
        of_x = real(read(OF_X, outer, checked_index * of_x_stride))
        part_4 = of_h + of_x
        part_5 = -most
        part_6 = maximum(part_4, part_5)
        part_7 = most >= part_6
        part_8 = part_4 > part_5
        part_9 = checked(1, outer, checked_index, of_x_length) * of_x_grad_grad_stride
        part_11 = tanh(minimum(part_6, most))
        part_12 = real(1.0) + part_11
        part_13 = real(1.0) - part_11
        part_14 = part_13 * part_12
        running_of_h_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of4_2 = int64(read(OF4_2, inner))
            part_2 = of4_2 == int64(3)
            of_x_grad_grad = real(read(OF_X_GRAD_GRAD, inner, part_9))
            part_10 = of_x_grad_grad * candidate_grad
            of_h_grad_grad = real(read(OF_H_GRAD_GRAD, inner))
            part_15 = of_h_grad_grad * candidate_grad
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
                                            (-(part_10 * part_12) + part_10 * part_13) * part_14,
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
                                                (-(part_15 * part_12) + part_15 * part_13) * part_14,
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
# the gradient that cell_grad_carry has from later steps
def lstm_backward_backward_cell_grad_carry_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        HIDDEN_GRAD_GRAD: GridOperand,
        L_2: GridOperand,
        CELL_GRAD_GRAD: GridOperand,
        HIDDEN_GRAD_CARRY_GRAD_CARRY: GridOperand,
        CELL_GRAD_CARRY_GRAD_CARRY: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        hidden_grad_grad = real(read(HIDDEN_GRAD_GRAD, outer))
        l = int64(read(L_2, outer))
        part = l - int64(-1)
        part_2 = (part >= int64(0)) & (part < L)
        hidden_grad_carry_grad_carry = select(
            hidden_grad_grad != real(0.0), select(part_2, hidden_grad_grad, real(0.0)), real(0.0),
        )
        cell_grad_grad = real(read(CELL_GRAD_GRAD, outer))
        cell_grad_carry_grad_carry = select(
            cell_grad_grad != real(0.0), select(part_2, cell_grad_grad, real(0.0)), real(0.0),
        )
        write(HIDDEN_GRAD_CARRY_GRAD_CARRY, outer, hidden_grad_carry_grad_carry)
        write(CELL_GRAD_CARRY_GRAD_CARRY, outer, cell_grad_carry_grad_carry)

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H)
def lstm_backward_backward_r_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        OF_H_GRAD_CHECKED_FINITE: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, OLD_GRAD_SUM_GRAD_CHECKED, OF_H_GRAD_CHECKED_FINITE)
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


def lstm_backward_backward_r_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        OF_H_GRAD_CHECKED_FINITE: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_r_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old_grad_sum_grad_checked = real(read(OLD_GRAD_SUM_GRAD_CHECKED, inner))
            of_h_grad_checked_finite = real(read(OF_H_GRAD_CHECKED_FINITE, inner))
            running_r_finite_grad_sum = feed(
                running_r_finite_grad_sum, inner, old_grad_sum_grad_checked * of_h_grad_checked_finite,
            )
        r_finite_grad_sum = outcome(running_r_finite_grad_sum, outer, 0, 0)
        write(R_FINITE_GRAD_SUM, outer, r_finite_grad_sum)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part______start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_6_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF4: GridOperand,
        OF_H_GRAD_GRAD: GridOperand,
        OF4_2: GridOperand,
        CANDIDATE_GRAD: GridOperand,
        OF_H: GridOperand,
        OF_X: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile,
        of_x_grad_part______length: ThreadTile,
        of_x_grad_part______stride: ThreadTile,
        most: ThreadTile,
        of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(3)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            of_h_grad_grad = real(read(OF_H_GRAD_GRAD, inner))
            of4_2 = int64(read(OF4_2, inner))
            candidate_grad = real(read(CANDIDATE_GRAD, inner))
            of_h = real(read(OF_H, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            part_2 = of_h + of_x
            part_4 = maximum(part_2, part_3)
            part_5 = most >= part_4
            part_6 = part_2 > part_3
            part_7 = of_h_grad_grad * candidate_grad
            part_8 = tanh(minimum(part_4, most))
            part_9 = real(1.0) + part_8
            part_10 = real(1.0) - part_8
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(
                    part,
                    select(
                        of_h_grad_grad != real(0.0),
                        select(
                            of4_2 == int64(3),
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
                    real(0.0),
                ),
                checked(1, inner, checked_index, of_x_grad_part______length) * of_x_grad_part______stride,
            )

    return kernel


# the gradient of y_grad
def lstm_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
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
# the gradient of c_grad
def lstm_backward_backward_c_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_in_hidden] = variant.flags

    def kernel(
        nest: GridNest, HIDDEN_GRAD_GRAD: GridOperand, L: GridOperand, CELL_GRAD_GRAD: GridOperand,
        H0_GRAD_GRAD: GridOperand, C0_GRAD_GRAD: GridOperand, H_GRAD_GRAD: GridOperand,
        C_GRAD_GRAD: GridOperand, shift: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        h0_grad_grad = real(read(H0_GRAD_GRAD, outer))
        c0_grad_grad = real(read(C0_GRAD_GRAD, outer))
        running_h_grad_grad_sum = start(outer, "sum", real)
        running_c_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            hidden_grad_grad = real(read(HIDDEN_GRAD_GRAD, inner))
            l = int64(read(L, inner))
            part = l == shift
            cell_grad_grad = real(read(CELL_GRAD_GRAD, inner))
            running_h_grad_grad_sum = feed(
                running_h_grad_grad_sum,
                inner,
                select(
                    hidden_grad_grad != real(0.0),
                    select(part, hidden_grad_grad if is_in_hidden else real(0.0), real(0.0)),
                    real(0.0),
                ),
            )
            running_c_grad_grad_sum = feed(
                running_c_grad_grad_sum,
                inner,
                select(
                    cell_grad_grad != real(0.0),
                    select(part, cell_grad_grad if is_in_hidden else real(0.0), real(0.0)),
                    real(0.0),
                ),
            )
        h_grad_grad_sum = outcome(running_h_grad_grad_sum, outer, 0, 0)
        c_grad_grad_sum = outcome(running_c_grad_grad_sum, outer, 0, 1)
        write(H_GRAD_GRAD, outer, (real(0.0) if is_in_hidden else h0_grad_grad) + h_grad_grad_sum)
        write(C_GRAD_GRAD, outer, (real(0.0) if is_in_hidden else c0_grad_grad) + c_grad_grad_sum)

    return kernel


# the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
#     else old[s, d, n, j]
# the gradient through cell[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     held[s, d, n, j]
# the gradient through emitted[s, d, n, j] = sigmoid(clip(to_emit[s, d, n, j], -most, most)) * tanh(new[s, d,
#     n, j])
# the gradient through to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d, 1, j] +
#     (peepholes[d, 1, j] * new[s, d, n, j] if peeps else 0)
# the gradient through new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] + admit[s, d, n, j] *
#     candidate[s, d, n, j], -most_cell, most_cell)
# the gradient through candidate[s, d, n, j] = tanh(clip(of_h[s, d, n, 3, j] + of_x[time[s, d], n, d, 3, j],
#     -most, most))
# the gradient through forget[s, d, n, j] = 1 - admit[s, d, n, j] if coupled else sigmoid(clip(to_forget[s, d,
#     n, j], -most, most))
# the gradient through admit[s, d, n, j] = sigmoid(clip(to_admit[s, d, n, j], -most, most))
# the gradient through to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n, d, 2, j] +
#     (peepholes[d, 2, j] * held[s, d, n, j] if peeps else 0)
# the gradient through to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n, d, 0, j] +
#     (peepholes[d, 0, j] * held[s, d, n, j] if peeps else 0)
# the gradient through held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])
def lstm_backward_backward_held_grad_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps, coupled] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, HIDDEN_GRAD_CARRY: GridOperand, CELL_GRAD_CARRY: GridOperand,
        TIME: GridOperand, LENGTHS: GridOperand, NEW_GRAD_GRAD: GridOperand, EMITTED_GRAD_2: GridOperand,
        TO_EMIT: GridOperand, NEW: GridOperand, TO_EMIT_GRAD_GRAD: GridOperand, NEW_GRAD_SUM: GridOperand,
        PEEPHOLES: GridOperand, ADMIT_GRAD_GRAD: GridOperand, NEW_GRAD_2: GridOperand, FORGET: GridOperand,
        HELD: GridOperand, ADMIT: GridOperand, CANDIDATE: GridOperand, HELD_GRAD_GRAD: GridOperand,
        CANDIDATE_GRAD_GRAD_SUM: GridOperand, TO_FORGET_GRAD_GRAD: GridOperand, FORGET_GRAD_2: GridOperand,
        TO_FORGET: GridOperand, PEEPHOLES_2: GridOperand, TO_ADMIT_GRAD_GRAD: GridOperand,
        ADMIT_GRAD_2: GridOperand, TO_ADMIT: GridOperand, PEEPHOLES_3: GridOperand,
        HELD_GRAD_SUM: GridOperand, FORGET_GRAD_GRAD: GridOperand, HIDDEN_GRAD: GridOperand,
        TO_EMIT_GRAD: GridOperand, CANDIDATE_GRAD: GridOperand, TO_FORGET_GRAD: GridOperand,
        TO_ADMIT_GRAD: GridOperand, HELD_GRAD: GridOperand, L: ThreadTile, lengths_is_None: ThreadTile,
        most: ThreadTile, most_cell: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(-1)
        part_2 = (part >= int64(0)) & (part < L)
        hidden_grad_carry = real(read(HIDDEN_GRAD_CARRY, outer))
        hidden_grad = select(part_2, hidden_grad_carry, real(0.0))
        cell_grad_carry = real(read(CELL_GRAD_CARRY, outer))
        cell_grad = select(part_2, cell_grad_carry, real(0.0))
        time = int64(read(TIME, outer))
        lengths = int64(read(LENGTHS, outer))
        part_3 = (lengths_is_None != int64(0)) | (time < lengths)
        emitted_grad = select(hidden_grad != real(0.0), select(part_3, hidden_grad, real(0.0)), real(0.0))
        new_grad_grad = real(read(NEW_GRAD_GRAD, outer))
        part_4 = new_grad_grad != real(0.0)
        emitted_grad_2 = real(read(EMITTED_GRAD_2, outer))
        part_5 = emitted_grad_2 != real(0.0)
        to_emit = real(read(TO_EMIT, outer))
        part_6 = -most
        part_7 = maximum(to_emit, part_6)
        new = real(read(NEW, outer))
        part_8 = (most > part_7) | (most == part_7) & (-new < real(0.0))
        part_9 = (to_emit > part_6) | (to_emit == part_6) & (new < real(0.0))
        part_10 = tanh(new)
        part_11 = real(1.0) - part_10
        part_12 = real(1.0) + part_10
        part_13 = part_11 * part_12
        part_14 = sigmoid(minimum(part_7, most))
        part_15 = real(1.0) - part_14
        part_16 = part_14 * part_15
        to_emit_grad_grad = real(read(TO_EMIT_GRAD_GRAD, outer))
        part_17 = to_emit_grad_grad != real(0.0)
        part_18 = to_emit_grad_grad * (emitted_grad_2 * part_10)
        part_19 = emitted_grad != real(0.0)
        to_emit_grad = (
            select(
                part_4,
                select(
                    part_5,
                    select(
                        part_8,
                        select(part_9, new_grad_grad * part_13 * emitted_grad_2 * part_16, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_17,
                select(
                    part_5,
                    select(
                        part_8,
                        select(
                            part_9,
                            select(
                                part_8,
                                select(part_9, (part_18 * part_15 - part_18 * part_14) * part_16, real(0.0)),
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
                part_19,
                select(part_8, select(part_9, emitted_grad * part_10 * part_16, real(0.0)), real(0.0)),
                real(0.0),
            )
        )
        new_grad_sum = real(read(NEW_GRAD_SUM, outer))
        part_20 = new_grad_grad * (emitted_grad_2 * part_14)
        part_21 = cell_grad != real(0.0)
        peepholes = real(read(PEEPHOLES, outer))
        new_grad = (
            new_grad_sum
            + (
                select(
                    part_4,
                    select(part_5, (-(part_20 * part_12) + part_20 * part_11) * part_13, real(0.0)),
                    real(0.0),
                )
                + select(
                    part_17,
                    select(
                        part_5,
                        select(
                            part_8,
                            select(part_9, to_emit_grad_grad * part_16 * emitted_grad_2 * part_13, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_21, select(part_3, cell_grad, real(0.0)), real(0.0))
                + select(part_19, emitted_grad * part_14 * part_13, real(0.0))
                + select(
                    to_emit_grad != real(0.0), to_emit_grad * peepholes if peeps else real(0.0), real(0.0),
                )
            )
        )
        admit_grad_grad = real(read(ADMIT_GRAD_GRAD, outer))
        new_grad_2 = real(read(NEW_GRAD_2, outer))
        part_22 = new_grad_2 != real(0.0)
        forget = real(read(FORGET, outer))
        held = real(read(HELD, outer))
        admit = real(read(ADMIT, outer))
        candidate = real(read(CANDIDATE, outer))
        part_23 = forget * held + admit * candidate
        part_24 = -most_cell
        part_25 = most_cell > maximum(part_23, part_24)
        part_26 = l - int64(1)
        part_27 = select((part_26 >= int64(0)) & (part_26 < L), real(0.0), real(1.0))
        part_28 = (part_23 > part_24) | (part_23 == part_24) & (part_27 * forget < real(0.0))
        part_29 = new_grad != real(0.0)
        candidate_grad = (
            select(
                admit_grad_grad != real(0.0),
                select(
                    part_22,
                    select(part_25, select(part_28, admit_grad_grad * new_grad_2, real(0.0)), real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_29, select(part_25, select(part_28, new_grad * admit, real(0.0)), real(0.0)), real(0.0),
            )
        )
        held_grad_grad = real(read(HELD_GRAD_GRAD, outer))
        forget_grad = (
            select(
                held_grad_grad != real(0.0),
                select(
                    part_22,
                    select(part_25, select(part_28, held_grad_grad * new_grad_2, real(0.0)), real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_29, select(part_25, select(part_28, new_grad * held, real(0.0)), real(0.0)), real(0.0),
            )
        )
        candidate_grad_grad_sum = real(read(CANDIDATE_GRAD_GRAD_SUM, outer))
        part_30 = forget_grad != real(0.0)
        admit_grad = (
            select(
                candidate_grad_grad_sum != real(0.0),
                select(
                    part_22,
                    select(
                        part_25, select(part_28, candidate_grad_grad_sum * new_grad_2, real(0.0)), real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_29,
                select(part_25, select(part_28, new_grad * candidate, real(0.0)), real(0.0)),
                real(0.0),
            )
            + select(part_30, -forget_grad if coupled else real(0.0), real(0.0))
        )
        to_forget_grad_grad = real(read(TO_FORGET_GRAD_GRAD, outer))
        forget_grad_2 = real(read(FORGET_GRAD_2, outer))
        to_forget = real(read(TO_FORGET, outer))
        part_31 = maximum(to_forget, part_6)
        peepholes_2 = real(read(PEEPHOLES_2, outer))
        part_32 = part_27 * peepholes_2
        part_33 = (most > part_31) | (most == part_31) & (-part_32 < real(0.0))
        part_34 = (to_forget > part_6) | (to_forget == part_6) & (part_32 < real(0.0))
        part_35 = to_forget_grad_grad * forget_grad_2
        part_36 = sigmoid(minimum(part_31, most))
        part_37 = real(1.0) - part_36
        part_38 = part_36 * part_37
        to_forget_grad = (
            select(
                to_forget_grad_grad != real(0.0),
                select(
                    forget_grad_2 != real(0.0),
                    real(0.0)
                    if coupled
                    else select(
                        part_33,
                        select(
                            part_34,
                            select(
                                part_33,
                                select(part_34, (part_35 * part_37 - part_35 * part_36) * part_38, real(0.0)),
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
                part_30,
                real(0.0)
                if coupled
                else select(part_33, select(part_34, forget_grad * part_38, real(0.0)), real(0.0)),
                real(0.0),
            )
        )
        to_admit_grad_grad = real(read(TO_ADMIT_GRAD_GRAD, outer))
        admit_grad_2 = real(read(ADMIT_GRAD_2, outer))
        to_admit = real(read(TO_ADMIT, outer))
        part_39 = maximum(to_admit, part_6)
        peepholes_3 = real(read(PEEPHOLES_3, outer))
        part_40 = part_27 * peepholes_3
        part_41 = (most > part_39) | (most == part_39) & (-part_40 < real(0.0))
        part_42 = (to_admit > part_6) | (to_admit == part_6) & (part_40 < real(0.0))
        part_43 = to_admit_grad_grad * admit_grad_2
        part_44 = sigmoid(minimum(part_39, most))
        part_45 = real(1.0) - part_44
        part_46 = part_44 * part_45
        to_admit_grad = (
            select(
                to_admit_grad_grad != real(0.0),
                select(
                    admit_grad_2 != real(0.0),
                    select(
                        part_41,
                        select(
                            part_42,
                            select(
                                part_41,
                                select(part_42, (part_43 * part_45 - part_43 * part_44) * part_46, real(0.0)),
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
                admit_grad != real(0.0),
                select(part_41, select(part_42, admit_grad * part_46, real(0.0)), real(0.0)),
                real(0.0),
            )
        )
        held_grad_sum = real(read(HELD_GRAD_SUM, outer))
        forget_grad_grad = real(read(FORGET_GRAD_GRAD, outer))
        held_grad = (
            held_grad_sum
            + (
                select(
                    forget_grad_grad != real(0.0),
                    select(
                        part_22,
                        select(part_25, select(part_28, forget_grad_grad * new_grad_2, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_21, select(part_3, real(0.0), cell_grad), real(0.0))
                + select(
                    part_29,
                    select(part_25, select(part_28, new_grad * forget, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    to_forget_grad != real(0.0),
                    to_forget_grad * peepholes_2 if peeps else real(0.0),
                    real(0.0),
                )
                + select(
                    to_admit_grad != real(0.0),
                    to_admit_grad * peepholes_3 if peeps else real(0.0),
                    real(0.0),
                )
            )
        )
        write(HIDDEN_GRAD, outer, hidden_grad)
        write(TO_EMIT_GRAD, outer, to_emit_grad)
        write(CANDIDATE_GRAD, outer, candidate_grad)
        write(TO_FORGET_GRAD, outer, to_forget_grad)
        write(TO_ADMIT_GRAD, outer, to_admit_grad)
        write(HELD_GRAD, outer, held_grad)

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_backward_of_h_grad_checked_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_H_GRAD_SUM: GridOperand, OF4: GridOperand, TO_EMIT_GRAD: GridOperand,
        CANDIDATE_GRAD: GridOperand, OF_H: GridOperand, TIME: GridOperand, OF_X: GridOperand,
        TO_FORGET_GRAD: GridOperand, TO_ADMIT_GRAD: GridOperand, OF_H_2: GridOperand,
        OF_H_GRAD_CHECKED: GridOperand, most: ThreadTile, of_x_length: ThreadTile, of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of_h_grad_sum = real(read(OF_H_GRAD_SUM, outer))
        of4 = int64(read(OF4, outer))
        to_emit_grad = real(read(TO_EMIT_GRAD, outer))
        candidate_grad = real(read(CANDIDATE_GRAD, outer))
        of_h = real(read(OF_H, outer))
        time = int64(read(TIME, outer))
        of_x = real(read(OF_X, outer, checked(0, outer, time, of_x_length) * of_x_stride))
        part = of_h + of_x
        part_2 = -most
        part_3 = maximum(part, part_2)
        part_4 = tanh(minimum(part_3, most))
        to_forget_grad = real(read(TO_FORGET_GRAD, outer))
        to_admit_grad = real(read(TO_ADMIT_GRAD, outer))
        of_h_grad = (
            of_h_grad_sum
            + (
                select(of4 == int64(1), to_emit_grad, real(0.0))
                + select(
                    of4 == int64(3),
                    select(
                        candidate_grad != real(0.0),
                        select(
                            most >= part_3,
                            select(
                                part > part_2,
                                candidate_grad * ((real(1.0) - part_4) * (real(1.0) + part_4)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(of4 == int64(2), to_forget_grad, real(0.0))
                + select(of4 == int64(0), to_admit_grad, real(0.0))
            )
        )
        of_h_2 = real(read(OF_H_2, outer))
        of_h_grad_checked = select(
            of_h_grad != real(0.0), select(absolute(of_h_2) < real(INF), of_h_grad, real(NAN)), real(0.0),
        )
        write(OF_H_GRAD_CHECKED, outer, of_h_grad_checked)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def lstm_backward_backward_old_grad_sum_2_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_H_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand,
        OLD_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, OF_H_GRAD_CHECKED, R_FINITE)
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


def lstm_backward_backward_old_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_H_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand, OLD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_old_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_h_grad_checked = real(read(OF_H_GRAD_CHECKED, inner))
            r_finite = real(read(R_FINITE, inner))
            running_old_grad_sum = feed(running_old_grad_sum, inner, of_h_grad_checked * r_finite)
        old_grad_sum = outcome(running_old_grad_sum, outer, 0, 0)
        write(OLD_GRAD_SUM, outer, old_grad_sum)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
# the gradient that cell has from later steps
def lstm_backward_backward_cell_grad_carry_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD_GRAD_SUM: GridOperand, OLD: GridOperand, OLD_FINITE_GRAD_SUM: GridOperand,
        HIDDEN_GRAD: GridOperand, TIME: GridOperand, LENGTHS: GridOperand, L_2: GridOperand,
        HELD_GRAD: GridOperand, OLD_GRAD: GridOperand, HIDDEN_GRAD_CARRY: GridOperand,
        CELL_GRAD_CARRY: GridOperand, lengths_is_None: ThreadTile, L: ThreadTile,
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
        part_2 = (part >= int64(0)) & (part < L)
        hidden_grad_carry = select(part_2, old_grad, real(0.0))
        held_grad = real(read(HELD_GRAD, outer))
        cell_grad_carry = select(held_grad != real(0.0), select(part_2, held_grad, real(0.0)), real(0.0))
        write(OLD_GRAD, outer, old_grad)
        write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)
        write(CELL_GRAD_CARRY, outer, cell_grad_carry)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_______start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_7_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF4: GridOperand,
        TO_EMIT_GRAD: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile,
        of_x_grad_part_______length: ThreadTile,
        of_x_grad_part_______stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(1)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            to_emit_grad = real(read(TO_EMIT_GRAD, inner))
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(part, to_emit_grad, real(0.0)),
                checked(1, inner, checked(0, inner, time, of_x_length), of_x_grad_part_______length)
                * of_x_grad_part_______stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part________start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_8_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF4: GridOperand,
        CANDIDATE_GRAD: GridOperand,
        OF_H: GridOperand,
        OF_X: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile,
        of_x_grad_part________length: ThreadTile,
        of_x_grad_part________stride: ThreadTile,
        most: ThreadTile,
        of_x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(3)
        part_3 = -most
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            checked_index = checked(0, inner, time, of_x_length)
            candidate_grad = real(read(CANDIDATE_GRAD, inner))
            of_h = real(read(OF_H, inner))
            of_x = real(read(OF_X, inner, checked_index * of_x_stride))
            part_2 = of_h + of_x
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
                checked(1, inner, checked_index, of_x_grad_part________length) * of_x_grad_part________stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_________start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_9_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF4: GridOperand,
        TO_FORGET_GRAD: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile,
        of_x_grad_part_________length: ThreadTile,
        of_x_grad_part_________stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(2)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            to_forget_grad = real(read(TO_FORGET_GRAD, inner))
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(part, to_forget_grad, real(0.0)),
                checked(1, inner, checked(0, inner, time, of_x_length), of_x_grad_part_________length)
                * of_x_grad_part_________stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part__________start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_backward_of_x_grad_part_10_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TIME: GridOperand,
        OF4: GridOperand,
        TO_ADMIT_GRAD: GridOperand,
        OF_X_GRAD_PART: GridOperand,
        of_x_length: ThreadTile,
        of_x_grad_part__________length: ThreadTile,
        of_x_grad_part__________stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(0)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            time = int64(read(TIME, inner))
            to_admit_grad = real(read(TO_ADMIT_GRAD, inner))
            add_to(
                OF_X_GRAD_PART,
                inner,
                select(part, to_admit_grad, real(0.0)),
                checked(1, inner, checked(0, inner, time, of_x_length), of_x_grad_part__________length)
                * of_x_grad_part__________stride,
            )

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
# the gradient through both[d, g, j] = bias[d, 0, g, j] + bias[d, 1, g, j]
def lstm_backward_backward_both_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_GRAD_PART: GridOperand, OF_X_GRAD_PART_2: GridOperand,
        OF_X_GRAD_PART_3: GridOperand, OF_X_GRAD_PART_4: GridOperand, OF_X_GRAD_PART_5: GridOperand,
        OF_X_GRAD_PART_6: GridOperand, OF_X_SUM: GridOperand, OF_X_SUM_GRAD_CHECKED: GridOperand,
        BOTH_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_both_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_x_grad_part = real(read(OF_X_GRAD_PART, inner))
            of_x_grad_part_2 = real(read(OF_X_GRAD_PART_2, inner))
            of_x_grad_part_3 = real(read(OF_X_GRAD_PART_3, inner))
            of_x_grad_part_4 = real(read(OF_X_GRAD_PART_4, inner))
            of_x_grad_part_5 = real(read(OF_X_GRAD_PART_5, inner))
            of_x_grad_part_6 = real(read(OF_X_GRAD_PART_6, inner))
            of_x_grad = (
                of_x_grad_part
                + of_x_grad_part_2
                + of_x_grad_part_3
                + of_x_grad_part_4
                + of_x_grad_part_5
                + of_x_grad_part_6
            )
            of_x_sum = real(read(OF_X_SUM, inner))
            of_x_sum_grad_checked = select(
                of_x_grad != real(0.0),
                select(absolute(of_x_sum) < real(INF), of_x_grad, real(NAN)),
                real(0.0),
            )
            write(OF_X_SUM_GRAD_CHECKED, inner, of_x_sum_grad_checked)
            running_both_grad_sum = feed(running_both_grad_sum, inner, of_x_grad)
        both_grad_sum = outcome(running_both_grad_sum, outer, 0, 0)
        write(BOTH_GRAD_SUM, outer, both_grad_sum)

    return kernel


# the gradient of x
def lstm_backward_backward_x_grad_product(variant: GridVariant) -> Any:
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


def lstm_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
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
def lstm_backward_backward_w_grad_product(variant: GridVariant) -> Any:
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


def lstm_backward_backward_w_grad_nest(variant: GridVariant) -> Any:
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
def lstm_backward_backward_r_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_H_GRAD_CHECKED: GridOperand, OLD_FINITE: GridOperand, R: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand, R_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, OF_H_GRAD_CHECKED, OLD_FINITE)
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


def lstm_backward_backward_r_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_H_GRAD_CHECKED: GridOperand, OLD_FINITE: GridOperand, R: GridOperand,
        R_FINITE_GRAD_SUM: GridOperand, R_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite_grad_sum = real(read(R_FINITE_GRAD_SUM, outer))
        running_r_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_h_grad_checked = real(read(OF_H_GRAD_CHECKED, inner))
            old_finite = real(read(OLD_FINITE, inner))
            running_r_grad_sum = feed(running_r_grad_sum, inner, of_h_grad_checked * old_finite)
        r_grad_sum = outcome(running_r_grad_sum, outer, 0, 0)
        write(R_GRAD, outer, r_grad_sum + select(absolute(r) < real(INF), r_finite_grad_sum, real(0.0)))

    return kernel


# the gradient of bias
def lstm_backward_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OF2: GridOperand, BOTH_GRAD_SUM: GridOperand, BIAS_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        both_grad_sum = real(read(BOTH_GRAD_SUM, outer))
        write(
            BIAS_GRAD,
            outer,
            select(of2 == int64(0), both_grad_sum, real(0.0))
            + select(of2 == int64(1), both_grad_sum, real(0.0)),
        )

    return kernel


# the gradient of h0
# the gradient of c0
def lstm_backward_backward_c0_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, OLD_GRAD: GridOperand, HELD_GRAD: GridOperand, H0_GRAD: GridOperand,
        C0_GRAD: GridOperand, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_h0_grad_sum = start(outer, "sum", real)
        running_c0_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            l = int64(read(L_2, inner))
            part = l - int64(1)
            part_2 = (part >= int64(0)) & (part < L)
            old_grad = real(read(OLD_GRAD, inner))
            held_grad = real(read(HELD_GRAD, inner))
            running_h0_grad_sum = feed(running_h0_grad_sum, inner, select(part_2, real(0.0), old_grad))
            running_c0_grad_sum = feed(
                running_c0_grad_sum,
                inner,
                select(held_grad != real(0.0), select(part_2, real(0.0), held_grad), real(0.0)),
            )
        h0_grad_sum = outcome(running_h0_grad_sum, outer, 0, 0)
        c0_grad_sum = outcome(running_c0_grad_sum, outer, 0, 1)
        write(H0_GRAD, outer, h0_grad_sum)
        write(C0_GRAD, outer, c0_grad_sum)

    return kernel


# the gradient of peepholes
def lstm_backward_backward_peepholes_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps] = variant.flags

    def kernel(
        nest: GridNest, OF3: GridOperand, HELD_GRAD_GRAD: GridOperand, TO_FORGET_GRAD: GridOperand,
        TO_FORGET_GRAD_2: GridOperand, HELD: GridOperand, TO_ADMIT_GRAD: GridOperand,
        TO_ADMIT_GRAD_2: GridOperand, NEW_GRAD_GRAD: GridOperand, TO_EMIT_GRAD: GridOperand,
        TO_EMIT_GRAD_2: GridOperand, NEW: GridOperand, PEEPHOLES_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(2)
        part_3 = of3 == int64(0)
        part_4 = of3 == int64(1)
        running_peepholes_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            held_grad_grad = real(read(HELD_GRAD_GRAD, inner))
            part_2 = held_grad_grad != real(0.0)
            to_forget_grad = real(read(TO_FORGET_GRAD, inner))
            to_forget_grad_2 = real(read(TO_FORGET_GRAD_2, inner))
            held = real(read(HELD, inner))
            to_admit_grad = real(read(TO_ADMIT_GRAD, inner))
            to_admit_grad_2 = real(read(TO_ADMIT_GRAD_2, inner))
            new_grad_grad = real(read(NEW_GRAD_GRAD, inner))
            to_emit_grad = real(read(TO_EMIT_GRAD, inner))
            to_emit_grad_2 = real(read(TO_EMIT_GRAD_2, inner))
            new = real(read(NEW, inner))
            running_peepholes_grad_sum = feed(
                running_peepholes_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(
                            to_forget_grad != real(0.0),
                            held_grad_grad * to_forget_grad if peeps else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        to_forget_grad_2 != real(0.0),
                        to_forget_grad_2 * held if peeps else real(0.0),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_3,
                    select(
                        part_2,
                        select(
                            to_admit_grad != real(0.0),
                            held_grad_grad * to_admit_grad if peeps else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        to_admit_grad_2 != real(0.0),
                        to_admit_grad_2 * held if peeps else real(0.0),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_4,
                    select(
                        new_grad_grad != real(0.0),
                        select(
                            to_emit_grad != real(0.0),
                            new_grad_grad * to_emit_grad if peeps else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        to_emit_grad_2 != real(0.0), to_emit_grad_2 * new if peeps else real(0.0), real(0.0),
                    ),
                    real(0.0),
                ),
            )
        peepholes_grad_sum = outcome(running_peepholes_grad_sum, outer, 0, 0)
        write(PEEPHOLES_GRAD, outer, peepholes_grad_sum)

    return kernel
