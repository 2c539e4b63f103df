# Generated from contraction/projected_lstm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ProjectedLSTMBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    INF, NAN, absolute, converter, int64, maximum, minimum, rsqrt, select, sigmoid, tanh,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps,
    read, reducer, save_partial_results, scalar, status, write,
)


# of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_of_x_nest.
def projected_lstm_backward_of_x_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, OF_X] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_x):
                x = read(X, inner, real)
                w = read(W, inner, real)
                feed(running_of_x, x * w)
            if save_partial_results(nest):
                continue
            of_x = outcome(running_of_x)
            write(OF_X, outer, of_x)
        return status()

    return kernel


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_projection_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PROJECTION, PROJECTION_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            projection = read(PROJECTION, outer, real)
            projection_finite = select(absolute(projection) < real(INF), projection, real(0.0))
            write(PROJECTION_FINITE, outer, projection_finite)
        return status()

    return kernel


# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_r_finite_nest(variant: Variant) -> Any:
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


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_w_finite_nest(variant: Variant) -> Any:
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


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_x_finite_nest(variant: Variant) -> Any:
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


# old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_old_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, Y, H0, OLD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            y = read(Y, outer, real)
            h0 = read(H0, outer, real)
            old = select((part >= int64(0)) & (part < L), y, h0)
            write(OLD, outer, old)
        return status()

    return kernel


# held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
def projected_lstm_backward_held_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, CELL_2, C0, HELD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            cell_2 = read(CELL_2, outer, real)
            c0 = read(C0, outer, real)
            held = select((part >= int64(0)) & (part < L), cell_2, c0)
            write(HELD, outer, held)
        return status()

    return kernel


# total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
# early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] * held[t, n, j] if peeps and (g == 0 or g
#     == 2) else 0)
def projected_lstm_backward_early_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, R, OF_X, OF4, PEEPHOLES, HELD, TOTAL_SUM, TOTAL, EARLY] = operands(variant)
    [real] = map(converter, variant.types)
    running_total_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        peeps = scalar(0, int64)
        peepholes_length = scalar(1, int64)
        peepholes_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            of_x = read(OF_X, outer, real)
            of4 = read(OF4, outer, int64)
            part = (peeps != int64(0)) & ((of4 == int64(0)) | (of4 == int64(2)))
            peepholes = read(
                PEEPHOLES,
                outer,
                real,
                checked(0, outer, minimum(of4, int64(2)), peepholes_length, part) * peepholes_stride,
            )
            held = read(HELD, outer, real)
            for inner in inner_steps(running_total_sum):
                old = read(OLD, inner, real)
                r = read(R, inner, real)
                feed(running_total_sum, old * r)
            if save_partial_results(nest):
                continue
            total_sum = outcome(running_total_sum)
            total = total_sum + of_x
            early = total + select(part, peepholes * held, real(0.0))
            write(TOTAL_SUM, outer, total_sum)
            write(TOTAL, outer, total)
            write(EARLY, outer, early)
        return status()

    return kernel


# centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
# spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms else 0
# gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] + epsilon) * gains[g, j]
#     if norms else early[t, n, g, j]) + bias[g, j]
def projected_lstm_backward_gate_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [EARLY, GAINS, BIAS, CENTRE, SPREAD, GATE] = operands(variant)
    [real] = map(converter, variant.types)
    [norms] = variant.flags
    running_centre_mean = reducer(variant, 0, "mean", real)
    running_spread_mean = reducer(variant, 1, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_centre_mean):
                early = read(EARLY, inner, real)
                feed(running_centre_mean, early)
            centre_mean = outcome(running_centre_mean)
            centre = centre_mean if norms else real(0.0)
            for inner in inner_steps(running_spread_mean):
                early = read(EARLY, inner, real)
                part = early - centre
                feed(running_spread_mean, part * part)
            spread_mean = outcome(running_spread_mean)
            spread = spread_mean if norms else real(0.0)
            part_2 = rsqrt(spread + epsilon)
            for inner in inner_steps():
                early = read(EARLY, inner, real)
                part = early - centre
                gains = read(GAINS, inner, real)
                bias = read(BIAS, inner, real)
                gate = (part * part_2 * gains if norms else early) + bias
                write(GATE, inner, gate)
            write(CENTRE, outer, centre)
            write(SPREAD, outer, spread)
        return status()

    return kernel


# cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n, 0, j]) * tanh(gate[t, n,
#     3, j]), -most_cell, most_cell)
# late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else 0)
# late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
# late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if norms else 0
# to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) * rsqrt(late_spread[t, n] + epsilon) * gains[1, j]
#     if norms else late[t, n, j]) + bias[1, j]
# emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_emitted_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        GATE, HELD, GATE_2, GATE_3, TOTAL, PEEPHOLES, GAINS, BIAS, CELL, LATE, LATE_CENTRE, LATE_SPREAD,
        TO_EMIT, EMITTED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [peeps, norms] = variant.flags
    keeps = variant.keeps
    running_late_centre_mean = reducer(variant, 0, "mean", real)
    running_late_spread_mean = reducer(variant, 1, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most_cell = scalar(0, real)
        epsilon = scalar(1, real)
        for outer in outer_steps(lo, hi):
            part = -most_cell
            for inner in inner_steps(running_late_centre_mean):
                gate = read(GATE, inner, real)
                held = read(HELD, inner, real)
                gate_2 = read(GATE_2, inner, real)
                gate_3 = read(GATE_3, inner, real)
                cell_2 = minimum(
                    maximum(sigmoid(gate) * held + sigmoid(gate_2) * tanh(gate_3), part), most_cell,
                )
                keep(nest, 1, cell_2)
                total = read(TOTAL, inner, real)
                peepholes = read(PEEPHOLES, inner, real)
                late = total + (peepholes * cell_2 if peeps else real(0.0))
                keep(nest, 0, late)
                write(CELL, inner, cell_2)
                write(LATE, inner, late)
                feed(running_late_centre_mean, late)
            late_centre_mean = outcome(running_late_centre_mean)
            late_centre = late_centre_mean if norms else real(0.0)
            for inner in inner_steps(running_late_spread_mean):
                fetch(GATE, 1)
                fetch(HELD, 1)
                fetch(GATE_2, 1)
                fetch(GATE_3, 1)
                fetch(TOTAL, 1)
                fetch(PEEPHOLES, 1)
                fetch(TO_EMIT, 0)
                fetch(EMITTED, 0)
                gate = read(GATE, inner, real)
                held = read(HELD, inner, real)
                gate_2 = read(GATE_2, inner, real)
                gate_3 = read(GATE_3, inner, real)
                cell_2 = (
                    kept(nest, 1, real)
                    if keeps
                    else minimum(
                        maximum(sigmoid(gate) * held + sigmoid(gate_2) * tanh(gate_3), part), most_cell,
                    )
                )
                total = read(TOTAL, inner, real)
                peepholes = read(PEEPHOLES, inner, real)
                late = kept(nest, 0, real) if keeps else total + (peepholes * cell_2 if peeps else real(0.0))
                part_2 = late - late_centre
                keep(nest, 2, part_2)
                feed(running_late_spread_mean, part_2 * part_2)
            late_spread_mean = outcome(running_late_spread_mean)
            late_spread = late_spread_mean if norms else real(0.0)
            part_3 = rsqrt(late_spread + epsilon)
            for inner in inner_steps():
                gate = read(GATE, inner, real)
                held = read(HELD, inner, real)
                gate_2 = read(GATE_2, inner, real)
                gate_3 = read(GATE_3, inner, real)
                cell_2 = (
                    kept(nest, 1, real)
                    if keeps
                    else minimum(
                        maximum(sigmoid(gate) * held + sigmoid(gate_2) * tanh(gate_3), part), most_cell,
                    )
                )
                total = read(TOTAL, inner, real)
                peepholes = read(PEEPHOLES, inner, real)
                late = kept(nest, 0, real) if keeps else total + (peepholes * cell_2 if peeps else real(0.0))
                part_2 = kept(nest, 2, real) if keeps else late - late_centre
                gains = read(GAINS, inner, real)
                bias = read(BIAS, inner, real)
                to_emit = (part_2 * part_3 * gains if norms else late) + bias
                emitted = sigmoid(to_emit) * tanh(cell_2)
                write(TO_EMIT, inner, to_emit)
                write(EMITTED, inner, emitted)
            write(LATE_CENTRE, outer, late_centre)
            write(LATE_SPREAD, outer, late_spread)
        return status()

    return kernel


# y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) + projection_bias[p], -most, most) if
#     projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [EMITTED, PROJECTION, PROJECTION_BIAS, P, EMITTED_2, Y_SUM, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [projects] = variant.flags
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        emitted_length = scalar(1, int64)
        is_used = scalar(2, int64)
        emitted_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            projection_bias = read(PROJECTION_BIAS, outer, real)
            p = read(P, outer, int64)
            part = (p >= int64(0)) & (p < emitted_length)
            emitted_2 = read(
                EMITTED_2,
                outer,
                real,
                checked(0, outer, p, emitted_length, (is_used != int64(0)) & part) * emitted_stride,
            )
            for inner in inner_steps(running_y_sum):
                emitted = read(EMITTED, inner, real)
                projection = read(PROJECTION, inner, real)
                feed(running_y_sum, emitted * projection)
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            y = (
                minimum(maximum(y_sum + projection_bias, -most), most)
                if projects
                else select(part, emitted_2, real(0.0))
            )
            write(Y_SUM, outer, y_sum)
            write(Y, outer, y)
        return status()

    return kernel


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_emitted_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [EMITTED, EMITTED_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            emitted = read(EMITTED, outer, real)
            emitted_finite = select(absolute(emitted) < real(INF), emitted, real(0.0))
            write(EMITTED_FINITE, outer, emitted_finite)
        return status()

    return kernel


# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_old_finite_nest(variant: Variant) -> Any:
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


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_y_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, Y_GRAD_CARRY, Y_GRAD, Y_SUM, PROJECTION_BIAS, Y_GRAD_2, Y_SUM_GRAD_CHECKED] = operands(variant)
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        most = scalar(1, real)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(-1)
            y_grad_carry = read(Y_GRAD_CARRY, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            y_grad_2 = select((part >= int64(0)) & (part < L), y_grad_carry, real(0.0)) + y_grad
            y_sum = read(Y_SUM, outer, real)
            projection_bias = read(PROJECTION_BIAS, outer, real)
            part_2 = y_sum + projection_bias
            part_3 = -most
            y_sum_grad = (
                select(
                    most >= maximum(part_2, part_3), select(part_2 > part_3, y_grad_2, real(0.0)), real(0.0),
                )
                if projects
                else real(0.0)
            )
            y_sum_grad_checked = select(
                y_sum_grad != real(0.0),
                select(absolute(y_sum) < real(INF), y_sum_grad, real(NAN)),
                real(0.0),
            )
            write(Y_GRAD_2, outer, y_grad_2)
            write(Y_SUM_GRAD_CHECKED, outer, y_sum_grad_checked)
        return status()

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_emitted_grad_sum_nest.
def projected_lstm_backward_emitted_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_GRAD_CHECKED, PROJECTION_FINITE, EMITTED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_emitted_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_emitted_grad_sum):
                y_sum_grad_checked = read(Y_SUM_GRAD_CHECKED, inner, real)
                projection_finite = read(PROJECTION_FINITE, inner, real)
                feed(running_emitted_grad_sum, y_sum_grad_checked * projection_finite)
            if save_partial_results(nest):
                continue
            emitted_grad_sum = outcome(running_emitted_grad_sum)
            write(EMITTED_GRAD_SUM, outer, emitted_grad_sum)
        return status()

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_emitted_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [EMITTED_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(EMITTED_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_emitted_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P, Y_GRAD, EMITTED_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        emitted_length = scalar(0, int64)
        emitted_grad_part_length = scalar(1, int64)
        emitted_grad_part_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                p = read(P, inner, int64)
                part = (p >= int64(0)) & (p < emitted_length)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    EMITTED_GRAD_PART,
                    inner,
                    real(0.0) if projects else select(part, y_grad, real(0.0)),
                    checked(1, inner, checked(0, inner, p, emitted_length, part), emitted_grad_part_length)
                    * emitted_grad_part_stride,
                )
        return status()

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
def projected_lstm_backward_cell_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        EMITTED_GRAD_SUM, EMITTED_GRAD_PART, CELL_2, TO_EMIT, GAINS, LATE, LATE_CENTRE, LATE_SPREAD, L_2,
        CELL_GRAD_CARRY, PEEPHOLES, TO_EMIT_GRAD, LATE_GRAD, CELL_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [norms, peeps] = variant.flags
    keeps = variant.keeps
    running_late_spread_grad_sum = reducer(variant, 0, "sum", real)
    running_late_centre_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        H = scalar(1, int64)
        L = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            late_centre = read(LATE_CENTRE, outer, real)
            late_spread = read(LATE_SPREAD, outer, real)
            part_5 = late_spread + epsilon
            part_6 = rsqrt(part_5)
            H_as_real = real(H)
            l = read(L_2, outer, int64)
            part_12 = l - int64(-1)
            part_13 = (part_12 >= int64(0)) & (part_12 < L)
            for inner in inner_steps(running_late_spread_grad_sum):
                emitted_grad_sum = read(EMITTED_GRAD_SUM, inner, real)
                emitted_grad_part = read(EMITTED_GRAD_PART, inner, real)
                emitted_grad = emitted_grad_sum + emitted_grad_part
                cell_2 = read(CELL_2, inner, real)
                part = tanh(cell_2)
                keep(nest, 1, part)
                to_emit = read(TO_EMIT, inner, real)
                part_2 = sigmoid(to_emit)
                keep(nest, 2, part_2)
                to_emit_grad = emitted_grad * part * (part_2 * (real(1.0) - part_2))
                keep(nest, 3, to_emit_grad)
                gains = read(GAINS, inner, real)
                part_3 = to_emit_grad * gains
                keep(nest, 0, part_3)
                late = read(LATE, inner, real)
                part_4 = late - late_centre
                write(TO_EMIT_GRAD, inner, to_emit_grad)
                feed(
                    running_late_spread_grad_sum,
                    real(-0.5) * (part_3 * part_4) * part_6 / part_5 if norms else real(0.0),
                )
            late_spread_grad_sum = outcome(running_late_spread_grad_sum)
            late_spread_mean_grad = select(
                late_spread_grad_sum != real(0.0), late_spread_grad_sum if norms else real(0.0), real(0.0),
            )
            part_8 = late_spread_mean_grad != real(0.0)
            part_9 = late_spread_mean_grad / H_as_real
            for inner in inner_steps(running_late_centre_grad_sum):
                fetch(EMITTED_GRAD_SUM, 1)
                fetch(EMITTED_GRAD_PART, 1)
                fetch(CELL_2, 1)
                fetch(TO_EMIT, 1)
                fetch(GAINS, 1)
                fetch(LATE, 1)
                fetch(LATE_GRAD, 0)
                fetch(CELL_GRAD, 0)
                emitted_grad_sum = read(EMITTED_GRAD_SUM, inner, real)
                emitted_grad_part = read(EMITTED_GRAD_PART, inner, real)
                emitted_grad = emitted_grad_sum + emitted_grad_part
                cell_2 = read(CELL_2, inner, real)
                part = kept(nest, 1, real) if keeps else tanh(cell_2)
                to_emit = read(TO_EMIT, inner, real)
                part_2 = kept(nest, 2, real) if keeps else sigmoid(to_emit)
                to_emit_grad = (
                    kept(nest, 3, real) if keeps else emitted_grad * part * (part_2 * (real(1.0) - part_2))
                )
                gains = read(GAINS, inner, real)
                part_3 = kept(nest, 0, real) if keeps else to_emit_grad * gains
                late = read(LATE, inner, real)
                part_4 = late - late_centre
                part_7 = part_3 * part_6
                keep(nest, 4, part_7)
                part_10 = part_9 * (real(2.0) * part_4)
                feed(
                    running_late_centre_grad_sum,
                    (-part_7 if norms else real(0.0)) + select(part_8, -part_10, real(0.0)),
                )
            late_centre_grad_sum = outcome(running_late_centre_grad_sum)
            late_centre_mean_grad = select(
                late_centre_grad_sum != real(0.0), late_centre_grad_sum if norms else real(0.0), real(0.0),
            )
            part_11 = select(late_centre_mean_grad != real(0.0), late_centre_mean_grad / H_as_real, real(0.0))
            for inner in inner_steps():
                emitted_grad_sum = read(EMITTED_GRAD_SUM, inner, real)
                emitted_grad_part = read(EMITTED_GRAD_PART, inner, real)
                emitted_grad = emitted_grad_sum + emitted_grad_part
                cell_2 = read(CELL_2, inner, real)
                part = kept(nest, 1, real) if keeps else tanh(cell_2)
                to_emit = read(TO_EMIT, inner, real)
                part_2 = kept(nest, 2, real) if keeps else sigmoid(to_emit)
                to_emit_grad = (
                    kept(nest, 3, real) if keeps else emitted_grad * part * (part_2 * (real(1.0) - part_2))
                )
                gains = read(GAINS, inner, real)
                part_3 = kept(nest, 0, real) if keeps else to_emit_grad * gains
                late = read(LATE, inner, real)
                part_4 = late - late_centre
                part_7 = kept(nest, 4, real) if keeps else part_3 * part_6
                part_10 = part_9 * (real(2.0) * part_4)
                late_grad = (
                    (part_7 if norms else real(0.0))
                    + (real(0.0) if norms else to_emit_grad)
                    + select(part_8, part_10, real(0.0))
                    + part_11
                )
                cell_grad_carry = read(CELL_GRAD_CARRY, inner, real)
                peepholes = read(PEEPHOLES, inner, real)
                cell_grad = (
                    select(part_13, cell_grad_carry, real(0.0))
                    + emitted_grad * part_2 * ((real(1.0) - part) * (real(1.0) + part))
                    + select(
                        late_grad != real(0.0), late_grad * peepholes if peeps else real(0.0), real(0.0),
                    )
                )
                write(LATE_GRAD, inner, late_grad)
                write(CELL_GRAD, inner, cell_grad)
        return status()

    return kernel


# the gradient through gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] +
#     epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
# the gradient through spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms
#     else 0
# the gradient through centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
# the gradient through early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] * held[t, n, j] if
#     peeps and (g == 0 or g == 2) else 0)
# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_total_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF4, GATE, HELD, GATE_2, GATE_3, L_2, CELL_GRAD, GAINS, EARLY, CENTRE, SPREAD, LATE_GRAD, TOTAL_SUM,
        GATE_GRAD, EARLY_GRAD, TOTAL_GRAD, TOTAL_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [norms] = variant.flags
    keeps = variant.keeps
    running_spread_grad_sum = reducer(variant, 0, "sum", real)
    running_centre_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most_cell = scalar(0, real)
        L = scalar(1, int64)
        epsilon = scalar(2, real)
        H = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            part = of4 == int64(2)
            part_6 = -most_cell
            l = read(L_2, outer, int64)
            part_8 = l - int64(1)
            part_9 = select((part_8 >= int64(0)) & (part_8 < L), real(0.0), real(1.0))
            part_11 = of4 == int64(0)
            part_12 = of4 == int64(3)
            centre = read(CENTRE, outer, real)
            spread = read(SPREAD, outer, real)
            part_16 = spread + epsilon
            part_17 = rsqrt(part_16)
            H_as_real = real(H)
            part_23 = of4 == int64(1)
            for inner in inner_steps(running_spread_grad_sum):
                gate = read(GATE, inner, real)
                part_2 = sigmoid(gate)
                held = read(HELD, inner, real)
                gate_2 = read(GATE_2, inner, real)
                part_3 = sigmoid(gate_2)
                gate_3 = read(GATE_3, inner, real)
                part_4 = tanh(gate_3)
                part_5 = part_2 * held + part_3 * part_4
                part_7 = most_cell > maximum(part_5, part_6)
                part_10 = (part_5 > part_6) | (part_5 == part_6) & (part_9 * part_2 < real(0.0))
                cell_grad = read(CELL_GRAD, inner, real)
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
                keep(nest, 0, gate_grad)
                part_13 = gate_grad != real(0.0)
                gains = read(GAINS, inner, real)
                part_14 = gate_grad * gains
                keep(nest, 1, part_14)
                early = read(EARLY, inner, real)
                part_15 = early - centre
                write(GATE_GRAD, inner, gate_grad)
                feed(
                    running_spread_grad_sum,
                    select(
                        part_13,
                        real(-0.5) * (part_14 * part_15) * part_17 / part_16 if norms else real(0.0),
                        real(0.0),
                    ),
                )
            spread_grad_sum = outcome(running_spread_grad_sum)
            spread_mean_grad = select(
                spread_grad_sum != real(0.0), spread_grad_sum if norms else real(0.0), real(0.0),
            )
            part_19 = spread_mean_grad != real(0.0)
            part_20 = spread_mean_grad / H_as_real
            for inner in inner_steps(running_centre_grad_sum):
                fetch(GATE, 1)
                fetch(HELD, 1)
                fetch(GATE_2, 1)
                fetch(GATE_3, 1)
                fetch(CELL_GRAD, 1)
                fetch(GAINS, 1)
                fetch(EARLY, 1)
                fetch(EARLY_GRAD, 0)
                fetch(TOTAL_GRAD, 0)
                fetch(TOTAL_SUM_GRAD_CHECKED, 0)
                gate = read(GATE, inner, real)
                part_2 = sigmoid(gate)
                held = read(HELD, inner, real)
                gate_2 = read(GATE_2, inner, real)
                part_3 = sigmoid(gate_2)
                gate_3 = read(GATE_3, inner, real)
                part_4 = tanh(gate_3)
                part_5 = part_2 * held + part_3 * part_4
                part_7 = most_cell > maximum(part_5, part_6)
                part_10 = (part_5 > part_6) | (part_5 == part_6) & (part_9 * part_2 < real(0.0))
                cell_grad = read(CELL_GRAD, inner, real)
                gate_grad = (
                    kept(nest, 0, real)
                    if keeps
                    else select(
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
                gains = read(GAINS, inner, real)
                part_14 = kept(nest, 1, real) if keeps else gate_grad * gains
                early = read(EARLY, inner, real)
                part_15 = early - centre
                part_18 = part_14 * part_17
                keep(nest, 2, part_18)
                part_21 = part_20 * (real(2.0) * part_15)
                feed(
                    running_centre_grad_sum,
                    select(part_13, -part_18 if norms else real(0.0), real(0.0))
                    + select(part_19, -part_21, real(0.0)),
                )
            centre_grad_sum = outcome(running_centre_grad_sum)
            centre_mean_grad = select(
                centre_grad_sum != real(0.0), centre_grad_sum if norms else real(0.0), real(0.0),
            )
            part_22 = select(centre_mean_grad != real(0.0), centre_mean_grad / H_as_real, real(0.0))
            for inner in inner_steps():
                gate = read(GATE, inner, real)
                part_2 = sigmoid(gate)
                held = read(HELD, inner, real)
                gate_2 = read(GATE_2, inner, real)
                part_3 = sigmoid(gate_2)
                gate_3 = read(GATE_3, inner, real)
                part_4 = tanh(gate_3)
                part_5 = part_2 * held + part_3 * part_4
                part_7 = most_cell > maximum(part_5, part_6)
                part_10 = (part_5 > part_6) | (part_5 == part_6) & (part_9 * part_2 < real(0.0))
                cell_grad = read(CELL_GRAD, inner, real)
                gate_grad = (
                    kept(nest, 0, real)
                    if keeps
                    else select(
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
                gains = read(GAINS, inner, real)
                part_14 = kept(nest, 1, real) if keeps else gate_grad * gains
                early = read(EARLY, inner, real)
                part_15 = early - centre
                part_18 = kept(nest, 2, real) if keeps else part_14 * part_17
                part_21 = part_20 * (real(2.0) * part_15)
                early_grad = (
                    select(part_13, part_18 if norms else real(0.0), real(0.0))
                    + select(part_13, real(0.0) if norms else gate_grad, real(0.0))
                    + select(part_19, part_21, real(0.0))
                    + part_22
                )
                late_grad = read(LATE_GRAD, inner, real)
                total_grad = select(part_23, late_grad, real(0.0)) + early_grad
                total_sum = read(TOTAL_SUM, inner, real)
                total_sum_grad_checked = select(
                    total_grad != real(0.0),
                    select(absolute(total_sum) < real(INF), total_grad, real(NAN)),
                    real(0.0),
                )
                write(EARLY_GRAD, inner, early_grad)
                write(TOTAL_GRAD, inner, total_grad)
                write(TOTAL_SUM_GRAD_CHECKED, inner, total_sum_grad_checked)
        return status()

    return kernel


# the gradient through held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
def projected_lstm_backward_held_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [EARLY_GRAD, OF4, PEEPHOLES, GATE, HELD, GATE_2, GATE_3, L_2, CELL_GRAD, HELD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_held_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        peeps = scalar(0, int64)
        peepholes_length = scalar(1, int64)
        peepholes_stride = scalar(2, int64)
        most_cell = scalar(3, real)
        L = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            part = peeps != int64(0)
            gate = read(GATE, outer, real)
            part_3 = sigmoid(gate)
            held = read(HELD, outer, real)
            gate_2 = read(GATE_2, outer, real)
            gate_3 = read(GATE_3, outer, real)
            part_4 = part_3 * held + sigmoid(gate_2) * tanh(gate_3)
            part_5 = -most_cell
            l = read(L_2, outer, int64)
            part_6 = l - int64(1)
            cell_grad = read(CELL_GRAD, outer, real)
            for inner in inner_steps(running_held_grad_sum):
                early_grad = read(EARLY_GRAD, inner, real)
                of4 = read(OF4, inner, int64)
                part_2 = part & ((of4 == int64(0)) | (of4 == int64(2)))
                peepholes = read(
                    PEEPHOLES,
                    inner,
                    real,
                    checked(0, inner, minimum(of4, int64(2)), peepholes_length, part_2) * peepholes_stride,
                )
                feed(
                    running_held_grad_sum,
                    select(
                        early_grad != real(0.0), select(part_2, early_grad * peepholes, real(0.0)), real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            held_grad_sum = outcome(running_held_grad_sum)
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
        return status()

    return kernel


# the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_old_grad_sum_nest.
def projected_lstm_backward_old_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_SUM_GRAD_CHECKED, R_FINITE, OLD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_old_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_old_grad_sum):
                total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, inner, real)
                r_finite = read(R_FINITE, inner, real)
                feed(running_old_grad_sum, total_sum_grad_checked * r_finite)
            if save_partial_results(nest):
                continue
            old_grad_sum = outcome(running_old_grad_sum)
            write(OLD_GRAD_SUM, outer, old_grad_sum)
        return status()

    return kernel


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_of_x_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD, OF_X, OF_X_GRAD_CHECKED] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total_grad = read(TOTAL_GRAD, outer, real)
            of_x = read(OF_X, outer, real)
            of_x_grad_checked = select(
                total_grad != real(0.0), select(absolute(of_x) < real(INF), total_grad, real(NAN)), real(0.0),
            )
            write(OF_X_GRAD_CHECKED, outer, of_x_grad_checked)
        return status()

    return kernel


# the gradient that y has from later steps
def projected_lstm_backward_y_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, OLD_GRAD_SUM, Y_GRAD_CARRY] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            old_grad_sum = read(OLD_GRAD_SUM, outer, real)
            y_grad_carry = select((part >= int64(0)) & (part < L), old_grad_sum, real(0.0))
            write(Y_GRAD_CARRY, outer, y_grad_carry)
        return status()

    return kernel


# the gradient that cell has from later steps
def projected_lstm_backward_cell_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HELD_GRAD, L_2, CELL_GRAD_CARRY] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            held_grad = read(HELD_GRAD, outer, real)
            l = read(L_2, outer, int64)
            part = l - int64(1)
            cell_grad_carry = select(
                held_grad != real(0.0),
                select((part >= int64(0)) & (part < L), held_grad, real(0.0)),
                real(0.0),
            )
            write(CELL_GRAD_CARRY, outer, cell_grad_carry)
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_x_grad_nest.
def projected_lstm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_CHECKED, W_FINITE, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_sum):
                of_x_grad_checked = read(OF_X_GRAD_CHECKED, inner, real)
                w_finite = read(W_FINITE, inner, real)
                feed(running_x_grad_sum, of_x_grad_checked * w_finite)
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel


# the gradient of w
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_w_grad_nest.
def projected_lstm_backward_w_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_CHECKED, X_FINITE, W_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_w_grad_sum):
                of_x_grad_checked = read(OF_X_GRAD_CHECKED, inner, real)
                x_finite = read(X_FINITE, inner, real)
                feed(running_w_grad_sum, of_x_grad_checked * x_finite)
            if save_partial_results(nest):
                continue
            w_grad_sum = outcome(running_w_grad_sum)
            write(W_GRAD, outer, w_grad_sum)
        return status()

    return kernel


# the gradient of r
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_r_grad_nest.
def projected_lstm_backward_r_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_SUM_GRAD_CHECKED, OLD_FINITE, R_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_r_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_r_grad_sum):
                total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, inner, real)
                old_finite = read(OLD_FINITE, inner, real)
                feed(running_r_grad_sum, total_sum_grad_checked * old_finite)
            if save_partial_results(nest):
                continue
            r_grad_sum = outcome(running_r_grad_sum)
            write(R_GRAD, outer, r_grad_sum)
        return status()

    return kernel


# the gradient of bias
def projected_lstm_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF4, TO_EMIT_GRAD, GATE_GRAD, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_bias_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            part = of4 == int64(1)
            for inner in inner_steps(running_bias_grad_sum):
                to_emit_grad = read(TO_EMIT_GRAD, inner, real)
                gate_grad = read(GATE_GRAD, inner, real)
                feed(running_bias_grad_sum, select(part, to_emit_grad, real(0.0)) + gate_grad)
            if save_partial_results(nest):
                continue
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel


# the gradient of h0
def projected_lstm_backward_h0_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, OLD_GRAD_SUM, H0_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_h0_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_h0_grad_sum):
                l = read(L_2, inner, int64)
                part = l - int64(1)
                old_grad_sum = read(OLD_GRAD_SUM, inner, real)
                feed(running_h0_grad_sum, select((part >= int64(0)) & (part < L), real(0.0), old_grad_sum))
            if save_partial_results(nest):
                continue
            h0_grad_sum = outcome(running_h0_grad_sum)
            write(H0_GRAD, outer, h0_grad_sum)
        return status()

    return kernel


# the gradient of c0
def projected_lstm_backward_c0_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HELD_GRAD, L_2, C0_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_c0_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_c0_grad_sum):
                held_grad = read(HELD_GRAD, inner, real)
                l = read(L_2, inner, int64)
                part = l - int64(1)
                feed(
                    running_c0_grad_sum,
                    select(
                        held_grad != real(0.0),
                        select((part >= int64(0)) & (part < L), real(0.0), held_grad),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            c0_grad_sum = outcome(running_c0_grad_sum)
            write(C0_GRAD, outer, c0_grad_sum)
        return status()

    return kernel


# the gradient of peepholes
def projected_lstm_backward_peepholes_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PEEPHOLES_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(PEEPHOLES_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of peepholes
def projected_lstm_backward_peepholes_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF4, EARLY_GRAD, HELD, PEEPHOLES_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        peeps = scalar(0, int64)
        peepholes_length = scalar(1, int64)
        peepholes_grad_part_length = scalar(2, int64)
        peepholes_grad_part_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            part = peeps != int64(0)
            for inner in inner_steps():
                of4 = read(OF4, inner, int64)
                part_2 = part & ((of4 == int64(0)) | (of4 == int64(2)))
                early_grad = read(EARLY_GRAD, inner, real)
                held = read(HELD, inner, real)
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
        return status()

    return kernel


# the gradient of peepholes
def projected_lstm_backward_peepholes_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF3, LATE_GRAD, CELL_2, PEEPHOLES_GRAD_PART, PEEPHOLES_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [peeps] = variant.flags
    running_peepholes_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(1)
            peepholes_grad_part = read(PEEPHOLES_GRAD_PART, outer, real)
            for inner in inner_steps(running_peepholes_grad_sum):
                late_grad = read(LATE_GRAD, inner, real)
                cell_2 = read(CELL_2, inner, real)
                feed(
                    running_peepholes_grad_sum,
                    select(
                        part,
                        select(late_grad != real(0.0), late_grad * cell_2 if peeps else real(0.0), real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            peepholes_grad_sum = outcome(running_peepholes_grad_sum)
            write(PEEPHOLES_GRAD, outer, peepholes_grad_sum + peepholes_grad_part)
        return status()

    return kernel


# the gradient of gains
def projected_lstm_backward_gains_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF4, TO_EMIT_GRAD, LATE, LATE_CENTRE, LATE_SPREAD, GATE_GRAD, EARLY, CENTRE, SPREAD, GAINS_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [norms] = variant.flags
    running_gains_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            part = of4 == int64(1)
            for inner in inner_steps(running_gains_grad_sum):
                to_emit_grad = read(TO_EMIT_GRAD, inner, real)
                late = read(LATE, inner, real)
                late_centre = read(LATE_CENTRE, inner, real)
                late_spread = read(LATE_SPREAD, inner, real)
                gate_grad = read(GATE_GRAD, inner, real)
                early = read(EARLY, inner, real)
                centre = read(CENTRE, inner, real)
                spread = read(SPREAD, inner, real)
                feed(
                    running_gains_grad_sum,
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
            if save_partial_results(nest):
                continue
            gains_grad_sum = outcome(running_gains_grad_sum)
            write(GAINS_GRAD, outer, gains_grad_sum)
        return status()

    return kernel


# the gradient of projection
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_projection_grad_nest.
def projected_lstm_backward_projection_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_GRAD_CHECKED, EMITTED_FINITE, PROJECTION_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_projection_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_projection_grad_sum):
                y_sum_grad_checked = read(Y_SUM_GRAD_CHECKED, inner, real)
                emitted_finite = read(EMITTED_FINITE, inner, real)
                feed(running_projection_grad_sum, y_sum_grad_checked * emitted_finite)
            if save_partial_results(nest):
                continue
            projection_grad_sum = outcome(running_projection_grad_sum)
            write(PROJECTION_GRAD, outer, projection_grad_sum)
        return status()

    return kernel


# the gradient of projection_bias
def projected_lstm_backward_projection_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM, PROJECTION_BIAS, Y_GRAD, PROJECTION_BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [projects] = variant.flags
    running_projection_bias_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        for outer in outer_steps(lo, hi):
            projection_bias = read(PROJECTION_BIAS, outer, real)
            part_2 = -most
            for inner in inner_steps(running_projection_bias_grad_sum):
                y_sum = read(Y_SUM, inner, real)
                part = y_sum + projection_bias
                y_grad = read(Y_GRAD, inner, real)
                feed(
                    running_projection_bias_grad_sum,
                    select(most >= maximum(part, part_2), select(part > part_2, y_grad, real(0.0)), real(0.0))
                    if projects
                    else real(0.0),
                )
            if save_partial_results(nest):
                continue
            projection_bias_grad_sum = outcome(running_projection_bias_grad_sum)
            write(PROJECTION_BIAS_GRAD, outer, projection_bias_grad_sum)
        return status()

    return kernel
