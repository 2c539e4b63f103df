# Generated from contraction/rnn.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of RNN."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import (
    converter, int64, logical_not, maximum, minimum, select, tanh,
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


# time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
def rnn_time_nest(variant: GridVariant) -> Any:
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
def rnn_of_x_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, X: GridOperand, W: GridOperand, BIAS: GridOperand, BIAS_2: GridOperand,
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
            bias_2 = real(read(BIAS_2, outer))
            of_x_sum = result_at(outer)
            of_x = of_x_sum + (bias + bias_2)
            write(OF_X, outer, of_x)

    return kernel


def rnn_of_x_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, W: GridOperand, BIAS: GridOperand, BIAS_2: GridOperand,
        OF_X: GridOperand,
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
        write(OF_X, outer, of_x)

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_old_nest(variant: GridVariant) -> Any:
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
def rnn_hidden_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [activation_is_tanh] = variant.flags

    def kernel(
        nest: GridNest, OLD: GridOperand, R: GridOperand, TIME: GridOperand, OF_X: GridOperand,
        LENGTHS: GridOperand, OLD_2: GridOperand, HIDDEN: GridOperand, of_x_length: ThreadTile,
        of_x_stride: ThreadTile, most: ThreadTile, lengths_is_None: ThreadTile,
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
        write(HIDDEN, outer, hidden)

    return kernel


# y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) else 0
def rnn_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, LENGTHS: GridOperand, TIME: GridOperand, HIDDEN: GridOperand,
        Y: GridOperand, lengths_is_None: ThreadTile, L: ThreadTile, hidden_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = lengths_is_None != int64(0)
        l = int64(read(L_2, outer))
        lengths = int64(read(LENGTHS, outer))
        part_2 = part | (l < checked(0, outer, lengths, L + int64(1), logical_not(part)))
        time = int64(read(TIME, outer))
        hidden = real(read(HIDDEN, outer, checked(1, outer, time, L, part_2) * hidden_stride))
        write(Y, outer, select(part_2, hidden, real(0.0)))

    return kernel


# h[d, n, j] = padded(hidden[L - 1, d, n, j], h0[d, n, j])
def rnn_h_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_in_hidden] = variant.flags

    def kernel(nest: GridNest, HIDDEN: GridOperand, H0: GridOperand, H: GridOperand) -> None:
        outer = outer_place(nest)
        hidden = real(read(HIDDEN, outer))
        h0 = real(read(H0, outer))
        write(H, outer, hidden if is_in_hidden else h0)

    return kernel
