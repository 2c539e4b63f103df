"""Adding values at places, with threads: each unit owns a part of the target, and skips the other places."""

import os

from ..._dtypes import itemsize
from ..._ir import boxes
from ..._ir.computation import Computation
from ..._ir.hints import ScatterHints
from ..._ir.launch import Launch
from ..._ir.shared import shared_kernel
from ..._plan.planner import Planner
from ..._rounding import ceil_div
from ..frames.moves import RowPlaces, ScatterHeader
from ..frames.records import flatten
from .loops import loops_of, merge_loops

_FEWEST_TERMS = 64
_MOST_PARTS = 8  # every part reads all the places
_NANOSECONDS_PER_TERM = 0.6


def schedule(planner: Planner, computation: Computation) -> bool:
    hints = computation.stage.hints(ScatterHints)
    nest, *others = boxes.nests(computation)
    operands = (nest.loads[hints.places], nest.loads[hints.values], nest.stores[0])
    outer, inner = (merge_loops(each, guards=True) for each in loops_of(nest._replace(loads=operands[:2])))
    places, values, target = (operand.view for operand in operands)
    if others or len(outer) > 1 or len(inner) != 1 or places is None or values is None or target is None:
        return False
    (terms, steps), length = inner[0], int(computation.scalars[hints.length])
    if not (
        places.dtype in ("int32", "int64")
        and values.dtype == target.dtype in ("float32", "float64")
        and steps == (itemsize(places.dtype), itemsize(values.dtype), 0)
        and computation.scalars[hints.stride] == 1
        and terms >= _FEWEST_TERMS
        and 0 < length < 2**31
    ):
        return False
    rows, strides = outer[0] if outer else (1, (0, 0, 0))
    # An element's terms are added in order whatever the parts are, so their number may follow the machine.
    parts = ceil_div(min(os.cpu_count() or 1, _MOST_PARTS), rows)
    offsets = [
        operand.offset * itemsize(view.dtype) for operand, view in zip(operands, (places, values, target))
    ]
    launch = Launch(
        shared_kernel("scatter", (places.dtype, target.dtype)),
        flatten(ScatterHeader(terms, length, parts, RowPlaces(*offsets), RowPlaces(*strides))),
        (places, values),
        (target,),
        rows * parts,
        rows * terms * _NANOSECONDS_PER_TERM,
        failure=computation.failure,
    )
    planner.add(launch)
    return True
