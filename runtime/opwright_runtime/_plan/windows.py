"""The geometry of a sliding window, from its attrs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from .._dtypes import Array
from .._errors import ArgumentError
from .._ir.sizes import is_open
from .ints import Ints

_LARGEST = 2**31 - 1


class Slide(NamedTuple):
    """A window along one axis."""

    size: int
    ksize: int
    stride: int
    dilation: int
    before: int
    after: int
    positions: int

    def counts(self, with_padding: bool) -> Array:
        """How many cells each window has: its real ones, or those in the padding too."""
        low, high = (-self.before, self.size + self.after) if with_padding else (0, self.size)
        end = (self.positions - 1) * self.stride - self.before + (self.ksize - 1) * self.dilation
        if is_open(self.positions) and -self.before >= low and end < high:
            return np.array([self.ksize])  # which broadcasts
        starts = np.arange(self.positions) * self.stride - self.before
        first, last = (np.clip(-((starts - edge) // self.dilation), 0, self.ksize) for edge in (low, high))
        counts: Array = last - first
        return counts


def per_axis(name: str, value: Any, count: int, order: Sequence[int]) -> Ints:
    """One value for each spatial axis. `order` places N, C and those axes in a full-rank list."""
    values = [value] if isinstance(value, int) else list(value)
    if len(values) == len(order) == count + 2 and all(values[axis] == 1 for axis in order[:2]):
        values = [values[axis] for axis in order[2:]]
    elif len(values) not in (1, count):
        raise ArgumentError(
            f"{name} is {values}, but must have 1 element, {count} for the spatial axes, "
            f"or {count + 2} with 1 for the batch and the channels"
        )
    if not all(1 <= item <= _LARGEST for item in values):
        raise ArgumentError(f"{name} is {values}, but each must be from 1 to {_LARGEST}")
    return Ints(values * count if len(values) == 1 else values)


def pad_pairs(pads: Any, count: int) -> list[tuple[int, int]]:
    values = [0] if pads is None else [pads] if isinstance(pads, int) else list(pads)
    if len(values) not in (1, count, 2 * count):
        raise ArgumentError(
            f"pads is {values}, but must have 1 element, {count} for the spatial axes, "
            f"or {2 * count} for before and after each"
        )
    if not all(abs(item) <= _LARGEST for item in values):
        raise ArgumentError(f"pads is {values}, but none may pass {_LARGEST}")
    if len(values) == 2 * count:
        return list(zip(values[::2], values[1::2]))
    return [(pad, pad) for pad in (values * count if len(values) == 1 else values)]


def slide(
    size: int,
    ksize: int,
    stride: int,
    dilation: int,
    padding: str,
    pads: tuple[int, int],
    ceil_mode: bool,
    positions: int | None,
) -> Slide:
    """`positions` is the number of windows where an input already says it."""
    extent = (ksize - 1) * dilation + 1
    before, after = pads if padding == "CALCULATED" else (0, 0)
    if padding in ("SAME", "SAME_LOWER"):
        positions = -(-size // stride) if positions is None else positions
        total = max((positions - 1) * stride + extent - size, 0)
        before = total // 2 if padding == "SAME" else total - total // 2
        after = total - before
    elif positions is None:
        room = size + before + after - extent
        rounds_up = ceil_mode and padding == "CALCULATED"
        positions = (-(-room // stride) if rounds_up else room // stride) + 1
        positions -= rounds_up and (positions - 1) * stride >= size + before
        if positions < 1:
            raise ArgumentError(
                f"the window spans {extent} cells (ksize {ksize}, dilation {dilation}), "
                f"but the axis has only {size}, or {size + before + after} with its padding"
            )
    return Slide(size, ksize, stride, dilation, before, after, positions)


def check_real_cells(axis: Slide) -> None:
    """A pool has no value for a window of padding alone."""
    extent = (axis.ksize - 1) * axis.dilation + 1
    if max(axis.before, axis.after) >= extent:
        raise ArgumentError(
            f"pads are {axis.before} and {axis.after}, but must be less than the window's {extent} cells"
        )
    if axis.size == 0 or (axis.dilation > axis.size and not axis.counts(with_padding=False).all()):
        raise ArgumentError(
            f"a window of ksize {axis.ksize} and dilation {axis.dilation} holds no cell "
            f"of an axis of length {axis.size}"
        )


def count_table(slides: Sequence[Slide], with_padding: bool) -> Array:
    table = np.ones((), np.int32)
    for axis in slides:
        table = np.multiply.outer(table, axis.counts(with_padding).astype(np.int32))
    return table
