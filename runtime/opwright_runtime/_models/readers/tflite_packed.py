"""TFLite's weights of 4 bits: two to a byte, the lower first. Their scales are as for int8, or by block."""

import math
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..._dtypes import FLOATS, Array
from ..._ir.views import View, constant
from ..graph import Graph, ModelError, Node, UnsupportedNodeError
from .tflite_kernels import unused_name
from .tflite_schema import integer_field, unknown_field

BLOCKWISE = 2  # among the kinds of QuantizationDetails
BLOCKWISE_USES = (
    "BlockwiseQuantization is supported for the int4 weights of FULLY_CONNECTED and EMBEDDING_LOOKUP"
)
_INPUT_COUNTS = {"FULLY_CONNECTED": 3, "EMBEDDING_LOOKUP": 2}
_SIGN_BITS = 0x88  # flipping them adds 8 to both halves of a byte


class BlockwiseQuantization:
    """The table that the `tflite` package lacks."""

    def __init__(self, table: Any) -> None:
        self._tab = table
        self.scales, self.zero_points, self.block_size = (integer_field(self, number) for number in range(3))


class Blocks(NamedTuple):
    data: Array
    shape: tuple[int, ...]
    details: BlockwiseQuantization


def unpacked(name: str, data: Array, shape: Sequence[int]) -> Array:
    """A signed byte for each element."""
    _check_size(name, data, shape)
    halves = np.stack([data << 4, data], axis=1).view(np.int8) >> 4
    return halves.ravel()[: math.prod(shape)]


def checked_lookup(graph: Graph, node: Node, int4: Container[str]) -> Node:
    """LiteRT starts each row of such a table on a byte, and unpacks it only for a result of floats."""
    if node.op != "EMBEDDING_LOOKUP" or len(node.inputs) != 2 or node.inputs[1] not in int4:
        return node
    table, *results = map(graph.types.get, (str(node.inputs[1]), *node.writes))
    is_odd = table is not None and math.prod(table.shape[1:]) % 2
    if is_odd or any(each and each.dtype not in FLOATS for each in results):
        return replace(node, refusal="an int4 table must have rows of even length, and give floats")
    return node


def with_blocks(
    graph: Graph, nodes: list[Node], blocks: Mapping[str, Blocks], names: list[str]
) -> list[Node]:
    """A node gets such weights as uint8 `[rows, blocks, bytes]`, and their scales as a further input."""
    parts: dict[str, list[str]] = {}
    for name, weights in blocks.items():
        try:
            parts[name] = [_add(graph, name, view) for view in _parts(graph, name, weights, names)]
        except UnsupportedNodeError as error:
            graph.refused[name] = str(error)

    def rewritten(node: Node) -> Node:
        count = _INPUT_COUNTS.get(node.op, 0)
        if not 2 <= len(node.inputs) <= count or node.inputs[1] not in parts:
            return node
        (first, _, *rest), (packed, scales) = (*node.inputs, None)[:count], parts[str(node.inputs[1])]
        return replace(node, inputs=(first, packed, *rest, scales))

    return [*map(rewritten, nodes)]


def _parts(graph: Graph, name: str, weights: Blocks, names: list[str]) -> tuple[View, View]:
    data, shape, details = weights
    _check_size(name, data, shape)
    if field := unknown_field(details):
        raise UnsupportedNodeError(f"{field} is not supported")
    size = details.block_size
    if size < 1 or not shape or shape[-1] % size:
        raise ModelError(f"tensor `{name}` has shape {shape}, which blocks of {size} do not fit")
    if len(shape) != 2 or size % 2:
        raise UnsupportedNodeError("blockwise weights must be a matrix with an even block_size")
    rows, count = shape[0], shape[1] // size
    scales, points = (_stored(graph, name, names, index) for index in (details.scales, details.zero_points))
    if scales is None or scales.size != rows * count:
        raise ModelError(f"tensor `{name}` needs {rows * count} stored scales, one for each block")
    if scales.dtype != np.float16:
        raise UnsupportedNodeError(f"the scales of blocks are {scales.dtype}, but must be float16")
    # A writer that has no zero points leaves -1 or 0 there.
    if details.zero_points > 0 and (points is None or points.any()):
        raise UnsupportedNodeError("blocks with zero_points other than 0 are not supported")
    packed = (data ^ _SIGN_BITS).reshape(rows, count, size // 2)
    return constant(packed), constant(scales.reshape(rows, count))


def _stored(graph: Graph, owner: str, names: list[str], index: int) -> Array | None:
    if index >= len(names):
        raise ModelError(f"the blocks of `{owner}` name tensor {index}, but the file has {len(names)}")
    view = graph.constants.get(names[index]) if index >= 0 else None
    return None if view is None or 0 in view.strides else view.value


def _add(graph: Graph, owner: str, view: View) -> str:
    name = unused_name(graph, owner)
    graph.constants[name], graph.types[name] = view, view.type
    return name


def _check_size(name: str, data: Array, shape: Sequence[int]) -> None:
    if (size := (math.prod(shape) + 1) // 2) != data.size:
        raise ModelError(
            f"tensor `{name}` declares shape {tuple(shape)}, a size of {size} bytes, "
            f"but the file holds {data.size}"
        )
