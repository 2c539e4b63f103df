"""Sampling images at given points, for references."""

from typing import Any

import numpy as np


def sampled_images(x: Any, grid: Any, mode: Any, padding: str, align_corners: Any) -> Any:
    columns, rows = (
        _cell_weights(grid[..., axis], x.shape[3 - axis], mode, padding, align_corners) for axis in (0, 1)
    )
    weights = (rows[..., None] * columns[..., None, :])[:, None]
    return np.where(weights == 0, 0, weights * x[:, :, None, None]).sum((-2, -1))


def _cell_weights(points: Any, size: Any, mode: Any, padding: str, align_corners: Any) -> Any:
    if padding == "reflection":
        points = np.abs(np.mod(points - 1, 4) - 2) - 1  # exactly, since `nearest` rounds ties
    first, last = (0, size - 1) if align_corners else (-0.5, size - 0.5)
    places = first + (points + 1) / 2 * (last - first)
    places = places if padding == "zeros" else places.clip(0, size - 1)
    places = np.rint(places) if mode == "nearest" else places
    return np.maximum(0, 1 - np.abs(places[..., None] - np.arange(size)))


def moved_taps(x: Any, offsets: Any, mask: Any, ksize: Any, strides: Any, dilations: Any, pads: Any) -> Any:
    ksize, strides, dilations = (np.resize(each, 2) for each in (ksize, strides, dilations))
    pads = np.repeat(pads, 4 // np.size(pads))
    (batch, channels), taps, sizes = x.shape[:2], ksize[0] * ksize[1], offsets.shape[2:]
    groups = offsets.shape[1] // (2 * taps)
    moves = offsets.reshape(batch, groups, 1, taps, 2, *sizes)
    tap_places, window_places = np.indices(ksize).reshape(2, taps, 1, 1), np.indices(sizes)
    weights = []
    for axis in (0, 1):
        places = window_places[axis] * strides[axis] + tap_places[axis] * dilations[axis] - pads[2 * axis]
        distances = moves[:, :, :, :, axis, ..., None] + (places[..., None] - np.arange(x.shape[2 + axis]))
        weights.append(np.maximum(0, 1 - np.abs(distances)))
    both = weights[0][..., None] * weights[1][..., None, :]
    images = x.reshape(batch, groups, channels // max(groups, 1), 1, 1, 1, *x.shape[2:])
    y = np.where(both == 0, 0, both * images).sum((-2, -1))
    y = y if mask is None else y * mask.reshape(batch, groups, 1, taps, *sizes)
    return y.reshape(batch, channels * taps, *sizes)


def crop_maps(points: Any, direction: Any, size: Any, scale: Any, angle: float) -> Any:
    """With the plane as the complex numbers."""
    turn = np.exp(1j * (angle - np.arctan2(direction[:, 1], direction[:, 0])))[:, None]
    turned = (points[..., 0] + 1j * points[..., 1]) * turn
    across, down = (np.ptp(part, axis=1) * factor for part, factor in zip((turned.real, turned.imag), scale))
    left, top = (
        (part.min(1) + part.max(1) - side) / 2 for part, side in ((turned.real, across), (turned.imag, down))
    )
    columns = np.stack([across / size[0], 1j * down / size[1], left + 1j * top], axis=1) / turn
    return np.stack([columns.real, columns.imag], axis=1)
