# Generated from contraction/gru.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of GRUBackwardBackward."""

from typing import Any

from opwright._cpu._product_tiles import product_tiles
from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    INF, NAN, absolute, converter, int64, logical_not, maximum, minimum, select, sigmoid, tanh,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
def gru_backward_backward_time_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [D, L_2, TIME] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        direction_is_reverse = scalar(0, int64)
        L = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            d = read(D, outer, int64)
            l = read(L_2, outer, int64)
            time = select((direction_is_reverse != int64(0)) | (d == int64(1)), L - int64(1) - l, l)
            write(TIME, outer, time)
        return status()

    return kernel


# of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_of_x_sum_nest.
def gru_backward_backward_of_x_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, OF_X_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_x_sum):
                x = read(X, inner, real)
                w = read(W, inner, real)
                feed(running_of_x_sum, x * w)
            if save_partial_results(nest):
                continue
            of_x_sum = outcome(running_of_x_sum)
            write(OF_X_SUM, outer, of_x_sum)
        return status()

    return kernel


# of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_SUM, BIAS, OF_X] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_sum = read(OF_X_SUM, outer, real)
            bias = read(BIAS, outer, real)
            of_x = of_x_sum + bias
            write(OF_X, outer, of_x)
        return status()

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def gru_backward_backward_hidden_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIDDEN_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(HIDDEN_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def gru_backward_backward_hidden_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, LENGTHS, TIME, Y_GRAD, HIDDEN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lengths_is_None = scalar(0, int64)
        L = scalar(1, int64)
        hidden_grad_part_length = scalar(2, int64)
        hidden_grad_part_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            part = lengths_is_None != int64(0)
            lengths = read(LENGTHS, outer, int64)
            checked_index = checked(0, outer, lengths, L + int64(1), logical_not(part))
            for inner in inner_steps():
                l_2 = read(L_2, inner, int64)
                part_2 = part | (l_2 < checked_index)
                time = read(TIME, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    HIDDEN_GRAD_PART,
                    inner,
                    select(part_2, y_grad, real(0.0)),
                    checked(2, inner, checked(1, inner, time, L, part_2), hidden_grad_part_length)
                    * hidden_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_r_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R, R_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            r = read(R, outer, real)
            r_finite = select(absolute(r) < real(INF), r, real(0.0))
            write(R_FINITE, outer, r_finite)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_w_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W, W_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, real)
            w_finite = select(absolute(w) < real(INF), w, real(0.0))
            write(W_FINITE, outer, w_finite)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_x_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            x_finite = select(absolute(x) < real(INF), x, real(0.0))
            write(X_FINITE, outer, x_finite)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_of_x_sum_grad_checked_grad_sum_nest.
def gru_backward_backward_of_x_sum_grad_checked_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_GRAD_GRAD, X_FINITE, OF_X_SUM_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_x_sum_grad_checked_grad_sum):
                w_grad_grad = read(W_GRAD_GRAD, inner, real)
                x_finite = read(X_FINITE, inner, real)
                feed(running_of_x_sum_grad_checked_grad_sum, w_grad_grad * x_finite)
            if save_partial_results(nest):
                continue
            of_x_sum_grad_checked_grad_sum = outcome(running_of_x_sum_grad_checked_grad_sum)
            write(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_x_sum_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_of_x_sum_grad_checked_grad_sum_2_nest.
def gru_backward_backward_of_x_sum_grad_checked_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, W_FINITE, OF_X_SUM_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_x_sum_grad_checked_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                w_finite = read(W_FINITE, inner, real)
                feed(running_of_x_sum_grad_checked_grad_sum, x_grad_grad * w_finite)
            if save_partial_results(nest):
                continue
            of_x_sum_grad_checked_grad_sum = outcome(running_of_x_sum_grad_checked_grad_sum)
            write(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_x_sum_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM, OF_X_SUM_GRAD_CHECKED_GRAD_SUM_2, OF2, BIAS_GRAD_GRAD,
        OF_X_SUM_GRAD_CHECKED_GRAD, OF_X_GRAD_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_sum_grad_checked_grad_sum = read(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer, real)
            of_x_sum_grad_checked_grad_sum_2 = read(OF_X_SUM_GRAD_CHECKED_GRAD_SUM_2, outer, real)
            of_x_sum_grad_checked_grad = of_x_sum_grad_checked_grad_sum + of_x_sum_grad_checked_grad_sum_2
            for inner in inner_steps(running_of_x_grad_grad_sum):
                of2 = read(OF2, inner, int64)
                bias_grad_grad = read(BIAS_GRAD_GRAD, inner, real)
                feed(running_of_x_grad_grad_sum, select(of2 == int64(0), bias_grad_grad, real(0.0)))
            if save_partial_results(nest):
                continue
            of_x_grad_grad_sum = outcome(running_of_x_grad_grad_sum)
            write(OF_X_SUM_GRAD_CHECKED_GRAD, outer, of_x_sum_grad_checked_grad)
            write(OF_X_GRAD_GRAD_SUM, outer, of_x_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_r_finite_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R_FINITE, R_FINITE_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            r_finite = read(R_FINITE, outer, real)
            r_finite_finite = select(absolute(r_finite) < real(INF), r_finite, real(0.0))
            write(R_FINITE_FINITE, outer, r_finite_finite)
        return status()

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H) + bias[d, 1, g, j]
def gru_backward_backward_of_h_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2, BIAS_GRAD_GRAD, OF_H_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_h_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_h_grad_grad_sum):
                of2 = read(OF2, inner, int64)
                bias_grad_grad = read(BIAS_GRAD_GRAD, inner, real)
                feed(running_of_h_grad_grad_sum, select(of2 == int64(1), bias_grad_grad, real(0.0)))
            if save_partial_results(nest):
                continue
            of_h_grad_grad_sum = outcome(running_of_h_grad_grad_sum)
            write(OF_H_GRAD_GRAD_SUM, outer, of_h_grad_grad_sum)
        return status()

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_r_finite_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R, R_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            r = read(R, outer, real)
            r_finite = select(absolute(r) < real(INF), r, real(0.0))
            write(R_FINITE, outer, r_finite)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_w_finite_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W, W_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, real)
            w_finite = select(absolute(w) < real(INF), w, real(0.0))
            write(W_FINITE, outer, w_finite)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_x_finite_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            x_finite = select(absolute(x) < real(INF), x, real(0.0))
            write(X_FINITE, outer, x_finite)
        return status()

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_old_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, HIDDEN, H0, OLD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            hidden = read(HIDDEN, outer, real)
            h0 = read(H0, outer, real)
            old = select((part >= int64(0)) & (part < L), hidden, h0)
            write(OLD, outer, old)
        return status()

    return kernel


# of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_of_h_nest.
def gru_backward_backward_of_h_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, BIAS, OF_H_SUM, OF_H] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_h_sum = read(row_value, outer, real)
            bias = read(BIAS, outer, real)
            of_h = of_h_sum + bias
            write(OF_H_SUM, outer, of_h_sum)
            write(OF_H, outer, of_h)
        return status()

    return kernel


def gru_backward_backward_of_h_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, R, BIAS, OF_H_SUM, OF_H] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_h_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias = read(BIAS, outer, real)
            for inner in inner_steps(running_of_h_sum):
                old = read(OLD, inner, real)
                r = read(R, inner, real)
                feed(running_of_h_sum, old * r)
            if save_partial_results(nest):
                continue
            of_h_sum = outcome(running_of_h_sum)
            of_h = of_h_sum + bias
            write(OF_H_SUM, outer, of_h_sum)
            write(OF_H, outer, of_h)
        return status()

    return kernel


# reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j], -most, most))
# kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
def gru_backward_backward_kept_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF_X, OF_H, OLD, RESET, KEPT] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_stride = scalar(1, int64)
        most = scalar(2, real)
        for outer in outer_steps(lo, hi):
            time = read(TIME, outer, int64)
            of_x = read(OF_X, outer, real, checked(0, outer, time, of_x_length) * of_x_stride)
            of_h = read(OF_H, outer, real)
            reset = sigmoid(minimum(maximum(of_x + of_h, -most), most))
            old = read(OLD, outer, real)
            kept_2 = reset * old
            write(RESET, outer, reset)
            write(KEPT, outer, kept_2)
        return status()

    return kernel


# past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else sum(kept[s, d, n, k] *
#     r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
# to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] + of_h[s, d, n, 0, j], -most, most)
# candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] + past[s, d, n, j], -most, most))
# new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) * candidate[s, d, n, j] + sigmoid(to_update[s, d, n, j]) *
#     old[s, d, n, j]
# hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
def gru_backward_backward_hidden_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        KEPT_2, R, RESET, OF_H, BIAS, TIME, OF_X, OF_H_2, OF_X_2, OLD, LENGTHS, PAST, TO_UPDATE, CANDIDATE,
        HIDDEN,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags
    running_past_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_stride = scalar(1, int64)
        most = scalar(2, real)
        of_x_stride_2 = scalar(3, int64)
        lengths_is_None = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            reset = read(RESET, outer, real)
            of_h = read(OF_H, outer, real)
            bias = read(BIAS, outer, real)
            time = read(TIME, outer, int64)
            checked_index = checked(0, outer, time, of_x_length)
            of_x = read(OF_X, outer, real, checked_index * of_x_stride)
            of_h_2 = read(OF_H_2, outer, real)
            part = -most
            to_update = minimum(maximum(of_x + of_h_2, part), most)
            of_x_2 = read(OF_X_2, outer, real, checked_index * of_x_stride_2)
            old = read(OLD, outer, real)
            lengths = read(LENGTHS, outer, int64)
            for inner in inner_steps(running_past_sum):
                kept_2 = read(KEPT_2, inner, real)
                r = read(R, inner, real)
                feed(running_past_sum, kept_2 * r)
            if save_partial_results(nest):
                continue
            past_sum = outcome(running_past_sum)
            past = reset * of_h if resets_product else past_sum + bias
            candidate = tanh(minimum(maximum(of_x_2 + past, part), most))
            new = sigmoid(-to_update) * candidate + sigmoid(to_update) * old
            hidden = select((lengths_is_None != int64(0)) | (time < lengths), new, old)
            write(PAST, outer, past)
            write(TO_UPDATE, outer, to_update)
            write(CANDIDATE, outer, candidate)
            write(HIDDEN, outer, hidden)
        return status()

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_old_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, OLD_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            old = read(OLD, outer, real)
            old_finite = select(absolute(old) < real(INF), old, real(0.0))
            write(OLD_FINITE, outer, old_finite)
        return status()

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H) + bias[d, 1, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_of_h_sum_grad_checked_grad_sum_nest.
def gru_backward_backward_of_h_sum_grad_checked_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R_GRAD_GRAD, OLD_FINITE, OF_H_SUM_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_h_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_h_sum_grad_checked_grad_sum):
                r_grad_grad = read(R_GRAD_GRAD, inner, real)
                old_finite = read(OLD_FINITE, inner, real)
                feed(running_of_h_sum_grad_checked_grad_sum, r_grad_grad * old_finite)
            if save_partial_results(nest):
                continue
            of_h_sum_grad_checked_grad_sum = outcome(running_of_h_sum_grad_checked_grad_sum)
            write(OF_H_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_h_sum_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
#     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
def gru_backward_backward_past_sum_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF3, R_GRAD_GRAD, KEPT_2, PAST_SUM_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_past_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_past_sum_grad_grad_sum):
                of3 = read(OF3, inner, int64)
                r_grad_grad = read(R_GRAD_GRAD, inner, real)
                kept_2 = read(KEPT_2, inner, real)
                feed(running_past_sum_grad_grad_sum, select(of3 == int64(2), r_grad_grad * kept_2, real(0.0)))
            if save_partial_results(nest):
                continue
            past_sum_grad_grad_sum = outcome(running_past_sum_grad_grad_sum)
            write(PAST_SUM_GRAD_GRAD_SUM, outer, past_sum_grad_grad_sum)
        return status()

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_old_finite_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, OLD_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            old = read(OLD, outer, real)
            old_finite = select(absolute(old) < real(INF), old, real(0.0))
            write(OLD_FINITE, outer, old_finite)
        return status()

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
def gru_backward_backward_past_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        L_2, HIDDEN_GRAD_CARRY, H_GRAD, HIDDEN_GRAD_PART, TIME, LENGTHS, TO_UPDATE, CANDIDATE, OLD, OF_X,
        PAST, HIDDEN_GRAD, NEW_GRAD, CANDIDATE_GRAD, TO_UPDATE_GRAD, PAST_GRAD, PAST_SUM_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [is_in_hidden, resets_product] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        shift = scalar(1, int64)
        lengths_is_None = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(-1)
            hidden_grad_carry = read(HIDDEN_GRAD_CARRY, outer, real)
            h_grad = read(H_GRAD, outer, real)
            hidden_grad_part = read(HIDDEN_GRAD_PART, outer, real)
            hidden_grad = (
                select((part >= int64(0)) & (part < L), hidden_grad_carry, real(0.0))
                + select(l == shift, h_grad if is_in_hidden else real(0.0), real(0.0))
                + hidden_grad_part
            )
            time = read(TIME, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            new_grad = select(
                hidden_grad != real(0.0),
                select((lengths_is_None != int64(0)) | (time < lengths), hidden_grad, real(0.0)),
                real(0.0),
            )
            part_2 = new_grad != real(0.0)
            to_update = read(TO_UPDATE, outer, real)
            part_3 = sigmoid(-to_update)
            candidate_grad = select(part_2, new_grad * part_3, real(0.0))
            candidate = read(CANDIDATE, outer, real)
            old = read(OLD, outer, real)
            part_4 = sigmoid(to_update)
            to_update_grad = select(
                part_2,
                -(new_grad * candidate * (part_3 * (real(1.0) - part_3)))
                + new_grad * old * (part_4 * (real(1.0) - part_4)),
                real(0.0),
            )
            of_x = read(OF_X, outer, real, checked(0, outer, time, L) * of_x_stride)
            past = read(PAST, outer, real)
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
            past_sum_grad = select(
                past_grad != real(0.0), real(0.0) if resets_product else past_grad, real(0.0),
            )
            write(HIDDEN_GRAD, outer, hidden_grad)
            write(NEW_GRAD, outer, new_grad)
            write(CANDIDATE_GRAD, outer, candidate_grad)
            write(TO_UPDATE_GRAD, outer, to_update_grad)
            write(PAST_GRAD, outer, past_grad)
            write(PAST_SUM_GRAD, outer, past_sum_grad)
        return status()

    return kernel


# the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_kept_grad_sum_nest.
def gru_backward_backward_kept_grad_sum_contraction(variant: Any) -> Any:
    swapped = variant.swapped
    [real] = map(converter, variant.types)

    def add_term(running_sum: Any, row_value: Any, column_value: Any, numbers: Any) -> Any:
        past_sum_grad = column_value if swapped else row_value
        r = row_value if swapped else column_value
        return running_sum + select(past_sum_grad != real(0.0), past_sum_grad * r, real(0.0))

    return product_tiles(variant.shape, add_term)


def gru_backward_backward_kept_grad_sum_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, KEPT_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            kept_grad_sum = read(row_value, outer, real)
            write(KEPT_GRAD_SUM, outer, kept_grad_sum)
        return status()

    return kernel


def gru_backward_backward_kept_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PAST_SUM_GRAD, R, KEPT_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_kept_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_kept_grad_sum):
                past_sum_grad = read(PAST_SUM_GRAD, inner, real)
                r = read(R, inner, real)
                feed(running_kept_grad_sum, select(past_sum_grad != real(0.0), past_sum_grad * r, real(0.0)))
            if save_partial_results(nest):
                continue
            kept_grad_sum = outcome(running_kept_grad_sum)
            write(KEPT_GRAD_SUM, outer, kept_grad_sum)
        return status()

    return kernel


# the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j],
#     -most, most))
def gru_backward_backward_reset_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PAST_GRAD, OF_H, KEPT_GRAD_SUM, OLD, RESET_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            past_grad = read(PAST_GRAD, outer, real)
            of_h = read(OF_H, outer, real)
            kept_grad_sum = read(KEPT_GRAD_SUM, outer, real)
            old = read(OLD, outer, real)
            reset_grad = (
                select(past_grad != real(0.0), past_grad * of_h if resets_product else real(0.0), real(0.0))
                + select(kept_grad_sum != real(0.0), kept_grad_sum * old, real(0.0))
            )
            write(RESET_GRAD, outer, reset_grad)
        return status()

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_of_h_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF3, TO_UPDATE_GRAD, TIME, OF_X, OF_H, PAST_GRAD, RESET, RESET_GRAD, OF_X_2, OF_H_2, OF_H_SUM,
        OF_H_GRAD, OF_H_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        of_x_length = scalar(1, int64)
        of_x_stride = scalar(2, int64)
        of_x_stride_2 = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            to_update_grad = read(TO_UPDATE_GRAD, outer, real)
            time = read(TIME, outer, int64)
            checked_index = checked(0, outer, time, of_x_length)
            of_x = read(OF_X, outer, real, checked_index * of_x_stride)
            of_h = read(OF_H, outer, real)
            part = of_x + of_h
            part_2 = -most
            past_grad = read(PAST_GRAD, outer, real)
            reset = read(RESET, outer, real)
            reset_grad = read(RESET_GRAD, outer, real)
            of_x_2 = read(OF_X_2, outer, real, checked_index * of_x_stride_2)
            of_h_2 = read(OF_H_2, outer, real)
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
                    select(
                        past_grad != real(0.0), past_grad * reset if resets_product else real(0.0), real(0.0),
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
            of_h_sum = read(OF_H_SUM, outer, real)
            of_h_sum_grad_checked = select(
                of_h_grad != real(0.0),
                select(absolute(of_h_sum) < real(INF), of_h_grad, real(NAN)),
                real(0.0),
            )
            write(OF_H_GRAD, outer, of_h_grad)
            write(OF_H_SUM_GRAD_CHECKED, outer, of_h_sum_grad_checked)
        return status()

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_old_grad_sum_nest.
def gru_backward_backward_old_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_H_SUM_GRAD_CHECKED, R_FINITE, OLD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_old_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_old_grad_sum):
                of_h_sum_grad_checked = read(OF_H_SUM_GRAD_CHECKED, inner, real)
                r_finite = read(R_FINITE, inner, real)
                feed(running_old_grad_sum, of_h_sum_grad_checked * r_finite)
            if save_partial_results(nest):
                continue
            old_grad_sum = outcome(running_old_grad_sum)
            write(OLD_GRAD_SUM, outer, old_grad_sum)
        return status()

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
def gru_backward_backward_hidden_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OLD_GRAD_SUM, HIDDEN_GRAD, TIME, LENGTHS, NEW_GRAD, TO_UPDATE, KEPT_GRAD_SUM, RESET, L_2,
        HIDDEN_GRAD_CARRY,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lengths_is_None = scalar(0, int64)
        L = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            old_grad_sum = read(OLD_GRAD_SUM, outer, real)
            hidden_grad = read(HIDDEN_GRAD, outer, real)
            time = read(TIME, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            new_grad = read(NEW_GRAD, outer, real)
            to_update = read(TO_UPDATE, outer, real)
            kept_grad_sum = read(KEPT_GRAD_SUM, outer, real)
            reset = read(RESET, outer, real)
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
            l = read(L_2, outer, int64)
            part = l - int64(1)
            hidden_grad_carry = select((part >= int64(0)) & (part < L), old_grad, real(0.0))
            write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)
        return status()

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_of_h_sum_grad_checked_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_H_SUM_GRAD_CHECKED, OF_H_SUM_GRAD_CHECKED_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_h_sum_grad_checked = read(OF_H_SUM_GRAD_CHECKED, outer, real)
            of_h_sum_grad_checked_finite = select(
                absolute(of_h_sum_grad_checked) < real(INF), of_h_sum_grad_checked, real(0.0),
            )
            write(OF_H_SUM_GRAD_CHECKED_FINITE, outer, of_h_sum_grad_checked_finite)
        return status()

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H) + bias[d, 1, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_old_finite_grad_sum_nest.
def gru_backward_backward_old_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R_GRAD_GRAD, OF_H_SUM_GRAD_CHECKED, OLD_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_old_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_old_finite_grad_sum):
                r_grad_grad = read(R_GRAD_GRAD, inner, real)
                of_h_sum_grad_checked = read(OF_H_SUM_GRAD_CHECKED, inner, real)
                feed(running_old_finite_grad_sum, r_grad_grad * of_h_sum_grad_checked)
            if save_partial_results(nest):
                continue
            old_finite_grad_sum = outcome(running_old_finite_grad_sum)
            write(OLD_FINITE_GRAD_SUM, outer, old_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
#     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
def gru_backward_backward_past_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF3, OF2, PAST_GRAD, BIAS_GRAD_GRAD, PAST_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags
    running_past_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            past_grad = read(PAST_GRAD, outer, real)
            part = past_grad != real(0.0)
            for inner in inner_steps(running_past_grad_grad_sum):
                of3 = read(OF3, inner, int64)
                of2 = read(OF2, inner, int64)
                bias_grad_grad = read(BIAS_GRAD_GRAD, inner, real)
                feed(
                    running_past_grad_grad_sum,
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
            if save_partial_results(nest):
                continue
            past_grad_grad_sum = outcome(running_past_grad_grad_sum)
            write(PAST_GRAD_GRAD_SUM, outer, past_grad_grad_sum)
        return status()

    return kernel


# the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
def gru_backward_backward_kept_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF3, PAST_SUM_GRAD, R_GRAD_GRAD, KEPT_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_kept_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_kept_grad_sum):
                of3 = read(OF3, inner, int64)
                past_sum_grad = read(PAST_SUM_GRAD, inner, real)
                r_grad_grad = read(R_GRAD_GRAD, inner, real)
                feed(
                    running_kept_grad_sum,
                    select(
                        of3 == int64(2),
                        select(past_sum_grad != real(0.0), r_grad_grad * past_sum_grad, real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            kept_grad_sum = outcome(running_kept_grad_sum)
            write(KEPT_GRAD_SUM, outer, kept_grad_sum)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF3, CANDIDATE_GRAD, OF_X, PAST, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part_length = scalar(1, int64)
        of_x_grad_part_stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(2)
            part_3 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                candidate_grad = read(CANDIDATE_GRAD, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                past = read(PAST, inner, real)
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
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF3, TO_UPDATE_GRAD, OF_X, OF_H, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part__length = scalar(1, int64)
        of_x_grad_part__stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(0)
            part_3 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                to_update_grad = read(TO_UPDATE_GRAD, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                of_h = read(OF_H, inner, real)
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
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part___start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_3_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF3, RESET_GRAD, OF_X, OF_H, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part___length = scalar(1, int64)
        of_x_grad_part___stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(1)
            part_3 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                reset_grad = read(RESET_GRAD, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                of_h = read(OF_H, inner, real)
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
                                select(
                                    part_2 > part_3, reset_grad * (part_5 * (real(1.0) - part_5)), real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    checked(1, inner, checked_index, of_x_grad_part___length) * of_x_grad_part___stride,
                )
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF_X_GRAD_PART, OF_X_GRAD_PART_2, OF_X_GRAD_PART_3, OF_X_SUM, OF_X_GRAD, OF_X_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_grad_part = read(OF_X_GRAD_PART, outer, real)
            of_x_grad_part_2 = read(OF_X_GRAD_PART_2, outer, real)
            of_x_grad_part_3 = read(OF_X_GRAD_PART_3, outer, real)
            of_x_grad = of_x_grad_part + of_x_grad_part_2 + of_x_grad_part_3
            of_x_sum = read(OF_X_SUM, outer, real)
            of_x_sum_grad_checked = select(
                of_x_grad != real(0.0),
                select(absolute(of_x_sum) < real(INF), of_x_grad, real(NAN)),
                real(0.0),
            )
            write(OF_X_GRAD, outer, of_x_grad)
            write(OF_X_SUM_GRAD_CHECKED, outer, of_x_sum_grad_checked)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_x_finite_grad_sum_nest.
def gru_backward_backward_x_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_GRAD_GRAD, OF_X_SUM_GRAD_CHECKED, X_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_finite_grad_sum):
                w_grad_grad = read(W_GRAD_GRAD, inner, real)
                of_x_sum_grad_checked = read(OF_X_SUM_GRAD_CHECKED, inner, real)
                feed(running_x_finite_grad_sum, w_grad_grad * of_x_sum_grad_checked)
            if save_partial_results(nest):
                continue
            x_finite_grad_sum = outcome(running_x_finite_grad_sum)
            write(X_FINITE_GRAD_SUM, outer, x_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_w_finite_grad_sum_nest.
def gru_backward_backward_w_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, OF_X_SUM_GRAD_CHECKED, W_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_w_finite_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                of_x_sum_grad_checked = read(OF_X_SUM_GRAD_CHECKED, inner, real)
                feed(running_w_finite_grad_sum, x_grad_grad * of_x_sum_grad_checked)
            if save_partial_results(nest):
                continue
            w_finite_grad_sum = outcome(running_w_finite_grad_sum)
            write(W_FINITE_GRAD_SUM, outer, w_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) +
#     bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_GRAD_SUM, OF_X_GRAD, OF_X_SUM, OF_X_SUM_GRAD_CHECKED_GRAD, OF_X_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_grad_grad_sum = read(OF_X_GRAD_GRAD_SUM, outer, real)
            of_x_grad = read(OF_X_GRAD, outer, real)
            of_x_sum = read(OF_X_SUM, outer, real)
            of_x_sum_grad_checked_grad = read(OF_X_SUM_GRAD_CHECKED_GRAD, outer, real)
            of_x_grad_grad = (
                of_x_grad_grad_sum
                + select(
                    of_x_grad != real(0.0),
                    select(absolute(of_x_sum) < real(INF), of_x_sum_grad_checked_grad, real(0.0)),
                    real(0.0),
                )
            )
            write(OF_X_GRAD_GRAD, outer, of_x_grad_grad)
        return status()

    return kernel


# the gradient through the gradient through candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] +
#     past[s, d, n, j], -most, most))
# the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else
#     sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
def gru_backward_backward_past_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF3, CANDIDATE_GRAD, TIME, OF_X, PAST, OF_X_GRAD_GRAD, CANDIDATE_GRAD_GRAD_SUM, PAST_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_candidate_grad_grad_sum = reducer(variant, 0, "sum", real)
    running_past_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        of_x_length = scalar(1, int64)
        of_x_stride = scalar(2, int64)
        of_x_grad_grad_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            candidate_grad = read(CANDIDATE_GRAD, outer, real)
            part_2 = candidate_grad != real(0.0)
            time = read(TIME, outer, int64)
            checked_index = checked(0, outer, time, of_x_length)
            of_x = read(OF_X, outer, real, checked_index * of_x_stride)
            past = read(PAST, outer, real)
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
            for inner in inner_steps(running_candidate_grad_grad_sum, running_past_grad_sum):
                of3 = read(OF3, inner, int64)
                part = of3 == int64(2)
                of_x_grad_grad = read(OF_X_GRAD_GRAD, inner, real, part_8)
                part_13 = of_x_grad_grad * candidate_grad
                feed(
                    running_candidate_grad_grad_sum,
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
                feed(
                    running_past_grad_sum,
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
            if save_partial_results(nest):
                continue
            candidate_grad_grad_sum = outcome(running_candidate_grad_grad_sum)
            past_grad_sum = outcome(running_past_grad_sum)
            write(CANDIDATE_GRAD_GRAD_SUM, outer, candidate_grad_grad_sum)
            write(PAST_GRAD_SUM, outer, past_grad_sum)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_4_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF3, OF3_2, RESET_GRAD, OF_X, OF_H, OF_X_GRAD_GRAD, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part____length = scalar(1, int64)
        of_x_grad_part____stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        of_x_grad_grad_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(1)
            part_3 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                of3_2 = read(OF3_2, inner, int64)
                reset_grad = read(RESET_GRAD, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                of_h = read(OF_H, inner, real)
                part_2 = of_x + of_h
                part_4 = maximum(part_2, part_3)
                part_5 = most >= part_4
                part_6 = part_2 > part_3
                of_x_grad_grad = read(
                    OF_X_GRAD_GRAD,
                    inner,
                    real,
                    checked(2, inner, checked_index, of_x_length) * of_x_grad_grad_stride,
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
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_5_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF3, OF3_2, CANDIDATE_GRAD, OF_X, PAST, OF_X_GRAD_GRAD, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part_____length = scalar(1, int64)
        of_x_grad_part_____stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        of_x_grad_grad_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(2)
            part_3 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                of3_2 = read(OF3_2, inner, int64)
                candidate_grad = read(CANDIDATE_GRAD, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                past = read(PAST, inner, real)
                part_2 = of_x + past
                part_4 = maximum(part_2, part_3)
                part_5 = most >= part_4
                part_6 = part_2 > part_3
                of_x_grad_grad = read(
                    OF_X_GRAD_GRAD,
                    inner,
                    real,
                    checked(2, inner, checked_index, of_x_length) * of_x_grad_grad_stride,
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
        return status()

    return kernel


# the gradient through the gradient that hidden has from later steps
# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_old_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, HIDDEN_GRAD_CARRY_GRAD_CARRY, H0_GRAD_GRAD, OLD_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            part_2 = (part >= int64(0)) & (part < L)
            hidden_grad_carry_grad_carry = read(HIDDEN_GRAD_CARRY_GRAD_CARRY, outer, real)
            hidden_grad_carry_grad = select(part_2, hidden_grad_carry_grad_carry, real(0.0))
            h0_grad_grad = read(H0_GRAD_GRAD, outer, real)
            old_grad_grad = (
                select(part_2, real(0.0), h0_grad_grad)
                + select(
                    hidden_grad_carry_grad != real(0.0),
                    select(part_2, hidden_grad_carry_grad, real(0.0)),
                    real(0.0),
                )
            )
            write(OLD_GRAD_GRAD, outer, old_grad_grad)
        return status()

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_backward_backward_old_grad_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD_GRAD_GRAD, OLD_GRAD_SUM, OLD_GRAD_SUM_GRAD_CHECKED] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            old_grad_grad = read(OLD_GRAD_GRAD, outer, real)
            old_grad_sum = read(OLD_GRAD_SUM, outer, real)
            old_grad_sum_grad_checked = select(
                old_grad_grad != real(0.0),
                select(absolute(old_grad_sum) < real(INF), old_grad_grad, real(NAN)),
                real(0.0),
            )
            write(OLD_GRAD_SUM_GRAD_CHECKED, outer, old_grad_sum_grad_checked)
        return status()

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H) + bias[d, 1, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_of_h_grad_grad_nest.
def gru_backward_backward_of_h_grad_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        row_value, OF_H_SUM_GRAD_CHECKED_GRAD_SUM_2, OF_H_GRAD_GRAD_SUM, OF_H_GRAD, OF_H_SUM, OF_H_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_h_sum_grad_checked_grad_sum = read(row_value, outer, real)
            of_h_sum_grad_checked_grad_sum_2 = read(OF_H_SUM_GRAD_CHECKED_GRAD_SUM_2, outer, real)
            of_h_grad_grad_sum = read(OF_H_GRAD_GRAD_SUM, outer, real)
            of_h_grad = read(OF_H_GRAD, outer, real)
            of_h_sum = read(OF_H_SUM, outer, real)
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
        return status()

    return kernel


def gru_backward_backward_of_h_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OLD_GRAD_SUM_GRAD_CHECKED, R_FINITE_FINITE, OF_H_SUM_GRAD_CHECKED_GRAD_SUM_2, OF_H_GRAD_GRAD_SUM,
        OF_H_GRAD, OF_H_SUM, OF_H_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_h_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_h_sum_grad_checked_grad_sum_2 = read(OF_H_SUM_GRAD_CHECKED_GRAD_SUM_2, outer, real)
            of_h_grad_grad_sum = read(OF_H_GRAD_GRAD_SUM, outer, real)
            of_h_grad = read(OF_H_GRAD, outer, real)
            of_h_sum = read(OF_H_SUM, outer, real)
            for inner in inner_steps(running_of_h_sum_grad_checked_grad_sum):
                old_grad_sum_grad_checked = read(OLD_GRAD_SUM_GRAD_CHECKED, inner, real)
                r_finite_finite = read(R_FINITE_FINITE, inner, real)
                feed(running_of_h_sum_grad_checked_grad_sum, old_grad_sum_grad_checked * r_finite_finite)
            if save_partial_results(nest):
                continue
            of_h_sum_grad_checked_grad_sum = outcome(running_of_h_sum_grad_checked_grad_sum)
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
        return status()

    return kernel


# the gradient through the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] +
#     of_h[s, d, n, 1, j], -most, most))
def gru_backward_backward_reset_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF3, RESET_GRAD, TIME, OF_X, OF_H, OF_X_GRAD_GRAD, OF_H_GRAD_GRAD, RESET_GRAD_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_reset_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        of_x_length = scalar(1, int64)
        of_x_stride = scalar(2, int64)
        of_x_grad_grad_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            reset_grad = read(RESET_GRAD, outer, real)
            part_2 = reset_grad != real(0.0)
            time = read(TIME, outer, int64)
            checked_index = checked(0, outer, time, of_x_length)
            of_x = read(OF_X, outer, real, checked_index * of_x_stride)
            of_h = read(OF_H, outer, real)
            part_3 = of_x + of_h
            part_4 = -most
            part_5 = maximum(part_3, part_4)
            part_6 = most >= part_5
            part_7 = part_3 > part_4
            part_8 = checked(1, outer, checked_index, of_x_length) * of_x_grad_grad_stride
            part_9 = sigmoid(minimum(part_5, most))
            part_10 = part_9 * (real(1.0) - part_9)
            for inner in inner_steps(running_reset_grad_grad_sum):
                of3 = read(OF3, inner, int64)
                part = of3 == int64(1)
                of_x_grad_grad = read(OF_X_GRAD_GRAD, inner, real, part_8)
                of_h_grad_grad = read(OF_H_GRAD_GRAD, inner, real)
                feed(
                    running_reset_grad_grad_sum,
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
                                select(
                                    part_6, select(part_7, of_h_grad_grad * part_10, real(0.0)), real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            reset_grad_grad_sum = outcome(running_reset_grad_grad_sum)
            write(RESET_GRAD_GRAD_SUM, outer, reset_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
def gru_backward_backward_kept_grad_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD_GRAD_GRAD, KEPT_GRAD_SUM, RESET, RESET_GRAD_GRAD_SUM, OLD, KEPT_GRAD_SUM_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            old_grad_grad = read(OLD_GRAD_GRAD, outer, real)
            kept_grad_sum = read(KEPT_GRAD_SUM, outer, real)
            part = kept_grad_sum != real(0.0)
            reset = read(RESET, outer, real)
            reset_grad_grad_sum = read(RESET_GRAD_GRAD_SUM, outer, real)
            old = read(OLD, outer, real)
            kept_grad_sum_grad = (
                select(old_grad_grad != real(0.0), select(part, old_grad_grad * reset, real(0.0)), real(0.0))
                + select(
                    reset_grad_grad_sum != real(0.0),
                    select(part, reset_grad_grad_sum * old, real(0.0)),
                    real(0.0),
                )
            )
            write(KEPT_GRAD_SUM_GRAD, outer, kept_grad_sum_grad)
        return status()

    return kernel


# the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
#     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_past_sum_grad_grad_nest.
def gru_backward_backward_past_sum_grad_grad_contraction(variant: Any) -> Any:
    swapped = variant.swapped
    [real] = map(converter, variant.types)

    def add_term(running_sum: Any, row_value: Any, column_value: Any, numbers: Any) -> Any:
        kept_grad_sum_grad = column_value if swapped else row_value
        r = row_value if swapped else column_value
        return running_sum + select(kept_grad_sum_grad != real(0.0), kept_grad_sum_grad * r, real(0.0))

    return product_tiles(variant.shape, add_term)


def gru_backward_backward_past_sum_grad_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, PAST_SUM_GRAD, PAST_SUM_GRAD_GRAD_SUM_2, PAST_SUM_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            past_sum_grad_grad_sum = read(row_value, outer, real)
            past_sum_grad = read(PAST_SUM_GRAD, outer, real)
            part = past_sum_grad != real(0.0)
            past_sum_grad_grad_sum_2 = read(PAST_SUM_GRAD_GRAD_SUM_2, outer, real)
            past_sum_grad_grad = (
                select(part, past_sum_grad_grad_sum_2, real(0.0))
                + select(part, past_sum_grad_grad_sum, real(0.0))
            )
            write(PAST_SUM_GRAD_GRAD, outer, past_sum_grad_grad)
        return status()

    return kernel


def gru_backward_backward_past_sum_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [KEPT_GRAD_SUM_GRAD, R, PAST_SUM_GRAD, PAST_SUM_GRAD_GRAD_SUM_2, PAST_SUM_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_past_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            past_sum_grad = read(PAST_SUM_GRAD, outer, real)
            part = past_sum_grad != real(0.0)
            past_sum_grad_grad_sum_2 = read(PAST_SUM_GRAD_GRAD_SUM_2, outer, real)
            for inner in inner_steps(running_past_sum_grad_grad_sum):
                kept_grad_sum_grad = read(KEPT_GRAD_SUM_GRAD, inner, real)
                r = read(R, inner, real)
                feed(
                    running_past_sum_grad_grad_sum,
                    select(kept_grad_sum_grad != real(0.0), kept_grad_sum_grad * r, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            past_sum_grad_grad_sum = outcome(running_past_sum_grad_grad_sum)
            past_sum_grad_grad = (
                select(part, past_sum_grad_grad_sum_2, real(0.0))
                + select(part, past_sum_grad_grad_sum, real(0.0))
            )
            write(PAST_SUM_GRAD_GRAD, outer, past_sum_grad_grad)
        return status()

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
def gru_backward_backward_reset_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF_H_GRAD_GRAD, OF3, PAST_GRAD, RESET, PAST_GRAD_GRAD_SUM_2, RESET_GRAD_GRAD_SUM, OF_H,
        PAST_SUM_GRAD_GRAD, TO_UPDATE_GRAD, TIME, OF_X, OF_H_2, OF_X_GRAD_GRAD, CANDIDATE_GRAD_GRAD_SUM,
        CANDIDATE_GRAD, OF_X_2, PAST, OLD_GRAD_GRAD, NEW_GRAD, TO_UPDATE, CANDIDATE, OLD, HIDDEN_GRAD,
        LENGTHS, PAST_GRAD_GRAD, TO_UPDATE_GRAD_GRAD_SUM, CANDIDATE_GRAD_GRAD, HIDDEN_GRAD_GRAD,
        RESET_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags
    running_past_grad_grad_sum = reducer(variant, 0, "sum", real)
    running_to_update_grad_grad_sum = reducer(variant, 1, "sum", real)
    running_reset_grad_sum = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        of_x_length = scalar(1, int64)
        of_x_stride = scalar(2, int64)
        of_x_grad_grad_stride = scalar(3, int64)
        of_x_stride_2 = scalar(4, int64)
        lengths_is_None = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            past_grad = read(PAST_GRAD, outer, real)
            part_3 = past_grad != real(0.0)
            reset = read(RESET, outer, real)
            past_grad_grad_sum_2 = read(PAST_GRAD_GRAD_SUM_2, outer, real)
            reset_grad_grad_sum = read(RESET_GRAD_GRAD_SUM, outer, real)
            of_h = read(OF_H, outer, real)
            past_sum_grad_grad = read(PAST_SUM_GRAD_GRAD, outer, real)
            to_update_grad = read(TO_UPDATE_GRAD, outer, real)
            part_5 = to_update_grad != real(0.0)
            time = read(TIME, outer, int64)
            checked_index = checked(0, outer, time, of_x_length)
            of_x = read(OF_X, outer, real, checked_index * of_x_stride)
            of_h_2 = read(OF_H_2, outer, real)
            part_6 = of_x + of_h_2
            part_7 = -most
            part_8 = most >= maximum(part_6, part_7)
            part_9 = part_6 > part_7
            part_10 = checked(1, outer, checked_index, of_x_length) * of_x_grad_grad_stride
            candidate_grad_grad_sum = read(CANDIDATE_GRAD_GRAD_SUM, outer, real)
            candidate_grad = read(CANDIDATE_GRAD, outer, real)
            of_x_2 = read(OF_X_2, outer, real, checked_index * of_x_stride_2)
            past = read(PAST, outer, real)
            part_11 = of_x_2 + past
            part_12 = maximum(part_11, part_7)
            part_13 = tanh(minimum(part_12, most))
            old_grad_grad = read(OLD_GRAD_GRAD, outer, real)
            part_14 = old_grad_grad != real(0.0)
            new_grad = read(NEW_GRAD, outer, real)
            part_15 = new_grad != real(0.0)
            to_update = read(TO_UPDATE, outer, real)
            part_16 = sigmoid(to_update)
            part_18 = sigmoid(-to_update)
            candidate = read(CANDIDATE, outer, real)
            old = read(OLD, outer, real)
            hidden_grad = read(HIDDEN_GRAD, outer, real)
            part_19 = hidden_grad != real(0.0)
            lengths = read(LENGTHS, outer, int64)
            part_20 = (lengths_is_None != int64(0)) | (time < lengths)
            for inner in inner_steps(
                running_past_grad_grad_sum, running_to_update_grad_grad_sum, running_reset_grad_sum,
            ):
                of_h_grad_grad = read(OF_H_GRAD_GRAD, inner, real)
                part = of_h_grad_grad != real(0.0)
                of3 = read(OF3, inner, int64)
                part_2 = of3 == int64(2)
                part_4 = of3 == int64(0)
                of_x_grad_grad = read(OF_X_GRAD_GRAD, inner, real, part_10)
                feed(
                    running_past_grad_grad_sum,
                    select(
                        part,
                        select(
                            part_2,
                            select(
                                part_3, of_h_grad_grad * reset if resets_product else real(0.0), real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
                feed(
                    running_to_update_grad_grad_sum,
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
                feed(
                    running_reset_grad_sum,
                    select(
                        part,
                        select(
                            part_2,
                            select(
                                part_3,
                                of_h_grad_grad * past_grad if resets_product else real(0.0),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            past_grad_grad_sum = outcome(running_past_grad_grad_sum)
            to_update_grad_grad_sum = outcome(running_to_update_grad_grad_sum)
            reset_grad_sum = outcome(running_reset_grad_sum)
            past_grad_grad = (
                past_grad_grad_sum_2
                + past_grad_grad_sum
                + (
                    select(
                        reset_grad_grad_sum != real(0.0),
                        select(
                            part_3, reset_grad_grad_sum * of_h if resets_product else real(0.0), real(0.0),
                        ),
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
                    select(
                        part_15, to_update_grad_grad_sum * (part_16 * (real(1.0) - part_16)) * old, real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    candidate_grad_grad != real(0.0),
                    select(part_15, candidate_grad_grad * part_18, real(0.0)),
                    real(0.0),
                )
            )
            hidden_grad_grad = (
                select(
                    part_14, select(part_19, select(part_20, real(0.0), old_grad_grad), real(0.0)), real(0.0),
                )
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
        return status()

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_of_h_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF3, OF3_2, RESET_GRAD, TIME, OF_X, OF_H, OF_X_GRAD_GRAD, OF_H_GRAD_GRAD, OF_H_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_h_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        of_x_length = scalar(1, int64)
        of_x_stride = scalar(2, int64)
        of_x_grad_grad_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(1)
            reset_grad = read(RESET_GRAD, outer, real)
            part_3 = reset_grad != real(0.0)
            time = read(TIME, outer, int64)
            checked_index = checked(0, outer, time, of_x_length)
            of_x = read(OF_X, outer, real, checked_index * of_x_stride)
            of_h = read(OF_H, outer, real)
            part_4 = of_x + of_h
            part_5 = -most
            part_6 = maximum(part_4, part_5)
            part_7 = most >= part_6
            part_8 = part_4 > part_5
            part_9 = checked(1, outer, checked_index, of_x_length) * of_x_grad_grad_stride
            part_11 = sigmoid(minimum(part_6, most))
            part_12 = real(1.0) - part_11
            part_13 = part_11 * part_12
            for inner in inner_steps(running_of_h_grad_sum):
                of3_2 = read(OF3_2, inner, int64)
                part_2 = of3_2 == int64(1)
                of_x_grad_grad = read(OF_X_GRAD_GRAD, inner, real, part_9)
                part_10 = of_x_grad_grad * reset_grad
                of_h_grad_grad = read(OF_H_GRAD_GRAD, inner, real)
                part_14 = of_h_grad_grad * reset_grad
                feed(
                    running_of_h_grad_sum,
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
            if save_partial_results(nest):
                continue
            of_h_grad_sum = outcome(running_of_h_grad_sum)
            write(OF_H_GRAD_SUM, outer, of_h_grad_sum)
        return status()

    return kernel


# the gradient that hidden_grad_carry has from later steps
def gru_backward_backward_hidden_grad_carry_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIDDEN_GRAD_GRAD, L_2, HIDDEN_GRAD_CARRY_GRAD_CARRY] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            hidden_grad_grad = read(HIDDEN_GRAD_GRAD, outer, real)
            l = read(L_2, outer, int64)
            part = l - int64(-1)
            hidden_grad_carry_grad_carry = select(
                hidden_grad_grad != real(0.0),
                select((part >= int64(0)) & (part < L), hidden_grad_grad, real(0.0)),
                real(0.0),
            )
            write(HIDDEN_GRAD_CARRY_GRAD_CARRY, outer, hidden_grad_carry_grad_carry)
        return status()

    return kernel


# the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in
#     H) + bias[d, 1, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_r_finite_grad_sum_nest.
def gru_backward_backward_r_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD_GRAD_SUM_GRAD_CHECKED, OF_H_SUM_GRAD_CHECKED_FINITE, R_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_r_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_r_finite_grad_sum):
                old_grad_sum_grad_checked = read(OLD_GRAD_SUM_GRAD_CHECKED, inner, real)
                of_h_sum_grad_checked_finite = read(OF_H_SUM_GRAD_CHECKED_FINITE, inner, real)
                feed(running_r_finite_grad_sum, old_grad_sum_grad_checked * of_h_sum_grad_checked_finite)
            if save_partial_results(nest):
                continue
            r_finite_grad_sum = outcome(running_r_finite_grad_sum)
            write(R_FINITE_GRAD_SUM, outer, r_finite_grad_sum)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part______start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_6_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF3, OF_H_GRAD_GRAD, OF3_2, RESET_GRAD, OF_X, OF_H, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part______length = scalar(1, int64)
        of_x_grad_part______stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(1)
            part_3 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                of_h_grad_grad = read(OF_H_GRAD_GRAD, inner, real)
                of3_2 = read(OF3_2, inner, int64)
                reset_grad = read(RESET_GRAD, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                of_h = read(OF_H, inner, real)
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
        return status()

    return kernel


# the gradient of y_grad
def gru_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, LENGTHS, TIME, HIDDEN_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lengths_is_None = scalar(0, int64)
        L = scalar(1, int64)
        hidden_grad_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            part = lengths_is_None != int64(0)
            l = read(L_2, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            part_2 = part | (l < checked(0, outer, lengths, L + int64(1), logical_not(part)))
            time = read(TIME, outer, int64)
            hidden_grad_grad = read(
                HIDDEN_GRAD_GRAD,
                outer,
                real,
                checked(2, outer, checked(1, outer, time, L, part_2), L) * hidden_grad_grad_stride,
            )
            write(Y_GRAD_GRAD, outer, select(part_2, hidden_grad_grad, real(0.0)))
        return status()

    return kernel


# the gradient of h_grad
def gru_backward_backward_h_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIDDEN_GRAD_GRAD, L, H0_GRAD_GRAD, H_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [is_in_hidden] = variant.flags
    running_h_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        shift = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            h0_grad_grad = read(H0_GRAD_GRAD, outer, real)
            for inner in inner_steps(running_h_grad_grad_sum):
                hidden_grad_grad = read(HIDDEN_GRAD_GRAD, inner, real)
                l = read(L, inner, int64)
                feed(
                    running_h_grad_grad_sum,
                    select(
                        hidden_grad_grad != real(0.0),
                        select(l == shift, hidden_grad_grad if is_in_hidden else real(0.0), real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            h_grad_grad_sum = outcome(running_h_grad_grad_sum)
            write(H_GRAD_GRAD, outer, (real(0.0) if is_in_hidden else h0_grad_grad) + h_grad_grad_sum)
        return status()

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
def gru_backward_backward_past_sum_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        L_2, HIDDEN_GRAD_CARRY, TIME, LENGTHS, TO_UPDATE_GRAD_GRAD_SUM, NEW_GRAD_2, TO_UPDATE, OLD_GRAD_GRAD,
        CANDIDATE, OLD, CANDIDATE_GRAD_GRAD, PAST_GRAD_SUM, PAST_GRAD_GRAD, CANDIDATE_GRAD_2, OF_X, PAST,
        HIDDEN_GRAD, NEW_GRAD, CANDIDATE_GRAD, TO_UPDATE_GRAD, PAST_GRAD, PAST_SUM_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        lengths_is_None = scalar(1, int64)
        most = scalar(2, real)
        of_x_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(-1)
            hidden_grad_carry = read(HIDDEN_GRAD_CARRY, outer, real)
            hidden_grad = select((part >= int64(0)) & (part < L), hidden_grad_carry, real(0.0))
            time = read(TIME, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            new_grad = select(
                hidden_grad != real(0.0),
                select((lengths_is_None != int64(0)) | (time < lengths), hidden_grad, real(0.0)),
                real(0.0),
            )
            to_update_grad_grad_sum = read(TO_UPDATE_GRAD_GRAD_SUM, outer, real)
            part_2 = to_update_grad_grad_sum != real(0.0)
            new_grad_2 = read(NEW_GRAD_2, outer, real)
            part_3 = new_grad_2 != real(0.0)
            part_4 = -to_update_grad_grad_sum
            to_update = read(TO_UPDATE, outer, real)
            part_5 = sigmoid(-to_update)
            part_6 = real(1.0) - part_5
            part_7 = part_5 * part_6
            part_8 = new_grad != real(0.0)
            candidate_grad = (
                select(part_2, select(part_3, part_4 * part_7 * new_grad_2, real(0.0)), real(0.0))
                + select(part_8, new_grad * part_5, real(0.0))
            )
            old_grad_grad = read(OLD_GRAD_GRAD, outer, real)
            part_9 = sigmoid(to_update)
            part_10 = real(1.0) - part_9
            part_11 = part_9 * part_10
            candidate = read(CANDIDATE, outer, real)
            part_12 = part_4 * (new_grad_2 * candidate)
            old = read(OLD, outer, real)
            part_13 = to_update_grad_grad_sum * (new_grad_2 * old)
            candidate_grad_grad = read(CANDIDATE_GRAD_GRAD, outer, real)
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
            past_grad_sum = read(PAST_GRAD_SUM, outer, real)
            past_grad_grad = read(PAST_GRAD_GRAD, outer, real)
            candidate_grad_2 = read(CANDIDATE_GRAD_2, outer, real)
            of_x = read(OF_X, outer, real, checked(0, outer, time, L) * of_x_stride)
            past = read(PAST, outer, real)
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
            past_sum_grad = select(
                past_grad != real(0.0), real(0.0) if resets_product else past_grad, real(0.0),
            )
            write(HIDDEN_GRAD, outer, hidden_grad)
            write(NEW_GRAD, outer, new_grad)
            write(CANDIDATE_GRAD, outer, candidate_grad)
            write(TO_UPDATE_GRAD, outer, to_update_grad)
            write(PAST_GRAD, outer, past_grad)
            write(PAST_SUM_GRAD, outer, past_sum_grad)
        return status()

    return kernel


# the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_kept_grad_sum_3_nest.
def gru_backward_backward_kept_grad_sum_3_contraction(variant: Any) -> Any:
    swapped = variant.swapped
    [real] = map(converter, variant.types)

    def add_term(running_sum: Any, row_value: Any, column_value: Any, numbers: Any) -> Any:
        past_sum_grad = column_value if swapped else row_value
        r = row_value if swapped else column_value
        return running_sum + select(past_sum_grad != real(0.0), past_sum_grad * r, real(0.0))

    return product_tiles(variant.shape, add_term)


def gru_backward_backward_kept_grad_sum_3_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, KEPT_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            kept_grad_sum = read(row_value, outer, real)
            write(KEPT_GRAD_SUM, outer, kept_grad_sum)
        return status()

    return kernel


def gru_backward_backward_kept_grad_sum_3_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PAST_SUM_GRAD, R, KEPT_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_kept_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_kept_grad_sum):
                past_sum_grad = read(PAST_SUM_GRAD, inner, real)
                r = read(R, inner, real)
                feed(running_kept_grad_sum, select(past_sum_grad != real(0.0), past_sum_grad * r, real(0.0)))
            if save_partial_results(nest):
                continue
            kept_grad_sum = outcome(running_kept_grad_sum)
            write(KEPT_GRAD_SUM, outer, kept_grad_sum)
        return status()

    return kernel


# the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
# the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j],
#     -most, most))
def gru_backward_backward_reset_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        KEPT_GRAD_SUM, KEPT_GRAD_SUM_2, OLD_GRAD_GRAD, KEPT_GRAD_SUM_3, PAST_GRAD, OF_H, OLD, RESET_GRAD_SUM,
        KEPT_GRAD, RESET_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            kept_grad_sum = read(KEPT_GRAD_SUM, outer, real)
            kept_grad_sum_2 = read(KEPT_GRAD_SUM_2, outer, real)
            kept_grad = kept_grad_sum + kept_grad_sum_2
            old_grad_grad = read(OLD_GRAD_GRAD, outer, real)
            kept_grad_sum_3 = read(KEPT_GRAD_SUM_3, outer, real)
            past_grad = read(PAST_GRAD, outer, real)
            of_h = read(OF_H, outer, real)
            old = read(OLD, outer, real)
            reset_grad_sum = read(RESET_GRAD_SUM, outer, real)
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
        return status()

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g,
#     j]
def gru_backward_backward_of_h_sum_grad_checked_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF_H_GRAD_SUM, OF3, RESET_GRAD_GRAD_SUM, PAST_GRAD, PAST_GRAD_2, RESET, TO_UPDATE_GRAD, TIME, OF_X,
        OF_H, RESET_GRAD, OF_X_2, OF_H_2, OF_H_SUM, OF_H_GRAD, OF_H_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        of_x_length = scalar(1, int64)
        of_x_stride = scalar(2, int64)
        of_x_stride_2 = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            of_h_grad_sum = read(OF_H_GRAD_SUM, outer, real)
            of3 = read(OF3, outer, int64)
            reset_grad_grad_sum = read(RESET_GRAD_GRAD_SUM, outer, real)
            past_grad = read(PAST_GRAD, outer, real)
            past_grad_2 = read(PAST_GRAD_2, outer, real)
            reset = read(RESET, outer, real)
            to_update_grad = read(TO_UPDATE_GRAD, outer, real)
            time = read(TIME, outer, int64)
            checked_index = checked(0, outer, time, of_x_length)
            of_x = read(OF_X, outer, real, checked_index * of_x_stride)
            of_h = read(OF_H, outer, real)
            part = of_x + of_h
            part_2 = -most
            reset_grad = read(RESET_GRAD, outer, real)
            of_x_2 = read(OF_X_2, outer, real, checked_index * of_x_stride_2)
            of_h_2 = read(OF_H_2, outer, real)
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
                                select(
                                    part_3 > part_2, reset_grad * (part_5 * (real(1.0) - part_5)), real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                )
            )
            of_h_sum = read(OF_H_SUM, outer, real)
            of_h_sum_grad_checked = select(
                of_h_grad != real(0.0),
                select(absolute(of_h_sum) < real(INF), of_h_grad, real(NAN)),
                real(0.0),
            )
            write(OF_H_GRAD, outer, of_h_grad)
            write(OF_H_SUM_GRAD_CHECKED, outer, of_h_sum_grad_checked)
        return status()

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_old_grad_sum_2_nest.
def gru_backward_backward_old_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_H_SUM_GRAD_CHECKED, R_FINITE, OLD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_old_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_old_grad_sum):
                of_h_sum_grad_checked = read(OF_H_SUM_GRAD_CHECKED, inner, real)
                r_finite = read(R_FINITE, inner, real)
                feed(running_old_grad_sum, of_h_sum_grad_checked * r_finite)
            if save_partial_results(nest):
                continue
            old_grad_sum = outcome(running_old_grad_sum)
            write(OLD_GRAD_SUM, outer, old_grad_sum)
        return status()

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
def gru_backward_backward_hidden_grad_carry_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OLD_GRAD_SUM, OLD, OLD_FINITE_GRAD_SUM, RESET_GRAD_GRAD_SUM, KEPT_GRAD_SUM, TO_UPDATE_GRAD_GRAD_SUM,
        NEW_GRAD, TO_UPDATE, HIDDEN_GRAD, TIME, LENGTHS, NEW_GRAD_2, KEPT_GRAD, RESET, L_2, OLD_GRAD,
        HIDDEN_GRAD_CARRY,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lengths_is_None = scalar(0, int64)
        L = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            old_grad_sum = read(OLD_GRAD_SUM, outer, real)
            old = read(OLD, outer, real)
            old_finite_grad_sum = read(OLD_FINITE_GRAD_SUM, outer, real)
            reset_grad_grad_sum = read(RESET_GRAD_GRAD_SUM, outer, real)
            kept_grad_sum = read(KEPT_GRAD_SUM, outer, real)
            to_update_grad_grad_sum = read(TO_UPDATE_GRAD_GRAD_SUM, outer, real)
            new_grad = read(NEW_GRAD, outer, real)
            to_update = read(TO_UPDATE, outer, real)
            part = sigmoid(to_update)
            hidden_grad = read(HIDDEN_GRAD, outer, real)
            time = read(TIME, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            new_grad_2 = read(NEW_GRAD_2, outer, real)
            kept_grad = read(KEPT_GRAD, outer, real)
            reset = read(RESET, outer, real)
            old_grad = (
                old_grad_sum
                + (
                    select(absolute(old) < real(INF), old_finite_grad_sum, real(0.0))
                    + (
                        select(
                            reset_grad_grad_sum != real(0.0),
                            select(
                                kept_grad_sum != real(0.0), reset_grad_grad_sum * kept_grad_sum, real(0.0),
                            ),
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
            l = read(L_2, outer, int64)
            part_2 = l - int64(1)
            hidden_grad_carry = select((part_2 >= int64(0)) & (part_2 < L), old_grad, real(0.0))
            write(OLD_GRAD, outer, old_grad)
            write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_______start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_7_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TIME, OF3, PAST_GRAD_GRAD, CANDIDATE_GRAD, OF_X, PAST, CANDIDATE_GRAD_2, OF_X_GRAD_PART,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part_______length = scalar(1, int64)
        of_x_grad_part_______stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(2)
            part_3 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                past_grad_grad = read(PAST_GRAD_GRAD, inner, real)
                candidate_grad = read(CANDIDATE_GRAD, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                past = read(PAST, inner, real)
                part_2 = of_x + past
                part_4 = maximum(part_2, part_3)
                part_5 = most >= part_4
                part_6 = part_2 > part_3
                part_7 = past_grad_grad * candidate_grad
                part_8 = tanh(minimum(part_4, most))
                part_9 = real(1.0) + part_8
                part_10 = real(1.0) - part_8
                part_11 = part_10 * part_9
                candidate_grad_2 = read(CANDIDATE_GRAD_2, inner, real)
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
                    checked(1, inner, checked_index, of_x_grad_part_______length)
                    * of_x_grad_part_______stride,
                )
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part________start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_8_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF3, TO_UPDATE_GRAD, OF_X, OF_H, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part________length = scalar(1, int64)
        of_x_grad_part________stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(0)
            part_3 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                to_update_grad = read(TO_UPDATE_GRAD, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                of_h = read(OF_H, inner, real)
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
                    checked(1, inner, checked_index, of_x_grad_part________length)
                    * of_x_grad_part________stride,
                )
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_________start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_grad_part_9_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF3, RESET_GRAD, OF_X, OF_H, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part_________length = scalar(1, int64)
        of_x_grad_part_________stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(1)
            part_3 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                reset_grad = read(RESET_GRAD, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                of_h = read(OF_H, inner, real)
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
                                select(
                                    part_2 > part_3, reset_grad * (part_5 * (real(1.0) - part_5)), real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    checked(1, inner, checked_index, of_x_grad_part_________length)
                    * of_x_grad_part_________stride,
                )
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
def gru_backward_backward_of_x_sum_grad_checked_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF_X_GRAD_PART, OF_X_GRAD_PART_2, OF_X_GRAD_PART_3, OF_X_GRAD_PART_4, OF_X_GRAD_PART_5,
        OF_X_GRAD_PART_6, OF_X_SUM, OF_X_GRAD, OF_X_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_grad_part = read(OF_X_GRAD_PART, outer, real)
            of_x_grad_part_2 = read(OF_X_GRAD_PART_2, outer, real)
            of_x_grad_part_3 = read(OF_X_GRAD_PART_3, outer, real)
            of_x_grad_part_4 = read(OF_X_GRAD_PART_4, outer, real)
            of_x_grad_part_5 = read(OF_X_GRAD_PART_5, outer, real)
            of_x_grad_part_6 = read(OF_X_GRAD_PART_6, outer, real)
            of_x_grad = (
                of_x_grad_part
                + of_x_grad_part_2
                + of_x_grad_part_3
                + of_x_grad_part_4
                + of_x_grad_part_5
                + of_x_grad_part_6
            )
            of_x_sum = read(OF_X_SUM, outer, real)
            of_x_sum_grad_checked = select(
                of_x_grad != real(0.0),
                select(absolute(of_x_sum) < real(INF), of_x_grad, real(NAN)),
                real(0.0),
            )
            write(OF_X_GRAD, outer, of_x_grad)
            write(OF_X_SUM_GRAD_CHECKED, outer, of_x_sum_grad_checked)
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_x_grad_nest.
def gru_backward_backward_x_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, X, X_FINITE_GRAD_SUM, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_sum = read(row_value, outer, real)
            x = read(X, outer, real)
            x_finite_grad_sum = read(X_FINITE_GRAD_SUM, outer, real)
            write(X_GRAD, outer, x_grad_sum + select(absolute(x) < real(INF), x_finite_grad_sum, real(0.0)))
        return status()

    return kernel


def gru_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_SUM_GRAD_CHECKED, W_FINITE, X, X_FINITE_GRAD_SUM, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            x_finite_grad_sum = read(X_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_x_grad_sum):
                of_x_sum_grad_checked = read(OF_X_SUM_GRAD_CHECKED, inner, real)
                w_finite = read(W_FINITE, inner, real)
                feed(running_x_grad_sum, of_x_sum_grad_checked * w_finite)
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum + select(absolute(x) < real(INF), x_finite_grad_sum, real(0.0)))
        return status()

    return kernel


# the gradient of w
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_w_grad_nest.
def gru_backward_backward_w_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, W, W_FINITE_GRAD_SUM, W_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w_grad_sum = read(row_value, outer, real)
            w = read(W, outer, real)
            w_finite_grad_sum = read(W_FINITE_GRAD_SUM, outer, real)
            write(W_GRAD, outer, w_grad_sum + select(absolute(w) < real(INF), w_finite_grad_sum, real(0.0)))
        return status()

    return kernel


def gru_backward_backward_w_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_SUM_GRAD_CHECKED, X_FINITE, W, W_FINITE_GRAD_SUM, W_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, real)
            w_finite_grad_sum = read(W_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_w_grad_sum):
                of_x_sum_grad_checked = read(OF_X_SUM_GRAD_CHECKED, inner, real)
                x_finite = read(X_FINITE, inner, real)
                feed(running_w_grad_sum, of_x_sum_grad_checked * x_finite)
            if save_partial_results(nest):
                continue
            w_grad_sum = outcome(running_w_grad_sum)
            write(W_GRAD, outer, w_grad_sum + select(absolute(w) < real(INF), w_finite_grad_sum, real(0.0)))
        return status()

    return kernel


# the gradient of r
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_backward_backward_r_grad_sum_nest.
def gru_backward_backward_r_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_H_SUM_GRAD_CHECKED, OLD_FINITE, R_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_r_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_r_grad_sum):
                of_h_sum_grad_checked = read(OF_H_SUM_GRAD_CHECKED, inner, real)
                old_finite = read(OLD_FINITE, inner, real)
                feed(running_r_grad_sum, of_h_sum_grad_checked * old_finite)
            if save_partial_results(nest):
                continue
            r_grad_sum = outcome(running_r_grad_sum)
            write(R_GRAD_SUM, outer, r_grad_sum)
        return status()

    return kernel


# the gradient of r
def gru_backward_backward_r_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF3, KEPT_GRAD_SUM_GRAD, PAST_SUM_GRAD, PAST_SUM_GRAD_2, KEPT_2, R_GRAD_SUM_2, R, R_FINITE_GRAD_SUM,
        R_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_r_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(2)
            r_grad_sum_2 = read(R_GRAD_SUM_2, outer, real)
            r = read(R, outer, real)
            r_finite_grad_sum = read(R_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_r_grad_sum):
                kept_grad_sum_grad = read(KEPT_GRAD_SUM_GRAD, inner, real)
                past_sum_grad = read(PAST_SUM_GRAD, inner, real)
                past_sum_grad_2 = read(PAST_SUM_GRAD_2, inner, real)
                kept_2 = read(KEPT_2, inner, real)
                feed(
                    running_r_grad_sum,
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
            if save_partial_results(nest):
                continue
            r_grad_sum = outcome(running_r_grad_sum)
            write(
                R_GRAD,
                outer,
                r_grad_sum_2 + select(absolute(r) < real(INF), r_finite_grad_sum, real(0.0)) + r_grad_sum,
            )
        return status()

    return kernel


# the gradient of bias
def gru_backward_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF3, OF2, PAST_GRAD, OF_H_GRAD, OF_X_GRAD, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags
    running_bias_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(2)
            of2 = read(OF2, outer, int64)
            part_2 = of2 == int64(1)
            part_3 = of2 == int64(0)
            for inner in inner_steps(running_bias_grad_sum):
                past_grad = read(PAST_GRAD, inner, real)
                of_h_grad = read(OF_H_GRAD, inner, real)
                of_x_grad = read(OF_X_GRAD, inner, real)
                feed(
                    running_bias_grad_sum,
                    select(
                        part,
                        select(
                            part_2,
                            select(
                                past_grad != real(0.0), real(0.0) if resets_product else past_grad, real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(part_2, of_h_grad, real(0.0))
                    + select(part_3, of_x_grad, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel


# the gradient of h0
def gru_backward_backward_h0_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, OLD_GRAD, H0_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_h0_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_h0_grad_sum):
                l = read(L_2, inner, int64)
                part = l - int64(1)
                old_grad = read(OLD_GRAD, inner, real)
                feed(running_h0_grad_sum, select((part >= int64(0)) & (part < L), real(0.0), old_grad))
            if save_partial_results(nest):
                continue
            h0_grad_sum = outcome(running_h0_grad_sum)
            write(H0_GRAD, outer, h0_grad_sum)
        return status()

    return kernel
