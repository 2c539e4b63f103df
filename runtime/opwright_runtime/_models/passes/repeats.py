"""Keeps a repeated tensor unrepeated for the products that read it, as with the keys of grouped queries."""

from contextlib import suppress
from dataclasses import replace

from ..._ir.computation import Access, Axis, Computation
from ..._ir.placement import Misfit, Placement, spread
from ..._ir.sizes import is_open
from ..._ir.views import View, fresh
from ..tasks import Copy, Task, Tasks

_LEAST_RUN = 8  # neighbouring elements, for vectors to read


def drop_repeats(tasks: Tasks) -> None:
    for number, task in tasks.numbered():
        with suppress(Misfit):
            repeated, unrepeated, remaining = _without_repeats(task)
            if not tasks.is_private(repeated.buffer):
                continue
            placement = Placement.between(repeated, unrepeated)
            readers = {
                n: _read_through(tasks, tasks[n], repeated, placement) for n in tasks.readers[repeated.buffer]
            }
            if placement.run >= _LEAST_RUN:
                for changed, new in {**readers, number: remaining}.items():
                    tasks[changed] = new


def _without_repeats(task: Task) -> tuple[View, View, Task | None]:
    """Its result, the same values with a stride of 0 where they repeat, and the work that those take."""
    work = task.work
    if isinstance(work, Copy) and work.is_plain and _is_repeated(work.source):
        return work.target, work.source, None
    if not isinstance(work, Computation) or not (still := _repeating_axes(work)):
        raise Misfit
    result = spread(work.stores[0], work.outer)
    shape = [1 if axis in still else axis.extent for axis in work.outer]
    small = fresh(shape, result.dtype, result.quant, result.order)
    strides = {axis: stride for axis, stride in zip(work.outer, small.strides) if axis not in still}
    loads = tuple(
        replace(load, strides={axis: stride for axis, stride in load.strides.items() if axis not in still})
        for load in work.loads
    )
    once = replace(work, outer=tuple(strides), loads=loads, stores=(Access(small, 0, strides),))
    spread_out = replace(
        small, shape=result.shape, strides=tuple(strides.get(axis, 0) for axis in work.outer)
    )
    return result, spread_out, replace(task, work=once)


def _is_repeated(view: View) -> bool:
    return any(size > 1 and not stride for size, stride in zip(view.shape, view.strides))


def _repeating_axes(work: Computation) -> list[Axis]:
    """Those of a map along which none of its loads moves."""
    if work.inner or len(work.stores) != 1 or not _is_affine(work):
        return []
    return [a for a in work.outer if a.extent > 1 and not any(load.strides.get(a) for load in work.loads)]


def _is_affine(work: Computation) -> bool:
    accesses = work.loads + work.stores
    has_channel_scales = any(
        each.view and each.view.quant and each.view.quant.axis is not None for each in accesses
    )
    is_indirect = any(each.pieces or each.depends is not None for each in accesses)
    return not (work.links or work.maps or is_indirect or has_channel_scales)


def _read_through(tasks: Tasks, reader: Task, old: View, placement: Placement) -> Task:
    """Only a product gains, or a map that then repeats in its turn."""
    work = reader.work
    if not isinstance(work, Computation) or not _is_affine(work):
        raise Misfit
    numbers = [n for n, load in enumerate(work.loads) if load.view and load.view.buffer is old.buffer]
    for number in numbers:
        view = work.loads[number].view
        if view is None or (view.dtype, view.quant) != (old.dtype, old.quant):
            raise Misfit
        for digit in placement.digits:
            work = _split_at(work, work.loads[number], digit.old)
    loads = [
        placement.access(each, placement.target) if n in numbers else each
        for n, each in enumerate(work.loads)
    ]
    work = replace(work, loads=tuple(loads))
    if tasks.device.roles(work) is None and not _repeating_axes(work):
        raise Misfit
    return replace(reader, work=work)


def _split_at(work: Computation, load: Access, pitch: int) -> Computation:
    """With two axes in place of the outer one on which the load steps across multiples of `pitch`."""
    axis = next(
        (a for a in work.outer if 0 < load.strides.get(a, 0) < pitch < load.strides[a] * a.extent), None
    )
    if axis is None:
        return work
    length, rest = divmod(pitch, load.strides[axis])
    if is_open(axis.extent) or rest or axis.extent % length:
        raise Misfit
    slow, fast = Axis(axis.extent // length), Axis(length)

    def split(access: Access) -> Access:
        strides = dict(access.strides)
        if (stride := strides.pop(axis, None)) is not None:
            strides |= {slow: stride * length, fast: stride}
        return replace(access, strides=strides)

    outer = tuple(part for each in work.outer for part in ((slow, fast) if each is axis else (each,)))
    return replace(
        work, outer=outer, loads=tuple(map(split, work.loads)), stores=tuple(map(split, work.stores))
    )
