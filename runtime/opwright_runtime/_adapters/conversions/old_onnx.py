"""How ONNX broadcast before opset 7."""

from typing import Any

from ..node import NodePlanner


def placed_under(planner: NodePlanner, a: Any, b: Any, broadcast: int, axis: int | None) -> Any:
    """`b`, with its first axis under that axis of `a`; by default, with its last under the last."""
    if not broadcast:
        if a.shape != b.shape:
            raise planner.refusal("B", b, f"without broadcast=1, the shape {a.shape}")
        return b
    first = a.ndim - b.ndim if axis is None else axis + a.ndim * (axis < 0)
    under = a.shape[first : first + b.ndim] if first >= 0 else ()
    if len(under) == b.ndim and all(own == full or own == 1 for own, full in zip(b.shape, under)):
        return planner.reshaped(b, [*b.shape, *[1] * (a.ndim - first - b.ndim)])
    if b.size == 1:
        return planner.reshaped(b, [])
    raise planner.refusal("B", b, f"a part of the shape {a.shape}, from axis {first} on")
