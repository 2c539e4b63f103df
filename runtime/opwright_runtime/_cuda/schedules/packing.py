"""Copies a factor that cannot be fetched in aligned chunks as it lies."""

from dataclasses import replace

import numpy as np

from ..._dtypes import STORAGE, itemsize
from ..._ir.computation import Access, Axis
from ..._ir.sizes import hint
from ..._ir.views import View, constant
from ..._plan.planner import Planner
from ..._rounding import round_up
from ..frames.records import COPY_BYTES
from .encoding import first_element


def chunk_lanes(dtype: str) -> int:
    return COPY_BYTES // itemsize(dtype)


def packed(planner: Planner, access: Access, last: Axis, dtype: str) -> Access:
    """In this dtype, and running along the axis."""
    assert access.view is not None
    slow = [axis for axis, stride in access.strides.items() if stride and axis is not last]
    order = [*sorted(slow, key=lambda axis: -abs(hint(access.strides[axis]))), last]
    extents = tuple(axis.extent for axis in order)
    strides = tuple(access.strides.get(axis, 0) for axis in order)
    source = replace(access.view, shape=extents, strides=strides, offset=first_element(access))
    shape = (*extents[:-1], round_up(last.extent, chunk_lanes(dtype)))
    if source.value is not None:
        room = _packed_constant(planner, source, shape, dtype)
    else:
        room = planner.allocate(shape, dtype)
        planner.copy(source, room.narrowed(len(order) - 1, 0, last.extent))
    return Access(room, 0, dict(zip(order, room.strides)))


def _packed_constant(planner: Planner, source: View, shape: tuple[int, ...], dtype: str) -> View:
    """Weights are packed once, on the host, and plans share the result."""
    if (key := ("cuda", source, dtype)) not in planner.memo:
        values = np.zeros(shape, STORAGE[dtype])
        values[..., : source.shape[-1]] = source.value
        planner.memo[key] = constant(values)
    found: View = planner.memo[key]
    return found
