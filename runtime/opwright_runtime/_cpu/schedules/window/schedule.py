"""The window schedule: one launch covers borders and interior, and nothing is padded or copied.

The lanes lie along whichever axis is contiguous: the channels, or the last axis of the window.
"""

import itertools
import math
import operator
from typing import NamedTuple

from ...._dtypes import computed_in, itemsize
from ...._host import target
from ...._ir.computation import Access, Axis, Computation, Link
from ...._ir.hints import WindowHints
from ...._ir.launch import Launch
from ...._ir.open_tables import table_words
from ...._ir.sizes import at_least, at_most, hint
from ...._plan.planner import Planner
from ...._rounding import ceil_div
from ...frames.nest import INDEX, NEXT, SAME, STRIDED, KernelPort
from ...frames.tables import window_records
from ...frames.window import SOURCE, TAP, AxisWindow, Sweep, WindowCursor, WindowHeader, WindowVariant
from ..loops import Loop, merge_loops
from ..words import float_bits, scalar_words
from .lanes import channel_lanes, swept_lanes
from .passes import two_passes

_MOST_TAPS = 4096  # a longer sum needs the float64 total of the general schedule
_MOST_TABLE_ENTRIES = 1 << 24
_MOST_UNROLLED = 9
_LITTLE_WORK = 2048  # terms in all; so few go one at a time, through a kernel that suits every window
_BYTES_PER_NANOSECOND = 50
_NANOSECONDS_PER_VECTOR = 0.6


class _Outer(NamedTuple):
    loop: Loop
    link: Link | None = None


class _LaneLayout(NamedTuple):
    width: int
    axis: _Outer
    modes: list[str]
    strides: tuple[int, ...]
    sweep: Sweep | None = None


def schedule(planner: Planner, computation: Computation) -> bool:
    if not _suits(computation):
        return False
    builder = _WindowLaunchBuilder(computation)
    lanes = builder.lanes()
    if lanes is None:
        return False
    # A sweep combines rows before columns by itself.
    may_split = builder.hints.is_extreme and lanes.sweep is None and lanes.width > 1
    passes = two_passes(planner, computation) if may_split else []
    for each in passes:
        planner.compute(each)
    if not passes:
        planner.add(builder.launch(lanes))
    return True


def _suits(computation: Computation) -> bool:
    links, accesses = computation.links, (*computation.loads, *computation.stores)
    plain = not computation.maps and not any(access.pieces or access.outside for access in accesses)
    axes = [*computation.outer, *computation.inner, *(link.derived for link in links)]
    reaches = [
        n for link in links for n in (link.stride, link.dilation * (link.tap.extent - 1), abs(link.pad))
    ]
    reaches += [
        abs(access.offset) + sum(abs(stride) * axis.extent for axis, stride in access.strides.items())
        for access in accesses
        if access.view is None
    ]
    return (
        plain
        and all(0 < axis.extent < 2**30 for axis in axes)
        and all(access.view is None or access.view.size for access in accesses)
        and max(reaches, default=0) < 2**30
        and math.prod(axis.extent for axis in computation.inner) <= _MOST_TAPS
        and all(link.source.extent * link.tap.extent <= _MOST_TABLE_ENTRIES for link in links)
        # One window is a plain reduction, which is better done with lanes along its cells.
        and any(link.source.extent > 1 for link in links)
    )


def _window(link: Link) -> AxisWindow:
    return AxisWindow(
        link.tap.extent, link.stride, link.dilation if link.tap.extent > 1 else 1, link.pad, link.inverse
    )


def _item(access: Access) -> int:
    return 1 if access.view is None else itemsize(access.view.dtype)


def _plain_mode(access: Access, stride: int) -> str:
    return SAME if stride == 0 else NEXT if stride == _item(access) else STRIDED


class _WindowLaunchBuilder:
    def __init__(self, computation: Computation) -> None:
        self.computation, self.hints = computation, computation.stage.hints(WindowHints)
        self.accesses = (*computation.loads, *computation.stores)
        taps = {link.tap for link in computation.links}
        self.free = merge_loops(self._loop(axis) for axis in computation.inner if axis not in taps)
        self.terms = math.prod(axis.extent for axis in computation.inner)
        self.outer = self._outer_axes()
        types = (*computation.types, "int64")
        widest = max(itemsize(computed_in(types[n])) for n in self.hints.types)
        self.has_indices = any(access.view is None for access in self.accesses)
        self.native = target.VECTOR_BYTES // max(widest, 4 if self.has_indices else 1)

    def _loop(self, axis: Axis) -> Loop:
        return Loop(
            axis.extent, tuple(access.strides.get(axis, 0) * _item(access) for access in self.accesses)
        )

    def _outer_axes(self) -> list[_Outer]:
        """Slowest first, as the tensors that the window reads lie in memory."""
        links = {link.source: link for link in self.computation.links}
        sources = [link.derived for link in self.computation.links]
        read = [n for n, a in enumerate(self.accesses) if a.view and any(map(a.strides.get, sources))]
        sizes = [0 if access.view is None else hint(access.view.size) for access in self.accesses]
        self.main = max(read or [len(self.accesses) - 1], key=sizes.__getitem__)

        def distance(axis: Axis) -> int:
            moved = links[axis].derived if axis in links else axis
            return abs(hint(self._loop(moved).strides[self.main] or self._loop(axis).strides[-1]))

        outer: list[_Outer] = []
        for axis in sorted(self.computation.outer, key=distance, reverse=True):
            if axis in links:
                outer.append(_Outer(self._loop(axis), links[axis]))
            else:
                before = [outer.pop().loop] if outer and outer[-1].link is None else []
                outer += map(_Outer, merge_loops([*before, self._loop(axis)]))
        return outer

    def lanes(self) -> _LaneLayout | None:
        if self.hints.has_winners and self.free:
            return None
        still = (0,) * len(self.accesses)
        if hint(math.prod(axis.loop.extent for axis in self.outer) * self.terms) <= _LITTLE_WORK:
            return _LaneLayout(1, _Outer(Loop(1, still)), [SAME] * len(still), still)
        for axis in reversed(self.outer):
            extent, strides = axis.loop
            if axis.link is not None:
                if lanes := self._sweep_layout(axis, axis.link):
                    return lanes
            elif strides[self.main] == _item(self.accesses[self.main]):
                count = channel_lanes(at_least(extent) or 1, self.native, 2 if self.has_indices else 4)
                return _LaneLayout(count, axis, list(map(_plain_mode, self.accesses, strides)), strides)
        return None

    def _sweep_layout(self, axis: _Outer, link: Link) -> _LaneLayout | None:
        if axis.loop.extent == 1 or (self.hints.has_winners and link is not self.computation.links[-1]):
            return None
        modes, strides = [], []
        moves = zip(axis.loop.strides, self._loop(link.derived).strides, self._loop(link.tap).strides)
        for access, (own, source, tap) in zip(self.accesses, moves):
            scattered = source and access.view is not None and source != _item(access)
            if scattered or sum(map(bool, (own, source, tap))) > 1 or (tap and link.inverse):
                return None
            modes.append(SOURCE if source else TAP if tap else _plain_mode(access, own))
            strides.append(own + source + tap)
        rows = self.terms // link.tap.extent
        choice = swept_lanes(_window(link), axis.loop.extent, link.derived.extent, self.native, rows)
        return None if choice is None else _LaneLayout(choice[0], axis, modes, tuple(strides), choice[1])

    def launch(self, lanes: _LaneLayout) -> Launch:
        computation, stage = self.computation, self.computation.stage
        outer = [axis for axis in self.outer if axis is not lanes.axis]
        if not outer or outer[0].link is not None:
            outer.insert(0, _Outer(Loop(1, (0,) * len(self.accesses))))
        linked = [n for link in computation.links for n, axis in enumerate(outer) if axis.link is link]
        tables, levels = {}, list(self.free)
        for number in linked:
            tables[number], level = self._table(outer[number])
            levels.append(level)
        counts = tuple(hint(level.extent) for level in levels)
        dtypes = [INDEX if access.view is None else access.view.dtype for access in self.accesses]
        variant = WindowVariant(
            lanes.width,
            tuple(map(KernelPort, dtypes, lanes.modes)),
            computation.types,
            computation.flags,
            tuple(axis.link is not None for axis in outer),
            (*(None for _ in self.free), *linked),
            counts if lanes.width > 1 and counts and 0 < math.prod(counts) <= _MOST_UNROLLED else None,
            lanes.sweep,
        )
        units = math.prod(axis.loop.extent for axis in outer)
        views = [access.view for access in self.accesses if access.view is not None]
        steps = hint(units) * ceil_div(hint(lanes.axis.loop.extent), min(lanes.width, self.native))
        vectors = steps * (math.prod(counts) + 4)
        traffic = sum(hint(view.size) * itemsize(view.dtype) for view in views)
        return Launch(
            stage.kernel("cpu", "window", variant),
            self._frame(lanes, outer, levels, tables),
            tuple(views[: -len(computation.stores)]),
            tuple(views[-len(computation.stores) :]),
            units,
            max(vectors * _NANOSECONDS_PER_VECTOR * stage.cost**0.5, traffic / _BYTES_PER_NANOSECOND),
            failure=computation.failure,
        )

    def _table(self, axis: _Outer) -> tuple[list[int], Loop]:
        """A window's records, and the loop over its taps with the most that a step typically has."""
        link, steps = axis.link, axis.loop.extent
        assert link is not None
        window = _window(link)
        strides = [self._loop(each).strides for each in (link.source, link.derived, link.tap)]
        arguments = [steps, link.derived.extent, *window, *itertools.chain(*strides)]
        records = table_words(window_records, arguments, at_most(steps) * (len(self.accesses) + 1))
        usual = window_records(*map(hint, arguments))[:: len(self.accesses) + 1].max()
        shared = math.gcd(window.stride, window.dilation)
        turn = (
            (0, -window.dilation // shared, window.stride // shared)
            if link.inverse
            else (0, -window.dilation, -1)
        )
        return records, Loop(int(usual), tuple(sum(map(operator.mul, turn, port)) for port in zip(*strides)))

    def _frame(
        self, lanes: _LaneLayout, outer: list[_Outer], levels: list[Loop], tables: dict[int, list[int]]
    ) -> list[int]:
        link, first, sources = lanes.axis.link, 0, 0
        if link is not None and lanes.sweep is not None:
            first = lanes.sweep.reach()[0] + (link.pad // link.stride if link.inverse else -link.pad)
            sources = link.derived.extent
        words: list[int] = [*WindowHeader(lanes.axis.loop.extent, first, sources)]
        for access, stride in zip(self.accesses, lanes.strides):
            words += _cursor(access, stride)
        places = {}
        for number, loop in enumerate([*(axis.loop for axis in outer), *levels]):
            words += [loop.extent, *loop.strides]
            if number in tables:
                places[number] = len(words)
                words.append(0)
        words += scalar_words(self.computation)
        for number, place in places.items():
            words[place] = len(words)
            words += tables[number]
        return words


def _cursor(access: Access, stride: int) -> WindowCursor:
    view, item = access.view, _item(access)
    if view is None:
        return WindowCursor(access.offset, stride, 0, 0, 0, 0)
    reaches = [(extent - 1) * step * item for extent, step in zip(view.shape, view.strides)]
    lowest, highest = sum(min(reach, 0) for reach in reaches), sum(max(reach, 0) for reach in reaches)
    scale, zero_point = (
        (0, 0) if view.quant is None else (float_bits(view.quant.scale), view.quant.zero_point)
    )
    return WindowCursor(access.offset * item, stride, scale, zero_point, lowest, highest + item)
