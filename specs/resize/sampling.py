"""Resizing one position at a time, for references."""

import math
from typing import Any

import numpy as np


def source_positions(
    shape: Any, sizes: Any, scales: Any, axes: Any, coordinates: str, aspect: str, roi: Any
) -> Any:
    """By axis, the scale and where each result lies in the input."""
    count = len(scales) if sizes is None else sizes.size
    axes = [axis % len(shape) for axis in axes or range(-count, 0)]
    olds = [shape[axis] for axis in axes]
    if sizes is None:
        ratios = [_as_fraction(scale) for scale in scales]
        news = [int(n * top / bottom) for n, (top, bottom) in zip(olds, ratios)]
    else:
        news = sizes.ravel().tolist()
        ratios = [(new, old) if old else (1, 1) for new, old in zip(news, olds)]
        if aspect != "stretch":
            ratio = (min if aspect == "not_larger" else max)(ratios, key=lambda pair: pair[0] / pair[1])
            ratios, news = [ratio] * count, [int(n * ratio[0] / ratio[1] + 0.5) for n in olds]
    boxes = np.reshape(roi or [0] * count + [1] * count, (2, count)).T
    return {
        axis: (ratio[0] / ratio[1], [_position(i, old, new, ratio, coordinates, box) for i in range(new)])
        for axis, old, new, ratio, box in zip(axes, olds, news, ratios, boxes)
    }


def _as_fraction(scale: float) -> tuple[float, int]:
    fractions = ((round(scale * bottom), bottom) for bottom in range(1, 101))
    return next((pair for pair in fractions if abs(pair[0] / pair[1] / scale - 1) <= 2**-24), (scale, 1))


def _position(i: int, old: int, new: int, ratio: Any, coordinates: str, box: Any) -> Any:
    top, bottom = ratio
    centre = (i + 0.5) * bottom / top
    if coordinates in ("align_corners", "tf_crop_and_resize"):
        low, high = box if coordinates == "tf_crop_and_resize" else (0, 1)
        if new == 1:
            return 0 if coordinates == "align_corners" else (low + high) * (old - 1) / 2
        return low * (old - 1) + i * (high - low) * (old - 1) / (new - 1)
    return {
        "asymmetric": i * bottom / top,
        "half_pixel": centre - 0.5,
        "half_pixel_symmetric": centre - 0.5 + (old - new * bottom / top) / 2,
        "pytorch_half_pixel": centre - 0.5 if new > 1 else 0,
        "tf_half_pixel_for_nn": centre,
    }[coordinates]


def interpolated(
    x: Any, grids: Any, mode: str, nearest: str, a: float, antialias: bool, exclude: bool
) -> Any:
    y = x if mode == "nearest" else x.astype(np.float64)
    for axis, (scale, positions) in grids.items():
        rows = np.moveaxis(y, axis, 0)
        result = np.empty((len(positions), *rows.shape[1:]), y.dtype)
        for i, position in enumerate(positions):
            if mode == "nearest":
                result[i] = rows[np.clip(_ROUNDINGS[nearest](position), 0, len(rows) - 1)]
            elif positions == list(range(len(rows))):
                result[i] = rows[i]
            else:
                result[i] = _filter_at(rows, position, min(scale, 1) if antialias else 1, mode, a, exclude)
        y = np.moveaxis(result, 0, axis)
    if x.dtype.kind == "f" or mode == "nearest":
        return y
    limits = np.iinfo(x.dtype)
    return np.array([min(max(round(round(v, 6)), limits.min), limits.max) for v in y.flat], x.dtype).reshape(
        y.shape
    )


_ROUNDINGS = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round_prefer_floor": lambda position: math.ceil(position - 0.5),
    "round_prefer_ceil": lambda position: math.floor(position + 0.5),
}


def _filter_at(rows: Any, position: float, scale: float, mode: str, a: float, exclude: bool) -> Any:
    reach = math.ceil((1 if mode == "linear" else 2) / scale)
    total: Any = 0
    weights: Any = 0
    for cell in range(math.floor(position) - reach + 1, math.floor(position) + reach + 1):
        d = abs(cell - position) * scale
        if exclude and not 0 <= cell < len(rows):
            weight: Any = 0
        elif mode == "linear":
            weight = max(1 - d, 0)
        elif d <= 1:
            weight = np.polyval([a + 2, -a - 3, 0, 1], d)
        else:
            weight = a * np.polyval([1, -5, 8, -4], d) if d < 2 else 0
        total, weights = total + weight * rows[np.clip(cell, 0, len(rows) - 1)], weights + weight
    return total / (weights or 1)


def beyond_image_as(value: float, y: Any, shape: Any, grids: Any) -> Any:
    y = y.copy()
    for axis, (_, positions) in grids.items():
        np.moveaxis(y, axis, 0)[[not 0 <= position <= shape[axis] - 1 for position in positions]] = value
    return y
