"""NumPy references that need loops."""

from typing import Any

import numpy as np


def ref_softmax(s: Any) -> Any:
    e = np.exp(s - s.max(-1, keepdims=True, initial=-np.inf))
    return e / e.sum(-1, keepdims=True)


def ref_attention(
    q: Any, k: Any, v: Any, causal: Any = False, window: Any = 0, softcap: Any = 0.0, slopes: Any = None
) -> Any:
    g = q.shape[1] // max(k.shape[1], 1)
    k, v = np.repeat(k, g, 1), np.repeat(v, g, 1)
    s = q @ k.swapaxes(-1, -2) / np.sqrt(q.shape[-1])
    if softcap:
        s = softcap * np.tanh(s / softcap)
    d = np.arange(q.shape[2])[:, None] + k.shape[2] - q.shape[2] - np.arange(k.shape[2])
    if slopes is not None:
        s = s - slopes[:, None, None] * d
    if causal:
        s = np.where(d >= 0, s, -np.inf)
    if window:
        s = np.where(d < window, s, -np.inf)
    return ref_softmax(s) @ v


def ref_linear_scan(a: Any, x: Any) -> Any:
    y, h = np.zeros_like(x), 0
    for t in range(x.shape[-1]):
        y[..., t] = h = a[..., t] * h + x[..., t]
    return y


def ref_selective_scan(u: Any, dt: Any, a: Any, bm: Any, cm: Any) -> Any:
    y, h = np.zeros_like(u), np.zeros((u.shape[0], *a.shape))
    for t in range(u.shape[1]):
        h = np.exp(dt[:, t, :, None] * a) * h + (dt * u)[:, t, :, None] * bm[:, t, None]
        y[:, t] = (h * cm[:, t, None]).sum(-1)
    return y


def ref_segment_sum(x: Any, ids: Any, n: Any) -> Any:
    y = np.zeros((n, x.shape[1]))
    np.add.at(y, ids, x)
    return y


def ref_bilateral(x: Any, radius: Any, sigma_s: Any, sigma_r: Any) -> Any:
    h, w = x.shape[-2:]
    p = np.pad(x, [(0, 0), (radius, radius), (radius, radius)], mode="edge")
    num, den = np.zeros_like(x), np.zeros_like(x)
    for i, j in np.ndindex(2 * radius + 1, 2 * radius + 1):
        v = p[:, i : i + h, j : j + w]
        k = np.exp(
            -((i - radius) ** 2 + (j - radius) ** 2) / (2 * sigma_s**2) - (v - x) ** 2 / (2 * sigma_r**2)
        )
        num, den = num + k * v, den + k
    return num / den


def ref_put(cache: Any, new: Any, at: Any) -> Any:
    y = cache.copy()
    y[at] = new
    return y


def ref_gru(x: Any, wi: Any, wh: Any) -> Any:
    y, h = np.zeros((*x.shape[:2], wh.shape[1])), np.zeros((x.shape[1], wh.shape[1]))
    for t in range(len(x)):
        a, b = np.split(x[t] @ wi.T, 3, 1), np.split(h @ wh.T, 3, 1)
        r, z = 1 / (1 + np.exp(-a[0] - b[0])), 1 / (1 + np.exp(-a[1] - b[1]))
        y[t] = h = (1 - z) * np.tanh(a[2] + r * b[2]) + z * h
    return y
