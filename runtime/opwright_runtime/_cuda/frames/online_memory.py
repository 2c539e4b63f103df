"""Where the kernel for a softmax between two products keeps its panels in shared memory."""

from ..._dtypes import itemsize
from ..._rounding import ceil_div
from .records import DEPTH_STEP, PANEL_ROW_BYTES, PanelPair

QUERIES, KEYS, VALUES, WEIGHTS = range(4)


def panel_offsets(scoring: PanelPair, weighing: PanelPair, depth_steps: int) -> list[tuple[range, int]]:
    """For each tensor: where its panels start, and how much further on they do in odd steps."""
    span = PANEL_ROW_BYTES // itemsize(scoring.kind)
    deep, wide = ceil_div(depth_steps * DEPTH_STEP, span), scoring.columns.lines // span
    shapes = [
        (deep, scoring.rows.lines, 1),
        (deep, scoring.columns.lines, 2),
        (wide, weighing.columns.lines, 2),
        (wide if scoring.engine == "fma" else 0, scoring.rows.lines, 2),
    ]
    found, start = [], 0
    for panels, lines, copies in shapes:
        size = panels * lines * PANEL_ROW_BYTES
        found.append((range(start, start + size, lines * PANEL_ROW_BYTES), size * (copies - 1)))
        start += size * copies
    return found


def shared_bytes(scoring: PanelPair, weighing: PanelPair, depth_steps: int) -> int:
    offsets, apart = panel_offsets(scoring, weighing, depth_steps)[-1]
    return offsets.stop + apart
