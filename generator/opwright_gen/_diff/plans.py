"""Plans both versions of an op at its examples' shapes, grown to a size at which cost shows."""

import time
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from opwright_runtime._calls.op import Op
from opwright_runtime._calls.open_call import argument_view
from opwright_runtime._dtypes import QUANTIZED, kind_of
from opwright_runtime._errors import Error
from opwright_runtime._host.memory import ALIGNMENT
from opwright_runtime._ir.program import Program
from opwright_runtime._ir.views import Trimmed
from opwright_runtime._plan.planner import Planner, ValueNeeded
from opwright_runtime._testing.calls import ANY_QUANT, SampleCall
from opwright_runtime._testing.domains import confine
from opwright_runtime._testing.exploring import Explorer, generator
from opwright_runtime._testing.values import filled, leaves, mapped, stored

from .costs import MUCH_LARGER, MUCH_SLOWER, and_more

_FORMS, _ELEMENTS = 3, 100_000
_RUNS = 5
_CONFIRMING = 1.5  # a clock can withdraw what the plans say, but never raise it
_MOST_TIMED_NANOSECONDS, _MOST_TIMED_BYTES = 1e9, 1 << 30


class PlannedCost(NamedTuple):
    is_slower: bool
    is_larger: bool
    figures: str


class _Plan(NamedTuple):
    schedules: str
    nanoseconds: float  # as the launches estimate, so the same on every run
    temporary_bytes: int
    operand_bytes: int  # of the largest input or result


def planned_cost(old: Op, new: Op, dtype: str, is_in_doubt: bool) -> PlannedCost | None:
    """At the shapes that fare worst. With `is_in_doubt`, they are timed even if the plans are alike."""
    explorer, rng, found = Explorer(old, 0), generator(old.name), []
    for form in (explorer.grow(base, _ELEMENTS) for base in explorer.bases[:_FORMS]):
        inputs = confine(old.signature, filled(old.signature, form, dtype, rng))
        call = SampleCall(inputs, form.attrs, ANY_QUANT if dtype in QUANTIZED else None)
        with suppress(Error, ValueNeeded):  # the search for a witness tells of a refusal
            found.append((call, _plan(old, call), _plan(new, call)))
    if not found:
        return None
    call, before, after = max(found, key=lambda each: (sum(_verdict(*each[1:])), _slowdown(*each[1:])))
    is_slower, is_larger = _verdict(before, after)
    if not (is_slower or is_larger or is_in_doubt):
        return None
    shapes = ", ".join(f"{each.dtype}{list(each.shape)}" for each in leaves(call.inputs))
    parts = [
        f"{before.schedules} -> {after.schedules}",
        f"planned time x{_slowdown(before, after):,.1f}",
        f"temporaries {before.temporary_bytes:,} -> {after.temporary_bytes:,} bytes",
    ]
    if after.nanoseconds < _MOST_TIMED_NANOSECONDS and after.temporary_bytes < _MOST_TIMED_BYTES:
        with suppress(Error):
            took, takes = _microseconds(old, call), _microseconds(new, call)
            parts.append(f"took {took:,.0f} -> {takes:,.0f} us")
            is_slower = is_slower and takes >= _CONFIRMING * took
    return PlannedCost(is_slower, is_larger, f"at {shapes}: {'; '.join(parts)}")


def _plan(op: Op, call: SampleCall) -> _Plan:
    def argument(tensor: Any) -> Any:
        """Integers stay as they are, since a plan may need their values."""
        is_data = kind_of(stored(tensor).dtype) == "f"
        return argument_view(np.asarray(tensor), None) if is_data else tensor

    planner, inputs = Planner(op.registry), mapped(argument, call.inputs)
    results = leaves(op.plan(planner, inputs, call.attrs, call.out_quant))
    views = [each.view if isinstance(each, Trimmed) else each for each in (*leaves(inputs), *results)]
    buffers, launches = [view.buffer for view in views if hasattr(view, "buffer")], planner.launches
    program = Program(launches, buffers, [launch.buffers for launch in launches], ALIGNMENT)
    costliest = max(launches, key=lambda launch: launch.nanoseconds, default=None)
    name = f"`{costliest.origin.schedule or costliest.kernel.factory}`" if costliest else "no launch"
    return _Plan(
        name + and_more(len(launches[1:])),
        sum(launch.nanoseconds for launch in launches),
        program.arena_bytes + max((launch.scratch for launch in launches), default=0),
        max(buffer.nbytes for buffer in buffers),
    )


def _verdict(old: _Plan, new: _Plan) -> tuple[bool, bool]:
    growth = new.temporary_bytes - old.temporary_bytes
    is_larger = new.temporary_bytes >= MUCH_LARGER * old.temporary_bytes and growth >= old.operand_bytes > 0
    return _slowdown(old, new) >= MUCH_SLOWER, is_larger


def _slowdown(old: _Plan, new: _Plan) -> float:
    call = 1000  # nanoseconds that even a call with no launch takes
    return (new.nanoseconds + call) / (old.nanoseconds + call)


def _microseconds(op: Op, call: SampleCall) -> float:
    times = []
    for _ in range(1 + _RUNS):  # the first compiles
        start = time.perf_counter()
        op(*call.inputs, **call.keywords)
        times.append(time.perf_counter() - start)
    return min(times) * 1e6
