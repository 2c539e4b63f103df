"""Runs on the integers the work that lies between a dequantisation and a quantisation."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ..._dtypes import QUANTIZED_AS, STORAGE, Array
from ..._ir.computation import Computation
from ..._ir.placement import Misfit, Placement, spread
from ..._ir.views import Buffer, View, fresh
from ..._tensors import Quant
from ..tasks import Copy, Task, Tasks
from .activations import Activation, unary_curve
from .copies import as_copies
from .curves import CONSTANT, LINEAR, OTHER, SQUARE, Curve, Opaque, term
from .relocation import relocated

_BYTES = ("int8", "uint8")


class Narrow(Placement):
    """Where the quantised integers, or the 16-bit floats, lie that stand for a buffer of floats."""

    def view(self, view: View) -> View:
        moved, quant = super().view(view), self.target.quant
        if quant is not None and quant.axis is not None:
            channels = self.target.shape[quant.axis], self.target.strides[quant.axis]
            axes = list(zip(moved.shape, moved.strides))
            if channels not in axes:
                raise Misfit
            quant = quant._replace(axis=axes.index(channels))
        return replace(moved, dtype=self.target.dtype, quant=quant)


def run_on_integers(tasks: Tasks) -> Tasks:
    sources: dict[Buffer, Placement] = {}
    for _, task in tasks.numbered():
        with suppress(Misfit, Opaque):
            integers, reals = dequantization(task)
            sources[reals.buffer] = Narrow.between(reals, integers)
    if not sources:
        return tasks
    tasks = Tasks(tasks.device, _with_lists_split(tasks, sources), tasks.arguments)
    for number, task in tasks.numbered():
        with suppress(Misfit, Opaque):
            reals, integers = _quantization(task)
            if reals.buffer in sources:
                tasks[number] = Task(Copy(sources[reals.buffer].view(reals), integers), task.nodes)
                continue
            changes = _writing_integers(tasks, reals.buffer, Narrow.between(reals, integers), sources)
            for each, changed in {**changes, number: None}.items():
                tasks[each] = changed
    return tasks


def _with_lists_split(tasks: Tasks, sources: dict[Buffer, Placement]) -> Iterator[Task]:
    """Each member of a concatenation may have a quantisation of its own."""
    for _, task in tasks.numbered():
        joins = len(task.reads) > 1 and all(view.buffer in sources for view in task.reads)
        copies = as_copies(task) if joins else None
        yield from [Task(copy, task.nodes) for copy in copies] if copies else [task]


def _writing_integers(
    tasks: Tasks, buffer: Buffer, target: Placement, sources: dict[Buffer, Placement]
) -> dict[int, Task]:
    """New forms of the tasks that fill a buffer of floats, whose one reader quantises it. Raises Misfit."""
    if buffer in tasks.arguments or buffer.constant is not None or len(tasks.readers[buffer]) != 1:
        raise Misfit
    changes: dict[int, Task] = {}
    for number in tasks.writers[buffer]:
        task = relocated(tasks[number], buffer, target)
        work = task.work
        if not isinstance(work, Computation | Copy) or len(task.writes) != 1:
            raise Misfit
        if isinstance(work, Computation) and work.stage.scatters:
            raise Misfit
        operands = _operands(tasks, task)
        if operands and operands <= sources.keys():
            for operand in operands:
                task = relocated(task, operand, sources[operand])
        else:
            # To clamp and then quantise is to quantise and then clamp.
            source, curve = unary_curve(task)
            if source.dtype != "float32" or not Activation.of(curve).is_clamp:
                raise Misfit
            between = fresh(source.shape, target.target.dtype, target.target.quant, source.order)
            earlier = Narrow.between(source, between)
            changes |= _writing_integers(tasks, source.buffer, earlier, sources)
            task = relocated(task, source.buffer, earlier)
        changes[number] = task
    return changes


def _operands(tasks: Tasks, task: Task) -> set[Buffer]:
    """What must be integers for the task to gain by it. A bias or a table may stay as it is."""
    work = task.work
    if isinstance(work, Computation) and (roles := tasks.device.roles(work)) is not None:
        return {view.buffer for load in (roles.x, roles.w) if (view := work.loads[load].view)}
    return {view.buffer for view in task.reads if view.dtype == "float32" and view.buffer.constant is None}


def dequantization(task: Task) -> tuple[View, View]:
    """The integers, with their quantisation, and the floats that a task makes of them."""
    work = task.work
    if not isinstance(work, Computation) or [view.dtype for view in task.writes] != ["float32"]:
        raise Misfit
    if not task.reads or task.reads[0].dtype not in _BYTES:
        raise Misfit
    others = [load.strides for load in work.loads[1:]]
    channels = [axis for axis in work.outer if axis.extent > 1 and any(each.get(axis) for each in others)]
    integers, curve = unary_curve(task, channels)
    piece = curve.pieces[0]
    if not curve.is_linear or not (piece[LINEAR] > 0).all() or len(channels) > 1:
        raise Opaque
    axis = work.outer.index(channels[0]) if channels else None
    if axis is not None and integers.buffer.constant is None:
        raise Opaque  # only weights are quantised by channel in the integer kernels
    quantized = _quantized(integers, piece[LINEAR], -piece[CONSTANT] / piece[LINEAR], axis)
    return quantized, spread(work.stores[0], work.outer)


def _quantization(task: Task) -> tuple[View, View]:
    """The floats, and the integers with their quantisation that a task rounds them to."""
    work = task.work
    if not isinstance(work, Computation) or len(task.writes) != 1 or task.writes[0].dtype not in _BYTES:
        raise Misfit
    rounded: list[Curve] = []

    def rint(curve: Curve) -> Curve:
        rounded.append(curve)
        return term(OTHER)

    reals, outer = unary_curve(task, rint=rint)
    if reals.dtype != "float32" or len(rounded) != 1 or not (outer.is_linear and rounded[0].is_linear):
        raise Opaque
    steps, added = rounded[0].pieces[0], outer.pieces[0]
    if steps[CONSTANT].any() or (steps[LINEAR] <= 0).any() or added[LINEAR : SQUARE + 1].any():
        raise Opaque
    if (added[OTHER] != 1).any():
        raise Opaque
    return reals, _quantized(spread(work.stores[0], work.outer), 1 / steps[LINEAR], added[CONSTANT], None)


def _quantized(integers: View, scales: Array, points: Array, axis: int | None) -> View:
    limits, whole = np.iinfo(STORAGE[integers.dtype]), np.rint(points)
    in_range = (limits.min <= whole) & (whole <= limits.max) & (scales > 1e-30) & (scales < 1e30)
    if not in_range.all() or not np.allclose(points, whole, rtol=0, atol=1e-6):
        raise Opaque
    quant = Quant(tuple(scales.astype(np.float32).tolist()), tuple(whole.astype(int).tolist()), axis)
    return replace(integers, dtype=QUANTIZED_AS[integers.dtype], quant=quant)
