"""The distinct slices along an axis, found by a stable sort."""

import math
from typing import Any

from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...._ir.views import Trimmed, View
from ...._plan.planner import Planner
from ...._plan.quantization import is_per_channel
from ...frames.algorithms import UniqueHeader
from ._support import result_quant, sorting_words


def plan(
    planner: Planner, x: View, axis: int | None, ascending: bool, index_dtype: str, out_quant: Any
) -> tuple[Trimmed, Trimmed, View, Trimmed]:
    if is_per_channel(x):
        quant = result_quant(x, out_quant)
        found = plan(planner, planner.converted(x, "float32"), axis, ascending, index_dtype, None)
        chosen = planner.converted(found[0].view, x.dtype, quant)
        return Trimmed(chosen, found[0].axis, found[0].count), *found[1:]
    x, axis = (planner.reshaped(x, (x.size,)), 0) if axis is None else (x, axis % x.ndim)
    length = x.shape[axis]
    values, count = planner.allocate(x.shape, x.dtype, x.quant), planner.allocate((), "int64")
    first, inverse, counts = (planner.allocate((length,), index_dtype) for _ in range(3))
    work = planner.allocate((sorting_words(length),), "int64")
    launch = Launch(
        shared_kernel("unique", (x.raw().dtype, index_dtype)),
        UniqueHeader(math.prod(x.shape[:axis]), length, math.prod(x.shape[axis + 1 :]), ascending),
        (planner.dense(x),),
        (values, first, inverse, counts, count, work),
        units=1,
        nanoseconds=30 * x.size,
    )
    planner.add(launch)
    return Trimmed(values, axis, count), Trimmed(first, 0, count), inverse, Trimmed(counts, 0, count)
