"""Joins float maps that feed each other into one kernel, such as an activation that is spelt out."""

import math
from collections.abc import Callable, Hashable
from contextlib import suppress
from itertools import islice

from ..._ir.computation import Access, Computation
from ..._ir.expressions import Convert, Load, Local, Number, Scalar, Value, parts, with_leaves
from ..._ir.hints import NestHints
from ..._ir.placement import Misfit, Placement, spread
from ..._ir.shared import SHARED_PACKAGE
from ..._ir.sizes import sameness
from ..._ir.stage import Stage
from ..._ir.views import Buffer
from ..tasks import Task, Tasks

_SCALARS = tuple(Scalar(str(number), "real") for number in range(6))  # as many as the kernel reads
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
    # A plain copy has a kernel of its own, which is better at transposing.
    if not isinstance(work, Computation) or work.formula is None or work.copied or work.maps or work.links:
        raise Misfit
    if {view.dtype for view in task.reads + task.writes} not in ({"float32"}, {"float16"}, {"bfloat16"}):
        raise Misfit
    return work


class _Joiner:
    """`second` reads the buffer that `first` writes."""

    def __init__(self, first: Computation, buffer: Buffer, second: Computation) -> None:
        self._first, self._buffer, self._second = first, buffer, second
        self._loads: dict[Hashable, Access] = {}
        self._scalars: dict[Hashable, float] = {}

    def computation(self) -> Computation:
        first, second = self._first, self._second
        # To compute a value again for each element that it is broadcast to would cost more.
        if math.prod(axis.extent for axis in first.outer) != math.prod(axis.extent for axis in second.outer):
            raise Misfit
        formula = self._renumbered(second, self._second_load)
        if len(self._loads) > _MOST_LOADS or any(islice(parts(formula), _MOST_TERMS, None)):
            raise Misfit
        schedules, cost = {"cpu": {"nest": NestHints()}}, first.stage.cost + second.stage.cost
        stage = Stage(SHARED_PACKAGE, "_joined", "joined", schedules, _SCALARS, cost, joined=formula)
        scalars = (*self._scalars.values(), *[0.0] * len(_SCALARS))[: len(_SCALARS)]
        loads = tuple(self._loads.values())
        return Computation(stage, second.outer, (), loads, second.stores, scalars, (formula,), ("float32",))

    def _second_load(self, access: Access) -> Value:
        if access.view is None or access.view.buffer is not self._buffer:
            return self._load(access)
        first = self._first
        spread(access, self._second.outer)  # it must be affine

        def carried(load: Access) -> Value:
            placement = Placement.between(spread(first.stores[0], first.outer), spread(load, first.outer))
            return self._load(placement.access(access, load.view))

        return self._renumbered(first, carried)

    def _load(self, access: Access) -> Value:
        view = spread(access, self._second.outer)
        key = (
            view.buffer,
            sameness(view.offset, *(stride for stride, n in zip(view.strides, view.shape) if n > 1)),
        )
        self._loads.setdefault(key, access)
        return Load(list(self._loads).index(key))

    def _renumbered(self, work: Computation, load: Callable[[Access], Value]) -> Value:
        """Its formula, on the loads and scalars of the joined map."""
        formula = work.formula
        assert formula is not None
        if any(isinstance(part, Convert) and part.type != "float32" for part in parts(formula)):
            raise Misfit

        def leaf(value: Value) -> Value:
            if isinstance(value, Load):
                return load(work.loads[value.operand])
            if isinstance(value, Number):
                return Number(float(value.value), "float32")
            assert isinstance(value, Local)
            self._scalars.setdefault(key := (id(work), value), work.scalar(value))
            if Scalar(value.name, "real") not in work.stage.scalars or len(self._scalars) > len(_SCALARS):
                raise Misfit
            return Local(_SCALARS[list(self._scalars).index(key)].name)

        return with_leaves(formula, leaf)
