"""Finding the cases and running them."""

import importlib
import pkgutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import ModuleType

from threadpoolctl import threadpool_limits

import opwright as ow

from . import groups
from .case import Case
from .checking import check
from .peers.plain_copy import plain_copy
from .results import ALL_CPU_OPS, PeerTime, Result
from .timing import best_times


def chosen_cases(filters: Sequence[str]) -> Iterator[tuple[str, ModuleType, Case]]:
    """The cases that match any filter. Each word of a filter is a group's name or a part of a case's."""
    names = [found.name for found in pkgutil.iter_modules(groups.__path__) if found.name[0] != "_"]
    wanted = [set(text.lower().split()) for text in filters or [""]]
    for name in sorted(names, key=groups.place):
        fitting = [words - {name} for words in wanted if words.intersection(names) <= {name}]
        if fitting:
            group = importlib.import_module(f"{groups.__name__}.{name}")
            for case in group.cases():
                if any(all(word in case.name.lower() for word in words) for words in fitting):
                    yield name, group, case


def run(filters: Sequence[str], thread_counts: Sequence[int], seconds: float) -> Iterator[Result]:
    cases = list(chosen_cases(filters))
    for threads in thread_counts:
        _set_threads(threads)
        for name, group, case in cases:
            if threads != thread_counts[0] and getattr(group, "ONCE", False):
                continue
            counted = [name, *([group.subgroup(case)] if hasattr(group, "subgroup") else [])]
            counted += [ALL_CPU_OPS] if getattr(group, "CPU_OPS", False) else []
            result = Result(name, case.name, threads, counted)
            try:
                yield _measure(result, case, seconds)
            except Exception as error:  # one broken case must not cost the whole run
                yield replace(result, error=f"{type(error).__name__}: {error}")


def _set_threads(threads: int) -> None:
    ow.set_num_threads(threads)
    threadpool_limits(threads, "blas")
    if "torch" in sys.modules:
        sys.modules["torch"].set_num_threads(threads)


def _measure(result: Result, case: Case, seconds: float) -> Result:
    contest = case.build(result.threads)
    if isinstance(contest, float):
        return replace(result, seconds=contest)
    if isinstance(contest, str):
        return replace(result, figure=contest)
    check(contest)
    copy = plain_copy(contest.moved, result.threads) if contest.moved else contest.copy
    sides = [contest.ours, *(peer.run for peer in contest.peers), *([] if copy is None else [copy])]
    ours, *others = best_times(sides, seconds, contest.synchronize)
    peers = [PeerTime(p.name, taken, p.composed, p.rival) for p, taken in zip(contest.peers, others)]
    return replace(result, seconds=ours, peers=peers, copy_seconds=None if copy is None else others[-1])
