# Generated: a copy of movement/blocks.py among the specs. Do not edit.
"""Rearrangements by blocks and by sequences, for references."""

from typing import Any

import numpy as np


def reversed_prefixes(x: Any, lengths: Any, batch_axis: int, time_axis: int) -> Any:
    y = x.copy()
    for sequence, length in zip(np.moveaxis(y, (batch_axis, time_axis), (0, 1)), lengths):
        sequence[:length] = sequence[:length][::-1].copy()
    return y


def every_block(place: Any, block: Any) -> Any:
    """The index of one place in every block, on the axes after the first."""
    return slice(None), *(slice(at, None, step) for at, step in zip(place, block))


def interleaved_batches(x: Any, block: Any, crops: Any) -> Any:
    parts = np.split(x, np.prod(block, dtype=int))
    whole = np.empty(np.multiply(parts[0].shape, [1, *block] + [1] * (x.ndim - 1 - len(block))), x.dtype)
    for place, part in zip(np.ndindex(block), parts):
        whole[every_block(place, block)] = part
    return whole[(slice(None), *(slice(lo, n - hi) for (lo, hi), n in zip(crops or (), whole.shape[1:])))]


def spread_channels(x: Any, size: int, mode: str, data_format: str) -> Any:
    axis = data_format.index("C")
    cells = np.moveaxis(x, axis, -1)
    count = cells.shape[-1] // size**2
    parts = [cells[..., _channels(cell, size, count, mode)] for cell in range(size**2)]
    return np.moveaxis(interleaved_batches(np.concatenate(parts), (size, size), None), -1, axis)


def gathered_blocks(x: Any, size: int, mode: str, data_format: str) -> Any:
    axis = data_format.index("C")
    image = np.moveaxis(x, axis, -1)
    parts = [image[every_block(place, (size, size))] for place in np.ndindex(size, size)]
    stacked = np.stack(parts, -2 if mode == "DCR" else -1)
    return np.moveaxis(stacked.reshape(*stacked.shape[:3], size**2 * image.shape[-1]), -1, axis)


def _channels(cell: int, size: int, count: int, mode: str) -> slice:
    return slice(cell * count, (cell + 1) * count) if mode == "DCR" else slice(cell, None, size**2)
