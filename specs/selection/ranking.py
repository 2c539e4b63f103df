"""References for the ops that rank values."""

from typing import Any

import numpy as np


def _ranks(x: Any) -> Any:
    """Each value's place among the distinct values, with NaN last."""
    return np.unique(x, return_inverse=True)[1].reshape(x.shape)


def best_along(x: Any, k: Any, axis: Any, largest: bool) -> Any:
    order = np.argsort(-_ranks(x) if largest else _ranks(x), axis, kind="stable").take(range(k), axis)
    return np.take_along_axis(x, order, axis), order


def distinct(x: Any, axis: Any, ascending: Any) -> Any:
    x, axis = (x.ravel(), 0) if axis is None else (x, axis)
    slices = [tuple(part.ravel().tolist()) for part in np.moveaxis(_ranks(x), axis, 0)]
    firsts: dict[Any, int] = {}
    for position, part in enumerate(slices):
        firsts.setdefault(part, position)
    places = {part: place for place, part in enumerate(sorted(firsts) if ascending else firsts)}
    first = np.array([firsts[part] for part in places], np.int64)
    inverse = np.array([places[part] for part in slices], np.int64)
    return x.take(first, axis), first, inverse, np.bincount(inverse)


def first_largest(x: Any, axes: Any) -> Any:
    axes = sorted(axis % x.ndim for axis in axes)
    ends = range(-len(axes), 0)
    moved = np.moveaxis(x, axes, ends)
    if not x.size:
        return x
    rows = moved.reshape(*moved.shape[: x.ndim - len(axes)], -1)
    marks = np.arange(rows.shape[-1]) == rows.argmax(-1)[..., None]
    return np.moveaxis(marks.reshape(moved.shape), ends, axes) * 1.0
