"""Refuses an ONNX file with a field that the reader has never seen, since that may change its meaning."""

from functools import cache
from typing import Any, NamedTuple

from ..graph import ModelError
from .files import unknown_fields


class _Message(NamedTuple):
    # The fields that we read, refuse or know to be harmless. The installed onnx may have fewer, or more.
    numbers: frozenset[int]
    parts: tuple[str, ...] = ()  # those that hold messages which we read


def _numbers(last: int, *others: int) -> frozenset[int]:
    return frozenset((*range(1, last + 1), *others))


_MESSAGES = {
    "ModelProto": _Message(_numbers(8, 14, 20, 25, 26), ("opset_import", "graph", "functions")),
    "FunctionProto": _Message(_numbers(1, *range(4, 15)), ("node", "attribute_proto", "opset_import")),
    "OperatorSetIdProto": _Message(_numbers(2)),
    "GraphProto": _Message(
        _numbers(2, 5, *range(10, 17)), ("node", "initializer", "input", "output", "value_info")
    ),
    "NodeProto": _Message(_numbers(10), ("attribute",)),
    "AttributeProto": _Message(_numbers(11, 13, 14, 15, 20, 21, 22, 23), ("t", "g")),
    "TensorProto": _Message(_numbers(14, 16), ("external_data",)),
    "StringStringEntryProto": _Message(_numbers(2)),
    "ValueInfoProto": _Message(_numbers(4), ("type",)),
    "TypeProto": _Message(_numbers(1, *range(4, 10)), ("tensor_type",)),
    "Tensor": _Message(_numbers(2), ("shape",)),
    "TensorShapeProto": _Message(_numbers(1), ("dim",)),
    "Dimension": _Message(_numbers(3)),
}


class _Difference(NamedTuple):
    """How the installed schema of a message differs from ours."""

    lacks: frozenset[int]
    adds: frozenset[int]


def check_fields(message: Any, owner: str = "the model") -> None:
    kind = message.DESCRIPTOR.name
    if name := getattr(message, "name", None):
        owner = f"`{name}`"
    difference = _difference(message.DESCRIPTOR)
    unknown = unknown_fields(message) - difference.lacks
    if difference.adds:
        unknown |= difference.adds & {field.number for field, _ in message.ListFields()}
    if unknown:
        raise ModelError(f"{owner} has the unknown field {min(unknown)} in its {kind}, which may change it")
    for part in _MESSAGES[kind].parts:
        value = getattr(message, part)
        if not hasattr(value, "DESCRIPTOR"):
            for each in value:
                check_fields(each, owner)
        elif message.HasField(part):
            check_fields(value, owner)


@cache
def _difference(descriptor: Any) -> _Difference:
    ours, installed = _MESSAGES[descriptor.name].numbers, frozenset(descriptor.fields_by_number)
    return _Difference(ours - installed, installed - ours)
