"""Traces a loop: short ones are unrolled, and others become native if all their turns are alike."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ..._adapters.node import TensorSequence
from ..._dtypes import INTEGERS
from ..._errors import Error
from ..._ir.sizes import is_open
from ..._ir.views import Trimmed, View, fresh, integers
from ..._plan.planner import ValueNeeded
from ..blame import blaming
from ..branches import Undecided, only_value, passes_through
from ..graph import Graph
from ..recorder import Recorder
from ..support import BoundNode
from .native import NativeLoop
from .stepped import NeedsSteps, joined_from_nothing

MOST_TRACED = 10_000  # nodes, for one loop with those within it
_SHORT = 200  # nodes in all turns; the passes can then join the work of several

TraceNode = Callable[[Recorder, BoundNode, Mapping[str, Any]], Sequence[Any]]


class LoopTracer:
    """For one loop, with those within it."""

    def __init__(self, graph: Graph, trace: TraceNode) -> None:
        self._graph, self._trace, self._count = graph, trace, 0

    def results(self, recorder: Recorder, bound: BoundNode, outside: Mapping[str, Any]) -> Sequence[Any]:
        node, start = bound.node, len(recorder.tasks)
        assert node.loop is not None
        most, *given = (outside.get(name or "") for name in node.inputs[: len(node.loop.inputs)])
        limit = None if most is None else only_value(recorder, most, INTEGERS, f"{node}: the number of turns")
        reads = {name: outside[name] for name in node.inputs if name}
        ways = [self._unrolled, self._native]
        if any(isinstance(each, TensorSequence) for each in reads.values()):
            ways = [self._unrolled]
        elif is_open(limit):
            ways = [self._native]
        elif limit is not None and limit * len(node.loop.nodes) > _SHORT:
            ways.reverse()
        for way in ways:
            try:
                return way(recorder, bound, reads, limit, given)
            except (NeedsSteps, Undecided, ValueNeeded):
                recorder.forget(start)
        raise NeedsSteps

    def _native(
        self, recorder: Recorder, bound: BoundNode, reads: Mapping[str, Any], limit: Any, given: Sequence[Any]
    ) -> Sequence[View]:
        try:
            return NativeLoop(self._graph, recorder, bound.node, partial(self._turn, bound, reads)).results(
                limit, given, [*reads.values()]
            )
        except Error:
            raise NeedsSteps from None  # a run may never make the turn that has this fault

    def _unrolled(
        self, recorder: Recorder, bound: BoundNode, reads: Mapping[str, Any], limit: Any, given: Sequence[Any]
    ) -> Sequence[Any]:
        condition, *carried = given
        heeds_condition, turns = condition is not None, list[Sequence[View]]()
        condition = condition or integers([True], (), "bool")
        while limit is None or len(turns) < limit:
            if heeds_condition and not only_value(
                recorder, condition, ("bool",), f"{bound.node}: the condition"
            ):
                break
            condition, *results = self._turn(
                bound, reads, recorder, [integers([len(turns)], ()), condition, *carried]
            )
            carried = results[: len(carried)]
            turns.append(results[len(carried) :])
        joins = enumerate(bound.inner[len(bound.body) :])
        return *carried, *(self._joined(recorder, join, [each[n] for each in turns]) for n, join in joins)

    def _turn(
        self, bound: BoundNode, reads: Mapping[str, Any], recorder: Recorder, given: Sequence[Any]
    ) -> list[Any]:
        """The body's outputs for these inputs."""
        loop = bound.node.loop
        assert loop is not None
        self._count += len(loop.nodes) + 1
        if self._count > MOST_TRACED:
            raise NeedsSteps
        tensors: ChainMap[str, Any] = ChainMap(dict(zip(loop.inputs, given)), dict(reads))
        for each in bound.body:
            if not passes_through(recorder, each.node, tensors):
                results = (self.results if each.node.loop else self._trace)(recorder, each, tensors)
                tensors.update(
                    {name: _whole(recorder, value) for name, value in zip(each.node.outputs, results) if name}
                )
        return [tensors[name] for name in loop.outputs]

    def _joined(self, recorder: Recorder, join: BoundNode, parts: Sequence[View]) -> Any:
        if not parts:
            with blaming(join.node):
                return fresh(*joined_from_nothing(self._graph, join.node))
        named = {f"turn {number}": part for number, part in enumerate(parts)}
        return self._trace(recorder, join._replace(node=replace(join.node, inputs=tuple(named))), named)[0]


def _whole(recorder: Recorder, result: Any) -> Any:
    if isinstance(result, Trimmed):
        return result.view.narrowed(result.axis, 0, recorder.read(result.count).item())
    return recorder.settled(result) if isinstance(result, View) else result
