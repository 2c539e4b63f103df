"""Branches and loops, which are settled while a plan is made."""

from collections import ChainMap
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import replace
from typing import Any

from .._adapters.node import TensorSequence
from .._dtypes import INTEGERS
from .._ir.sizes import is_open
from .._ir.views import Trimmed, View, fresh, integers
from .._plan.planner import ValueNeeded
from .graph import Graph, Node
from .loops import check_single, joined_from_nothing
from .recorder import Recorder
from .support import BoundNode

MOST_UNROLLED = 10_000  # nodes, for one loop with those within it


class NotUnrolled(Exception):
    """A loop's turns depend on data or on an open size, or are too many. It runs turn by turn."""


class Undecided(Exception):
    """Only a run can tell a condition. The segment ends, and the next is planned for its value."""

    def __init__(self, pinned: frozenset[str]) -> None:
        self.pinned = pinned


def passes_through(recorder: Recorder, node: Node, tensors: MutableMapping[str, Any]) -> bool:
    """Whether it has no work: its branch is not taken, or it has now handed on a branch's results."""

    def holds(name: str) -> bool:
        if isinstance(tensors[name], Trimmed):
            raise Undecided(frozenset())
        try:
            return bool(_only_value(recorder, tensors[name], ("bool",), f"{node}: the condition `{name}`"))
        except ValueNeeded:
            raise Undecided(frozenset({name})) from None

    if not all(holds(name) == wanted for name, wanted in node.conditions):
        return True
    if node.chooses:
        chosen = node.results_where(holds(next(node.reads)))
        tensors.update({own: tensors[other] for own, other in zip(node.outputs, chosen) if own and other})
    return node.chooses


def _only_value(recorder: Recorder, view: View, dtypes: Sequence[str], subject: str) -> Any:
    check_single(view, dtypes, subject)
    return recorder.read(view).item()


class Unrolling:
    """Traces every turn of a loop."""

    def __init__(self, graph: Graph, recorder: Recorder, trace: Callable[..., Sequence[Any]]) -> None:
        self._graph, self._recorder, self._trace, self._count = graph, recorder, trace, 0

    def results(self, bound: BoundNode, outside: Mapping[str, View]) -> tuple[View, ...]:
        loop, recorder = bound.node.loop, self._recorder
        assert loop is not None
        most, condition, *carried = (
            outside.get(name or "") for name in bound.node.inputs[: len(loop.inputs)]
        )
        limit = None if most is None else _only_value(recorder, most, INTEGERS, "the number of turns")
        # A sequence's length is fixed in any case.
        has_sequence = any(isinstance(outside[name], TensorSequence) for name in bound.node.reads)
        if limit is not None and is_open(limit) and not has_sequence:
            raise NotUnrolled
        if limit is not None and condition is None and limit * len(loop.nodes) > MOST_UNROLLED:
            raise NotUnrolled
        heeds_condition, turns = condition is not None, list[list[View]]()
        condition = condition or integers([True], (), "bool")
        while limit is None or len(turns) < limit:
            if heeds_condition and not _only_value(recorder, condition, ("bool",), "the condition"):
                break
            own = dict(zip(loop.inputs, [integers([len(turns)], ()), condition, *carried]))
            tensors: ChainMap[str, Any] = ChainMap(own, dict(outside))
            self._turn(bound.inner[: len(loop.nodes)], tensors)
            condition, *results = (tensors[name] for name in loop.outputs)
            carried, joined = results[: len(carried)], results[len(carried) :]
            turns.append(joined)
        joins = enumerate(bound.inner[len(loop.nodes) :])
        return *filter(None, carried), *(self._joined(join, [each[n] for each in turns]) for n, join in joins)

    def _turn(self, nodes: Sequence[BoundNode], tensors: MutableMapping[str, Any]) -> None:
        self._count += len(nodes) + 1
        if self._count > MOST_UNROLLED:
            raise NotUnrolled
        for bound in nodes:
            try:
                if passes_through(self._recorder, bound.node, tensors):
                    continue
            except Undecided:
                raise NotUnrolled from None
            results = self.results(bound, tensors) if bound.node.loop else self._trace(bound, tensors)
            tensors.update(
                {name: self._whole(each) for name, each in zip(bound.node.outputs, results) if name}
            )

    def _whole(self, result: View | Trimmed) -> View:
        if isinstance(result, Trimmed):
            return result.view.narrowed(result.axis, 0, self._recorder.read(result.count).item())
        return self._recorder.settled(result) if isinstance(result, View) else result

    def _joined(self, join: BoundNode, parts: Sequence[View]) -> View:
        if not parts:
            return fresh(*joined_from_nothing(self._graph, join.node))
        named = {f"turn {number}": part for number, part in enumerate(parts)}
        result: View = self._trace(join._replace(node=replace(join.node, inputs=tuple(named))), named)[0]
        return result
