# Generated from contraction/rnn.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of RNNBackward."""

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
def rnn_backward_time_nest(variant: GridVariant) -> Any:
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
def rnn_backward_of_x_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, X: GridOperand, W: GridOperand, BIAS: GridOperand, BIAS_2: GridOperand,
        OF_X_SUM: GridOperand, OF_X: GridOperand,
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
            bias_2 = real(read(BIAS_2, outer))
            of_x_sum = result_at(outer)
            of_x = of_x_sum + (bias + bias_2)
            write(OF_X_SUM, outer, of_x_sum)
            write(OF_X, outer, of_x)

    return kernel


def rnn_backward_of_x_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, W: GridOperand, BIAS: GridOperand, BIAS_2: GridOperand,
        OF_X_SUM: GridOperand, OF_X: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        bias = real(read(BIAS, outer))
        bias_2 = real(read(BIAS_2, outer))
        running_of_x_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            w = real(read(W, inner))
            running_of_x_sum = feed(running_of_x_sum, inner, x * w)
        of_x_sum = outcome(running_of_x_sum, outer, 0, 0)
        of_x = of_x_sum + (bias + bias_2)
        write(OF_X_SUM, outer, of_x_sum)
        write(OF_X, outer, of_x)

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def rnn_backward_hidden_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, HIDDEN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(HIDDEN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def rnn_backward_hidden_grad_part_nest(variant: GridVariant) -> Any:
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
def rnn_backward_r_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R: GridOperand, R_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite = select(absolute(r) < real(INF), r, real(0.0))
        write(R_FINITE, outer, r_finite)

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_w_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_x_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_backward_old_nest(variant: GridVariant) -> Any:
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
def rnn_backward_hidden_nest(variant: GridVariant) -> Any:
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
def rnn_backward_old_finite_nest(variant: GridVariant) -> Any:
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
def rnn_backward_total_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_in_hidden, activation_is_tanh] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, HIDDEN_GRAD_CARRY: GridOperand, H_GRAD: GridOperand,
        HIDDEN_GRAD_PART: GridOperand, TIME: GridOperand, LENGTHS: GridOperand, TOTAL: GridOperand,
        TOTAL_SUM: GridOperand, OF_X: GridOperand, HIDDEN_GRAD: GridOperand, TOTAL_GRAD: GridOperand,
        TOTAL_SUM_GRAD_CHECKED: GridOperand, L: ThreadTile, shift: ThreadTile, lengths_is_None: ThreadTile,
        most: ThreadTile, of_x_stride: ThreadTile,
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
        write(TOTAL_GRAD, outer, total_grad)
        write(TOTAL_SUM_GRAD_CHECKED, outer, total_sum_grad_checked)

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_backward_old_grad_sum_product(variant: GridVariant) -> Any:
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


def rnn_backward_old_grad_sum_nest(variant: GridVariant) -> Any:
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
def rnn_backward_hidden_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD_GRAD_SUM: GridOperand, HIDDEN_GRAD: GridOperand, TIME: GridOperand,
        LENGTHS: GridOperand, L_2: GridOperand, OLD_GRAD: GridOperand, HIDDEN_GRAD_CARRY: GridOperand,
        lengths_is_None: ThreadTile, L: ThreadTile,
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
        write(OLD_GRAD, outer, old_grad)
        write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_of_x_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OF_X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OF_X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_of_x_grad_part_nest(variant: GridVariant) -> Any:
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
def rnn_backward_of_x_sum_grad_checked_nest(variant: GridVariant) -> Any:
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
def rnn_backward_x_grad_product(variant: GridVariant) -> Any:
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


def rnn_backward_x_grad_nest(variant: GridVariant) -> Any:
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
def rnn_backward_w_grad_product(variant: GridVariant) -> Any:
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


def rnn_backward_w_grad_nest(variant: GridVariant) -> Any:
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
def rnn_backward_r_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, TOTAL_SUM_GRAD_CHECKED: GridOperand, OLD_FINITE: GridOperand,
        R_GRAD: GridOperand,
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
            r_grad_sum = result_at(outer)
            write(R_GRAD, outer, r_grad_sum)

    return kernel


def rnn_backward_r_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOTAL_SUM_GRAD_CHECKED: GridOperand, OLD_FINITE: GridOperand, R_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_r_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            total_sum_grad_checked = real(read(TOTAL_SUM_GRAD_CHECKED, inner))
            old_finite = real(read(OLD_FINITE, inner))
            running_r_grad_sum = feed(running_r_grad_sum, inner, total_sum_grad_checked * old_finite)
        r_grad_sum = outcome(running_r_grad_sum, outer, 0, 0)
        write(R_GRAD, outer, r_grad_sum)

    return kernel


# the gradient of bias
def rnn_backward_bias_grad_nest(variant: GridVariant) -> Any:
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
def rnn_backward_h0_grad_nest(variant: GridVariant) -> Any:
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
