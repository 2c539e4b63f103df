"""A graph as the plain data that a pickle holds. A tuple only ever gains items at its end."""

from collections.abc import Mapping
from dataclasses import astuple, replace
from typing import Any

import numpy as np

from .._ir.views import Buffer, View
from .._tensors import Quant, TensorType
from .graph import Graph, Loop, Naming, Node, Port


def from_graph(graph: Graph) -> tuple[Any, ...]:
    # Weights that share a buffer share one array, which `pickle` then stores once.
    arrays = {view.buffer: np.asarray(view.buffer.constant) for view in graph.constants.values()}
    constants = {
        name: (arrays[v.buffer], v.dtype, v.shape, v.strides, v.offset, v.quant and tuple(v.quant))
        for name, v in graph.constants.items()
    }
    return (
        graph.framework,
        [*map(_from_node, graph.nodes)],
        _from_ports(graph.inputs),
        graph.outputs,
        constants,
        {name: astuple(declared) for name, declared in graph.types.items()},
        _from_ports(graph.overridable),
        graph.refused,
        tuple(graph.naming),
    )


def to_graph(data: tuple[Any, ...]) -> Graph:
    framework, nodes, inputs, outputs, constants, types, overridable, refused, *later = data
    buffers: dict[int, Buffer] = {}
    views = {}
    for name, (array, dtype, shape, strides, offset, quant) in constants.items():
        if id(array) not in buffers:
            buffers[id(array)] = Buffer(array.nbytes, np.require(array, requirements=["C", "A"]))
        views[name] = View(buffers[id(array)], dtype, shape, strides, offset, quant and Quant(*quant))
    return Graph(
        framework,
        [*map(_to_node, nodes)],
        _to_ports(inputs),
        outputs,
        views,
        {name: TensorType(*declared) for name, declared in types.items()},
        _to_ports(overridable),
        refused,
        naming=Naming(*later[0]) if later else Naming(),
    )


def _from_node(node: Node) -> tuple[Any, ...]:
    loop = node.loop
    body = loop and (
        [*map(_from_node, loop.nodes)],
        loop.inputs,
        loop.outputs,
        [*map(_from_node, loop.joins)],
    )
    own = node.name, node.op, node.inputs, node.outputs, dict(node.attrs), node.opset, node.refusal
    return *own, node.conditions, node.chooses, body


def _to_node(data: tuple[Any, ...]) -> Node:
    node = Node(*data[:9])
    if not (body := data[9:] and data[9]):
        return node
    nodes, inputs, outputs, joins = body
    return replace(node, loop=Loop((*map(_to_node, nodes),), inputs, outputs, (*map(_to_node, joins),)))


def _from_ports(ports: Mapping[str, Port]) -> dict[str, Any]:
    return {name: (port.tensor, astuple(port.type), port.sizes) for name, port in ports.items()}


def _to_ports(data: Mapping[str, Any]) -> dict[str, Port]:
    return {name: Port(tensor, TensorType(*kind), sizes) for name, (tensor, kind, sizes) in data.items()}
