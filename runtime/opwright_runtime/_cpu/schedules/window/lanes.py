"""How a window's work is laid over the lanes of a vector."""

from ...._ir.sizes import hint, is_open
from ...._rounding import ceil_div
from ...frames.window import AxisWindow, Sweep

_MOST_SWEPT_TAPS = 32
_MOST_SOURCE_VECTORS = 8
_FEWEST_LANES = 8


def channel_lanes(extent: int, native: int, registers: int) -> int:
    """For an axis without a window. The last vector overlaps the one before it, so none needs a mask."""
    fitting = [1 << power for power in range((min(extent, native * registers)).bit_length())]
    return min(reversed(fitting), key=lambda lanes: ceil_div(extent, lanes) * (max(lanes / native, 1) + 1))


def swept_lanes(
    window: AxisWindow, extent: int, sources: int, native: int, rows: int
) -> tuple[int, Sweep] | None:
    """For an axis with a window, where `rows` is the number of taps on the other axes.

    Leaving a few lanes idle often saves a whole vector of sources in every row.
    """
    lanes, is_bound_later, extent = native, is_open(extent, sources), hint(extent)
    while lanes > _FEWEST_LANES and lanes // 2 >= max(extent, window.stride):
        lanes //= 2
    if window.taps > _MOST_SWEPT_TAPS:
        return None
    has_borders = is_bound_later or _has_borders(window, extent, sources)
    window = window._replace(pad=window.pad % window.stride if window.inverse else 0)
    grain = window.stride if window.inverse else 1
    reach = (window.taps - 1) * window.dilation
    widest: dict[int, int] = {}  # the longest step for each number of source vectors
    for step in range(grain, lanes + 1, grain):
        span = (step - 1 + window.pad) // grain + max(reach - window.pad, 0) // grain + 1
        widest[ceil_div(span if window.inverse else (step - 1) * window.stride + reach + 1, lanes)] = step
    costs = {
        step: ceil_div(extent, step) * (vectors * (rows + 1) + window.taps + 3)
        for vectors, step in widest.items()
        if vectors <= _MOST_SOURCE_VECTORS
    }
    return (lanes, Sweep(window, min(costs, key=costs.__getitem__), has_borders)) if costs else None


def _has_borders(window: AxisWindow, extent: int, sources: int) -> bool:
    reached, _, exists = window.sources(extent)
    return bool((exists & ((reached < 0) | (reached >= sources))).any())
