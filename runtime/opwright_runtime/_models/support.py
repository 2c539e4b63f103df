"""Finds each node's adapter, and everything in a graph that cannot run."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .._adapters.adapter import Adapter
from .._adapters.lookup import adapter
from .._errors import Error
from .graph import Graph, Node


class BoundNode(NamedTuple):
    """A node with its adapter, or with the reason why it cannot run."""

    node: Node
    adapter: Adapter | None
    refusal: str | None = None


def bind(graph: Graph, registries: Sequence[Any]) -> list[BoundNode]:
    found: dict[tuple[str, int | None], Adapter | str] = {}
    bound = []
    for node in graph.nodes:
        if (node.op, node.opset) not in found:
            try:
                found[node.op, node.opset] = adapter(registries, graph.framework, node.op, node.opset)
            except Error as error:
                found[node.op, node.opset] = str(error)
        bound.append(_bound(graph, node, found[node.op, node.opset]))
    return bound


def _bound(graph: Graph, node: Node, found: Adapter | str) -> BoundNode:
    if isinstance(found, str):
        return BoundNode(node, None, found)
    refusal = node.refusal or next(
        (graph.refused[name] for name in (*node.reads, *node.writes) if name in graph.refused), None
    )
    try:
        found.check(node.attrs)
    except Error as error:
        refusal = refusal or str(error)
    return BoundNode(node, found, refusal)


def refusals(graph: Graph, bound: Sequence[BoundNode]) -> list[str]:
    """One line for each kind of thing that is not supported."""
    nodes: dict[tuple[str, str], list[str]] = {}
    for each in bound:
        if each.refusal is not None:
            nodes.setdefault((each.node.op, each.refusal), []).append(each.node.name)
    lines = [
        f"{op} (node `{names[0]}`{f' and {len(names) - 1} more' if names[1:] else ''}): {reason}"
        for (op, reason), names in nodes.items()
    ]
    used = {name for node in graph.nodes for name in (*node.reads, *node.writes)}
    lines += [
        f"output `{name}`: {graph.refused[name]}"
        for name in graph.outputs
        if name in graph.refused.keys() - used
    ]
    return lines
