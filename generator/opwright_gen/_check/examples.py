"""A spec's examples: inputs, attrs and outputs by name."""

from collections.abc import Iterator
from typing import Any

from opwright_runtime._dtypes import ALL
from opwright_runtime._ir.signature import REQUIRED, Signature, Tensor

from .._yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from .._yaml.problems import Code, Problems, suggestion
from .attrs import attr_value


def read_example(node: MappingNode, signature: Signature, problems: Problems) -> dict[str, Any]:
    attrs = {attr.name: attr for attr in signature.attrs}
    tensors = {tensor.name: tensor for tensor in (*signature.inputs, *signature.outputs)}
    types = {"T": signature.dtypes.get("cpu", ALL), **signature.types}
    example: dict[str, Any] = {}
    misspelt = False
    for key, value in node.entries:
        name = key.text
        if name in attrs:
            example[name] = attr_value(attrs[name], value, problems)
        elif name in tensors:
            _check_tensor(tensors[name], value, problems)
            example[name] = value.value
        elif name in types:
            example[name] = value.value
            if value.value not in types[name]:
                message, hint = f"{name} cannot be this dtype", suggestion(str(value.value), types[name])
                problems.add(Code.BAD_EXAMPLE, value.span, message, hint)
        else:
            misspelt = True
            hint = suggestion(name, [*tensors, *attrs, *types])
            problems.add(Code.BAD_EXAMPLE, key.span, f"`{name}` is no input, attr or output", hint)
    missing = [t.name for t in signature.inputs if not t.optional and t.name not in example]
    missing += [a.name for a in signature.attrs if a.default is REQUIRED and a.name not in example]
    if not any(tensor.name in example for tensor in signature.outputs):
        missing += [tensor.name for tensor in signature.outputs[:1]]
    if missing and not misspelt:
        problems.add(
            Code.BAD_EXAMPLE, node.span, f"the example lacks {', '.join(missing)}", "give each a value"
        )
    return example


def _check_tensor(tensor: Tensor, node: Node, problems: Problems) -> None:
    if tensor.optional and node.value is None:
        return
    for member in node.items if tensor.is_list and isinstance(node, SequenceNode) else (node,):
        _shape(member, problems)
    if (domain := tensor.domain) is not None:
        outside = (number for number in _numbers(node) if not domain.min <= number.value <= domain.max)
        if (number := next(outside, None)) is not None:
            message = f"{number.text[:40]} is outside the domain of `{tensor.name}`, which is {domain}"
            problems.add(Code.BAD_EXAMPLE, number.span, message, "change the value, or widen the domain")


def _numbers(node: Node) -> Iterator[Any]:
    if isinstance(node, SequenceNode):
        for item in node.items:
            yield from _numbers(item)
    elif isinstance(node.value, int | float):
        yield node


def _shape(node: Node, problems: Problems) -> tuple[int, ...] | None:
    if isinstance(node, ScalarNode) and isinstance(node.value, int | float):
        return ()
    if not isinstance(node, SequenceNode):
        problems.add(Code.BAD_EXAMPLE, node.span, "expected a number", "write numbers in nested lists")
        return None
    shapes = {_shape(item, problems) for item in node.items} or {()}
    if None not in shapes and len(shapes) > 1:
        problems.add(Code.BAD_EXAMPLE, node.span, "the rows differ in length", "make them alike")
    row = shapes.pop() if len(shapes) == 1 else None
    return None if row is None else (len(node.items), *row)
