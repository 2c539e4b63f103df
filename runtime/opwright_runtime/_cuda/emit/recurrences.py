"""The states that a thread takes from one inner step to the next."""

from collections.abc import Callable
from typing import Any, NamedTuple

from .machine import emitted
from .places import Place
from .reductions import shuffle
from .tiles import ThreadTile, select, tile


class ThreadHistory(NamedTuple):
    steps: tuple[ThreadTile, ...]  # the latest first


class ThreadTotal(NamedTuple):
    total: ThreadTile  # of all the steps that the thread's group has taken
    lost: ThreadTile  # what a float sum has lost to rounding
    own: ThreadTile  # up to the thread's own step


@emitted
def start_carrying(outer: Place, to_type: Callable[[Any], ThreadTile], depth: int) -> ThreadHistory:
    return ThreadHistory((to_type(0).broadcast(outer.shape),) * depth)


@emitted
def recall(state: ThreadHistory, lag: int) -> ThreadTile:
    return state.steps[lag - 1]


@emitted
def carry(state: ThreadHistory, value: ThreadTile) -> ThreadHistory:
    return ThreadHistory((value.broadcast(state.steps[0].shape), *state.steps[:-1]))


@emitted
def start_total(outer: Place, to_type: Callable[[Any], ThreadTile], operation: str) -> ThreadTotal:
    start = to_type(int(operation == "multiply")).broadcast(outer.shape)
    return ThreadTotal(start, start, start)


@emitted
def accumulate(state: ThreadTotal, inner: Place, value: ThreadTile, operation: str) -> ThreadTotal:
    """The threads of a group lie in one warp, and take neighbouring steps. A product has one thread."""
    nest, member = inner.assignment.nest, inner.assignment.member
    own = total = tile(value, state.total.dtype).broadcast(state.total.shape)
    if operation == "multiply":
        return ThreadTotal(state.total * own, state.lost, state.total * own)
    for distance in (1 << bit for bit in range(nest.group.bit_length() - 1)):
        other = shuffle(total, distance)
        own, total = select(member & distance != 0, other + own, own), total + other
    part = state.lost + total
    total = state.total + part
    taken = total - state.total
    lost = (state.total - (total - taken)) + (part - taken)  # exactly (Knuth), or NaN beside an infinity
    return ThreadTotal(total, select(lost == lost, lost, 0), state.total + (state.lost + own))


@emitted
def so_far(state: ThreadTotal) -> ThreadTile:
    return state.own
