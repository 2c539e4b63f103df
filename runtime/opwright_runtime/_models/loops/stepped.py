"""Runs a loop turn by turn, where no plan can hold it. Each turn is a run of the body's own plan."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from ..._dtypes import INTEGERS, STORAGE, Array
from ..graph import Graph, ModelError, Node, check_single

RunBody = Callable[[dict[str, Any]], Sequence[Any]]


class NeedsSteps(Exception):
    """A plan cannot hold the loop, at least in the way that was tried."""


def joined_from_nothing(graph: Graph, join: Node) -> tuple[list[int], str]:
    """The shape and dtype of what a loop joins, if it makes no turn."""
    if (declared := graph.types.get(next(join.reads))) is None:
        raise ModelError("it makes no turn, and the file gives no type for the results of one")
    shape = [size if isinstance(size, int) else 0 for size in declared.shape]
    shape.insert(join.attrs["axis"] % (len(shape) + 1), 0)
    return shape, declared.dtype


def stepped(
    graph: Graph, node: Node, given: Sequence[Any], run_body: RunBody, most_turns: int | None
) -> Mapping[str, Any]:
    """The loop's results, by name. `given` are the most turns, the first condition and the carried values."""
    loop = node.loop
    assert loop is not None
    most, condition, *carried = given
    if most is not None:
        check_single(most, INTEGERS, f"{node}: the number of turns")
        most_turns = most.item() if most_turns is None else min(most.item(), most_turns)
    heeds_condition, turn, count = condition is not None, 0, len(carried)
    condition = condition if heeds_condition else np.ones((), bool)
    parts: list[Sequence[Array]] = []
    while most_turns is None or turn < most_turns:
        if heeds_condition:
            if getattr(condition, "dtype", None) != np.bool_ or condition.size != 1:
                check_single(condition, ("bool",), f"{node}: the condition")
            if not condition:
                break
        condition, *results = run_body(dict(zip(loop.inputs, [np.array(turn), condition, *carried])))
        carried, turn = results[:count], turn + 1
        if loop.joins:
            parts.append(results[count:])
    joined = (_joined(graph, node, join, [each[n] for each in parts]) for n, join in enumerate(loop.joins))
    return {name: value for name, value in zip(node.outputs, [*carried, *joined]) if name}


def _joined(graph: Graph, node: Node, join: Node, parts: Sequence[Array]) -> Array:
    if not parts:
        shape, dtype = joined_from_nothing(graph, join)
        return np.empty(shape, STORAGE[dtype])
    if len({(each.shape, each.dtype) for each in parts}) > 1:
        raise ModelError(f"{node}: `{next(join.reads)}` must have the same shape and dtype in each turn")
    return np.ascontiguousarray(np.concatenate(parts, join.attrs["axis"]))
