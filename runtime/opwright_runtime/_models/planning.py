"""From a graph and the shapes of its inputs to segments that can run."""

import threading
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from .._compiler import compiler
from .._cpu.run.folding import fold
from .._cpu.run.program import NativeProgram, kernels
from .._dtypes import itemsize
from .._host.critical import critical_section
from .._ir.open_axes import planned
from .._ir.sizes import hint
from .._ir.views import Trimmed, View
from .._plan.memo import Memo, Shared
from .arrivals import Arrivals, Rest, carried_over
from .graph import Graph, Node, quant_of
from .passes import rewrite
from .recorder import Recorder
from .scheduling import schedule
from .segments import OpenSegment, Segment, SegmentPlan, Trim
from .spill import Spill
from .support import BoundNode
from .tasks import Tasks
from .tracing import Trace, Tracer

MOST_PLANS = 64
# How far packed weights may outgrow a model's own. The first layers have the first claim, and gain the most.
_SPARE_SHARE, _LEAST_SPARE_BYTES = 0.7, 2 << 20


class Planning:
    def __init__(
        self, graph: Graph, bound: Sequence[BoundNode], registry: Any, passes: Collection[str]
    ) -> None:
        self._graph, self._registry, self._passes = graph, registry, passes
        self._tracer = Tracer(graph, bound, shares="constants" in passes)
        self._shared, self._spill = Shared(), Spill(graph.constants.values())
        # Plans share constants, which are filled in as they are first needed.
        self._lock = threading.Lock()
        self._open: list[tuple[Rest, OpenSegment]] = []  # the newest first; it is replaced whole

    def whole(self, inputs: tuple[str, ...], wanted: tuple[str, ...]) -> Rest:
        """All the work that leads from these inputs to these tensors."""
        ports = self._graph.inputs | self._graph.overridable
        types = {ports[name].tensor: (ports[name].type.dtype, quant_of(ports[name].type)) for name in inputs}
        # Where a rank may vary, no axis has a name. Otherwise every size that may vary is one of these.
        is_ranked = all(ports[name].sizes is not None for name in inputs)
        declared = {
            (n, axis): (size, ports[name].type.shape[axis])
            for n, name in enumerate(inputs)
            for axis, size in enumerate(ports[name].sizes or ())
        }
        varying = {place: label for place, (size, label) in declared.items() if size is None}
        is_open = is_ranked and any(not isinstance(label, int) for label in varying.values())
        open_axes = varying if is_open else {}
        return Rest(self._graph.needed_for(wanted), wanted, {}, types, open_axes=open_axes)

    def segment(self, rest: Rest, arrivals: Arrivals) -> Segment:
        """Binds a plan that is there, if one serves these sizes. That takes no lock."""
        axes = rest.sizes(arrivals)
        return self._bound(rest, axes) or self._planned(rest, arrivals, axes)

    def _bound(self, rest: Rest, axes: tuple[int, ...]) -> Segment | None:
        return next((found for own, each in self._open if own is rest and (found := each.at(axes))), None)

    @critical_section()
    def _planned(self, rest: Rest, arrivals: Arrivals, axes: tuple[int, ...]) -> Segment:
        def plan(sizes: Sequence[int]) -> SegmentPlan:
            inputs, known = rest.views(arrivals, sizes)
            recorder = Recorder(self._registry, self._passes, Memo(self._shared))
            recorder.tasks.arguments.update(view.buffer for view in inputs.values())
            trace = self._tracer.trace(recorder, rest.nodes, known | inputs)
            return self._finished(recorder, rest, inputs, trace)

        with self._lock:
            if segment := self._bound(rest, axes):  # another thread has just planned it
                return segment
            found, region = planned(rest.axes(axes), plan)
            if not region.is_open:
                return Segment.fixed(found)
            self._open = [(rest, OpenSegment(found, region)), *self._open[: MOST_PLANS - 1]]
            segment = self._open[0][1].at(axes)
            assert segment is not None
            return segment

    def _finished(self, recorder: Recorder, rest: Rest, inputs: dict[str, View], trace: Trace) -> SegmentPlan:
        nodes = rest.nodes[trace.done :]
        later = dict.fromkeys([*rest.wanted, *(name for n in nodes for name in self._graph.nodes[n].reads)])
        known: dict[str, View] = {}
        outputs: dict[str, View] = {}
        counts: dict[str, Trimmed] = {}
        for name in later:
            tensor = trace.tensors.get(name)
            if tensor is None or (nodes and tensor is inputs.get(name)):
                continue
            if isinstance(tensor, Trimmed):
                outputs[name] = recorder.exported(name, tensor.view)
                counts[name] = replace(tensor, count=recorder.exported(name, tensor.count))
            elif nodes and recorder.is_known(tensor):
                recorder.computed(tensor)  # its tasks would be dropped if nothing here needs it
                known[name] = tensor
            else:
                outputs[name] = recorder.exported(name, tensor)
        trims = tuple(
            Trim(name, each.axis, len(outputs) + n) for n, (name, each) in enumerate(counts.items())
        )
        results = [*outputs.values(), *(each.count for each in counts.values())]

        carried = {name: view for name, view in (inputs | outputs).items() if name in later}
        types = {name: (view.dtype, view.quant) for name, view in carried.items()}
        tensors = {name: trace.tensors[name] for name in carried}
        pinned, open_axes, open_values = carried_over(recorder.tasks, tensors, trace.pinned)

        tasks = rewrite(recorder.with_sizes_filled(), self._passes, recorder.plain)
        planner = recorder.plain()
        planner.spare_bytes = max(_SPARE_SHARE * _constant_bytes(tasks), _LEAST_SPARE_BYTES)
        origins: dict[int, tuple[Node, ...]] = {}
        for _, task in tasks.numbered():
            if not task.is_done:
                origins |= schedule([task], planner)
            self._spill.release()
        launches = planner.launches
        compiler.prepare(kernels(launches))  # all at once, so that they compile side by side
        if "constants" in self._passes:
            launches = fold(launches, tasks.arguments)
            recorder.shared.publish()
        program = NativeProgram(
            launches, [view.buffer for view in inputs.values()], [view.buffer for view in results]
        )
        return SegmentPlan(
            program,
            tuple(inputs),
            tuple(outputs),
            tuple(results),
            trims,
            tuple(origins[id(launch)] for launch in launches),
            recorder.shared,
            Rest(nodes, rest.wanted, known, types, pinned, open_axes, open_values) if nodes else None,
        )


def _constant_bytes(tasks: Tasks) -> int:
    views = {view.buffer: view for _, task in tasks.numbered() for view in task.reads}
    return sum(
        hint(view.size) * itemsize(view.dtype) for view in views.values() if view.buffer.constant is not None
    )
