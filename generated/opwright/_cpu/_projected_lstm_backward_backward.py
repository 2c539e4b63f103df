# Generated from contraction/projected_lstm.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of ProjectedLSTMBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    INF, NAN, absolute, converter, int64, logical_not, maximum, minimum, rsqrt, select, sigmoid, tanh,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps,
    read, reducer, save_partial_results, scalar, status, write,
)


# of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_of_x_nest.
def projected_lstm_backward_backward_of_x_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_projection_finite_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_r_finite_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_w_finite_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_x_finite_nest(variant: Variant) -> Any:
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


# the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_of_x_grad_checked_grad_sum_nest.
def projected_lstm_backward_backward_of_x_grad_checked_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_GRAD_GRAD, X_FINITE, OF_X_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_x_grad_checked_grad_sum):
                w_grad_grad = read(W_GRAD_GRAD, inner, real)
                x_finite = read(X_FINITE, inner, real)
                feed(running_of_x_grad_checked_grad_sum, w_grad_grad * x_finite)
            if save_partial_results(nest):
                continue
            of_x_grad_checked_grad_sum = outcome(running_of_x_grad_checked_grad_sum)
            write(OF_X_GRAD_CHECKED_GRAD_SUM, outer, of_x_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_of_x_grad_checked_grad_sum_2_nest.
def projected_lstm_backward_backward_of_x_grad_checked_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, W_FINITE, OF_X_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_x_grad_checked_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                w_finite = read(W_FINITE, inner, real)
                feed(running_of_x_grad_checked_grad_sum, x_grad_grad * w_finite)
            if save_partial_results(nest):
                continue
            of_x_grad_checked_grad_sum = outcome(running_of_x_grad_checked_grad_sum)
            write(OF_X_GRAD_CHECKED_GRAD_SUM, outer, of_x_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_backward_r_finite_finite_nest(variant: Variant) -> Any:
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


# the gradient through the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_projection_finite_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PROJECTION_FINITE, PROJECTION, PROJECTION_FINITE_FINITE, PROJECTION_FINITE_2] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            projection_finite = read(PROJECTION_FINITE, outer, real)
            projection_finite_finite = select(
                absolute(projection_finite) < real(INF), projection_finite, real(0.0),
            )
            projection = read(PROJECTION, outer, real)
            projection_finite_2 = select(absolute(projection) < real(INF), projection, real(0.0))
            write(PROJECTION_FINITE_FINITE, outer, projection_finite_finite)
            write(PROJECTION_FINITE_2, outer, projection_finite_2)
        return status()

    return kernel


# the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
def projected_lstm_backward_backward_r_finite_2_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_w_finite_2_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_x_finite_2_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_old_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_held_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_early_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_gate_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_emitted_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_y_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_emitted_finite_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_old_finite_nest(variant: Variant) -> Any:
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


# the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) +
#     of_x[t, n, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_total_sum_grad_checked_grad_sum_nest.
def projected_lstm_backward_backward_total_sum_grad_checked_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R_GRAD_GRAD, OLD_FINITE, TOTAL_SUM_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_total_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_total_sum_grad_checked_grad_sum):
                r_grad_grad = read(R_GRAD_GRAD, inner, real)
                old_finite = read(OLD_FINITE, inner, real)
                feed(running_total_sum_grad_checked_grad_sum, r_grad_grad * old_finite)
            if save_partial_results(nest):
                continue
            total_sum_grad_checked_grad_sum = outcome(running_total_sum_grad_checked_grad_sum)
            write(TOTAL_SUM_GRAD_CHECKED_GRAD_SUM, outer, total_sum_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) *
#     rsqrt(late_spread[t, n] + epsilon) * gains[1, j] if norms else late[t, n, j]) + bias[1, j]
def projected_lstm_backward_backward_to_emit_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF4, GAINS_GRAD_GRAD, LATE, LATE_CENTRE, LATE_SPREAD, BIAS_GRAD_GRAD, TO_EMIT_GRAD_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [norms] = variant.flags
    running_to_emit_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            late = read(LATE, outer, real)
            late_centre = read(LATE_CENTRE, outer, real)
            late_spread = read(LATE_SPREAD, outer, real)
            part_2 = (late - late_centre) * rsqrt(late_spread + epsilon)
            for inner in inner_steps(running_to_emit_grad_grad_sum):
                of4 = read(OF4, inner, int64)
                part = of4 == int64(1)
                gains_grad_grad = read(GAINS_GRAD_GRAD, inner, real)
                bias_grad_grad = read(BIAS_GRAD_GRAD, inner, real)
                feed(
                    running_to_emit_grad_grad_sum,
                    select(part, gains_grad_grad * part_2 if norms else real(0.0), real(0.0))
                    + select(part, bias_grad_grad, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            to_emit_grad_grad_sum = outcome(running_to_emit_grad_grad_sum)
            write(TO_EMIT_GRAD_GRAD_SUM, outer, to_emit_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in
#     H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_y_sum_grad_checked_grad_sum_nest.
def projected_lstm_backward_backward_y_sum_grad_checked_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PROJECTION_GRAD_GRAD, EMITTED_FINITE, Y_SUM_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum_grad_checked_grad_sum):
                projection_grad_grad = read(PROJECTION_GRAD_GRAD, inner, real)
                emitted_finite = read(EMITTED_FINITE, inner, real)
                feed(running_y_sum_grad_checked_grad_sum, projection_grad_grad * emitted_finite)
            if save_partial_results(nest):
                continue
            y_sum_grad_checked_grad_sum = outcome(running_y_sum_grad_checked_grad_sum)
            write(Y_SUM_GRAD_CHECKED_GRAD_SUM, outer, y_sum_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_emitted_finite_2_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_old_finite_2_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_y_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        L_2, Y_GRAD_CARRY, Y_GRAD, Y_SUM, PROJECTION_BIAS, Y_GRAD_2, Y_SUM_GRAD, Y_SUM_GRAD_CHECKED,
    ] = operands(variant)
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
            write(Y_SUM_GRAD, outer, y_sum_grad)
            write(Y_SUM_GRAD_CHECKED, outer, y_sum_grad_checked)
        return status()

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_emitted_grad_sum_nest.
def projected_lstm_backward_backward_emitted_grad_sum_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_emitted_grad_part_start_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_emitted_grad_part_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_cell_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        EMITTED_GRAD_SUM, EMITTED_GRAD_PART, CELL_2, TO_EMIT, GAINS, LATE, LATE_CENTRE, LATE_SPREAD, L_2,
        CELL_GRAD_CARRY, PEEPHOLES, EMITTED_GRAD, TO_EMIT_GRAD, LATE_SPREAD_GRAD_SUM, LATE_SPREAD_MEAN_GRAD,
        LATE_CENTRE_GRAD_SUM, LATE_CENTRE_MEAN_GRAD, LATE_GRAD, CELL_GRAD,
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
                write(EMITTED_GRAD, inner, emitted_grad)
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
            write(LATE_SPREAD_GRAD_SUM, outer, late_spread_grad_sum)
            write(LATE_SPREAD_MEAN_GRAD, outer, late_spread_mean_grad)
            write(LATE_CENTRE_GRAD_SUM, outer, late_centre_grad_sum)
            write(LATE_CENTRE_MEAN_GRAD, outer, late_centre_mean_grad)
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
def projected_lstm_backward_backward_total_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF4, GATE, HELD, GATE_2, GATE_3, L_2, CELL_GRAD, GAINS, EARLY, CENTRE, SPREAD, LATE_GRAD, TOTAL_SUM,
        GATE_GRAD, SPREAD_GRAD_SUM, SPREAD_MEAN_GRAD, CENTRE_GRAD_SUM, CENTRE_MEAN_GRAD, EARLY_GRAD,
        TOTAL_GRAD, TOTAL_SUM_GRAD_CHECKED,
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
            write(SPREAD_GRAD_SUM, outer, spread_grad_sum)
            write(SPREAD_MEAN_GRAD, outer, spread_mean_grad)
            write(CENTRE_GRAD_SUM, outer, centre_grad_sum)
            write(CENTRE_MEAN_GRAD, outer, centre_mean_grad)
        return status()

    return kernel


# the gradient through held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
def projected_lstm_backward_backward_held_grad_nest(variant: Variant) -> Any:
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
#     projected_lstm_backward_backward_old_grad_sum_nest.
def projected_lstm_backward_backward_old_grad_sum_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_of_x_grad_checked_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_y_grad_carry_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_cell_grad_carry_nest(variant: Variant) -> Any:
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


# the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_x_finite_grad_sum_nest.
def projected_lstm_backward_backward_x_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_GRAD_GRAD, OF_X_GRAD_CHECKED, X_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_finite_grad_sum):
                w_grad_grad = read(W_GRAD_GRAD, inner, real)
                of_x_grad_checked = read(OF_X_GRAD_CHECKED, inner, real)
                feed(running_x_finite_grad_sum, w_grad_grad * of_x_grad_checked)
            if save_partial_results(nest):
                continue
            x_finite_grad_sum = outcome(running_x_finite_grad_sum)
            write(X_FINITE_GRAD_SUM, outer, x_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_backward_total_sum_grad_checked_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_SUM_GRAD_CHECKED, TOTAL_SUM_GRAD_CHECKED_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, outer, real)
            total_sum_grad_checked_finite = select(
                absolute(total_sum_grad_checked) < real(INF), total_sum_grad_checked, real(0.0),
            )
            write(TOTAL_SUM_GRAD_CHECKED_FINITE, outer, total_sum_grad_checked_finite)
        return status()

    return kernel


# the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) +
#     of_x[t, n, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_old_finite_grad_sum_nest.
def projected_lstm_backward_backward_old_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R_GRAD_GRAD, TOTAL_SUM_GRAD_CHECKED, OLD_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_old_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_old_finite_grad_sum):
                r_grad_grad = read(R_GRAD_GRAD, inner, real)
                total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, inner, real)
                feed(running_old_finite_grad_sum, r_grad_grad * total_sum_grad_checked)
            if save_partial_results(nest):
                continue
            old_finite_grad_sum = outcome(running_old_finite_grad_sum)
            write(OLD_FINITE_GRAD_SUM, outer, old_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n,
#     j] if peeps else 0)
def projected_lstm_backward_backward_late_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF3, LATE_GRAD, PEEPHOLES_GRAD_GRAD, CELL_2, LATE_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    [peeps] = variant.flags
    running_late_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            late_grad = read(LATE_GRAD, outer, real)
            part = late_grad != real(0.0)
            cell_2 = read(CELL_2, outer, real)
            for inner in inner_steps(running_late_grad_grad_sum):
                of3 = read(OF3, inner, int64)
                peepholes_grad_grad = read(PEEPHOLES_GRAD_GRAD, inner, real)
                feed(
                    running_late_grad_grad_sum,
                    select(
                        of3 == int64(1),
                        select(part, peepholes_grad_grad * cell_2 if peeps else real(0.0), real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            late_grad_grad_sum = outcome(running_late_grad_grad_sum)
            write(LATE_GRAD_GRAD_SUM, outer, late_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_backward_y_sum_grad_checked_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_GRAD_CHECKED, Y_SUM_GRAD_CHECKED_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum_grad_checked = read(Y_SUM_GRAD_CHECKED, outer, real)
            y_sum_grad_checked_finite = select(
                absolute(y_sum_grad_checked) < real(INF), y_sum_grad_checked, real(0.0),
            )
            write(Y_SUM_GRAD_CHECKED_FINITE, outer, y_sum_grad_checked_finite)
        return status()

    return kernel


# the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in
#     H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_emitted_finite_grad_sum_nest.
def projected_lstm_backward_backward_emitted_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PROJECTION_GRAD_GRAD, Y_SUM_GRAD_CHECKED, EMITTED_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_emitted_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_emitted_finite_grad_sum):
                projection_grad_grad = read(PROJECTION_GRAD_GRAD, inner, real)
                y_sum_grad_checked = read(Y_SUM_GRAD_CHECKED, inner, real)
                feed(running_emitted_finite_grad_sum, projection_grad_grad * y_sum_grad_checked)
            if save_partial_results(nest):
                continue
            emitted_finite_grad_sum = outcome(running_emitted_finite_grad_sum)
            write(EMITTED_FINITE_GRAD_SUM, outer, emitted_finite_grad_sum)
        return status()

    return kernel


# the gradient through late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if norms
#     else 0
# the gradient through late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
def projected_lstm_backward_backward_late_centre_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF4, GAINS_GRAD_GRAD, TO_EMIT_GRAD, LATE, LATE_CENTRE, LATE_SPREAD, LATE_SPREAD_GRAD_SUM,
        LATE_CENTRE_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [norms] = variant.flags
    running_late_spread_grad_sum = reducer(variant, 0, "sum", real)
    running_late_centre_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            late_centre = read(LATE_CENTRE, outer, real)
            late_spread = read(LATE_SPREAD, outer, real)
            part_3 = late_spread + epsilon
            part_4 = rsqrt(part_3)
            for inner in inner_steps(running_late_spread_grad_sum, running_late_centre_grad_sum):
                of4 = read(OF4, inner, int64)
                part = of4 == int64(1)
                gains_grad_grad = read(GAINS_GRAD_GRAD, inner, real)
                to_emit_grad = read(TO_EMIT_GRAD, inner, real)
                part_2 = gains_grad_grad * to_emit_grad
                late = read(LATE, inner, real)
                feed(
                    running_late_spread_grad_sum,
                    select(
                        part,
                        real(-0.5) * (part_2 * (late - late_centre)) * part_4 / part_3
                        if norms
                        else real(0.0),
                        real(0.0),
                    ),
                )
                feed(
                    running_late_centre_grad_sum,
                    select(part, -(part_2 * part_4) if norms else real(0.0), real(0.0)),
                )
            if save_partial_results(nest):
                continue
            late_spread_grad_sum = outcome(running_late_spread_grad_sum)
            late_centre_grad_sum = outcome(running_late_centre_grad_sum)
            write(LATE_SPREAD_GRAD_SUM, outer, late_spread_grad_sum)
            write(LATE_CENTRE_GRAD_SUM, outer, late_centre_grad_sum)
        return status()

    return kernel


# the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else 0)
def projected_lstm_backward_backward_late_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF4, GAINS_GRAD_GRAD, TO_EMIT_GRAD, LATE_SPREAD, LATE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    [norms] = variant.flags
    running_late_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            to_emit_grad = read(TO_EMIT_GRAD, outer, real)
            late_spread = read(LATE_SPREAD, outer, real)
            part = rsqrt(late_spread + epsilon)
            for inner in inner_steps(running_late_grad_sum):
                of4 = read(OF4, inner, int64)
                gains_grad_grad = read(GAINS_GRAD_GRAD, inner, real)
                feed(
                    running_late_grad_sum,
                    select(
                        of4 == int64(1),
                        gains_grad_grad * to_emit_grad * part if norms else real(0.0),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            late_grad_sum = outcome(running_late_grad_sum)
            write(LATE_GRAD_SUM, outer, late_grad_sum)
        return status()

    return kernel


# the gradient through cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n, 0,
#     j]) * tanh(gate[t, n, 3, j]), -most_cell, most_cell)
def projected_lstm_backward_backward_cell_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF3, LATE_GRAD, PEEPHOLES_GRAD_GRAD, CELL_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    [peeps] = variant.flags
    running_cell_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            late_grad = read(LATE_GRAD, outer, real)
            part = late_grad != real(0.0)
            for inner in inner_steps(running_cell_grad_sum):
                of3 = read(OF3, inner, int64)
                peepholes_grad_grad = read(PEEPHOLES_GRAD_GRAD, inner, real)
                feed(
                    running_cell_grad_sum,
                    select(
                        of3 == int64(1),
                        select(part, peepholes_grad_grad * late_grad if peeps else real(0.0), real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            cell_grad_sum = outcome(running_cell_grad_sum)
            write(CELL_GRAD_SUM, outer, cell_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_w_finite_grad_sum_nest.
def projected_lstm_backward_backward_w_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, OF_X_GRAD_CHECKED, W_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_w_finite_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                of_x_grad_checked = read(OF_X_GRAD_CHECKED, inner, real)
                feed(running_w_finite_grad_sum, x_grad_grad * of_x_grad_checked)
            if save_partial_results(nest):
                continue
            w_finite_grad_sum = outcome(running_w_finite_grad_sum)
            write(W_FINITE_GRAD_SUM, outer, w_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_of_x_grad_checked_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_CHECKED_GRAD_SUM, OF_X_GRAD_CHECKED_GRAD_SUM_2, OF_X_GRAD_CHECKED_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_grad_checked_grad_sum = read(OF_X_GRAD_CHECKED_GRAD_SUM, outer, real)
            of_x_grad_checked_grad_sum_2 = read(OF_X_GRAD_CHECKED_GRAD_SUM_2, outer, real)
            of_x_grad_checked_grad = of_x_grad_checked_grad_sum + of_x_grad_checked_grad_sum_2
            write(OF_X_GRAD_CHECKED_GRAD, outer, of_x_grad_checked_grad)
        return status()

    return kernel


# the gradient through the gradient that cell has from later steps
def projected_lstm_backward_backward_cell_grad_carry_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, CELL_GRAD_CARRY_GRAD_CARRY, CELL_GRAD_CARRY_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            cell_grad_carry_grad_carry = read(CELL_GRAD_CARRY_GRAD_CARRY, outer, real)
            cell_grad_carry_grad = select(
                (part >= int64(0)) & (part < L), cell_grad_carry_grad_carry, real(0.0),
            )
            write(CELL_GRAD_CARRY_GRAD, outer, cell_grad_carry_grad)
        return status()

    return kernel


# the gradient through the gradient that y has from later steps
# the gradient through the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_backward_backward_old_grad_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, Y_GRAD_CARRY_GRAD_CARRY, H0_GRAD_GRAD, OLD_GRAD_SUM, OLD_GRAD_SUM_GRAD_CHECKED] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            part_2 = (part >= int64(0)) & (part < L)
            y_grad_carry_grad_carry = read(Y_GRAD_CARRY_GRAD_CARRY, outer, real)
            y_grad_carry_grad = select(part_2, y_grad_carry_grad_carry, real(0.0))
            h0_grad_grad = read(H0_GRAD_GRAD, outer, real)
            old_grad_sum_grad = (
                select(part_2, real(0.0), h0_grad_grad)
                + select(
                    y_grad_carry_grad != real(0.0), select(part_2, y_grad_carry_grad, real(0.0)), real(0.0),
                )
            )
            old_grad_sum = read(OLD_GRAD_SUM, outer, real)
            old_grad_sum_grad_checked = select(
                old_grad_sum_grad != real(0.0),
                select(absolute(old_grad_sum) < real(INF), old_grad_sum_grad, real(NAN)),
                real(0.0),
            )
            write(OLD_GRAD_SUM_GRAD_CHECKED, outer, old_grad_sum_grad_checked)
        return status()

    return kernel


# the gradient through the gradient through held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
def projected_lstm_backward_backward_held_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HELD_GRAD, L_2, C0_GRAD_GRAD, CELL_GRAD_CARRY_GRAD, HELD_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            held_grad = read(HELD_GRAD, outer, real)
            part = held_grad != real(0.0)
            l = read(L_2, outer, int64)
            part_2 = l - int64(1)
            part_3 = (part_2 >= int64(0)) & (part_2 < L)
            c0_grad_grad = read(C0_GRAD_GRAD, outer, real)
            cell_grad_carry_grad = read(CELL_GRAD_CARRY_GRAD, outer, real)
            held_grad_grad = (
                select(part, select(part_3, real(0.0), c0_grad_grad), real(0.0))
                + select(
                    cell_grad_carry_grad != real(0.0),
                    select(part, select(part_3, cell_grad_carry_grad, real(0.0)), real(0.0)),
                    real(0.0),
                )
            )
            write(HELD_GRAD_GRAD, outer, held_grad_grad)
        return status()

    return kernel


# the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) +
#     of_x[t, n, g, j]
# the gradient through the gradient through early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] *
#     held[t, n, j] if peeps and (g == 0 or g == 2) else 0)
def projected_lstm_backward_backward_early_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OLD_GRAD_SUM_GRAD_CHECKED, R_FINITE_FINITE, TOTAL_SUM_GRAD_CHECKED_GRAD_SUM_2, TOTAL_GRAD, OF_X,
        OF_X_GRAD_CHECKED_GRAD, TOTAL_SUM, EARLY_GRAD, OF4, PEEPHOLES_GRAD_GRAD, HELD, HELD_GRAD_GRAD,
        PEEPHOLES, TOTAL_GRAD_GRAD, EARLY_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_total_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        peeps = scalar(0, int64)
        peepholes_length = scalar(1, int64)
        length = scalar(2, int64)
        peepholes_grad_grad_stride = scalar(3, int64)
        peepholes_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            total_sum_grad_checked_grad_sum_2 = read(TOTAL_SUM_GRAD_CHECKED_GRAD_SUM_2, outer, real)
            total_grad = read(TOTAL_GRAD, outer, real)
            part = total_grad != real(0.0)
            of_x = read(OF_X, outer, real)
            of_x_grad_checked_grad = read(OF_X_GRAD_CHECKED_GRAD, outer, real)
            total_sum = read(TOTAL_SUM, outer, real)
            early_grad = read(EARLY_GRAD, outer, real)
            part_2 = early_grad != real(0.0)
            of4 = read(OF4, outer, int64)
            part_3 = (peeps != int64(0)) & ((of4 == int64(0)) | (of4 == int64(2)))
            checked_index = checked(0, outer, minimum(of4, int64(2)), peepholes_length, part_3)
            peepholes_grad_grad = read(
                PEEPHOLES_GRAD_GRAD,
                outer,
                real,
                checked(1, outer, checked_index, length) * peepholes_grad_grad_stride,
            )
            held = read(HELD, outer, real)
            held_grad_grad = read(HELD_GRAD_GRAD, outer, real)
            peepholes = read(PEEPHOLES, outer, real, checked_index * peepholes_stride)
            for inner in inner_steps(running_total_sum_grad_checked_grad_sum):
                old_grad_sum_grad_checked = read(OLD_GRAD_SUM_GRAD_CHECKED, inner, real)
                r_finite_finite = read(R_FINITE_FINITE, inner, real)
                feed(running_total_sum_grad_checked_grad_sum, old_grad_sum_grad_checked * r_finite_finite)
            if save_partial_results(nest):
                continue
            total_sum_grad_checked_grad_sum = outcome(running_total_sum_grad_checked_grad_sum)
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
        return status()

    return kernel


# the gradient through the gradient through centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else
#     0
# the gradient through the gradient through spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2
#     for j in H) if norms else 0
# the gradient through the gradient through gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) *
#     rsqrt(spread[t, n, g] + epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
def projected_lstm_backward_backward_gate_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        EARLY_GRAD_GRAD, CENTRE_MEAN_GRAD, CENTRE_GRAD_SUM, SPREAD_MEAN_GRAD, EARLY, CENTRE, SPREAD_GRAD_SUM,
        GATE_GRAD, GAINS_GRAD_GRAD, SPREAD, BIAS_GRAD_GRAD, GAINS, CENTRE_GRAD_SUM_GRAD, SPREAD_GRAD_SUM_GRAD,
        GATE_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [norms] = variant.flags
    running_centre_mean_grad_grad_sum = reducer(variant, 0, "sum", real)
    running_spread_mean_grad_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        epsilon = scalar(1, real)
        for outer in outer_steps(lo, hi):
            centre_mean_grad = read(CENTRE_MEAN_GRAD, outer, real)
            part_2 = centre_mean_grad != real(0.0)
            H_as_real = real(H)
            centre_grad_sum = read(CENTRE_GRAD_SUM, outer, real)
            spread_mean_grad = read(SPREAD_MEAN_GRAD, outer, real)
            part_3 = spread_mean_grad != real(0.0)
            centre = read(CENTRE, outer, real)
            spread_grad_sum = read(SPREAD_GRAD_SUM, outer, real)
            spread = read(SPREAD, outer, real)
            part_9 = spread + epsilon
            part_10 = rsqrt(part_9)
            for inner in inner_steps(running_centre_mean_grad_grad_sum):
                early_grad_grad = read(EARLY_GRAD_GRAD, inner, real)
                part = early_grad_grad != real(0.0)
                feed(
                    running_centre_mean_grad_grad_sum,
                    select(part, select(part_2, early_grad_grad / H_as_real, real(0.0)), real(0.0)),
                )
            centre_mean_grad_grad_sum = outcome(running_centre_mean_grad_grad_sum)
            centre_grad_sum_grad = select(
                centre_mean_grad_grad_sum != real(0.0),
                select(
                    centre_grad_sum != real(0.0),
                    centre_mean_grad_grad_sum if norms else real(0.0),
                    real(0.0),
                ),
                real(0.0),
            )
            part_6 = centre_grad_sum_grad != real(0.0)
            part_7 = -centre_grad_sum_grad
            part_11 = part_7 * part_10
            for inner in inner_steps(running_spread_mean_grad_grad_sum):
                fetch(EARLY_GRAD_GRAD, 1)
                fetch(GATE_GRAD_GRAD, 0)
                early_grad_grad = read(EARLY_GRAD_GRAD, inner, real)
                part = early_grad_grad != real(0.0)
                early = read(EARLY, inner, real)
                part_4 = early - centre
                part_5 = real(2.0) * part_4
                feed(
                    running_spread_mean_grad_grad_sum,
                    select(part, select(part_3, early_grad_grad * part_5 / H_as_real, real(0.0)), real(0.0))
                    + select(part_6, select(part_3, part_7 * part_5 / H_as_real, real(0.0)), real(0.0)),
                )
            spread_mean_grad_grad_sum = outcome(running_spread_mean_grad_grad_sum)
            spread_grad_sum_grad = select(
                spread_mean_grad_grad_sum != real(0.0),
                select(
                    spread_grad_sum != real(0.0),
                    spread_mean_grad_grad_sum if norms else real(0.0),
                    real(0.0),
                ),
                real(0.0),
            )
            part_12 = spread_grad_sum_grad != real(0.0)
            part_13 = spread_grad_sum_grad / part_9 * part_10 * real(-0.5)
            for inner in inner_steps():
                early_grad_grad = read(EARLY_GRAD_GRAD, inner, real)
                part = early_grad_grad != real(0.0)
                early = read(EARLY, inner, real)
                part_4 = early - centre
                gate_grad = read(GATE_GRAD, inner, real)
                part_8 = gate_grad != real(0.0)
                gains_grad_grad = read(GAINS_GRAD_GRAD, inner, real)
                bias_grad_grad = read(BIAS_GRAD_GRAD, inner, real)
                gains = read(GAINS, inner, real)
                gate_grad_grad = (
                    select(part_8, gains_grad_grad * (part_4 * part_10) if norms else real(0.0), real(0.0))
                    + bias_grad_grad
                    + (
                        select(
                            part,
                            select(
                                part_8, early_grad_grad * part_10 * gains if norms else real(0.0), real(0.0),
                            ),
                            real(0.0),
                        )
                        + select(
                            part,
                            select(part_8, real(0.0) if norms else early_grad_grad, real(0.0)),
                            real(0.0),
                        )
                        + select(
                            part_6,
                            select(part_8, part_11 * gains if norms else real(0.0), real(0.0)),
                            real(0.0),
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
        return status()

    return kernel


# the gradient through the gradient through cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] +
#     sigmoid(gate[t, n, 0, j]) * tanh(gate[t, n, 3, j]), -most_cell, most_cell)
# the gradient through the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n,
#     j] if peeps else 0)
def projected_lstm_backward_backward_late_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF4, GATE, HELD, GATE_2, GATE_3, L_2, GATE_GRAD_GRAD, HELD_GRAD_GRAD, TOTAL_GRAD_GRAD,
        LATE_GRAD_GRAD_SUM_2, LATE_GRAD, PEEPHOLES, CELL_GRAD_GRAD, LATE_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [peeps] = variant.flags
    running_cell_grad_grad_sum = reducer(variant, 0, "sum", real)
    running_late_grad_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most_cell = scalar(0, real)
        L = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            gate = read(GATE, outer, real)
            part = sigmoid(gate)
            held = read(HELD, outer, real)
            gate_2 = read(GATE_2, outer, real)
            part_2 = sigmoid(gate_2)
            gate_3 = read(GATE_3, outer, real)
            part_3 = tanh(gate_3)
            part_4 = part * held + part_2 * part_3
            part_5 = -most_cell
            part_6 = most_cell > maximum(part_4, part_5)
            l = read(L_2, outer, int64)
            part_7 = l - int64(1)
            part_8 = (
                (part_4 > part_5)
                | (part_4 == part_5)
                & (select((part_7 >= int64(0)) & (part_7 < L), real(0.0), real(1.0)) * part < real(0.0))
            )
            part_9 = part * (real(1.0) - part)
            part_10 = part_2 * (real(1.0) - part_2)
            part_11 = (real(1.0) - part_3) * (real(1.0) + part_3)
            held_grad_grad = read(HELD_GRAD_GRAD, outer, real)
            late_grad_grad_sum_2 = read(LATE_GRAD_GRAD_SUM_2, outer, real)
            late_grad = read(LATE_GRAD, outer, real)
            peepholes = read(PEEPHOLES, outer, real)
            for inner in inner_steps(running_cell_grad_grad_sum, running_late_grad_grad_sum):
                of4 = read(OF4, inner, int64)
                gate_grad_grad = read(GATE_GRAD_GRAD, inner, real)
                total_grad_grad = read(TOTAL_GRAD_GRAD, inner, real)
                feed(
                    running_cell_grad_grad_sum,
                    select(
                        of4 == int64(2),
                        select(part_6, select(part_8, gate_grad_grad * part_9 * held, real(0.0)), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        of4 == int64(0),
                        select(
                            part_6, select(part_8, gate_grad_grad * part_10 * part_3, real(0.0)), real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        of4 == int64(3),
                        select(
                            part_6, select(part_8, gate_grad_grad * part_11 * part_2, real(0.0)), real(0.0),
                        ),
                        real(0.0),
                    ),
                )
                feed(
                    running_late_grad_grad_sum,
                    select(
                        total_grad_grad != real(0.0),
                        select(of4 == int64(1), total_grad_grad, real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            cell_grad_grad_sum = outcome(running_cell_grad_grad_sum)
            late_grad_grad_sum = outcome(running_late_grad_grad_sum)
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
                    select(
                        late_grad != real(0.0), cell_grad_grad * peepholes if peeps else real(0.0), real(0.0),
                    ),
                    real(0.0),
                )
            )
            write(CELL_GRAD_GRAD, outer, cell_grad_grad)
            write(LATE_GRAD_GRAD, outer, late_grad_grad)
        return status()

    return kernel


# the gradient through the gradient through late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
# the gradient through the gradient through late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2
#     for j in H) if norms else 0
# the gradient through the gradient through to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) *
#     rsqrt(late_spread[t, n] + epsilon) * gains[1, j] if norms else late[t, n, j]) + bias[1, j]
# the gradient through the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
def projected_lstm_backward_backward_emitted_grad_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        LATE_GRAD_GRAD, LATE_CENTRE_MEAN_GRAD, LATE_CENTRE_GRAD_SUM, LATE_SPREAD_MEAN_GRAD, LATE, LATE_CENTRE,
        LATE_SPREAD_GRAD_SUM, TO_EMIT_GRAD_GRAD_SUM, LATE_SPREAD, GAINS, CELL_GRAD_GRAD, CELL_2, TO_EMIT,
        EMITTED_GRAD_SUM, LATE_CENTRE_GRAD_SUM_GRAD, LATE_SPREAD_GRAD_SUM_GRAD, TO_EMIT_GRAD_GRAD,
        EMITTED_GRAD_GRAD, EMITTED_GRAD_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [norms] = variant.flags
    running_late_centre_mean_grad_grad_sum = reducer(variant, 0, "sum", real)
    running_late_spread_mean_grad_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        epsilon = scalar(1, real)
        for outer in outer_steps(lo, hi):
            late_centre_mean_grad = read(LATE_CENTRE_MEAN_GRAD, outer, real)
            part_2 = late_centre_mean_grad != real(0.0)
            H_as_real = real(H)
            late_centre_grad_sum = read(LATE_CENTRE_GRAD_SUM, outer, real)
            late_spread_mean_grad = read(LATE_SPREAD_MEAN_GRAD, outer, real)
            part_3 = late_spread_mean_grad != real(0.0)
            late_centre = read(LATE_CENTRE, outer, real)
            late_spread_grad_sum = read(LATE_SPREAD_GRAD_SUM, outer, real)
            late_spread = read(LATE_SPREAD, outer, real)
            part_8 = late_spread + epsilon
            part_9 = rsqrt(part_8)
            for inner in inner_steps(running_late_centre_mean_grad_grad_sum):
                late_grad_grad = read(LATE_GRAD_GRAD, inner, real)
                part = late_grad_grad != real(0.0)
                feed(
                    running_late_centre_mean_grad_grad_sum,
                    select(part, select(part_2, late_grad_grad / H_as_real, real(0.0)), real(0.0)),
                )
            late_centre_mean_grad_grad_sum = outcome(running_late_centre_mean_grad_grad_sum)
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
            for inner in inner_steps(running_late_spread_mean_grad_grad_sum):
                fetch(LATE_GRAD_GRAD, 1)
                fetch(TO_EMIT_GRAD_GRAD, 0)
                fetch(EMITTED_GRAD_GRAD, 0)
                fetch(EMITTED_GRAD_SUM_GRAD_CHECKED, 0)
                late_grad_grad = read(LATE_GRAD_GRAD, inner, real)
                part = late_grad_grad != real(0.0)
                late = read(LATE, inner, real)
                part_4 = late - late_centre
                part_5 = real(2.0) * part_4
                feed(
                    running_late_spread_mean_grad_grad_sum,
                    select(part, select(part_3, late_grad_grad * part_5 / H_as_real, real(0.0)), real(0.0))
                    + select(part_6, select(part_3, part_7 * part_5 / H_as_real, real(0.0)), real(0.0)),
                )
            late_spread_mean_grad_grad_sum = outcome(running_late_spread_mean_grad_grad_sum)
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
            for inner in inner_steps():
                late_grad_grad = read(LATE_GRAD_GRAD, inner, real)
                part = late_grad_grad != real(0.0)
                late = read(LATE, inner, real)
                part_4 = late - late_centre
                to_emit_grad_grad_sum = read(TO_EMIT_GRAD_GRAD_SUM, inner, real)
                gains = read(GAINS, inner, real)
                to_emit_grad_grad = (
                    to_emit_grad_grad_sum
                    + (
                        select(part, late_grad_grad * part_9 * gains if norms else real(0.0), real(0.0))
                        + select(part, real(0.0) if norms else late_grad_grad, real(0.0))
                        + select(part_6, part_10 * gains if norms else real(0.0), real(0.0))
                        + select(part_11, part_12 * part_4 * gains if norms else real(0.0), real(0.0))
                    )
                )
                cell_grad_grad = read(CELL_GRAD_GRAD, inner, real)
                cell_2 = read(CELL_2, inner, real)
                part_13 = tanh(cell_2)
                to_emit = read(TO_EMIT, inner, real)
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
                emitted_grad_sum = read(EMITTED_GRAD_SUM, inner, real)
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
        return status()

    return kernel


# the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in
#     H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_y_grad__grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        EMITTED_GRAD_SUM_GRAD_CHECKED, PROJECTION_FINITE_FINITE, Y_SUM_GRAD_CHECKED_GRAD_SUM_2, Y_SUM_GRAD,
        Y_SUM, PROJECTION_BIAS, PROJECTION_BIAS_GRAD_GRAD, P, EMITTED_GRAD_GRAD, Y_GRAD__GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [projects] = variant.flags
    running_y_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        emitted_length = scalar(1, int64)
        projects_2 = scalar(2, int64)
        emitted_grad_grad_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            y_sum_grad_checked_grad_sum_2 = read(Y_SUM_GRAD_CHECKED_GRAD_SUM_2, outer, real)
            y_sum_grad = read(Y_SUM_GRAD, outer, real)
            y_sum = read(Y_SUM, outer, real)
            projection_bias = read(PROJECTION_BIAS, outer, real)
            part = y_sum + projection_bias
            part_2 = -most
            part_3 = most >= maximum(part, part_2)
            part_4 = part > part_2
            projection_bias_grad_grad = read(PROJECTION_BIAS_GRAD_GRAD, outer, real)
            p = read(P, outer, int64)
            part_5 = (p >= int64(0)) & (p < emitted_length)
            part_6 = logical_not(projects_2 != int64(0))
            emitted_grad_grad = read(
                EMITTED_GRAD_GRAD,
                outer,
                real,
                checked(
                    1, outer, checked(0, outer, p, emitted_length, part_6 & part_5), emitted_length, part_6,
                )
                * emitted_grad_grad_stride,
            )
            for inner in inner_steps(running_y_sum_grad_checked_grad_sum):
                emitted_grad_sum_grad_checked = read(EMITTED_GRAD_SUM_GRAD_CHECKED, inner, real)
                projection_finite_finite = read(PROJECTION_FINITE_FINITE, inner, real)
                feed(
                    running_y_sum_grad_checked_grad_sum,
                    emitted_grad_sum_grad_checked * projection_finite_finite,
                )
            if save_partial_results(nest):
                continue
            y_sum_grad_checked_grad_sum = outcome(running_y_sum_grad_checked_grad_sum)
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
        return status()

    return kernel


# the gradient through gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] +
#     epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
def projected_lstm_backward_backward_gate_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF4, OF4_2, GATE, HELD, GATE_2, GATE_3, L_2, GATE_GRAD_GRAD, CELL_GRAD, GATE_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_gate_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most_cell = scalar(0, real)
        L = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            part = of4 == int64(2)
            gate = read(GATE, outer, real)
            part_2 = sigmoid(gate)
            held = read(HELD, outer, real)
            gate_2 = read(GATE_2, outer, real)
            part_3 = sigmoid(gate_2)
            gate_3 = read(GATE_3, outer, real)
            part_4 = tanh(gate_3)
            part_5 = part_2 * held + part_3 * part_4
            part_6 = -most_cell
            part_7 = most_cell > maximum(part_5, part_6)
            l = read(L_2, outer, int64)
            part_8 = l - int64(1)
            part_9 = (
                (part_5 > part_6)
                | (part_5 == part_6)
                & (select((part_8 >= int64(0)) & (part_8 < L), real(0.0), real(1.0)) * part_2 < real(0.0))
            )
            cell_grad = read(CELL_GRAD, outer, real)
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
            for inner in inner_steps(running_gate_grad_sum):
                of4_2 = read(OF4_2, inner, int64)
                gate_grad_grad = read(GATE_GRAD_GRAD, inner, real)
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
                            part_7,
                            select(part_9, gate_grad_grad * part_22 * cell_grad, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                )
                part_27 = gate_grad_grad * part_26
                part_28 = (
                    select(
                        part_15,
                        select(
                            part_7,
                            select(part_9, gate_grad_grad * part_24 * cell_grad, real(0.0)),
                            real(0.0),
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
                feed(
                    running_gate_grad_sum,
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
            if save_partial_results(nest):
                continue
            gate_grad_sum = outcome(running_gate_grad_sum)
            write(GATE_GRAD_SUM, outer, gate_grad_sum)
        return status()

    return kernel


# the gradient that y_grad_carry has from later steps
def projected_lstm_backward_backward_y_grad_carry_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD__GRAD, L_2, Y_GRAD_CARRY_GRAD_CARRY] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            y_grad__grad = read(Y_GRAD__GRAD, outer, real)
            l = read(L_2, outer, int64)
            part = l - int64(-1)
            y_grad_carry_grad_carry = select(
                y_grad__grad != real(0.0),
                select((part >= int64(0)) & (part < L), y_grad__grad, real(0.0)),
                real(0.0),
            )
            write(Y_GRAD_CARRY_GRAD_CARRY, outer, y_grad_carry_grad_carry)
        return status()

    return kernel


# the gradient that cell_grad_carry has from later steps
def projected_lstm_backward_backward_cell_grad_carry_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_GRAD_GRAD, L_2, CELL_GRAD_CARRY_GRAD_CARRY] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            cell_grad_grad = read(CELL_GRAD_GRAD, outer, real)
            l = read(L_2, outer, int64)
            part = l - int64(-1)
            cell_grad_carry_grad_carry = select(
                cell_grad_grad != real(0.0),
                select((part >= int64(0)) & (part < L), cell_grad_grad, real(0.0)),
                real(0.0),
            )
            write(CELL_GRAD_CARRY_GRAD_CARRY, outer, cell_grad_carry_grad_carry)
        return status()

    return kernel


# the gradient of y_grad
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_y_grad_grad_nest.
def projected_lstm_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD__GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad__grad = read(Y_GRAD__GRAD, outer, real)
            write(Y_GRAD_GRAD, outer, y_grad__grad)
        return status()

    return kernel


# the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) +
#     of_x[t, n, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_r_finite_grad_sum_nest.
def projected_lstm_backward_backward_r_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD_GRAD_SUM_GRAD_CHECKED, TOTAL_SUM_GRAD_CHECKED_FINITE, R_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_r_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_r_finite_grad_sum):
                old_grad_sum_grad_checked = read(OLD_GRAD_SUM_GRAD_CHECKED, inner, real)
                total_sum_grad_checked_finite = read(TOTAL_SUM_GRAD_CHECKED_FINITE, inner, real)
                feed(running_r_finite_grad_sum, old_grad_sum_grad_checked * total_sum_grad_checked_finite)
            if save_partial_results(nest):
                continue
            r_finite_grad_sum = outcome(running_r_finite_grad_sum)
            write(R_FINITE_GRAD_SUM, outer, r_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in
#     H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_projection_finite_grad_sum_nest.
def projected_lstm_backward_backward_projection_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [EMITTED_GRAD_SUM_GRAD_CHECKED, Y_SUM_GRAD_CHECKED_FINITE, PROJECTION_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_projection_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_projection_finite_grad_sum):
                emitted_grad_sum_grad_checked = read(EMITTED_GRAD_SUM_GRAD_CHECKED, inner, real)
                y_sum_grad_checked_finite = read(Y_SUM_GRAD_CHECKED_FINITE, inner, real)
                feed(
                    running_projection_finite_grad_sum,
                    emitted_grad_sum_grad_checked * y_sum_grad_checked_finite,
                )
            if save_partial_results(nest):
                continue
            projection_finite_grad_sum = outcome(running_projection_finite_grad_sum)
            write(PROJECTION_FINITE_GRAD_SUM, outer, projection_finite_grad_sum)
        return status()

    return kernel


# the gradient of peepholes
def projected_lstm_backward_backward_peepholes_grad_part__start_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_peepholes_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF4, HELD_GRAD_GRAD, EARLY_GRAD, PEEPHOLES_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        peeps = scalar(0, int64)
        peepholes_length = scalar(1, int64)
        peepholes_grad_part__length = scalar(2, int64)
        peepholes_grad_part__stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            part = peeps != int64(0)
            for inner in inner_steps():
                of4 = read(OF4, inner, int64)
                part_2 = part & ((of4 == int64(0)) | (of4 == int64(2)))
                held_grad_grad = read(HELD_GRAD_GRAD, inner, real)
                early_grad = read(EARLY_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
#     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
def projected_lstm_backward_backward_y_sum_grad_checked_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, Y_GRAD_CARRY, Y_SUM, PROJECTION_BIAS, Y_GRAD, Y_SUM_GRAD_CHECKED] = operands(variant)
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
            y_grad = select((part >= int64(0)) & (part < L), y_grad_carry, real(0.0))
            y_sum = read(Y_SUM, outer, real)
            projection_bias = read(PROJECTION_BIAS, outer, real)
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
                y_sum_grad != real(0.0),
                select(absolute(y_sum) < real(INF), y_sum_grad, real(NAN)),
                real(0.0),
            )
            write(Y_GRAD, outer, y_grad)
            write(Y_SUM_GRAD_CHECKED, outer, y_sum_grad_checked)
        return status()

    return kernel


# the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_emitted_grad_sum_2_nest.
def projected_lstm_backward_backward_emitted_grad_sum_2_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_emitted_grad_part__start_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_emitted_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P, Y_GRAD, EMITTED_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)
    [projects] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        emitted_length = scalar(0, int64)
        emitted_grad_part__length = scalar(1, int64)
        emitted_grad_part__stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                p = read(P, inner, int64)
                part = (p >= int64(0)) & (p < emitted_length)
                y_grad = read(Y_GRAD, inner, real)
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
def projected_lstm_backward_backward_cell_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        EMITTED_GRAD_SUM, EMITTED, EMITTED_FINITE_GRAD_SUM, EMITTED_GRAD_PART, CELL_GRAD_GRAD, CELL_2,
        EMITTED_GRAD_2, TO_EMIT, TO_EMIT_GRAD_GRAD, LATE_GRAD_GRAD, TO_EMIT_GRAD_2, GAINS, LATE_SPREAD,
        LATE_CENTRE_GRAD_SUM_GRAD, LATE_SPREAD_GRAD_SUM_GRAD, LATE, LATE_CENTRE, LATE_SPREAD_GRAD_SUM_2,
        LATE_SPREAD_MEAN_GRAD_2, LATE_CENTRE_GRAD_SUM_2, LATE_GRAD_SUM, L_2, CELL_GRAD_CARRY, PEEPHOLES,
        CELL_GRAD_SUM, TO_EMIT_GRAD, LATE_GRAD, CELL_GRAD,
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
            late_spread = read(LATE_SPREAD, outer, real)
            part_13 = late_spread + epsilon
            part_14 = rsqrt(part_13)
            late_centre_grad_sum_grad = read(LATE_CENTRE_GRAD_SUM_GRAD, outer, real)
            part_15 = late_centre_grad_sum_grad != real(0.0)
            part_16 = -late_centre_grad_sum_grad
            late_spread_grad_sum_grad = read(LATE_SPREAD_GRAD_SUM_GRAD, outer, real)
            part_17 = late_spread_grad_sum_grad != real(0.0)
            late_centre = read(LATE_CENTRE, outer, real)
            part_20 = late_spread_grad_sum_grad / part_13
            late_spread_grad_sum_2 = read(LATE_SPREAD_GRAD_SUM_2, outer, real)
            late_spread_mean_grad_2 = read(LATE_SPREAD_MEAN_GRAD_2, outer, real)
            part_22 = late_spread_mean_grad_2 != real(0.0)
            H_as_real = real(H)
            part_23 = late_spread_mean_grad_2 / H_as_real
            part_25 = part_16 * part_23 * real(2.0)
            part_26 = select(part_15, select(part_22, -part_25, real(0.0)), real(0.0))
            part_27 = part_20 * part_14 * real(-0.5)
            late_centre_grad_sum_2 = read(LATE_CENTRE_GRAD_SUM_2, outer, real)
            part_33 = select(part_15, select(part_22, part_25, real(0.0)), real(0.0))
            l = read(L_2, outer, int64)
            part_35 = l - int64(-1)
            part_36 = (part_35 >= int64(0)) & (part_35 < L)
            for inner in inner_steps(running_late_spread_grad_sum):
                emitted_grad_sum = read(EMITTED_GRAD_SUM, inner, real)
                emitted = read(EMITTED, inner, real)
                emitted_finite_grad_sum = read(EMITTED_FINITE_GRAD_SUM, inner, real)
                emitted_grad_part = read(EMITTED_GRAD_PART, inner, real)
                emitted_grad = (
                    emitted_grad_sum
                    + (
                        select(absolute(emitted) < real(INF), emitted_finite_grad_sum, real(0.0))
                        + emitted_grad_part
                    )
                )
                cell_grad_grad = read(CELL_GRAD_GRAD, inner, real)
                part = cell_grad_grad != real(0.0)
                cell_2 = read(CELL_2, inner, real)
                part_2 = tanh(cell_2)
                part_3 = real(1.0) - part_2
                keep(nest, 1, part_3)
                part_4 = real(1.0) + part_2
                keep(nest, 2, part_4)
                part_5 = part_3 * part_4
                keep(nest, 3, part_5)
                emitted_grad_2 = read(EMITTED_GRAD_2, inner, real)
                to_emit = read(TO_EMIT, inner, real)
                part_6 = sigmoid(to_emit)
                keep(nest, 4, part_6)
                part_7 = real(1.0) - part_6
                part_8 = part_6 * part_7
                keep(nest, 5, part_8)
                to_emit_grad_grad = read(TO_EMIT_GRAD_GRAD, inner, real)
                part_9 = to_emit_grad_grad != real(0.0)
                part_10 = to_emit_grad_grad * (emitted_grad_2 * part_2)
                to_emit_grad = (
                    select(part, cell_grad_grad * part_5 * emitted_grad_2 * part_8, real(0.0))
                    + select(part_9, (part_10 * part_7 - part_10 * part_6) * part_8, real(0.0))
                    + emitted_grad * part_2 * part_8
                )
                keep(nest, 6, to_emit_grad)
                late_grad_grad = read(LATE_GRAD_GRAD, inner, real)
                part_11 = late_grad_grad != real(0.0)
                to_emit_grad_2 = read(TO_EMIT_GRAD_2, inner, real)
                gains = read(GAINS, inner, real)
                part_12 = to_emit_grad_2 * gains
                late = read(LATE, inner, real)
                part_18 = late - late_centre
                part_19 = real(-0.5) * (part_12 * part_18)
                part_21 = to_emit_grad * gains
                keep(nest, 0, part_21)
                write(TO_EMIT_GRAD, inner, to_emit_grad)
                feed(
                    running_late_spread_grad_sum,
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
            late_spread_grad_sum = outcome(running_late_spread_grad_sum)
            late_spread_grad = late_spread_grad_sum_2 + late_spread_grad_sum
            late_spread_mean_grad = select(
                late_spread_grad != real(0.0), late_spread_grad if norms else real(0.0), real(0.0),
            )
            part_30 = late_spread_mean_grad != real(0.0)
            part_31 = late_spread_mean_grad / H_as_real
            for inner in inner_steps(running_late_centre_grad_sum):
                fetch(EMITTED_GRAD_SUM, 1)
                fetch(EMITTED, 1)
                fetch(EMITTED_FINITE_GRAD_SUM, 1)
                fetch(EMITTED_GRAD_PART, 1)
                fetch(CELL_GRAD_GRAD, 1)
                fetch(CELL_2, 1)
                fetch(EMITTED_GRAD_2, 1)
                fetch(TO_EMIT, 1)
                fetch(TO_EMIT_GRAD_GRAD, 1)
                fetch(LATE_GRAD_GRAD, 1)
                fetch(TO_EMIT_GRAD_2, 1)
                fetch(GAINS, 1)
                fetch(LATE, 1)
                fetch(LATE_GRAD, 0)
                fetch(CELL_GRAD, 0)
                emitted_grad_sum = read(EMITTED_GRAD_SUM, inner, real)
                emitted = read(EMITTED, inner, real)
                emitted_finite_grad_sum = read(EMITTED_FINITE_GRAD_SUM, inner, real)
                emitted_grad_part = read(EMITTED_GRAD_PART, inner, real)
                emitted_grad = (
                    emitted_grad_sum
                    + (
                        select(absolute(emitted) < real(INF), emitted_finite_grad_sum, real(0.0))
                        + emitted_grad_part
                    )
                )
                cell_grad_grad = read(CELL_GRAD_GRAD, inner, real)
                part = cell_grad_grad != real(0.0)
                cell_2 = read(CELL_2, inner, real)
                part_2 = tanh(cell_2)
                part_3 = kept(nest, 1, real) if keeps else real(1.0) - part_2
                part_4 = kept(nest, 2, real) if keeps else real(1.0) + part_2
                part_5 = kept(nest, 3, real) if keeps else part_3 * part_4
                emitted_grad_2 = read(EMITTED_GRAD_2, inner, real)
                to_emit = read(TO_EMIT, inner, real)
                part_6 = kept(nest, 4, real) if keeps else sigmoid(to_emit)
                part_7 = real(1.0) - part_6
                part_8 = kept(nest, 5, real) if keeps else part_6 * part_7
                to_emit_grad_grad = read(TO_EMIT_GRAD_GRAD, inner, real)
                part_9 = to_emit_grad_grad != real(0.0)
                part_10 = to_emit_grad_grad * (emitted_grad_2 * part_2)
                to_emit_grad = (
                    kept(nest, 6, real)
                    if keeps
                    else select(part, cell_grad_grad * part_5 * emitted_grad_2 * part_8, real(0.0))
                    + select(part_9, (part_10 * part_7 - part_10 * part_6) * part_8, real(0.0))
                    + emitted_grad * part_2 * part_8
                )
                late_grad_grad = read(LATE_GRAD_GRAD, inner, real)
                part_11 = late_grad_grad != real(0.0)
                to_emit_grad_2 = read(TO_EMIT_GRAD_2, inner, real)
                gains = read(GAINS, inner, real)
                part_12 = to_emit_grad_2 * gains
                late = read(LATE, inner, real)
                part_18 = late - late_centre
                part_21 = kept(nest, 0, real) if keeps else to_emit_grad * gains
                part_24 = late_grad_grad * part_23 * real(2.0)
                part_28 = part_27 * part_12
                part_29 = part_21 * part_14
                keep(nest, 7, part_29)
                part_32 = part_31 * (real(2.0) * part_18)
                feed(
                    running_late_centre_grad_sum,
                    select(part_11, select(part_22, -part_24, real(0.0)), real(0.0))
                    + part_26
                    + select(part_17, -part_28 if norms else real(0.0), real(0.0))
                    + (-part_29 if norms else real(0.0))
                    + select(part_30, -part_32, real(0.0)),
                )
            late_centre_grad_sum = outcome(running_late_centre_grad_sum)
            late_centre_grad = late_centre_grad_sum_2 + late_centre_grad_sum
            late_centre_mean_grad = select(
                late_centre_grad != real(0.0), late_centre_grad if norms else real(0.0), real(0.0),
            )
            part_34 = select(late_centre_mean_grad != real(0.0), late_centre_mean_grad / H_as_real, real(0.0))
            for inner in inner_steps():
                emitted_grad_sum = read(EMITTED_GRAD_SUM, inner, real)
                emitted = read(EMITTED, inner, real)
                emitted_finite_grad_sum = read(EMITTED_FINITE_GRAD_SUM, inner, real)
                emitted_grad_part = read(EMITTED_GRAD_PART, inner, real)
                emitted_grad = (
                    emitted_grad_sum
                    + (
                        select(absolute(emitted) < real(INF), emitted_finite_grad_sum, real(0.0))
                        + emitted_grad_part
                    )
                )
                cell_grad_grad = read(CELL_GRAD_GRAD, inner, real)
                part = cell_grad_grad != real(0.0)
                cell_2 = read(CELL_2, inner, real)
                part_2 = tanh(cell_2)
                part_3 = kept(nest, 1, real) if keeps else real(1.0) - part_2
                part_4 = kept(nest, 2, real) if keeps else real(1.0) + part_2
                part_5 = kept(nest, 3, real) if keeps else part_3 * part_4
                emitted_grad_2 = read(EMITTED_GRAD_2, inner, real)
                to_emit = read(TO_EMIT, inner, real)
                part_6 = kept(nest, 4, real) if keeps else sigmoid(to_emit)
                part_7 = real(1.0) - part_6
                part_8 = kept(nest, 5, real) if keeps else part_6 * part_7
                to_emit_grad_grad = read(TO_EMIT_GRAD_GRAD, inner, real)
                part_9 = to_emit_grad_grad != real(0.0)
                part_10 = to_emit_grad_grad * (emitted_grad_2 * part_2)
                to_emit_grad = (
                    kept(nest, 6, real)
                    if keeps
                    else select(part, cell_grad_grad * part_5 * emitted_grad_2 * part_8, real(0.0))
                    + select(part_9, (part_10 * part_7 - part_10 * part_6) * part_8, real(0.0))
                    + emitted_grad * part_2 * part_8
                )
                late_grad_grad = read(LATE_GRAD_GRAD, inner, real)
                part_11 = late_grad_grad != real(0.0)
                to_emit_grad_2 = read(TO_EMIT_GRAD_2, inner, real)
                gains = read(GAINS, inner, real)
                part_12 = to_emit_grad_2 * gains
                late = read(LATE, inner, real)
                part_18 = late - late_centre
                part_21 = kept(nest, 0, real) if keeps else to_emit_grad * gains
                part_24 = late_grad_grad * part_23 * real(2.0)
                part_28 = part_27 * part_12
                part_29 = kept(nest, 7, real) if keeps else part_21 * part_14
                part_32 = part_31 * (real(2.0) * part_18)
                late_grad_sum = read(LATE_GRAD_SUM, inner, real)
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
                cell_grad_carry = read(CELL_GRAD_CARRY, inner, real)
                part_37 = cell_grad_grad * (emitted_grad_2 * part_6)
                peepholes = read(PEEPHOLES, inner, real)
                cell_grad_sum = read(CELL_GRAD_SUM, inner, real)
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
def projected_lstm_backward_backward_total_sum_grad_checked_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF4, HELD_GRAD_GRAD, GATE, HELD, GATE_2, GATE_3, L_2, CELL_GRAD, CELL_GRAD_2, GATE_GRAD_SUM,
        GATE_GRAD_2, GAINS_GRAD_GRAD, EARLY, CENTRE, SPREAD, EARLY_GRAD_GRAD, GAINS, CENTRE_GRAD_SUM_GRAD,
        SPREAD_GRAD_SUM_GRAD, SPREAD_MEAN_GRAD_2, LATE_GRAD, TOTAL_SUM, GATE_GRAD, EARLY_GRAD, TOTAL_GRAD,
        TOTAL_SUM_GRAD_CHECKED,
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
            part_12 = of4 == int64(0)
            part_13 = of4 == int64(3)
            centre = read(CENTRE, outer, real)
            spread = read(SPREAD, outer, real)
            part_17 = spread + epsilon
            part_18 = rsqrt(part_17)
            centre_grad_sum_grad = read(CENTRE_GRAD_SUM_GRAD, outer, real)
            part_21 = centre_grad_sum_grad != real(0.0)
            part_22 = -centre_grad_sum_grad
            spread_grad_sum_grad = read(SPREAD_GRAD_SUM_GRAD, outer, real)
            part_23 = spread_grad_sum_grad != real(0.0)
            part_25 = spread_grad_sum_grad / part_17
            spread_mean_grad_2 = read(SPREAD_MEAN_GRAD_2, outer, real)
            part_29 = spread_mean_grad_2 != real(0.0)
            H_as_real = real(H)
            part_30 = spread_mean_grad_2 / H_as_real
            part_32 = part_22 * part_30 * real(2.0)
            part_33 = select(part_21, select(part_29, -part_32, real(0.0)), real(0.0))
            part_34 = part_25 * part_18 * real(-0.5)
            part_40 = select(part_21, select(part_29, part_32, real(0.0)), real(0.0))
            part_42 = of4 == int64(1)
            for inner in inner_steps(running_spread_grad_sum):
                held_grad_grad = read(HELD_GRAD_GRAD, inner, real)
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
                part_11 = part_2 * (real(1.0) - part_2)
                cell_grad_2 = read(CELL_GRAD_2, inner, real)
                gate_grad_sum = read(GATE_GRAD_SUM, inner, real)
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
                            select(
                                part_10, cell_grad_2 * part_4 * (part_3 * (real(1.0) - part_3)), real(0.0),
                            ),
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
                keep(nest, 0, gate_grad)
                gate_grad_2 = read(GATE_GRAD_2, inner, real)
                part_14 = gate_grad_2 != real(0.0)
                gains_grad_grad = read(GAINS_GRAD_GRAD, inner, real)
                part_15 = gains_grad_grad * gate_grad_2
                early = read(EARLY, inner, real)
                part_16 = early - centre
                early_grad_grad = read(EARLY_GRAD_GRAD, inner, real)
                part_19 = early_grad_grad != real(0.0)
                gains = read(GAINS, inner, real)
                part_20 = gate_grad_2 * gains
                part_24 = real(-0.5) * (part_20 * part_16)
                part_26 = gate_grad != real(0.0)
                part_27 = gate_grad * gains
                keep(nest, 1, part_27)
                write(GATE_GRAD, inner, gate_grad)
                feed(
                    running_spread_grad_sum,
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
            spread_grad_sum = outcome(running_spread_grad_sum)
            spread_mean_grad = select(
                spread_grad_sum != real(0.0), spread_grad_sum if norms else real(0.0), real(0.0),
            )
            part_37 = spread_mean_grad != real(0.0)
            part_38 = spread_mean_grad / H_as_real
            for inner in inner_steps(running_centre_grad_sum):
                fetch(HELD_GRAD_GRAD, 1)
                fetch(GATE, 1)
                fetch(HELD, 1)
                fetch(GATE_2, 1)
                fetch(GATE_3, 1)
                fetch(CELL_GRAD, 1)
                fetch(CELL_GRAD_2, 1)
                fetch(GATE_GRAD_SUM, 1)
                fetch(GATE_GRAD_2, 1)
                fetch(GAINS_GRAD_GRAD, 1)
                fetch(EARLY, 1)
                fetch(EARLY_GRAD_GRAD, 1)
                fetch(GAINS, 1)
                fetch(EARLY_GRAD, 0)
                fetch(TOTAL_GRAD, 0)
                fetch(TOTAL_SUM_GRAD_CHECKED, 0)
                held_grad_grad = read(HELD_GRAD_GRAD, inner, real)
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
                part_11 = part_2 * (real(1.0) - part_2)
                cell_grad_2 = read(CELL_GRAD_2, inner, real)
                gate_grad_sum = read(GATE_GRAD_SUM, inner, real)
                gate_grad = (
                    kept(nest, 0, real)
                    if keeps
                    else select(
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
                            select(
                                part_10, cell_grad_2 * part_4 * (part_3 * (real(1.0) - part_3)), real(0.0),
                            ),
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
                gate_grad_2 = read(GATE_GRAD_2, inner, real)
                part_14 = gate_grad_2 != real(0.0)
                gains_grad_grad = read(GAINS_GRAD_GRAD, inner, real)
                part_15 = gains_grad_grad * gate_grad_2
                early = read(EARLY, inner, real)
                part_16 = early - centre
                early_grad_grad = read(EARLY_GRAD_GRAD, inner, real)
                part_19 = early_grad_grad != real(0.0)
                gains = read(GAINS, inner, real)
                part_20 = gate_grad_2 * gains
                part_26 = gate_grad != real(0.0)
                part_27 = kept(nest, 1, real) if keeps else gate_grad * gains
                part_28 = part_15 * part_18
                part_31 = early_grad_grad * part_30 * real(2.0)
                part_35 = part_34 * part_20
                part_36 = part_27 * part_18
                keep(nest, 2, part_36)
                part_39 = part_38 * (real(2.0) * part_16)
                feed(
                    running_centre_grad_sum,
                    select(part_14, -part_28 if norms else real(0.0), real(0.0))
                    + (
                        select(part_19, select(part_29, -part_31, real(0.0)), real(0.0))
                        + part_33
                        + select(
                            part_23, select(part_14, -part_35 if norms else real(0.0), real(0.0)), real(0.0),
                        )
                        + select(part_26, -part_36 if norms else real(0.0), real(0.0))
                        + select(part_37, -part_39, real(0.0))
                    ),
                )
            centre_grad_sum = outcome(running_centre_grad_sum)
            centre_mean_grad = select(
                centre_grad_sum != real(0.0), centre_grad_sum if norms else real(0.0), real(0.0),
            )
            part_41 = select(centre_mean_grad != real(0.0), centre_mean_grad / H_as_real, real(0.0))
            for inner in inner_steps():
                held_grad_grad = read(HELD_GRAD_GRAD, inner, real)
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
                part_11 = part_2 * (real(1.0) - part_2)
                cell_grad_2 = read(CELL_GRAD_2, inner, real)
                gate_grad_sum = read(GATE_GRAD_SUM, inner, real)
                gate_grad = (
                    kept(nest, 0, real)
                    if keeps
                    else select(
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
                            select(
                                part_10, cell_grad_2 * part_4 * (part_3 * (real(1.0) - part_3)), real(0.0),
                            ),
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
                gate_grad_2 = read(GATE_GRAD_2, inner, real)
                part_14 = gate_grad_2 != real(0.0)
                gains_grad_grad = read(GAINS_GRAD_GRAD, inner, real)
                part_15 = gains_grad_grad * gate_grad_2
                early = read(EARLY, inner, real)
                part_16 = early - centre
                early_grad_grad = read(EARLY_GRAD_GRAD, inner, real)
                part_19 = early_grad_grad != real(0.0)
                gains = read(GAINS, inner, real)
                part_20 = gate_grad_2 * gains
                part_26 = gate_grad != real(0.0)
                part_27 = kept(nest, 1, real) if keeps else gate_grad * gains
                part_28 = part_15 * part_18
                part_31 = early_grad_grad * part_30 * real(2.0)
                part_35 = part_34 * part_20
                part_36 = kept(nest, 2, real) if keeps else part_27 * part_18
                part_39 = part_38 * (real(2.0) * part_16)
                early_grad = (
                    select(part_14, part_28 if norms else real(0.0), real(0.0))
                    + (
                        select(part_19, select(part_29, part_31, real(0.0)), real(0.0))
                        + part_40
                        + select(
                            part_23, select(part_14, part_35 if norms else real(0.0), real(0.0)), real(0.0),
                        )
                        + select(part_26, part_36 if norms else real(0.0), real(0.0))
                        + select(part_26, real(0.0) if norms else gate_grad, real(0.0))
                        + select(part_37, part_39, real(0.0))
                        + part_41
                    )
                )
                late_grad = read(LATE_GRAD, inner, real)
                total_grad = select(part_42, late_grad, real(0.0)) + early_grad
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
def projected_lstm_backward_backward_held_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        EARLY_GRAD, OF4, PEEPHOLES_GRAD_GRAD, GATE, HELD, GATE_2, GATE_3, L_2, GATE_GRAD_GRAD, CELL_GRAD,
        EARLY_GRAD_2, PEEPHOLES, CELL_GRAD_2, HELD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_held_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        peeps = scalar(0, int64)
        peepholes_length = scalar(1, int64)
        length = scalar(2, int64)
        peepholes_grad_grad_stride = scalar(3, int64)
        most_cell = scalar(4, real)
        L = scalar(5, int64)
        peepholes_stride = scalar(6, int64)
        for outer in outer_steps(lo, hi):
            part = peeps != int64(0)
            gate = read(GATE, outer, real)
            part_4 = sigmoid(gate)
            held = read(HELD, outer, real)
            gate_2 = read(GATE_2, outer, real)
            gate_3 = read(GATE_3, outer, real)
            part_5 = part_4 * held + sigmoid(gate_2) * tanh(gate_3)
            part_6 = -most_cell
            part_7 = most_cell > maximum(part_5, part_6)
            l = read(L_2, outer, int64)
            part_8 = l - int64(1)
            part_9 = (
                (part_5 > part_6)
                | (part_5 == part_6)
                & (select((part_8 >= int64(0)) & (part_8 < L), real(0.0), real(1.0)) * part_4 < real(0.0))
            )
            part_10 = part_4 * (real(1.0) - part_4)
            cell_grad = read(CELL_GRAD, outer, real)
            cell_grad_2 = read(CELL_GRAD_2, outer, real)
            for inner in inner_steps(running_held_grad_sum):
                early_grad = read(EARLY_GRAD, inner, real)
                of4 = read(OF4, inner, int64)
                part_2 = of4 == int64(2)
                part_3 = part & ((of4 == int64(0)) | part_2)
                checked_index = checked(0, inner, minimum(of4, int64(2)), peepholes_length, part_3)
                peepholes_grad_grad = read(
                    PEEPHOLES_GRAD_GRAD,
                    inner,
                    real,
                    checked(1, inner, checked_index, length) * peepholes_grad_grad_stride,
                )
                gate_grad_grad = read(GATE_GRAD_GRAD, inner, real)
                early_grad_2 = read(EARLY_GRAD_2, inner, real)
                peepholes = read(PEEPHOLES, inner, real, checked_index * peepholes_stride)
                feed(
                    running_held_grad_sum,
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
            if save_partial_results(nest):
                continue
            held_grad_sum = outcome(running_held_grad_sum)
            held_grad = (
                held_grad_sum + select(part_7, select(part_9, cell_grad_2 * part_4, real(0.0)), real(0.0))
            )
            write(HELD_GRAD, outer, held_grad)
        return status()

    return kernel


# the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_old_grad_nest.
def projected_lstm_backward_backward_old_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, OLD, OLD_FINITE_GRAD_SUM, OLD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            old_grad_sum = read(row_value, outer, real)
            old = read(OLD, outer, real)
            old_finite_grad_sum = read(OLD_FINITE_GRAD_SUM, outer, real)
            old_grad = old_grad_sum + select(absolute(old) < real(INF), old_finite_grad_sum, real(0.0))
            write(OLD_GRAD, outer, old_grad)
        return status()

    return kernel


def projected_lstm_backward_backward_old_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_SUM_GRAD_CHECKED, R_FINITE, OLD, OLD_FINITE_GRAD_SUM, OLD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_old_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            old = read(OLD, outer, real)
            old_finite_grad_sum = read(OLD_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_old_grad_sum):
                total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, inner, real)
                r_finite = read(R_FINITE, inner, real)
                feed(running_old_grad_sum, total_sum_grad_checked * r_finite)
            if save_partial_results(nest):
                continue
            old_grad_sum = outcome(running_old_grad_sum)
            old_grad = old_grad_sum + select(absolute(old) < real(INF), old_finite_grad_sum, real(0.0))
            write(OLD_GRAD, outer, old_grad)
        return status()

    return kernel


# the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
def projected_lstm_backward_backward_of_x_grad_checked_2_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_y_grad_carry_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, OLD_GRAD, Y_GRAD_CARRY] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            old_grad = read(OLD_GRAD, outer, real)
            y_grad_carry = select((part >= int64(0)) & (part < L), old_grad, real(0.0))
            write(Y_GRAD_CARRY, outer, y_grad_carry)
        return status()

    return kernel


# the gradient that cell has from later steps
def projected_lstm_backward_backward_cell_grad_carry_2_nest(variant: Variant) -> Any:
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
#     projected_lstm_backward_backward_x_grad_nest.
def projected_lstm_backward_backward_x_grad_tail_nest(variant: Variant) -> Any:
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


def projected_lstm_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_CHECKED, W_FINITE, X, X_FINITE_GRAD_SUM, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            x_finite_grad_sum = read(X_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_x_grad_sum):
                of_x_grad_checked = read(OF_X_GRAD_CHECKED, inner, real)
                w_finite = read(W_FINITE, inner, real)
                feed(running_x_grad_sum, of_x_grad_checked * w_finite)
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum + select(absolute(x) < real(INF), x_finite_grad_sum, real(0.0)))
        return status()

    return kernel


# the gradient of w
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_w_grad_nest.
def projected_lstm_backward_backward_w_grad_tail_nest(variant: Variant) -> Any:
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


def projected_lstm_backward_backward_w_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_CHECKED, X_FINITE, W, W_FINITE_GRAD_SUM, W_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, real)
            w_finite_grad_sum = read(W_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_w_grad_sum):
                of_x_grad_checked = read(OF_X_GRAD_CHECKED, inner, real)
                x_finite = read(X_FINITE, inner, real)
                feed(running_w_grad_sum, of_x_grad_checked * x_finite)
            if save_partial_results(nest):
                continue
            w_grad_sum = outcome(running_w_grad_sum)
            write(W_GRAD, outer, w_grad_sum + select(absolute(w) < real(INF), w_finite_grad_sum, real(0.0)))
        return status()

    return kernel


# the gradient of r
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_r_grad_nest.
def projected_lstm_backward_backward_r_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, R, R_FINITE_GRAD_SUM, R_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            r_grad_sum = read(row_value, outer, real)
            r = read(R, outer, real)
            r_finite_grad_sum = read(R_FINITE_GRAD_SUM, outer, real)
            write(R_GRAD, outer, r_grad_sum + select(absolute(r) < real(INF), r_finite_grad_sum, real(0.0)))
        return status()

    return kernel


def projected_lstm_backward_backward_r_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_SUM_GRAD_CHECKED, OLD_FINITE, R, R_FINITE_GRAD_SUM, R_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_r_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            r = read(R, outer, real)
            r_finite_grad_sum = read(R_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_r_grad_sum):
                total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, inner, real)
                old_finite = read(OLD_FINITE, inner, real)
                feed(running_r_grad_sum, total_sum_grad_checked * old_finite)
            if save_partial_results(nest):
                continue
            r_grad_sum = outcome(running_r_grad_sum)
            write(R_GRAD, outer, r_grad_sum + select(absolute(r) < real(INF), r_finite_grad_sum, real(0.0)))
        return status()

    return kernel


# the gradient of bias
def projected_lstm_backward_backward_bias_grad_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_h0_grad_nest(variant: Variant) -> Any:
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


# the gradient of c0
def projected_lstm_backward_backward_c0_grad_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_peepholes_grad_part___start_nest(variant: Variant) -> Any:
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
def projected_lstm_backward_backward_peepholes_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF4, EARLY_GRAD, HELD, PEEPHOLES_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        peeps = scalar(0, int64)
        peepholes_length = scalar(1, int64)
        peepholes_grad_part___length = scalar(2, int64)
        peepholes_grad_part___stride = scalar(3, int64)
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
                        peepholes_grad_part___length,
                    )
                    * peepholes_grad_part___stride,
                )
        return status()

    return kernel


# the gradient of peepholes
def projected_lstm_backward_backward_peepholes_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF3, CELL_GRAD_GRAD, LATE_GRAD, LATE_GRAD_2, CELL_2, PEEPHOLES_GRAD_PART, PEEPHOLES_GRAD_PART_2,
        PEEPHOLES_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [peeps] = variant.flags
    running_peepholes_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(1)
            peepholes_grad_part = read(PEEPHOLES_GRAD_PART, outer, real)
            peepholes_grad_part_2 = read(PEEPHOLES_GRAD_PART_2, outer, real)
            for inner in inner_steps(running_peepholes_grad_sum):
                cell_grad_grad = read(CELL_GRAD_GRAD, inner, real)
                late_grad = read(LATE_GRAD, inner, real)
                late_grad_2 = read(LATE_GRAD_2, inner, real)
                cell_2 = read(CELL_2, inner, real)
                feed(
                    running_peepholes_grad_sum,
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
            if save_partial_results(nest):
                continue
            peepholes_grad_sum = outcome(running_peepholes_grad_sum)
            write(PEEPHOLES_GRAD, outer, peepholes_grad_part + peepholes_grad_part_2 + peepholes_grad_sum)
        return status()

    return kernel


# the gradient of gains
def projected_lstm_backward_backward_gains_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        EARLY_GRAD_GRAD, GATE_GRAD, SPREAD, CENTRE_GRAD_SUM_GRAD, SPREAD_GRAD_SUM_GRAD, EARLY, CENTRE,
        GATE_GRAD_2, OF4, LATE_GRAD_GRAD, LATE_SPREAD, TO_EMIT_GRAD, LATE_CENTRE_GRAD_SUM_GRAD,
        LATE_SPREAD_GRAD_SUM_GRAD, LATE, LATE_CENTRE, TO_EMIT_GRAD_2, GAINS_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [norms] = variant.flags
    running_gains_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            part_5 = of4 == int64(1)
            for inner in inner_steps(running_gains_grad_sum):
                early_grad_grad = read(EARLY_GRAD_GRAD, inner, real)
                gate_grad = read(GATE_GRAD, inner, real)
                part = gate_grad != real(0.0)
                spread = read(SPREAD, inner, real)
                part_2 = spread + epsilon
                part_3 = rsqrt(part_2)
                centre_grad_sum_grad = read(CENTRE_GRAD_SUM_GRAD, inner, real)
                spread_grad_sum_grad = read(SPREAD_GRAD_SUM_GRAD, inner, real)
                early = read(EARLY, inner, real)
                centre = read(CENTRE, inner, real)
                part_4 = early - centre
                gate_grad_2 = read(GATE_GRAD_2, inner, real)
                late_grad_grad = read(LATE_GRAD_GRAD, inner, real)
                late_spread = read(LATE_SPREAD, inner, real)
                part_6 = late_spread + epsilon
                part_7 = rsqrt(part_6)
                to_emit_grad = read(TO_EMIT_GRAD, inner, real)
                late_centre_grad_sum_grad = read(LATE_CENTRE_GRAD_SUM_GRAD, inner, real)
                late_spread_grad_sum_grad = read(LATE_SPREAD_GRAD_SUM_GRAD, inner, real)
                late = read(LATE, inner, real)
                late_centre = read(LATE_CENTRE, inner, real)
                part_8 = late - late_centre
                to_emit_grad_2 = read(TO_EMIT_GRAD_2, inner, real)
                feed(
                    running_gains_grad_sum,
                    select(
                        early_grad_grad != real(0.0),
                        select(part, early_grad_grad * part_3 * gate_grad if norms else real(0.0), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        centre_grad_sum_grad != real(0.0),
                        select(
                            part,
                            -centre_grad_sum_grad * part_3 * gate_grad if norms else real(0.0),
                            real(0.0),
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
            if save_partial_results(nest):
                continue
            gains_grad_sum = outcome(running_gains_grad_sum)
            write(GAINS_GRAD, outer, gains_grad_sum)
        return status()

    return kernel


# the gradient of projection
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_backward_backward_projection_grad_nest.
def projected_lstm_backward_backward_projection_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, PROJECTION, PROJECTION_FINITE_GRAD_SUM, PROJECTION_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            projection_grad_sum = read(row_value, outer, real)
            projection = read(PROJECTION, outer, real)
            projection_finite_grad_sum = read(PROJECTION_FINITE_GRAD_SUM, outer, real)
            write(
                PROJECTION_GRAD,
                outer,
                projection_grad_sum
                + select(absolute(projection) < real(INF), projection_finite_grad_sum, real(0.0)),
            )
        return status()

    return kernel


def projected_lstm_backward_backward_projection_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        Y_SUM_GRAD_CHECKED, EMITTED_FINITE, PROJECTION, PROJECTION_FINITE_GRAD_SUM, PROJECTION_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_projection_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            projection = read(PROJECTION, outer, real)
            projection_finite_grad_sum = read(PROJECTION_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_projection_grad_sum):
                y_sum_grad_checked = read(Y_SUM_GRAD_CHECKED, inner, real)
                emitted_finite = read(EMITTED_FINITE, inner, real)
                feed(running_projection_grad_sum, y_sum_grad_checked * emitted_finite)
            if save_partial_results(nest):
                continue
            projection_grad_sum = outcome(running_projection_grad_sum)
            write(
                PROJECTION_GRAD,
                outer,
                projection_grad_sum
                + select(absolute(projection) < real(INF), projection_finite_grad_sum, real(0.0)),
            )
        return status()

    return kernel


# the gradient of projection_bias
def projected_lstm_backward_backward_projection_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, Y_SUM, PROJECTION_BIAS, PROJECTION_BIAS_GRAD] = operands(variant)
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
                y_grad = read(Y_GRAD, inner, real)
                y_sum = read(Y_SUM, inner, real)
                part = y_sum + projection_bias
                feed(
                    running_projection_bias_grad_sum,
                    select(
                        y_grad != real(0.0),
                        select(
                            most >= maximum(part, part_2),
                            select(part > part_2, y_grad, real(0.0)),
                            real(0.0),
                        )
                        if projects
                        else real(0.0),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            projection_bias_grad_sum = outcome(running_projection_bias_grad_sum)
            write(PROJECTION_BIAS_GRAD, outer, projection_bias_grad_sum)
        return status()

    return kernel
