"""Where LiteRT's kernels take a node otherwise than its tensors and options declare.

Ops work on real values, but many of these kernels never look at a scale. Converters write files in which
that makes no difference. In any other file, a node gets its tensors as the kernel sees them, or is refused.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..._dtypes import FLOATS, STORAGE, raw_dtype
from ..._tensors import TensorType
from ..graph import Graph, Node, UnsupportedNodeError, quant_of

_BYTES = ("int8", "uint8", "qint8", "quint8")
LSTMS = ("LSTM", "UNIDIRECTIONAL_SEQUENCE_LSTM")
# The inputs in which a kernel leaves its last state.
STATES = {"SVDF": slice(4, 5), **dict.fromkeys(LSTMS, slice(18, 20))}
# These take their inputs to be quantised as their result is.
_SAME_SCALE = {
    "AVERAGE_POOL_2D", "BATCH_TO_SPACE_ND", "BROADCAST_TO", "DEPTH_TO_SPACE", "EMBEDDING_LOOKUP",
    "EXPAND_DIMS", "FILL", "GATHER", "GATHER_ND", "MAXIMUM", "MAX_POOL_2D", "MINIMUM", "MIRROR_PAD", "PACK",
    "PAD", "PADV2", "REDUCE_MAX", "REDUCE_MIN", "RESHAPE", "RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR",
    "REVERSE_SEQUENCE", "REVERSE_V2", "SELECT", "SELECT_V2", "SLICE", "SPACE_TO_BATCH_ND", "SPACE_TO_DEPTH",
    "SPLIT", "SPLIT_V", "SQUEEZE", "STRIDED_SLICE", "TILE", "TOPK_V2", "TRANSPOSE", "UNPACK",
}  # fmt: skip
# These compute with the stored integers.
_NO_SCALE = {"FLOOR_DIV", "FLOOR_MOD", "NEG", "ONE_HOT", "SCATTER_ND", "SPARSE_TO_DENSE", "UNIQUE"}
# These take all bytes to be quantised, and a missing scale to be 0.
_NEED_SCALE = {
    "ADD", "DIV", "MEAN", "MUL", "PRELU", "QUANTIZE", "REDUCE_PROD", "RELU", "RELU6", "RELU_0_TO_1",
    "RELU_N1_TO_1", "SQUARED_DIFFERENCE", "SUB", "SUM", *STATES,
}  # fmt: skip
# Besides products, these alone can take a scale per channel: the rest would read a scale of 0.
_ANY_SCALES = {"CAST", "DENSIFY", "DEQUANTIZE", "RANK", "SHAPE", *_SAME_SCALE, *_NO_SCALE}
# The axis of the weights that has the result's channels.
CHANNEL_AXES = {"CONV_2D": 0, "DEPTHWISE_CONV_2D": 3, "FULLY_CONNECTED": 0, "TRANSPOSE_CONV": 0}
# The rest take int16 to be symmetric.
_INT16_ZERO_POINTS = {"QUANTIZE", "SOFTMAX", *_ANY_SCALES}
_SCALE_ROUNDING = 1e-6  # a bias's scale is a product, rounded to float32


def follow_kernels(graph: Graph, declared: Sequence[Node], outputs: Sequence[str]) -> list[Node]:
    """Rewrite or refuse each node of a subgraph that its kernel takes otherwise than it is declared."""
    uses = Counter([*outputs, *(name for node in declared for name in node.reads)])
    nodes = []
    for node in declared:
        rewrite = _Rewrite(graph, node)
        try:
            if all(name in graph.types for name in (*node.reads, *node.writes)):
                _follow(rewrite)
                _check_state(node, uses)
            nodes += rewrite.nodes
        except UnsupportedNodeError as error:
            nodes.append(replace(node, refusal=node.refusal or str(error)))
    return nodes


def add_alias(graph: Graph, name: str, like: TensorType) -> str:
    """A new tensor with the shape of another."""
    alias = unused_name(graph, name)
    graph.types[alias] = replace(like, shape=graph.types[name].shape)
    return alias


def unused_name(graph: Graph, name: str) -> str:
    while name in graph.types or name in graph.refused:
        name += f"#{len(graph.types)}"
    return name


def product_places(op: str) -> tuple[int, int, int]:
    """Where the data, the weights and the bias are among the inputs."""
    return (2, 1, 3) if op == "TRANSPOSE_CONV" else (0, 1, 2)


class _Rewrite:
    """A node, with the CASTs that give the same bytes other types on their way in and out."""

    def __init__(self, graph: Graph, node: Node) -> None:
        self._graph, self.node = graph, node
        self._before: list[Node] = []
        self._after: list[Node] = []

    @property
    def nodes(self) -> list[Node]:
        return [*self._before, self.node, *self._after]

    @property
    def inputs(self) -> dict[int, TensorType]:
        """The type of each input that is given, by its position."""
        return {at: self._graph.types[name] for at, name in enumerate(self.node.inputs) if name is not None}

    @property
    def result(self) -> TensorType | None:
        return self._graph.types.get(next(iter(self.node.outputs), None) or "")

    def read_as(self, position: int, like: TensorType) -> None:
        graph, inputs = self._graph, list(self.node.inputs)
        name = str(inputs[position])
        if replace(like, shape=graph.types[name].shape) == graph.types[name]:
            return
        inputs[position] = alias = add_alias(self._graph, name, like)
        self.node = replace(self.node, inputs=tuple(inputs))
        if name in graph.constants:
            graph.constants[alias] = replace(graph.constants[name], dtype=like.dtype, quant=quant_of(like))
        else:
            self._before.append(Node(self.node.name, "CAST", (name,), (alias,), {}))

    def write_as(self, like: TensorType) -> None:
        name, *others = self.node.outputs
        alias = add_alias(self._graph, str(name), like)
        self.node = replace(self.node, outputs=(alias, *others))
        self._after.append(Node(self.node.name, "CAST", (alias,), (name,), {}))

    def drop_scale(self) -> None:
        name = str(self.node.outputs[0])
        self._graph.types[name] = TensorType(self._graph.types[name].shape, "int32")

    def refusal(self, position: int, reason: str) -> UnsupportedNodeError:
        return UnsupportedNodeError(f"`{self.node.inputs[position]}` {reason}, which is not supported")


def _follow(rewrite: _Rewrite) -> None:
    op, result = rewrite.node.op, rewrite.result
    if result is None:
        return
    _check_activation(rewrite.node)
    _check_scales(rewrite, result)
    if op in ("ARG_MAX", "ARG_MIN") and result.dtype == "qint32":
        rewrite.drop_scale()
    elif op in _SAME_SCALE or op in _NO_SCALE or (op, result.dtype) == ("CONCATENATION", "qint16"):
        _ignore_scales(rewrite, result)
    elif op in CHANNEL_AXES:
        _follow_product(rewrite)
    elif op in (*STATES, "BATCH_MATMUL") and result.dtype in FLOATS:
        for position in rewrite.inputs:
            _read_as_signed(rewrite, position)


def _check_activation(node: Node) -> None:
    """Kernels fuse a clamp, and skip any other activation. Recurrent ops use theirs within the cell."""
    activation = node.attrs.get("fused_activation_function", "NONE")
    is_recurrent = node.op.endswith(("LSTM", "RNN", "SVDF"))
    is_skipped = activation == "TANH" or node.op in ("CONCATENATION", "L2_NORMALIZATION")
    if activation != "NONE" and is_skipped and not is_recurrent:
        raise UnsupportedNodeError(
            f"fused_activation_function is {activation}, which LiteRT does not apply after this op"
        )


def _check_scales(rewrite: _Rewrite, result: TensorType) -> None:
    op = rewrite.node.op
    is_hybrid_product = op == "BATCH_MATMUL" and result.dtype in FLOATS
    takes_channels = op in CHANNEL_AXES or op in _ANY_SCALES or is_hybrid_product or op.startswith("custom:")
    for position, given in rewrite.inputs.items():
        needs_scale = op == "DEQUANTIZE" or (op in _NEED_SCALE and given.dtype in _BYTES)
        if needs_scale and given.scale is None and given.dtype not in FLOATS:
            raise rewrite.refusal(position, f"is {given.dtype} with no scale")
        if given.axis is not None and not takes_channels:
            raise rewrite.refusal(position, "has a scale per channel")
    is_shifted = any(
        each.dtype == "qint16" and each.zero_point for each in (*rewrite.inputs.values(), result)
    )
    if is_shifted and op not in _INT16_ZERO_POINTS and not op.startswith("custom:"):
        raise UnsupportedNodeError("an int16 tensor has a zero point other than 0, which is not supported")
    if op == "SOFTMAX" and result.dtype in ("quint8", "qint16"):
        is_widened = result.dtype == "qint16" and any(
            each.dtype in _BYTES for each in rewrite.inputs.values()
        )
        if result.zero_point != (fixed := -32768 if is_widened else 0):
            raise UnsupportedNodeError(f"the result's zero point is {result.zero_point}, but must be {fixed}")


def _check_state(node: Node, uses: Counter[str]) -> None:
    """Other readers of a state would find its last value there."""
    for name in node.inputs[STATES.get(node.op, slice(0))]:
        if name is not None and uses[name] > 1:
            raise UnsupportedNodeError(f"its state `{name}` is also read elsewhere, which is not supported")


def _ignore_scales(rewrite: _Rewrite, result: TensorType) -> None:
    for position, given in rewrite.inputs.items():
        if given.dtype == "qint32" != result.dtype:  # indices or sizes
            rewrite.read_as(position, TensorType((), "int32"))
    if rewrite.node.op == "EMBEDDING_LOOKUP" and result.dtype in FLOATS and 1 in rewrite.inputs:
        _read_as_signed(rewrite, 1)
        if rewrite.inputs[1].axis not in (None, 0):
            raise rewrite.refusal(1, "has scales along another axis than its rows")
    indices = 1 if rewrite.node.op in ("GATHER", "GATHER_ND") else None
    if indices in rewrite.inputs and rewrite.inputs[1].dtype == "qint16":
        rewrite.read_as(1, TensorType((), "int16"))
    if result.dtype not in (*_BYTES, "int16", "qint16"):
        return
    like = result
    if result.axis is not None or (result.scale is not None and rewrite.node.op in _NO_SCALE):
        like = TensorType((), raw_dtype(result.dtype))
        rewrite.write_as(like)
    for position, given in rewrite.inputs.items():
        if STORAGE[given.dtype] == STORAGE[result.dtype] and position != indices:
            rewrite.read_as(position, like)


def _follow_product(rewrite: _Rewrite) -> None:
    op = rewrite.node.op
    x_at, w_at, bias_at = product_places(op)
    x, w, bias = map(rewrite.inputs.get, (x_at, w_at, bias_at))
    if x is None or w is None or w.scale is None:
        return
    if x.axis is not None:
        raise rewrite.refusal(x_at, "has a scale per channel")
    if w.axis not in (None, CHANNEL_AXES[op]):
        raise rewrite.refusal(w_at, f"has quantized_dimension {w.axis} in place of {CHANNEL_AXES[op]}")
    reads_zero_point = w.dtype == "quint8" or (op == "FULLY_CONNECTED" and w.axis is None)
    if x.dtype in FLOATS or not reads_zero_point:
        _read_as_signed(rewrite, w_at)
    if x.scale is None or bias is None or bias.dtype != "qint32":
        return
    has_int16 = any(each and each.dtype == "qint16" for each in (x, w, rewrite.result))
    if has_int16 or not _is_product(bias, x, w):
        rewrite.read_as(bias_at, TensorType((), "int32"))


def _read_as_signed(rewrite: _Rewrite, position: int) -> None:
    """Symmetric weights. Early converters wrote their signed bytes as UINT8."""
    given = rewrite.inputs[position]
    if given.dtype in ("qint8", "quint8"):
        if np.any(given.zero_point or 0):
            raise rewrite.refusal(position, "has a zero point other than 0")
        rewrite.read_as(position, replace(given, dtype="qint8"))


def _is_product(bias: TensorType, x: TensorType, w: TensorType) -> bool:
    """Whether a bias is declared as kernels take it: in steps of the two factors' scales multiplied."""
    declared, of_x, of_w = (np.ravel(np.asarray(each.scale)) for each in (bias, x, w))
    if declared.size != of_w.size or np.any(bias.zero_point or 0):
        return False
    return np.allclose(declared, of_x * of_w, rtol=_SCALE_ROUNDING, atol=0)
