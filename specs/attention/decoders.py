"""Attention, its cache and its positions, for references."""

from typing import Any

import numpy as np


def attended_causally(
    q: Any,
    k: Any,
    v: Any,
    starts: Any,
    last_keys: Any,
    bias: Any,
    sinks: Any,
    scale: Any,
    window: int,
    softcap: float,
) -> Any:
    batch, heads, queries, depth = q.shape
    k, v = (np.repeat(each, heads // max(each.shape[1], 1), 1) for each in (k, v))
    scores = q @ k.swapaxes(2, 3) * (max(depth, 1) ** -0.5 if scale is None else scale)
    scores = (softcap * np.tanh(scores / softcap) if softcap else scores) + (0 if bias is None else bias)
    y = np.zeros((batch, heads, queries, v.shape[3]), scores.dtype)
    for b, i in np.ndindex(batch, queries):
        position = i + (k.shape[2] - queries if starts is None else int(starts[b]))
        end = 1 + min(position, k.shape[2] - 1 if last_keys is None else int(last_keys[b]))
        seen = np.arange(max(end - window, 0) if window else 0, end)
        row = scores[b, :, i][:, seen]
        row = row if sinks is None else np.concatenate([row, sinks[:, None]], 1)
        weights = np.exp(row - row.max(1, keepdims=True))
        shares = (weights / weights.sum(1, keepdims=True))[:, : len(seen)]
        y[b, :, i] = np.einsum("hj,hje->he", shares, v[b][:, seen])
    return y


def appended(x: Any, starts: Any, past: Any, length: int | None) -> Any:
    past = x[:, :, :0] if past is None else past
    rows = past.shape[2] + x.shape[2] if length is None else length
    y = np.zeros((*x.shape[:2], rows, x.shape[3]), x.dtype)
    for b, start in enumerate(starts):
        y[b, :, : start + x.shape[2]] = np.concatenate([past[b, :, :start], x[b]], 1)
    return y


def turned(x: Any, cos: Any, sin: Any, interleaved: bool) -> Any:
    real, imaginary = (x[..., ::2], x[..., 1::2]) if interleaved else np.split(x, 2, -1)
    parts = real * cos - imaginary * sin, imaginary * cos + real * sin
    return np.stack(parts, -1 if interleaved else -2).reshape(x.shape)
