# Generated from contraction/integer_lstm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of IntegerLSTM."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static, round_every_step
from opwright_runtime._cpu.emit.functions import (
    converter, int64, logical_not, maximum, minimum, rint, select, sigmoid, sqrt, tanh, trunc,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# of_x[t, n, g, j] = clip(round((sum((float(x[t, n, i]) - x_zero_point) * w[g, j, i] for i in I) + (0 if norms
#     else bias[g, j])) * x_factor[g]), -32768, 32767)
def integer_lstm_of_x_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, OF_X_SUM] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_of_x_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        x_zero_point = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            x_zero_point_as_real = real(x_zero_point)
            for inner in inner_steps(running_of_x_sum):
                x = read(X, inner, T)
                w = read(W, inner, T)
                feed(running_of_x_sum, (real(x) - x_zero_point_as_real) * real(w))
            if save_partial_results(nest):
                continue
            of_x_sum = outcome(running_of_x_sum)
            write(OF_X_SUM, outer, of_x_sum)
        return status()

    return kernel


# of_x[t, n, g, j] = clip(round((sum((float(x[t, n, i]) - x_zero_point) * w[g, j, i] for i in I) + (0 if norms
#     else bias[g, j])) * x_factor[g]), -32768, 32767)
def integer_lstm_of_x_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_SUM, G, BIAS, X_FACTOR, OF_X] = operands(variant)
    [real, int32] = map(converter, variant.types)
    [norms_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        norms = scalar(0, int64)
        bias_length = scalar(1, int64)
        bias_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            of_x_sum = read(OF_X_SUM, outer, real)
            g = read(G, outer, int64)
            bias = read(
                BIAS,
                outer,
                int32,
                checked(0, outer, g, bias_length, logical_not(norms != int64(0))) * bias_stride,
            )
            x_factor = read(X_FACTOR, outer, real)
            of_x = minimum(
                maximum(rint((of_x_sum + real(int32(0) if norms_2 else bias)) * x_factor), real(-32768.0)),
                real(32767.0),
            )
            write(OF_X, outer, of_x)
        return status()

    return kernel


# old[t, n, p] = padded(hidden[t - 1, n, p], float(h0[n, p])) - h_zero_point
def integer_lstm_old_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, HIDDEN, H0, OLD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        h_zero_point = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            hidden = read(HIDDEN, outer, real)
            h0 = read(H0, outer, T)
            old = select((part >= int64(0)) & (part < L), hidden, real(h0)) - real(h_zero_point)
            write(OLD, outer, old)
        return status()

    return kernel


# held[t, n, j] = padded(cell[t - 1, n, j], float(c0[n, j]))
def integer_lstm_held_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, CELL_2, C0, HELD] = operands(variant)
    [real, int16] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            cell_2 = read(CELL_2, outer, real)
            c0 = read(C0, outer, int16)
            held = select((part >= int64(0)) & (part < L), cell_2, real(c0))
            write(HELD, outer, held)
        return status()

    return kernel


# total[t, n, g, j] = clip(round(sum(old[t, n, p] * r[g, j, p] for p in P) * h_factor[g]) + of_x[t, n, g, j],
#     -32768, 32767)
# early[t, n, g, j] = clip(total[t, n, g, j] + (round(peepholes[min(g, 2), j] * held[t, n, j] *
#     peep_factor[g]) if peeps and (g == 0 or g == 2) else 0), -32768, 32767)
def integer_lstm_early_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, R, H_FACTOR, OF_X, G, PEEPHOLES, HELD, PEEP_FACTOR, TOTAL, EARLY] = operands(variant)
    [real, T, int16] = map(converter, variant.types)
    running_total_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        peeps = scalar(0, int64)
        peepholes_length = scalar(1, int64)
        peepholes_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            h_factor = read(H_FACTOR, outer, real)
            of_x = read(OF_X, outer, real)
            g = read(G, outer, int64)
            part = (peeps != int64(0)) & ((g == int64(0)) | (g == int64(2)))
            peepholes = read(
                PEEPHOLES,
                outer,
                int16,
                checked(0, outer, minimum(g, int64(2)), peepholes_length, part) * peepholes_stride,
            )
            held = read(HELD, outer, real)
            peep_factor = read(PEEP_FACTOR, outer, real)
            for inner in inner_steps(running_total_sum):
                old = read(OLD, inner, real)
                r = read(R, inner, T)
                feed(running_total_sum, old * real(r))
            if save_partial_results(nest):
                continue
            total_sum = outcome(running_total_sum)
            total = minimum(maximum(rint(total_sum * h_factor) + of_x, real(-32768.0)), real(32767.0))
            early = minimum(
                maximum(
                    total + select(part, rint(real(peepholes) * held * peep_factor), real(0.0)),
                    real(-32768.0),
                ),
                real(32767.0),
            )
            write(TOTAL, outer, total)
            write(EARLY, outer, early)
        return status()

    return kernel


# centre[t, n, g] = trunc(sum(early[t, n, g, j] for j in H) * 1024 / H) if norms else 0
# spread[t, n, g] = trunc((sum(early[t, n, g, j] ** 2 for j in H) * share - centre[t, n, g] ** 2) / 1048576)
#     if norms else 0
# normal[t, n, g, j] = round((1024 * early[t, n, g, j] - centre[t, n, g]) / sqrt(spread[t, n, g] if spread[t,
#     n, g] >= 1 else least_variance[g])) if norms else 0
# gate[t, n, g, j] = clip(round(round((normal[t, n, g, j] * gains[g, j] + bias[g, j]) / 1024) * gain_scale[g]
#     * 4096), -32768, 32767) if norms else early[t, n, g, j]
def integer_lstm_gate_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [EARLY, LEAST_VARIANCE, G, GAINS, BIAS, GAIN_SCALE, GATE] = operands(variant)
    [real, int16, int32] = map(converter, variant.types)
    [norms] = variant.flags
    running_centre_sum = reducer(variant, 0, "sum", real)
    running_spread_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        share = scalar(1, real)
        norms_2 = scalar(2, int64)
        gains_length = scalar(3, int64)
        gains_stride = scalar(4, int64)
        bias_length = scalar(5, int64)
        bias_stride = scalar(6, int64)
        for outer in outer_steps(lo, hi):
            least_variance = read(LEAST_VARIANCE, outer, real)
            part_2 = norms_2 != int64(0)
            g = read(G, outer, int64)
            part_3 = checked(0, outer, g, gains_length, part_2) * gains_stride
            part_4 = checked(1, outer, g, bias_length, part_2) * bias_stride
            gain_scale = read(GAIN_SCALE, outer, real)
            for inner in inner_steps(running_centre_sum, running_spread_sum):
                early = read(EARLY, inner, real)
                feed(running_centre_sum, early)
                feed(running_spread_sum, early * early)
            centre_sum = outcome(running_centre_sum)
            spread_sum = outcome(running_spread_sum)
            centre = trunc(centre_sum * real(1024.0) / real(H)) if norms else real(0.0)
            spread = trunc((spread_sum * share - centre * centre) / real(1048576.0)) if norms else real(0.0)
            part = sqrt(select(spread >= real(1.0), spread, least_variance))
            for inner in inner_steps():
                early = read(EARLY, inner, real)
                normal = rint((real(1024.0) * early - centre) / part) if norms else real(0.0)
                gains = read(GAINS, inner, int16, part_3)
                bias = read(BIAS, inner, int32, part_4)
                gate = (
                    minimum(
                        maximum(
                            rint(
                                rint((normal * real(gains) + real(bias)) / real(1024.0))
                                * gain_scale
                                * real(4096.0),
                            ),
                            real(-32768.0),
                        ),
                        real(32767.0),
                    )
                    if norms
                    else early
                )
                write(GATE, inner, gate)
        return status()

    return kernel


# forget[t, n, j] = round(32768 * sigmoid(gate[t, n, 2, j] / 4096))
# admit[t, n, j] = 32767 - forget[t, n, j] if coupled else round(32768 * sigmoid(gate[t, n, 0, j] / 4096))
# candidate[t, n, j] = min(round(32768 * tanh(gate[t, n, 3, j] / 4096)), 32767)
# cell[t, n, j] = clip(round(forget[t, n, j] * held[t, n, j] / 32768) + round(admit[t, n, j] * candidate[t, n,
#     j] / 1073741824 / cell_scale), low_cell, high_cell)
# late[t, n, j] = clip(total[t, n, 1, j] + (round(peepholes[1, j] * cell[t, n, j] * peep_factor[1]) if peeps
#     else 0), -32768, 32767)
# late_centre[t, n] = trunc(sum(late[t, n, j] for j in H) * 1024 / H) if norms else 0
# late_spread[t, n] = trunc((sum(late[t, n, j] ** 2 for j in H) * share - late_centre[t, n] ** 2) / 1048576)
#     if norms else 0
# late_normal[t, n, j] = round((1024 * late[t, n, j] - late_centre[t, n]) / sqrt(late_spread[t, n] if
#     late_spread[t, n] >= 1 else least_variance[1])) if norms else 0
# to_emit[t, n, j] = clip(round(round((late_normal[t, n, j] * gains[1, j] + bias[1, j]) / 1024) *
#     gain_scale[1] * 4096), -32768, 32767) if norms else late[t, n, j]
# squashed[t, n, j] = min(round(32768 * tanh(cell[t, n, j] * cell_scale)), 32767)
# emitted[t, n, j] = clip(round(round(32768 * sigmoid(to_emit[t, n, j] / 4096)) * squashed[t, n, j] /
#     1073741824 / emitted_scale) + emitted_zero_point, -128, 127)
def integer_lstm_emitted_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        GATE, GATE_2, GATE_3, HELD, TOTAL, PEEPHOLES, PEEP_FACTOR, LEAST_VARIANCE, GAINS, BIAS, GAIN_SCALE,
        CELL, EMITTED,
    ] = operands(variant)
    [real, int16, int32] = map(converter, variant.types)
    [coupled_2, peeps_2, norms] = variant.flags
    keeps = variant.keeps
    running_late_centre_sum = reducer(variant, 0, "sum", real)
    running_late_spread_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        coupled = scalar(0, int64)
        gate_length = scalar(1, int64)
        gate_stride = scalar(2, int64)
        cell_scale = scalar(3, real)
        low_cell = scalar(4, int64)
        high_cell = scalar(5, int64)
        peeps = scalar(6, int64)
        peep_factor_length = scalar(7, int64)
        peep_factor_stride = scalar(8, int64)
        H = scalar(9, int64)
        share = scalar(10, real)
        least_variance_length = scalar(11, int64)
        least_variance_stride = scalar(12, int64)
        norms_2 = scalar(13, int64)
        gain_scale_length = scalar(14, int64)
        gain_scale_stride = scalar(15, int64)
        emitted_scale = scalar(16, real)
        emitted_zero_point = scalar(17, int64)
        for outer in outer_steps(lo, hi):
            part = checked(0, outer, int64(0), gate_length, logical_not(coupled != int64(0))) * gate_stride
            low_cell_as_real = real(low_cell)
            high_cell_as_real = real(high_cell)
            peep_factor = read(
                PEEP_FACTOR,
                outer,
                real,
                checked(1, outer, int64(1), peep_factor_length, peeps != int64(0)) * peep_factor_stride,
            )
            gain_scale = read(
                GAIN_SCALE,
                outer,
                real,
                checked(3, outer, int64(1), gain_scale_length, norms_2 != int64(0)) * gain_scale_stride,
            )
            emitted_zero_point_as_real = real(emitted_zero_point)
            for inner in inner_steps(running_late_centre_sum, running_late_spread_sum):
                gate = read(GATE, inner, real)
                forget = rint(real(32768.0) * sigmoid(gate / real(4096.0)))
                gate_2 = read(GATE_2, inner, real, part)
                admit = (
                    real(32767.0) - forget
                    if coupled_2
                    else rint(real(32768.0) * sigmoid(gate_2 / real(4096.0)))
                )
                gate_3 = read(GATE_3, inner, real)
                candidate = minimum(rint(real(32768.0) * tanh(gate_3 / real(4096.0))), real(32767.0))
                held = read(HELD, inner, real)
                cell_2 = minimum(
                    maximum(
                        rint(forget * held / real(32768.0))
                        + rint(admit * candidate / real(1073741824.0) / cell_scale),
                        low_cell_as_real,
                    ),
                    high_cell_as_real,
                )
                keep(nest, 0, cell_2)
                total = read(TOTAL, inner, real)
                peepholes = read(PEEPHOLES, inner, int16)
                late = minimum(
                    maximum(
                        total + (rint(real(peepholes) * cell_2 * peep_factor) if peeps_2 else real(0.0)),
                        real(-32768.0),
                    ),
                    real(32767.0),
                )
                keep(nest, 1, late)
                write(CELL, inner, cell_2)
                feed(running_late_centre_sum, late)
                feed(running_late_spread_sum, late * late)
            late_centre_sum = outcome(running_late_centre_sum)
            late_spread_sum = outcome(running_late_spread_sum)
            late_centre = trunc(late_centre_sum * real(1024.0) / real(H)) if norms else real(0.0)
            late_spread = (
                trunc((late_spread_sum * share - late_centre * late_centre) / real(1048576.0))
                if norms
                else real(0.0)
            )
            part_2 = late_spread >= real(1.0)
            least_variance = read(
                LEAST_VARIANCE,
                outer,
                real,
                checked(
                    2,
                    outer,
                    int64(1),
                    least_variance_length,
                    logical_not(part_2) if norms else int64(1) < int64(0),
                )
                * least_variance_stride,
            )
            part_3 = sqrt(select(part_2, late_spread, least_variance))
            for inner in inner_steps():
                gate = read(GATE, inner, real)
                forget = rint(real(32768.0) * sigmoid(gate / real(4096.0)))
                gate_2 = read(GATE_2, inner, real, part)
                admit = (
                    real(32767.0) - forget
                    if coupled_2
                    else rint(real(32768.0) * sigmoid(gate_2 / real(4096.0)))
                )
                gate_3 = read(GATE_3, inner, real)
                candidate = minimum(rint(real(32768.0) * tanh(gate_3 / real(4096.0))), real(32767.0))
                held = read(HELD, inner, real)
                cell_2 = (
                    kept(nest, 0, real)
                    if keeps
                    else minimum(
                        maximum(
                            rint(forget * held / real(32768.0))
                            + rint(admit * candidate / real(1073741824.0) / cell_scale),
                            low_cell_as_real,
                        ),
                        high_cell_as_real,
                    )
                )
                total = read(TOTAL, inner, real)
                peepholes = read(PEEPHOLES, inner, int16)
                late = (
                    kept(nest, 1, real)
                    if keeps
                    else minimum(
                        maximum(
                            total + (rint(real(peepholes) * cell_2 * peep_factor) if peeps_2 else real(0.0)),
                            real(-32768.0),
                        ),
                        real(32767.0),
                    )
                )
                late_normal = rint((real(1024.0) * late - late_centre) / part_3) if norms else real(0.0)
                gains = read(GAINS, inner, int16)
                bias = read(BIAS, inner, int32)
                to_emit = (
                    minimum(
                        maximum(
                            rint(
                                rint((late_normal * real(gains) + real(bias)) / real(1024.0))
                                * gain_scale
                                * real(4096.0),
                            ),
                            real(-32768.0),
                        ),
                        real(32767.0),
                    )
                    if norms
                    else late
                )
                squashed = minimum(rint(real(32768.0) * tanh(cell_2 * cell_scale)), real(32767.0))
                emitted = minimum(
                    maximum(
                        rint(
                            rint(real(32768.0) * sigmoid(to_emit / real(4096.0)))
                            * squashed
                            / real(1073741824.0)
                            / emitted_scale,
                        )
                        + emitted_zero_point_as_real,
                        real(-128.0),
                    ),
                    real(127.0),
                )
                write(EMITTED, inner, emitted)
        return status()

    return kernel


# projected[t, n, p] = sum((emitted[t, n, j] - emitted_zero_point) * projection[p, j] for j in H) +
#     projection_bias[p] if projects else 0
# hidden[t, n, p] = clip(round(projected[t, n, p] * projection_factor) + h_zero_point, low, high) if projects
#     else padded(emitted[t, n, p], 0)
# y[t, n, p] = hidden[t, n, p]
def integer_lstm_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [EMITTED, PROJECTION, PROJECTION_BIAS, P, EMITTED_2, HIDDEN, Y] = operands(variant)
    [real, T, int32] = map(converter, variant.types)
    [projects] = variant.flags
    running_projected_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        emitted_zero_point = scalar(0, int64)
        projection_factor = scalar(1, real)
        h_zero_point = scalar(2, int64)
        low = scalar(3, int64)
        high = scalar(4, int64)
        emitted_length = scalar(5, int64)
        is_used = scalar(6, int64)
        emitted_stride = scalar(7, int64)
        for outer in outer_steps(lo, hi):
            emitted_zero_point_as_real = real(emitted_zero_point)
            projection_bias = read(PROJECTION_BIAS, outer, int32)
            p = read(P, outer, int64)
            part = (p >= int64(0)) & (p < emitted_length)
            emitted_2 = read(
                EMITTED_2,
                outer,
                real,
                checked(0, outer, p, emitted_length, (is_used != int64(0)) & part) * emitted_stride,
            )
            for inner in inner_steps(running_projected_sum):
                emitted = read(EMITTED, inner, real)
                projection = read(PROJECTION, inner, T)
                feed(running_projected_sum, (emitted - emitted_zero_point_as_real) * real(projection))
            if save_partial_results(nest):
                continue
            projected_sum = outcome(running_projected_sum)
            projected = projected_sum + real(projection_bias) if projects else real(0.0)
            hidden = (
                minimum(
                    maximum(rint(projected * projection_factor) + real(h_zero_point), real(low)), real(high),
                )
                if projects
                else select(part, emitted_2, real(0.0))
            )
            write(HIDDEN, outer, hidden)
            write(Y, outer, hidden)
        return status()

    return kernel
