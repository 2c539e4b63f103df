"""Finding the cases and running them."""

import importlib
import os
import pkgutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from types import ModuleType

from threadpoolctl import threadpool_limits

import opwright as ow

from . import groups
from .case import Case, Contest, Fault, Measured
from .checking import check
from .peers.plain_copy import plain_copy
from .results import ALL_CPU_OPS, PeerCost, Result
from .timing import best_times
from .zoo import lab


def chosen_cases(filters: Sequence[str]) -> Iterator[tuple[str, ModuleType, Case]]:
    """The cases that match any filter. Each word of a filter is a group's name or a part of a case's."""
    modules = [found.name for found in pkgutil.iter_modules(groups.__path__) if found.name[0] != "_"]
    names = {module.replace("_", "-"): module for module in modules}
    wanted = [set(text.lower().split()) for text in filters or [""]]
    for name in sorted(names, key=groups.place):
        fitting = [words - {name} for words in wanted if words.intersection(names) <= {name}]
        if fitting:
            group = importlib.import_module(f"{groups.__name__}.{names[name]}")
            cases = list(group.cases())
            chosen = {title for words in fitting for title in _matches(words, [case.name for case in cases])}
            yield from ((name, group, case) for case in cases if case.name in chosen)


def run(filters: Sequence[str], thread_counts: Sequence[int], seconds: float) -> Iterator[Result]:
    cases = list(chosen_cases(filters))
    for threads in thread_counts:
        _set_threads(threads)
        for name, group, case in cases:
            if threads != thread_counts[0] and getattr(group, "ONCE", False):
                continue
            counted = [name if case.unit == "seconds" else f"{name} memory"]
            counted += [group.subgroup(case)] if hasattr(group, "subgroup") else []
            counted += [ALL_CPU_OPS] if getattr(group, "CPU_OPS", False) else []
            result = Result(name, case.name, threads, counted, unit=case.unit)
            try:
                yield _measure(result, case, seconds)
            except Exception as error:  # one broken case must not cost the whole run
                if _is_refusal(error) and getattr(group, "MAY_BE_REFUSED", False):
                    # The message starts with the file's path, which means nothing to a report's reader.
                    yield replace(result, refusal=str(error).replace(f"{lab.zoo_folder()}{os.sep}", ""))
                else:
                    yield replace(result, error=f"{type(error).__name__}: {error}")


def _is_refusal(error: Exception) -> bool:
    return isinstance(error, ow.Error) and isinstance(error, NotImplementedError)


def _matches(words: set[str], names: Sequence[str]) -> list[str]:
    """A case's whole name picks it alone, or there would be no way to have minilm without minilm_q4."""
    whole = [name for name in names if words == {name.lower()}]
    return whole or [name for name in names if all(word in name.lower() for word in words)]


def _set_threads(threads: int) -> None:
    ow.set_num_threads(threads)
    threadpool_limits(threads, "blas")
    if "torch" in sys.modules:
        sys.modules["torch"].set_num_threads(threads)


def _measure(result: Result, case: Case, seconds: float) -> Result:
    built = case.build(result.threads)
    if isinstance(built, Contest):
        return _time(result, built, seconds)
    if isinstance(built, Measured):
        peers = [
            PeerCost(name, cost, composed=False, rival=built.rivals and name not in built.faults)
            for name, cost in built.peers.items()
        ]
        return replace(result, cost=built.ours, peers=peers, notes=_notes(built.faults))
    return replace(result, figure=built) if isinstance(built, str) else replace(result, cost=built)


def _time(result: Result, contest: Contest, seconds: float) -> Result:
    faults = check(contest)
    able = [peer for peer in contest.peers if peer.name not in faults or faults[peer.name].ran]
    copy = plain_copy(contest.moved, result.threads) if contest.moved else contest.copy
    sides = [contest.ours, *(peer.run for peer in able), *([] if copy is None else [copy])]
    ours, *others = best_times(sides, seconds, contest.synchronize)
    peers = [
        PeerCost(peer.name, taken, peer.composed, peer.rival and peer.name not in faults)
        for peer, taken in zip(able, others)
    ]
    copy_seconds = None if copy is None else others[-1]
    return replace(result, cost=ours, peers=peers, copy_seconds=copy_seconds, notes=_notes(faults))


def _notes(faults: Mapping[str, Fault]) -> list[str]:
    return [f"{name} {fault.message}" for name, fault in faults.items()]
