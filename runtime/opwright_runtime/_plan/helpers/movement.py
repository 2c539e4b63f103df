"""Helpers that turn the arguments of slices, pads and other moves into sizes and offsets."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..._errors import ArgumentError, OutOfRangeError
from ..._ir.sizes import is_open
from ..._ir.views import View
from ..._rounding import ceil_div
from ..ints import Ints
from ..patterns import axis_numbers, broadcast
from .tensors import ints

__all__ = [
    "block_margins",
    "broadcast_target",
    "counts_for_axes",
    "indexed_axes",
    "pad_amounts",
    "range_length",
    "slices",
    "with_new_axes",
]


def with_new_axes(x: View, axes: Sequence[int]) -> Ints:
    """The shape of `x` with a 1 at each of these places in the result."""
    rank, sizes = x.ndim + len(axes), iter(x.shape)
    new = axis_numbers("axes", axes, rank)
    return Ints(1 if axis in new else next(sizes) for axis in range(rank))


def counts_for_axes(x: View, **named: Any) -> Ints:
    """One count of 0 or more for each axis of `x`. The keyword names the argument in an error."""
    [(name, values)] = named.items()
    counts = ints(values)
    if len(counts) != x.ndim or any(each < 0 for each in counts):
        raise ArgumentError(f"{name} is {counts}, but must be 0 or more for each axis of x's shape {x.shape}")
    return counts


def broadcast_target(x: View, shape: Any, both_ways: bool) -> Ints:
    """The shape that `x` broadcasts to, where -1 keeps its own size."""
    given = ints(shape)
    offset = x.ndim - len(given)
    sizes = tuple(
        x.shape[n + offset] if size == -1 and n + offset >= 0 else size for n, size in enumerate(given)
    )
    joined = broadcast(x.shape, sizes)
    if joined is None or any(each < 0 for each in sizes) or not (both_ways or joined == sizes):
        raise ArgumentError(f"x has shape {x.shape}, which does not broadcast to the shape {given}")
    return Ints(joined)


def pad_amounts(x: View, paddings: Any, in_pairs: bool = True) -> tuple[Ints, Ints]:
    """What to add before and after each axis: from pairs, or else from all befores and then all afters."""
    flat = ints(paddings)
    if len(flat) != 2 * x.ndim or (np.ndim(paddings) > 1 and np.shape(paddings) != (x.ndim, 2)):
        raise ArgumentError(
            f"paddings is {paddings}, but needs a before and an after for each axis of x's shape {x.shape}"
        )
    before, after = (flat[::2], flat[1::2]) if in_pairs else (flat[: x.ndim], flat[x.ndim :])
    if any(each < 0 for each in before + after + x.shape):
        raise ArgumentError(f"paddings is {paddings}, which crops more than x's shape {x.shape} holds")
    return before, after


def block_margins(x: View, block: Sequence[int], **named: Any) -> tuple[Ints, Ints]:
    """Before and after for every axis of `x`, from a pair for each axis of a block that starts at axis 1."""
    [(name, pairs)] = named.items()
    pairs = [(0, 0)] * len(block) if pairs is None else pairs
    if x.ndim <= len(block):
        raise ArgumentError(
            f"block_shape is {block}, but x has shape {x.shape}; it needs a batch and those axes"
        )
    if np.shape(pairs) != (len(block), 2) and (len(block) or np.size(pairs)):
        raise ArgumentError(
            f"{name} is {pairs}, but must have a before and an after for each of {len(block)} axes"
        )
    rows = [(0, 0), *pairs, *[(0, 0)] * (x.ndim - 1 - len(block))]
    return Ints(row[0] for row in rows), Ints(row[1] for row in rows)


def indexed_axes(
    shape: Sequence[int], indices: View, batch_dims: int, updates: View | None = None
) -> tuple[Ints, Ints]:
    """The sizes of the axes that coordinates index, and the shape with those axes merged."""
    if (
        batch_dims >= indices.ndim
        or batch_dims + indices.shape[-1] > len(shape)
        or any(each < 0 for each in shape)
    ):
        batches = f" after {batch_dims} batch axes" * bool(batch_dims)
        raise ArgumentError(
            f"indices has shape {indices.shape}, so its last axis is no coordinate in {shape}{batches}"
        )
    end = batch_dims + indices.shape[-1]
    if updates is not None and updates.shape != (wanted := (*indices.shape[:-1], *shape[end:])):
        raise ArgumentError(
            f"updates has shape {updates.shape}, but indices of shape {indices.shape} "
            f"into the shape {tuple(shape)} need {wanted}"
        )
    return Ints(shape[batch_dims:end]), Ints(
        [*shape[:batch_dims], math.prod(shape[batch_dims:end]), *shape[end:]]
    )


def range_length(planner: Any, start: View, limit: View, delta: View | None) -> int:
    """How many steps of `delta` from `start` stay short of `limit`."""
    for name, view in {"start": start, "limit": limit, "delta": delta}.items():
        if view is not None and view.size != 1:
            raise ArgumentError(f"{name} has shape {view.shape}, but must be one number")
    first, last, step = (1 if view is None else planner.read(view).item() for view in (start, limit, delta))
    if is_open(first, last, step) and all(each % 1 == 0 for each in (first, last, step)):
        first, last, step = ints([first, last, step])
    if step and not isinstance(first, float):
        return max(ceil_div(last - first, step), 0)
    if step == 0 or not all(map(math.isfinite, (first, last, step, (last - first) / (step or 1)))):
        raise ArgumentError(
            f"start, limit and delta are {first}, {last} and {step}, but must be finite, and delta not 0"
        )
    steps = (last - first) / step
    # In float32, 0.3 is three steps of 0.1. Divided in float64 it is more, and the limit would be reached.
    return max(math.ceil(steps if start.dtype == "float64" or abs(steps) > 2**24 else np.float32(steps)), 0)


def slices(
    sizes: Sequence[int],
    begin: Any,
    end: Any,
    strides: Any,
    ellipsis_mask: int,
    new_axis_mask: int,
    shrink_axis_mask: int,
    begin_mask: int,
    end_mask: int,
) -> tuple[Ints, Ints, Ints, Ints]:
    """For each axis the first index, the step and the count; and the shape of the result."""
    begin, end = ints(begin), ints(end)
    strides = ints([1] * len(begin) if strides is None else strides)
    if not len(begin) == len(end) == len(strides) or 0 in strides:
        raise ArgumentError(
            f"begin, end and strides are {begin}, {end} and {strides}, but must be as long, and no stride 0"
        )
    entries: list[Any] = []
    for i, (first, last, step) in enumerate(zip(begin, end, strides)):
        bounds = slice(None if begin_mask >> i & 1 else first, None if end_mask >> i & 1 else last, step)
        kinds = (ellipsis_mask, ...), (new_axis_mask, None), (shrink_axis_mask, first)
        entries.append(next((entry for mask, entry in kinds if mask >> i & 1), bounds))
    if ... not in entries:
        entries.append(...)
    spare = len(sizes) - sum(entry not in (None, ...) for entry in entries)
    if spare < 0 or entries.count(...) > 1:
        raise ArgumentError(
            f"begin is {begin}, but x has shape {tuple(sizes)}: too many entries, or a second ellipsis"
        )
    entries[entries.index(...) : entries.index(...) + 1] = [slice(None)] * spare
    ranges, shape = list[_Taken](), []
    for entry in entries:
        if entry is not None:
            ranges.append(_taken(entry, sizes[len(ranges)]))
        if entry is None or isinstance(entry, slice):
            shape.append(1 if entry is None else ranges[-1].length)
    starts = Ints(each.start if each.length else 0 for each in ranges)
    steps = Ints(each.step if each.step == 1 or each.length > 1 else 1 for each in ranges)
    return starts, steps, Ints(each.length for each in ranges), Ints(shape)


class _Taken(NamedTuple):
    start: int
    step: int
    length: int


def _taken(entry: int | slice, size: int) -> _Taken:
    """As `range(size)[entry]`, which would fix an open size."""
    if isinstance(entry, slice):
        step = 1 if entry.step is None else entry.step
        low, high = (0, size) if step > 0 else (-1, size - 1)
        whole = (low, high) if step > 0 else (high, low)
        start, stop = (
            end if given is None else max(given + size, low) if given < 0 else min(given, high)
            for given, end in zip((entry.start, entry.stop), whole)
        )
        return _Taken(start, step, max(ceil_div(stop - start, step), 0))
    if not -size <= entry < size:
        raise OutOfRangeError(
            f"begin holds {entry}, but its axis has length {size} (allowed: {-size} to {size - 1})"
        )
    return _Taken(entry + size if entry < 0 else entry, 1, 1)
