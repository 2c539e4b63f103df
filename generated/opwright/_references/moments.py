# Generated: a copy of normalization/moments.py among the specs. Do not edit.
"""Normalisations in plain NumPy, for references."""

from typing import Any

import numpy as np


def lying_from(parameter: Any, x: Any, axis: Any) -> Any:
    """The parameter with axes added, so that its first broadcasts against axis `axis` of `x`."""
    if parameter.ndim == 0:
        return parameter
    return parameter.reshape(parameter.shape + (1,) * (x.ndim - axis % x.ndim - parameter.ndim))


def rescaled(x: Any, gain: Any, bias: Any, axis: Any) -> Any:
    scaled = x if gain is None else x * lying_from(gain, x, axis)
    return scaled if bias is None else scaled + lying_from(bias, x, axis)


def standard_scores(x: Any, axes: Any, epsilon: Any) -> Any:
    if x.size == 0:
        return x
    return (x - x.mean(tuple(axes), keepdims=True)) / np.sqrt(x.var(tuple(axes), keepdims=True) + epsilon)


def log_shares(x: Any, axes: Any, beta: float) -> Any:
    """The log of each share of `exp(beta * x)`. The largest are counted apart, so a small log is exact."""
    lower = beta * (x - x.max(tuple(axes), keepdims=True, initial=-np.inf))
    others = np.where(lower == 0, 0, np.exp(lower)).sum(tuple(axes), keepdims=True)
    return lower - np.log1p(others + ((lower == 0).sum(tuple(axes), keepdims=True) - 1))


def mean_of_neighbours(x: Any, axes: Any, size: Any) -> Any:
    """Over a window of `size` along each of the axes, with zeros beyond the ends."""
    for axis in axes:
        rows = np.moveaxis(x, axis, 0)
        sums = np.zeros_like(rows)
        for n in range(len(rows)):
            sums[n] = rows[max(n - (size - 1) // 2, 0) : n + size // 2 + 1].sum(0)
        x = np.moveaxis(sums / size, 0, axis)
    return x


def other_axes(x: Any, axis: int) -> tuple[int, ...]:
    return tuple(other for other in range(x.ndim) if other != axis % x.ndim)


def through_scores(g: Any, scores: Any, axes: Any) -> Any:
    """The gradient `g` of standard scores, less what their mean and their variance take back."""
    if g.size == 0:
        return g
    return g - g.mean(axes, keepdims=True) - scores * (g * scores).mean(axes, keepdims=True)
