"""Runs a graph's adapters for given input shapes, as far as the shapes are known."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from .._adapters.node import TensorSequence
from .._dtypes import STORAGE
from .._errors import UnsupportedError
from .._ir.views import Trimmed, View
from .._plan.planner import ValueNeeded
from .._tensors import TensorType
from .arrivals import spread
from .blame import blaming
from .branches import Undecided, passes_through
from .graph import Graph, ModelError, quant_of
from .loops.stepped import NeedsSteps
from .loops.tracing import LoopTracer
from .recorder import Recorder
from .support import BoundNode
from .tasks import Task

Results = tuple[View | Trimmed | None, ...]


class Trace(NamedTuple):
    tensors: dict[str, View | Trimmed | TensorSequence]
    done: int  # how many of the nodes
    pinned: frozenset[str]  # tensors whose values the next node needs
    steps: bool = False  # the next node is a loop that runs turn by turn


class Tracer:
    """Nodes that depend on weights alone are traced once, so that all plans share their results."""

    def __init__(self, graph: Graph, bound: Sequence[BoundNode], shares: bool) -> None:
        self._graph, self._bound, self._shares = graph, list(bound), shares
        for each in self._bound:  # numbered as in `Graph.with_bodies`
            self._bound += each.body
        self._static: dict[int, tuple[Results, list[Task]]] = {}

    def trace(self, recorder: Recorder, nodes: Sequence[int], given: Mapping[str, Any]) -> Trace:
        constants = self._graph.constants
        tensors: dict[str, Any] = {**constants, **given}
        static = constants.keys() - given.keys() if self._shares else set()
        for done, number in enumerate(nodes):
            node, start = self._bound[number].node, len(recorder.tasks)
            try:
                if passes_through(recorder, node, tensors):
                    continue
            except Undecided as undecided:
                return Trace(tensors, done, undecided.pinned)
            given_names = {name for name in node.inputs if name is not None}
            views = {name: tensors[name] for name in given_names if not isinstance(tensors[name], Trimmed)}
            if len(views) < len(given_names):
                return Trace(tensors, done, frozenset())
            is_static = self._shares and static.issuperset(views)
            if is_static and number in self._static:
                results, tasks = self._static[number]
                recorder.replay(tasks)
            else:
                try:
                    results = trace_node(self._graph, recorder, self._bound[number], views)
                except NeedsSteps:
                    recorder.forget(start)
                    return Trace(tensors, done, frozenset(), steps=True)
                except ValueNeeded as needed:
                    _, roots = recorder.tasks.behind([needed.view.buffer], start)
                    recorder.forget(start)
                    return Trace(
                        tensors, done, frozenset(n for n, v in spread(views)[0].items() if v.buffer in roots)
                    )
            results = tuple(recorder.settled(each) if isinstance(each, View) else each for each in results)
            if is_static:
                self._static.setdefault(
                    number, (results, [task for _, task in recorder.tasks.numbered(start)])
                )
                static.update(node.writes)
            for name, result in zip(node.outputs, results):
                if name is not None and result is not None:
                    tensors[name] = result
        return Trace(tensors, len(nodes), frozenset())


def trace_node(graph: Graph, recorder: Recorder, bound: BoundNode, views: Mapping[str, Any]) -> Results:
    node, adapter = bound.node, bound.adapter
    if node.loop is not None:
        return tuple(LoopTracer(graph, partial(trace_node, graph)).results(recorder, bound, views))
    assert adapter is not None
    recorder.node, recorder.find_op = node, adapter.find_op
    inputs = [None if name is None else views[name] for name in node.inputs]
    outputs = list(node.outputs)
    while outputs and outputs[-1] is None:
        outputs.pop()
    declared = [graph.types.get(name or "") for name in outputs]
    with blaming(node):
        results = adapter.plan(recorder, inputs, node.attrs, declared)
        for name, result in zip(outputs, results):
            if name is not None and not isinstance(result, View | Trimmed | TensorSequence):
                raise ModelError(f"it gives no tensor for its output `{name}`")
        return tuple(map(_checked, outputs, results, declared))


def _checked(
    name: str | None, result: View | Trimmed | None, declared: TensorType | None
) -> View | Trimmed | None:
    if name is None or result is None or declared is None:
        return result
    if isinstance(result, TensorSequence):
        raise ModelError(f"the file declares `{name}` as a tensor, but it is a sequence or an optional")
    if isinstance(result, Trimmed):
        return replace(result, view=_as_declared(name, result.view, declared))
    return _as_declared(name, result, declared)


def _as_declared(name: str, result: View, declared: TensorType) -> View:
    """A result must be stored as the file declares, and its bytes then mean what the file says."""
    lacks_scale = result.quant is not None and declared.scale is None
    if STORAGE[result.dtype] != STORAGE[declared.dtype] or lacks_scale:
        raise UnsupportedError(
            f"the file declares `{name}` as {declared.dtype}, which is not supported: "
            f"these inputs give {result.dtype}"
        )
    if declared.scale is None:
        return result
    return replace(result, dtype=declared.dtype, quant=quant_of(replace(declared, shape=result.shape)))
