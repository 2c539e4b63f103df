"""Checking and timing a series of different requests, where what a new size costs is part of the time."""

import multiprocessing
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from .case import Array, Contest, Fault, Measured, Peer, Tensors
from .checking import check
from .engines import Run, Side
from .timing import undisturbed

_ROUNDS = 3

Script = Callable[[Run], None]  # it makes requests, which may depend on the results of earlier ones


@dataclass(frozen=True)
class Workload:
    """All of it must pickle."""

    sides: Sequence[Side]  # ours first
    lead_in: Script  # not timed
    script: Script
    compare: Callable[[Tensors, Tensors], None]


@dataclass(frozen=True)
class Times:
    """The seconds of each request."""

    ours: Array
    peers: Mapping[str, Array]
    faults: Mapping[str, Fault]

    def measure(self, statistic: Callable[[Array], Any], rivals: bool = True) -> Measured:
        peers = {name: float(statistic(times)) for name, times in self.peers.items()}
        return Measured(float(statistic(self.ours)), peers, self.faults, rivals)


def in_order(requests: Iterable[Any]) -> Script:
    return partial(_send_all, list(requests))


def time_workload(workload: Workload) -> Times:
    """Each request's best time over some rounds.

    A round is a new process, in which the sides take turns. So no plan is left from the check or from
    another round, while the kernels that the check compiled are in the cache on disk.
    """
    faults = check_requests(workload.sides, [workload.lead_in, workload.script], workload.compare)
    able = able_sides(workload.sides, faults)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        rounds = [pool.submit(_time_round, workload, able).result() for _ in range(_ROUNDS)]
    ours, *theirs = np.min(rounds, axis=0)
    return Times(ours, {side.name: times for side, times in zip(able[1:], theirs)}, faults)


def check_requests(
    sides: Sequence[Side], scripts: Sequence[Script], compare: Callable[[Tensors, Tensors], None]
) -> dict[str, Fault]:
    """As `check`, for every request. All sides get the requests that follow from our results."""
    ours, faults = sides[0].load(), dict[str, Fault]()
    loaders = {side.name: cache(side.load) for side in sides[1:]}

    def run_peer(name: str, request: Any) -> Tensors:
        return loaders[name]()(request)

    def run_all(request: Any) -> Tensors:
        result = ours(request)
        peers = [
            Peer(side.name, partial(run_peer, side.name, request), optional=side.optional)
            for side in sides[1:]
            if side.name not in faults
        ]
        faults.update(check(Contest(lambda: result, peers, check=compare)))
        return result

    for script in scripts:
        script(run_all)
    return faults


def able_sides(sides: Sequence[Side], faults: Mapping[str, Fault]) -> list[Side]:
    return [side for side in sides if side.name not in faults or faults[side.name].ran]


def _send_all(requests: Sequence[Any], run: Run) -> None:
    for request in requests:
        run(request)


def _time_round(workload: Workload, sides: Sequence[Side]) -> list[list[float]]:
    return [_time_turn(workload, side.load()) for side in sides]


def _time_turn(workload: Workload, run: Run) -> list[float]:
    times = []

    def timed(request: Any) -> Tensors:
        start = time.perf_counter()
        result = run(request)
        times.append(time.perf_counter() - start)
        return result

    workload.lead_in(run)
    with undisturbed():  # the collector stays on, since its pauses are part of what planning costs
        workload.script(timed)
    return times
