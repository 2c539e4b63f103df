"""Folds the maps that follow a contraction into it: scales, shifts, one added tensor, and an activation."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..._dtypes import FLOATS, Array, is_real
from ..._ir.computation import Access, Axis, Computation
from ..._ir.epilogue import Affine, Epilogue
from ..._ir.placement import Misfit, Placement, spread
from ..._ir.views import Buffer, View
from ..tasks import Task, Tasks
from .activations import Activation, constant_curve
from .affines import followed_by, linear_steps
from .curves import LINEAR, OTHER, Curve, Opaque, evaluate, term

_MOST_STEPS = 8  # in one activation, such as a hard-swish that is spelt out
_MOST_AFFINES = 6


def fuse_epilogues(tasks: Tasks) -> None:
    for number, task in tasks.numbered():
        work = task.work
        if not isinstance(work, Computation) or task.epilogue is not None:
            continue
        if (roles := tasks.device.roles(work)) is None or not is_real(_view(work.stores[0]).dtype):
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
class _Tracked:
    place: Access
    curve: Curve


@dataclass(frozen=True)
class _Map:
    """A map of a contraction's result."""

    work: Computation
    loads: Sequence[Curve]
    store: Access
    other: Access | None  # the one other tensor that it reads


class _Fuser:
    def __init__(self, tasks: Tasks, work: Computation, channels: tuple[Axis, ...]) -> None:
        self._tasks, self._work, self._channels = tasks, work, channels

    def with_linear_step(self, fusion: _Fusion) -> _Fusion | None:
        buffer = _view(fusion.store).buffer
        if len(self._tasks.readers[buffer]) != 1 or not self._tasks.is_private(buffer):
            return None
        (number,) = self._tasks.readers[buffer]
        try:
            step = self._follow(number, {buffer: _Tracked(fusion.store, term(LINEAR))})
            linear = linear_steps(step.work, step.loads)
            epilogue = self._followed_by(fusion.epilogue, linear.affines)
        except (Misfit, Opaque):
            return None
        if _view(step.store).dtype not in FLOATS or (linear.adds_other and epilogue.residual is not None):
            return None
        if linear.adds_other:
            epilogue = replace(epilogue, residual=step.other)
        return _Fusion((*fusion.numbers, number), step.store, epilogue)

    def with_activations(self, fusion: _Fusion) -> Iterator[_Fusion]:
        """Ever longer runs of maps of this one tensor that end in a single tensor and are an activation."""
        for numbers, value in self._closed_runs(fusion.store):
            with suppress(Opaque):
                found = Activation.of(value.curve)
                if _view(value.place).dtype not in FLOATS and not found.is_clamp:
                    return
                epilogue = self._followed_by(fusion.epilogue, [Affine(found.scale, found.shift)])
                slope = None if found.slope is None else self._by_channel(found.slope)
                epilogue = replace(epilogue, slope=slope, low=found.low, high=found.high, gate=found.gate)
                yield _Fusion((*fusion.numbers, *numbers), value.place, epilogue)

    def is_accepted(self, fusion: _Fusion) -> bool:
        residual = fusion.epilogue.residual
        if residual is not None and _view(residual).buffer is _view(fusion.store).buffer:
            return False
        return self._tasks.device.accepts(replace(self._work, stores=(fusion.store,)), fusion.epilogue)

    def _closed_runs(self, start: Access) -> Iterator[tuple[list[int], _Tracked]]:
        values = {_view(start).buffer: _Tracked(start, term(LINEAR))}
        numbers: list[int] = []
        while len(numbers) < _MOST_STEPS and all(map(self._tasks.is_private, values)):
            waiting = {number for buffer in values for number in self._tasks.readers[buffer]} - set(numbers)
            if not waiting:
                return
            try:
                step = self._follow(min(waiting), values)
                value = _Tracked(step.store, evaluate(step.work, step.loads))
            except (Misfit, Opaque):
                return
            if step.other is not None:
                return
            numbers.append(min(waiting))
            values[_view(value.place).buffer] = value
            if len(waiting) == 1:
                yield numbers, value

    def _follow(self, number: int, values: dict[Buffer, _Tracked]) -> _Map:
        step, axes = self._tasks[number].work, self._work.outer
        if not isinstance(step, Computation) or step.formula is None or step.maps or step.links:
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
        return _Map(step, curves, store, other)

    def _followed_by(self, epilogue: Epilogue, steps: Sequence[Affine]) -> Epilogue:
        """Raises Opaque."""
        affines = epilogue.affines
        for factor, shift, divides in steps:
            affines = followed_by(affines, Affine(self._by_channel(factor), self._by_channel(shift), divides))
        if len(affines) > _MOST_AFFINES or (
            affines is not epilogue.affines and epilogue.residual is not None
        ):
            raise Opaque
        return replace(epilogue, affines=affines)

    def _by_channel(self, values: Array) -> Array:
        varying = self._channels if values.size > 1 else ()
        return values.reshape([axis.extent if axis in varying else 1 for axis in self._work.outer])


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
