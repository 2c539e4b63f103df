"""The one form that every model file is read into."""

import heapq
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .._errors import ArgumentError, UnsupportedError
from .._ir.views import View
from .._tensors import Quant, TensorType, checked_quant

SEED = "#seed"  # a constant of a graph with random nodes, which each run replaces
MOST_DEPTH = 32  # of functions and subgraphs within each other
_MOST_AXES = 64  # NumPy's limit
_GUESSED_SIZE = 64  # for an axis after the first whose size the file leaves open


class ModelError(ArgumentError):
    """A model file that is not valid."""


class UnsupportedNodeError(UnsupportedError):
    """Raised within a reader, which keeps the message as the node's `refusal`."""


@dataclass(frozen=True)
class Node:
    """One op under the framework's own names. An input or output that is left out is None."""

    name: str
    op: str
    inputs: tuple[str | None, ...]
    outputs: tuple[str | None, ...]
    attrs: Mapping[str, Any]
    opset: int | None = None
    refusal: str | None = None  # why the reader could not take it as the file means it
    # It runs only where these truth values are as given. Those of outer branches come first.
    conditions: tuple[tuple[str, bool], ...] = ()
    # It ends two branches. Its inputs are their condition, the true one's results, and the other's.
    chooses: bool = False
    loop: "Loop | None" = None

    @property
    def reads(self) -> Iterator[str]:
        yield from (name for name in self.inputs if name is not None)
        yield from (name for name, _ in self.conditions)

    def results_where(self, holds: bool) -> tuple[str | None, ...]:
        """Of a node that chooses."""
        count = len(self.outputs)
        return self.inputs[1 : 1 + count] if holds else self.inputs[1 + count :]

    @property
    def writes(self) -> Iterator[str]:
        return (name for name in self.outputs if name is not None)

    def __str__(self) -> str:
        return f"node `{self.name}` ({self.op})"


class Loop(NamedTuple):
    """Its node takes the most turns, a first condition, the carried values, and all else that the body reads.

    The node gives the carried values, and then what each of `joins` makes of a result of all turns.
    """

    nodes: tuple[Node, ...]
    inputs: tuple[str, ...]  # the turn, the condition and the carried values
    outputs: tuple[str, ...]  # the condition, the carried values and the results to join
    joins: tuple[Node, ...]


class Port(NamedTuple):
    """An input of the model. `sizes` has None for each size that may vary, and is None if the rank may."""

    tensor: str
    type: TensorType
    sizes: tuple[int | None, ...] | None


class Naming(NamedTuple):
    """Further names for a model's inputs and tensors."""

    signatures: tuple[str, ...] = ()  # all that the file has
    inputs: Mapping[str, str] = {}  # for each, its name among the graph's inputs
    outputs: Mapping[str, str] = {}  # for each, its tensor
    lists_outputs: bool = False  # whether these are the names of the model's results


_OWN_NAMES = Naming()


@dataclass
class Graph:
    framework: str
    nodes: list[Node] = field(default_factory=list)
    inputs: dict[str, Port] = field(default_factory=dict)
    outputs: list[str] = field(default_factory=list)
    constants: dict[str, View] = field(default_factory=dict)
    types: dict[str, TensorType] = field(default_factory=dict)  # as far as the file declares them
    overridable: dict[str, Port] = field(default_factory=dict)  # constants that a caller may replace
    refused: dict[str, str] = field(default_factory=dict)  # tensors that we cannot hold, and why
    # The files of its data, by the names that it has for them.
    external: dict[str, Path] = field(default_factory=dict)
    naming: Naming = _OWN_NAMES  # a plain default, since the pickles of 0.1 lack the field

    @property
    def named_outputs(self) -> Mapping[str, str]:
        """The tensor of each of the model's results."""
        return self.naming.outputs if self.naming.lists_outputs else {name: name for name in self.outputs}

    @property
    def tensors(self) -> list[str]:
        given = [port.tensor for port in self.inputs.values()]
        written = (name for node in self.nodes if not node.conditions for name in node.writes)
        return [*given, *self.constants, *written]

    def with_bodies(self) -> tuple[list[Node], dict[int, tuple[int, ...]]]:
        """The nodes and then those within loops, and by each loop's number the numbers of its own."""
        nodes, bodies = list(self.nodes), {}
        for number, node in enumerate(nodes):
            if node.loop:
                bodies[number] = tuple(range(len(nodes), len(nodes) + len(node.loop.nodes)))
                nodes += node.loop.nodes
        return nodes, bodies

    def inputs_behind(self) -> dict[str, frozenset[str]]:
        """For each tensor, the model's inputs that it depends on."""
        found = {port.tensor: frozenset({name}) for name, port in self.inputs.items()}
        for node in self.with_bodies()[0]:
            behind = frozenset[str]().union(*(found.get(name, ()) for name in node.reads))
            found |= dict.fromkeys([*node.writes, *(node.loop.inputs if node.loop else ())], behind)
        return found

    def needed_for(self, outputs: Sequence[str]) -> tuple[int, ...]:
        """The numbers of the nodes that these tensors depend on, in running order."""
        wanted, kept = set(outputs), []
        for number, node in reversed(list(enumerate(self.nodes))):
            if not wanted.isdisjoint(node.writes):
                wanted.update(node.reads)
                kept.append(number)
        return tuple(reversed(kept))

    def settle(self) -> None:
        """Check that every tensor has one source, and put the nodes in running order."""
        if not self.outputs:
            raise ModelError("the model has no outputs")
        given = {port.tensor for port in self.inputs.values()} | self.constants.keys()
        writers: dict[str, int] = {}
        for number, node in enumerate(self.nodes):
            for name in node.writes:
                if name in given or name in writers:
                    again = "in a cycle" if self._feeds_back(number, name) else "twice"
                    raise ModelError(f"tensor `{name}` is written {again}, by {node}")
                writers[name] = number
        sources = given | writers.keys() | self.refused.keys()
        for node in self.nodes:
            for name in node.reads:
                if name not in sources:
                    raise ModelError(
                        f"{node} reads `{name}`, which is missing: it is no input, weight or node's output"
                    )
        for name in self.outputs:
            if name not in sources:
                raise ModelError(f"output `{name}` is missing: no node writes it")
        self.nodes = _sort_nodes(self.nodes, writers)

    def _feeds_back(self, number: int, name: str) -> bool:
        reached = {name}
        for node in self.nodes[:number]:
            if not reached.isdisjoint(node.reads):
                reached.update(node.writes)
        return not reached.isdisjoint(self.nodes[number].reads)


def captured(body: Sequence[Any], inputs: Sequence[str], outputs: Sequence[str]) -> list[str]:
    """What a loop's nodes read before they write it, and so from outside."""
    own: set[str | None] = {None, *inputs}
    found: list[Any] = []
    for node in body:
        found += [name for name in (*node.inputs, *dict(node.conditions)) if name not in own]
        own.update(node.outputs)
    return list(dict.fromkeys([*found, *(name for name in outputs if name not in own)]))


def quant_of(declared: TensorType) -> Quant | None:
    if declared.scale is None:
        return None
    return checked_quant(
        "load", declared.dtype, declared.shape, declared.scale, declared.zero_point, declared.axis
    )


def usual_shape(declared: TensorType) -> tuple[int, ...]:
    """The declared one, with a guess for each size that is left open."""
    return tuple(
        n if isinstance(n, int) else _GUESSED_SIZE if axis else 1 for axis, n in enumerate(declared.shape)
    )


def check_size(name: str, shape: Sequence[int], held: int, unit: int = 1) -> None:
    """A weight's declared shape must match what the file holds, counted in `unit`s for each element."""
    check_shape(name, shape)
    if math.prod(shape) * unit != held:
        what = "values" if unit == 1 else "bytes"
        raise ModelError(
            f"tensor `{name}` declares shape {tuple(shape)}, a size of {math.prod(shape) * unit} {what}, "
            f"but the file holds {held}"
        )


def check_single(value: Any, dtypes: Sequence[str], subject: str) -> None:
    """For a view or an array."""
    if not hasattr(value, "dtype"):
        raise ModelError(f"{subject} is no tensor")
    if str(value.dtype) not in dtypes or value.size != 1:
        kind = "truth value" if "bool" in dtypes else "integer"
        raise ModelError(f"{subject} is {value.dtype}{list(value.shape)}, but must be one {kind}")


def check_shape(name: str, shape: Sequence[int]) -> None:
    if len(shape) > _MOST_AXES:
        raise ModelError(f"tensor `{name}` declares {len(shape)} axes, but at most {_MOST_AXES} are allowed")
    if any(size < 0 for size in shape):
        raise ModelError(f"tensor `{name}` declares shape {tuple(shape)}, but sizes cannot be negative")


def _sort_nodes(nodes: list[Node], writers: Mapping[str, int]) -> list[Node]:
    """Each node after those that it reads, and otherwise in the file's order."""
    waiting = [{writers[name] for name in node.reads if name in writers} for node in nodes]
    readers: list[list[int]] = [[] for _ in nodes]
    for number, earlier in enumerate(waiting):
        for writer in earlier:
            readers[writer].append(number)
    ready = [number for number, earlier in enumerate(waiting) if not earlier]
    order = []
    while ready:
        number = heapq.heappop(ready)
        order.append(nodes[number])
        for reader in readers[number]:
            waiting[reader].discard(number)
            if not waiting[reader]:
                heapq.heappush(ready, reader)
    if len(order) == len(nodes):
        return order
    # Every node that is left waits for another, so walking backwards must come round.
    number, seen = next(n for n, earlier in enumerate(waiting) if earlier), set()
    while number not in seen:
        seen.add(number)
        number = min(waiting[number])
    raise ModelError(f"the graph has a cycle through {nodes[number]}")
