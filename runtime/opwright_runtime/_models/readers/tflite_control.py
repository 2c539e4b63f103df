"""TFLite's WHILE, IF and composites. Each use of a subgraph gets its own copy of the nodes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..graph import Graph, Loop, ModelError, Node, UnsupportedNodeError, captured


class Subgraph(NamedTuple):
    nodes: list[Node]
    inputs: list[str]
    outputs: list[str]


# From its index, a prefix for its names, and the tensors that stand for its inputs, if any do.
ReadSubgraph = Callable[[int, str, Sequence[str] | None], Subgraph]


def spelt_out(graph: Graph, node: Node, read: ReadSubgraph) -> list[Node]:
    spell = {"IF": _branches, "WHILE": _loop, "STABLEHLO_COMPOSITE": _composite}.get(node.op)
    if spell is None:
        return [node]
    if None in node.inputs or None in node.outputs:
        raise ModelError(f"{node} leaves out an input or an output")
    try:
        if node.refusal:
            raise UnsupportedNodeError(node.refusal)
        return spell(graph, node, read)
    except UnsupportedNodeError as error:
        return [replace(node, attrs={}, refusal=str(error))]


def check_passed(graph: Graph, given: Sequence[str], taken: Sequence[str]) -> None:
    """LiteRT hands tensors to and from a subgraph as bytes, so both sides must read them alike."""
    if len(given) != len(taken):
        raise ModelError(f"a subgraph and its caller pass {len(given)} tensors for {len(taken)}")
    for names in zip(given, taken):
        one, other = map(graph.types.get, names)
        if one and other and replace(one, shape=()) != replace(other, shape=()):
            raise UnsupportedNodeError(f"`{names[0]}` is passed as `{names[1]}`, which has another type")


def _called(
    node: Node, read: ReadSubgraph, role: str, given: Sequence[str] | None, use: str = ""
) -> Subgraph:
    if (index := node.attrs.get(f"{role}_subgraph_index")) is None:
        raise ModelError(f"{node} names no {role} subgraph")
    return read(index, f"{node.name}/{use or role}/", given)


def _composite(graph: Graph, node: Node, read: ReadSubgraph) -> list[Node]:
    body = _called(node, read, "decomposition", [*node.reads])
    check_passed(graph, body.outputs, [*node.writes])
    copies = (Node(node.name, "CAST", (own,), (name,), {}) for own, name in zip(body.outputs, node.writes))
    return [*body.nodes, *copies]


def _branches(graph: Graph, node: Node, read: ReadSubgraph) -> list[Node]:
    if not node.inputs:
        raise ModelError(f"{node} has no condition")
    condition, *given = node.reads
    nodes: list[Node] = []
    results: list[str] = []
    for role, holds in (("then", True), ("else", False)):
        branch = _called(node, read, role, given)
        check_passed(graph, branch.outputs, [*node.writes])
        nodes += [replace(each, conditions=((condition, holds), *each.conditions)) for each in branch.nodes]
        results += branch.outputs
    return [*nodes, replace(node, inputs=(condition, *results), attrs={}, chooses=True)]


def _loop(graph: Graph, node: Node, read: ReadSubgraph) -> list[Node]:
    """The condition is worked out before the loop, and again at the end of each turn."""
    given, body = [*node.reads], _called(node, read, "body", None)
    for taken in (body.inputs, body.outputs, [*node.writes]):
        check_passed(graph, given, taken)
    first, later = _called(node, read, "cond", given), _called(node, read, "cond", body.outputs, "again")
    if len(first.outputs) != 1:
        raise ModelError(f"the condition of {node} has {len(first.outputs)} outputs, but needs one")
    nodes, outputs = (*body.nodes, *later.nodes), (*later.outputs, *body.outputs)
    inputs = (f"{node.name}/#turn", f"{node.name}/#condition", *body.inputs)
    reads = (None, *first.outputs, *given, *captured(nodes, inputs, outputs))
    return [*first.nodes, replace(node, inputs=reads, attrs={}, loop=Loop(nodes, inputs, outputs, ()))]
