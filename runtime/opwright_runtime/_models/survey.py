"""What can be told of a model without running it: its tensors' types, and the nodes that refuse them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from .._adapters.node import TensorSequence
from .._errors import ArgumentTypeError, Error, UnsupportedError
from .._ir.views import Trimmed, View, fresh
from .._plan.device import Device, cpu
from .._plan.memo import Memo, Shared
from .._plan.planner import ValueNeeded
from .._tensors import TensorType
from .graph import Graph, quant_of, usual_shape
from .loops.stepped import NeedsSteps
from .recorder import Recorder
from .scheduling import obstacle
from .support import BoundNode, can_run
from .tracing import trace_node


class Survey(NamedTuple):
    types: dict[str, TensorType]
    bound: list[BoundNode]  # with the refusals that depend on a node's inputs


def survey(graph: Graph, bound: Sequence[BoundNode], registry: Any, device: Device | None = None) -> Survey:
    """Past a node that cannot be planned, the survey goes on with the types that the file declares."""
    recorder = Recorder(registry, ("views",), Memo(Shared()), device or cpu())
    views: dict[str, Any] = dict(graph.constants)
    found = {port.tensor: port.type for port in graph.inputs.values()}
    is_guess = any(each.shape != usual_shape(each) for each in found.values())

    def assume(name: str, declared: TensorType) -> None:
        views[name] = fresh(usual_shape(declared), declared.dtype, quant_of(declared))
        recorder.tasks.arguments.add(views[name].buffer)

    for name, declared in found.items():
        assume(name, declared)
    surveyed = []
    for each in bound:
        results: Sequence[Any] = ()
        if each.node.chooses:
            pairs = zip(
                *([views.get(name or "") for name in each.node.results_where(way)] for way in (True, False))
            )
            results = [
                a if isinstance(a, View) and isinstance(b, View) and a.shape == b.shape else None
                for a, b in pairs
            ]
        elif can_run(each) and all(name in views for name in each.node.reads):
            try:
                start = len(recorder.tasks)
                results = trace_node(graph, recorder, each, views)
                each = each._replace(refusal=_obstacle(recorder, start))
            except (UnsupportedError, ArgumentTypeError) as error:
                each = each._replace(refusal=str(error).removeprefix(f"{each.node}: "))
            except (ValueNeeded, NeedsSteps, Error):
                pass  # a matter of values or sizes, which a run may have otherwise
        surveyed.append(each)
        for output, result in zip(each.node.outputs, results):
            if output is not None and isinstance(result, TensorSequence):
                views[output] = result
            elif output is not None and result is not None:
                found[output] = _type(result, is_guess)
                views[output] = result if isinstance(result, View) else result.view
                is_guess |= isinstance(result, Trimmed)
        for name in each.node.writes:
            if name not in views and name in graph.types and graph.types[name].shape:
                assume(name, graph.types[name])
    return Survey(found | {n: t for n, t in graph.types.items() if t.shape or n not in found}, surveyed)


def _obstacle(recorder: Recorder, start: int) -> str | None:
    """Of the tasks from this number on. Those that need only constants are folded on the CPU."""
    for _, task in recorder.tasks.numbered(start):
        reason = obstacle(task, recorder.device)
        if reason and recorder.tasks.behind(view.buffer for view in task.reads)[1]:
            return reason
    return None


def _type(result: View | Trimmed, is_guess: bool) -> TensorType:
    found = result.type if isinstance(result, View) else result.view.type
    trimmed = None if isinstance(result, View) else result.axis
    shape = [None if a == trimmed or (is_guess and a != found.axis) else n for a, n in enumerate(found.shape)]
    return replace(found, shape=tuple(shape))
