# Generated from contraction/gru.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of GRUBackward."""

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
def gru_backward_time_nest(variant: GridVariant) -> Any:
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
def gru_backward_of_x_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, X: GridOperand, W: GridOperand, BIAS: GridOperand, OF_X_SUM: GridOperand,
        OF_X: GridOperand,
    ) -> None:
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
            bias = real(read(BIAS, outer))
            of_x_sum = result_at(outer)
            of_x = of_x_sum + bias
            write(OF_X_SUM, outer, of_x_sum)
            write(OF_X, outer, of_x)

    return kernel


def gru_backward_of_x_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, W: GridOperand, BIAS: GridOperand, OF_X_SUM: GridOperand,
        OF_X: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        bias = real(read(BIAS, outer))
        running_of_x_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            w = real(read(W, inner))
            running_of_x_sum = feed(running_of_x_sum, inner, x * w)
        of_x_sum = outcome(running_of_x_sum, outer, 0, 0)
        of_x = of_x_sum + bias
        write(OF_X_SUM, outer, of_x_sum)
        write(OF_X, outer, of_x)

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def gru_backward_hidden_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, HIDDEN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(HIDDEN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def gru_backward_hidden_grad_part_nest(variant: GridVariant) -> Any:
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
def gru_backward_r_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R: GridOperand, R_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite = select(absolute(r) < real(INF), r, real(0.0))
        write(R_FINITE, outer, r_finite)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_w_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_x_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_old_nest(variant: GridVariant) -> Any:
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
def gru_backward_of_h_product(variant: GridVariant) -> Any:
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


def gru_backward_of_h_nest(variant: GridVariant) -> Any:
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
def gru_backward_kept_nest(variant: GridVariant) -> Any:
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
def gru_backward_hidden_nest(variant: GridVariant) -> Any:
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
def gru_backward_old_finite_nest(variant: GridVariant) -> Any:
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
def gru_backward_past_sum_grad_nest(variant: GridVariant) -> Any:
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
def gru_backward_kept_grad_sum_nest(variant: GridVariant) -> Any:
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
def gru_backward_reset_grad_nest(variant: GridVariant) -> Any:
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
def gru_backward_of_h_sum_grad_checked_nest(variant: GridVariant) -> Any:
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
def gru_backward_old_grad_sum_product(variant: GridVariant) -> Any:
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


def gru_backward_old_grad_sum_nest(variant: GridVariant) -> Any:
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
def gru_backward_hidden_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD_GRAD_SUM: GridOperand, HIDDEN_GRAD: GridOperand, TIME: GridOperand,
        LENGTHS: GridOperand, NEW_GRAD: GridOperand, TO_UPDATE: GridOperand, KEPT_GRAD_SUM: GridOperand,
        RESET: GridOperand, L_2: GridOperand, OLD_GRAD: GridOperand, HIDDEN_GRAD_CARRY: GridOperand,
        lengths_is_None: ThreadTile, L: ThreadTile,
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
        write(OLD_GRAD, outer, old_grad)
        write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_of_x_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_of_x_grad_part_nest(variant: GridVariant) -> Any:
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
def gru_backward_of_x_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_of_x_grad_part_2_nest(variant: GridVariant) -> Any:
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
def gru_backward_of_x_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_of_x_grad_part_3_nest(variant: GridVariant) -> Any:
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
def gru_backward_of_x_sum_grad_checked_nest(variant: GridVariant) -> Any:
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


# the gradient of x
def gru_backward_x_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_X_SUM_GRAD_CHECKED: GridOperand, W_FINITE: GridOperand, X_GRAD: GridOperand,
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
            x_grad_sum = result_at(outer)
            write(X_GRAD, outer, x_grad_sum)

    return kernel


def gru_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_SUM_GRAD_CHECKED: GridOperand, W_FINITE: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_x_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_x_sum_grad_checked = real(read(OF_X_SUM_GRAD_CHECKED, inner))
            w_finite = real(read(W_FINITE, inner))
            running_x_grad_sum = feed(running_x_grad_sum, inner, of_x_sum_grad_checked * w_finite)
        x_grad_sum = outcome(running_x_grad_sum, outer, 0, 0)
        write(X_GRAD, outer, x_grad_sum)

    return kernel


# the gradient of w
def gru_backward_w_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_X_SUM_GRAD_CHECKED: GridOperand, X_FINITE: GridOperand, W_GRAD: GridOperand,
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
            w_grad_sum = result_at(outer)
            write(W_GRAD, outer, w_grad_sum)

    return kernel


def gru_backward_w_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_SUM_GRAD_CHECKED: GridOperand, X_FINITE: GridOperand, W_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_w_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_x_sum_grad_checked = real(read(OF_X_SUM_GRAD_CHECKED, inner))
            x_finite = real(read(X_FINITE, inner))
            running_w_grad_sum = feed(running_w_grad_sum, inner, of_x_sum_grad_checked * x_finite)
        w_grad_sum = outcome(running_w_grad_sum, outer, 0, 0)
        write(W_GRAD, outer, w_grad_sum)

    return kernel


# the gradient of r
def gru_backward_r_grad_sum_product(variant: GridVariant) -> Any:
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


def gru_backward_r_grad_sum_nest(variant: GridVariant) -> Any:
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
def gru_backward_r_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF3: GridOperand, PAST_SUM_GRAD: GridOperand, KEPT_2: GridOperand,
        R_GRAD_SUM_2: GridOperand, R_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(2)
        r_grad_sum_2 = real(read(R_GRAD_SUM_2, outer))
        running_r_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            past_sum_grad = real(read(PAST_SUM_GRAD, inner))
            kept_2 = real(read(KEPT_2, inner))
            running_r_grad_sum = feed(
                running_r_grad_sum,
                inner,
                select(
                    part, select(past_sum_grad != real(0.0), past_sum_grad * kept_2, real(0.0)), real(0.0),
                ),
            )
        r_grad_sum = outcome(running_r_grad_sum, outer, 0, 0)
        write(R_GRAD, outer, r_grad_sum_2 + r_grad_sum)

    return kernel


# the gradient of bias
def gru_backward_bias_grad_nest(variant: GridVariant) -> Any:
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
def gru_backward_h0_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_in_hidden] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, OLD_GRAD: GridOperand, H_GRAD: GridOperand, H0_GRAD: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        h_grad = real(read(H_GRAD, outer))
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
        write(H0_GRAD, outer, (real(0.0) if is_in_hidden else h_grad) + h0_grad_sum)

    return kernel
