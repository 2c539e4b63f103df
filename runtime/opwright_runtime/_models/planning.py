"""From a graph and the shapes of its inputs to segments that can run."""

import threading
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .._compiler import compiler
from .._cpu.run.folding import fold
from .._cpu.run.program import NativeProgram, kernels
from .._dtypes import STORAGE, itemsize
from .._host.results import allocator
from .._ir.views import Trimmed, View, constant, fresh
from .graph import Graph, Node, quant_of
from .memo import Memo, Shared
from .passes import rewrite
from .recorder import Recorder
from .scheduling import schedule
from .segments import Rest, Segment, Trim
from .spill import Spill
from .support import BoundNode
from .tasks import Tasks
from .tracing import Trace, Tracer

# How far packed weights may outgrow a model's own. The first layers have the first claim, and gain the most.
_SPARE_SHARE, _LEAST_SPARE_BYTES = 0.7, 2 << 20

# For each tensor that arrives as an array: its shape, and its bytes if they decide the plan.
Arrivals = tuple[tuple[tuple[int, ...], bytes | None], ...]


class Planning:
    def __init__(
        self, graph: Graph, bound: Sequence[BoundNode], registry: Any, passes: Collection[str]
    ) -> None:
        self._graph, self._registry, self._passes = graph, registry, passes
        self._tracer = Tracer(graph, bound, shares="constants" in passes)
        self._shared, self._spill = Shared(), Spill(graph.constants.values())
        # Plans share constants, which are filled in as they are first needed.
        self._lock = threading.Lock()

    def whole(self, inputs: tuple[str, ...], wanted: tuple[str, ...]) -> Rest:
        """All the work that leads from these inputs to these tensors."""
        ports = self._graph.inputs | self._graph.overridable
        types = {ports[name].tensor: (ports[name].type.dtype, quant_of(ports[name].type)) for name in inputs}
        return Rest(self._graph.needed_for(wanted), wanted, {}, types)

    def segment(self, rest: Rest, arrivals: Arrivals) -> Segment:
        with self._lock:
            recorder, inputs, trace = self._traced(rest, arrivals)
            return self._finished(recorder, rest, inputs, trace)

    def _traced(self, rest: Rest, arrivals: Arrivals) -> tuple[Recorder, dict[str, View], Trace]:
        known, inputs = dict(rest.known), {}
        for (name, (dtype, quant)), (shape, data) in zip(rest.types.items(), arrivals):
            if data is None:
                inputs[name] = fresh(shape, dtype, quant)
            else:
                known[name] = constant(np.frombuffer(data, STORAGE[dtype]).reshape(shape), quant)
        recorder = Recorder(self._registry, self._passes, Memo(self._shared))
        recorder.tasks.arguments.update(view.buffer for view in inputs.values())
        return recorder, inputs, self._tracer.trace(recorder, rest.nodes, known | inputs)

    def _finished(self, recorder: Recorder, rest: Rest, inputs: dict[str, View], trace: Trace) -> Segment:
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
                recorder.read(tensor)  # nothing in this segment may need it, so its tasks would be dropped
                known[name] = tensor
            else:
                outputs[name] = recorder.exported(name, tensor)
        trims = tuple(
            Trim(name, each.axis, len(outputs) + n) for n, (name, each) in enumerate(counts.items())
        )
        results = [*outputs.values(), *(each.count for each in counts.values())]
        allocators = tuple(allocator(view.shape, view.dtype) for view in results)

        tasks = rewrite(recorder.tasks, self._passes, recorder.plain)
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
        carried = {
            name: (view.dtype, view.quant) for name, view in (inputs | outputs).items() if name in later
        }
        return Segment(
            program,
            tuple(inputs),
            tuple(outputs),
            allocators,
            trims,
            tuple(origins[id(launch)] for launch in launches),
            recorder.shared,
            Rest(nodes, rest.wanted, known, carried, trace.pinned) if nodes else None,
        )


def _constant_bytes(tasks: Tasks) -> int:
    views = {view.buffer: view for _, task in tasks.numbered() for view in task.reads}
    return sum(
        view.size * itemsize(view.dtype) for view in views.values() if view.buffer.constant is not None
    )
