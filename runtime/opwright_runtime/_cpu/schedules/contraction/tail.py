"""Splits a contraction in two where tiles cannot finish it: the bare sums, and a map of those."""

import math
from dataclasses import replace

from ...._ir.computation import Access, Computation
from ...._ir.expressions import Scalar
from ...._ir.hints import ScaledSum
from ...._ir.views import fresh
from .hints import hints_of, total_dtype
from .product import EXACT_IN_INT32


def with_tail(computation: Computation) -> tuple[Computation, Computation] | None:
    hints, stage, outer = hints_of(computation), computation.stage, computation.outer
    if hints.tail is None:
        return None
    loads = [computation.loads[number] for number in hints.tail_loads]
    if any(not set(load.strides) <= set(outer) for load in loads):
        return None
    strides = computation.stores[0].strides
    order = sorted(range(len(outer)), key=lambda axis: -abs(strides.get(outer[axis], 0)))
    view = fresh([axis.extent for axis in outer], _sum_dtype(computation), order=order)
    sums = Access(view, 0, dict(zip(outer, view.strides)))

    bare = hints._replace(result=ScaledSum())
    first = replace(
        computation, stage=replace(stage, schedules={"cpu": {"contraction": bare}}), stores=(sums,)
    )
    tail = replace(stage, name=f"{stage.name}_tail", schedules={"cpu": {"nest": hints.tail}})
    scalars = computation.scalars
    if hints.is_mean:
        tail = replace(tail, scalars=(*tail.scalars, Scalar("term_count", "real")))
        scalars += (float(math.prod(axis.extent for axis in computation.inner)),)
    return first, replace(computation, stage=tail, inner=(), links=(), loads=(sums, *loads), scalars=scalars)


def _sum_dtype(computation: Computation) -> str:
    """Products of bytes get the narrowest sum that is sure to hold them."""
    hints, total = hints_of(computation), total_dtype(computation)
    views = [computation.loads[number].view for number in (hints.x, hints.w)]
    are_bytes = all(view is not None and view.dtype in ("int8", "uint8") for view in views)
    fits = hints.is_product and math.prod(axis.extent for axis in computation.inner) <= EXACT_IN_INT32
    return "int32" if total == "int64" and are_bytes and fits else total
