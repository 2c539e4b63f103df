"""Native code that shares a launch among threads.

A launch is cut into one part for each thread, and each part into chunks. A thread claims chunks from the
front of its own part, so it meets the same memory each time, and then from the back of the others. Nobody
waits for a thread that has claimed nothing, so one that is asleep or descheduled costs only its share.
"""

import time
from collections.abc import Callable
from typing import Any

from numba import njit

from ..frames import program as at
from .machine import (
    address_of,
    atomic_add,
    atomic_read,
    atomic_replace,
    atomic_swap,
    c_function,
    call_address,
    pause,
    stack_words,
    words,
)
from .placement import current_core, leave_core

_CHUNK_NANOSECONDS = 4_000
_MOST_CHUNKS = 32
_SPIN_NANOSECONDS = 400_000  # how long a worker looks for more work before it sleeps
_WORTH_WAKING = 60_000  # nanoseconds of work
_SPINS_PER_YIELD = 1024
_SETTLING_NANOSECONDS = 10_000_000  # the least time between a worker's moves to another core
_CLOCK = time.CLOCK_MONOTONIC
_LOW = (1 << 32) - 1

_helper: Callable[[Any], Any] = njit
_clock_gettime = c_function("clock_gettime", returns_int=True)
_yield = c_function("sched_yield", returns_int=True)
_acquire = c_function("PyThread_acquire_lock", returns_int=True)  # these two need no GIL
_release = c_function("PyThread_release_lock")


@_helper
def now() -> Any:
    moment = words(stack_words())
    _clock_gettime(_CLOCK, moment)
    return moment[0] * 1_000_000_000 + moment[1]


@_helper
def run_units(launch: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
    frame = address_of(launch) + 8 * (at.LAUNCH_HEADER + 2 * launch[at.OPERANDS])
    return call_address(launch[at.FUNCTION], frame, data, lo, hi, scratch)


@_helper
def _seat(pool: Any, thread: Any) -> Any:
    return words(pool, at.SEATS + thread * at.LINE)


@_helper
def _take_part(pool: Any, thread: Any) -> Any:
    """Run chunks until none is left, and return how many.

    The job is read only after a claim, and cannot end before the caller of this reports the count.
    """
    own = _seat(pool, thread)
    finished = 0
    step = 0
    while True:
        part = thread if step == 0 else (thread + step) % own[at.JOB_PARTS]
        seat = _seat(pool, part)
        ticket = atomic_read(seat, at.TICKET)
        first, end = ticket & _LOW, ticket >> 32
        if first == end:
            step += 1
            if thread != 0 and (finished == 0 or own[at.JOB_CHUNKS] == 1) or step == own[at.JOB_PARTS]:
                return finished
            continue
        count = (end - first + 1) >> 1  # half of what is left: few calls, and a fine grain at the end
        if not atomic_replace(
            seat, at.TICKET, ticket, ticket + count if step == 0 else ticket - (count << 32)
        ):
            continue
        launch = words(own[at.JOB_LAUNCH])
        chunk = part * own[at.JOB_CHUNKS] + (first if step == 0 else end - count)
        chunks = own[at.JOB_PARTS] * own[at.JOB_CHUNKS]
        lo, hi = launch[at.UNITS] * chunk // chunks, launch[at.UNITS] * (chunk + count) // chunks
        if lo < hi and run_units(launch, own[at.JOB_DATA], lo, hi, own[at.JOB_SCRATCH]) != 1:
            atomic_swap(pool, at.FAILED, 1)
        finished += count


@_helper
def _wake(pool: Any, parts: Any, nanoseconds: Any) -> None:
    """Waking takes longer than a little work, so little work wakes nobody unless it keeps coming."""
    wanted = nanoseconds >= _WORTH_WAKING
    if not wanted:
        moment = now()
        wanted = moment - pool[at.LAST_ASKED] < _SPIN_NANOSECONDS
        pool[at.LAST_ASKED] = moment
    if wanted:
        for thread in range(1, parts):
            seat = _seat(pool, thread)
            if atomic_swap(seat, at.ASLEEP, 0):
                _release(seat[at.LOCK])


@_helper
def share(table: Any, pool: Any, launch: Any, data: Any, scratch: Any, parts: Any) -> Any:
    """Run a launch on `parts` threads, and say whether every call succeeded. The caller holds the pool."""
    chunks = launch[at.NANOSECONDS] // (parts * _CHUNK_NANOSECONDS)
    chunks = 1 if chunks < 1 else _MOST_CHUNKS if chunks > _MOST_CHUNKS else chunks
    goal = atomic_read(pool, at.FINISHED) + parts * chunks
    sleepers, core = 0, current_core()
    for thread in range(parts):
        seat = _seat(pool, thread)
        seat[at.JOB_LAUNCH], seat[at.JOB_DATA] = address_of(launch), address_of(data)
        seat[at.JOB_SCRATCH] = scratch + thread * table[at.SCRATCH_BYTES]
        seat[at.JOB_PARTS], seat[at.JOB_CHUNKS] = parts, chunks
        seat[at.CALLER_CORE] = core
        atomic_swap(seat, at.TICKET, chunks << 32)
        sleepers += atomic_read(seat, at.ASLEEP)
    if sleepers:
        _wake(pool, parts, table[at.SHARED_NANOSECONDS])
    goal -= _take_part(pool, 0)
    spins = 0
    while atomic_read(pool, at.FINISHED) != goal:
        pause()
        spins += 1
        if spins % _SPINS_PER_YIELD == 0:
            _yield()
    return atomic_read(pool, at.FAILED) == 0 or atomic_swap(pool, at.FAILED, 0) == 0


@_helper
def _help(pool: Any, thread: Any) -> Any:
    """Whether there was a job."""
    ticket = atomic_read(_seat(pool, thread), at.TICKET)
    if ticket & _LOW == ticket >> 32:
        return False
    finished = _take_part(pool, thread)
    if finished:
        atomic_add(pool, at.FINISHED, finished)
    return True


@_helper
def start_team(pool: Any, threads: Any) -> Any:
    """Whether OpenMP has enough threads. They are then workers until `end_team`."""
    team = words(pool[at.TEAM])
    if not pool[at.TEAM] or call_address(team[at.TEAM_SIZE]) & _LOW < threads:
        return False
    team[at.THREADS], team[at.STARTED], team[at.BUSY] = threads, 1, 1
    call_address(team[at.TEAM_START], team[at.TEAM_MEMBER], team, 0)  # all, or it would let the others go
    return True


@_helper
def end_team(team: Any) -> None:
    atomic_swap(team, at.BUSY, 0)
    call_address(team[at.TEAM_END])


def member(variant: None) -> Any:
    """A thread of an OpenMP team, for the time of one program."""

    def work(team: Any, unused_a: Any, unused_b: Any, unused_c: Any, unused_d: Any) -> Any:
        thread, spins = atomic_add(team, at.STARTED, 1), 0
        while thread < team[at.THREADS] and atomic_read(team, at.BUSY):
            if not _help(team, thread):
                pause()
                spins += 1
                if spins % _SPINS_PER_YIELD == 0:
                    _yield()
        return 1

    return work


def worker(variant: None) -> Any:
    """A thread's whole life. Its one argument points to the pool's address and the thread's number."""

    def work(given: Any, unused_a: Any, unused_b: Any, unused_c: Any, unused_d: Any) -> Any:
        pool, thread = words(given[0]), given[1]
        seat = _seat(pool, thread)
        spins = deadline = settled = 0
        while thread:  # never 0, which is the caller's seat
            if spins % _SPINS_PER_YIELD == 0 and current_core() == seat[at.CALLER_CORE] and now() > settled:
                leave_core(seat[at.CALLER_CORE])
                settled = now() + _SETTLING_NANOSECONDS
            if _help(pool, thread):
                spins = 0
                continue
            pause()
            spins += 1
            if spins == _SPINS_PER_YIELD:
                deadline = now() + _SPIN_NANOSECONDS
            elif spins % _SPINS_PER_YIELD == 0:
                _yield()
                if now() > deadline:
                    # Look once more after saying so: a caller that posted in between will not wake us.
                    atomic_swap(seat, at.ASLEEP, 1)
                    ticket = atomic_read(seat, at.TICKET)
                    if ticket & _LOW == ticket >> 32 or atomic_swap(seat, at.ASLEEP, 0) == 0:
                        _acquire(seat[at.LOCK], 1)
                    spins = 0
        return 1

    return work
