"""Maps that follow a computation run as it stores, so that its own result is never written."""

from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import Any

import numpy as np

from ..._dtypes import computed_in
from ..._ir.computation import Access, Computation
from ..._ir.expressions import Local, Value
from ..._ir.placement import Misfit
from ..._ir.sizes import sameness
from ..._ir.views import constant
from ..._ir.work import Users
from ..._plan.planner import shared_map
from ..frames.records import RESULT
from .axes import accesses
from .composition import Composition, Tailed, carry_between, has_formulas

_MOST_MAPS = 6
_MOST_LOADS = 12


def with_tails(users: Users, taken: Collection[int]) -> Iterator[tuple[list[int], Tailed]]:
    """Each computation that has one, with the numbers of the works in it."""
    taken = set(taken)
    for number, work in enumerate(users.works):
        if number in taken or work.computation is None or not _may_lead(work.computation):
            continue
        numbers, tail = [number], _Tail(as_stage(work.computation))
        while len(numbers) <= _MOST_MAPS and (follower := _follower(users, numbers[-1])) is not None:
            if follower in taken or not tail.takes(users.works[follower].computation):
                break
            numbers.append(follower)
        if numbers[1:]:
            taken.update(numbers)
            yield numbers, tail.computation


def as_stage(computation: Computation) -> Computation:
    """Maps that a pass has joined have no kernel of their own. They become the tail of a constant."""
    if computation.stage.joined is None:
        return computation
    nothing = Access(constant(np.zeros((), np.float32)), 0, {})
    lead, composition = (
        shared_map("convert", computation.outer, [nothing], computation.stores[0]),
        Composition({}),
    )
    return _tailed(lead, composition, composition.formula(computation, 0, composition.load), lead.stores[0])


def _may_lead(computation: Computation) -> bool:
    stage = computation.stage
    is_plain = not any(each.pieces or each.view and each.view.quant for each in accesses(computation))
    has_kernel = "cuda" in stage.schedules or stage.joined is not None
    is_in_order = bool(stage.exact or stage.scatters or computation.lags)
    return has_kernel and is_plain and len(computation.stores) == 1 and not is_in_order


def _follower(users: Users, number: int) -> int | None:
    [buffer] = users.works[number].writes
    if buffer in users.kept or len(users.readers[buffer]) != 1 or not users.can_wait(number):
        return None
    [reader] = users.readers[buffer]
    return reader if users.can_wait(reader, is_last=True) else None


def _tailed(lead: Computation, composition: Composition, formula: Value, store: Access) -> Tailed:
    own: dict[str, Any] = {field.name: getattr(lead, field.name) for field in fields(Computation)}
    count = lead.own_loads if isinstance(lead, Tailed) else len(lead.loads)
    assert lead.stores[0].view is not None
    own.update(loads=(*lead.loads[:count], *composition.loads), stores=(store,))
    return Tailed(
        **own,
        tail=formula,
        own_loads=count,
        own_dtype=lead.stores[0].view.dtype,
        tail_scalars=tuple(composition.scalars),
    )


class _Tail:
    def __init__(self, lead: Computation) -> None:
        self._lead, self._store = lead, lead.stores[0]
        assert self._store.view is not None
        self._named = {RESULT: computed_in(self._store.view.dtype)}
        self._composition, self._formula = Composition(self._named), getattr(lead, "tail", Local(RESULT))
        if isinstance(lead, Tailed):
            for load in lead.loads[lead.own_loads :]:
                self._composition.load(load)
            for number, scalar in enumerate(lead.tail_scalars):
                self._composition.scalar(scalar, number)

    @property
    def computation(self) -> Tailed:
        used = Composition(self._named)
        return _tailed(self._lead, used, used.adopted(self._formula, self._composition), self._store)

    def takes(self, step: Computation | None) -> bool:
        """Adds it, if it is a map that reads each element once."""
        if step is None or not has_formulas(step) or step.inner or step.failure or not _may_lead(step):
            return False
        try:
            formula, store = self._followed_by(step)
        except Misfit:
            return False
        self._formula, self._store = formula, store
        return True

    def _followed_by(self, step: Computation) -> tuple[Value, Access]:
        composition, view = self._composition, self._store.view
        assert view is not None
        anchor = next(load for load in step.loads if load.view and load.view.buffer is view.buffer)
        carry = carry_between(anchor, step.outer, self._store)

        def load(access: Access, offset: Value | None) -> Value:
            if access.view is None or access.view.buffer is not view.buffer:
                return composition.load(carry(access), offset)
            if offset or access.view.dtype != view.dtype or _places(carry(access)) != _places(carry(anchor)):
                raise Misfit
            return self._formula

        formula, store = composition.formula(step, 0, load), carry(step.stores[0])
        assert store.view is not None
        # A later map would have seen the value as it was stored.
        is_kept_as_it_is = computed_in(store.view.dtype) == composition.dtype_of(formula)
        if len(composition.loads) > _MOST_LOADS or not is_kept_as_it_is or store.view.dtype == "bool":
            raise Misfit
        return formula, store


def _places(access: Access) -> object:
    assert access.view is not None
    return sameness(access.view.offset + access.offset), dict(
        zip(access.strides, sameness(*access.strides.values()))
    )
