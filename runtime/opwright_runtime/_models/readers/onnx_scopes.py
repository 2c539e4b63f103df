"""An ONNX model's nodes as one flat list: functions are spelt out, and branches bear their conditions."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping, MutableMapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from ..._adapters.opsets import NEWEST_OPSETS
from ..graph import MOST_DEPTH, ModelError
from .onnx_loops import LoopReader
from .onnx_nodes import FlatNode, text

MOST_ADDED_NODES = 200_000  # by functions
_DEFAULT_DOMAINS = ("", "ai.onnx")

HasAdapter = Callable[[str, int | None], bool]


@dataclass(frozen=True)
class _Scope:
    opsets: Mapping[str, int]
    prefix: str = ""
    names: MutableMapping[str, str | None] = field(default_factory=dict)  # those that change
    attrs: Mapping[str, Any] | None = None  # those of the call, within a function
    conditions: tuple[tuple[str, bool], ...] = ()
    callers: tuple[object, ...] = ()  # the functions and branches that it lies within

    def name(self, own: str | bytes) -> str | None:
        """A function sees no name outside it."""
        known = text(own)
        if known and known not in self.names and self.attrs is not None:
            return self.prefix + known
        return self.names.get(known, known) or None


class FlatModel:
    def __init__(self, model: Any, has_adapter: HasAdapter | None) -> None:
        """Without `has_adapter`, only the file's own functions are spelt out."""
        self.nodes: list[FlatNode] = []
        self.initializers: list[tuple[str, Any]] = []
        self.sparse: list[str] = []
        self.declared: list[tuple[str, Any]] = []  # TypeProtos
        self._has_adapter = has_adapter and cache(has_adapter)
        self._functions = {(domain_of(f.domain), text(f.name), text(f.overload)): f for f in model.functions}
        self.every_node: list[FlatNode] = []  # those within loops too
        self._standard: Any = None
        self._added = 0
        self._graph(model.graph, _Scope(opsets_of(model)))
        self._standard = None  # it refers to us, and a cycle would keep the file's weights in memory

    def _add(self, *nodes: FlatNode) -> None:
        self.nodes += nodes
        self.every_node += nodes

    def _graph(self, graph: Any, scope: _Scope) -> None:
        self.initializers += [(scope.name(each.name) or "", each) for each in graph.initializer]
        self.sparse += [scope.name(each.values.name) or "" for each in graph.sparse_initializer]
        values = (*graph.value_info, *graph.output, *graph.input)
        self.declared += [(scope.name(value.name) or "", value.type) for value in values]
        self._nodes(graph.node, scope)

    def _nodes(self, protos: Iterable[Any], scope: _Scope) -> None:
        if len(scope.callers) > MOST_DEPTH:
            raise ModelError(f"its functions and subgraphs lie more than {MOST_DEPTH} deep within each other")
        for number, proto in enumerate(protos):
            node = _flat(proto, number, scope)
            self._added += scope.attrs is not None
            if self._added > MOST_ADDED_NODES:
                raise ModelError(f"its functions spell out to more than {MOST_ADDED_NODES:,} nodes")
            if (node.domain, node.op) == ("", "If") and not node.refusal:
                self._branches(node, scope)
            elif not node.domain and node.op in ("Loop", "Scan") and not node.refusal:
                added = LoopReader(node, partial(self._body, node, scope)).nodes()
                self._add(*added)
            else:
                self._node(node, text(proto.overload), scope)

    def _node(self, node: FlatNode, overload: str, scope: _Scope) -> None:
        key, is_standard = (node.domain, node.op, overload), node.domain in NEWEST_OPSETS
        is_known = self._has_adapter(node.full_op, node.opset) if self._has_adapter else is_standard
        function = self._functions.get(key)
        # In a domain of the user's own, an adapter stands for the function of its name.
        if function is not None and (overload or not is_known) and not node.refusal:
            if key in scope.callers:
                raise ModelError(f"the function {node.op} calls itself")
            return self._call(
                node, function, {text(each.name): each for each in function.attribute_proto}, key, scope
            )
        if overload or function is not None and is_standard:
            node = node._replace(
                refusal=f"the file defines {node.op} as a function, in place of the standard op"
            )
        elif self._has_adapter and not is_known and not node.refusal:
            from .onnx_standard import StandardFunctions

            self._standard = self._standard or StandardFunctions(self)
            if (found := self._standard.body(node)) is not None:
                body, defaults = found
                return self._call(node, body, defaults, node.op, scope)
        self._add(node)

    def _call(
        self, node: FlatNode, function: Any, defaults: Mapping[str, Any], key: object, outer: _Scope
    ) -> None:
        formal_inputs, formal_outputs = ([*map(text, each)] for each in (function.input, function.output))
        if len(node.inputs) > len(formal_inputs) or len(node.outputs) > len(formal_outputs):
            raise ModelError(f"{node} has more inputs or outputs than its function")
        names: dict[str, str | None] = dict.fromkeys(formal_inputs) | dict(zip(formal_inputs, node.inputs))
        results = [(own, given) for own, given in zip(formal_outputs, node.outputs) if given]
        names = dict(reversed(results)) | names
        opsets, attrs = {**outer.opsets, **opsets_of(function)}, {**defaults, **node.attrs}
        scope = _Scope(opsets, node.prefix, names, attrs, outer.conditions, (*outer.callers, key))
        self._nodes(function.node, scope)
        for own, given in results:
            if names[own] != given:  # it is an input, or another output too
                same = FlatNode(node.name, "", "Identity", (names[own],), (given,), {}, None, node.conditions)
                self._add(same)

    def _subgraph(self, graph: Any, prefix: str, outer: _Scope) -> _Scope:
        written = (name for each in graph.node for name in each.output)
        own = [*written, *(each.name for each in (*graph.initializer, *graph.input))]
        names: dict[str, str | None] = {text(name): prefix + text(name) for name in own if name}
        scope = replace(outer, names=ChainMap(names, outer.names), callers=(*outer.callers, prefix))
        self._graph(graph, scope)
        return scope

    def _body(self, node: FlatNode, outer: _Scope, graph: Any) -> tuple[list[FlatNode], list[str], list[str]]:
        """A loop's nodes, inputs and outputs."""
        around, self.nodes = self.nodes, []
        scope = self._subgraph(graph, node.prefix, replace(outer, conditions=()))
        inner, self.nodes = self.nodes, around
        inputs, outputs = (
            [scope.name(each.name) or "" for each in side] for side in (graph.input, graph.output)
        )
        return inner, inputs, outputs

    def _branches(self, node: FlatNode, outer: _Scope) -> None:
        if len(node.inputs) != 1 or not (condition := node.inputs[0]) or len(node.attrs) != 2:
            raise ModelError(f"{node} must have a condition and two branches, and nothing else")
        results: list[str | None] = []
        for side, holds in (("then", True), ("else", False)):
            graph = getattr(node.attrs.get(f"{side}_branch"), "g", None)
            if graph is None or graph.input or len(graph.output) != len(node.outputs):
                raise ModelError(
                    f"{node} needs a {side}_branch with no inputs and {len(node.outputs)} outputs"
                )
            within = replace(outer, conditions=(*outer.conditions, (condition, holds)))
            scope = self._subgraph(graph, f"{node.prefix}{side}/", within)
            results += [scope.name(value.name) for value in graph.output]
        if None in results:
            raise ModelError(f"a branch of {node} has an output with no name")
        self._add(node._replace(inputs=(condition, *results), attrs={}, chooses=True))


def _flat(proto: Any, number: int, scope: _Scope) -> FlatNode:
    domain, op = domain_of(proto.domain), text(proto.op_type)
    inputs, outputs = (tuple(map(scope.name, names)) for names in (proto.input, proto.output))
    name = scope.prefix + text(proto.name) if proto.name else next(filter(None, outputs), f"#{number}")
    node = FlatNode(name, domain, op, inputs, outputs, {}, scope.opsets.get(domain), scope.conditions)
    if not domain and domain not in scope.opsets:
        raise ModelError(f"{node} is of the default domain, for which the file has no opset")
    attrs, refusal = {}, None
    for attr in proto.attribute:
        if (key := text(attr.name)) in attrs:
            raise ModelError(f"{node} has the attribute `{key}` twice")
        attrs[key] = (scope.attrs or {}).get(text(attr.ref_attr_name)) if attr.ref_attr_name else attr
        if attr.ref_attr_name and scope.attrs is None:
            refusal = f"attribute `{key}`: ref_attr_name has a meaning only within a function"
        elif attr.ref_attr_name and (given := attrs[key]) is not None and given.HasField("g"):
            refusal = f"attribute `{key}`: a graph that is handed to a function is not supported"
    return node._replace(
        attrs={key: attr for key, attr in attrs.items() if attr is not None}, refusal=refusal
    )


def opsets_of(owner: Any) -> dict[str, int]:
    opsets: dict[str, int] = {}
    for entry in owner.opset_import:
        domain = domain_of(entry.domain)
        if opsets.setdefault(domain, entry.version) != entry.version:
            raise ModelError(f"the domain {domain!r} has two opsets, {opsets[domain]} and {entry.version}")
    return opsets


def domain_of(name: str | bytes) -> str:
    return "" if name in _DEFAULT_DOMAINS else text(name)
