# Generated from contraction/projected_lstm.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of ProjectedLSTMBackward."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import (
    INF, NAN, absolute, converter, int64, maximum, minimum, rsqrt, select, sigmoid, tanh,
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


# of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_of_x_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_of_x_nest(variant: GridVariant) -> Any:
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


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_projection_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, PROJECTION: GridOperand, PROJECTION_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        projection = real(read(PROJECTION, outer))
        projection_finite = select(absolute(projection) < real(INF), projection, real(0.0))
        write(PROJECTION_FINITE, outer, projection_finite)

    return kernel


# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_r_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R: GridOperand, R_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite = select(absolute(r) < real(INF), r, real(0.0))
        write(R_FINITE, outer, r_finite)

    return kernel


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_w_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_x_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_old_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_held_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_early_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD: GridOperand, R: GridOperand, OF_X: GridOperand, OF4: GridOperand,
        PEEPHOLES: GridOperand, HELD: GridOperand, TOTAL_SUM: GridOperand, TOTAL: GridOperand,
        EARLY: GridOperand, peeps: ThreadTile, peepholes_length: ThreadTile, peepholes_stride: ThreadTile,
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
        write(TOTAL_SUM, outer, total_sum)
        write(TOTAL, outer, total)
        write(EARLY, outer, early)

    return kernel


# centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
# spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms else 0
# gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] + epsilon) * gains[g, j]
#     if norms else early[t, n, g, j]) + bias[g, j]
def projected_lstm_backward_gate_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest, EARLY: GridOperand, GAINS: GridOperand, BIAS: GridOperand, CENTRE: GridOperand,
        SPREAD: GridOperand, GATE: GridOperand, epsilon: ThreadTile,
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
        write(CENTRE, outer, centre)
        write(SPREAD, outer, spread)

    return kernel


# cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n, 0, j]) * tanh(gate[t, n,
#     3, j]), -most_cell, most_cell)
# late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else 0)
# late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
# late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if norms else 0
# to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) * rsqrt(late_spread[t, n] + epsilon) * gains[1, j]
#     if norms else late[t, n, j]) + bias[1, j]
# emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_emitted_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps, norms] = variant.flags

    def kernel(
        nest: GridNest, GATE: GridOperand, HELD: GridOperand, GATE_2: GridOperand, GATE_3: GridOperand,
        TOTAL: GridOperand, PEEPHOLES: GridOperand, GAINS: GridOperand, BIAS: GridOperand, CELL: GridOperand,
        LATE: GridOperand, LATE_CENTRE: GridOperand, LATE_SPREAD: GridOperand, TO_EMIT: GridOperand,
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
            write(LATE, inner, late)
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
            write(TO_EMIT, inner, to_emit)
            write(EMITTED, inner, emitted)
        write(LATE_CENTRE, outer, late_centre)
        write(LATE_SPREAD, outer, late_spread)

    return kernel


# y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) + projection_bias[p], -most, most) if
#     projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(
        nest: GridNest, EMITTED: GridOperand, PROJECTION: GridOperand, PROJECTION_BIAS: GridOperand,
        P: GridOperand, EMITTED_2: GridOperand, Y_SUM: GridOperand, Y: GridOperand, most: ThreadTile,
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
        write(Y_SUM, outer, y_sum)
        write(Y, outer, y)

    return kernel


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_emitted_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, EMITTED: GridOperand, EMITTED_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        emitted = real(read(EMITTED, outer))
        emitted_finite = select(absolute(emitted) < real(INF), emitted, real(0.0))
        write(EMITTED_FINITE, outer, emitted_finite)

    return kernel


# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_old_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD: GridOperand, OLD_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        old = real(read(OLD, outer))
        old_finite = select(absolute(old) < real(INF), old, real(0.0))
        write(OLD_FINITE, outer, old_finite)

    return kernel


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_y_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, Y_GRAD_CARRY: GridOperand, Y_GRAD: GridOperand, Y_SUM: GridOperand,
        PROJECTION_BIAS: GridOperand, Y_GRAD_2: GridOperand, Y_SUM_GRAD_CHECKED: GridOperand, L: ThreadTile,
        most: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(-1)
        y_grad_carry = real(read(Y_GRAD_CARRY, outer))
        y_grad = real(read(Y_GRAD, outer))
        y_grad_2 = select((part >= int64(0)) & (part < L), y_grad_carry, real(0.0)) + y_grad
        y_sum = real(read(Y_SUM, outer))
        projection_bias = real(read(PROJECTION_BIAS, outer))
        part_2 = y_sum + projection_bias
        part_3 = -most
        y_sum_grad = (
            select(most >= maximum(part_2, part_3), select(part_2 > part_3, y_grad_2, real(0.0)), real(0.0))
            if projects
            else real(0.0)
        )
        y_sum_grad_checked = select(
            y_sum_grad != real(0.0), select(absolute(y_sum) < real(INF), y_sum_grad, real(NAN)), real(0.0),
        )
        write(Y_GRAD_2, outer, y_grad_2)
        write(Y_SUM_GRAD_CHECKED, outer, y_sum_grad_checked)

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_emitted_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Y_SUM_GRAD_CHECKED: GridOperand, PROJECTION_FINITE: GridOperand,
        EMITTED_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, Y_SUM_GRAD_CHECKED, PROJECTION_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            emitted_grad_sum = result_at(outer)
            write(EMITTED_GRAD_SUM, outer, emitted_grad_sum)

    return kernel


def projected_lstm_backward_emitted_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_SUM_GRAD_CHECKED: GridOperand, PROJECTION_FINITE: GridOperand,
        EMITTED_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_emitted_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_grad_checked = real(read(Y_SUM_GRAD_CHECKED, inner))
            projection_finite = real(read(PROJECTION_FINITE, inner))
            running_emitted_grad_sum = feed(
                running_emitted_grad_sum, inner, y_sum_grad_checked * projection_finite,
            )
        emitted_grad_sum = outcome(running_emitted_grad_sum, outer, 0, 0)
        write(EMITTED_GRAD_SUM, outer, emitted_grad_sum)

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_emitted_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, EMITTED_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(EMITTED_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_emitted_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(
        nest: GridNest, P: GridOperand, Y_GRAD: GridOperand, EMITTED_GRAD_PART: GridOperand,
        emitted_length: ThreadTile, emitted_grad_part_length: ThreadTile,
        emitted_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            p = int64(read(P, inner))
            part = (p >= int64(0)) & (p < emitted_length)
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                EMITTED_GRAD_PART,
                inner,
                real(0.0) if projects else select(part, y_grad, real(0.0)),
                checked(1, inner, checked(0, inner, p, emitted_length, part), emitted_grad_part_length)
                * emitted_grad_part_stride,
            )

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
# the gradient through to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) * rsqrt(late_spread[t, n] +
#     epsilon) * gains[1, j] if norms else late[t, n, j]) + bias[1, j]
# the gradient through late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if norms
#     else 0
# the gradient through late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
# the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else 0)
# the gradient through cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n, 0,
#     j]) * tanh(gate[t, n, 3, j]), -most_cell, most_cell)
def projected_lstm_backward_cell_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms, peeps] = variant.flags

    def kernel(
        nest: GridNest, EMITTED_GRAD_SUM: GridOperand, EMITTED_GRAD_PART: GridOperand, CELL_2: GridOperand,
        TO_EMIT: GridOperand, GAINS: GridOperand, LATE: GridOperand, LATE_CENTRE: GridOperand,
        LATE_SPREAD: GridOperand, L_2: GridOperand, CELL_GRAD_CARRY: GridOperand, PEEPHOLES: GridOperand,
        TO_EMIT_GRAD: GridOperand, LATE_GRAD: GridOperand, CELL_GRAD: GridOperand, epsilon: ThreadTile,
        H: ThreadTile, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        late_centre = real(read(LATE_CENTRE, outer))
        late_spread = real(read(LATE_SPREAD, outer))
        part_5 = late_spread + epsilon
        part_6 = rsqrt(part_5)
        H_as_real = real(H)
        l = int64(read(L_2, outer))
        part_12 = l - int64(-1)
        part_13 = (part_12 >= int64(0)) & (part_12 < L)
        running_late_spread_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            emitted_grad_sum = real(read(EMITTED_GRAD_SUM, inner))
            emitted_grad_part = real(read(EMITTED_GRAD_PART, inner))
            emitted_grad = emitted_grad_sum + emitted_grad_part
            cell_2 = real(read(CELL_2, inner))
            part = tanh(cell_2)
            to_emit = real(read(TO_EMIT, inner))
            part_2 = sigmoid(to_emit)
            to_emit_grad = emitted_grad * part * (part_2 * (real(1.0) - part_2))
            gains = real(read(GAINS, inner))
            part_3 = to_emit_grad * gains
            late = real(read(LATE, inner))
            part_4 = late - late_centre
            write(TO_EMIT_GRAD, inner, to_emit_grad)
            running_late_spread_grad_sum = feed(
                running_late_spread_grad_sum,
                inner,
                real(-0.5) * (part_3 * part_4) * part_6 / part_5 if norms else real(0.0),
            )
        late_spread_grad_sum = outcome(running_late_spread_grad_sum, outer, 0, 0)
        late_spread_mean_grad = select(
            late_spread_grad_sum != real(0.0), late_spread_grad_sum if norms else real(0.0), real(0.0),
        )
        part_8 = late_spread_mean_grad != real(0.0)
        part_9 = late_spread_mean_grad / H_as_real
        running_late_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            emitted_grad_sum = real(read(EMITTED_GRAD_SUM, inner))
            emitted_grad_part = real(read(EMITTED_GRAD_PART, inner))
            emitted_grad = emitted_grad_sum + emitted_grad_part
            cell_2 = real(read(CELL_2, inner))
            part = tanh(cell_2)
            to_emit = real(read(TO_EMIT, inner))
            part_2 = sigmoid(to_emit)
            to_emit_grad = emitted_grad * part * (part_2 * (real(1.0) - part_2))
            gains = real(read(GAINS, inner))
            part_3 = to_emit_grad * gains
            late = real(read(LATE, inner))
            part_4 = late - late_centre
            part_7 = part_3 * part_6
            part_10 = part_9 * (real(2.0) * part_4)
            running_late_centre_grad_sum = feed(
                running_late_centre_grad_sum,
                inner,
                (-part_7 if norms else real(0.0)) + select(part_8, -part_10, real(0.0)),
            )
        late_centre_grad_sum = outcome(running_late_centre_grad_sum, outer, 1, 1)
        late_centre_mean_grad = select(
            late_centre_grad_sum != real(0.0), late_centre_grad_sum if norms else real(0.0), real(0.0),
        )
        part_11 = select(late_centre_mean_grad != real(0.0), late_centre_mean_grad / H_as_real, real(0.0))
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            emitted_grad_sum = real(read(EMITTED_GRAD_SUM, inner))
            emitted_grad_part = real(read(EMITTED_GRAD_PART, inner))
            emitted_grad = emitted_grad_sum + emitted_grad_part
            cell_2 = real(read(CELL_2, inner))
            part = tanh(cell_2)
            to_emit = real(read(TO_EMIT, inner))
            part_2 = sigmoid(to_emit)
            to_emit_grad = emitted_grad * part * (part_2 * (real(1.0) - part_2))
            gains = real(read(GAINS, inner))
            part_3 = to_emit_grad * gains
            late = real(read(LATE, inner))
            part_4 = late - late_centre
            part_7 = part_3 * part_6
            part_10 = part_9 * (real(2.0) * part_4)
            late_grad = (
                (part_7 if norms else real(0.0))
                + (real(0.0) if norms else to_emit_grad)
                + select(part_8, part_10, real(0.0))
                + part_11
            )
            cell_grad_carry = real(read(CELL_GRAD_CARRY, inner))
            peepholes = real(read(PEEPHOLES, inner))
            cell_grad = (
                select(part_13, cell_grad_carry, real(0.0))
                + emitted_grad * part_2 * ((real(1.0) - part) * (real(1.0) + part))
                + select(late_grad != real(0.0), late_grad * peepholes if peeps else real(0.0), real(0.0))
            )
            write(LATE_GRAD, inner, late_grad)
            write(CELL_GRAD, inner, cell_grad)

    return kernel


# the gradient through gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] +
#     epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
# the gradient through spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms
#     else 0
# the gradient through centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
# the gradient through early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] * held[t, n, j] if
#     peeps and (g == 0 or g == 2) else 0)
# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_total_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest, OF4: GridOperand, GATE: GridOperand, HELD: GridOperand, GATE_2: GridOperand,
        GATE_3: GridOperand, L_2: GridOperand, CELL_GRAD: GridOperand, GAINS: GridOperand, EARLY: GridOperand,
        CENTRE: GridOperand, SPREAD: GridOperand, LATE_GRAD: GridOperand, TOTAL_SUM: GridOperand,
        GATE_GRAD: GridOperand, EARLY_GRAD: GridOperand, TOTAL_GRAD: GridOperand,
        TOTAL_SUM_GRAD_CHECKED: GridOperand, most_cell: ThreadTile, L: ThreadTile, epsilon: ThreadTile,
        H: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(2)
        part_6 = -most_cell
        l = int64(read(L_2, outer))
        part_8 = l - int64(1)
        part_9 = select((part_8 >= int64(0)) & (part_8 < L), real(0.0), real(1.0))
        part_11 = of4 == int64(0)
        part_12 = of4 == int64(3)
        centre = real(read(CENTRE, outer))
        spread = real(read(SPREAD, outer))
        part_16 = spread + epsilon
        part_17 = rsqrt(part_16)
        H_as_real = real(H)
        part_23 = of4 == int64(1)
        running_spread_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            gate = real(read(GATE, inner))
            part_2 = sigmoid(gate)
            held = real(read(HELD, inner))
            gate_2 = real(read(GATE_2, inner))
            part_3 = sigmoid(gate_2)
            gate_3 = real(read(GATE_3, inner))
            part_4 = tanh(gate_3)
            part_5 = part_2 * held + part_3 * part_4
            part_7 = most_cell > maximum(part_5, part_6)
            part_10 = (part_5 > part_6) | (part_5 == part_6) & (part_9 * part_2 < real(0.0))
            cell_grad = real(read(CELL_GRAD, inner))
            gate_grad = (
                select(
                    part,
                    select(
                        part_7,
                        select(part_10, cell_grad * held * (part_2 * (real(1.0) - part_2)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_11,
                    select(
                        part_7,
                        select(part_10, cell_grad * part_4 * (part_3 * (real(1.0) - part_3)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_12,
                    select(
                        part_7,
                        select(
                            part_10,
                            cell_grad * part_3 * ((real(1.0) - part_4) * (real(1.0) + part_4)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
            )
            part_13 = gate_grad != real(0.0)
            gains = real(read(GAINS, inner))
            part_14 = gate_grad * gains
            early = real(read(EARLY, inner))
            part_15 = early - centre
            write(GATE_GRAD, inner, gate_grad)
            running_spread_grad_sum = feed(
                running_spread_grad_sum,
                inner,
                select(
                    part_13,
                    real(-0.5) * (part_14 * part_15) * part_17 / part_16 if norms else real(0.0),
                    real(0.0),
                ),
            )
        spread_grad_sum = outcome(running_spread_grad_sum, outer, 0, 0)
        spread_mean_grad = select(
            spread_grad_sum != real(0.0), spread_grad_sum if norms else real(0.0), real(0.0),
        )
        part_19 = spread_mean_grad != real(0.0)
        part_20 = spread_mean_grad / H_as_real
        running_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            gate = real(read(GATE, inner))
            part_2 = sigmoid(gate)
            held = real(read(HELD, inner))
            gate_2 = real(read(GATE_2, inner))
            part_3 = sigmoid(gate_2)
            gate_3 = real(read(GATE_3, inner))
            part_4 = tanh(gate_3)
            part_5 = part_2 * held + part_3 * part_4
            part_7 = most_cell > maximum(part_5, part_6)
            part_10 = (part_5 > part_6) | (part_5 == part_6) & (part_9 * part_2 < real(0.0))
            cell_grad = real(read(CELL_GRAD, inner))
            gate_grad = (
                select(
                    part,
                    select(
                        part_7,
                        select(part_10, cell_grad * held * (part_2 * (real(1.0) - part_2)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_11,
                    select(
                        part_7,
                        select(part_10, cell_grad * part_4 * (part_3 * (real(1.0) - part_3)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_12,
                    select(
                        part_7,
                        select(
                            part_10,
                            cell_grad * part_3 * ((real(1.0) - part_4) * (real(1.0) + part_4)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
            )
            part_13 = gate_grad != real(0.0)
            gains = real(read(GAINS, inner))
            part_14 = gate_grad * gains
            early = real(read(EARLY, inner))
            part_15 = early - centre
            part_18 = part_14 * part_17
            part_21 = part_20 * (real(2.0) * part_15)
            running_centre_grad_sum = feed(
                running_centre_grad_sum,
                inner,
                select(part_13, -part_18 if norms else real(0.0), real(0.0))
                + select(part_19, -part_21, real(0.0)),
            )
        centre_grad_sum = outcome(running_centre_grad_sum, outer, 1, 1)
        centre_mean_grad = select(
            centre_grad_sum != real(0.0), centre_grad_sum if norms else real(0.0), real(0.0),
        )
        part_22 = select(centre_mean_grad != real(0.0), centre_mean_grad / H_as_real, real(0.0))
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            gate = real(read(GATE, inner))
            part_2 = sigmoid(gate)
            held = real(read(HELD, inner))
            gate_2 = real(read(GATE_2, inner))
            part_3 = sigmoid(gate_2)
            gate_3 = real(read(GATE_3, inner))
            part_4 = tanh(gate_3)
            part_5 = part_2 * held + part_3 * part_4
            part_7 = most_cell > maximum(part_5, part_6)
            part_10 = (part_5 > part_6) | (part_5 == part_6) & (part_9 * part_2 < real(0.0))
            cell_grad = real(read(CELL_GRAD, inner))
            gate_grad = (
                select(
                    part,
                    select(
                        part_7,
                        select(part_10, cell_grad * held * (part_2 * (real(1.0) - part_2)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_11,
                    select(
                        part_7,
                        select(part_10, cell_grad * part_4 * (part_3 * (real(1.0) - part_3)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_12,
                    select(
                        part_7,
                        select(
                            part_10,
                            cell_grad * part_3 * ((real(1.0) - part_4) * (real(1.0) + part_4)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
            )
            part_13 = gate_grad != real(0.0)
            gains = real(read(GAINS, inner))
            part_14 = gate_grad * gains
            early = real(read(EARLY, inner))
            part_15 = early - centre
            part_18 = part_14 * part_17
            part_21 = part_20 * (real(2.0) * part_15)
            early_grad = (
                select(part_13, part_18 if norms else real(0.0), real(0.0))
                + select(part_13, real(0.0) if norms else gate_grad, real(0.0))
                + select(part_19, part_21, real(0.0))
                + part_22
            )
            late_grad = real(read(LATE_GRAD, inner))
            total_grad = select(part_23, late_grad, real(0.0)) + early_grad
            total_sum = real(read(TOTAL_SUM, inner))
            total_sum_grad_checked = select(
                total_grad != real(0.0),
                select(absolute(total_sum) < real(INF), total_grad, real(NAN)),
                real(0.0),
            )
            write(EARLY_GRAD, inner, early_grad)
            write(TOTAL_GRAD, inner, total_grad)
            write(TOTAL_SUM_GRAD_CHECKED, inner, total_sum_grad_checked)

    return kernel


# the gradient through held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
def projected_lstm_backward_held_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, EARLY_GRAD: GridOperand, OF4: GridOperand, PEEPHOLES: GridOperand, GATE: GridOperand,
        HELD: GridOperand, GATE_2: GridOperand, GATE_3: GridOperand, L_2: GridOperand, CELL_GRAD: GridOperand,
        HELD_GRAD: GridOperand, peeps: ThreadTile, peepholes_length: ThreadTile, peepholes_stride: ThreadTile,
        most_cell: ThreadTile, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = peeps != int64(0)
        gate = real(read(GATE, outer))
        part_3 = sigmoid(gate)
        held = real(read(HELD, outer))
        gate_2 = real(read(GATE_2, outer))
        gate_3 = real(read(GATE_3, outer))
        part_4 = part_3 * held + sigmoid(gate_2) * tanh(gate_3)
        part_5 = -most_cell
        l = int64(read(L_2, outer))
        part_6 = l - int64(1)
        cell_grad = real(read(CELL_GRAD, outer))
        running_held_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            early_grad = real(read(EARLY_GRAD, inner))
            of4 = int64(read(OF4, inner))
            part_2 = part & ((of4 == int64(0)) | (of4 == int64(2)))
            peepholes = real(
                read(
                    PEEPHOLES,
                    inner,
                    checked(0, inner, minimum(of4, int64(2)), peepholes_length, part_2) * peepholes_stride,
                ),
            )
            running_held_grad_sum = feed(
                running_held_grad_sum,
                inner,
                select(early_grad != real(0.0), select(part_2, early_grad * peepholes, real(0.0)), real(0.0)),
            )
        held_grad_sum = outcome(running_held_grad_sum, outer, 0, 0)
        held_grad = (
            select(
                most_cell > maximum(part_4, part_5),
                select(
                    (part_4 > part_5)
                    | (part_4 == part_5)
                    & (
                        select((part_6 >= int64(0)) & (part_6 < L), real(0.0), real(1.0)) * part_3
                        < real(0.0)
                    ),
                    cell_grad * part_3,
                    real(0.0),
                ),
                real(0.0),
            )
            + held_grad_sum
        )
        write(HELD_GRAD, outer, held_grad)

    return kernel


# the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_old_grad_sum_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_old_grad_sum_nest(variant: GridVariant) -> Any:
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


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_of_x_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOTAL_GRAD: GridOperand, OF_X: GridOperand, OF_X_GRAD_CHECKED: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total_grad = real(read(TOTAL_GRAD, outer))
        of_x = real(read(OF_X, outer))
        of_x_grad_checked = select(
            total_grad != real(0.0), select(absolute(of_x) < real(INF), total_grad, real(NAN)), real(0.0),
        )
        write(OF_X_GRAD_CHECKED, outer, of_x_grad_checked)

    return kernel


# the gradient that y has from later steps
def projected_lstm_backward_y_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, OLD_GRAD_SUM: GridOperand, Y_GRAD_CARRY: GridOperand, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(1)
        old_grad_sum = real(read(OLD_GRAD_SUM, outer))
        y_grad_carry = select((part >= int64(0)) & (part < L), old_grad_sum, real(0.0))
        write(Y_GRAD_CARRY, outer, y_grad_carry)

    return kernel


# the gradient that cell has from later steps
def projected_lstm_backward_cell_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HELD_GRAD: GridOperand, L_2: GridOperand, CELL_GRAD_CARRY: GridOperand, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        held_grad = real(read(HELD_GRAD, outer))
        l = int64(read(L_2, outer))
        part = l - int64(1)
        cell_grad_carry = select(
            held_grad != real(0.0), select((part >= int64(0)) & (part < L), held_grad, real(0.0)), real(0.0),
        )
        write(CELL_GRAD_CARRY, outer, cell_grad_carry)

    return kernel


# the gradient of x
def projected_lstm_backward_x_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_X_GRAD_CHECKED: GridOperand, W_FINITE: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, OF_X_GRAD_CHECKED, W_FINITE)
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


def projected_lstm_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_GRAD_CHECKED: GridOperand, W_FINITE: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_x_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_x_grad_checked = real(read(OF_X_GRAD_CHECKED, inner))
            w_finite = real(read(W_FINITE, inner))
            running_x_grad_sum = feed(running_x_grad_sum, inner, of_x_grad_checked * w_finite)
        x_grad_sum = outcome(running_x_grad_sum, outer, 0, 0)
        write(X_GRAD, outer, x_grad_sum)

    return kernel


# the gradient of w
def projected_lstm_backward_w_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_X_GRAD_CHECKED: GridOperand, X_FINITE: GridOperand, W_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, OF_X_GRAD_CHECKED, X_FINITE)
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


def projected_lstm_backward_w_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_GRAD_CHECKED: GridOperand, X_FINITE: GridOperand, W_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_w_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_x_grad_checked = real(read(OF_X_GRAD_CHECKED, inner))
            x_finite = real(read(X_FINITE, inner))
            running_w_grad_sum = feed(running_w_grad_sum, inner, of_x_grad_checked * x_finite)
        w_grad_sum = outcome(running_w_grad_sum, outer, 0, 0)
        write(W_GRAD, outer, w_grad_sum)

    return kernel


# the gradient of r
def projected_lstm_backward_r_grad_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_r_grad_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF4: GridOperand, TO_EMIT_GRAD: GridOperand, GATE_GRAD: GridOperand,
        BIAS_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(1)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            to_emit_grad = real(read(TO_EMIT_GRAD, inner))
            gate_grad = real(read(GATE_GRAD, inner))
            running_bias_grad_sum = feed(
                running_bias_grad_sum, inner, select(part, to_emit_grad, real(0.0)) + gate_grad,
            )
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 0)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel


# the gradient of h0
def projected_lstm_backward_h0_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, OLD_GRAD_SUM: GridOperand, H0_GRAD: GridOperand, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_h0_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            l = int64(read(L_2, inner))
            part = l - int64(1)
            old_grad_sum = real(read(OLD_GRAD_SUM, inner))
            running_h0_grad_sum = feed(
                running_h0_grad_sum, inner, select((part >= int64(0)) & (part < L), real(0.0), old_grad_sum),
            )
        h0_grad_sum = outcome(running_h0_grad_sum, outer, 0, 0)
        write(H0_GRAD, outer, h0_grad_sum)

    return kernel


# the gradient of c0
def projected_lstm_backward_c0_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HELD_GRAD: GridOperand, L_2: GridOperand, C0_GRAD: GridOperand, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_c0_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            held_grad = real(read(HELD_GRAD, inner))
            l = int64(read(L_2, inner))
            part = l - int64(1)
            running_c0_grad_sum = feed(
                running_c0_grad_sum,
                inner,
                select(
                    held_grad != real(0.0),
                    select((part >= int64(0)) & (part < L), real(0.0), held_grad),
                    real(0.0),
                ),
            )
        c0_grad_sum = outcome(running_c0_grad_sum, outer, 0, 0)
        write(C0_GRAD, outer, c0_grad_sum)

    return kernel


# the gradient of peepholes
def projected_lstm_backward_peepholes_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, PEEPHOLES_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(PEEPHOLES_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of peepholes
def projected_lstm_backward_peepholes_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF4: GridOperand,
        EARLY_GRAD: GridOperand,
        HELD: GridOperand,
        PEEPHOLES_GRAD_PART: GridOperand,
        peeps: ThreadTile,
        peepholes_length: ThreadTile,
        peepholes_grad_part_length: ThreadTile,
        peepholes_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = peeps != int64(0)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of4 = int64(read(OF4, inner))
            part_2 = part & ((of4 == int64(0)) | (of4 == int64(2)))
            early_grad = real(read(EARLY_GRAD, inner))
            held = real(read(HELD, inner))
            add_to(
                PEEPHOLES_GRAD_PART,
                inner,
                select(early_grad != real(0.0), select(part_2, early_grad * held, real(0.0)), real(0.0)),
                checked(
                    1,
                    inner,
                    checked(0, inner, minimum(of4, int64(2)), peepholes_length, part_2),
                    peepholes_grad_part_length,
                )
                * peepholes_grad_part_stride,
            )

    return kernel


# the gradient of peepholes
def projected_lstm_backward_peepholes_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps] = variant.flags

    def kernel(
        nest: GridNest, OF3: GridOperand, LATE_GRAD: GridOperand, CELL_2: GridOperand,
        PEEPHOLES_GRAD_PART: GridOperand, PEEPHOLES_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(1)
        peepholes_grad_part = real(read(PEEPHOLES_GRAD_PART, outer))
        running_peepholes_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            late_grad = real(read(LATE_GRAD, inner))
            cell_2 = real(read(CELL_2, inner))
            running_peepholes_grad_sum = feed(
                running_peepholes_grad_sum,
                inner,
                select(
                    part,
                    select(late_grad != real(0.0), late_grad * cell_2 if peeps else real(0.0), real(0.0)),
                    real(0.0),
                ),
            )
        peepholes_grad_sum = outcome(running_peepholes_grad_sum, outer, 0, 0)
        write(PEEPHOLES_GRAD, outer, peepholes_grad_sum + peepholes_grad_part)

    return kernel


# the gradient of gains
def projected_lstm_backward_gains_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest, OF4: GridOperand, TO_EMIT_GRAD: GridOperand, LATE: GridOperand,
        LATE_CENTRE: GridOperand, LATE_SPREAD: GridOperand, GATE_GRAD: GridOperand, EARLY: GridOperand,
        CENTRE: GridOperand, SPREAD: GridOperand, GAINS_GRAD: GridOperand, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(1)
        running_gains_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            to_emit_grad = real(read(TO_EMIT_GRAD, inner))
            late = real(read(LATE, inner))
            late_centre = real(read(LATE_CENTRE, inner))
            late_spread = real(read(LATE_SPREAD, inner))
            gate_grad = real(read(GATE_GRAD, inner))
            early = real(read(EARLY, inner))
            centre = real(read(CENTRE, inner))
            spread = real(read(SPREAD, inner))
            running_gains_grad_sum = feed(
                running_gains_grad_sum,
                inner,
                select(
                    part,
                    to_emit_grad * ((late - late_centre) * rsqrt(late_spread + epsilon))
                    if norms
                    else real(0.0),
                    real(0.0),
                )
                + select(
                    gate_grad != real(0.0),
                    gate_grad * ((early - centre) * rsqrt(spread + epsilon)) if norms else real(0.0),
                    real(0.0),
                ),
            )
        gains_grad_sum = outcome(running_gains_grad_sum, outer, 0, 0)
        write(GAINS_GRAD, outer, gains_grad_sum)

    return kernel


# the gradient of projection
def projected_lstm_backward_projection_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Y_SUM_GRAD_CHECKED: GridOperand, EMITTED_FINITE: GridOperand,
        PROJECTION_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, Y_SUM_GRAD_CHECKED, EMITTED_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            projection_grad_sum = result_at(outer)
            write(PROJECTION_GRAD, outer, projection_grad_sum)

    return kernel


def projected_lstm_backward_projection_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_SUM_GRAD_CHECKED: GridOperand, EMITTED_FINITE: GridOperand,
        PROJECTION_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_projection_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_grad_checked = real(read(Y_SUM_GRAD_CHECKED, inner))
            emitted_finite = real(read(EMITTED_FINITE, inner))
            running_projection_grad_sum = feed(
                running_projection_grad_sum, inner, y_sum_grad_checked * emitted_finite,
            )
        projection_grad_sum = outcome(running_projection_grad_sum, outer, 0, 0)
        write(PROJECTION_GRAD, outer, projection_grad_sum)

    return kernel


# the gradient of projection_bias
def projected_lstm_backward_projection_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(
        nest: GridNest, Y_SUM: GridOperand, PROJECTION_BIAS: GridOperand, Y_GRAD: GridOperand,
        PROJECTION_BIAS_GRAD: GridOperand, most: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        projection_bias = real(read(PROJECTION_BIAS, outer))
        part_2 = -most
        running_projection_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum = real(read(Y_SUM, inner))
            part = y_sum + projection_bias
            y_grad = real(read(Y_GRAD, inner))
            running_projection_bias_grad_sum = feed(
                running_projection_bias_grad_sum,
                inner,
                select(most >= maximum(part, part_2), select(part > part_2, y_grad, real(0.0)), real(0.0))
                if projects
                else real(0.0),
            )
        projection_bias_grad_sum = outcome(running_projection_bias_grad_sum, outer, 0, 0)
        write(PROJECTION_BIAS_GRAD, outer, projection_bias_grad_sum)

    return kernel
