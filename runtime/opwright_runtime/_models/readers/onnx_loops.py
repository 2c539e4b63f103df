"""ONNX's Loop and Scan as one kind of loop. Nodes that we add take the slices and join the results."""

from collections.abc import Callable, Sequence
from typing import Any

from ..graph import Loop, ModelError, captured
from .onnx_nodes import FlatNode

_OPSET = 15  # of the nodes that we add
_SCAN_ATTRS = {f"scan_{side}_{kind}" for side in ("input", "output") for kind in ("axes", "directions")}
_FAR_BACK = -(2**63)

_Body = tuple[list[FlatNode], list[str], list[str]]  # its nodes, inputs and outputs


class LoopReader:
    def __init__(self, node: FlatNode, read_body: Callable[[Any], _Body]) -> None:
        self._node, self._read_body, self._count = node, read_body, 0

    def nodes(self) -> list[FlatNode]:
        node = self._node
        known = {"body", *({"num_scan_inputs", *_SCAN_ATTRS} if node.op == "Scan" else ())}
        if unknown := node.attrs.keys() - known:
            raise ModelError(f"{node} has the unknown attribute `{min(unknown)}`")
        if "body" not in node.attrs:
            raise ModelError(f"{node} has no body")
        if node.op == "Scan" and (node.opset or 0) < 9:
            return [
                node._replace(attrs={}, refusal="before opset 9 it has a batch axis, which is not supported")
            ]
        body = self._read_body(node.attrs["body"].g)
        nodes = self._scan(*body) if node.op == "Scan" else self._loop(node.inputs, *body)
        return [each._replace(conditions=node.conditions) for each in nodes]

    def _scan(self, body: list[FlatNode], inputs: list[str], outputs: list[str]) -> list[FlatNode]:
        node, before, first = self._node, list[FlatNode](), list[FlatNode]()
        count = node.attrs["num_scan_inputs"].i if "num_scan_inputs" in node.attrs else 0
        states = len(inputs) - count
        if not 0 < count <= len(inputs) == len(node.inputs) or None in node.inputs:
            raise ModelError(f"{node} needs {count} inputs to scan, and as many inputs in all as its body")
        turn, condition, lengths = f"{node.prefix}#turn", f"{node.prefix}#condition", []
        settings = (self._setting(f"scan_input_{kind}", count) for kind in ("axes", "directions"))
        for whole, part, axis, is_backwards in zip(node.inputs[states:], inputs[states:], *settings):
            shape, number = self._add(before, "Shape", whole), self._add(before, "Constant", value_int=axis)
            lengths.append(self._add(before, "Gather", shape, number))
            at = (
                self._add(first, "Sub", self._add(first, "Constant", value_int=-1), turn)
                if is_backwards
                else turn
            )
            self._add(first, "Gather", whole, at, axis=axis, into=part)
        most = self._add(before, "Max", *lengths)  # so that a shorter input is an error
        given, own = (most, None, *node.inputs[:states]), [turn, condition, *inputs[:states]]
        return [*before, *self._loop(given, [*first, *body], own, [condition, *outputs])]

    def _loop(
        self, given: Sequence[str | None], body: list[FlatNode], inputs: list[str], outputs: list[str]
    ) -> list[FlatNode]:
        node, carried, after = self._node, len(inputs) - 2, list[FlatNode]()
        given = [*given, None, None][: max(len(given), 2)]
        if (
            len(given) != len(inputs)
            or None in given[2:]
            or not carried <= len(node.outputs) == len(outputs) - 1
        ):
            raise ModelError(f"the inputs and outputs of {node} do not match those of its body")
        results, joins = list(node.outputs), list[FlatNode]()
        settings = (
            self._setting(f"scan_output_{kind}", len(results) - carried) for kind in ("axes", "directions")
        )
        for number, (axis, is_backwards) in enumerate(zip(*settings), carried):
            part, axes = outputs[1 + number], self._add(body, "Constant", value_ints=[axis])
            outputs[1 + number] = self._add(body, "Unsqueeze", part, axes)
            joined = self._add(joins, "Concat", part, axis=axis)
            if is_backwards and (wanted := results[number]):
                results[number] = joined
                ends = (self._add(after, "Constant", value_ints=[each]) for each in (-1, _FAR_BACK, axis, -1))
                self._add(after, "Slice", joined, *ends, into=wanted)
        loop = Loop(tuple(body), tuple(inputs), tuple(outputs), tuple(joins))  # type: ignore[arg-type]
        reads = (*given, *captured(body, inputs, outputs))
        return [node._replace(inputs=reads, outputs=tuple(results), attrs={}, loop=loop), *after]

    def _setting(self, name: str, count: int) -> list[int]:
        values = list(self._node.attrs[name].ints) if name in self._node.attrs else [0] * count
        if len(values) != count:
            raise ModelError(f"{self._node}: {name} has {len(values)} values, but needs {count}")
        return values

    def _add(self, nodes: list[FlatNode], op: str, *inputs: str | None, into: str = "", **attrs: Any) -> str:
        self._count += 1
        result = into or f"{self._node.prefix}#{self._count}"
        nodes.append(FlatNode(self._node.name, "", op, inputs, (result,), attrs, _OPSET))
        return result
