# Generated: a copy of pooling/pools.py among the specs. Do not edit.
"""References for the pooling ops. Each lists the cells of every window, and then indexes with that list."""

import itertools
import math
from typing import Any

import numpy as np

PADDING, OVERHANG = -1, -2


def _per_axis(values: Any, rank: Any, data_format: str) -> Any:
    values = np.atleast_1d(values)
    if len(values) == rank + 2:
        values = values[1:-1] if data_format.endswith("C") else values[2:]
    return np.broadcast_to(values, rank).tolist()


def _axis_cells(
    size: Any, taps: Any, stride: Any, dilation: Any, padding: str, before: Any, after: Any, ceil_mode: bool
) -> Any:
    """[window, tap]: a cell's number, PADDING or OVERHANG."""
    extent = (taps - 1) * dilation + 1
    if padding.startswith("SAME"):
        count = math.ceil(size / stride)
        total = max((count - 1) * stride + extent - size, 0)
        before = total // 2 if padding == "SAME" else total - total // 2
        after = total - before
    else:
        before, after, ceil_mode = (0, 0, False) if padding == "VALID" else (before, after, ceil_mode)
        count = (math.ceil if ceil_mode else math.floor)((size + before + after - extent) / stride) + 1
        if ceil_mode and (count - 1) * stride >= size + before:
            count -= 1
    cells = np.arange(count)[:, None] * stride - before + np.arange(taps) * dilation
    return np.select([cells >= size + after, (cells < 0) | (cells >= size)], [OVERHANG, PADDING], cells)


class _Windows:
    """`cells[position, tap]` is the row-major number of a cell, or PADDING, or OVERHANG."""

    def __init__(
        self,
        shape: Any,
        ksize: Any,
        strides: Any,
        padding: str,
        pads: Any,
        dilations: Any,
        ceil_mode: bool,
        data_format: str,
    ) -> None:
        self.channel_axis = -1 if data_format.endswith("C") else 1
        self.sizes = tuple(shape[1:-1] if data_format.endswith("C") else shape[2:])
        rank, pads = len(self.sizes), np.atleast_1d(pads)
        pairs = np.broadcast_to(pads.reshape(-1, 2 if len(pads) == 2 * rank else 1), (rank, 2)).tolist()
        lists = [_per_axis(values, rank, data_format) for values in (ksize, strides, dilations)]
        axes = [
            _axis_cells(size, taps, stride, dilation, padding.upper(), before, after, ceil_mode)
            for size, taps, stride, dilation, (before, after) in zip(self.sizes, *lists, pairs)
        ]
        self.positions = tuple(len(axis) for axis in axes)
        columns = []
        for tap in itertools.product(*(axis.T for axis in axes)):
            place = np.stack(np.meshgrid(*tap, indexing="ij")).reshape(rank, -1)
            number = np.ravel_multi_index(place, self.sizes, mode="clip")
            columns.append(np.where(place.min(0) < 0, place.min(0), number))
        self.cells = np.stack(columns, -1)
        self.real = self.cells >= 0

    def flat(self, x: Any) -> Any:
        """[N, C, cell or position]"""
        x = np.moveaxis(x, self.channel_axis, 1)
        return x.reshape(*x.shape[:2], math.prod(x.shape[2:]))

    def shaped(self, flat: Any, sizes: Any) -> Any:
        return np.moveaxis(flat.reshape(*flat.shape[:2], *sizes), 1, self.channel_axis)

    def winners(self, x: Any) -> Any:
        # Padding repeats the window's first real cell, which changes neither the maximum nor who wins it.
        first = np.take_along_axis(self.cells, self.real.argmax(-1)[:, None], -1)
        cells = np.where(self.real, self.cells, first)
        return cells[np.arange(len(cells)), self.flat(x)[..., cells].argmax(-1)]

    def divisors(self, count_include_pad: Any) -> Any:
        return (self.cells != OVERHANG if count_include_pad else self.real).sum(-1)


def pool_windows(
    shape: Any,
    ksize: Any,
    strides: Any,
    padding: str,
    pads: Any,
    dilations: Any,
    ceil_mode: bool,
    data_format: str = "NCHW",
) -> Any:
    return _Windows(shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format)


def whole_image(shape: Any, data_format: str) -> Any:
    return pool_windows(shape, shape, 1, "VALID", 0, 1, False, data_format)


def winning_cells(windows: Any, x: Any) -> Any:
    return windows.shaped(windows.winners(x), windows.positions)


def winning_taps(windows: Any, x: Any) -> Any:
    return windows.shaped((windows.cells == windows.winners(x)[..., None]).argmax(-1), windows.positions)


def unpooled(x: Any, taps: Any, height: int, width: int) -> Any:
    y = np.zeros((len(x), x.shape[1] * height, x.shape[2] * width, x.shape[3]))
    down, across = np.unravel_index(taps.ravel(), (height, width))
    n, h, w, c = np.indices(x.shape).reshape(4, x.size)
    y[n, h * height + down, w * width + across, c] = x.ravel()
    return y


def at_winners(windows: Any, x: Any, values: Any) -> Any:
    return windows.shaped(np.take_along_axis(windows.flat(values), windows.winners(x), -1), windows.positions)


def added_at(places: Any, values: Any, count: Any) -> Any:
    """Sums along the last axis, where each value goes to its place."""
    sums = np.zeros((*values.shape[:-1], count))
    np.add.at(sums, (*np.indices(values.shape)[:-1], places), values)
    return sums


def given_to_winners(windows: Any, x: Any, g: Any) -> Any:
    sums = added_at(windows.winners(x), windows.flat(g), math.prod(windows.sizes))
    return windows.shaped(sums, windows.sizes)


def window_means(windows: Any, x: Any, count_include_pad: Any) -> Any:
    sums = np.where(windows.real, windows.flat(x)[..., windows.cells.clip(0)], 0).sum(-1)
    return windows.shaped(sums / windows.divisors(count_include_pad), windows.positions)


def shared_among_cells(windows: Any, g: Any, count_include_pad: Any) -> Any:
    shares = (windows.flat(g) / windows.divisors(count_include_pad))[..., windows.real.nonzero()[0]]
    return windows.shaped(
        added_at(windows.cells[windows.real], shares, math.prod(windows.sizes)), windows.sizes
    )
