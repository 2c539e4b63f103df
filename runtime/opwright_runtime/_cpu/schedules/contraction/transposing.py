"""A long sum down the columns of x, as in the gradient of weights, is quicker on a transposed copy."""

import math
from dataclasses import replace

from ...._dtypes import FLOATS
from ...._ir.computation import Access, Computation
from ...._ir.sizes import hint
from ...._ir.views import View
from ...._plan.planner import Planner
from .accesses import stride
from .reading import assigned_roles

_LONG, _WIDE, _FEWEST_ROWS = 200, 192, 16  # terms, columns that share the copy's cost, and rows


def with_terms_in_rows(planner: Planner, computation: Computation) -> Computation:
    roles = assigned_roles(computation)
    x = computation.loads[roles.x]
    if computation.links or computation.maps or x.pieces or x.view is None or x.view.dtype not in FLOATS:
        return computation
    rows = [axis for axis in computation.outer if hint(stride(x, axis))]
    terms = [axis for axis in computation.inner if hint(axis.extent) != 1]
    columns = [axis for axis in roles.channels if axis not in rows]
    height, depth, width = (math.prod(hint(a.extent) for a in each) for each in (rows, terms, columns))
    is_across = all(abs(hint(stride(x, axis))) >= _FEWEST_ROWS for axis in terms)
    if not is_across or height < _FEWEST_ROWS or depth < _LONG or width < _WIDE:
        return computation
    axes = [*rows, *terms]
    shape, strides = tuple(axis.extent for axis in axes), tuple(stride(x, axis) for axis in axes)
    copy = planner.allocate(shape, x.view.dtype)
    planner.copy(View(x.view.buffer, copy.dtype, shape, strides, x.view.offset + x.offset), copy)
    loads = list(computation.loads)
    loads[roles.x] = Access(copy, 0, dict(zip(axes, copy.strides)))
    return replace(computation, loads=tuple(loads))
