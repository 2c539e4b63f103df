# Generated from contraction/lstm.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of LSTM."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import (
    converter, int64, logical_not, maximum, minimum, select, sigmoid, tanh,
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
def lstm_time_nest(variant: GridVariant) -> Any:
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
def lstm_both_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, BIAS: GridOperand, BIAS_2: GridOperand, BOTH: GridOperand) -> None:
        outer = outer_place(nest)
        bias = real(read(BIAS, outer))
        bias_2 = real(read(BIAS_2, outer))
        both_2 = bias + bias_2
        write(BOTH, outer, both_2)

    return kernel


# of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_of_x_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, X: GridOperand, W: GridOperand, BOTH_2: GridOperand, OF_X: GridOperand,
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
            both_2 = real(read(BOTH_2, outer))
            of_x_sum = result_at(outer)
            of_x = of_x_sum + both_2
            write(OF_X, outer, of_x)

    return kernel


def lstm_of_x_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, W: GridOperand, BOTH_2: GridOperand, OF_X: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        both_2 = real(read(BOTH_2, outer))
        running_of_x_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            w = real(read(W, inner))
            running_of_x_sum = feed(running_of_x_sum, inner, x * w)
        of_x_sum = outcome(running_of_x_sum, outer, 0, 0)
        of_x = of_x_sum + both_2
        write(OF_X, outer, of_x)

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def lstm_old_nest(variant: GridVariant) -> Any:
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
def lstm_of_h_product(variant: GridVariant) -> Any:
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


def lstm_of_h_nest(variant: GridVariant) -> Any:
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
def lstm_hidden_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps, coupled] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, CELL_2: GridOperand, C0: GridOperand, OF_H: GridOperand,
        TIME: GridOperand, OF_X: GridOperand, PEEPHOLES: GridOperand, OF_H_2: GridOperand,
        OF_X_2: GridOperand, PEEPHOLES_2: GridOperand, OF_H_3: GridOperand, OF_X_3: GridOperand,
        OF_H_4: GridOperand, OF_X_4: GridOperand, PEEPHOLES_3: GridOperand, LENGTHS: GridOperand,
        OLD: GridOperand, CELL: GridOperand, HIDDEN: GridOperand, L: ThreadTile, of_x_stride: ThreadTile,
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
        write(CELL, outer, cell_3)
        write(HIDDEN, outer, hidden)

    return kernel


# y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) else 0
def lstm_y_nest(variant: GridVariant) -> Any:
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
# c[d, n, j] = padded(cell[L - 1, d, n, j], c0[d, n, j])
def lstm_c_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [is_in_hidden] = variant.flags

    def kernel(
        nest: GridNest, HIDDEN: GridOperand, H0: GridOperand, CELL_2: GridOperand, C0: GridOperand,
        H: GridOperand, C: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        hidden = real(read(HIDDEN, outer))
        h0 = real(read(H0, outer))
        cell_2 = real(read(CELL_2, outer))
        c0 = real(read(C0, outer))
        write(H, outer, hidden if is_in_hidden else h0)
        write(C, outer, cell_2 if is_in_hidden else c0)

    return kernel
