"""The tables in frames that are made again whenever open sizes are bound."""

import numpy as np

from ..._dtypes import Array
from .window import AxisWindow


def row_offsets(least: int, *axes: int) -> Array:
    """From an extent and a stride for each axis of a block. The last row is repeated up to `least`."""
    table = np.zeros(1, np.int64)
    for extent, stride in zip(axes[::2], axes[1::2]):
        table = (table[:, None] + np.arange(extent) * stride).ravel()
    return table if len(table) >= least else table[np.minimum(np.arange(least), len(table) - 1)]


def window_records(steps: int, sources: int, *numbers: int) -> Array:
    """For each step of a window, its real taps and each port's offset at the first.

    `numbers` are an `AxisWindow`, and then the ports' strides along the steps, the sources and the taps.
    """
    fields, places = len(AxisWindow._fields), np.arange(steps)
    reached, taps, exists = AxisWindow._make(numbers[:fields]).sources(steps)
    real = exists & (reached >= 0) & (reached < sources)
    first, strides = real.argmax(1), np.reshape(numbers[fields:], (3, -1))
    offsets = np.stack([places, reached[places, first], taps[places, first]], 1) @ strides
    return np.column_stack([real.sum(1), offsets]).ravel()
