"""Conversions that entries of every framework use."""

from typing import Any

import numpy as np

from ..node import NodePlanner


def listed(planner: NodePlanner, value: Any) -> list[Any]:
    """Python values from a tensor, a list or one value; none from None."""
    value = planner.plain(value)
    if value is None:
        return []
    return list(np.array(value, dtype=object).flat)


def scalar(planner: NodePlanner, value: Any, default: Any = None) -> Any:
    """The one element of a tensor or list."""
    if value is None:
        return default
    values = listed(planner, value)
    if len(values) != 1:
        raise planner.refusal("an argument that must have one element", values)
    return values[0]


def given(*values: Any) -> Any:
    """The first value that is not None."""
    return next((value for value in values if value is not None), None)


def interleave(planner: NodePlanner, pads: Any) -> list[int] | None:
    """All starts and then all ends, as a start and an end for each axis."""
    if pads is None:
        return None
    flat = listed(planner, pads)
    if len(flat) % 2:
        raise planner.refusal("pads", flat, "a start and an end for each axis")
    half = len(flat) // 2
    return [amount for pair in zip(flat[:half], flat[half:]) for amount in pair]


def with_shape(planner: NodePlanner, name: str, y: Any, stated: Any) -> Any:
    """A result, checked against the shape that the node states for it. Zeros state nothing."""
    sizes = listed(planner, stated)
    if any(sizes) and sizes != list(y.shape):
        raise planner.refusal(name, sizes, f"the result's shape, {list(y.shape)}")
    return y


def node_seed(planner: NodePlanner, stated: float | None, drawn: Any, stream: int | None) -> Any:
    """A random node's own seed, or else the run's, moved by the node's number. A loop's turn moves both."""
    if stated is not None:
        seed = int(np.float32(stated).view(np.int32))
        return seed if drawn is None else planner.call("Add", drawn, seed)
    if drawn is None:
        raise planner.refusal("a random node without a seed, outside a model,")
    return planner.call("Add", drawn, stream or 0)


def dtype_name(planner: NodePlanner, code: Any) -> str | None:
    """Our name for an ONNX type number or a TFLite type name."""
    return None if code is None else planner.dtype("the type", code)
