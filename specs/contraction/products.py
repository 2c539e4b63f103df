"""References for matrix products, convolutions and LSTM."""

from typing import Any

import numpy as np


def flipped(matrix: Any, swap: bool) -> Any:
    return np.swapaxes(matrix, -1, -2) if swap and matrix.ndim > 1 else matrix


def added(bias: Any) -> Any:
    """The real values of a bias."""
    if bias is not None and bias.dtype.kind != "f":
        raise TypeError("the reference sees no scales, so it needs an int32 bias as a QTensor")
    return 0 if bias is None else bias


def centred(values: Any, zero_point: Any, axis: int) -> Any:
    """Integers less their zero point, of which a vector lies along `axis`."""
    if zero_point is None:
        return values.astype(np.int64)
    if zero_point.size == 1:
        zero_point = zero_point.reshape(())
    elif zero_point.ndim == 1:
        zero_point = zero_point.reshape([-1] + [1] * (values.ndim - 1 - axis % values.ndim))
    return values.astype(np.int64) - zero_point


def _letters(layout: str, rank: int) -> str:
    """One letter for each axis, with digits for the spatial ones."""
    return layout.replace("HW", "0123456789"[: rank - 2])


def _to_layout(array: Any, layout: str, wanted: str) -> Any:
    return array.transpose([_letters(layout, array.ndim).index(a) for a in _letters(wanted, array.ndim)])


def _per_axis(values: Any, rank: int, data_format: str) -> Any:
    values = np.atleast_1d(values)
    if len(values) == rank + 2:
        return values[2:] if data_format == "NCHW" else values[1:-1]
    return np.broadcast_to(values, rank)


def _margins(pads: Any, rank: int) -> Any:
    pads = np.atleast_1d(pads)
    return pads.reshape(rank, 2).T if len(pads) == 2 * rank else np.broadcast_to(pads, (2, rank))


def _halves(total: Any, padding: str) -> Any:
    smaller = np.maximum(total, 0) // 2
    larger = np.maximum(total, 0) - smaller
    return (smaller, larger) if padding.upper() == "SAME" else (larger, smaller)


def _cells(tap: Any, counts: Any, strides: Any, dilations: Any) -> Any:
    """What one tap of every window touches."""
    return (..., *(slice(t * d, t * d + n * s, s) for t, n, s, d in zip(tap, counts, strides, dilations)))


def _with_bias(grouped: Any, bias: Any, data_format: str) -> Any:
    batch, groups, outputs, *sizes = grouped.shape
    y = grouped.reshape(batch, groups * outputs, *sizes)
    return _to_layout(y + np.reshape(added(bias), (-1, *[1] * len(sizes))), "NCHW", data_format)


def convolved(
    x: Any,
    w: Any,
    bias: Any,
    strides: Any,
    padding: str,
    pads: Any,
    dilations: Any,
    group: int,
    data_format: str,
    w_format: str,
) -> Any:
    x, w = _to_layout(x, data_format, "NCHW"), _to_layout(w, w_format, "OIHW")
    sizes, kernel = np.array(x.shape[2:]), w.shape[2:]
    strides, dilations = (_per_axis(values, len(sizes), data_format) for values in (strides, dilations))
    span = (np.array(kernel) - 1) * dilations + 1
    before, after = _margins(pads if padding.upper() == "CALCULATED" else 0, len(sizes))
    if padding.upper().startswith("SAME"):
        before, after = _halves((sizes - 1) // strides * strides + span - sizes, padding)
    counts = (sizes + before + after - span) // strides + 1

    x = np.pad(x, [(0, 0), (0, 0), *zip(before, after)])
    x = x.reshape(len(x), group, w.shape[1], *x.shape[2:])
    w = w.reshape(group, len(w) // group, *w.shape[1:])
    y = np.zeros((len(x), group, w.shape[1], *counts), np.result_type(x, w))
    for tap in np.ndindex(*kernel):
        y += np.einsum("ngc...,gmc->ngm...", x[_cells(tap, counts, strides, dilations)], w[(..., *tap)])
    return _with_bias(y, bias, data_format)


def filter_gradient(
    dy: Any,
    x: Any,
    ksize: Any,
    strides: Any,
    padding: str,
    pads: Any,
    dilations: Any,
    group: int,
    data_format: str,
    w_format: str,
) -> Any:
    dy, x = _to_layout(dy, data_format, "NCHW"), _to_layout(x, data_format, "NCHW")
    sizes, counts, kernel = np.array(x.shape[2:]), dy.shape[2:], np.broadcast_to(ksize, x.ndim - 2)
    strides, dilations = (_per_axis(values, len(sizes), data_format) for values in (strides, dilations))
    before, after = _margins(pads if padding.upper() == "CALCULATED" else 0, len(sizes))
    if padding.upper().startswith("SAME"):
        span = (kernel - 1) * dilations + 1
        before, after = _halves((sizes - 1) // strides * strides + span - sizes, padding)

    x = np.pad(x, [(0, 0), (0, 0), *zip(before, after)])
    x, dy = (each.reshape(len(each), group, each.shape[1] // group, *each.shape[2:]) for each in (x, dy))
    dw = np.zeros((group, dy.shape[2], x.shape[2], *kernel), x.dtype)
    for tap in np.ndindex(*kernel):
        products = np.einsum("ngm...,ngc...->gmc...", dy, x[_cells(tap, counts, strides, dilations)])
        dw[(..., *tap)] = products.sum(tuple(range(3, products.ndim)))
    return _to_layout(dw.reshape(group * dw.shape[1], *dw.shape[2:]), "OIHW", w_format)


def deconvolved(
    x: Any,
    w: Any,
    bias: Any,
    strides: Any,
    padding: str,
    pads: Any,
    dilations: Any,
    extra: Any,
    sizes: Any,
    group: int,
    data_format: str,
    w_format: str,
) -> Any:
    x, w = _to_layout(x, data_format, "NCHW"), _to_layout(w, w_format, "IOHW")
    counts, kernel = np.array(x.shape[2:]), w.shape[2:]
    strides, dilations, extra = (_per_axis(v, len(counts), data_format) for v in (strides, dilations, extra))
    whole = (counts - 1) * strides + (np.array(kernel) - 1) * dilations + 1 + extra
    before, after = _margins(pads if padding.upper() == "CALCULATED" else 0, len(counts))
    is_same = padding.upper().startswith("SAME")
    if sizes is None:
        sizes = counts * strides if is_same else whole - before - after
    sizes = np.broadcast_to(sizes, len(counts))
    if is_same:
        before, _ = _halves(whole - sizes, padding)

    # As in a convolution, x goes on with zeros, which matters only to weights that are not finite.
    margin = (
        (np.maximum(before + sizes, whole) + strides - 1) // strides
        if not np.isfinite(w).all()
        else 0 * counts
    )
    x = np.pad(x, [(0, 0), (0, 0), *zip(margin, margin)])
    counts, before, whole = counts + 2 * margin, before + margin * strides, whole + 2 * margin * strides
    x = x.reshape(len(x), group, len(w) // group, *counts)
    w = w.reshape(group, len(w) // group, *w.shape[1:])
    y = np.zeros((len(x), group, w.shape[2], *np.maximum(whole, before + sizes)))
    for tap in np.ndindex(*kernel):
        y[_cells(tap, counts, strides, dilations)] += np.einsum("ngc...,gcm->ngm...", x, w[(..., *tap)])
    kept: Any = (..., *map(slice, before, before + sizes))
    return _with_bias(y[kept], bias, data_format)


def lstm_states(
    x: Any,
    w: Any,
    r: Any,
    bias: Any,
    h0: Any,
    c0: Any,
    lengths: Any,
    peepholes: Any,
    direction: str,
    gate_clip: float | None,
    cell_clip: float | None,
    coupled: bool,
) -> Any:
    (steps, batch, _), (directions, _, width) = x.shape, r.shape
    y = np.zeros((steps, directions, batch, width))
    h, c = (np.zeros(y.shape[1:]) if first is None else np.array(first) for first in (h0, c0))

    def bounded(values: Any, bound: float | None) -> Any:
        return values if bound is None else np.clip(values, -bound, bound)

    def gate(values: Any) -> Any:
        return 0.5 + 0.5 * np.tanh(bounded(values, gate_clip) / 2)

    for d, n in np.ndindex(directions, batch):
        shift = 0 if bias is None else bias[d].reshape(2, -1).sum(0)
        peep = np.zeros((3, width)) if peepholes is None else peepholes[d].reshape(3, width)
        times = range(steps if lengths is None else lengths[n])
        for t in reversed(times) if d == 1 or direction == "reverse" else times:
            admit, emit, forget, cell = (w[d] @ x[t, n] + r[d] @ h[d, n] + shift).reshape(4, width)
            admit = gate(admit + peep[0] * c[d, n])
            kept = 1 - admit if coupled else gate(forget + peep[2] * c[d, n])
            c[d, n] = bounded(kept * c[d, n] + admit * np.tanh(bounded(cell, gate_clip)), cell_clip)
            y[t, d, n] = h[d, n] = gate(emit + peep[1] * c[d, n]) * np.tanh(c[d, n])
    return y, h, c


def _recurrent_states(step: Any, x: Any, r: Any, h0: Any, lengths: Any, direction: str) -> Any:
    """`step(d, x, h)` gives the next state of one sequence in one direction."""
    (steps, batch, _), (directions, _, width) = x.shape, r.shape
    y = np.zeros((steps, directions, batch, width))
    h = np.zeros(y.shape[1:]) if h0 is None else np.array(h0)
    for d, n in np.ndindex(directions, batch):
        times = range(steps if lengths is None else lengths[n])
        for t in reversed(times) if d == 1 or direction == "reverse" else times:
            y[t, d, n] = h[d, n] = step(d, x[t, n], h[d, n])
    return y, h


def gru_states(
    x: Any,
    w: Any,
    r: Any,
    bias: Any,
    h0: Any,
    lengths: Any,
    direction: str,
    gate_clip: Any,
    resets_product: bool,
) -> Any:
    most, width = gate_clip or np.inf, r.shape[2]
    shifts = np.zeros((len(r), 2, 3, width)) if bias is None else bias.reshape(len(r), 2, 3, width)

    def step(d: int, row: Any, h: Any) -> Any:
        of_x, matrices = (w[d] @ row).reshape(3, width) + shifts[d, 0], r[d].reshape(3, width, width)
        of_h = matrices @ h + shifts[d, 1]
        to_update, to_reset = np.clip(of_x[:2] + of_h[:2], -most, most)
        keep, take, reset = 1 / (1 + np.exp([-to_update, to_update, -to_reset]))
        past = reset * of_h[2] if resets_product else matrices[2] @ (reset * h) + shifts[d, 1, 2]
        return take * np.tanh(np.clip(of_x[2] + past, -most, most)) + keep * h

    return _recurrent_states(step, x, r, h0, lengths, direction)


def rnn_states(
    x: Any, w: Any, r: Any, bias: Any, h0: Any, lengths: Any, direction: str, gate_clip: Any, activation: str
) -> Any:
    def step(d: int, row: Any, h: Any) -> Any:
        total = w[d] @ row + r[d] @ h + (0 if bias is None else bias[d].reshape(2, len(h)).sum(0))
        total = np.clip(total, -(gate_clip or np.inf), gate_clip or np.inf)
        return np.tanh(total) if activation == "tanh" else np.maximum(total, 0)

    return _recurrent_states(step, x, r, h0, lengths, direction)
