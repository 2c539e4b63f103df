"""Joins float maps that feed each other into one kernel, such as an activation that is spelt out."""

import math
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any

from ..._plan.computation import Access, Computation, Stage
from ..._plan.views import Buffer
from ..tasks import Task, Tasks
from .placement import Misfit, Placement, spread

_SCALARS = 6  # as many as the kernel reads
_MOST_LOADS = 10
_MOST_TERMS = 300


def join_maps(tasks: Tasks) -> None:
    for number, _ in tasks.numbered():
        while _joins_a_source(tasks, number):
            pass


def _joins_a_source(tasks: Tasks, number: int) -> bool:
    task = tasks[number]
    for buffer in dict.fromkeys(view.buffer for view in task.reads):
        if tasks.is_private(buffer) and tasks.readers[buffer] == {number}:
            (earlier,) = tasks.writers[buffer]
            with suppress(Misfit):
                work = _Joiner(_plain_map(tasks[earlier]), buffer, _plain_map(task)).computation()
                tasks[number], tasks[earlier] = Task(work, tasks[earlier].nodes + task.nodes), None
                return True
    return False


def _plain_map(task: Task) -> Computation:
    work = task.work
    if not isinstance(work, Computation) or not work.stage.formula or work.maps or work.links:
        raise Misfit
    if {view.dtype for view in task.reads + task.writes} not in ({"float32"}, {"float16"}):
        raise Misfit
    # A plain copy has a kernel of its own, which is better at transposing.
    if work.stage.formula["value"] == ("load", 0):
        raise Misfit
    return work


class _Joiner:
    """`second` reads the buffer that `first` writes."""

    def __init__(self, first: Computation, buffer: Buffer, second: Computation) -> None:
        self._first, self._buffer, self._second = first, buffer, second
        self._loads: dict[Hashable, Access] = {}
        self._scalars: dict[Hashable, float] = {}
        self._terms = 0

    def computation(self) -> Computation:
        first, second = self._first, self._second
        # To compute a value again for each element that it is broadcast to would cost more.
        if math.prod(axis.extent for axis in first.outer) != math.prod(axis.extent for axis in second.outer):
            raise Misfit
        formula = self._spelt(second, second.stage.formula["value"], self._second_load)
        if len(self._loads) > _MOST_LOADS or len(self._scalars) > _SCALARS:
            raise Misfit
        schedules = {"cpu": {"nest": {"real_scalars": (True,) * _SCALARS}}}
        cost = first.stage.cost + second.stage.cost
        stage = Stage(second.stage.package, "_joined", "joined", schedules, cost, formula={"value": formula})
        scalars = (*self._scalars.values(), *[0.0] * _SCALARS)[:_SCALARS]
        loads = tuple(self._loads.values())
        return Computation(stage, second.outer, (), loads, second.stores, scalars, (formula,), ("float32",))

    def _second_load(self, access: Access) -> Any:
        if access.view is None or access.view.buffer is not self._buffer:
            return self._load(access)
        first = self._first
        spread(access, self._second.outer)  # it must be affine

        def carried(load: Access) -> Any:
            placement = Placement.between(spread(first.stores[0], first.outer), spread(load, first.outer))
            return self._load(placement.access(access, load.view))

        return self._spelt(first, first.stage.formula["value"], carried)

    def _load(self, access: Access) -> Any:
        view = spread(access, self._second.outer)
        key = view.buffer, view.offset, *(stride for stride, n in zip(view.strides, view.shape) if n > 1)
        self._loads.setdefault(key, access)
        return "load", list(self._loads).index(key)

    def _spelt(self, work: Computation, formula: Any, load: Callable[[Access], Any]) -> Any:
        """The formula with its choices made, and its loads and scalars under their new numbers."""
        self._terms += 1
        if formula is None or self._terms > _MOST_TERMS:
            raise Misfit
        match formula:
            case int() | float():
                return "number", str(float(formula))
            case ("number", _):
                return formula
            case ("load", index):
                return load(work.loads[index])
            case ("scalar", index):
                hints: Any = work.stage.schedules["cpu"]["nest"]
                if not hints["real_scalars"][index]:
                    raise Misfit
                self._scalars.setdefault((id(work), index), work.scalars[index])
                return "scalar", list(self._scalars).index((id(work), index))
            case ("choose", flag, then, otherwise):
                return self._spelt(work, then if work.flags[flag] else otherwise, load)
            case ("convert", kind, value):
                if work.types[kind] != "float32":
                    raise Misfit
                return "real", self._spelt(work, value, load)
        return formula[0], *(self._spelt(work, part, load) for part in formula[1:])
