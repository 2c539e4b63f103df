"""MindSpore's gradient ops, from the ops that they are the gradients of."""

import math
from collections.abc import Sequence
from typing import Any

from ..._plan.helpers.tensors import tensor
from ..node import NodePlanner
from .common import listed


def summed_to(planner: NodePlanner, g: Any, shape: Sequence[int]) -> Any:
    """The gradient of an operand of this shape, from that of its broadcast copy."""
    sizes = [1] * (g.ndim - len(shape)) + list(shape)
    axes = [axis for axis, size in enumerate(sizes) if size != g.shape[axis]]
    return planner.reshaped(planner.call("ReduceSum", g, axes=axes) if axes else g, shape)


def numbered(planner: NodePlanner, shape: Any) -> Any:
    """Each element's row-major position. An op that only moves values turns it into their sources."""
    sizes = listed(planner, shape)
    return planner.reshaped(planner.call("Range", tensor(0, "int64"), math.prod(sizes)), sizes)


def summed_at(planner: NodePlanner, name: str, g: Any, sources: Any, shape: Sequence[int]) -> Any:
    """The gradient of such an op: each element of the input `name` is added at its source."""
    if tuple(g.shape) != tuple(sources.shape):
        raise planner.refusal(name, g, f"the shape {tuple(sources.shape)}")
    indices = planner.reshaped(sources, [*sources.shape, 1])
    return planner.reshaped(planner.call("ScatterNd", indices, g, [math.prod(shape)]), shape)
