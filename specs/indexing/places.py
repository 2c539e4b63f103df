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
