"""Scatters that work in the memory of the input that they start from, which the caller gave as `out`.

Each is first run without effect, to check its indices. The real ones come last, so a call that fails has
changed nothing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from .._ir.computation import Access, Computation
from .._ir.expressions import Convert, Load
from .._ir.sizes import hint
from .._ir.views import Buffer, View
from .aliases import as_view

if TYPE_CHECKING:
    from .planner import Planner


class NotInPlace(Exception):
    """The plan needs the old values while it writes the new ones, or does more than scatter."""


class Updates:
    def __init__(self, inputs: Mapping[int, View]) -> None:
        """`inputs` holds, by the number of a result, the input in whose memory that goes."""
        self._inputs = inputs
        self._sources: dict[Buffer, Buffer] = {}  # by the buffer that stands for the new values
        self._scatters: list[Computation] = []

    def started(self, computation: Computation) -> View | None:
        """If it only copies one of the inputs, the view that takes the place of its result."""
        source = as_view(computation)
        if source is None or all(source.buffer is not view.buffer for view in self._inputs.values()):
            return None
        self._sources[buffer := Buffer(source.buffer.nbytes)] = source.buffer
        return replace(source, buffer=buffer)

    def passed_on(self, computation: Computation) -> View | None:
        """If it only copies the new values of an input, the view that takes the place of its result."""
        view = as_view(computation, _converted_to_itself(computation)) if self._sources else None
        return view if view is not None and view.buffer in self._sources else None

    def deferred(self, planner: "Planner", computation: Computation) -> Computation | None:
        """If it is one of the scatters, the one without effect that takes its place for now."""
        target = computation.stores[0].view
        if not computation.stage.scatters or target is None or target.buffer not in self._sources:
            return None
        self._scatters.append(computation)
        return _without_effect(planner, computation, target)

    def finish(self, planner: "Planner", results: Sequence[View]) -> set[int]:
        """Adds the scatters, and returns the numbers of the results that they give."""
        found = {
            number
            for number, view in self._inputs.items()
            if number < len(results)
            and self._sources.get(results[number].buffer) is view.buffer
            and replace(results[number], buffer=view.buffer) == view
        }
        used = {view.buffer for launch in planner.launches for view in launch.reads + launch.writes}
        read = {load.view.buffer for each in self._scatters for load in each.loads if load.view}
        is_whole = len(found) == len(self._sources) == sum(view.buffer in self._sources for view in results)
        if not is_whole or self._sources.keys() & (used | read) or read.intersection(self._sources.values()):
            raise NotInPlace
        for computation in self._scatters:
            planner.compute(computation)
        return found


def _converted_to_itself(computation: Computation) -> Access | None:
    """A choice among scatters is made in their common type, which may be the chosen one's own."""
    match computation.formula:
        case Convert(Load(operand), dtype) if (
            view := computation.loads[operand].view
        ) and view.dtype == dtype:
            return computation.loads[operand]
    return None


def _without_effect(planner: "Planner", scatter: Computation, target: View) -> Computation:
    """Every place is the same one, in a temporary."""
    [store] = scatter.stores
    axes = sorted(store.strides, key=lambda axis: -abs(hint(store.strides[axis])))
    view = planner.allocate([axis.extent for axis in axes], target.dtype, target.quant)
    scalars = (0 if n in scatter.stage.target_strides else each for n, each in enumerate(scatter.scalars))
    nowhere = Access(view, 0, dict(zip(axes, view.strides)), store.depends)
    return replace(scatter, stores=(nowhere,), scalars=tuple(scalars))
