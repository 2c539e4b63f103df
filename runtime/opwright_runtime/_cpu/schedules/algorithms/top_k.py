"""The best k of each row: scan for what beats the k-th best so far, and sort whenever a buffer fills."""

import math
from typing import Any

from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...._ir.views import View
from ...._plan.planner import Planner
from ...frames.algorithms import BLOCK, TopKHeader
from ._support import result_quant, sorting_words


def plan(
    planner: Planner, x: View, count: int, axis: int, largest: bool, index_dtype: str, out_quant: Any
) -> tuple[View, View]:
    axis %= x.ndim
    if x.quant is not None and x.quant.axis == axis:
        quant = result_quant(x, out_quant)
        reals, indices = plan(
            planner, planner.converted(x, "float32"), count, axis, largest, index_dtype, None
        )
        return planner.converted(reals, x.dtype, quant), indices
    shape = (*x.shape[:axis], count, *x.shape[axis + 1 :])
    values, indices = planner.allocate(shape, x.dtype, x.quant), planner.allocate(shape, index_dtype)
    if values.size:
        rows = planner.dense(x.transposed([*range(axis), *range(axis + 1, x.ndim), axis]))
        length, after = x.shape[axis], math.prod(x.shape[axis + 1 :])
        launch = Launch(
            shared_kernel("top_k", (x.raw().dtype, index_dtype)),
            TopKHeader(length, count, after, flip=-1 if largest else 0),
            (rows,),
            (values, indices),
            units=x.size // length,
            nanoseconds=0.15 * x.size + 25 * values.size * math.log2(2 * length / count),
            scratch=8 * sorting_words(2 * count + BLOCK),
        )
        planner.add(launch)
    return values, indices
