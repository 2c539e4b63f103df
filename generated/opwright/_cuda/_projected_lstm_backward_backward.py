# Generated from contraction/projected_lstm.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of ProjectedLSTMBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import (
    INF, NAN, absolute, converter, int64, logical_not, maximum, minimum, rsqrt, select, sigmoid, tanh,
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
def projected_lstm_backward_backward_of_x_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_backward_of_x_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_projection_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, PROJECTION: GridOperand, PROJECTION_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        projection = real(read(PROJECTION, outer))
        projection_finite = select(absolute(projection) < real(INF), projection, real(0.0))
        write(PROJECTION_FINITE, outer, projection_finite)

    return kernel


# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_backward_r_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R: GridOperand, R_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite = select(absolute(r) < real(INF), r, real(0.0))
        write(R_FINITE, outer, r_finite)

    return kernel


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_w_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_x_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_of_x_grad_checked_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        W_GRAD_GRAD: GridOperand,
        X_FINITE: GridOperand,
        OF_X_GRAD_CHECKED_GRAD_SUM: GridOperand,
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
            of_x_grad_checked_grad_sum = result_at(outer)
            write(OF_X_GRAD_CHECKED_GRAD_SUM, outer, of_x_grad_checked_grad_sum)

    return kernel


def projected_lstm_backward_backward_of_x_grad_checked_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        W_GRAD_GRAD: GridOperand,
        X_FINITE: GridOperand,
        OF_X_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_of_x_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            w_grad_grad = real(read(W_GRAD_GRAD, inner))
            x_finite = real(read(X_FINITE, inner))
            running_of_x_grad_checked_grad_sum = feed(
                running_of_x_grad_checked_grad_sum, inner, w_grad_grad * x_finite,
            )
        of_x_grad_checked_grad_sum = outcome(running_of_x_grad_checked_grad_sum, outer, 0, 0)
        write(OF_X_GRAD_CHECKED_GRAD_SUM, outer, of_x_grad_checked_grad_sum)

    return kernel


# the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_of_x_grad_checked_grad_sum_2_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        X_GRAD_GRAD: GridOperand,
        W_FINITE: GridOperand,
        OF_X_GRAD_CHECKED_GRAD_SUM: GridOperand,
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
            of_x_grad_checked_grad_sum = result_at(outer)
            write(OF_X_GRAD_CHECKED_GRAD_SUM, outer, of_x_grad_checked_grad_sum)

    return kernel


def projected_lstm_backward_backward_of_x_grad_checked_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        X_GRAD_GRAD: GridOperand,
        W_FINITE: GridOperand,
        OF_X_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_of_x_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            w_finite = real(read(W_FINITE, inner))
            running_of_x_grad_checked_grad_sum = feed(
                running_of_x_grad_checked_grad_sum, inner, x_grad_grad * w_finite,
            )
        of_x_grad_checked_grad_sum = outcome(running_of_x_grad_checked_grad_sum, outer, 0, 0)
        write(OF_X_GRAD_CHECKED_GRAD_SUM, outer, of_x_grad_checked_grad_sum)

    return kernel


# the gradient through the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_backward_r_finite_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R_FINITE: GridOperand, R_FINITE_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r_finite = real(read(R_FINITE, outer))
        r_finite_finite = select(absolute(r_finite) < real(INF), r_finite, real(0.0))
        write(R_FINITE_FINITE, outer, r_finite_finite)

    return kernel


# the gradient through the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_projection_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        PROJECTION_FINITE: GridOperand,
        PROJECTION: GridOperand,
        PROJECTION_FINITE_FINITE: GridOperand,
        PROJECTION_FINITE_2: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        projection_finite = real(read(PROJECTION_FINITE, outer))
        projection_finite_finite = select(
            absolute(projection_finite) < real(INF), projection_finite, real(0.0),
        )
        projection = real(read(PROJECTION, outer))
        projection_finite_2 = select(absolute(projection) < real(INF), projection, real(0.0))
        write(PROJECTION_FINITE_FINITE, outer, projection_finite_finite)
        write(PROJECTION_FINITE_2, outer, projection_finite_2)

    return kernel


# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_backward_r_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, R: GridOperand, R_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        r = real(read(R, outer))
        r_finite = select(absolute(r) < real(INF), r, real(0.0))
        write(R_FINITE, outer, r_finite)

    return kernel


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_w_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W: GridOperand, W_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite = select(absolute(w) < real(INF), w, real(0.0))
        write(W_FINITE, outer, w_finite)

    return kernel


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_x_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, X_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite = select(absolute(x) < real(INF), x, real(0.0))
        write(X_FINITE, outer, x_finite)

    return kernel


# old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_backward_old_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_held_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_early_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_gate_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_emitted_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_y_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_emitted_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, EMITTED: GridOperand, EMITTED_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        emitted = real(read(EMITTED, outer))
        emitted_finite = select(absolute(emitted) < real(INF), emitted, real(0.0))
        write(EMITTED_FINITE, outer, emitted_finite)

    return kernel


# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_backward_old_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD: GridOperand, OLD_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        old = real(read(OLD, outer))
        old_finite = select(absolute(old) < real(INF), old, real(0.0))
        write(OLD_FINITE, outer, old_finite)

    return kernel


# the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) +
#     of_x[t, n, g, j]
def projected_lstm_backward_backward_total_sum_grad_checked_grad_sum_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_backward_total_sum_grad_checked_grad_sum_nest(variant: GridVariant) -> Any:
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


# the gradient through the gradient through to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) *
#     rsqrt(late_spread[t, n] + epsilon) * gains[1, j] if norms else late[t, n, j]) + bias[1, j]
def projected_lstm_backward_backward_to_emit_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest, OF4: GridOperand, GAINS_GRAD_GRAD: GridOperand, LATE: GridOperand,
        LATE_CENTRE: GridOperand, LATE_SPREAD: GridOperand, BIAS_GRAD_GRAD: GridOperand,
        TO_EMIT_GRAD_GRAD_SUM: GridOperand, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        late = real(read(LATE, outer))
        late_centre = real(read(LATE_CENTRE, outer))
        late_spread = real(read(LATE_SPREAD, outer))
        part_2 = (late - late_centre) * rsqrt(late_spread + epsilon)
        running_to_emit_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of4 = int64(read(OF4, inner))
            part = of4 == int64(1)
            gains_grad_grad = real(read(GAINS_GRAD_GRAD, inner))
            bias_grad_grad = real(read(BIAS_GRAD_GRAD, inner))
            running_to_emit_grad_grad_sum = feed(
                running_to_emit_grad_grad_sum,
                inner,
                select(part, gains_grad_grad * part_2 if norms else real(0.0), real(0.0))
                + select(part, bias_grad_grad, real(0.0)),
            )
        to_emit_grad_grad_sum = outcome(running_to_emit_grad_grad_sum, outer, 0, 0)
        write(TO_EMIT_GRAD_GRAD_SUM, outer, to_emit_grad_grad_sum)

    return kernel


# the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in
#     H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_y_sum_grad_checked_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        PROJECTION_GRAD_GRAD: GridOperand,
        EMITTED_FINITE: GridOperand,
        Y_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, PROJECTION_GRAD_GRAD, EMITTED_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_sum_grad_checked_grad_sum = result_at(outer)
            write(Y_SUM_GRAD_CHECKED_GRAD_SUM, outer, y_sum_grad_checked_grad_sum)

    return kernel


def projected_lstm_backward_backward_y_sum_grad_checked_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        PROJECTION_GRAD_GRAD: GridOperand,
        EMITTED_FINITE: GridOperand,
        Y_SUM_GRAD_CHECKED_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_sum_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            projection_grad_grad = real(read(PROJECTION_GRAD_GRAD, inner))
            emitted_finite = real(read(EMITTED_FINITE, inner))
            running_y_sum_grad_checked_grad_sum = feed(
                running_y_sum_grad_checked_grad_sum, inner, projection_grad_grad * emitted_finite,
            )
        y_sum_grad_checked_grad_sum = outcome(running_y_sum_grad_checked_grad_sum, outer, 0, 0)
        write(Y_SUM_GRAD_CHECKED_GRAD_SUM, outer, y_sum_grad_checked_grad_sum)

    return kernel


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_emitted_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, EMITTED: GridOperand, EMITTED_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        emitted = real(read(EMITTED, outer))
        emitted_finite = select(absolute(emitted) < real(INF), emitted, real(0.0))
        write(EMITTED_FINITE, outer, emitted_finite)

    return kernel


# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_backward_old_finite_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD: GridOperand, OLD_FINITE: GridOperand) -> None:
        outer = outer_place(nest)
        old = real(read(OLD, outer))
        old_finite = select(absolute(old) < real(INF), old, real(0.0))
        write(OLD_FINITE, outer, old_finite)

    return kernel


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_y_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, Y_GRAD_CARRY: GridOperand, Y_GRAD: GridOperand, Y_SUM: GridOperand,
        PROJECTION_BIAS: GridOperand, Y_GRAD_2: GridOperand, Y_SUM_GRAD: GridOperand,
        Y_SUM_GRAD_CHECKED: GridOperand, L: ThreadTile, most: ThreadTile,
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
        write(Y_SUM_GRAD, outer, y_sum_grad)
        write(Y_SUM_GRAD_CHECKED, outer, y_sum_grad_checked)

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_backward_emitted_grad_sum_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_backward_emitted_grad_sum_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_emitted_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, EMITTED_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(EMITTED_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_backward_emitted_grad_part_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_cell_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms, peeps] = variant.flags

    def kernel(
        nest: GridNest, EMITTED_GRAD_SUM: GridOperand, EMITTED_GRAD_PART: GridOperand, CELL_2: GridOperand,
        TO_EMIT: GridOperand, GAINS: GridOperand, LATE: GridOperand, LATE_CENTRE: GridOperand,
        LATE_SPREAD: GridOperand, L_2: GridOperand, CELL_GRAD_CARRY: GridOperand, PEEPHOLES: GridOperand,
        EMITTED_GRAD: GridOperand, TO_EMIT_GRAD: GridOperand, LATE_SPREAD_GRAD_SUM: GridOperand,
        LATE_SPREAD_MEAN_GRAD: GridOperand, LATE_CENTRE_GRAD_SUM: GridOperand,
        LATE_CENTRE_MEAN_GRAD: GridOperand, LATE_GRAD: GridOperand, CELL_GRAD: GridOperand,
        epsilon: ThreadTile, H: ThreadTile, L: ThreadTile,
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
            write(EMITTED_GRAD, inner, emitted_grad)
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
        write(LATE_SPREAD_GRAD_SUM, outer, late_spread_grad_sum)
        write(LATE_SPREAD_MEAN_GRAD, outer, late_spread_mean_grad)
        write(LATE_CENTRE_GRAD_SUM, outer, late_centre_grad_sum)
        write(LATE_CENTRE_MEAN_GRAD, outer, late_centre_mean_grad)

    return kernel


# the gradient through gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] +
#     epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
# the gradient through spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms
#     else 0
# the gradient through centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
# the gradient through early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] * held[t, n, j] if
#     peeps and (g == 0 or g == 2) else 0)
# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_backward_total_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest, OF4: GridOperand, GATE: GridOperand, HELD: GridOperand, GATE_2: GridOperand,
        GATE_3: GridOperand, L_2: GridOperand, CELL_GRAD: GridOperand, GAINS: GridOperand, EARLY: GridOperand,
        CENTRE: GridOperand, SPREAD: GridOperand, LATE_GRAD: GridOperand, TOTAL_SUM: GridOperand,
        GATE_GRAD: GridOperand, SPREAD_GRAD_SUM: GridOperand, SPREAD_MEAN_GRAD: GridOperand,
        CENTRE_GRAD_SUM: GridOperand, CENTRE_MEAN_GRAD: GridOperand, EARLY_GRAD: GridOperand,
        TOTAL_GRAD: GridOperand, TOTAL_SUM_GRAD_CHECKED: GridOperand, most_cell: ThreadTile, L: ThreadTile,
        epsilon: ThreadTile, H: ThreadTile,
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
        write(SPREAD_GRAD_SUM, outer, spread_grad_sum)
        write(SPREAD_MEAN_GRAD, outer, spread_mean_grad)
        write(CENTRE_GRAD_SUM, outer, centre_grad_sum)
        write(CENTRE_MEAN_GRAD, outer, centre_mean_grad)

    return kernel


# the gradient through held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
def projected_lstm_backward_backward_held_grad_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_old_grad_sum_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_backward_old_grad_sum_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_of_x_grad_checked_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_y_grad_carry_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_cell_grad_carry_nest(variant: GridVariant) -> Any:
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


# the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_x_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, W_GRAD_GRAD: GridOperand, OF_X_GRAD_CHECKED: GridOperand,
        X_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, W_GRAD_GRAD, OF_X_GRAD_CHECKED)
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


def projected_lstm_backward_backward_x_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W_GRAD_GRAD: GridOperand, OF_X_GRAD_CHECKED: GridOperand,
        X_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_x_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            w_grad_grad = real(read(W_GRAD_GRAD, inner))
            of_x_grad_checked = real(read(OF_X_GRAD_CHECKED, inner))
            running_x_finite_grad_sum = feed(
                running_x_finite_grad_sum, inner, w_grad_grad * of_x_grad_checked,
            )
        x_finite_grad_sum = outcome(running_x_finite_grad_sum, outer, 0, 0)
        write(X_FINITE_GRAD_SUM, outer, x_finite_grad_sum)

    return kernel


# the gradient through the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_backward_total_sum_grad_checked_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOTAL_SUM_GRAD_CHECKED: GridOperand, TOTAL_SUM_GRAD_CHECKED_FINITE: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total_sum_grad_checked = real(read(TOTAL_SUM_GRAD_CHECKED, outer))
        total_sum_grad_checked_finite = select(
            absolute(total_sum_grad_checked) < real(INF), total_sum_grad_checked, real(0.0),
        )
        write(TOTAL_SUM_GRAD_CHECKED_FINITE, outer, total_sum_grad_checked_finite)

    return kernel


# the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) +
#     of_x[t, n, g, j]
def projected_lstm_backward_backward_old_finite_grad_sum_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_backward_old_finite_grad_sum_nest(variant: GridVariant) -> Any:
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


# the gradient through the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n,
#     j] if peeps else 0)
def projected_lstm_backward_backward_late_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps] = variant.flags

    def kernel(
        nest: GridNest, OF3: GridOperand, LATE_GRAD: GridOperand, PEEPHOLES_GRAD_GRAD: GridOperand,
        CELL_2: GridOperand, LATE_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        late_grad = real(read(LATE_GRAD, outer))
        part = late_grad != real(0.0)
        cell_2 = real(read(CELL_2, outer))
        running_late_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3 = int64(read(OF3, inner))
            peepholes_grad_grad = real(read(PEEPHOLES_GRAD_GRAD, inner))
            running_late_grad_grad_sum = feed(
                running_late_grad_grad_sum,
                inner,
                select(
                    of3 == int64(1),
                    select(part, peepholes_grad_grad * cell_2 if peeps else real(0.0), real(0.0)),
                    real(0.0),
                ),
            )
        late_grad_grad_sum = outcome(running_late_grad_grad_sum, outer, 0, 0)
        write(LATE_GRAD_GRAD_SUM, outer, late_grad_grad_sum)

    return kernel


# the gradient through the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_backward_y_sum_grad_checked_finite_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_SUM_GRAD_CHECKED: GridOperand, Y_SUM_GRAD_CHECKED_FINITE: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_sum_grad_checked = real(read(Y_SUM_GRAD_CHECKED, outer))
        y_sum_grad_checked_finite = select(
            absolute(y_sum_grad_checked) < real(INF), y_sum_grad_checked, real(0.0),
        )
        write(Y_SUM_GRAD_CHECKED_FINITE, outer, y_sum_grad_checked_finite)

    return kernel


# the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in
#     H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_emitted_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, PROJECTION_GRAD_GRAD: GridOperand, Y_SUM_GRAD_CHECKED: GridOperand,
        EMITTED_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, PROJECTION_GRAD_GRAD, Y_SUM_GRAD_CHECKED)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            emitted_finite_grad_sum = result_at(outer)
            write(EMITTED_FINITE_GRAD_SUM, outer, emitted_finite_grad_sum)

    return kernel


def projected_lstm_backward_backward_emitted_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, PROJECTION_GRAD_GRAD: GridOperand, Y_SUM_GRAD_CHECKED: GridOperand,
        EMITTED_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_emitted_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            projection_grad_grad = real(read(PROJECTION_GRAD_GRAD, inner))
            y_sum_grad_checked = real(read(Y_SUM_GRAD_CHECKED, inner))
            running_emitted_finite_grad_sum = feed(
                running_emitted_finite_grad_sum, inner, projection_grad_grad * y_sum_grad_checked,
            )
        emitted_finite_grad_sum = outcome(running_emitted_finite_grad_sum, outer, 0, 0)
        write(EMITTED_FINITE_GRAD_SUM, outer, emitted_finite_grad_sum)

    return kernel


# the gradient through late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if norms
#     else 0
# the gradient through late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
def projected_lstm_backward_backward_late_centre_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest, OF4: GridOperand, GAINS_GRAD_GRAD: GridOperand, TO_EMIT_GRAD: GridOperand,
        LATE: GridOperand, LATE_CENTRE: GridOperand, LATE_SPREAD: GridOperand,
        LATE_SPREAD_GRAD_SUM: GridOperand, LATE_CENTRE_GRAD_SUM: GridOperand, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        late_centre = real(read(LATE_CENTRE, outer))
        late_spread = real(read(LATE_SPREAD, outer))
        part_3 = late_spread + epsilon
        part_4 = rsqrt(part_3)
        running_late_spread_grad_sum = start(outer, "sum", real)
        running_late_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of4 = int64(read(OF4, inner))
            part = of4 == int64(1)
            gains_grad_grad = real(read(GAINS_GRAD_GRAD, inner))
            to_emit_grad = real(read(TO_EMIT_GRAD, inner))
            part_2 = gains_grad_grad * to_emit_grad
            late = real(read(LATE, inner))
            running_late_spread_grad_sum = feed(
                running_late_spread_grad_sum,
                inner,
                select(
                    part,
                    real(-0.5) * (part_2 * (late - late_centre)) * part_4 / part_3 if norms else real(0.0),
                    real(0.0),
                ),
            )
            running_late_centre_grad_sum = feed(
                running_late_centre_grad_sum,
                inner,
                select(part, -(part_2 * part_4) if norms else real(0.0), real(0.0)),
            )
        late_spread_grad_sum = outcome(running_late_spread_grad_sum, outer, 0, 0)
        late_centre_grad_sum = outcome(running_late_centre_grad_sum, outer, 0, 1)
        write(LATE_SPREAD_GRAD_SUM, outer, late_spread_grad_sum)
        write(LATE_CENTRE_GRAD_SUM, outer, late_centre_grad_sum)

    return kernel


# the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else 0)
def projected_lstm_backward_backward_late_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest, OF4: GridOperand, GAINS_GRAD_GRAD: GridOperand, TO_EMIT_GRAD: GridOperand,
        LATE_SPREAD: GridOperand, LATE_GRAD_SUM: GridOperand, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        to_emit_grad = real(read(TO_EMIT_GRAD, outer))
        late_spread = real(read(LATE_SPREAD, outer))
        part = rsqrt(late_spread + epsilon)
        running_late_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of4 = int64(read(OF4, inner))
            gains_grad_grad = real(read(GAINS_GRAD_GRAD, inner))
            running_late_grad_sum = feed(
                running_late_grad_sum,
                inner,
                select(
                    of4 == int64(1), gains_grad_grad * to_emit_grad * part if norms else real(0.0), real(0.0),
                ),
            )
        late_grad_sum = outcome(running_late_grad_sum, outer, 0, 0)
        write(LATE_GRAD_SUM, outer, late_grad_sum)

    return kernel


# the gradient through cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n, 0,
#     j]) * tanh(gate[t, n, 3, j]), -most_cell, most_cell)
def projected_lstm_backward_backward_cell_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps] = variant.flags

    def kernel(
        nest: GridNest, OF3: GridOperand, LATE_GRAD: GridOperand, PEEPHOLES_GRAD_GRAD: GridOperand,
        CELL_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        late_grad = real(read(LATE_GRAD, outer))
        part = late_grad != real(0.0)
        running_cell_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of3 = int64(read(OF3, inner))
            peepholes_grad_grad = real(read(PEEPHOLES_GRAD_GRAD, inner))
            running_cell_grad_sum = feed(
                running_cell_grad_sum,
                inner,
                select(
                    of3 == int64(1),
                    select(part, peepholes_grad_grad * late_grad if peeps else real(0.0), real(0.0)),
                    real(0.0),
                ),
            )
        cell_grad_sum = outcome(running_cell_grad_sum, outer, 0, 0)
        write(CELL_GRAD_SUM, outer, cell_grad_sum)

    return kernel


# the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_w_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, X_GRAD_GRAD: GridOperand, OF_X_GRAD_CHECKED: GridOperand,
        W_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, X_GRAD_GRAD, OF_X_GRAD_CHECKED)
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


def projected_lstm_backward_backward_w_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, OF_X_GRAD_CHECKED: GridOperand,
        W_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_w_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            of_x_grad_checked = real(read(OF_X_GRAD_CHECKED, inner))
            running_w_finite_grad_sum = feed(
                running_w_finite_grad_sum, inner, x_grad_grad * of_x_grad_checked,
            )
        w_finite_grad_sum = outcome(running_w_finite_grad_sum, outer, 0, 0)
        write(W_FINITE_GRAD_SUM, outer, w_finite_grad_sum)

    return kernel


# the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_of_x_grad_checked_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF_X_GRAD_CHECKED_GRAD_SUM: GridOperand,
        OF_X_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        OF_X_GRAD_CHECKED_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of_x_grad_checked_grad_sum = real(read(OF_X_GRAD_CHECKED_GRAD_SUM, outer))
        of_x_grad_checked_grad_sum_2 = real(read(OF_X_GRAD_CHECKED_GRAD_SUM_2, outer))
        of_x_grad_checked_grad = of_x_grad_checked_grad_sum + of_x_grad_checked_grad_sum_2
        write(OF_X_GRAD_CHECKED_GRAD, outer, of_x_grad_checked_grad)

    return kernel


# the gradient through the gradient that cell has from later steps
def projected_lstm_backward_backward_cell_grad_carry_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        L_2: GridOperand,
        CELL_GRAD_CARRY_GRAD_CARRY: GridOperand,
        CELL_GRAD_CARRY_GRAD: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(1)
        cell_grad_carry_grad_carry = real(read(CELL_GRAD_CARRY_GRAD_CARRY, outer))
        cell_grad_carry_grad = select((part >= int64(0)) & (part < L), cell_grad_carry_grad_carry, real(0.0))
        write(CELL_GRAD_CARRY_GRAD, outer, cell_grad_carry_grad)

    return kernel


# the gradient through the gradient that y has from later steps
# the gradient through the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_backward_old_grad_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        L_2: GridOperand,
        Y_GRAD_CARRY_GRAD_CARRY: GridOperand,
        H0_GRAD_GRAD: GridOperand,
        OLD_GRAD_SUM: GridOperand,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(1)
        part_2 = (part >= int64(0)) & (part < L)
        y_grad_carry_grad_carry = real(read(Y_GRAD_CARRY_GRAD_CARRY, outer))
        y_grad_carry_grad = select(part_2, y_grad_carry_grad_carry, real(0.0))
        h0_grad_grad = real(read(H0_GRAD_GRAD, outer))
        old_grad_sum_grad = (
            select(part_2, real(0.0), h0_grad_grad)
            + select(y_grad_carry_grad != real(0.0), select(part_2, y_grad_carry_grad, real(0.0)), real(0.0))
        )
        old_grad_sum = real(read(OLD_GRAD_SUM, outer))
        old_grad_sum_grad_checked = select(
            old_grad_sum_grad != real(0.0),
            select(absolute(old_grad_sum) < real(INF), old_grad_sum_grad, real(NAN)),
            real(0.0),
        )
        write(OLD_GRAD_SUM_GRAD_CHECKED, outer, old_grad_sum_grad_checked)

    return kernel


# the gradient through the gradient through held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
def projected_lstm_backward_backward_held_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HELD_GRAD: GridOperand, L_2: GridOperand, C0_GRAD_GRAD: GridOperand,
        CELL_GRAD_CARRY_GRAD: GridOperand, HELD_GRAD_GRAD: GridOperand, L: ThreadTile,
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
        write(HELD_GRAD_GRAD, outer, held_grad_grad)

    return kernel


# the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) +
#     of_x[t, n, g, j]
# the gradient through the gradient through early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] *
#     held[t, n, j] if peeps and (g == 0 or g == 2) else 0)
def projected_lstm_backward_backward_early_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OLD_GRAD_SUM_GRAD_CHECKED: GridOperand,
        R_FINITE_FINITE: GridOperand,
        TOTAL_SUM_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        TOTAL_GRAD: GridOperand,
        OF_X: GridOperand,
        OF_X_GRAD_CHECKED_GRAD: GridOperand,
        TOTAL_SUM: GridOperand,
        EARLY_GRAD: GridOperand,
        OF4: GridOperand,
        PEEPHOLES_GRAD_GRAD: GridOperand,
        HELD: GridOperand,
        HELD_GRAD_GRAD: GridOperand,
        PEEPHOLES: GridOperand,
        TOTAL_GRAD_GRAD: GridOperand,
        EARLY_GRAD_GRAD: GridOperand,
        peeps: ThreadTile,
        peepholes_length: ThreadTile,
        length: ThreadTile,
        peepholes_grad_grad_stride: ThreadTile,
        peepholes_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        total_sum_grad_checked_grad_sum_2 = real(read(TOTAL_SUM_GRAD_CHECKED_GRAD_SUM_2, outer))
        total_grad = real(read(TOTAL_GRAD, outer))
        part = total_grad != real(0.0)
        of_x = real(read(OF_X, outer))
        of_x_grad_checked_grad = real(read(OF_X_GRAD_CHECKED_GRAD, outer))
        total_sum = real(read(TOTAL_SUM, outer))
        early_grad = real(read(EARLY_GRAD, outer))
        part_2 = early_grad != real(0.0)
        of4 = int64(read(OF4, outer))
        part_3 = (peeps != int64(0)) & ((of4 == int64(0)) | (of4 == int64(2)))
        checked_index = checked(0, outer, minimum(of4, int64(2)), peepholes_length, part_3)
        peepholes_grad_grad = real(
            read(
                PEEPHOLES_GRAD_GRAD,
                outer,
                checked(1, outer, checked_index, length) * peepholes_grad_grad_stride,
            ),
        )
        held = real(read(HELD, outer))
        held_grad_grad = real(read(HELD_GRAD_GRAD, outer))
        peepholes = real(read(PEEPHOLES, outer, checked_index * peepholes_stride))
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
        total_grad_grad = (
            select(part, select(absolute(of_x) < real(INF), of_x_grad_checked_grad, real(0.0)), real(0.0))
            + select(
                part,
                select(absolute(total_sum) < real(INF), total_sum_grad_checked_grad, real(0.0)),
                real(0.0),
            )
        )
        early_grad_grad = (
            select(part_2, select(part_3, peepholes_grad_grad * held, real(0.0)), real(0.0))
            + select(
                held_grad_grad != real(0.0),
                select(part_2, select(part_3, held_grad_grad * peepholes, real(0.0)), real(0.0)),
                real(0.0),
            )
            + total_grad_grad
        )
        write(TOTAL_GRAD_GRAD, outer, total_grad_grad)
        write(EARLY_GRAD_GRAD, outer, early_grad_grad)

    return kernel


# the gradient through the gradient through centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else
#     0
# the gradient through the gradient through spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2
#     for j in H) if norms else 0
# the gradient through the gradient through gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) *
#     rsqrt(spread[t, n, g] + epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
def projected_lstm_backward_backward_gate_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest, EARLY_GRAD_GRAD: GridOperand, CENTRE_MEAN_GRAD: GridOperand,
        CENTRE_GRAD_SUM: GridOperand, SPREAD_MEAN_GRAD: GridOperand, EARLY: GridOperand, CENTRE: GridOperand,
        SPREAD_GRAD_SUM: GridOperand, GATE_GRAD: GridOperand, GAINS_GRAD_GRAD: GridOperand,
        SPREAD: GridOperand, BIAS_GRAD_GRAD: GridOperand, GAINS: GridOperand,
        CENTRE_GRAD_SUM_GRAD: GridOperand, SPREAD_GRAD_SUM_GRAD: GridOperand, GATE_GRAD_GRAD: GridOperand,
        H: ThreadTile, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        centre_mean_grad = real(read(CENTRE_MEAN_GRAD, outer))
        part_2 = centre_mean_grad != real(0.0)
        H_as_real = real(H)
        centre_grad_sum = real(read(CENTRE_GRAD_SUM, outer))
        spread_mean_grad = real(read(SPREAD_MEAN_GRAD, outer))
        part_3 = spread_mean_grad != real(0.0)
        centre = real(read(CENTRE, outer))
        spread_grad_sum = real(read(SPREAD_GRAD_SUM, outer))
        spread = real(read(SPREAD, outer))
        part_9 = spread + epsilon
        part_10 = rsqrt(part_9)
        running_centre_mean_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            early_grad_grad = real(read(EARLY_GRAD_GRAD, inner))
            part = early_grad_grad != real(0.0)
            running_centre_mean_grad_grad_sum = feed(
                running_centre_mean_grad_grad_sum,
                inner,
                select(part, select(part_2, early_grad_grad / H_as_real, real(0.0)), real(0.0)),
            )
        centre_mean_grad_grad_sum = outcome(running_centre_mean_grad_grad_sum, outer, 0, 0)
        centre_grad_sum_grad = select(
            centre_mean_grad_grad_sum != real(0.0),
            select(
                centre_grad_sum != real(0.0), centre_mean_grad_grad_sum if norms else real(0.0), real(0.0),
            ),
            real(0.0),
        )
        part_6 = centre_grad_sum_grad != real(0.0)
        part_7 = -centre_grad_sum_grad
        part_11 = part_7 * part_10
        running_spread_mean_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            early_grad_grad = real(read(EARLY_GRAD_GRAD, inner))
            part = early_grad_grad != real(0.0)
            early = real(read(EARLY, inner))
            part_4 = early - centre
            part_5 = real(2.0) * part_4
            running_spread_mean_grad_grad_sum = feed(
                running_spread_mean_grad_grad_sum,
                inner,
                select(part, select(part_3, early_grad_grad * part_5 / H_as_real, real(0.0)), real(0.0))
                + select(part_6, select(part_3, part_7 * part_5 / H_as_real, real(0.0)), real(0.0)),
            )
        spread_mean_grad_grad_sum = outcome(running_spread_mean_grad_grad_sum, outer, 1, 1)
        spread_grad_sum_grad = select(
            spread_mean_grad_grad_sum != real(0.0),
            select(
                spread_grad_sum != real(0.0), spread_mean_grad_grad_sum if norms else real(0.0), real(0.0),
            ),
            real(0.0),
        )
        part_12 = spread_grad_sum_grad != real(0.0)
        part_13 = spread_grad_sum_grad / part_9 * part_10 * real(-0.5)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            early_grad_grad = real(read(EARLY_GRAD_GRAD, inner))
            part = early_grad_grad != real(0.0)
            early = real(read(EARLY, inner))
            part_4 = early - centre
            gate_grad = real(read(GATE_GRAD, inner))
            part_8 = gate_grad != real(0.0)
            gains_grad_grad = real(read(GAINS_GRAD_GRAD, inner))
            bias_grad_grad = real(read(BIAS_GRAD_GRAD, inner))
            gains = real(read(GAINS, inner))
            gate_grad_grad = (
                select(part_8, gains_grad_grad * (part_4 * part_10) if norms else real(0.0), real(0.0))
                + bias_grad_grad
                + (
                    select(
                        part,
                        select(part_8, early_grad_grad * part_10 * gains if norms else real(0.0), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        part, select(part_8, real(0.0) if norms else early_grad_grad, real(0.0)), real(0.0),
                    )
                    + select(
                        part_6, select(part_8, part_11 * gains if norms else real(0.0), real(0.0)), real(0.0),
                    )
                    + select(
                        part_12,
                        select(part_8, part_13 * part_4 * gains if norms else real(0.0), real(0.0)),
                        real(0.0),
                    )
                )
            )
            write(GATE_GRAD_GRAD, inner, gate_grad_grad)
        write(CENTRE_GRAD_SUM_GRAD, outer, centre_grad_sum_grad)
        write(SPREAD_GRAD_SUM_GRAD, outer, spread_grad_sum_grad)

    return kernel


# the gradient through the gradient through cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] +
#     sigmoid(gate[t, n, 0, j]) * tanh(gate[t, n, 3, j]), -most_cell, most_cell)
# the gradient through the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n,
#     j] if peeps else 0)
def projected_lstm_backward_backward_late_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps] = variant.flags

    def kernel(
        nest: GridNest, OF4: GridOperand, GATE: GridOperand, HELD: GridOperand, GATE_2: GridOperand,
        GATE_3: GridOperand, L_2: GridOperand, GATE_GRAD_GRAD: GridOperand, HELD_GRAD_GRAD: GridOperand,
        TOTAL_GRAD_GRAD: GridOperand, LATE_GRAD_GRAD_SUM_2: GridOperand, LATE_GRAD: GridOperand,
        PEEPHOLES: GridOperand, CELL_GRAD_GRAD: GridOperand, LATE_GRAD_GRAD: GridOperand,
        most_cell: ThreadTile, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        gate = real(read(GATE, outer))
        part = sigmoid(gate)
        held = real(read(HELD, outer))
        gate_2 = real(read(GATE_2, outer))
        part_2 = sigmoid(gate_2)
        gate_3 = real(read(GATE_3, outer))
        part_3 = tanh(gate_3)
        part_4 = part * held + part_2 * part_3
        part_5 = -most_cell
        part_6 = most_cell > maximum(part_4, part_5)
        l = int64(read(L_2, outer))
        part_7 = l - int64(1)
        part_8 = (
            (part_4 > part_5)
            | (part_4 == part_5)
            & (select((part_7 >= int64(0)) & (part_7 < L), real(0.0), real(1.0)) * part < real(0.0))
        )
        part_9 = part * (real(1.0) - part)
        part_10 = part_2 * (real(1.0) - part_2)
        part_11 = (real(1.0) - part_3) * (real(1.0) + part_3)
        held_grad_grad = real(read(HELD_GRAD_GRAD, outer))
        late_grad_grad_sum_2 = real(read(LATE_GRAD_GRAD_SUM_2, outer))
        late_grad = real(read(LATE_GRAD, outer))
        peepholes = real(read(PEEPHOLES, outer))
        running_cell_grad_grad_sum = start(outer, "sum", real)
        running_late_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of4 = int64(read(OF4, inner))
            gate_grad_grad = real(read(GATE_GRAD_GRAD, inner))
            total_grad_grad = real(read(TOTAL_GRAD_GRAD, inner))
            running_cell_grad_grad_sum = feed(
                running_cell_grad_grad_sum,
                inner,
                select(
                    of4 == int64(2),
                    select(part_6, select(part_8, gate_grad_grad * part_9 * held, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    of4 == int64(0),
                    select(part_6, select(part_8, gate_grad_grad * part_10 * part_3, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    of4 == int64(3),
                    select(part_6, select(part_8, gate_grad_grad * part_11 * part_2, real(0.0)), real(0.0)),
                    real(0.0),
                ),
            )
            running_late_grad_grad_sum = feed(
                running_late_grad_grad_sum,
                inner,
                select(
                    total_grad_grad != real(0.0),
                    select(of4 == int64(1), total_grad_grad, real(0.0)),
                    real(0.0),
                ),
            )
        cell_grad_grad_sum = outcome(running_cell_grad_grad_sum, outer, 0, 0)
        late_grad_grad_sum = outcome(running_late_grad_grad_sum, outer, 0, 1)
        cell_grad_grad = (
            select(
                held_grad_grad != real(0.0),
                select(part_6, select(part_8, held_grad_grad * part, real(0.0)), real(0.0)),
                real(0.0),
            )
            + cell_grad_grad_sum
        )
        late_grad_grad = (
            late_grad_grad_sum_2
            + late_grad_grad_sum
            + select(
                cell_grad_grad != real(0.0),
                select(late_grad != real(0.0), cell_grad_grad * peepholes if peeps else real(0.0), real(0.0)),
                real(0.0),
            )
        )
        write(CELL_GRAD_GRAD, outer, cell_grad_grad)
        write(LATE_GRAD_GRAD, outer, late_grad_grad)

    return kernel


# the gradient through the gradient through late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
# the gradient through the gradient through late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2
#     for j in H) if norms else 0
# the gradient through the gradient through to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) *
#     rsqrt(late_spread[t, n] + epsilon) * gains[1, j] if norms else late[t, n, j]) + bias[1, j]
# the gradient through the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_backward_emitted_grad_sum_grad_checked_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest,
        LATE_GRAD_GRAD: GridOperand,
        LATE_CENTRE_MEAN_GRAD: GridOperand,
        LATE_CENTRE_GRAD_SUM: GridOperand,
        LATE_SPREAD_MEAN_GRAD: GridOperand,
        LATE: GridOperand,
        LATE_CENTRE: GridOperand,
        LATE_SPREAD_GRAD_SUM: GridOperand,
        TO_EMIT_GRAD_GRAD_SUM: GridOperand,
        LATE_SPREAD: GridOperand,
        GAINS: GridOperand,
        CELL_GRAD_GRAD: GridOperand,
        CELL_2: GridOperand,
        TO_EMIT: GridOperand,
        EMITTED_GRAD_SUM: GridOperand,
        LATE_CENTRE_GRAD_SUM_GRAD: GridOperand,
        LATE_SPREAD_GRAD_SUM_GRAD: GridOperand,
        TO_EMIT_GRAD_GRAD: GridOperand,
        EMITTED_GRAD_GRAD: GridOperand,
        EMITTED_GRAD_SUM_GRAD_CHECKED: GridOperand,
        H: ThreadTile,
        epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        late_centre_mean_grad = real(read(LATE_CENTRE_MEAN_GRAD, outer))
        part_2 = late_centre_mean_grad != real(0.0)
        H_as_real = real(H)
        late_centre_grad_sum = real(read(LATE_CENTRE_GRAD_SUM, outer))
        late_spread_mean_grad = real(read(LATE_SPREAD_MEAN_GRAD, outer))
        part_3 = late_spread_mean_grad != real(0.0)
        late_centre = real(read(LATE_CENTRE, outer))
        late_spread_grad_sum = real(read(LATE_SPREAD_GRAD_SUM, outer))
        late_spread = real(read(LATE_SPREAD, outer))
        part_8 = late_spread + epsilon
        part_9 = rsqrt(part_8)
        running_late_centre_mean_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            late_grad_grad = real(read(LATE_GRAD_GRAD, inner))
            part = late_grad_grad != real(0.0)
            running_late_centre_mean_grad_grad_sum = feed(
                running_late_centre_mean_grad_grad_sum,
                inner,
                select(part, select(part_2, late_grad_grad / H_as_real, real(0.0)), real(0.0)),
            )
        late_centre_mean_grad_grad_sum = outcome(running_late_centre_mean_grad_grad_sum, outer, 0, 0)
        late_centre_grad_sum_grad = select(
            late_centre_mean_grad_grad_sum != real(0.0),
            select(
                late_centre_grad_sum != real(0.0),
                late_centre_mean_grad_grad_sum if norms else real(0.0),
                real(0.0),
            ),
            real(0.0),
        )
        part_6 = late_centre_grad_sum_grad != real(0.0)
        part_7 = -late_centre_grad_sum_grad
        part_10 = part_7 * part_9
        running_late_spread_mean_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            late_grad_grad = real(read(LATE_GRAD_GRAD, inner))
            part = late_grad_grad != real(0.0)
            late = real(read(LATE, inner))
            part_4 = late - late_centre
            part_5 = real(2.0) * part_4
            running_late_spread_mean_grad_grad_sum = feed(
                running_late_spread_mean_grad_grad_sum,
                inner,
                select(part, select(part_3, late_grad_grad * part_5 / H_as_real, real(0.0)), real(0.0))
                + select(part_6, select(part_3, part_7 * part_5 / H_as_real, real(0.0)), real(0.0)),
            )
        late_spread_mean_grad_grad_sum = outcome(running_late_spread_mean_grad_grad_sum, outer, 1, 1)
        late_spread_grad_sum_grad = select(
            late_spread_mean_grad_grad_sum != real(0.0),
            select(
                late_spread_grad_sum != real(0.0),
                late_spread_mean_grad_grad_sum if norms else real(0.0),
                real(0.0),
            ),
            real(0.0),
        )
        part_11 = late_spread_grad_sum_grad != real(0.0)
        part_12 = late_spread_grad_sum_grad / part_8 * part_9 * real(-0.5)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            late_grad_grad = real(read(LATE_GRAD_GRAD, inner))
            part = late_grad_grad != real(0.0)
            late = real(read(LATE, inner))
            part_4 = late - late_centre
            to_emit_grad_grad_sum = real(read(TO_EMIT_GRAD_GRAD_SUM, inner))
            gains = real(read(GAINS, inner))
            to_emit_grad_grad = (
                to_emit_grad_grad_sum
                + (
                    select(part, late_grad_grad * part_9 * gains if norms else real(0.0), real(0.0))
                    + select(part, real(0.0) if norms else late_grad_grad, real(0.0))
                    + select(part_6, part_10 * gains if norms else real(0.0), real(0.0))
                    + select(part_11, part_12 * part_4 * gains if norms else real(0.0), real(0.0))
                )
            )
            cell_grad_grad = real(read(CELL_GRAD_GRAD, inner))
            cell_2 = real(read(CELL_2, inner))
            part_13 = tanh(cell_2)
            to_emit = real(read(TO_EMIT, inner))
            part_14 = sigmoid(to_emit)
            emitted_grad_grad = (
                select(
                    cell_grad_grad != real(0.0),
                    cell_grad_grad * ((real(1.0) - part_13) * (real(1.0) + part_13)) * part_14,
                    real(0.0),
                )
                + select(
                    to_emit_grad_grad != real(0.0),
                    to_emit_grad_grad * (part_14 * (real(1.0) - part_14)) * part_13,
                    real(0.0),
                )
            )
            emitted_grad_sum = real(read(EMITTED_GRAD_SUM, inner))
            emitted_grad_sum_grad_checked = select(
                emitted_grad_grad != real(0.0),
                select(absolute(emitted_grad_sum) < real(INF), emitted_grad_grad, real(NAN)),
                real(0.0),
            )
            write(TO_EMIT_GRAD_GRAD, inner, to_emit_grad_grad)
            write(EMITTED_GRAD_GRAD, inner, emitted_grad_grad)
            write(EMITTED_GRAD_SUM_GRAD_CHECKED, inner, emitted_grad_sum_grad_checked)
        write(LATE_CENTRE_GRAD_SUM_GRAD, outer, late_centre_grad_sum_grad)
        write(LATE_SPREAD_GRAD_SUM_GRAD, outer, late_spread_grad_sum_grad)

    return kernel


# the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in
#     H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_y_grad__grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(
        nest: GridNest,
        EMITTED_GRAD_SUM_GRAD_CHECKED: GridOperand,
        PROJECTION_FINITE_FINITE: GridOperand,
        Y_SUM_GRAD_CHECKED_GRAD_SUM_2: GridOperand,
        Y_SUM_GRAD: GridOperand,
        Y_SUM: GridOperand,
        PROJECTION_BIAS: GridOperand,
        PROJECTION_BIAS_GRAD_GRAD: GridOperand,
        P: GridOperand,
        EMITTED_GRAD_GRAD: GridOperand,
        Y_GRAD__GRAD: GridOperand,
        most: ThreadTile,
        emitted_length: ThreadTile,
        projects_2: ThreadTile,
        emitted_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        y_sum_grad_checked_grad_sum_2 = real(read(Y_SUM_GRAD_CHECKED_GRAD_SUM_2, outer))
        y_sum_grad = real(read(Y_SUM_GRAD, outer))
        y_sum = real(read(Y_SUM, outer))
        projection_bias = real(read(PROJECTION_BIAS, outer))
        part = y_sum + projection_bias
        part_2 = -most
        part_3 = most >= maximum(part, part_2)
        part_4 = part > part_2
        projection_bias_grad_grad = real(read(PROJECTION_BIAS_GRAD_GRAD, outer))
        p = int64(read(P, outer))
        part_5 = (p >= int64(0)) & (p < emitted_length)
        part_6 = logical_not(projects_2 != int64(0))
        emitted_grad_grad = real(
            read(
                EMITTED_GRAD_GRAD,
                outer,
                checked(
                    1, outer, checked(0, outer, p, emitted_length, part_6 & part_5), emitted_length, part_6,
                )
                * emitted_grad_grad_stride,
            ),
        )
        running_y_sum_grad_checked_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            emitted_grad_sum_grad_checked = real(read(EMITTED_GRAD_SUM_GRAD_CHECKED, inner))
            projection_finite_finite = real(read(PROJECTION_FINITE_FINITE, inner))
            running_y_sum_grad_checked_grad_sum = feed(
                running_y_sum_grad_checked_grad_sum,
                inner,
                emitted_grad_sum_grad_checked * projection_finite_finite,
            )
        y_sum_grad_checked_grad_sum = outcome(running_y_sum_grad_checked_grad_sum, outer, 0, 0)
        y_sum_grad_checked_grad = y_sum_grad_checked_grad_sum_2 + y_sum_grad_checked_grad_sum
        y_sum_grad_grad = select(
            y_sum_grad != real(0.0),
            select(absolute(y_sum) < real(INF), y_sum_grad_checked_grad, real(0.0)),
            real(0.0),
        )
        y_grad__grad = (
            (
                select(part_3, select(part_4, projection_bias_grad_grad, real(0.0)), real(0.0))
                if projects
                else real(0.0)
            )
            + (
                (real(0.0) if projects else select(part_5, emitted_grad_grad, real(0.0)))
                + select(
                    y_sum_grad_grad != real(0.0),
                    select(part_3, select(part_4, y_sum_grad_grad, real(0.0)), real(0.0))
                    if projects
                    else real(0.0),
                    real(0.0),
                )
            )
        )
        write(Y_GRAD__GRAD, outer, y_grad__grad)

    return kernel


# the gradient through gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] +
#     epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
def projected_lstm_backward_backward_gate_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF4: GridOperand, OF4_2: GridOperand, GATE: GridOperand, HELD: GridOperand,
        GATE_2: GridOperand, GATE_3: GridOperand, L_2: GridOperand, GATE_GRAD_GRAD: GridOperand,
        CELL_GRAD: GridOperand, GATE_GRAD_SUM: GridOperand, most_cell: ThreadTile, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part = of4 == int64(2)
        gate = real(read(GATE, outer))
        part_2 = sigmoid(gate)
        held = real(read(HELD, outer))
        gate_2 = real(read(GATE_2, outer))
        part_3 = sigmoid(gate_2)
        gate_3 = real(read(GATE_3, outer))
        part_4 = tanh(gate_3)
        part_5 = part_2 * held + part_3 * part_4
        part_6 = -most_cell
        part_7 = most_cell > maximum(part_5, part_6)
        l = int64(read(L_2, outer))
        part_8 = l - int64(1)
        part_9 = (
            (part_5 > part_6)
            | (part_5 == part_6)
            & (select((part_8 >= int64(0)) & (part_8 < L), real(0.0), real(1.0)) * part_2 < real(0.0))
        )
        cell_grad = real(read(CELL_GRAD, outer))
        part_10 = cell_grad * held
        part_12 = real(1.0) - part_2
        part_13 = part_2 * part_12
        part_14 = of4 == int64(0)
        part_16 = cell_grad * part_4
        part_18 = real(1.0) - part_3
        part_20 = real(1.0) - part_4
        part_21 = real(1.0) + part_4
        part_22 = part_20 * part_21
        part_24 = part_3 * part_18
        part_25 = of4 == int64(3)
        part_26 = cell_grad * part_3
        running_gate_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of4_2 = int64(read(OF4_2, inner))
            gate_grad_grad = real(read(GATE_GRAD_GRAD, inner))
            part_11 = gate_grad_grad * part_10
            part_15 = of4_2 == int64(0)
            part_17 = gate_grad_grad * part_16
            part_19 = of4_2 == int64(3)
            part_23 = (
                select(
                    part_15,
                    select(part_7, select(part_9, part_17 * part_18, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    part_15,
                    select(part_7, select(part_9, -(part_17 * part_3), real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    part_19,
                    select(
                        part_7, select(part_9, gate_grad_grad * part_22 * cell_grad, real(0.0)), real(0.0),
                    ),
                    real(0.0),
                )
            )
            part_27 = gate_grad_grad * part_26
            part_28 = (
                select(
                    part_15,
                    select(
                        part_7, select(part_9, gate_grad_grad * part_24 * cell_grad, real(0.0)), real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_19,
                    select(part_7, select(part_9, -(part_27 * part_21), real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    part_19,
                    select(part_7, select(part_9, part_27 * part_20, real(0.0)), real(0.0)),
                    real(0.0),
                )
            )
            running_gate_grad_sum = feed(
                running_gate_grad_sum,
                inner,
                select(
                    part,
                    select(
                        of4_2 == int64(2),
                        select(
                            part_7,
                            select(part_9, (part_11 * part_12 - part_11 * part_2) * part_13, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_14, select(part_23 != real(0.0), part_23 * part_24, real(0.0)), real(0.0))
                + select(part_25, select(part_28 != real(0.0), part_28 * part_22, real(0.0)), real(0.0)),
            )
        gate_grad_sum = outcome(running_gate_grad_sum, outer, 0, 0)
        write(GATE_GRAD_SUM, outer, gate_grad_sum)

    return kernel


# the gradient that y_grad_carry has from later steps
def projected_lstm_backward_backward_y_grad_carry_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD__GRAD: GridOperand, L_2: GridOperand, Y_GRAD_CARRY_GRAD_CARRY: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        y_grad__grad = real(read(Y_GRAD__GRAD, outer))
        l = int64(read(L_2, outer))
        part = l - int64(-1)
        y_grad_carry_grad_carry = select(
            y_grad__grad != real(0.0),
            select((part >= int64(0)) & (part < L), y_grad__grad, real(0.0)),
            real(0.0),
        )
        write(Y_GRAD_CARRY_GRAD_CARRY, outer, y_grad_carry_grad_carry)

    return kernel


# the gradient that cell_grad_carry has from later steps
def projected_lstm_backward_backward_cell_grad_carry_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        CELL_GRAD_GRAD: GridOperand,
        L_2: GridOperand,
        CELL_GRAD_CARRY_GRAD_CARRY: GridOperand,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        cell_grad_grad = real(read(CELL_GRAD_GRAD, outer))
        l = int64(read(L_2, outer))
        part = l - int64(-1)
        cell_grad_carry_grad_carry = select(
            cell_grad_grad != real(0.0),
            select((part >= int64(0)) & (part < L), cell_grad_grad, real(0.0)),
            real(0.0),
        )
        write(CELL_GRAD_CARRY_GRAD_CARRY, outer, cell_grad_carry_grad_carry)

    return kernel


# the gradient of y_grad
def projected_lstm_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD__GRAD: GridOperand, Y_GRAD_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad__grad = real(read(Y_GRAD__GRAD, outer))
        write(Y_GRAD_GRAD, outer, y_grad__grad)

    return kernel


# the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) +
#     of_x[t, n, g, j]
def projected_lstm_backward_backward_r_finite_grad_sum_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_backward_r_finite_grad_sum_nest(variant: GridVariant) -> Any:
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


# the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in
#     H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_projection_finite_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        EMITTED_GRAD_SUM_GRAD_CHECKED: GridOperand,
        Y_SUM_GRAD_CHECKED_FINITE: GridOperand,
        PROJECTION_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, EMITTED_GRAD_SUM_GRAD_CHECKED, Y_SUM_GRAD_CHECKED_FINITE)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            projection_finite_grad_sum = result_at(outer)
            write(PROJECTION_FINITE_GRAD_SUM, outer, projection_finite_grad_sum)

    return kernel


def projected_lstm_backward_backward_projection_finite_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        EMITTED_GRAD_SUM_GRAD_CHECKED: GridOperand,
        Y_SUM_GRAD_CHECKED_FINITE: GridOperand,
        PROJECTION_FINITE_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_projection_finite_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            emitted_grad_sum_grad_checked = real(read(EMITTED_GRAD_SUM_GRAD_CHECKED, inner))
            y_sum_grad_checked_finite = real(read(Y_SUM_GRAD_CHECKED_FINITE, inner))
            running_projection_finite_grad_sum = feed(
                running_projection_finite_grad_sum,
                inner,
                emitted_grad_sum_grad_checked * y_sum_grad_checked_finite,
            )
        projection_finite_grad_sum = outcome(running_projection_finite_grad_sum, outer, 0, 0)
        write(PROJECTION_FINITE_GRAD_SUM, outer, projection_finite_grad_sum)

    return kernel


# the gradient of peepholes
def projected_lstm_backward_backward_peepholes_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, PEEPHOLES_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(PEEPHOLES_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of peepholes
def projected_lstm_backward_backward_peepholes_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF4: GridOperand,
        HELD_GRAD_GRAD: GridOperand,
        EARLY_GRAD: GridOperand,
        PEEPHOLES_GRAD_PART: GridOperand,
        peeps: ThreadTile,
        peepholes_length: ThreadTile,
        peepholes_grad_part__length: ThreadTile,
        peepholes_grad_part__stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = peeps != int64(0)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of4 = int64(read(OF4, inner))
            part_2 = part & ((of4 == int64(0)) | (of4 == int64(2)))
            held_grad_grad = real(read(HELD_GRAD_GRAD, inner))
            early_grad = real(read(EARLY_GRAD, inner))
            add_to(
                PEEPHOLES_GRAD_PART,
                inner,
                select(
                    held_grad_grad != real(0.0),
                    select(
                        early_grad != real(0.0),
                        select(part_2, held_grad_grad * early_grad, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(
                    1,
                    inner,
                    checked(0, inner, minimum(of4, int64(2)), peepholes_length, part_2),
                    peepholes_grad_part__length,
                )
                * peepholes_grad_part__stride,
            )

    return kernel


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_y_sum_grad_checked_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(
        nest: GridNest, L_2: GridOperand, Y_GRAD_CARRY: GridOperand, Y_SUM: GridOperand,
        PROJECTION_BIAS: GridOperand, Y_GRAD: GridOperand, Y_SUM_GRAD_CHECKED: GridOperand, L: ThreadTile,
        most: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(-1)
        y_grad_carry = real(read(Y_GRAD_CARRY, outer))
        y_grad = select((part >= int64(0)) & (part < L), y_grad_carry, real(0.0))
        y_sum = real(read(Y_SUM, outer))
        projection_bias = real(read(PROJECTION_BIAS, outer))
        part_2 = y_sum + projection_bias
        part_3 = -most
        y_sum_grad = select(
            y_grad != real(0.0),
            select(most >= maximum(part_2, part_3), select(part_2 > part_3, y_grad, real(0.0)), real(0.0))
            if projects
            else real(0.0),
            real(0.0),
        )
        y_sum_grad_checked = select(
            y_sum_grad != real(0.0), select(absolute(y_sum) < real(INF), y_sum_grad, real(NAN)), real(0.0),
        )
        write(Y_GRAD, outer, y_grad)
        write(Y_SUM_GRAD_CHECKED, outer, y_sum_grad_checked)

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_backward_emitted_grad_sum_2_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_backward_emitted_grad_sum_2_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_emitted_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, EMITTED_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(EMITTED_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_backward_emitted_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(
        nest: GridNest,
        P: GridOperand,
        Y_GRAD: GridOperand,
        EMITTED_GRAD_PART: GridOperand,
        emitted_length: ThreadTile,
        emitted_grad_part__length: ThreadTile,
        emitted_grad_part__stride: ThreadTile,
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
                select(
                    y_grad != real(0.0),
                    real(0.0) if projects else select(part, y_grad, real(0.0)),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, p, emitted_length, part), emitted_grad_part__length)
                * emitted_grad_part__stride,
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
def projected_lstm_backward_backward_cell_grad_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms, peeps] = variant.flags

    def kernel(
        nest: GridNest,
        EMITTED_GRAD_SUM: GridOperand,
        EMITTED: GridOperand,
        EMITTED_FINITE_GRAD_SUM: GridOperand,
        EMITTED_GRAD_PART: GridOperand,
        CELL_GRAD_GRAD: GridOperand,
        CELL_2: GridOperand,
        EMITTED_GRAD_2: GridOperand,
        TO_EMIT: GridOperand,
        TO_EMIT_GRAD_GRAD: GridOperand,
        LATE_GRAD_GRAD: GridOperand,
        TO_EMIT_GRAD_2: GridOperand,
        GAINS: GridOperand,
        LATE_SPREAD: GridOperand,
        LATE_CENTRE_GRAD_SUM_GRAD: GridOperand,
        LATE_SPREAD_GRAD_SUM_GRAD: GridOperand,
        LATE: GridOperand,
        LATE_CENTRE: GridOperand,
        LATE_SPREAD_GRAD_SUM_2: GridOperand,
        LATE_SPREAD_MEAN_GRAD_2: GridOperand,
        LATE_CENTRE_GRAD_SUM_2: GridOperand,
        LATE_GRAD_SUM: GridOperand,
        L_2: GridOperand,
        CELL_GRAD_CARRY: GridOperand,
        PEEPHOLES: GridOperand,
        CELL_GRAD_SUM: GridOperand,
        TO_EMIT_GRAD: GridOperand,
        LATE_GRAD: GridOperand,
        CELL_GRAD: GridOperand,
        epsilon: ThreadTile,
        H: ThreadTile,
        L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        late_spread = real(read(LATE_SPREAD, outer))
        part_13 = late_spread + epsilon
        part_14 = rsqrt(part_13)
        late_centre_grad_sum_grad = real(read(LATE_CENTRE_GRAD_SUM_GRAD, outer))
        part_15 = late_centre_grad_sum_grad != real(0.0)
        part_16 = -late_centre_grad_sum_grad
        late_spread_grad_sum_grad = real(read(LATE_SPREAD_GRAD_SUM_GRAD, outer))
        part_17 = late_spread_grad_sum_grad != real(0.0)
        late_centre = real(read(LATE_CENTRE, outer))
        part_20 = late_spread_grad_sum_grad / part_13
        late_spread_grad_sum_2 = real(read(LATE_SPREAD_GRAD_SUM_2, outer))
        late_spread_mean_grad_2 = real(read(LATE_SPREAD_MEAN_GRAD_2, outer))
        part_22 = late_spread_mean_grad_2 != real(0.0)
        H_as_real = real(H)
        part_23 = late_spread_mean_grad_2 / H_as_real
        part_25 = part_16 * part_23 * real(2.0)
        part_26 = select(part_15, select(part_22, -part_25, real(0.0)), real(0.0))
        part_27 = part_20 * part_14 * real(-0.5)
        late_centre_grad_sum_2 = real(read(LATE_CENTRE_GRAD_SUM_2, outer))
        part_33 = select(part_15, select(part_22, part_25, real(0.0)), real(0.0))
        l = int64(read(L_2, outer))
        part_35 = l - int64(-1)
        part_36 = (part_35 >= int64(0)) & (part_35 < L)
        running_late_spread_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            emitted_grad_sum = real(read(EMITTED_GRAD_SUM, inner))
            emitted = real(read(EMITTED, inner))
            emitted_finite_grad_sum = real(read(EMITTED_FINITE_GRAD_SUM, inner))
            emitted_grad_part = real(read(EMITTED_GRAD_PART, inner))
            emitted_grad = (
                emitted_grad_sum
                + (
                    select(absolute(emitted) < real(INF), emitted_finite_grad_sum, real(0.0))
                    + emitted_grad_part
                )
            )
            cell_grad_grad = real(read(CELL_GRAD_GRAD, inner))
            part = cell_grad_grad != real(0.0)
            cell_2 = real(read(CELL_2, inner))
            part_2 = tanh(cell_2)
            part_3 = real(1.0) - part_2
            part_4 = real(1.0) + part_2
            part_5 = part_3 * part_4
            emitted_grad_2 = real(read(EMITTED_GRAD_2, inner))
            to_emit = real(read(TO_EMIT, inner))
            part_6 = sigmoid(to_emit)
            part_7 = real(1.0) - part_6
            part_8 = part_6 * part_7
            to_emit_grad_grad = real(read(TO_EMIT_GRAD_GRAD, inner))
            part_9 = to_emit_grad_grad != real(0.0)
            part_10 = to_emit_grad_grad * (emitted_grad_2 * part_2)
            to_emit_grad = (
                select(part, cell_grad_grad * part_5 * emitted_grad_2 * part_8, real(0.0))
                + select(part_9, (part_10 * part_7 - part_10 * part_6) * part_8, real(0.0))
                + emitted_grad * part_2 * part_8
            )
            late_grad_grad = real(read(LATE_GRAD_GRAD, inner))
            part_11 = late_grad_grad != real(0.0)
            to_emit_grad_2 = real(read(TO_EMIT_GRAD_2, inner))
            gains = real(read(GAINS, inner))
            part_12 = to_emit_grad_2 * gains
            late = real(read(LATE, inner))
            part_18 = late - late_centre
            part_19 = real(-0.5) * (part_12 * part_18)
            part_21 = to_emit_grad * gains
            write(TO_EMIT_GRAD, inner, to_emit_grad)
            running_late_spread_grad_sum = feed(
                running_late_spread_grad_sum,
                inner,
                select(
                    part_11,
                    real(-0.5) * (late_grad_grad * part_12) * part_14 / part_13 if norms else real(0.0),
                    real(0.0),
                )
                + select(
                    part_15,
                    real(-0.5) * (part_16 * part_12) * part_14 / part_13 if norms else real(0.0),
                    real(0.0),
                )
                + select(
                    part_17,
                    -(late_spread_grad_sum_grad * (part_19 * part_14 / part_13) / part_13)
                    + real(-0.5) * (part_20 * part_19) * part_14 / part_13
                    if norms
                    else real(0.0),
                    real(0.0),
                )
                + (real(-0.5) * (part_21 * part_18) * part_14 / part_13 if norms else real(0.0)),
            )
        late_spread_grad_sum = outcome(running_late_spread_grad_sum, outer, 0, 0)
        late_spread_grad = late_spread_grad_sum_2 + late_spread_grad_sum
        late_spread_mean_grad = select(
            late_spread_grad != real(0.0), late_spread_grad if norms else real(0.0), real(0.0),
        )
        part_30 = late_spread_mean_grad != real(0.0)
        part_31 = late_spread_mean_grad / H_as_real
        running_late_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            emitted_grad_sum = real(read(EMITTED_GRAD_SUM, inner))
            emitted = real(read(EMITTED, inner))
            emitted_finite_grad_sum = real(read(EMITTED_FINITE_GRAD_SUM, inner))
            emitted_grad_part = real(read(EMITTED_GRAD_PART, inner))
            emitted_grad = (
                emitted_grad_sum
                + (
                    select(absolute(emitted) < real(INF), emitted_finite_grad_sum, real(0.0))
                    + emitted_grad_part
                )
            )
            cell_grad_grad = real(read(CELL_GRAD_GRAD, inner))
            part = cell_grad_grad != real(0.0)
            cell_2 = real(read(CELL_2, inner))
            part_2 = tanh(cell_2)
            part_3 = real(1.0) - part_2
            part_4 = real(1.0) + part_2
            part_5 = part_3 * part_4
            emitted_grad_2 = real(read(EMITTED_GRAD_2, inner))
            to_emit = real(read(TO_EMIT, inner))
            part_6 = sigmoid(to_emit)
            part_7 = real(1.0) - part_6
            part_8 = part_6 * part_7
            to_emit_grad_grad = real(read(TO_EMIT_GRAD_GRAD, inner))
            part_9 = to_emit_grad_grad != real(0.0)
            part_10 = to_emit_grad_grad * (emitted_grad_2 * part_2)
            to_emit_grad = (
                select(part, cell_grad_grad * part_5 * emitted_grad_2 * part_8, real(0.0))
                + select(part_9, (part_10 * part_7 - part_10 * part_6) * part_8, real(0.0))
                + emitted_grad * part_2 * part_8
            )
            late_grad_grad = real(read(LATE_GRAD_GRAD, inner))
            part_11 = late_grad_grad != real(0.0)
            to_emit_grad_2 = real(read(TO_EMIT_GRAD_2, inner))
            gains = real(read(GAINS, inner))
            part_12 = to_emit_grad_2 * gains
            late = real(read(LATE, inner))
            part_18 = late - late_centre
            part_21 = to_emit_grad * gains
            part_24 = late_grad_grad * part_23 * real(2.0)
            part_28 = part_27 * part_12
            part_29 = part_21 * part_14
            part_32 = part_31 * (real(2.0) * part_18)
            running_late_centre_grad_sum = feed(
                running_late_centre_grad_sum,
                inner,
                select(part_11, select(part_22, -part_24, real(0.0)), real(0.0))
                + part_26
                + select(part_17, -part_28 if norms else real(0.0), real(0.0))
                + (-part_29 if norms else real(0.0))
                + select(part_30, -part_32, real(0.0)),
            )
        late_centre_grad_sum = outcome(running_late_centre_grad_sum, outer, 1, 1)
        late_centre_grad = late_centre_grad_sum_2 + late_centre_grad_sum
        late_centre_mean_grad = select(
            late_centre_grad != real(0.0), late_centre_grad if norms else real(0.0), real(0.0),
        )
        part_34 = select(late_centre_mean_grad != real(0.0), late_centre_mean_grad / H_as_real, real(0.0))
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            emitted_grad_sum = real(read(EMITTED_GRAD_SUM, inner))
            emitted = real(read(EMITTED, inner))
            emitted_finite_grad_sum = real(read(EMITTED_FINITE_GRAD_SUM, inner))
            emitted_grad_part = real(read(EMITTED_GRAD_PART, inner))
            emitted_grad = (
                emitted_grad_sum
                + (
                    select(absolute(emitted) < real(INF), emitted_finite_grad_sum, real(0.0))
                    + emitted_grad_part
                )
            )
            cell_grad_grad = real(read(CELL_GRAD_GRAD, inner))
            part = cell_grad_grad != real(0.0)
            cell_2 = real(read(CELL_2, inner))
            part_2 = tanh(cell_2)
            part_3 = real(1.0) - part_2
            part_4 = real(1.0) + part_2
            part_5 = part_3 * part_4
            emitted_grad_2 = real(read(EMITTED_GRAD_2, inner))
            to_emit = real(read(TO_EMIT, inner))
            part_6 = sigmoid(to_emit)
            part_7 = real(1.0) - part_6
            part_8 = part_6 * part_7
            to_emit_grad_grad = real(read(TO_EMIT_GRAD_GRAD, inner))
            part_9 = to_emit_grad_grad != real(0.0)
            part_10 = to_emit_grad_grad * (emitted_grad_2 * part_2)
            to_emit_grad = (
                select(part, cell_grad_grad * part_5 * emitted_grad_2 * part_8, real(0.0))
                + select(part_9, (part_10 * part_7 - part_10 * part_6) * part_8, real(0.0))
                + emitted_grad * part_2 * part_8
            )
            late_grad_grad = real(read(LATE_GRAD_GRAD, inner))
            part_11 = late_grad_grad != real(0.0)
            to_emit_grad_2 = real(read(TO_EMIT_GRAD_2, inner))
            gains = real(read(GAINS, inner))
            part_12 = to_emit_grad_2 * gains
            late = real(read(LATE, inner))
            part_18 = late - late_centre
            part_21 = to_emit_grad * gains
            part_24 = late_grad_grad * part_23 * real(2.0)
            part_28 = part_27 * part_12
            part_29 = part_21 * part_14
            part_32 = part_31 * (real(2.0) * part_18)
            late_grad_sum = real(read(LATE_GRAD_SUM, inner))
            late_grad = (
                late_grad_sum
                + (
                    select(part_11, select(part_22, part_24, real(0.0)), real(0.0))
                    + part_33
                    + select(part_17, part_28 if norms else real(0.0), real(0.0))
                    + (part_29 if norms else real(0.0))
                    + (real(0.0) if norms else to_emit_grad)
                    + select(part_30, part_32, real(0.0))
                    + part_34
                )
            )
            cell_grad_carry = real(read(CELL_GRAD_CARRY, inner))
            part_37 = cell_grad_grad * (emitted_grad_2 * part_6)
            peepholes = real(read(PEEPHOLES, inner))
            cell_grad_sum = real(read(CELL_GRAD_SUM, inner))
            cell_grad = (
                select(part_36, cell_grad_carry, real(0.0))
                + select(part, (-(part_37 * part_4) + part_37 * part_3) * part_5, real(0.0))
                + select(part_9, to_emit_grad_grad * part_8 * emitted_grad_2 * part_5, real(0.0))
                + emitted_grad * part_6 * part_5
                + select(late_grad != real(0.0), late_grad * peepholes if peeps else real(0.0), real(0.0))
                + cell_grad_sum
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
def projected_lstm_backward_backward_total_sum_grad_checked_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest, OF4: GridOperand, HELD_GRAD_GRAD: GridOperand, GATE: GridOperand, HELD: GridOperand,
        GATE_2: GridOperand, GATE_3: GridOperand, L_2: GridOperand, CELL_GRAD: GridOperand,
        CELL_GRAD_2: GridOperand, GATE_GRAD_SUM: GridOperand, GATE_GRAD_2: GridOperand,
        GAINS_GRAD_GRAD: GridOperand, EARLY: GridOperand, CENTRE: GridOperand, SPREAD: GridOperand,
        EARLY_GRAD_GRAD: GridOperand, GAINS: GridOperand, CENTRE_GRAD_SUM_GRAD: GridOperand,
        SPREAD_GRAD_SUM_GRAD: GridOperand, SPREAD_MEAN_GRAD_2: GridOperand, LATE_GRAD: GridOperand,
        TOTAL_SUM: GridOperand, GATE_GRAD: GridOperand, EARLY_GRAD: GridOperand, TOTAL_GRAD: GridOperand,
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
        part_12 = of4 == int64(0)
        part_13 = of4 == int64(3)
        centre = real(read(CENTRE, outer))
        spread = real(read(SPREAD, outer))
        part_17 = spread + epsilon
        part_18 = rsqrt(part_17)
        centre_grad_sum_grad = real(read(CENTRE_GRAD_SUM_GRAD, outer))
        part_21 = centre_grad_sum_grad != real(0.0)
        part_22 = -centre_grad_sum_grad
        spread_grad_sum_grad = real(read(SPREAD_GRAD_SUM_GRAD, outer))
        part_23 = spread_grad_sum_grad != real(0.0)
        part_25 = spread_grad_sum_grad / part_17
        spread_mean_grad_2 = real(read(SPREAD_MEAN_GRAD_2, outer))
        part_29 = spread_mean_grad_2 != real(0.0)
        H_as_real = real(H)
        part_30 = spread_mean_grad_2 / H_as_real
        part_32 = part_22 * part_30 * real(2.0)
        part_33 = select(part_21, select(part_29, -part_32, real(0.0)), real(0.0))
        part_34 = part_25 * part_18 * real(-0.5)
        part_40 = select(part_21, select(part_29, part_32, real(0.0)), real(0.0))
        part_42 = of4 == int64(1)
        running_spread_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            held_grad_grad = real(read(HELD_GRAD_GRAD, inner))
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
            part_11 = part_2 * (real(1.0) - part_2)
            cell_grad_2 = real(read(CELL_GRAD_2, inner))
            gate_grad_sum = real(read(GATE_GRAD_SUM, inner))
            gate_grad = (
                select(
                    part,
                    select(
                        held_grad_grad != real(0.0),
                        select(
                            part_7,
                            select(part_10, held_grad_grad * cell_grad * part_11, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(part_7, select(part_10, cell_grad_2 * held * part_11, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    part_12,
                    select(
                        part_7,
                        select(part_10, cell_grad_2 * part_4 * (part_3 * (real(1.0) - part_3)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_13,
                    select(
                        part_7,
                        select(
                            part_10,
                            cell_grad_2 * part_3 * ((real(1.0) - part_4) * (real(1.0) + part_4)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + gate_grad_sum
            )
            gate_grad_2 = real(read(GATE_GRAD_2, inner))
            part_14 = gate_grad_2 != real(0.0)
            gains_grad_grad = real(read(GAINS_GRAD_GRAD, inner))
            part_15 = gains_grad_grad * gate_grad_2
            early = real(read(EARLY, inner))
            part_16 = early - centre
            early_grad_grad = real(read(EARLY_GRAD_GRAD, inner))
            part_19 = early_grad_grad != real(0.0)
            gains = real(read(GAINS, inner))
            part_20 = gate_grad_2 * gains
            part_24 = real(-0.5) * (part_20 * part_16)
            part_26 = gate_grad != real(0.0)
            part_27 = gate_grad * gains
            write(GATE_GRAD, inner, gate_grad)
            running_spread_grad_sum = feed(
                running_spread_grad_sum,
                inner,
                select(
                    part_14,
                    real(-0.5) * (part_15 * part_16) * part_18 / part_17 if norms else real(0.0),
                    real(0.0),
                )
                + (
                    select(
                        part_19,
                        select(
                            part_14,
                            real(-0.5) * (early_grad_grad * part_20) * part_18 / part_17
                            if norms
                            else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        part_21,
                        select(
                            part_14,
                            real(-0.5) * (part_22 * part_20) * part_18 / part_17 if norms else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        part_23,
                        select(
                            part_14,
                            -(spread_grad_sum_grad * (part_24 * part_18 / part_17) / part_17)
                            + real(-0.5) * (part_25 * part_24) * part_18 / part_17
                            if norms
                            else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        part_26,
                        real(-0.5) * (part_27 * part_16) * part_18 / part_17 if norms else real(0.0),
                        real(0.0),
                    )
                ),
            )
        spread_grad_sum = outcome(running_spread_grad_sum, outer, 0, 0)
        spread_mean_grad = select(
            spread_grad_sum != real(0.0), spread_grad_sum if norms else real(0.0), real(0.0),
        )
        part_37 = spread_mean_grad != real(0.0)
        part_38 = spread_mean_grad / H_as_real
        running_centre_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            held_grad_grad = real(read(HELD_GRAD_GRAD, inner))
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
            part_11 = part_2 * (real(1.0) - part_2)
            cell_grad_2 = real(read(CELL_GRAD_2, inner))
            gate_grad_sum = real(read(GATE_GRAD_SUM, inner))
            gate_grad = (
                select(
                    part,
                    select(
                        held_grad_grad != real(0.0),
                        select(
                            part_7,
                            select(part_10, held_grad_grad * cell_grad * part_11, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(part_7, select(part_10, cell_grad_2 * held * part_11, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    part_12,
                    select(
                        part_7,
                        select(part_10, cell_grad_2 * part_4 * (part_3 * (real(1.0) - part_3)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_13,
                    select(
                        part_7,
                        select(
                            part_10,
                            cell_grad_2 * part_3 * ((real(1.0) - part_4) * (real(1.0) + part_4)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + gate_grad_sum
            )
            gate_grad_2 = real(read(GATE_GRAD_2, inner))
            part_14 = gate_grad_2 != real(0.0)
            gains_grad_grad = real(read(GAINS_GRAD_GRAD, inner))
            part_15 = gains_grad_grad * gate_grad_2
            early = real(read(EARLY, inner))
            part_16 = early - centre
            early_grad_grad = real(read(EARLY_GRAD_GRAD, inner))
            part_19 = early_grad_grad != real(0.0)
            gains = real(read(GAINS, inner))
            part_20 = gate_grad_2 * gains
            part_26 = gate_grad != real(0.0)
            part_27 = gate_grad * gains
            part_28 = part_15 * part_18
            part_31 = early_grad_grad * part_30 * real(2.0)
            part_35 = part_34 * part_20
            part_36 = part_27 * part_18
            part_39 = part_38 * (real(2.0) * part_16)
            running_centre_grad_sum = feed(
                running_centre_grad_sum,
                inner,
                select(part_14, -part_28 if norms else real(0.0), real(0.0))
                + (
                    select(part_19, select(part_29, -part_31, real(0.0)), real(0.0))
                    + part_33
                    + select(part_23, select(part_14, -part_35 if norms else real(0.0), real(0.0)), real(0.0))
                    + select(part_26, -part_36 if norms else real(0.0), real(0.0))
                    + select(part_37, -part_39, real(0.0))
                ),
            )
        centre_grad_sum = outcome(running_centre_grad_sum, outer, 1, 1)
        centre_mean_grad = select(
            centre_grad_sum != real(0.0), centre_grad_sum if norms else real(0.0), real(0.0),
        )
        part_41 = select(centre_mean_grad != real(0.0), centre_mean_grad / H_as_real, real(0.0))
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            held_grad_grad = real(read(HELD_GRAD_GRAD, inner))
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
            part_11 = part_2 * (real(1.0) - part_2)
            cell_grad_2 = real(read(CELL_GRAD_2, inner))
            gate_grad_sum = real(read(GATE_GRAD_SUM, inner))
            gate_grad = (
                select(
                    part,
                    select(
                        held_grad_grad != real(0.0),
                        select(
                            part_7,
                            select(part_10, held_grad_grad * cell_grad * part_11, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(part_7, select(part_10, cell_grad_2 * held * part_11, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    part_12,
                    select(
                        part_7,
                        select(part_10, cell_grad_2 * part_4 * (part_3 * (real(1.0) - part_3)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_13,
                    select(
                        part_7,
                        select(
                            part_10,
                            cell_grad_2 * part_3 * ((real(1.0) - part_4) * (real(1.0) + part_4)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + gate_grad_sum
            )
            gate_grad_2 = real(read(GATE_GRAD_2, inner))
            part_14 = gate_grad_2 != real(0.0)
            gains_grad_grad = real(read(GAINS_GRAD_GRAD, inner))
            part_15 = gains_grad_grad * gate_grad_2
            early = real(read(EARLY, inner))
            part_16 = early - centre
            early_grad_grad = real(read(EARLY_GRAD_GRAD, inner))
            part_19 = early_grad_grad != real(0.0)
            gains = real(read(GAINS, inner))
            part_20 = gate_grad_2 * gains
            part_26 = gate_grad != real(0.0)
            part_27 = gate_grad * gains
            part_28 = part_15 * part_18
            part_31 = early_grad_grad * part_30 * real(2.0)
            part_35 = part_34 * part_20
            part_36 = part_27 * part_18
            part_39 = part_38 * (real(2.0) * part_16)
            early_grad = (
                select(part_14, part_28 if norms else real(0.0), real(0.0))
                + (
                    select(part_19, select(part_29, part_31, real(0.0)), real(0.0))
                    + part_40
                    + select(part_23, select(part_14, part_35 if norms else real(0.0), real(0.0)), real(0.0))
                    + select(part_26, part_36 if norms else real(0.0), real(0.0))
                    + select(part_26, real(0.0) if norms else gate_grad, real(0.0))
                    + select(part_37, part_39, real(0.0))
                    + part_41
                )
            )
            late_grad = real(read(LATE_GRAD, inner))
            total_grad = select(part_42, late_grad, real(0.0)) + early_grad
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
def projected_lstm_backward_backward_held_grad_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        EARLY_GRAD: GridOperand,
        OF4: GridOperand,
        PEEPHOLES_GRAD_GRAD: GridOperand,
        GATE: GridOperand,
        HELD: GridOperand,
        GATE_2: GridOperand,
        GATE_3: GridOperand,
        L_2: GridOperand,
        GATE_GRAD_GRAD: GridOperand,
        CELL_GRAD: GridOperand,
        EARLY_GRAD_2: GridOperand,
        PEEPHOLES: GridOperand,
        CELL_GRAD_2: GridOperand,
        HELD_GRAD: GridOperand,
        peeps: ThreadTile,
        peepholes_length: ThreadTile,
        length: ThreadTile,
        peepholes_grad_grad_stride: ThreadTile,
        most_cell: ThreadTile,
        L: ThreadTile,
        peepholes_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = peeps != int64(0)
        gate = real(read(GATE, outer))
        part_4 = sigmoid(gate)
        held = real(read(HELD, outer))
        gate_2 = real(read(GATE_2, outer))
        gate_3 = real(read(GATE_3, outer))
        part_5 = part_4 * held + sigmoid(gate_2) * tanh(gate_3)
        part_6 = -most_cell
        part_7 = most_cell > maximum(part_5, part_6)
        l = int64(read(L_2, outer))
        part_8 = l - int64(1)
        part_9 = (
            (part_5 > part_6)
            | (part_5 == part_6)
            & (select((part_8 >= int64(0)) & (part_8 < L), real(0.0), real(1.0)) * part_4 < real(0.0))
        )
        part_10 = part_4 * (real(1.0) - part_4)
        cell_grad = real(read(CELL_GRAD, outer))
        cell_grad_2 = real(read(CELL_GRAD_2, outer))
        running_held_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            early_grad = real(read(EARLY_GRAD, inner))
            of4 = int64(read(OF4, inner))
            part_2 = of4 == int64(2)
            part_3 = part & ((of4 == int64(0)) | part_2)
            checked_index = checked(0, inner, minimum(of4, int64(2)), peepholes_length, part_3)
            peepholes_grad_grad = real(
                read(
                    PEEPHOLES_GRAD_GRAD,
                    inner,
                    checked(1, inner, checked_index, length) * peepholes_grad_grad_stride,
                ),
            )
            gate_grad_grad = real(read(GATE_GRAD_GRAD, inner))
            early_grad_2 = real(read(EARLY_GRAD_2, inner))
            peepholes = real(read(PEEPHOLES, inner, checked_index * peepholes_stride))
            running_held_grad_sum = feed(
                running_held_grad_sum,
                inner,
                select(
                    early_grad != real(0.0),
                    select(part_3, peepholes_grad_grad * early_grad, real(0.0)),
                    real(0.0),
                )
                + (
                    select(
                        part_2,
                        select(
                            part_7,
                            select(part_9, gate_grad_grad * part_10 * cell_grad, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        early_grad_2 != real(0.0),
                        select(part_3, early_grad_2 * peepholes, real(0.0)),
                        real(0.0),
                    )
                ),
            )
        held_grad_sum = outcome(running_held_grad_sum, outer, 0, 0)
        held_grad = held_grad_sum + select(part_7, select(part_9, cell_grad_2 * part_4, real(0.0)), real(0.0))
        write(HELD_GRAD, outer, held_grad)

    return kernel


# the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_backward_old_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, TOTAL_SUM_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand, OLD: GridOperand,
        OLD_FINITE_GRAD_SUM: GridOperand, OLD_GRAD: GridOperand,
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
            old = real(read(OLD, outer))
            old_finite_grad_sum = real(read(OLD_FINITE_GRAD_SUM, outer))
            old_grad_sum = result_at(outer)
            old_grad = old_grad_sum + select(absolute(old) < real(INF), old_finite_grad_sum, real(0.0))
            write(OLD_GRAD, outer, old_grad)

    return kernel


def projected_lstm_backward_backward_old_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOTAL_SUM_GRAD_CHECKED: GridOperand, R_FINITE: GridOperand, OLD: GridOperand,
        OLD_FINITE_GRAD_SUM: GridOperand, OLD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        old = real(read(OLD, outer))
        old_finite_grad_sum = real(read(OLD_FINITE_GRAD_SUM, outer))
        running_old_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            total_sum_grad_checked = real(read(TOTAL_SUM_GRAD_CHECKED, inner))
            r_finite = real(read(R_FINITE, inner))
            running_old_grad_sum = feed(running_old_grad_sum, inner, total_sum_grad_checked * r_finite)
        old_grad_sum = outcome(running_old_grad_sum, outer, 0, 0)
        old_grad = old_grad_sum + select(absolute(old) < real(INF), old_finite_grad_sum, real(0.0))
        write(OLD_GRAD, outer, old_grad)

    return kernel


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_of_x_grad_checked_2_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_y_grad_carry_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, L_2: GridOperand, OLD_GRAD: GridOperand, Y_GRAD_CARRY: GridOperand, L: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        l = int64(read(L_2, outer))
        part = l - int64(1)
        old_grad = real(read(OLD_GRAD, outer))
        y_grad_carry = select((part >= int64(0)) & (part < L), old_grad, real(0.0))
        write(Y_GRAD_CARRY, outer, y_grad_carry)

    return kernel


# the gradient that cell has from later steps
def projected_lstm_backward_backward_cell_grad_carry_2_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_x_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_X_GRAD_CHECKED: GridOperand, W_FINITE: GridOperand, X: GridOperand,
        X_FINITE_GRAD_SUM: GridOperand, X_GRAD: GridOperand,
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
            x = real(read(X, outer))
            x_finite_grad_sum = real(read(X_FINITE_GRAD_SUM, outer))
            x_grad_sum = result_at(outer)
            write(X_GRAD, outer, x_grad_sum + select(absolute(x) < real(INF), x_finite_grad_sum, real(0.0)))

    return kernel


def projected_lstm_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_GRAD_CHECKED: GridOperand, W_FINITE: GridOperand, X: GridOperand,
        X_FINITE_GRAD_SUM: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_finite_grad_sum = real(read(X_FINITE_GRAD_SUM, outer))
        running_x_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_x_grad_checked = real(read(OF_X_GRAD_CHECKED, inner))
            w_finite = real(read(W_FINITE, inner))
            running_x_grad_sum = feed(running_x_grad_sum, inner, of_x_grad_checked * w_finite)
        x_grad_sum = outcome(running_x_grad_sum, outer, 0, 0)
        write(X_GRAD, outer, x_grad_sum + select(absolute(x) < real(INF), x_finite_grad_sum, real(0.0)))

    return kernel


# the gradient of w
def projected_lstm_backward_backward_w_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, OF_X_GRAD_CHECKED: GridOperand, X_FINITE: GridOperand, W: GridOperand,
        W_FINITE_GRAD_SUM: GridOperand, W_GRAD: GridOperand,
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
            w = real(read(W, outer))
            w_finite_grad_sum = real(read(W_FINITE_GRAD_SUM, outer))
            w_grad_sum = result_at(outer)
            write(W_GRAD, outer, w_grad_sum + select(absolute(w) < real(INF), w_finite_grad_sum, real(0.0)))

    return kernel


def projected_lstm_backward_backward_w_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF_X_GRAD_CHECKED: GridOperand, X_FINITE: GridOperand, W: GridOperand,
        W_FINITE_GRAD_SUM: GridOperand, W_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        w = real(read(W, outer))
        w_finite_grad_sum = real(read(W_FINITE_GRAD_SUM, outer))
        running_w_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of_x_grad_checked = real(read(OF_X_GRAD_CHECKED, inner))
            x_finite = real(read(X_FINITE, inner))
            running_w_grad_sum = feed(running_w_grad_sum, inner, of_x_grad_checked * x_finite)
        w_grad_sum = outcome(running_w_grad_sum, outer, 0, 0)
        write(W_GRAD, outer, w_grad_sum + select(absolute(w) < real(INF), w_finite_grad_sum, real(0.0)))

    return kernel


# the gradient of r
def projected_lstm_backward_backward_r_grad_product(variant: GridVariant) -> Any:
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


def projected_lstm_backward_backward_r_grad_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_bias_grad_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_h0_grad_nest(variant: GridVariant) -> Any:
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


# the gradient of c0
def projected_lstm_backward_backward_c0_grad_nest(variant: GridVariant) -> Any:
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
def projected_lstm_backward_backward_peepholes_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, PEEPHOLES_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(PEEPHOLES_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of peepholes
def projected_lstm_backward_backward_peepholes_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        OF4: GridOperand,
        EARLY_GRAD: GridOperand,
        HELD: GridOperand,
        PEEPHOLES_GRAD_PART: GridOperand,
        peeps: ThreadTile,
        peepholes_length: ThreadTile,
        peepholes_grad_part___length: ThreadTile,
        peepholes_grad_part___stride: ThreadTile,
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
                    peepholes_grad_part___length,
                )
                * peepholes_grad_part___stride,
            )

    return kernel


# the gradient of peepholes
def projected_lstm_backward_backward_peepholes_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [peeps] = variant.flags

    def kernel(
        nest: GridNest, OF3: GridOperand, CELL_GRAD_GRAD: GridOperand, LATE_GRAD: GridOperand,
        LATE_GRAD_2: GridOperand, CELL_2: GridOperand, PEEPHOLES_GRAD_PART: GridOperand,
        PEEPHOLES_GRAD_PART_2: GridOperand, PEEPHOLES_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of3 = int64(read(OF3, outer))
        part = of3 == int64(1)
        peepholes_grad_part = real(read(PEEPHOLES_GRAD_PART, outer))
        peepholes_grad_part_2 = real(read(PEEPHOLES_GRAD_PART_2, outer))
        running_peepholes_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            cell_grad_grad = real(read(CELL_GRAD_GRAD, inner))
            late_grad = real(read(LATE_GRAD, inner))
            late_grad_2 = real(read(LATE_GRAD_2, inner))
            cell_2 = real(read(CELL_2, inner))
            running_peepholes_grad_sum = feed(
                running_peepholes_grad_sum,
                inner,
                select(
                    part,
                    select(
                        cell_grad_grad != real(0.0),
                        select(
                            late_grad != real(0.0),
                            cell_grad_grad * late_grad if peeps else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        late_grad_2 != real(0.0), late_grad_2 * cell_2 if peeps else real(0.0), real(0.0),
                    ),
                    real(0.0),
                ),
            )
        peepholes_grad_sum = outcome(running_peepholes_grad_sum, outer, 0, 0)
        write(PEEPHOLES_GRAD, outer, peepholes_grad_part + peepholes_grad_part_2 + peepholes_grad_sum)

    return kernel


# the gradient of gains
def projected_lstm_backward_backward_gains_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [norms] = variant.flags

    def kernel(
        nest: GridNest,
        EARLY_GRAD_GRAD: GridOperand,
        GATE_GRAD: GridOperand,
        SPREAD: GridOperand,
        CENTRE_GRAD_SUM_GRAD: GridOperand,
        SPREAD_GRAD_SUM_GRAD: GridOperand,
        EARLY: GridOperand,
        CENTRE: GridOperand,
        GATE_GRAD_2: GridOperand,
        OF4: GridOperand,
        LATE_GRAD_GRAD: GridOperand,
        LATE_SPREAD: GridOperand,
        TO_EMIT_GRAD: GridOperand,
        LATE_CENTRE_GRAD_SUM_GRAD: GridOperand,
        LATE_SPREAD_GRAD_SUM_GRAD: GridOperand,
        LATE: GridOperand,
        LATE_CENTRE: GridOperand,
        TO_EMIT_GRAD_2: GridOperand,
        GAINS_GRAD: GridOperand,
        epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        of4 = int64(read(OF4, outer))
        part_5 = of4 == int64(1)
        running_gains_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            early_grad_grad = real(read(EARLY_GRAD_GRAD, inner))
            gate_grad = real(read(GATE_GRAD, inner))
            part = gate_grad != real(0.0)
            spread = real(read(SPREAD, inner))
            part_2 = spread + epsilon
            part_3 = rsqrt(part_2)
            centre_grad_sum_grad = real(read(CENTRE_GRAD_SUM_GRAD, inner))
            spread_grad_sum_grad = real(read(SPREAD_GRAD_SUM_GRAD, inner))
            early = real(read(EARLY, inner))
            centre = real(read(CENTRE, inner))
            part_4 = early - centre
            gate_grad_2 = real(read(GATE_GRAD_2, inner))
            late_grad_grad = real(read(LATE_GRAD_GRAD, inner))
            late_spread = real(read(LATE_SPREAD, inner))
            part_6 = late_spread + epsilon
            part_7 = rsqrt(part_6)
            to_emit_grad = real(read(TO_EMIT_GRAD, inner))
            late_centre_grad_sum_grad = real(read(LATE_CENTRE_GRAD_SUM_GRAD, inner))
            late_spread_grad_sum_grad = real(read(LATE_SPREAD_GRAD_SUM_GRAD, inner))
            late = real(read(LATE, inner))
            late_centre = real(read(LATE_CENTRE, inner))
            part_8 = late - late_centre
            to_emit_grad_2 = real(read(TO_EMIT_GRAD_2, inner))
            running_gains_grad_sum = feed(
                running_gains_grad_sum,
                inner,
                select(
                    early_grad_grad != real(0.0),
                    select(part, early_grad_grad * part_3 * gate_grad if norms else real(0.0), real(0.0)),
                    real(0.0),
                )
                + select(
                    centre_grad_sum_grad != real(0.0),
                    select(
                        part, -centre_grad_sum_grad * part_3 * gate_grad if norms else real(0.0), real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    spread_grad_sum_grad != real(0.0),
                    select(
                        part,
                        spread_grad_sum_grad / part_2 * part_3 * real(-0.5) * part_4 * gate_grad
                        if norms
                        else real(0.0),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    gate_grad_2 != real(0.0),
                    gate_grad_2 * (part_4 * part_3) if norms else real(0.0),
                    real(0.0),
                )
                + select(
                    part_5,
                    select(
                        late_grad_grad != real(0.0),
                        late_grad_grad * part_7 * to_emit_grad if norms else real(0.0),
                        real(0.0),
                    )
                    + select(
                        late_centre_grad_sum_grad != real(0.0),
                        -late_centre_grad_sum_grad * part_7 * to_emit_grad if norms else real(0.0),
                        real(0.0),
                    )
                    + select(
                        late_spread_grad_sum_grad != real(0.0),
                        late_spread_grad_sum_grad / part_6 * part_7 * real(-0.5) * part_8 * to_emit_grad
                        if norms
                        else real(0.0),
                        real(0.0),
                    )
                    + (to_emit_grad_2 * (part_8 * part_7) if norms else real(0.0)),
                    real(0.0),
                ),
            )
        gains_grad_sum = outcome(running_gains_grad_sum, outer, 0, 0)
        write(GAINS_GRAD, outer, gains_grad_sum)

    return kernel


# the gradient of projection
def projected_lstm_backward_backward_projection_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct,
        Y_SUM_GRAD_CHECKED: GridOperand,
        EMITTED_FINITE: GridOperand,
        PROJECTION: GridOperand,
        PROJECTION_FINITE_GRAD_SUM: GridOperand,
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
            projection = real(read(PROJECTION, outer))
            projection_finite_grad_sum = real(read(PROJECTION_FINITE_GRAD_SUM, outer))
            projection_grad_sum = result_at(outer)
            write(
                PROJECTION_GRAD,
                outer,
                projection_grad_sum
                + select(absolute(projection) < real(INF), projection_finite_grad_sum, real(0.0)),
            )

    return kernel


def projected_lstm_backward_backward_projection_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        Y_SUM_GRAD_CHECKED: GridOperand,
        EMITTED_FINITE: GridOperand,
        PROJECTION: GridOperand,
        PROJECTION_FINITE_GRAD_SUM: GridOperand,
        PROJECTION_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        projection = real(read(PROJECTION, outer))
        projection_finite_grad_sum = real(read(PROJECTION_FINITE_GRAD_SUM, outer))
        running_projection_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_grad_checked = real(read(Y_SUM_GRAD_CHECKED, inner))
            emitted_finite = real(read(EMITTED_FINITE, inner))
            running_projection_grad_sum = feed(
                running_projection_grad_sum, inner, y_sum_grad_checked * emitted_finite,
            )
        projection_grad_sum = outcome(running_projection_grad_sum, outer, 0, 0)
        write(
            PROJECTION_GRAD,
            outer,
            projection_grad_sum
            + select(absolute(projection) < real(INF), projection_finite_grad_sum, real(0.0)),
        )

    return kernel


# the gradient of projection_bias
def projected_lstm_backward_backward_projection_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, Y_SUM: GridOperand, PROJECTION_BIAS: GridOperand,
        PROJECTION_BIAS_GRAD: GridOperand, most: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        projection_bias = real(read(PROJECTION_BIAS, outer))
        part_2 = -most
        running_projection_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            y_sum = real(read(Y_SUM, inner))
            part = y_sum + projection_bias
            running_projection_bias_grad_sum = feed(
                running_projection_bias_grad_sum,
                inner,
                select(
                    y_grad != real(0.0),
                    select(most >= maximum(part, part_2), select(part > part_2, y_grad, real(0.0)), real(0.0))
                    if projects
                    else real(0.0),
                    real(0.0),
                ),
            )
        projection_bias_grad_sum = outcome(running_projection_bias_grad_sum, outer, 0, 0)
        write(PROJECTION_BIAS_GRAD, outer, projection_bias_grad_sum)

    return kernel
