"""Helpers that turn a resize into passes along one axis each, with tables of indices and weights."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from ..._dtypes import Array
from ..._errors import ArgumentError
from ..._ir.views import View, constant, fresh
from ..patterns import axis_numbers
from .tensors import ReduceStep, ints

__all__ = ["filter_steps", "nearest_steps", "resize_grids", "whole_factors", "whole_repeats", "within_image"]

_MOST_DENOMINATOR = 100
_MOST_ENTRIES = 1 << 27  # in one table


class Grid(NamedTuple):
    axis: int
    size: int
    scale: float
    positions: Array  # where each result lies in the input


def resize_grids(
    x: View, sizes: Any, scales: Any, axes: Any, coordinates: str, aspect: str, roi: Any
) -> list[Grid]:
    """The axes that change, in the order that makes the least work."""
    if (sizes is None) == (scales is None):
        raise ArgumentError("the call needs either sizes or scales=")
    given = scales if sizes is None else ints(sizes)
    named = f"{'scales' if sizes is None else 'sizes'} is {given}"
    numbers = axis_numbers(
        "axes", range(max(x.ndim - len(given), 0), x.ndim) if axes is None else axes, x.ndim
    )
    if len(numbers) != len(given) or len(roi or (*given, *given)) != 2 * len(given):
        raise ArgumentError(f"{named}, but needs one element, and roi two, for each of the axes {numbers}")
    olds = [x.shape[axis] for axis in numbers]
    if not all(0 <= n < math.inf for n in given) or not all(map(math.isfinite, roi or ())):
        raise ArgumentError(f"{named} and roi is {roi}, but all must be finite, and no size negative")
    if sizes is None:
        ratios = [_ratio(scale) for scale in given]
        news = [math.floor(n * top / bottom) for n, (top, bottom) in zip(olds, ratios)]
    else:
        ratios, news = [(new, old) if old else (1, 1) for new, old in zip(given, olds)], list(given)
    if sizes is not None and aspect != "stretch" and ratios:
        top, bottom = sorted(ratios, key=lambda ratio: ratio[0] / ratio[1])[
            0 if aspect == "not_larger" else -1
        ]
        ratios, news = [(top, bottom)] * len(olds), [math.floor(n * top / bottom + 0.5) for n in olds]
    grids = []
    for n, (axis, old, new, (top, bottom)) in enumerate(zip(numbers, olds, news, ratios)):
        if (new and not old) or new > _MOST_ENTRIES:
            raise ArgumentError(f"{named}, but axis {axis} cannot go from length {old} to {new}")
        box = roi[n :: len(given)] if roi and coordinates == "tf_crop_and_resize" else (0, 1)
        positions = _positions(old, new, top or 1, bottom, coordinates, *box)
        if new != old or (positions != np.arange(new)).any():
            grids.append(Grid(axis, old, top / bottom, positions))
    # A pass along the fastest axis gathers element by element, so it gets the smallest tensor that it can.
    return sorted(grids, key=lambda g: (g.scale >= 1, abs(x.strides[g.axis]) * (1 if g.scale >= 1 else -1)))


def _ratio(scale: float) -> tuple[float, float]:
    """A model holds 1.2 or 1/3 in float32, whose rounding must not decide which element is nearest."""
    near = Fraction(scale).limit_denominator(_MOST_DENOMINATOR)
    return (near.numerator, near.denominator) if math.isclose(near, scale, rel_tol=2**-24) else (scale, 1)


def _positions(
    old: int, new: int, top: float, bottom: float, coordinates: str, low: float, high: float
) -> Array:
    """The scale is `top / bottom`. Dividing last keeps exact the positions that decide a tie."""
    steps = np.arange(new, dtype=np.float64)
    if coordinates == "tf_crop_and_resize" and new == 1:
        return steps + (low + high) * (old - 1) / 2
    if coordinates in ("align_corners", "tf_crop_and_resize"):
        return low * (old - 1) + steps * (high - low) * (old - 1) / max(new - 1, 1)
    if coordinates == "asymmetric" or (coordinates == "pytorch_half_pixel" and new == 1):
        return steps * bottom / top
    shift = (old - new * bottom / top) / 2 if coordinates == "half_pixel_symmetric" else 0
    centre = 0.0 if coordinates == "tf_half_pixel_for_nn" else 0.5
    return (steps + 0.5) * bottom / top - centre + shift


def _nearest(grid: Grid, rule: str) -> Array:
    shift = {"round_prefer_floor": -0.5, "round_prefer_ceil": 0.5}.get(rule, 0)
    rounded = (np.ceil if rule in ("ceil", "round_prefer_floor") else np.floor)(grid.positions + shift)
    indices: Array = rounded.clip(0, grid.size - 1).astype(np.int64)
    return indices


def whole_repeats(x: View, grids: Sequence[Grid], rule: str) -> list[int] | None:
    """How often each element repeats along each axis, if taking the nearest does no more than that."""
    repeats = [1] * x.ndim
    for grid in grids:
        repeats[grid.axis] = len(grid.positions) // grid.size
        if not np.array_equal(_nearest(grid, rule), np.arange(grid.size).repeat(repeats[grid.axis])):
            return None
    return repeats


def whole_factors(
    x: View, sizes: Any, scales: Any, axes: Any, coordinates: str, aspect: str, rule: str
) -> list[int] | None:
    """As `whole_repeats`, where sizes are open. What holds for a few elements then holds for any number."""
    is_periodic = coordinates not in ("align_corners", "tf_crop_and_resize") and aspect == "stretch"
    if not (x.is_open and is_periodic) or (sizes is None) == (scales is None) or 0 in x.shape:
        return None
    if sizes is not None:
        news = ints(sizes)
        last = range(x.ndim - len(news), x.ndim)
        olds = [x.shape[axis] for axis in axis_numbers("axes", last if axes is None else axes, x.ndim)]
        scales = [new // old for new, old in zip(news, olds, strict=True)]
        if any(new != old * scale for new, old, scale in zip(news, olds, scales)):
            return None
    if any(scale < 1 or scale % 1 for scale in scales):
        return None
    small = fresh([3] * x.ndim, x.dtype)
    return whole_repeats(small, resize_grids(small, None, scales, axes, coordinates, aspect, None), rule)


def nearest_steps(grids: Sequence[Grid], rule: str) -> list[ReduceStep]:
    """Steps for `reduce` that gather the nearest slices."""
    return [
        ReduceStep([constant(_nearest(grid, rule))], {"axis": grid.axis, "wraps": False}) for grid in grids
    ]


def filter_steps(
    x: View, grids: Sequence[Grid], mode: str, a: float, antialias: bool, exclude_outside: bool
) -> list[ReduceStep]:
    """Steps for `reduce` with the indices and weights of a linear or cubic filter. Only the last rounds."""
    real = "float64" if x.dtype == "float64" else "float32"
    steps = []
    # The contiguous axis is gathered, which costs most, so it goes where the tensor is smallest.
    grids = sorted(
        grids, key=lambda grid: 1 if x.strides[grid.axis] == 1 else 2 * (len(grid.positions) > grid.size)
    )
    for grid in grids:
        scale = min(grid.scale or 1, 1) if antialias else 1
        reach = math.ceil((1 if mode == "linear" else 2) / scale)
        if 2 * reach * max(len(grid.positions), 1) > _MOST_ENTRIES:
            raise ArgumentError(
                f"the filter along axis {grid.axis} would need over {_MOST_ENTRIES:,} weights"
            )
        cells = np.floor(grid.positions)[:, None] + np.arange(1 - reach, reach + 1)
        distances = np.abs(cells - grid.positions[:, None]) * scale
        weights = (1 - distances).clip(0) if mode == "linear" else _cubic(distances, a)
        if exclude_outside:
            weights *= (cells >= 0) & (cells < grid.size)
        totals = weights.sum(1, keepdims=True)
        tables = (
            cells.clip(0, grid.size - 1).astype(np.int32),
            (weights / np.where(totals, totals, 1)).astype(real),
        )
        # With the taps slowest in memory, neighbouring results read neighbouring entries.
        views = [constant(table.T).transposed([1, 0]) for table in tables]
        steps.append(ReduceStep(views, {"axis": grid.axis, "dtype": x.dtype if grid is grids[-1] else real}))
    return steps


def _cubic(d: Array, a: float) -> Array:
    return np.where(d <= 1, ((a + 2) * d - (a + 3)) * d * d + 1, a * (d - 1) * (d.clip(None, 2) - 2) ** 2)


def within_image(x: View, grids: Sequence[Grid]) -> View | None:
    """A mask that broadcasts to the result, false where a position leaves the input; None if none does."""
    mask = np.ones([1] * x.ndim, bool)
    for grid in grids:
        inside = (grid.positions >= 0) & (grid.positions <= grid.size - 1)
        mask = mask & inside.reshape([len(inside) if axis == grid.axis else 1 for axis in range(x.ndim)])
    return None if mask.all() else constant(mask)
