"""Frames for the kernel that copies a block to or from scratch."""

from collections.abc import Sequence

from ...._ir.sizes import is_open, sameness
from ...frames.contraction import MoveAxis, MoveHeader
from ...frames.records import flatten


def whole(source: int, target: int, extent: int) -> MoveAxis:
    return MoveAxis(source, target, None, 1, 0, extent, extent)


def move_frame(
    axes: Sequence[MoveAxis], grid_axes: int, zero_point: int = 0, filler: int | None = None
) -> list[int]:
    """`axes` are in the order of the target. With a `filler`, cells that do not exist get that value."""
    merged: list[MoveAxis] = []
    for axis in reversed(axes):
        if _is_whole(axis) and axis.span == 1:
            continue
        inner = merged[0] if merged else None
        if inner is not None and _continues(axis, inner):
            scaled = (value * inner.span for value in (axis.stride, axis.first, axis.span, axis.cells))
            merged[0] = MoveAxis(inner.source, inner.target, axis.slot, *scaled)
        else:
            merged.insert(0, axis)
    if filler is None and merged and merged[-1].source != 1:
        # The kernel transposes its last two axes.
        merged[:-1] = sorted(merged[:-1], key=lambda axis: axis.source == 1)
    merged = [whole(0, 0, 1)] * (2 - len(merged)) + merged
    header = MoveHeader(axes=len(merged), zero_point=zero_point, pads=filler is not None, filler=filler or 0)
    return flatten(header, *(axis._replace(slot=grid_axes) if axis.slot is None else axis for axis in merged))


def _is_whole(axis: MoveAxis) -> bool:
    return (
        axis.slot is None
        and axis.gap == 1
        and not is_open(axis.first)
        and 0 <= axis.first <= axis.cells - axis.span
    )


def _continues(outer: MoveAxis, inner: MoveAxis) -> bool:
    follows = sameness(outer.source, outer.target) == sameness(
        inner.source * inner.span, inner.target * inner.span
    )
    return follows and _is_whole(inner) and outer.gap == 1
