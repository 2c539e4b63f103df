"""Gives ONNX's random nodes a further input, so that each run and each turn of a loop draws anew."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from ..._ir.views import constant
from ..._tensors import TensorType
from ..graph import SEED, Graph, Node, Port, captured

_RANDOM = ("RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike")
_MIXER, _MIXER_VALUE = "#mixer", 0x1E3779B97F4A7C15  # odd, so that products of other turns differ


def add_seeds(graph: Graph) -> None:
    graph.nodes = [*_seeded(graph, graph.nodes, None, itertools.count())]


def _draws(node: Node) -> bool:
    return node.op in _RANDOM or any(map(_draws, node.loop.nodes if node.loop else ()))


def _seeded(
    graph: Graph, nodes: Iterable[Node], offset: str | None, numbers: Iterator[int]
) -> Iterator[Node]:
    """`offset` differs from turn to turn of the loops around them."""
    for node in nodes:
        if not _draws(node) or node.op in _RANDOM and "seed" in node.attrs and offset is None:
            yield node
        elif node.loop:
            graph.constants[_MIXER] = constant(np.array(_MIXER_VALUE, np.int64))
            place = _step(node, "Add", node.loop.inputs[0], offset or _MIXER, next(numbers))
            own = _step(node, "Mul", place.name, _MIXER, next(numbers))
            body = (place, own, *_seeded(graph, node.loop.nodes, own.name, numbers))
            reads = (
                *node.inputs[: len(node.loop.inputs)],
                *captured(body, node.loop.inputs, node.loop.outputs),
            )
            yield replace(node, inputs=reads, loop=node.loop._replace(nodes=body))
        elif "seed" in node.attrs:
            yield replace(node, inputs=(*node.inputs, offset))
        else:
            graph.constants[SEED] = constant(np.zeros((), np.int64))
            graph.overridable[SEED] = Port(SEED, TensorType((), "int64"), ())
            drawn = SEED
            if offset is not None:
                yield (moved := _step(node, "Add", SEED, offset, next(numbers)))
                drawn = moved.name
            yield replace(node, inputs=(*node.inputs, drawn), attrs={**node.attrs, "stream": next(numbers)})


def _step(owner: Node, op: str, first: str, second: str, number: int) -> Node:
    name = f"{owner.name}{SEED}{number}"
    return Node(name, op, (first, second), (name,), {})
