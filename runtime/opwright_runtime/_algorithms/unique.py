"""The distinct slices along an axis, found by a stable sort."""

import math

from .._plan.planner import Planner
from .._plan.rows import Row
from .._plan.views import Trimmed, View
from ._support import check_one_scale, kernel, sorting_words


def plan(
    planner: Planner, x: View, axis: int | None, ascending: bool, index_dtype: str
) -> tuple[Trimmed, Trimmed, View, Trimmed]:
    check_one_scale(x)
    x, axis = (planner.reshaped(x, (x.size,)), 0) if axis is None else (x, axis % x.ndim)
    length = x.shape[axis]
    values, count = planner.allocate(x.shape, x.dtype, x.quant), planner.allocate((), "int64")
    first, inverse, counts = (planner.allocate((length,), index_dtype) for _ in range(3))
    work = planner.allocate((sorting_words(length),), "int64")
    row = Row(
        kernel(planner, "unique", (x.raw().dtype, index_dtype)),
        (math.prod(x.shape[:axis]), length, math.prod(x.shape[axis + 1 :]), ascending),
        (planner.dense(x),),
        (values, first, inverse, counts, count, work),
        units=1,
        nanoseconds=30 * x.size,
    )
    planner.add(row)
    return Trimmed(values, axis, count), Trimmed(first, 0, count), inverse, Trimmed(counts, 0, count)
