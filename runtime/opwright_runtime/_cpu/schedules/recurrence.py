"""A recurrence as a native loop over the launches of one step, whose operands move from step to step."""

from dataclasses import replace
from functools import cached_property

from ..._dtypes import itemsize
from ..._ir.computation import Access, Axis
from ..._ir.kernel import Kernel
from ..._ir.launch import Move
from ..._ir.loops import hoisted, loop_of
from ..._ir.recurrence import Recurrence, one_step
from ..._ir.views import Buffer, View
from ..._plan.planner import Planner, shared_map
from ..._plan.quantization import per_tensor


def schedule(planner: Planner, recurrence: Recurrence) -> None:
    places, inner = _Places(planner, recurrence), planner.plain()
    for computation, step in recurrence.parts:
        inner.compute(one_step(per_tensor(planner, computation), step, places.placed))
    launches = [replace(each, reads=tuple(map(places.unmarked, each.reads))) for each in inner.launches]
    before, body = hoisted(launches, {*places.written, *(move.buffer for move in places.moves)})
    for launch in before:
        planner.add(launch)
    if body:
        name = Kernel(__name__, f"{recurrence.parts[-1][0].stage.name}_steps", None)
        planner.add(loop_of(name, recurrence.steps, body, places.moves, places.wholes))


class _Places:
    """Each access that moves gets a buffer of its own, which the loop points at the step's part."""

    def __init__(self, planner: Planner, recurrence: Recurrence) -> None:
        self._planner, self._recurrence = planner, recurrence
        self.written = {s.view.buffer for each, _ in recurrence.parts for s in each.stores if s.view}
        self.moves: list[Move] = []
        self.wholes: dict[Buffer, View] = {}  # by the buffer that stands for a part
        self._marked: dict[Buffer, Buffer] = {}

    def placed(self, access: Access, stride: int | None) -> Access:
        if stride is not None:
            return self._moving(access, stride)
        view = access.view
        if view is None or view.buffer in self.written or view.buffer.constant is not None:
            return access
        self._marked[mark := Buffer(view.buffer.nbytes, is_reused=True)] = view.buffer
        return replace(access, view=replace(view, buffer=mark))

    def unmarked(self, view: View) -> View:
        return replace(view, buffer=self._marked.get(view.buffer, view.buffer))

    def _moving(self, access: Access, stride: int) -> Access:
        recurrence = self._recurrence
        view, period = access.view or self._counts, recurrence.period(access)
        first = recurrence.steps - 1 if recurrence.is_backwards else 0
        if period:
            first += period - access.lag % period  # which is not negative at any step
        part, direction = Buffer(view.buffer.nbytes), -1 if recurrence.is_backwards else 1
        self.moves.append(Move(part, view.buffer, stride * itemsize(view.dtype), first, direction, period))
        self.wholes[part] = view
        if access.depends is not None:
            return replace(access, view=replace(view, buffer=part), lag=0)
        # A kernel may read anywhere within its view, so that holds no more than the step's own elements.
        shape, strides = tuple(axis.extent for axis in access.strides), tuple(access.strides.values())
        own = View(part, view.dtype, shape, strides, view.offset + access.offset, view.quant)
        return replace(access, view=own, offset=0, lag=0)

    @cached_property
    def _counts(self) -> View:
        """0, 1, 2..., for the step as a value."""
        axis = Axis(self._recurrence.steps)
        counts = self._planner.allocate([axis.extent], "int64")
        store = Access(counts, 0, {axis: 1})
        self._planner.compute(shared_map("convert", [axis], [Access(None, 0, {axis: 1})], store))
        return counts
