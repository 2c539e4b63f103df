"""Finds the chains that save the most time, by a rough count of memory traffic and repeated work."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...._dtypes import itemsize
from ...._host import target
from ...._host.settings import usable_cores
from ...._ir.computation import Computation
from ...._ir.placement import Misfit
from ...._ir.views import Buffer
from ...._rounding import ceil_div, round_up
from ...tasks import Task, Tasks
from .chain import Chain, Strip, lines_agree
from .lines import Lined

_MOST_STEPS = 10
_MOST_STRIPS = 4096
_STRIPS_PER_CORE = 6  # with fewer, threads would wait for each other
_ROOM = 0.5  # of the second-level cache
_CALL_NANOSECONDS = 150
_SHORT_CALLS = 1.03  # how much longer the same work takes in strips
_TERMS_IN_NANOSECOND = 40
_WINDOW_OVERHEAD_LINES, _WINOGRAD_LINES = 0.3, 4
_HEIGHTS = (1, 2, *range(4, 32, 4), *(2**power for power in range(5, 24)))  # whole tiles of Winograd's


class _Candidate(NamedTuple):
    number: int
    whole: Lined
    sample: Lined | None  # the first line of `whole`, cut along the next axis


def best_chains(tasks: Tasks) -> Iterator[Chain]:
    least = _STRIPS_PER_CORE * usable_cores()
    for run in list(_runs(tasks)):
        best: list[tuple[float, list[Chain]]] = [(0, [])]
        for end in range(1, len(run) + 1):
            options = [best[-1]]
            for start in range(max(0, end - _MOST_STEPS), end - 1):
                saved, chains = best[start]
                options += [
                    (saved + more, [*chains, chain])
                    for more, chain in _price_chains(tasks, run[start:end], least)
                ]
            best.append(max(options, key=lambda option: option[0]))
        yield from best[-1][1]


def _runs(tasks: Tasks) -> Iterator[list[_Candidate]]:
    """Neighbouring tasks that have lines and touch a large tensor."""
    run: list[_Candidate] = []
    for number, task in tasks.numbered():
        buffers = [view.buffer for view in task.reads + task.writes if view.buffer.constant is None]
        if not task.open_sizes and any(_traffic(buffer) for buffer in buffers) and (whole := _lined(task)):
            run.append(_Candidate(number, whole, None if whole.link else _lined(whole.narrowed(range(1)))))
        elif run:
            yield run
            run = []
    yield run


def _lined(task: Task) -> Lined | None:
    try:
        return Lined(task)
    except Misfit:
        return None


def _price_chains(tasks: Tasks, run: Sequence[_Candidate], least: int) -> Iterator[tuple[float, Chain]]:
    numbers, wholes = [each.number for each in run], [each.whole for each in run]
    if not any(_has_window(step.task) for step in wholes) or not lines_agree(wholes):
        return
    targets = {step.target for step in wholes} - tasks.arguments
    private = frozenset(b for b in targets if (tasks.readers[b] | tasks.writers[b]).issubset(numbers))
    if wholes[-1].target in private:
        return
    forms = [Chain(numbers, wholes, private)]
    samples = [each.sample for each in run if each.sample and each.whole.extent == wholes[0].extent]
    if len(samples) == len(run) and lines_agree(samples):
        forms.append(Chain(numbers, samples, private, wholes))
    for form in forms:
        with suppress(Misfit):
            yield _tallest(form, least)
            return


def _has_window(task: Task) -> bool:
    """Other tasks are left to the pass `chains`."""
    return isinstance(task.work, Computation) and bool(task.work.links)


def _tallest(form: Chain, least: int) -> tuple[float, Chain]:
    """The chain with the tallest strips that fit, and the time that it saves. Raises Misfit."""
    constants = [view for step in form.steps for view in step.task.reads if view.buffer.constant is not None]
    room = _ROOM * target.L2_BYTES - sum(view.size * itemsize(view.dtype) for view in constants)
    extent = form.steps[-1].extent
    for height in reversed(_HEIGHTS):
        count = ceil_div(extent, height) * form.repeats
        if (
            height * form.steps[-1].written.pitch > room
            or not least <= count <= _MOST_STRIPS
            or height >= extent
        ):
            continue
        chain = replace(form, height=height)
        middle = chain.starts[(len(chain.starts) - 1) // 2]
        strip = chain.strip(middle)
        if _live_bytes(chain, strip) <= room:
            chain.check_shared([strip, chain.strip(middle + height)], is_all=False)
            return _time_saved(chain, strip), chain
    raise Misfit


def _live_bytes(chain: Chain, strip: Strip) -> int:
    lives: dict[Buffer, list[int]] = {}
    for number, (step, lines) in enumerate(zip(chain.steps, strip.lines)):
        for buffer, use in (*step.reads.items(), (step.target, step.written)):
            share = len(step.reach(use, lines)) / len(step.reach(use, range(step.extent))) if use.pitch else 1
            nbytes = int(share * buffer.nbytes / chain.repeats)
            life = lives.setdefault(buffer, [number, number, nbytes])
            life[1:] = number, max(life[2], nbytes)
    return max(
        sum(size for first, last, size in lives.values() if first <= n <= last)
        for n in range(len(chain.steps))
    )


def _time_saved(chain: Chain, strip: Strip) -> float:
    strips = chain.steps[-1].extent / chain.height
    saved = -_CALL_NANOSECONDS * strips * len(chain.steps) * chain.repeats
    for step, lines in zip(chain.steps, strip.lines):
        before = sum(map(_traffic, (*step.reads, step.target)))
        after = sum(_traffic(buffer) for buffer in step.reads if buffer not in chain.pitches)
        after += 0 if step.target in chain.private else _traffic(step.target)
        computed = _lines_computed(step, len(lines))
        work, again = _nanoseconds(step) * chain.repeats, max(computed * strips / step.extent, _SHORT_CALLS)
        # Arithmetic hides much of the wait for memory.
        saved += math.hypot(work, before) - math.hypot(work * again, after)
    return saved


def _lines_computed(step: Lined, lines: int) -> float:
    taps = step.link.tap.extent if step.link else 1
    if taps <= 1:
        return lines
    suits_winograd = _terms(step) >= 16 * taps**2
    return (round_up(lines, _WINOGRAD_LINES) if suits_winograd else lines) + _WINDOW_OVERHEAD_LINES


def _traffic(buffer: Buffer) -> float:
    """The nanoseconds that one pass over a tensor takes, beyond those that it would take in the cache."""
    rates = (
        (target.L2_BYTES // 4, 0),
        (target.L2_BYTES, 0.006),
        (target.L3_BYTES // 4, 0.02),
        (math.inf, 0.05),
    )
    return buffer.nbytes * next(rate for limit, rate in rates if buffer.nbytes < limit)


def _terms(step: Lined) -> int:
    work = step.task.work
    return math.prod(axis.extent for axis in work.inner) if isinstance(work, Computation) else 1


def _nanoseconds(step: Lined) -> float:
    work = step.task.work
    if not isinstance(work, Computation):
        return step.task.writes[0].size / _TERMS_IN_NANOSECOND
    terms = _terms(step) + work.stage.cost
    return math.prod(axis.extent for axis in work.outer) * terms / _TERMS_IN_NANOSECOND
