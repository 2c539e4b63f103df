"""Timing several sides fairly in one process."""

import gc
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

_ROUNDS = 5
_SHORTEST_SAMPLE = 50e-6  # quick calls are timed in batches, so that the clock's own cost vanishes
_SHORTEST_DEVICE_SAMPLE = 5e-3  # and here the cost of waiting for the device
_HOPELESS = 4  # a side this many times slower than the third best gets no more than two turns


def best_times(
    sides: Sequence[Callable[[], object]], seconds: float, synchronize: Callable[[], None] | None = None
) -> list[float]:
    """Each side's best time for one call. The sides take turns, and share about `seconds` equally."""
    best = [float("inf")] * len(sides)
    gc.disable()
    try:
        for turn in range(_ROUNDS):
            bar = _HOPELESS * max(sorted(best)[:3])
            for number, side in enumerate(sides):
                if turn < 2 or number == 0 or best[number] <= bar:
                    with undisturbed():
                        taken = _best_of_turn(side, seconds / _ROUNDS / len(sides), synchronize)
                    best[number] = min(best[number], taken)
    finally:
        gc.enable()
    return best


@contextmanager
def undisturbed() -> Iterator[None]:
    """One side's turn. Its threads must exist by now, as a new one would inherit the caller's core."""
    _let_spinners_sleep()
    with _helpers_off_this_core():
        yield


def _best_of_turn(
    side: Callable[[], object], seconds: float, synchronize: Callable[[], None] | None
) -> float:
    shortest = _SHORTEST_SAMPLE if synchronize is None else _SHORTEST_DEVICE_SAMPLE
    best, batch, samples = float("inf"), 1, 0
    end = time.perf_counter() + seconds
    # The first sample of a turn finds caches cold and threads asleep, so there is always a second.
    while samples < 2 or time.perf_counter() < end:
        start = time.perf_counter()
        for _ in range(batch):
            side()
        if synchronize is not None:
            synchronize()
        taken = time.perf_counter() - start
        if taken < shortest:
            batch *= 2
        else:
            best, samples = min(best, taken / batch), samples + 1
    return best


@contextmanager
def _helpers_off_this_core() -> Iterator[None]:
    """Linux can leave a library's helper thread on its caller's core, which slows a call a hundredfold."""
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()
    if len(cores) < 2:
        yield
        return
    _place_threads({min(cores)}, cores - {min(cores)})
    try:
        yield
    finally:
        _place_threads(cores, cores)


def _place_threads(own: set[int], others: set[int]) -> None:
    for thread in map(int, os.listdir("/proc/self/task")):
        with suppress(ProcessLookupError):
            os.sched_setaffinity(thread, own if thread == threading.get_native_id() else others)


def _let_spinners_sleep() -> None:
    """Wait until the last side's threads have stopped spinning, as they would slow the next side.

    This leaves each library the spinning that speeds up its own calls.
    """
    for _ in range(100):
        before = time.process_time()
        time.sleep(0.005)
        if time.process_time() - before < 0.001:
            return
