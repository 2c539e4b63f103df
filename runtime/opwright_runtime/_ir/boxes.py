"""Cuts a computation into boxes in which every access is affine, so that no kernel tests for a border."""

import itertools
import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from typing import NamedTuple

from .._errors import UnsupportedError
from .computation import Access, Axis, Computation, Link, Nest, Operand, Run
from .indices import MOST_PIECES


class _AxisValue(NamedTuple):
    """An axis within a stretch: `start + along * i + across * t`, at step `i` and tap `t`."""

    start: int
    along: int
    across: int = 0


class _Stretch(NamedTuple):
    """A part of one outer axis, and the axes that it decides. None is outside the tensor."""

    steps: int
    taps: int
    values: Mapping[Axis, _AxisValue | None]


def nests(computation: Computation) -> list[Nest]:
    outer, inner = computation.outer, computation.inner
    if any(axis.extent == 0 for axis in outer):
        return []
    links = {link.source: link for link in computation.links}
    stretches = [_stretches(computation, axis, links.get(axis)) for axis in outer]
    if math.prod(map(len, stretches)) > MOST_PIECES:
        raise _too_many()
    taps = [inner.index(links[axis].tap) if axis in links else None for axis in outer]
    found = []
    for box in itertools.product(*stretches):
        extents = [axis.extent for axis in inner]
        for tap, stretch in zip(taps, box):
            if tap is not None:
                extents[tap] = stretch.taps
        operands = _BoxOperands(box, taps, inner)
        loads, stores = (
            tuple(map(operands.operand, group)) for group in (computation.loads, computation.stores)
        )
        found.append(Nest(tuple(stretch.steps for stretch in box), tuple(extents), loads, stores))
    return found


class _BoxOperands:
    def __init__(self, box: Sequence[_Stretch], taps: Sequence[int | None], inner: Sequence[Axis]) -> None:
        self._taps, self._inner = taps, inner
        self._values = {axis: (n, value) for n, part in enumerate(box) for axis, value in part.values.items()}

    def operand(self, access: Access, skipped: Mapping[Axis, int] = {}) -> Operand:
        if access.along is not None:
            value = self._values[access.along][1]
            assert value is not None
            start, _, member = access.pieces[bisect_right(access.pieces, value.start, key=itemgetter(0)) - 1]
            return self.operand(member, {access.along: start})
        offset, strides = access.offset, [0] * (len(self._taps) + len(self._inner))
        for axis, stride in access.strides.items():
            if axis not in self._values:
                strides[len(self._taps) + self._inner.index(axis)] += stride
                continue
            number, value = self._values[axis]
            if value is None:
                assert access.outside is not None
                return self.operand(access.outside)
            offset += stride * (value.start - skipped.get(axis, 0))
            strides[number] += stride * value.along
            if (tap := self._taps[number]) is not None:
                strides[len(self._taps) + tap] += stride * value.across
        return Operand(access.view, offset, tuple(strides), access.depends)


def _stretches(computation: Computation, axis: Axis, link: Link | None) -> list[_Stretch]:
    if link is None:
        found = [_Stretch(axis.extent, 0, {axis: _AxisValue(0, 1)})]
    else:
        cut = _forward if not link.inverse else _by_window if are_few_and_apart(link) else _inverse
        found = list(itertools.islice(cut(link), MOST_PIECES + 1))
    for mapped in computation.maps:
        if mapped.source is axis:
            found = [part for whole in found for part in _cut(whole, axis, mapped.runs, mapped.derived)]
    for access in (*computation.loads, *computation.stores):
        if access.along is axis:
            runs = [Run(start, length, None, 0) for start, length, _ in access.pieces]
            found = [part for whole in found for part in _cut(whole, axis, runs, None)]
    return found


def _cut(whole: _Stretch, axis: Axis, runs: Sequence[Run], derived: Axis | None) -> Iterator[_Stretch]:
    own = whole.values[axis]
    assert own is not None
    for run in runs:
        first = max(0, -((own.start - run.start) // own.along))
        end = min(whole.steps, -((own.start - run.start - run.length) // own.along))
        if first >= end:
            continue
        values = {a: v and v._replace(start=v.start + v.along * first) for a, v in whole.values.items()}
        if derived is not None:
            into = own.start + own.along * first - run.start
            values[derived] = (
                None if run.first is None else _AxisValue(run.first + run.step * into, run.step * own.along)
            )
        yield _Stretch(end - first, whole.taps, values)


def _forward(link: Link) -> Iterator[_Stretch]:
    cells = _AxisValue(-link.pad, link.stride, link.dilation)
    for first, count, tap, taps in _real_taps(cells, link.position.extent, link.tap.extent, link.cell.extent):
        cell = cells._replace(start=cells.start + first * link.stride + tap * link.dilation)
        yield _Stretch(
            count,
            taps,
            {link.position: _AxisValue(first, 1), link.tap: _AxisValue(tap, 0, 1), link.cell: cell},
        )


def _inverse(link: Link) -> Iterator[_Stretch]:
    """Cells that are a stride apart are reached by the same taps. Positions rise as the taps fall."""
    stride, dilation = link.stride, link.dilation
    common = math.gcd(stride, dilation)
    period = stride // common
    for phase in range(min(stride, link.cell.extent)):
        cells = -((phase - link.cell.extent) // stride)
        lowest = (phase + link.pad) // common * pow(dilation // common, -1, period) % period
        reaching = 0 if (phase + link.pad) % common else max(0, -((lowest - link.tap.extent) // period))
        highest = lowest + (reaching - 1) * period
        positions = _AxisValue((phase + link.pad - highest * dilation) // stride, 1, dilation // common)
        for first, count, tap, taps in _real_taps(positions, cells, reaching, link.position.extent):
            values = {
                link.cell: _AxisValue(phase + first * stride, stride),
                link.tap: _AxisValue(highest - tap * period if taps else 0, 0, -period),
                link.position: positions._replace(start=positions.start + first + tap * positions.across),
            }
            yield _Stretch(count, taps, values)


def are_few_and_apart(link: Link) -> bool:
    """Whether each cell lies in one window at most, so that going through all the taps would be waste."""
    windows, taps = link.position.extent, link.tap.extent
    return link.dilation == 1 and (windows == 1 or taps <= link.stride) and 2 * windows < taps


def _by_window(link: Link) -> Iterator[_Stretch]:
    """The cells of each window, which no other reaches, and the gaps between them."""

    def stretch(first: int, end: int, position: int | None = None) -> Iterator[_Stretch]:
        first, end = max(first, 0), min(end, link.cell.extent)
        tap = (
            _AxisValue(0, 0) if position is None else _AxisValue(first + link.pad - position * link.stride, 1)
        )
        values = {link.cell: _AxisValue(first, 1), link.tap: tap, link.position: _AxisValue(position or 0, 0)}
        if first < end:
            yield _Stretch(end - first, int(position is not None), values)

    done = 0
    for position in range(link.position.extent):
        start = position * link.stride - link.pad
        yield from stretch(done, start)
        done = start + link.tap.extent
        yield from stretch(start, done, position)
    yield from stretch(done, link.cell.extent)


def _real_taps(value: _AxisValue, steps: int, taps: int, size: int) -> Iterator[tuple[int, int, int, int]]:
    """Runs of steps whose taps with a value in `0..size` are the same: first, count, first tap, count."""
    start, along, across = value
    step = 0
    while step < steps:
        base = start + along * step
        low = min(max(0, -(base // across)), taps)
        high = min(max(0, -((base - size) // across)), taps)
        # Both only fall: the run ends where tap `low - 1` enters, or tap `high - 1` leaves.
        end = steps
        if low > 0:
            end = min(end, -((start + across * (low - 1)) // along))
        if high > 0:
            end = min(end, -((start + across * (high - 1) - size) // along))
        yield step, end - step, low, max(0, high - low)
        step = end


def _too_many() -> UnsupportedError:
    return UnsupportedError(
        f"the borders cut this call into more than {MOST_PIECES:,} parts; use a smaller window"
    )
