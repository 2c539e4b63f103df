"""What the plan and the kernels of the window schedule agree on: the variant and the frame.

A frame is a `WindowHeader`, a `WindowCursor` for each port, a loop for each outer axis and then for each
level of taps, the scalars, and the tables. A loop is an extent and a stride for each port. For an outer axis
with a window, a word follows that says where its table starts; this holds, for each step, the number of real
taps and each port's offset at the first of them. Offsets and strides count bytes.

Taps are taken from the highest cell (or position) down, so that of equal values the last one taken wins.
"""

from typing import NamedTuple

import numpy as np

from ..._dtypes import Array
from .nest import KernelPort

# Further ways for a port to move, where the lanes lie along a window's axis.
SOURCE = "source"  # with the cells of a window, or with the windows of a cell
TAP = "tap"  # with the place in the window


class AxisWindow(NamedTuple):
    """A window along one axis, which leads from each step of an outer axis to its sources."""

    taps: int
    stride: int
    dilation: int
    pad: int
    inverse: bool

    def sources(self, steps: int) -> tuple[Array, Array, Array]:
        """For [step, turn]: the source, the tap, and whether there is one. Sources fall as turns go on."""
        outer, taps = np.arange(steps)[:, None], np.arange(self.taps)[None, :: 1 if self.inverse else -1]
        if self.inverse:
            sources, rest = np.divmod(outer + self.pad - taps * self.dilation, self.stride)
        else:
            sources, rest = outer * self.stride - self.pad + taps * self.dilation, np.zeros((), int)
        return sources, np.broadcast_to(taps, sources.shape), np.broadcast_to(rest == 0, sources.shape)


class Sweep(NamedTuple):
    """Lanes along a window's axis. Neighbouring sources are loaded once, and shuffled for each tap."""

    window: AxisWindow  # its pad is only what whole strides leave over
    step: int  # the lanes that give results
    has_borders: bool  # some sources lie outside their axis

    @property
    def advance(self) -> int:
        """The sources from one step to the next."""
        return self.step // self.window.stride if self.window.inverse else self.step * self.window.stride

    def reach(self) -> tuple[int, int]:
        """The lowest source of the first step, and how many sources a step spans."""
        sources, _, exists = self.window.sources(self.step)
        return int(sources[exists].min()), int(np.ptp(sources[exists])) + 1

    def turns(self, lanes: int) -> list[list[int | None]]:
        """For each turn and lane, its source counted from the step's lowest; None where it has no more."""
        (sources, _, exists), lowest = self.window.sources(lanes), self.reach()[0]
        own = [(row[real] - lowest).tolist() for row, real in zip(sources, exists)]
        return [[row[turn] if turn < len(row) else None for row in own] for turn in range(max(map(len, own)))]


class WindowVariant(NamedTuple):
    lanes: int
    ports: tuple[KernelPort, ...]
    types: tuple[str, ...]
    flags: tuple[bool, ...]
    windowed: tuple[bool, ...]  # for each outer axis but that of the lanes, slowest first
    levels: tuple[int | None, ...]  # for each loop over taps, the outer axis whose window it is, if any
    usual: tuple[int, ...] | None  # counts for the levels at which they are unrolled
    sweep: Sweep | None


class WindowHeader(NamedTuple):
    extent: int  # along the lanes
    first_source: int
    sources: int


class WindowCursor(NamedTuple):
    offset: int
    stride: int  # from lane to lane, source to source or tap to tap, as the port's mode says
    scale: int  # the bits of a float64
    zero_point: int
    lowest: int  # the tensor's own bytes, from its first element
    end: int
