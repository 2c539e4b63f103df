# Generated from contraction/projected_lstm.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of ProjectedLSTM."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import (
    converter, int64, maximum, minimum, rsqrt, select, sigmoid, tanh,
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


# of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_of_x_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, X: GridOperand, W: GridOperand, OF_X: GridOperand) -> None:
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
            of_x = result_at(outer)
            write(OF_X, outer, of_x)

    return kernel


def projected_lstm_of_x_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, W: GridOperand, OF_X: GridOperand) -> None:
        outer = outer_place(nest)
        running_of_x = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            w = real(read(W, inner))
            running_of_x = feed(running_of_x, inner, x * w)
        of_x = outcome(running_of_x, outer, 0, 0)
        write(OF_X, outer, of_x)

    return kernel


# old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_old_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, Y: GridOperand, H0: GridOperand, OLD: GridOperand, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(1)
        y = real(read(Y, outer))
        h0 = real(read(H0, outer))
        old = select((part >= int64(0)) & (part < L), y, h0)
        write(OLD, outer, old)

    return kernel


# held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
def projected_lstm_held_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, CELL_2: GridOperand, C0: GridOperand, HELD: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(1)
        cell_2 = real(read(CELL_2, outer))
        c0 = real(read(C0, outer))
        held = select((part >= int64(0)) & (part < L), cell_2, c0)
        write(HELD, outer, held)

    return kernel


# total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
# early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] * held[t, n, j] if peeps and (g == 0 or g
#     == 2) else 0)
def projected_lstm_early_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD: GridOperand, R: GridOperand, OF_X: GridOperand, OF4: GridOperand,
        PEEPHOLES: GridOperand, HELD: GridOperand, TOTAL: GridOperand, EARLY: GridOperand, peeps: ThreadTile,
        peepholes_length: ThreadTile, peepholes_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of_x = real(read(OF_X, outer))
        of4 = int64(read(OF4, outer))
        part = (peeps != int64(0)) & ((of4 == int64(0)) | (of4 == int64(2)))
        peepholes = real(
            read(
                PEEPHOLES,
                outer,
                checked(0, outer, minimum(of4, int64(2)), peepholes_length, part) * peepholes_stride,
            ),
        )
        held = real(read(HELD, outer))
        running_total_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old = real(read(OLD, inner))
            r = real(read(R, inner))
            running_total_sum = feed(running_total_sum, inner, old * r)
        total_sum = outcome(running_total_sum, outer, 0, 0)
        total = total_sum + of_x
        early = total + select(part, peepholes * held, real(0.0))
        write(TOTAL, outer, total)
        write(EARLY, outer, early)

    return kernel


# centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
# spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms else 0
# gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] + epsilon) * gains[g, j]
#     if norms else early[t, n, g, j]) + bias[g, j]
def projected_lstm_gate_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest, EARLY: GridOperand, GAINS: GridOperand, BIAS: GridOperand, GATE: GridOperand,
        epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_centre_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            early = real(read(EARLY, inner))
            running_centre_mean = feed(running_centre_mean, inner, early)
        centre_mean = outcome(running_centre_mean, outer, 0, 0)
        centre = centre_mean if norms else real(0.0)
        running_spread_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            early = real(read(EARLY, inner))
            part = early - centre
            running_spread_mean = feed(running_spread_mean, inner, part * part)
        spread_mean = outcome(running_spread_mean, outer, 1, 1)
        spread = spread_mean if norms else real(0.0)
        part_2 = rsqrt(spread + epsilon)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            early = real(read(EARLY, inner))
            part = early - centre
            gains = real(read(GAINS, inner))
            bias = real(read(BIAS, inner))
            gate = (part * part_2 * gains if norms else early) + bias
            write(GATE, inner, gate)

    return kernel


# cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n, 0, j]) * tanh(gate[t, n,
#     3, j]), -most_cell, most_cell)
# late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else 0)
# late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
# late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if norms else 0
# to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) * rsqrt(late_spread[t, n] + epsilon) * gains[1, j]
#     if norms else late[t, n, j]) + bias[1, j]
# emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_emitted_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps, norms] = variant.flags

    def kernel(
        nest: GridNest, GATE: GridOperand, HELD: GridOperand, GATE_2: GridOperand, GATE_3: GridOperand,
        TOTAL: GridOperand, PEEPHOLES: GridOperand, GAINS: GridOperand, BIAS: GridOperand, CELL: GridOperand,
        EMITTED: GridOperand, most_cell: ThreadTile, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = -most_cell
        running_late_centre_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            gate = real(read(GATE, inner))
            held = real(read(HELD, inner))
            gate_2 = real(read(GATE_2, inner))
            gate_3 = real(read(GATE_3, inner))
            cell_2 = minimum(maximum(sigmoid(gate) * held + sigmoid(gate_2) * tanh(gate_3), part), most_cell)
            total = real(read(TOTAL, inner))
            peepholes = real(read(PEEPHOLES, inner))
            late = total + (peepholes * cell_2 if peeps else real(0.0))
            write(CELL, inner, cell_2)
            running_late_centre_mean = feed(running_late_centre_mean, inner, late)
        late_centre_mean = outcome(running_late_centre_mean, outer, 0, 0)
        late_centre = late_centre_mean if norms else real(0.0)
        running_late_spread_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            gate = real(read(GATE, inner))
            held = real(read(HELD, inner))
            gate_2 = real(read(GATE_2, inner))
            gate_3 = real(read(GATE_3, inner))
            cell_2 = minimum(maximum(sigmoid(gate) * held + sigmoid(gate_2) * tanh(gate_3), part), most_cell)
            total = real(read(TOTAL, inner))
            peepholes = real(read(PEEPHOLES, inner))
            late = total + (peepholes * cell_2 if peeps else real(0.0))
            part_2 = late - late_centre
            running_late_spread_mean = feed(running_late_spread_mean, inner, part_2 * part_2)
        late_spread_mean = outcome(running_late_spread_mean, outer, 1, 1)
        late_spread = late_spread_mean if norms else real(0.0)
        part_3 = rsqrt(late_spread + epsilon)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            gate = real(read(GATE, inner))
            held = real(read(HELD, inner))
            gate_2 = real(read(GATE_2, inner))
            gate_3 = real(read(GATE_3, inner))
            cell_2 = minimum(maximum(sigmoid(gate) * held + sigmoid(gate_2) * tanh(gate_3), part), most_cell)
            total = real(read(TOTAL, inner))
            peepholes = real(read(PEEPHOLES, inner))
            late = total + (peepholes * cell_2 if peeps else real(0.0))
            part_2 = late - late_centre
            gains = real(read(GAINS, inner))
            bias = real(read(BIAS, inner))
            to_emit = (part_2 * part_3 * gains if norms else late) + bias
            emitted = sigmoid(to_emit) * tanh(cell_2)
            write(EMITTED, inner, emitted)

    return kernel


# y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) + projection_bias[p], -most, most) if
#     projects else padded(emitted[t, n, p], 0)
def projected_lstm_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(
        nest: GridNest, EMITTED: GridOperand, PROJECTION: GridOperand, PROJECTION_BIAS: GridOperand,
        P: GridOperand, EMITTED_2: GridOperand, Y: GridOperand, Y_2: GridOperand, most: ThreadTile,
        emitted_length: ThreadTile, is_used: ThreadTile, emitted_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        projection_bias = real(read(PROJECTION_BIAS, outer))
        p = int64(read(P, outer))
        part = (p >= int64(0)) & (p < emitted_length)
        emitted_2 = real(
            read(
                EMITTED_2,
                outer,
                checked(0, outer, p, emitted_length, (is_used != int64(0)) & part) * emitted_stride,
            ),
        )
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            emitted = real(read(EMITTED, inner))
            projection = real(read(PROJECTION, inner))
            running_y_sum = feed(running_y_sum, inner, emitted * projection)
        y_sum = outcome(running_y_sum, outer, 0, 0)
        y = (
            minimum(maximum(y_sum + projection_bias, -most), most)
            if projects
            else select(part, emitted_2, real(0.0))
        )
        write(Y, outer, y)
        write(Y_2, outer, y)

    return kernel
