"""A model's plans. One is looked for in memory, then in the disk cache, and only then made."""

import threading
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .._critical import critical_section
from .arrivals import Arrivals, Rest
from .graph import quant_of
from .segments import MOST_PLANS, OpenSegment, Segment, SegmentPlan
from .store.graphs import HeldGraph
from .store.plans import PlanStore

if TYPE_CHECKING:
    from .._plan.device import Device
    from .planning import Planning


class Plans:
    def __init__(
        self, held: HeldGraph, registries: Sequence[Any], passes: Collection[str], device: "Device | None"
    ) -> None:
        """The cache holds only those for the CPU, whose `device` is None."""
        self._held, self._graph, self._registries, self._passes = held, held.graph, registries, passes
        self._device, self._lock = device, threading.Lock()
        self._store = None if device else PlanStore(held, passes)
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
        return Rest(
            self._graph.needed_for(wanted), wanted, {}, types, open_axes=open_axes, key=repr((inputs, wanted))
        )

    def segment(self, rest: Rest, arrivals: Arrivals) -> Segment:
        """Binds a plan that is there, if one serves these sizes. That takes no lock."""
        axes = rest.sizes(arrivals)
        return self._bound(rest, axes) or self._new_segment(rest, arrivals, axes)

    def _bound(self, rest: Rest, axes: tuple[int, ...]) -> Segment | None:
        return next((found for own, each in self._open if own is rest and (found := each.at(axes))), None)

    @critical_section()
    def _new_segment(self, rest: Rest, arrivals: Arrivals, axes: tuple[int, ...]) -> Segment:
        with self._lock:
            if segment := self._bound(rest, axes):  # another thread has just planned it
                return segment
            if self._store is None:
                plan: SegmentPlan | None = self._planning.plan(rest, arrivals)
            elif (plan := self._store.read(rest, arrivals)) is None:
                plan = self._store.write(rest, arrivals, self._planning.plan(rest, arrivals))
            assert plan is not None
            if not plan.region.is_open:
                return Segment.fixed(plan)
            self._open = [(rest, OpenSegment(plan)), *self._open[: MOST_PLANS - 1]]
            segment = self._open[0][1].at(axes)
            assert segment is not None
            return segment

    @cached_property
    def _planning(self) -> "Planning":
        from .planning import Planning  # a process that finds its plans never imports the planner

        return Planning(self._held, self._registries, self._passes, self._store, self._device)
