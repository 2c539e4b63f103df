"""The extreme of a large window, one axis at a time: 13 + 13 taps in place of 13 x 13."""

import math
from dataclasses import replace

from ...._ir.computation import Access, Computation
from ...._ir.sizes import hint
from ...._plan.planner import Planner

_TAPS_FOR_A_PASS = 4  # what storing and loading a temporary costs


def two_passes(planner: Planner, computation: Computation) -> list[Computation]:
    """The first of the window's axes and then the others; none if that would not pay."""
    [load], (first, *others) = computation.loads, computation.links
    if load.view is None or first.inverse or len(computation.inner) > len(computation.links):
        return []
    moves = [axis for link in computation.links for axis in (link.position, link.tap)]
    taps = math.prod(link.tap.extent for link in others)
    growth = math.prod(hint(link.cell.extent) / hint(link.position.extent) for link in others)
    cost = (first.tap.extent + _TAPS_FOR_A_PASS) * growth + taps
    if cost >= 0.75 * first.tap.extent * taps or any(map(load.strides.get, moves)):
        return []
    cells = {link.position: link.cell for link in others}
    axes = tuple(cells.get(axis, axis) for axis in computation.outer)
    distances = [abs(load.strides.get(first.cell if axis is first.position else axis, 0)) for axis in axes]
    order = sorted(range(len(axes)), key=lambda number: -hint(distances[number]))
    view = planner.allocate([axis.extent for axis in axes], load.view.dtype, load.view.quant, order)
    between = (Access(view, 0, dict(zip(axes, view.strides))),)
    return [
        replace(computation, outer=axes, inner=(first.tap,), links=(first,), stores=between),
        replace(computation, inner=tuple(link.tap for link in others), links=tuple(others), loads=between),
    ]
