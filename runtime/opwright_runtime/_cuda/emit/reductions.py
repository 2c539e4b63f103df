"""Reductions: within a thread, then over its group by shuffles and shared memory, then over parts."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..._dtypes import is_unsigned, itemsize
from ..frames.records import WARP, GridNest
from .division import div
from .machine import current, emitted
from .maths import maximum, minimum
from .places import Place
from .tiles import ThreadTile, all_of, along, down, load, select, shared_start, store, thread, tile

State = tuple[ThreadTile, ...]  # the value; then the index of an argmax, or the count of a mean over windows
_NOWHERE = 2**63 - 1


class ThreadAccumulator(NamedTuple):
    kind: str
    result: str  # the dtype
    state: State


def _identities(running: ThreadAccumulator) -> tuple[float, ...]:
    value = running.state[0]
    if running.kind in ("sum", "mean", "prod"):
        return 1 if running.kind == "prod" else 0, 0
    low, high = (
        (-math.inf, math.inf) if value.is_float else (np.iinfo(value.dtype).min, np.iinfo(value.dtype).max)
    )
    return low if running.kind.endswith("max") else high, _NOWHERE


def _combine(kind: str, a: State, b: State) -> State:
    if kind in ("sum", "mean"):
        return tuple(x + y for x, y in zip(a, b))
    if kind == "prod":
        return (a[0] * b[0],)
    if kind in ("max", "min"):
        return ((maximum if kind == "max" else minimum)(a[0], b[0]),)
    (x, x_index), (y, y_index) = a, b
    x_wins, y_wins = (x > y, y > x) if kind == "argmax" else (x < y, y < x)
    if x.is_float:
        x_wins, y_wins = x_wins | (x != x) & (y == y), y_wins | (y != y) & (x == x)
    keep = x_wins | ~y_wins & (x_index < y_index)
    return select(keep, x, y), select(keep, x_index, y_index)


def fold(kind: str, state: State, axis: int) -> State:
    """Pairwise along the rows or the lanes."""
    count = state[0].shape[axis]
    if count == 1:
        return state
    cuts = [
        (slice(None), half)[:: 1 if axis else -1] for half in (slice(count // 2), slice(count // 2, None))
    ]
    a, b = (fold(kind, tuple(part[cut[0], cut[1]] for part in state), axis) for cut in cuts)
    return _combine(kind, a, b)


def _mask(running: ThreadAccumulator, state: State, mask: ThreadTile | None) -> State:
    if mask is None:
        return state
    return tuple(select(mask, part, identity) for part, identity in zip(state, _identities(running)))


@emitted
def start(outer: Place, kind: str, to_type: Callable[[Any], ThreadTile]) -> ThreadAccumulator:
    value = to_type(0)
    result = "int64" if kind.startswith("arg") else value.dtype
    if kind == "mean" and not value.is_float:
        value = value.cast("uint64" if is_unsigned(value.dtype) else "int64")
    dtypes = [value.dtype]
    if kind.startswith("arg"):
        dtypes.append("int64")
    elif kind == "mean" and outer.assignment.nest.terms is None:
        dtypes.append("int32")
    identities = _identities(ThreadAccumulator(kind, result, (value,)))
    state = tuple(tile(identity, dtype).broadcast(outer.shape) for identity, dtype in zip(identities, dtypes))
    return ThreadAccumulator(kind, result, state)


@emitted
def feed(
    running: ThreadAccumulator, inner: Place, value: ThreadTile, index: ThreadTile | None = None
) -> ThreadAccumulator:
    terms = (
        tile(term, part.dtype) for term, part in zip((value, 1 if index is None else index), running.state)
    )
    state = tuple(part.broadcast(inner.shape) for part in _mask(running, tuple(terms), inner.valid))
    state = fold(running.kind, state, 0)
    if inner.assignment.nest.inner_tile[1] > 1:
        state = fold(running.kind, state, 1)
    return running._replace(state=_combine(running.kind, running.state, state))


def shuffle(value: ThreadTile, distance: int) -> ThreadTile:
    if value.is_float:
        return shuffle(value.bitcast(f"int{8 * itemsize(value.dtype)}"), distance).bitcast(value.dtype)
    if itemsize(value.dtype) == 8:
        high, low = (
            shuffle(half.cast("uint32"), distance).cast(value.dtype) for half in (value >> 32, value)
        )
        return high << 32 | low
    return ThreadTile("int32", current.get().shuffle(value.cast("int32").values, distance)).cast(value.dtype)


def over_warp(kind: str, state: State, across: int, members: int) -> State:
    """Over so many threads, which are `across` apart."""
    for bit in range(members.bit_length() - 1):
        state = _combine(kind, state, tuple(shuffle(part, across << bit) for part in state))
    return state


def _over_group(kind: str, state: State, nest: GridNest) -> State:
    """Every thread of the group gets the result."""
    in_warp = min(nest.group, max(1, WARP // nest.across))
    state = over_warp(kind, state, nest.across, in_warp)
    warps, apart = nest.group // in_warp, nest.across * in_warp
    if warps == 1:
        return state
    # The members in a warp divide the other warps' results between them.
    readers = min(in_warp, warps)
    source = thread() // nest.across % readers + down(range(0, warps, readers))
    source = thread() // (apart * warps) * (apart * warps) + source * apart + thread() % apart
    lanes = along(range(0, state[0].shape[1] * nest.threads, nest.threads))
    gathered = []
    for part in state:
        cell = max(4, itemsize(part.dtype))
        store("shared", shared_start() + (thread() + lanes) * cell, part)
        current.get().barrier()
        gathered.append(load("shared", shared_start() + (source + lanes) * cell, part.dtype))
        current.get().barrier()
    return over_warp(kind, fold(kind, tuple(gathered), 0), nest.across, readers)


def _over_parts(running: ThreadAccumulator, state: State, outer: Place, loop: int, number: int) -> State:
    """In the loop's own phase, leave this part's result. In later phases, combine those of all parts."""
    nest, position, member, own, _ = outer.assignment
    parts, lanes = nest.parts, along(range(outer.shape[1]), nest.indices)
    others = member + down(range(0, parts.rounds * nest.group, nest.group), nest.indices)
    leaves = all_of([parts.phase == loop, member == 0, outer.valid])
    takes = all_of([parts.phase > loop, others < parts.count, outer.valid])
    gathered = []
    for component, value in enumerate(state):
        cells = position + lanes + parts.cells * (2 * number + component)
        mine, theirs = (
            parts.partials + (cells + part * nest.outer.size).cast("int64") * 8 for part in (own, others)
        )
        store("global", mine, value, leaves)
        gathered.append(load("global", theirs, value.dtype, 1, takes))
    return _over_group(running.kind, fold(running.kind, _mask(running, tuple(gathered), takes), 0), nest)


@emitted
def outcome(running: ThreadAccumulator, outer: Place, loop: int, number: int) -> ThreadTile:
    """`number` counts the stage's reductions."""
    nest = outer.assignment.nest
    state = _over_group(running.kind, running.state, nest)
    if nest.parts:
        state = _over_parts(running, state, outer, loop, number)
    if running.kind.startswith("arg"):
        return select(state[1] == _NOWHERE, 0, state[1])
    if running.kind == "mean":
        count = state[1] if nest.terms is None else nest.terms
        return div(state[0], tile(count, state[0].dtype)).cast(running.result)
    return state[0]
