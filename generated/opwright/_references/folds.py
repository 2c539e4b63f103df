# Generated: a copy of reduction/folds.py among the specs. Do not edit.
"""Reductions in plain NumPy, for references."""

import math
from typing import Any

import numpy as np


def _axis_numbers(x: Any, axes: Any) -> Any:
    return tuple(range(x.ndim)) if axes is None else tuple(int(axis) % x.ndim for axis in np.ravel(axes))


def _limits(dtype: Any) -> Any:
    if dtype.kind in "iu":
        return np.iinfo(dtype).min, np.iinfo(dtype).max
    return (False, True) if dtype.kind == "b" else (-np.inf, np.inf)


def over_axes(ufunc: Any, x: Any, axes: Any, keep_dims: bool) -> Any:
    lowest, highest = _limits(x.dtype)
    initial = {np.maximum: lowest, np.minimum: highest}.get(ufunc, ufunc.identity)
    return ufunc.reduce(x, _axis_numbers(x, axes), x.dtype, keepdims=keep_dims, initial=initial)


def mean_over_axes(x: Any, axes: Any, keep_dims: bool) -> Any:
    count = math.prod(x.shape[axis] for axis in _axis_numbers(x, axes))
    if x.dtype.kind == "f":
        return over_axes(np.add, x, axes, keep_dims) / np.float64(count)
    total = over_axes(np.add, x.astype(np.int64 if x.dtype.kind == "i" else np.uint64), axes, keep_dims)
    count = max(count, 1)
    return ((total - np.fmod(total, count)) // count).astype(x.dtype)


def position_over_axes(find: Any, x: Any, axes: Any, keep_dims: bool) -> Any:
    reduced = sorted(_axis_numbers(x, axes))
    kept = [axis for axis in range(x.ndim) if axis not in reduced]
    shape = [*(x.shape[axis] for axis in kept), math.prod(x.shape[axis] for axis in reduced)]
    positions = find(x.transpose([*kept, *reduced]).reshape(shape), -1)
    return np.expand_dims(positions, reduced) if keep_dims else positions


def ranked_along(
    x: Any, axis: Any, largest: bool, count: Any, keep_dims: bool, values: Any, last_wins: Any
) -> Any:
    searched = np.flip(x, axis) if last_wins else x
    if count == 1:
        order = (np.argmax if largest else np.argmin)(searched, axis, keepdims=True)
    else:
        ranks = np.unique(searched, return_inverse=True)[1].reshape(x.shape)
        order = np.argsort(-ranks if largest else ranks, axis, kind="stable").take(range(count), axis)
    indices = x.shape[axis] - 1 - order if last_wins else order
    result = np.take_along_axis(x, indices, axis) if values else indices
    return result if keep_dims or count > 1 else result.squeeze(axis)


def shared_among_largest(g: Any, x: Any, axes: Any) -> Any:
    along = _axis_numbers(x, axes)
    wins = x == x.max(along, keepdims=True, initial=-np.inf)
    ties = wins.sum(along, keepdims=True)
    return np.where(wins, g.reshape(ties.shape) / ties, 0)


def over_segments(x: Any, ids: Any, segments: int, reduction: str) -> Any:
    ufunc = {"sum": np.add, "prod": np.multiply, "max": np.maximum, "min": np.minimum}[reduction]
    y = np.empty((segments, *x.shape[ids.ndim :]), x.dtype)
    for segment in range(segments):
        y[segment] = over_axes(ufunc, x[ids == segment], 0, False)
    return y
