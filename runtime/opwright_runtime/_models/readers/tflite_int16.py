"""TFLite's int16 activations. A node works on their real values, and its results are rounded again.

float32 has eight bits more than they need, and the kernels for it are faster than sums in 64 bits would be.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..._ir.views import constant
from ..._tensors import TensorType
from ..graph import Graph, Node
from .tflite_kernels import CHANNEL_AXES, STATES, add_alias, product_places

_REAL = TensorType((), "float32")
_ROUNDED = ("qint8", "quint8", "qint16")
_TAKE_INT16 = {"CAST", "DEQUANTIZE", "IF", "QUANTIZE", "STABLEHLO_COMPOSITE", "WHILE", *STATES}


def on_real_values(graph: Graph, node: Node) -> list[Node]:
    types = [graph.types.get(name) for name in (*node.reads, *node.writes)]
    if node.refusal or None in types or node.op in _TAKE_INT16 or node.op.startswith("custom:"):
        return [node]
    if not any(each and each.dtype == "qint16" for each in types):
        return [node]
    before, after = list[Node](), list[Node]()
    inputs, outputs = list(node.inputs), list(node.outputs)
    for at, name in enumerate(node.inputs):
        if name is not None and (steps := [*_to_real(graph, node, at, name)]):
            before += steps
            inputs[at] = steps[-1].outputs[0]
    for at, name in enumerate(node.outputs):
        if name is not None and graph.types[name].dtype in _ROUNDED:
            outputs[at] = real = add_alias(graph, name, _REAL)
            after.append(Node(node.name, "QUANTIZE", (real,), (name,), {}))
    return [*before, replace(node, inputs=tuple(inputs), outputs=tuple(outputs)), *after]


def _to_real(graph: Graph, node: Node, at: int, name: str) -> Iterator[Node]:
    """The nodes that lead to the real values of an input, if it needs any."""
    dtype = graph.types[name].dtype
    if node.op in CHANNEL_AXES:
        x_at, w_at, bias_at = product_places(node.op)
        if at == w_at and dtype != "qint16":
            return  # a product reads bytes as they are
        if at == bias_at and dtype in ("int32", "int64"):
            x, w = (graph.types.get(node.inputs[place] or "") for place in (x_at, w_at))
            if x and w and x.scale and w.scale:
                yield from _scaled(graph, node, name, np.multiply(x.scale, w.scale))
            return
    if dtype in _ROUNDED:
        yield Node(node.name, "DEQUANTIZE", (name,), (add_alias(graph, name, _REAL),), {})


def _scaled(graph: Graph, node: Node, name: str, scales: object) -> Iterator[Node]:
    steps, factor, real = (add_alias(graph, name, _REAL) for _ in range(3))
    with np.errstate(over="ignore"):
        graph.constants[factor] = constant(np.array(scales, np.float32, ndmin=1))
    graph.types[factor] = graph.constants[factor].type
    yield Node(node.name, "CAST", (name,), (steps,), {})
    yield Node(node.name, "MUL", (steps, factor), (real,), {})
