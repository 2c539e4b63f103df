"""A loop whose turns all have the same shapes, as one launch with a body."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ..._ir.kernel import Kernel
from ..._ir.launch import Launch, Move
from ..._ir.loops import LoopControl, hoisted, loop_of
from ..._ir.sizes import is_open
from ..._ir.views import Buffer, View, integers
from ..._plan.device import cpu
from ..blame import blamed
from ..graph import Graph, Node, check_single
from ..passes.order import rewrite
from ..recorder import Recorder
from ..scheduling import schedule
from .stepped import NeedsSteps

_ENDLESS = 2**63 - 1

# Traces the body, from the turn, the condition and the carried values to its outputs.
Turn = Callable[[Recorder, Sequence[Any]], list[Any]]


class NativeLoop:
    def __init__(self, graph: Graph, outer: Recorder, node: Node, turn: Turn) -> None:
        assert node.loop is not None
        self._graph, self._outer, self._node, self._loop, self._turn = graph, outer, node, node.loop, turn
        self._control = LoopControl.new()

    def results(self, limit: Any, given: Sequence[Any], reads: Sequence[View]) -> list[View]:
        outer, control, true = self._outer, self._control, integers([True], (), "bool")
        if outer.device is not cpu():  # only its launcher has loops
            raise NeedsSteps
        first, *initial = given
        varying = [view for view in reads if not outer.is_known(view)]
        if not varying and not is_open(limit):  # it would run while the plan is made, and might never end
            raise NeedsSteps
        for view in reads:
            if view.buffer.constant is None and outer.is_known(view):
                outer.computed(view)
        states = [outer.allocate(view.shape, view.dtype, view.quant) for view in initial]
        inner, (condition, *results) = self._traced(varying, states)
        # What a turn only hands on, as TFLite's do their weights, is no state.
        kept = [old if new == state else state for old, state, new in zip(initial, states, results)]
        if kept != states:
            inner, (condition, *results) = self._traced(varying, states := kept)
        parts = results[len(states) :]
        changes = [each for each in zip(initial, states, results) if each[1] is not each[0]]
        if not all(isinstance(each, View) for each in results) or any(
            not _is_like(state, new) for _, state, new in changes
        ):
            raise NeedsSteps
        goes_on = _is_true(inner, condition, f"{self._node}: the condition")
        is_counted = goes_on and (first is None or _is_true(outer, first, f"{self._node}: the condition"))
        if (first is None and not goes_on) or (parts and (limit is None or not is_counted or limit < 1)):
            raise NeedsSteps

        # A turn's results wait until it has read all of the old ones.
        updates = [(inner.exported(self._node.name, new), state) for _, state, new in changes]
        if not goes_on:
            updates.append((inner.exported(self._node.name, inner.reshaped(condition, ())), control.goes_on))
        slots = [inner.exported(self._node.name, part) for part in parts]
        joined = [
            self._room_for(slot, join.attrs["axis"], limit) for slot, join in zip(slots, self._loop.joins)
        ]
        moves = [
            Move(slot.buffer, whole.buffer, slot.buffer.nbytes, 0, 1, 0) for slot, whole in zip(slots, joined)
        ]
        changing = [control.turn, *(state for _, state, _ in changes)]
        launches = self._launches(inner, updates)
        fallible = [view for each in launches if each.failure for view in each.writes]  # there may be no turn
        before, body = hoisted(launches, {view.buffer for view in changing + slots + fallible})
        if not body:
            raise NeedsSteps

        starts = outer.plain()
        starts.copy(true if first is None else replace(first, shape=(), strides=()), control.goes_on)
        for old, state, _ in changes:
            starts.copy(old, state)
        wholes = {slot.buffer: whole for slot, whole in zip(slots, joined)}
        loop = loop_of(
            Kernel(__name__, "loop", None), _ENDLESS if limit is None else limit, body, moves, wholes
        )
        loop = replace(
            loop,
            reads=(*loop.reads, *changing, *varying),
            writes=(control.turn, *loop.writes),
            is_controlled=True,
        )
        outer.node = self._node
        for launch in (*starts.launches, *before, loop):
            outer.add(launch)
        return [*states, *joined]

    def _traced(self, varying: Sequence[View], states: Sequence[View]) -> tuple[Recorder, list[Any]]:
        inner, unknown = self._outer.nested(), [*varying, *states, self._control.turn]
        inner.tasks.arguments.update(view.buffer for view in unknown if _varies(view.buffer))
        return inner, self._turn(inner, [self._control.turn, integers([True], (), "bool"), *states])

    def _room_for(self, part: View, axis: int, turns: int) -> View:
        """Each turn's part lies in one piece."""
        axis %= part.ndim
        shape = [turns if a == axis else size for a, size in enumerate(part.shape)]
        return self._outer.allocate(
            shape, part.dtype, part.quant, sorted(range(part.ndim), key=lambda a: a != axis)
        )

    def _launches(self, inner: Recorder, updates: Sequence[tuple[View, View]]) -> list[Launch]:
        tasks, planner = rewrite(inner.with_sizes_filled(), inner.passes, inner.plain), inner.plain()
        origins = schedule((task for _, task in tasks.numbered() if not task.is_done), planner)
        behind = self._graph.inputs_behind()
        planner.launches = [blamed(each, origins[id(each)], behind) for each in planner.launches]
        for new, state in updates:
            planner.copy(new, state)
        return planner.launches


def _varies(buffer: Buffer) -> bool:
    return buffer.constant is None and buffer.sizes is None


def _is_like(one: View, other: View) -> bool:
    return (one.shape, one.dtype, one.quant) == (other.shape, other.dtype, other.quant)


def _is_true(recorder: Recorder, condition: Any, subject: str) -> bool:
    """In every run."""
    check_single(condition, ("bool",), subject)
    return recorder.is_known(condition) and bool(recorder.read(condition).item())
