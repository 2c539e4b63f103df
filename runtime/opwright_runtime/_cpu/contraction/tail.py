"""Splits a contraction in two where tiles cannot finish it: the bare sums, and a map of those."""

import math
from dataclasses import replace

from ..._plan.computation import Access, Computation
from ..._plan.views import fresh
from .hints import hints_of, total_dtype


def with_tail(computation: Computation) -> tuple[Computation, Computation] | None:
    hints, stage, outer = hints_of(computation), computation.stage, computation.outer
    if hints.tail is None:
        return None
    loads = [computation.loads[number] for number in hints.tail_loads]
    if any(not set(load.strides) <= set(outer) for load in loads):
        return None
    strides = computation.stores[0].strides
    order = sorted(range(len(outer)), key=lambda axis: -abs(strides.get(outer[axis], 0)))
    view = fresh([axis.extent for axis in outer], total_dtype(computation), order=order)
    sums = Access(view, 0, dict(zip(outer, view.strides)))

    bare = hints._replace(linear=((), None, ()))._asdict()
    first = replace(
        computation, stage=replace(stage, schedules={"cpu": {"contraction": bare}}), stores=(sums,)
    )
    count = (float(math.prod(axis.extent for axis in computation.inner)),) if hints.is_mean else ()
    return first, replace(
        computation,
        stage=replace(stage, name=f"{stage.name}_tail", schedules={"cpu": {"nest": hints.tail}}),
        inner=(),
        links=(),
        loads=(sums, *loads),
        scalars=computation.scalars + count,
    )
