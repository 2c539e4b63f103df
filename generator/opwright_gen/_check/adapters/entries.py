"""Checks one adapter entry against its op, and builds the entry's code."""

import ast
import re
from collections.abc import Iterable
from typing import Any

from opwright_runtime._ir.signature import REQUIRED, Signature

from ..._model import syntax
from ..._model.adapters import AdapterEntry, Declaration, Function, Input
from ..._model.frameworks import FRAMEWORKS
from ..._yaml.forms import Name
from ..._yaml.nodes import MappingNode, ScalarNode, SequenceNode
from ..._yaml.problems import Code, Problems, Span, suggestion
from .code import ABOUT_NODE, TAKEN, Block


class EntryReader:
    def __init__(self, framework: str, node: MappingNode, op: Signature, problems: Problems) -> None:
        self._framework, self._node, self._op, self._problems = framework, node, op, problems
        self._names = tuple(item.text for item in self._items("name"))
        self._options = {} if self._names[0].startswith("custom:") else FRAMEWORKS[framework].options
        self._inputs = self._read_inputs()
        self._attrs: dict[str, str] = {}
        self._spans: dict[str, Span] = {}
        self._read_attrs()

    def adapter(self) -> AdapterEntry:
        errors = self._problems.errors
        condition = self._block()
        if when := self._node.get("when"):
            condition.lines.append(ast.Return(condition.value(when)))
        body = self._block()
        self._write_body(body, condition.implicit)
        if self._problems.errors == errors:
            self._check_used(condition, body)
        attrs = self._attrs | {name: name for name in (*condition.implicit, *body.implicit)}
        schema_defaults = {name: self._options[name] for name in attrs if self._options.get(name) is not None}
        then, outputs = self._node.get("then"), tuple(tensor.name for tensor in self._op.outputs)
        return AdapterEntry(
            self._framework,
            self._names,
            self._node.get("name").span,
            *self._opsets(),
            inputs=self._inputs,
            outputs=outputs if self._node.get("outputs") is None else self._texts("outputs"),
            attrs=attrs,
            defaults=schema_defaults | self._table("defaults"),
            required=self._texts("required"),
            values={key.text: self._value_map(table) for key, table in self._pairs("values")},
            only={k: tuple(v) if isinstance(v, list) else (v,) for k, v in self._table("only").items()},
            ignore=self._texts("ignore"),
            when=_function(condition) if when else None,
            plan=_function(body),
            then=then and then.text,
            declaration=self._declaration() if self._framework == "mindspore" else None,
            calls=(*condition.calls, *body.calls),
        )

    def _read_inputs(self) -> tuple[Input, ...]:
        node = self._node.get("inputs")
        if node is None:
            return tuple(
                Input(tensor.name, tensor.name, "..." if tensor.is_list else "?" if tensor.optional else "")
                for tensor in self._op.inputs
            )
        written: list[tuple[str | None, str, Span]]
        if isinstance(node, ScalarNode):
            parts = re.finditer(r"[^, ]+", node.text)
            written = [(None, part[0], node.span_at(part.start(), len(part[0]))) for part in parts]
        elif isinstance(node, SequenceNode):
            written = [(None, item.text, item.span) for item in self._items("inputs")]
        else:
            written = [(key.text, value.text, value.span) for key, value in node.entries]
        inputs: list[Input] = []
        for name, text, span in written:
            variable = text.rstrip("?.")
            self._check_variable(variable, span, [other.variable for other in inputs])
            is_second = text.endswith("...") and any(other.mark == "..." for other in inputs)
            if is_second and self._framework != "mindspore":  # whose nodes keep their lists apart
                self._report(span, "a second input takes the rest", "keep one `...`")
            inputs.append(Input(name or variable, variable, text.removeprefix(variable)))
        return tuple(inputs)

    def _read_attrs(self) -> None:
        if isinstance(self._node.get("attrs"), MappingNode):
            listed = self._pairs("attrs")
        else:
            listed = [(item, item) for item in self._items("attrs")]
        others = [key for section in ("defaults", "values", "only") for key, _ in self._pairs(section)]
        for key in (*others, *self._items("required"), *self._items("then")):
            if all(key.text != name.text for name, _ in listed):
                listed.append((key, key))
        for name, variable in listed:
            self._check_variable(variable.text, variable.span, self._attrs.values())
            self._attrs[name.text], self._spans[name.text] = variable.text, variable.span
        for item in self._items("ignore"):
            if item.text in self._attrs and self._framework != "mindspore":  # whose C++ declares it still
                self._report(item.span, f"`{item.text}` is both used and ignored", "keep one")

    def _check_variable(self, name: str, span: Span, earlier: Iterable[str]) -> None:
        Name().check(ScalarNode(name, span), self._problems)
        if name in TAKEN:
            self._problems.add(Code.BAD_NAME, span, f"the name `{name}` is taken", "choose another")
        if name in earlier:
            self._problems.add(Code.REPEATED_NAME, span, f"`{name}` is given twice", "rename one")

    def _block(self) -> Block:
        old_names = [name for name in self._attrs if name not in TAKEN and not name.startswith("_")]
        return Block([*self._variables(), *old_names, *ABOUT_NODE], self._may_be_attr, self._problems)

    def _variables(self) -> list[str]:
        return [*(item.variable for item in self._inputs), *self._attrs.values()]

    def _may_be_attr(self, name: str) -> bool:
        if self._framework == "mindspore" or not name[0].islower() or name in self._texts("ignore"):
            return False
        if self._options:
            return name in self._options
        return all(name != tensor.name for tensor in (*self._op.inputs, *self._op.outputs))

    def _write_body(self, body: Block, implicit: list[str]) -> None:
        for key, condition in self._pairs("refuse"):
            test = body.value(condition)
            shown = [name for name in (key.text, self._attrs.get(key.text)) if name in body.defined][:1]
            body.read(shown)
            when = syntax.constant(" ".join(condition.text.split()))
            refusal = syntax.call("planner.refusal", syntax.constant(key.text), *shown, when=when)
            body.lines.append(ast.If(test, [ast.Raise(refusal)], []))
        if code := self._node.get("set"):
            body.statements(code)
        call, result = self._node.get("call"), self._node.get("result")
        if call and result:
            self._report(
                self._node.key("result").span, "`call` already gives the results", "keep one of the two"
            )
        if call:
            body.lines.append(ast.Return(body.value(call)))
            return
        own_call = self._own_call(body, {*self._variables(), *implicit, *body.implicit, *body.assigned})
        if result is None:
            body.lines.append(ast.Return(own_call))
            return
        outputs = [tensor.name for tensor in self._op.outputs]
        body.lines.append(syntax.assign(syntax.several(outputs), own_call))
        body.assign(outputs)
        body.lines.append(ast.Return(body.value(result)))

    def _own_call(self, body: Block, variables: set[str]) -> ast.expr:
        op = self._op
        needed = [t.name for t in op.inputs if not t.optional] + [
            a.name for a in op.attrs if a.default is REQUIRED
        ]
        for name in needed:
            if name not in variables:
                hint = "name it under `inputs` or `attrs`, or assign it in `set`"
                self._report(self._node.get("name").span, f"nothing gives `{name}` of {op.name}", hint)
        inputs = [tensor.name if tensor.name in variables else "None" for tensor in op.inputs]
        while inputs and inputs[-1] == "None":
            inputs.pop()
        keywords = [attr.name for attr in op.attrs if attr.name in variables] + ["out_quant"]
        body.defined.update(variables)
        body.read({*inputs, *keywords} - {"None"})
        arguments = (syntax.constant(None) if name == "None" else name for name in inputs)
        return syntax.call("planner.call", syntax.constant(op.name), *arguments, **{k: k for k in keywords})

    def _check_used(self, condition: Block, body: Block) -> None:
        """An attr that nothing reads would be ignored in silence, and so would a misspelt assignment."""
        read = {*condition.parameters, *body.parameters, *self._table("only"), *self._texts("then")}
        own = [tensor.name for tensor in self._op.inputs] + [attr.name for attr in self._op.attrs]
        for name, variable in self._attrs.items():
            is_read, is_ignored = name in read or variable in read, name in self._texts("ignore")
            if is_read and is_ignored:
                self._report(self._spans[name], f"`{name}` is both used and ignored", "keep one")
            if not is_read and not is_ignored:
                hint = f"use it or list it under `ignore`; for {self._op.name}, {suggestion(variable, own)}"
                self._report(self._spans[name], f"nothing uses the attr `{variable}`", hint)
        for name, span in body.unread.items():
            self._report(span, f"nothing uses `{name}`", suggestion(name, own))

    def _opsets(self) -> tuple[int | None, int | None]:
        node = self._node.get("opset")
        if node is None:
            return None, None
        first, *last = map(int, re.findall("[0-9]+", node.text))
        if last and last[0] < first:
            self._report(node.span, f"`{node.text}` holds no opset", "put the lower number first")
        return first, last[0] if last else None

    def _declaration(self) -> Declaration:
        inputs = [item.name for item in self._inputs if item.mark != "..."]
        for key, _ in self._pairs("backend"):
            if key.text not in self._attrs:
                self._report(key.span, f"`{key.text}` is not in `attrs`", suggestion(key.text, self._attrs))
        for key, _ in self._pairs("types"):
            if key.text not in (known := [*self._attrs, *inputs]):
                message = f"`{key.text}` is not in `attrs` or `inputs`"
                self._report(key.span, message, suggestion(key.text, known))
        own_types = {attr.name: attr.type for attr in self._op.attrs}
        types = {name: own_types.get(variable, "") for name, variable in self._attrs.items()}
        types |= {key.text: value.text for key, value in self._pairs("types")}
        for name in (name for name in self._attrs if not types[name]):
            self._report(self._spans[name], f"the C++ type of `{name}` is not known", "add it to `types`")
        backend = self._attrs | {key.text: value.text for key, value in self._pairs("backend")}
        op = self._texts("backend_op") or (self._op.name,)
        symbol = self._texts("symbol") or (f"kName{self._names[0]}",)
        # An input and an attr of one name and one variable are two ways to give one attr of the backend.
        both = [item.name for item in self._inputs if self._attrs.get(item.name) == item.variable]
        input_types = {name: types.pop(name) for name in inputs if name in types and name not in self._attrs}
        input_types |= {name: types[name] for name in both}
        return Declaration(op[0], symbol[0], backend, types, input_types)

    def _value_map(self, table: MappingNode) -> dict[Any, Any]:
        return {key.value: value.value for key, value in table.entries}

    def _pairs(self, key: str) -> list[tuple[ScalarNode, Any]]:
        node = self._node.get(key)
        return [] if node is None else list(node.entries)

    def _table(self, key: str) -> dict[str, Any]:
        return {name.text: node.value for name, node in self._pairs(key)}

    def _items(self, key: str) -> list[Any]:
        node = self._node.get(key)
        return [] if node is None else list(node.items) if isinstance(node, SequenceNode) else [node]

    def _texts(self, key: str) -> tuple[str, ...]:
        return tuple(item.text for item in self._items(key))

    def _report(self, span: Span, message: str, hint: str) -> None:
        self._problems.add(Code.BAD_ADAPTER, span, message, hint)


def _function(block: Block) -> Function:
    return Function(
        tuple(sorted(block.parameters)), frozenset(block.parameters | block.assigned), tuple(block.lines)
    )
