"""Runs a graph on arrays, one segment after another."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from .._cpu.run.executable import LaunchLabel
from .._dtypes import Array, dtype_name
from .._errors import ExecutionError
from . import ports
from .arrivals import Forms, Rest, gathered, spread
from .graph import Graph, Node, quant_of
from .loops.stepped import stepped
from .plans import Plans
from .segments import MOST_PLANS, Segment


class Step(NamedTuple):
    """One kernel launch of a run. `nodes` are the model's nodes that it does the work of."""

    nodes: tuple[Node, ...]
    kernel: str
    nanoseconds: int


class Run(NamedTuple):
    inputs: Mapping[str, Array]
    report: Callable[[tuple[Step, LaunchLabel]], None] | None = None
    most_turns: int | None = None  # for each loop, where the results do not matter


class Runner:
    def __init__(self, graph: Graph, plans: Plans) -> None:
        self._graph = graph
        self._nodes, self._bodies = graph.with_bodies()
        self.segment = lru_cache(MOST_PLANS)(plans.segment)
        # Plans are found by the identity of a rest.
        self._taking = lru_cache(MOST_PLANS)(Rest.taking)
        self._within = lru_cache(MOST_PLANS)(_within)

    def finish(self, rest: Rest, tensors: dict[str, Any], run: Run) -> Segment | None:
        """Adds the wanted results to `tensors`. Returns the segment, if one did it all."""
        segment = self._advance(rest, tensors, run)
        is_whole = segment.plan.rest is None and not segment.plan.sequences
        while (later := segment.plan.rest) is not None:
            segment = self._advance(
                self._after_loop(later, tensors, run) if later.steps else later, tensors, run
            )
        return segment if is_whole else None

    def _advance(self, rest: Rest, tensors: dict[str, Any], run: Run) -> Segment:
        arrivals = tuple(
            (tensors[n].shape, tensors[n].tobytes() if n in rest.pinned else None) for n in rest.types
        )
        with ports.blaming_shapes(self._graph, run.inputs):
            segment = self.segment(rest, arrivals)
        if run.most_turns is not None and segment.plan.has_loop:
            raise ExecutionError("the turns of a native loop cannot be limited")
        plan, results = segment.plan, [allocate() for allocate in segment.allocators]
        arguments = [*(tensors[name] for name in plan.inputs), *results]
        if run.report is None:
            segment.run(*arguments)
        else:
            times = plan.program.profile(*arguments, binding=segment.binding)
            for nodes, label, time in zip(plan.origins, plan.program.labels, times):
                run.report((Step(nodes, label.factory, time), label))
        tensors.update(plan.finish(results))
        tensors.update(gathered(plan.sequences, tensors))
        return segment

    def _after_loop(self, rest: Rest, tensors: dict[str, Any], run: Run) -> Rest:
        node = self._nodes[rest.nodes[0]]
        assert node.loop is not None
        own, reads = node.inputs[: len(node.loop.inputs)], node.inputs[len(node.loop.inputs) :]

        def value(name: str) -> Any:
            view = rest.known.get(name) or self._graph.constants.get(name)
            arrives = name in rest.types or name in rest.sequences
            return tensors[name] if arrives or view is None else np.array(view.value, order="C")

        captured = {n: tensors[n] for n in filter(None, reads) if n in rest.types or n in rest.sequences}
        run_body = self._body(rest, node.loop.outputs, captured, run)
        results = stepped(self._graph, node, [name and value(name) for name in own], run_body, run.most_turns)
        arrays, forms = self._forms(results)
        tensors.update({**results, **arrays})
        return self._taking(rest, rest.nodes[1:], forms)

    def _body(
        self, rest: Rest, wanted: tuple[str, ...], captured: Mapping[str, Any], run: Run
    ) -> Callable[[dict[str, Any]], Sequence[Any]]:
        empty, nodes = self._within(rest, wanted), self._bodies[rest.nodes[0]]
        # The last turn's shapes and dtypes, if it took one segment. A turn like it skips every lookup.
        last: Any = None
        segment: Any = None

        def run_body(own: dict[str, Any]) -> Sequence[Any]:
            nonlocal last, segment
            tensors = {**captured, **own}
            layout = [(each.shape, each.dtype) if type(each) is np.ndarray else each for each in own.values()]
            if segment is not None and layout == last:
                results = [allocate() for allocate in segment.allocators]
                segment.run(*[tensors[name] for name in segment.plan.inputs], *results)
                tensors = segment.plan.finish(results)
            else:
                arrays, forms = self._forms(tensors)
                tensors |= arrays
                whole = self.finish(self._taking(empty, nodes, forms), tensors, run)
                last, segment = layout, None if forms.lengths or run.report else whole
            return [tensors[name] for name in wanted]

        return run_body

    def _forms(self, values: Mapping[str, Any]) -> tuple[dict[str, Array], Forms]:
        arrays, lengths = spread(values)
        described = []
        for name, array in arrays.items():
            declared = self._graph.types.get(name)
            quant = None if declared is None else quant_of(declared)
            described.append((name, dtype_name(array.dtype, quant is not None), quant, array.ndim))
        return arrays, Forms(tuple(described), tuple(lengths.items()))


def _within(rest: Rest, wanted: tuple[str, ...]) -> Rest:
    """What a loop's body starts from: all that is known before the loop."""
    return Rest((), wanted, rest.known, {}, key=rest.key and repr((rest.key, wanted)))
