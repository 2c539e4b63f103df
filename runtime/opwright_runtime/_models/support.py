"""Finds each node's adapter, and everything in a graph that cannot run."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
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
    inner: tuple["BoundNode", ...] = ()  # a loop's nodes, and then its joins

    @property
    def body(self) -> tuple["BoundNode", ...]:
        return self.inner[: len(self.node.loop.nodes)] if self.node.loop else ()


def bind(graph: Graph, registries: Sequence[Any]) -> list[BoundNode]:
    @cache
    def found(op: str, opset: int | None) -> Adapter | str:
        try:
            return adapter(registries, graph.framework, op, opset)
        except Error as error:
            return str(error)

    return [_bound(graph, node, found) for node in graph.nodes]


def can_run(bound: BoundNode) -> bool:
    return all(each.refusal is None for each in _with_inner([bound]))


def _with_inner(bound: Sequence[BoundNode]) -> Iterator[BoundNode]:
    for each in bound:
        yield each
        yield from _with_inner(each.inner)


def _bound(graph: Graph, node: Node, find: Callable[[str, int | None], Adapter | str]) -> BoundNode:
    if node.loop or node.chooses:
        inner = (*node.loop.nodes, *node.loop.joins) if node.loop else ()
        return BoundNode(
            node, None, _refusal(graph, node), tuple(_bound(graph, each, find) for each in inner)
        )
    if isinstance(found := find(node.op, node.opset), str):
        return BoundNode(node, None, node.refusal or found)
    refusal = _refusal(graph, node)
    try:
        found.check(node.attrs)
    except Error as error:
        refusal = refusal or str(error)
    return BoundNode(node, found, refusal)


def _refusal(graph: Graph, node: Node) -> str | None:
    tensors = (name for name in (*node.reads, *node.writes) if name in graph.refused)
    return node.refusal or next(map(graph.refused.__getitem__, tensors), None)


def has_adapter(registries: Sequence[Any], op: str, opset: int | None) -> bool:
    """For an op of ONNX."""
    try:
        adapter(registries, "onnx", op, opset)
    except Error:
        return False
    return True


def refusals(graph: Graph, bound: Sequence[BoundNode]) -> list[str]:
    """One line for each kind of thing that is not supported."""
    nodes: dict[tuple[str, str], list[str]] = {}
    for each in _with_inner(bound):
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
