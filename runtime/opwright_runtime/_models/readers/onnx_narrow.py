"""ONNX's integers of less than a byte. Each gets a byte, and nodes that depend on the width are told it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..._adapters.type_codes import NarrowType, narrow_type, type_name
from ..._dtypes import Array
from ..._rounding import ceil_div
from ..graph import Graph, ModelError, Node

_QUANTIZERS = ("QuantizeLinear", "com.microsoft:QuantizeLinear")
_GATHER = "com.microsoft:GatherBlockQuantized"
_MOVERS = ("Identity", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Pad")
# By op, the input whose type the result has.
_TYPE_SOURCES = dict.fromkeys(_MOVERS, 0) | dict.fromkeys(_QUANTIZERS, 2) | {"CastLike": 1}
_TYPE_ATTRS = dict.fromkeys(_QUANTIZERS, "output_dtype") | {"Cast": "to"}
_READERS = {
    *_TYPE_SOURCES,
    _GATHER,
    "Cast",
    "Shape",
    "Size",
    "DequantizeLinear",
    "com.microsoft:DequantizeLinear",
}


def packed_size(shape: Sequence[int], narrow: NarrowType) -> int:
    return ceil_div(math.prod(shape) * narrow.bits, 8)


def unpack(name: str, packed: Array, shape: Sequence[int], narrow: NarrowType) -> Array:
    """Flat, from bytes that each start with their lowest bits."""
    if packed.size != (size := packed_size(shape, narrow)):
        raise ModelError(
            f"tensor `{name}` declares shape {tuple(shape)}, a size of {size} bytes at {narrow.bits} bits, "
            f"but the file holds {packed.size}"
        )
    spare = 8 - narrow.bits
    # From the top of a byte, a shift to the right extends the sign.
    at_top = (packed[:, None] << np.arange(spare, -1, -narrow.bits, dtype=np.uint8)).view(narrow.held_as)
    at_top >>= spare
    return at_top.ravel()[: math.prod(shape)]


def widen(graph: Graph, stated: Mapping[str, int], ports: Iterable[str]) -> None:
    """`stated` has the type numbers of the narrow weights and inputs. None of `ports` may be narrow."""
    codes = _type_codes(graph.with_bodies()[0], stated)
    for name in codes:
        graph.refused.pop(name, None)
    for name in codes.keys() & ports:
        graph.refused[name] = f"dtype {type_name(codes[name])} is not supported for a model's input or output"
    if codes:
        graph.nodes = [_told(node, codes) for node in graph.nodes]


def _type_codes(nodes: Iterable[Node], stated: Mapping[str, int]) -> dict[str, int]:
    """Of all narrow tensors. The nodes may be in any order."""
    waiting = list(stated.items())
    heirs: dict[str | None, list[str]] = {}
    for node in nodes:
        if node.op in _TYPE_ATTRS and narrow_type(code := node.attrs.get(_TYPE_ATTRS[node.op], 0)):
            waiting += [(name, code) for name in node.writes]
        elif node.op in _TYPE_SOURCES:
            heirs.setdefault(_input(node, _TYPE_SOURCES[node.op]), []).extend(node.writes)
    codes = {}
    while waiting:
        name, code = waiting.pop()
        codes[name] = code
        waiting += [(heir, code) for heir in heirs.pop(name, ())]
    return codes


def _input(node: Node, place: int) -> str:
    return (node.inputs[place] or "") if place < len(node.inputs) else ""


def _told(node: Node, codes: Mapping[str, int]) -> Node:
    read: Sequence[str | None] = node.inputs
    if loop := node.loop:  # its body may read narrow weights, but not pass them on
        node = replace(node, loop=loop._replace(nodes=tuple(_told(each, codes) for each in loop.nodes)))
        read = (*node.inputs[: len(loop.inputs)], *loop.outputs)
    if (narrow := next((name for name in read if name in codes), None)) is None:
        return node
    if node.op not in _READERS:
        return replace(
            node, refusal=node.refusal or f"dtype {type_name(codes[narrow])} is not supported here"
        )
    if node.op in _QUANTIZERS and (code := codes.get(_input(node, 2))):
        if node.attrs.get("output_dtype", 0) not in (0, code):
            raise ModelError(f"{node} has an output_dtype that is not that of its zero point")
        return replace(node, attrs={**node.attrs, "output_dtype": code})
    if node.op == "CastLike" and (code := codes.get(_input(node, 1))):
        return replace(node, op="Cast", inputs=node.inputs[:1], attrs={**node.attrs, "to": code})
    if node.op == _GATHER and _input(node, 0) in codes:
        return replace(node, attrs={**node.attrs, "is_unpacked": 1})
    return node
