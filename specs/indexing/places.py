"""Gathers and scatters, one slice at a time, for references."""

from typing import Any

import numpy as np


def coordinates(indices: Any) -> Any:
    return tuple(np.moveaxis(indices, -1, 0))


def taken(x: Any, indices: Any, axis: int, batch_dims: int) -> Any:
    y = np.empty(x.shape[:axis] + indices.shape[batch_dims:] + x.shape[axis + 1 :], x.dtype)
    for batch in np.ndindex(x.shape[:batch_dims]) if y.size else ():
        y[batch] = np.take(x[batch], indices[batch], axis - batch_dims)
    return y


def scattered(x: Any, indices: Any, updates: Any, combine: Any) -> Any:
    y = x.copy()
    for entry in np.ndindex(indices.shape[:-1]):
        place = tuple(indices[entry])
        y[place] = combine(y[place], updates[entry])
    return y


def reduced_into(x: Any, indices: Any, updates: Any, reduction: str) -> Any:
    if reduction == "mean":
        counts = scattered(np.ones(x.shape, int), indices, np.ones(updates.shape, int), np.add)
        totals = scattered(x, indices, updates, np.add)
        return totals / counts if x.dtype.kind == "f" else (totals // counts).astype(x.dtype)
    ufuncs = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}
    return scattered(x, indices, updates, ufuncs.get(reduction, lambda old, new: new))


def whole_coordinates(indices: Any, axis: int) -> Any:
    """Each element's own coordinates along a last axis, but with its value for that along `axis`."""
    places = np.indices(indices.shape)
    places[axis] = indices
    return np.moveaxis(places, 0, -1)


def reduced_along(x: Any, indices: Any, updates: Any, axis: int, reduction: str) -> Any:
    slices = np.moveaxis(updates, range(axis, axis + indices.ndim), range(indices.ndim))
    return np.moveaxis(reduced_into(np.moveaxis(x, axis, 0), indices[..., None], slices, reduction), 0, axis)
