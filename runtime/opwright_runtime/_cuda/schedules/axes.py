"""A computation over other axes: narrowed, merged, or with its windows in a simpler form."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from ..._ir.computation import Access, Axis, Computation, Link, Mapped, Run
from ..._ir.sizes import hint, is_open

_MOST_RUNS = 8  # of a map in one launch, which tests them in turn


def size(axes: Sequence[Axis]) -> int:
    return math.prod(axis.extent for axis in axes)


def usual_size(axes: Sequence[Axis]) -> int:
    """For choices that only affect speed."""
    return math.prod(hint(axis.extent) for axis in axes)


def band(count: int, widest: int) -> int:
    """A divisor: how many blocks run together, so that they find the same data in the cache."""
    widths = range(widest, 0, -1) if not is_open(count) else (8, 1) if hint(count) > widest else (1,)
    return next(width for width in widths if count % width == 0)


def accesses(computation: Computation) -> tuple[Access, ...]:
    return computation.loads + computation.stores


def dependent_axes(computation: Computation, axis: Axis) -> dict[Axis, int]:
    """The derived axes that move with this one, and about how far for each of its steps."""
    found = {mapped.derived: 1 for mapped in computation.maps if mapped.source is axis}
    for link in computation.links:
        if axis is link.tap or axis is link.source:
            found[link.derived] = link.dilation if axis is link.tap else 1 if link.inverse else link.stride
    return found


def effective_stride(computation: Computation, access: Access, axis: Axis) -> int:
    """About how far the access moves for a step along the axis."""
    steps = {axis: 1, **dependent_axes(computation, axis)}
    return sum(abs(hint(access.strides.get(each, 0)) * step) for each, step in steps.items())


def _with_accesses(computation: Computation, change: Callable[[Access], Access]) -> Computation:
    loads, stores = (tuple(map(change, group)) for group in (computation.loads, computation.stores))
    return replace(computation, loads=loads, stores=stores)


def _substitute(computation: Computation, axis: Axis, start: int, steps: Mapping[Axis, int]) -> Computation:
    """Accesses see `start + sum(step * other)` in place of the axis."""

    def change(access: Access) -> Access:
        strides = dict(access.strides)
        stride = strides.pop(axis, 0)
        for other, step in steps.items():
            strides[other] = strides.get(other, 0) + stride * step
        pieces = tuple((first, length, change(member)) for first, length, member in access.pieces)
        return replace(access, offset=access.offset + stride * start, strides=strides, pieces=pieces)

    return _with_accesses(computation, change)


def _resample(computation: Computation, axis: Axis, start: int, step: int, new: Axis) -> Computation:
    outer, inner = (
        tuple(new if a is axis else a for a in axes) for axes in (computation.outer, computation.inner)
    )
    return replace(_substitute(computation, axis, start, {new: step}), outer=outer, inner=inner)


def _narrow(computation: Computation, axis: Axis, start: int, length: int) -> Computation:
    """A part of an outer axis. It lies within one member of any list along that axis."""
    new = Axis(length)

    def member(access: Access) -> Access:
        if access.along is not axis:
            return access
        first, found = next((s, a) for s, count, a in access.pieces if s <= start < s + count)
        return replace(found, offset=found.offset - first * found.strides.get(axis, 0))

    def move_link(link: Link) -> Link:
        if link.inverse:
            return link._replace(cell=new, pad=link.pad + start)
        return link._replace(position=new, pad=link.pad - start * link.stride)

    def clip_map(mapped: Mapped) -> Mapped:
        kept = (run for run in mapped.runs if start - run.length < run.start < start + length)
        return Mapped(new, mapped.derived, tuple(run._replace(start=run.start - start) for run in kept))

    return replace(
        _resample(_with_accesses(computation, member), axis, start, 1, new),
        links=tuple(move_link(link) if link.source is axis else link for link in computation.links),
        maps=tuple(clip_map(mapped) if mapped.source is axis else mapped for mapped in computation.maps),
    )


def pieces(computation: Computation) -> Iterator[Computation]:
    """One computation for each member of a list, and for each few runs of a long map."""
    cuts = [(a.along, [first for first, _, _ in a.pieces]) for a in accesses(computation) if a.along]
    for mapped in computation.maps:
        if len(runs := mapped.runs) > _MOST_RUNS:
            cuts.append((mapped.source, [max(run.start, 0) for run in runs[::_MOST_RUNS]]))
    if not cuts:
        yield computation
        return
    axis = cuts[0][0]
    starts = {start for along, listed in cuts if along is axis for start in listed}
    for start, end in itertools.pairwise(sorted({*starts, axis.extent})):
        yield from pieces(_narrow(computation, axis, start, end - start))


def run_base(run: Run) -> tuple[int, int]:
    """The base and the step that give the derived axis from its source; -1 is outside."""
    return (-1, 0) if run.first is None else (run.first - run.start * run.step, run.step)


def without_borderless_windows(computation: Computation, most_taps: float = math.inf) -> Computation:
    """A window that never leaves the tensor is just strides."""
    for link in computation.links:
        reach = (link.tap.extent - 1) * link.dilation
        low = min(reach, 0) - link.pad
        high = max(reach, 0) + (link.position.extent - 1) * link.stride - link.pad
        if not link.inverse and link.tap.extent <= most_taps and low >= 0 and high < link.cell.extent:
            steps = {link.position: link.stride, link.tap: link.dilation}
            others = tuple(other for other in computation.links if other is not link)
            computation = replace(_substitute(computation, link.cell, -link.pad, steps), links=others)
    return computation


def phases(computation: Computation) -> Iterator[Computation]:
    """The same taps reach cells that are a stride apart, so for those an inverse window is a plain one."""
    link = next((link for link in computation.links if link.inverse), None)
    if link is None:
        yield computation
        return
    common = math.gcd(link.stride, link.dilation)
    for phase in range(min(link.stride, link.cell.extent)):
        taps = [
            t for t in range(link.tap.extent) if (phase + link.pad - t * link.dilation) % link.stride == 0
        ]
        cell, tap = Axis(len(range(phase, link.cell.extent, link.stride))), Axis(len(taps))
        first = taps[0] if taps else 0
        pad = (first * link.dilation - phase - link.pad) // link.stride
        forward = Link(cell, tap, link.position, 1, -link.dilation // common, pad)
        part = _resample(computation, link.cell, phase, link.stride, cell)
        part = _resample(part, link.tap, first, link.stride // common, tap)
        yield from phases(
            replace(part, links=tuple(forward if each is link else each for each in part.links))
        )


def merge_axes(computation: Computation, axes: Sequence[Axis]) -> tuple[Computation, tuple[Axis, ...]]:
    """As few axes as walk these in their order, and never none. Only the accesses change with them."""
    kept: list[Axis] = []
    for axis in axes:
        is_free = not dependent_axes(computation, axis)
        if is_free and axis.extent == 1:
            continue
        strides = (access.strides for access in accesses(computation))
        if (
            is_free
            and kept
            and not dependent_axes(computation, kept[-1])
            and all(each.get(kept[-1], 0) == each.get(axis, 0) * axis.extent for each in strides)
        ):
            slower = kept.pop()
            whole = Axis(slower.extent * axis.extent)
            computation = _substitute(_substitute(computation, slower, 0, {}), axis, 0, {whole: 1})
            axis = whole
        kept.append(axis)
    return computation, tuple(kept) or (Axis(1),)
