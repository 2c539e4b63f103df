"""Lets a contraction's window stand in for a padding with zeros that comes before it."""

from contextlib import suppress
from dataclasses import replace

from ..._ir.computation import Access, Axis, Computation, Mapped
from ..._ir.epilogue import Epilogue
from ..._ir.placement import Misfit, Placement, spread
from ..._ir.sizes import sameness
from ..tasks import Task, Tasks


def fold_padding(tasks: Tasks) -> None:
    for number, task in tasks.numbered():
        work = task.work
        if not isinstance(work, Computation) or not work.links or any(link.inverse for link in work.links):
            continue
        roles = tasks.device.roles(work)
        image = roles and work.loads[roles.x].view
        before = image and tasks.sole_writer(image.buffer)
        if roles and before and isinstance(before.work, Computation):
            with suppress(Misfit):
                unpadded = _absorb_padding(work, roles.x, before.work)
                if tasks.device.accepts(unpadded, Epilogue()):
                    tasks[number] = Task(unpadded, before.nodes + task.nodes)


def _absorb_padding(window: Computation, x: int, padding: Computation) -> Computation:
    source, padded = padding.copied, padding.stores[0].view
    if source is None or source.view is None or padded is None or not _is_zero(source.outside):
        raise Misfit
    if (source.view.dtype, source.view.quant) != (padded.dtype, padded.quant):
        raise Misfit
    # The source as if it went on past its edges, so that it has the padded shape.
    strides, offset = dict(source.strides), source.offset
    margins: dict[tuple[int | str, ...], tuple[int, int, int]] = {}
    for mapped in padding.maps:
        before, length, first = _margin(mapped)
        stride = strides[mapped.source] = strides.pop(mapped.derived, 0)
        offset += (first - before) * stride
        if length != mapped.source.extent:
            axis = sameness(mapped.source.extent, padding.stores[0].strides[mapped.source])
            margins[axis] = before, length, stride
    continued = spread(Access(source.view, offset, strides), padding.outer)
    load = window.loads[x]
    moved = Placement.between(spread(padding.stores[0], padding.outer), continued).access(load, source.view)

    strides, offset, links = dict(moved.strides), moved.offset, []
    for link in window.links:
        if (
            margin := margins.pop(sameness(link.cell.extent, load.strides.get(link.cell, 0)), None)
        ) is not None:
            before, length, stride = margin
            cell = Axis(length)
            strides[cell] = strides.pop(link.cell)
            offset += before * stride
            link = link._replace(cell=cell, pad=link.pad + before)
        links.append(link)
    loads = (*window.loads[:x], replace(moved, offset=offset, strides=strides), *window.loads[x + 1 :])
    # A margin that is left is on an axis with no window, such as the channels.
    if margins:
        raise Misfit
    return replace(window, loads=loads, links=tuple(links))


def _margin(mapped: Mapped) -> tuple[int, int, int]:
    """The cells added before, the cells kept, and the first of those."""
    match [run for run in mapped.runs if run.first is not None and run.length]:
        case [run] if run.first is not None and (run.step == 1 or run.length == 1):
            return run.start, run.length, run.first
    raise Misfit


def _is_zero(fill: Access | None) -> bool:
    if fill is None or fill.view is None or fill.view.size != 1 or (value := fill.view.value) is None:
        return False
    return bool(value.item() == (fill.view.quant.zero_points[0] if fill.view.quant else 0))
