"""Conversions between quantised tensors and their real values."""

from typing import Any

from ..._dtypes import raw_dtype
from ..._plan.helpers.tensors import quantized, tensor
from ..node import NodePlanner
from .common import listed


def quantized_by_channel(
    planner: NodePlanner, x: Any, dtype: str, scale: Any, zero_point: Any, axis: int
) -> Any:
    """An op's own result has one scale, so the integers are made first, and then given theirs."""
    scales, points = listed(planner, scale), listed(planner, zero_point)
    steps = planner.call(
        "QuantizeLinear", x, tensor(scales, "float32"), tensor(points, raw_dtype(dtype)), axis=axis
    )
    return quantized(steps, scales, points, axis)


def real_values(planner: NodePlanner, x: Any) -> Any:
    """As float32. `None` stays."""
    return x if x is None or x.dtype == "float32" else planner.call("Cast", x, to="float32", rescale=True)


def is_symmetric(x: Any) -> bool:
    """Whether a tensor has one scale, and a zero point of 0."""
    return x.quant is not None and x.quant.zero_points == (0,)
