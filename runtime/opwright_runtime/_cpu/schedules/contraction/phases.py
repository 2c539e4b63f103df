"""Windows as M axes of a product. An inverse window is an ordinary one for each phase of its stride."""

import math
from typing import NamedTuple

from ...._ir.computation import Link
from ...._rounding import ceil_div
from .product import MAxis


class Phase(NamedTuple):
    """Every so many results along an axis, from `start`. Its first tap is `tap`."""

    axis: MAxis
    start: int = 0
    tap: int = 0


def phases(link: Link, x: int, w: int, y: int, residual: int) -> list[Phase]:
    """The strides are between the cells of x, the taps, and the results."""
    taps, stride, dilation = link.tap.extent, link.stride, link.dilation
    if not link.inverse:
        window = (link.cell.extent, stride, -link.pad, taps, dilation, w)
        return [Phase(MAxis(link.position.extent, x, y, residual, *window))]
    # Result s takes tap t from cell (s + pad - t * dilation) / stride, where that is whole.
    common = math.gcd(stride, dilation)
    found = []
    for start in range(min(stride, link.cell.extent)):
        used = [tap for tap in range(taps) if (start + link.pad - tap * dilation) % stride == 0]
        last = used[-1] if used else 0
        first = (start + link.pad - last * dilation) // stride
        window = (link.position.extent, 1, first, len(used), dilation // common, -w * stride // common)
        extent = ceil_div(link.cell.extent - start, stride)
        found.append(Phase(MAxis(extent, x, y * stride, residual * stride, *window), start, last))
    return found
