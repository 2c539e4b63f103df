# Generated: a copy of contraction/cells.py among the specs. Do not edit.
"""References for the LSTMs with a projection."""

from typing import Any

import numpy as np


def _logistic(values: Any) -> Any:
    return 0.5 + 0.5 * np.tanh(values / 2)


def _bounded(values: Any, bound: float | None) -> Any:
    return values if bound is None else np.clip(values, -bound, bound)


def _by_gate(vector: Any, count: int, width: int) -> Any:
    return np.zeros((count, width)) if vector is None else np.float64(vector).reshape(count, width)


def projected_states(
    x: Any,
    w: Any,
    r: Any,
    bias: Any,
    h0: Any,
    c0: Any,
    peepholes: Any,
    gains: Any,
    projection: Any,
    projection_bias: Any,
    cell_clip: float | None,
    projection_clip: float | None,
    epsilon: float,
) -> Any:
    (steps, batch, _), width = x.shape, len(w) // 4
    y = np.zeros((steps, batch, r.shape[1]))
    h = np.zeros(y.shape[1:]) if h0 is None else h0
    c = np.zeros((batch, width)) if c0 is None else c0

    def finished(gate: int, values: Any, seen: Any) -> Any:
        if peepholes is not None and gate < 3:
            values = values + _by_gate(peepholes, 3, width)[gate] * seen
        if gains is not None and width:
            deviation = np.sqrt(values.var(1, keepdims=True) + epsilon)
            values = (values - values.mean(1, keepdims=True)) / deviation * _by_gate(gains, 4, width)[gate]
        return values + _by_gate(bias, 4, width)[gate]

    for t in range(steps):
        sums = np.split(x[t] @ w.T + h @ r.T, 4, axis=1)
        admit, forget, candidate = (finished(gate, sums[gate], c) for gate in (0, 2, 3))
        c = _bounded(_logistic(forget) * c + _logistic(admit) * np.tanh(candidate), cell_clip)
        h = _logistic(finished(1, sums[1], c)) * np.tanh(c)
        if projection is not None:
            h = _bounded(h @ projection.T + _by_gate(projection_bias, 1, len(projection)), projection_clip)
        y[t] = h
    return y


def _stored(values: Any, bits: int = 16) -> Any:
    return np.clip(np.rint(values), -(2 ** (bits - 1)), 2 ** (bits - 1) - 1)


def _normalised_steps(values: Any, gains: Any, bias: Any, scale: float) -> Any:
    width = max(values.shape[1], 1)
    mean = np.trunc(1024 * values.sum(1, keepdims=True) / width)
    variance = np.trunc((np.square(values).sum(1, keepdims=True) * (2**20 // width) - mean * mean) / 2**20)
    variance = np.where(variance < 1, max(1, np.floor(10000 * scale)), variance)
    normal = np.rint((1024 * values - mean) / np.sqrt(variance))
    return _stored(np.rint((normal * gains + bias) / 1024) * scale * 4096)


def integer_states(
    x: Any,
    w: Any,
    r: Any,
    bias: Any,
    h0: Any,
    c0: Any,
    peepholes: Any,
    gains: Any,
    projection: Any,
    projection_bias: Any,
    of_gates: tuple[Any, ...],
    scales: tuple[float, ...],
    points: tuple[int, ...],
    clips: tuple[int | None, ...],
    coupled: bool,
) -> Any:
    x_factors, h_factors, peephole_factors, gain_scales = of_gates
    (cell_scale, emitted_scale, projection_factor), (x_point, h_point, emitted_point) = scales, points
    width, h, c = len(w) // 4, np.float64(h0), np.float64(c0)
    w, r, bias = np.split(np.float64(w), 4), np.split(np.float64(r), 4), _by_gate(bias, 4, width)
    y = np.zeros((len(x), *h.shape), np.int8)

    def activated(gate: int, row: Any) -> Any:
        of_x = (row - x_point) @ w[gate].T + (bias[gate] if gains is None else 0)
        steps = _stored(
            _stored(of_x * x_factors[gate]) + np.rint((h - h_point) @ r[gate].T * h_factors[gate])
        )
        if gate < 3:
            steps = _stored(steps + np.rint(_by_gate(peepholes, 3, width)[gate] * c * peephole_factors[gate]))
        if gains is not None:
            steps = _normalised_steps(steps, _by_gate(gains, 4, width)[gate], bias[gate], gain_scales[gate])
        return _stored(2**15 * (np.tanh if gate == 3 else _logistic)(steps / 2**12))

    for t, row in enumerate(x.astype(np.float64)):
        forget = activated(2, row)
        added = (32767 - forget if coupled else activated(0, row)) * activated(3, row)
        c = _bounded(_stored(np.rint(forget * c / 2**15) + np.rint(added / 2**30 / cell_scale)), clips[0])
        emitted = activated(1, row) * _stored(2**15 * np.tanh(c * cell_scale))
        h = _stored(np.rint(emitted / 2**30 / emitted_scale) + emitted_point, 8)
        if projection is not None:
            total = (h - emitted_point) @ np.float64(projection).T + _by_gate(
                projection_bias, 1, len(projection)
            )
            h = _bounded(_stored(np.rint(total * projection_factor) + h_point, 8), clips[1])
        y[t] = h
    return y
