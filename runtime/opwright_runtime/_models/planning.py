"""From a graph and the shapes of its inputs to a plan."""

import weakref
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from .._compiler import compiler
from .._cpu.run.program import kernels
from .._dtypes import INTEGERS, itemsize
from .._ir.launch import Launch
from .._ir.open_axes import planned
from .._ir.sizes import hint, is_open, sameness
from .._ir.views import Buffer, Trimmed, View
from .._plan.device import Device, cpu
from .._plan.memo import Memo, Shared
from . import support
from .arrivals import Arrivals, Names, Rest, gathered, spread
from .blame import blamed
from .graph import Node
from .passes.order import rewrite
from .recorder import Recorder
from .scheduling import schedule
from .segments import ResultType, SegmentPlan, Trim
from .shape_arithmetic import known_integers
from .store.graphs import HeldGraph
from .store.plans import PlanStore
from .tasks import Tasks
from .tracing import Trace, Tracer

# How far packed weights may outgrow a model's own. The first layers have the first claim, and gain the most.
_SPARE_SHARE, _LEAST_SPARE_BYTES = 0.7, 2 << 20


class Planning:
    """For one thread at a time, since plans share constants that are filled in when first needed."""

    def __init__(
        self,
        held: HeldGraph,
        registries: Sequence[Any],
        passes: Collection[str],
        store: PlanStore | None,
        device: Device | None,
    ) -> None:
        self._held, self._graph, self._store, self._device = held, held.graph, store, device or cpu()
        self._registry, self._passes = registries[-1], passes
        self._tracer = Tracer(held.graph, support.bind(held.graph, registries), shares="constants" in passes)
        self._nodes, _ = held.graph.with_bodies()
        self._inputs_behind = held.graph.inputs_behind()
        self._shared = Shared()
        self._memos = weakref.WeakKeyDictionary[Any, Memo]()  # each lives as long as its program

    def plan(self, rest: Rest, arrivals: Arrivals) -> SegmentPlan:
        def attempt(sizes: Sequence[int]) -> SegmentPlan:
            inputs, known = rest.views(arrivals, sizes)
            recorder = Recorder(self._registry, self._passes, Memo(self._shared), self._device)
            recorder.tasks.arguments.update(view.buffer for view in inputs.values())
            given = known | inputs
            trace = self._tracer.trace(recorder, rest.nodes, given | gathered(rest.sequences, given))
            return self._finished(recorder, rest, inputs, trace)

        plan, region = planned(rest.axes(rest.sizes(arrivals)), attempt)
        return replace(plan, region=region)

    def _finished(self, recorder: Recorder, rest: Rest, inputs: dict[str, View], trace: Trace) -> SegmentPlan:
        nodes = rest.nodes[trace.done :]
        needed = [*rest.wanted, *(name for n in nodes for name in self._nodes[n].reads)]
        later, lengths = spread({name: trace.tensors[name] for name in needed if name in trace.tensors})
        known: dict[str, View] = {}
        outputs: dict[str, View] = {}
        counts: dict[str, Trimmed] = {}
        for name, tensor in later.items():
            if nodes and tensor is inputs.get(name):
                continue
            if isinstance(tensor, Trimmed):
                outputs[name] = recorder.exported(name, tensor.view)
                counts[name] = replace(tensor, count=recorder.exported(name, tensor.count))
            elif nodes and name in trace.tensors and recorder.is_known(tensor):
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
        tensors = {name: later[name] for name in carried}
        pinned, open_axes, open_values = _carried_over(recorder.tasks, tensors, trace.pinned)

        tasks = rewrite(recorder.with_sizes_filled(), self._passes, recorder.plain)
        planner = recorder.plain()
        planner.spare_bytes = max(_SPARE_SHARE * _constant_bytes(tasks), _LEAST_SPARE_BYTES)
        origins: dict[int, tuple[Node, ...]] = {}
        for _, task in tasks.numbered():
            start = len(planner.launches)
            if not task.is_done:
                origins |= schedule([task], planner)
            if self._store is not None:
                self._store.share(buffer for launch in planner.launches[start:] for buffer in launch.buffers)
            self._held.release()
        launches = planner.launches
        if self._device is cpu():
            compiler.prepare(kernels(launches))  # all at once, so that they compile side by side
        if "constants" in self._passes:
            launches = self._device.fold(launches, tasks.arguments)
            recorder.shared.publish()
        program: Any = self._device.link(
            [blamed(launch, origins[id(launch)], self._inputs_behind) for launch in launches],
            [view.buffer for view in inputs.values()],
            [view.buffer for view in results],
        )
        following = Rest(
            nodes, rest.wanted, known, types, pinned, open_axes, open_values, None, lengths, trace.steps
        )
        plan = SegmentPlan(
            program,
            tuple(inputs),
            tuple(outputs),
            tuple(ResultType(sameness(*view.shape), view.dtype) for view in results),
            trims,
            tuple(origins[id(launch)] for launch in launches),
            following if nodes else None,
            lengths,
            any(isinstance(launch, Launch) and launch.is_controlled for launch in launches),
        )
        self._memos[program] = recorder.shared
        return plan


def _constant_bytes(tasks: Tasks) -> int:
    views = {view.buffer: view for _, task in tasks.numbered() for view in task.reads}
    return sum(
        hint(view.size) * itemsize(view.dtype) for view in views.values() if view.buffer.constant is not None
    )


def _carried_over(
    tasks: Tasks, tensors: Mapping[str, View | Trimmed], read: frozenset[str]
) -> tuple[frozenset[str], Names, Names]:
    """The next segment's pinned tensors, open axes and open values. It needs the values of `read`."""
    axes: dict[tuple[int, int], Hashable] = {}
    values: dict[tuple[int, int], Hashable] = {}
    counts: dict[Buffer, int] = {}
    pinned, stays_open = set(read), True
    for number, (name, tensor) in enumerate(tensors.items()):
        view = tensor if isinstance(tensor, View) else tensor.view
        axes |= {(number, axis): sameness(size) for axis, size in enumerate(view.shape) if is_open(size)}
        if isinstance(tensor, Trimmed):
            axes[number, tensor.axis] = counts.setdefault(tensor.count.buffer, len(counts))
        if view.buffer.sizes and (sizes := known_integers(tasks, view)) is not None:
            pinned.add(name)
            values |= {(number, place): sameness(size) for place, size in enumerate(sizes) if is_open(size)}
        elif name in read:
            # A lone integer may be a length, such as the one that a speech model predicts.
            # A truth value, like any size under 2, gets a plan of its own.
            stays_open &= view is tensor and view.dtype in (*INTEGERS, "bool") and view.size == 1
            values[number, 0] = name
    return (frozenset(pinned), axes, values) if stays_open else (frozenset(pinned), {}, {})
