"""Branches and loops, which are settled while a plan is made."""

from collections import ChainMap
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import replace
from typing import Any

from .._dtypes import INTEGERS
from .._errors import UnsupportedError
from .._ir.views import Trimmed, View, fresh, integers
from .._plan.planner import ValueNeeded
from .graph import Graph, ModelError, Node
from .recorder import Recorder
from .support import BoundNode

MOST_UNROLLED = 100_000  # nodes, for one loop with those within it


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
    if view.dtype not in dtypes or view.size != 1:
        kind = "truth value" if "bool" in dtypes else "integer"
        raise ModelError(f"{subject} is {view.dtype}{list(view.shape)}, but must be one {kind}")
    return recorder.read(view).item()


class Unrolling:
    """Where a turn needs values that only a run can tell, the loop is planned for its inputs' values."""

    def __init__(self, graph: Graph, recorder: Recorder, trace: Callable[..., Sequence[Any]]) -> None:
        self._graph, self._recorder, self._trace, self._count = graph, recorder, trace, 0

    def results(self, bound: BoundNode, outside: Mapping[str, View]) -> tuple[View, ...]:
        loop, recorder = bound.node.loop, self._recorder
        assert loop is not None
        most, condition, *carried = (
            outside.get(name or "") for name in bound.node.inputs[: len(loop.inputs)]
        )
        limit = None if most is None else _only_value(recorder, most, INTEGERS, "the number of turns")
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
            raise UnsupportedError(f"it runs more than {MOST_UNROLLED:,} nodes, which is not supported")
        for bound in nodes:
            try:
                if passes_through(self._recorder, bound.node, tensors):
                    continue
            except Undecided as undecided:
                raise ValueNeeded(tensors[next(iter(undecided.pinned))]) from None
            results = self.results(bound, tensors) if bound.node.loop else self._trace(bound, tensors)
            tensors.update(
                {name: self._whole(each) for name, each in zip(bound.node.outputs, results) if name}
            )

    def _whole(self, result: View | Trimmed) -> View:
        if isinstance(result, Trimmed):
            return result.view.narrowed(result.axis, 0, self._recorder.read(result.count).item())
        return self._recorder.settled(result)

    def _joined(self, join: BoundNode, parts: Sequence[View]) -> View:
        if not parts:
            if (declared := self._graph.types.get(next(join.node.reads))) is None:
                raise ModelError("it makes no turn, and the file gives no type for the results of one")
            shape = [size if isinstance(size, int) else 0 for size in declared.shape]
            shape.insert(join.node.attrs["axis"] % (len(shape) + 1), 0)
            return fresh(shape, declared.dtype)
        named = {f"turn {number}": part for number, part in enumerate(parts)}
        result: View = self._trace(join._replace(node=replace(join.node, inputs=tuple(named))), named)[0]
        return result
