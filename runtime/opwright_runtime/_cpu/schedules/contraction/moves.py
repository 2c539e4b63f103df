"""Frames for the kernel that copies a block to or from scratch."""

from collections.abc import Sequence
from typing import NamedTuple


class Moved(NamedTuple):
    """One axis of the copy. It follows the grid's axis `slot`, or with None is the same in every block.

    A block at `start` of `length` along the grid takes `(length - 1) * stride + span` cells, `gap` apart,
    from `first + start * stride` on. Only those within `0..cells` exist.
    """

    source: int
    target: int
    slot: int | None
    stride: int
    first: int
    span: int
    cells: int
    gap: int = 1

    @property
    def is_whole(self) -> bool:
        return self.slot is None and self.gap == 1 and 0 <= self.first <= self.cells - self.span


def whole(source: int, target: int, extent: int) -> Moved:
    return Moved(source, target, None, 1, 0, extent, extent)


def move_frame(
    axes: Sequence[Moved], grid_axes: int, zero_point: int = 0, filler: int | None = None
) -> list[int]:
    """`axes` are in the order of the target. With a `filler`, cells that do not exist get that value."""
    merged: list[Moved] = []
    for axis in reversed(axes):
        if axis.is_whole and axis.span == 1:
            continue
        inner = merged[0] if merged else None
        if inner is not None and _continues(axis, inner):
            scaled = (value * inner.span for value in (axis.stride, axis.first, axis.span, axis.cells))
            merged[0] = Moved(inner.source, inner.target, axis.slot, *scaled)
        else:
            merged.insert(0, axis)
    if filler is None and merged and merged[-1].source != 1:
        # The kernel transposes its last two axes.
        merged[:-1] = sorted(merged[:-1], key=lambda axis: axis.source == 1)
    merged = [whole(0, 0, 1)] * (2 - len(merged)) + merged
    frame = [len(merged), zero_point, filler is not None, filler or 0]
    for axis in merged:
        frame += [axis.source, axis.target, grid_axes if axis.slot is None else axis.slot, *axis[3:]]
    return frame


def _continues(outer: Moved, inner: Moved) -> bool:
    follows = outer.source == inner.source * inner.span and outer.target == inner.target * inner.span
    return follows and inner.is_whole and outer.gap == 1
