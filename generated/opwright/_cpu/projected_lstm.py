# Generated from contraction/projected_lstm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ProjectedLSTM."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    converter, int64, maximum, minimum, rsqrt, select, sigmoid, tanh,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read,
    reducer, save_partial_results, scalar, status, write,
)


# of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     projected_lstm_of_x_nest.
def projected_lstm_of_x_nest(variant: Variant) -> Any:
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


# old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
def projected_lstm_old_nest(variant: Variant) -> Any:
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
def projected_lstm_held_nest(variant: Variant) -> Any:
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
def projected_lstm_early_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, R, OF_X, OF4, PEEPHOLES, HELD, TOTAL, EARLY] = operands(variant)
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
            write(TOTAL, outer, total)
            write(EARLY, outer, early)
        return status()

    return kernel


# centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
# spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms else 0
# gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] + epsilon) * gains[g, j]
#     if norms else early[t, n, g, j]) + bias[g, j]
def projected_lstm_gate_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [EARLY, GAINS, BIAS, GATE] = operands(variant)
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
def projected_lstm_emitted_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [GATE, HELD, GATE_2, GATE_3, TOTAL, PEEPHOLES, GAINS, BIAS, CELL, EMITTED] = operands(variant)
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
                write(EMITTED, inner, emitted)
        return status()

    return kernel


# y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) + projection_bias[p], -most, most) if
#     projects else padded(emitted[t, n, p], 0)
def projected_lstm_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [EMITTED, PROJECTION, PROJECTION_BIAS, P, EMITTED_2, Y, Y_2] = operands(variant)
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
            write(Y, outer, y)
            write(Y_2, outer, y)
        return status()

    return kernel
