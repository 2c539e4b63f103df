"""Folds the maps that follow a contraction into it: scales, shifts, one added tensor, and an activation."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from ..._cpu import contraction
from ..._dtypes import FLOATS, Array, is_real
from ..._plan.computation import Access, Axis, Computation
from ..._plan.fusion import Epilogue
from ..._plan.views import Buffer, View
from ..tasks import Task, Tasks
from .activations import Activation, constant_curve
from .curves import CONSTANT, LINEAR, OTHER, Curve, Opaque, evaluate, term
from .placement import Misfit, Placement, spread

_MOST_STEPS = 8  # in one activation, such as a hard-swish that is spelt out


def fuse_epilogues(tasks: Tasks) -> None:
    for number, task in tasks.numbered():
        work = task.work
        if not isinstance(work, Computation) or task.epilogue is not None:
            continue
        if (roles := contraction.roles(work)) is None or not is_real(_view(work.stores[0]).dtype):
            continue
        fuser = _Fuser(tasks, work, roles.channels)
        fusions = [_Fusion((number,), work.stores[0], Epilogue())]
        while longer := fuser.with_linear_step(fusions[-1]):
            fusions.append(longer)
        fusions += fuser.with_activations(fusions[-1])
        if fusion := next(filter(fuser.is_accepted, reversed(fusions[1:])), None):
            nodes = tuple(node for each in fusion.numbers for node in tasks[each].nodes)
            for each in fusion.numbers:
                tasks[each] = None
            # It runs in the last one's place, by when the added tensor is there.
            tasks[fusion.numbers[-1]] = Task(replace(work, stores=(fusion.store,)), nodes, fusion.epilogue)


@dataclass(frozen=True)
class _Fusion:
    numbers: tuple[int, ...]
    store: Access  # on the contraction's axes, like every access here
    epilogue: Epilogue


@dataclass(frozen=True)
class _Value:
    place: Access
    curve: Curve


class _Fuser:
    def __init__(self, tasks: Tasks, work: Computation, channels: tuple[Axis, ...]) -> None:
        self._tasks, self._work, self._channels = tasks, work, channels

    def with_linear_step(self, fusion: _Fusion) -> _Fusion | None:
        buffer = _view(fusion.store).buffer
        if len(self._tasks.readers[buffer]) != 1 or not self._tasks.is_private(buffer):
            return None
        (number,) = self._tasks.readers[buffer]
        try:
            value, other = self._follow(number, {buffer: _Value(fusion.store, term(LINEAR))})
        except (Misfit, Opaque):
            return None
        piece = value.curve.pieces[0]
        if not value.curve.is_linear or not value.curve.is_finite or _view(value.place).dtype not in FLOATS:
            return None
        epilogue = self._scaled(fusion.epilogue, piece[LINEAR], piece[CONSTANT])
        if epilogue and other is not None:
            adds = epilogue.residual is None and (piece[OTHER] == 1).all()
            epilogue = replace(epilogue, residual=other) if adds else None
        return None if epilogue is None else _Fusion((*fusion.numbers, number), value.place, epilogue)

    def with_activations(self, fusion: _Fusion) -> Iterator[_Fusion]:
        """Ever longer runs of maps of this one tensor that end in a single tensor and are an activation."""
        for numbers, value in self._closed_runs(fusion.store):
            with suppress(Opaque):
                found = Activation.of(value.curve)
                if _view(value.place).dtype not in FLOATS and not found.is_clamp:
                    return
                if epilogue := self._scaled(fusion.epilogue, found.scale, found.shift):
                    slope = None if found.slope is None else self._by_channel(found.slope)
                    epilogue = replace(epilogue, slope=slope, low=found.low, high=found.high, gate=found.gate)
                    yield _Fusion((*fusion.numbers, *numbers), value.place, epilogue)

    def is_accepted(self, fusion: _Fusion) -> bool:
        residual = fusion.epilogue.residual
        if residual is not None and _view(residual).buffer is _view(fusion.store).buffer:
            return False
        return contraction.accepts(replace(self._work, stores=(fusion.store,)), fusion.epilogue)

    def _closed_runs(self, start: Access) -> Iterator[tuple[list[int], _Value]]:
        values = {_view(start).buffer: _Value(start, term(LINEAR))}
        numbers: list[int] = []
        while len(numbers) < _MOST_STEPS and all(map(self._tasks.is_private, values)):
            waiting = {number for buffer in values for number in self._tasks.readers[buffer]} - set(numbers)
            if not waiting:
                return
            try:
                value, other = self._follow(min(waiting), values)
            except (Misfit, Opaque):
                return
            if other is not None:
                return
            numbers.append(min(waiting))
            values[_view(value.place).buffer] = value
            if len(waiting) == 1:
                yield numbers, value

    def _follow(self, number: int, values: dict[Buffer, _Value]) -> tuple[_Value, Access | None]:
        """What a map of these values stores, and the one other tensor that it reads."""
        step, axes = self._tasks[number].work, self._work.outer
        if not isinstance(step, Computation) or not step.stage.formula or step.maps or step.links:
            raise Opaque
        anchor = next((load for load in step.loads if load.view and load.view.buffer in values), None)
        if anchor is None:
            raise Misfit
        whole, place = spread(anchor, step.outer), values[_view(anchor).buffer].place

        def carried(access: Access) -> Access:
            moved = Placement.between(whole, spread(access, step.outer)).access(place, access.view)
            return replace(moved, strides={axis: moved.strides.get(axis, 0) for axis in axes})

        store = carried(step.stores[0])
        if not _alike(_view(store), _view(place)) or _fastest(store) != _fastest(place):
            raise Misfit
        curves, other = [], None
        for load in map(carried, step.loads):
            if (known := values.get(_view(load).buffer)) is not None:
                if _elements(load, axes) != _elements(known.place, axes) or not _alike(
                    _view(load), _view(place)
                ):
                    raise Misfit
                curves.append(known.curve)
                continue
            try:
                curves.append(constant_curve(load, axes, self._channels))
            except Opaque:
                if other is not None or not _alike(_view(load), _view(place)):
                    raise
                other = load
                curves.append(term(OTHER))
        return _Value(store, evaluate(step, curves)), other

    def _scaled(self, epilogue: Epilogue, scale: Array, shift: Array) -> Epilogue | None:
        """The epilogue followed by `scale * v + shift`."""
        if (scale != 1).any():
            if epilogue.residual is not None:
                return None
            factor = self._by_channel(scale)
            epilogue = replace(
                epilogue,
                scale=factor if epilogue.scale is None else epilogue.scale * factor,
                shift=None if epilogue.shift is None else epilogue.shift * factor,
            )
        if shift.any():
            added = self._by_channel(shift)
            epilogue = replace(epilogue, shift=added if epilogue.shift is None else epilogue.shift + added)
        return epilogue

    def _by_channel(self, values: Array) -> Array:
        shape = [axis.extent if axis in self._channels else 1 for axis in self._work.outer]
        return np.full(shape, values[0]) if values.size == 1 else values.reshape(shape)


def _view(access: Access) -> View:
    assert access.view is not None
    return access.view


def _alike(a: View, b: View) -> bool:
    return (a.dtype, a.quant) == (b.dtype, b.quant)


def _fastest(access: Access) -> Axis | None:
    return next((axis for axis, stride in access.strides.items() if stride == 1 and axis.extent > 1), None)


def _elements(access: Access, axes: tuple[Axis, ...]) -> tuple[int, ...]:
    view = spread(access, axes)
    return view.offset, *(stride for stride, size in zip(view.strides, view.shape) if size > 1)
