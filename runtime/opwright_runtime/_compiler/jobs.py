"""Compiles many kernels at once, in this process and in workers.

A worker is a fresh interpreter that never sees the user's script, so no `__main__` guard is needed. Whatever
a worker fails at is compiled here, which is also where errors are raised.
"""

import collections
import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Sequence

from .._critical import allow_interrupt
from .._host.settings import count_setting, usable_cores
from .._ir.kernel import Kernel
from . import compiler

_KERNELS_PER_JOB = 6  # fewer are done before a worker has imported Numba
_MOST_JOBS = 16  # each holds a copy of LLVM and Numba
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"

_Done = queue.SimpleQueue[tuple[Kernel, bytes | None]]


def compile_all(kernels: Sequence[Kernel], progress: bool) -> None:
    waiting = collections.deque(kernels)
    done: _Done = queue.SimpleQueue()
    progress_line = _ProgressLine(len(kernels), progress)
    jobs = count_setting("OPWRIGHT_COMPILE_JOBS", min(usable_cores(), _MOST_JOBS))
    with contextlib.ExitStack() as cleanup:
        cleanup.callback(progress_line.clear)
        for _ in range(min(jobs, len(kernels) // _KERNELS_PER_JOB) - 1):
            _start_worker(waiting, done, cleanup)
        cleanup.callback(waiting.clear)
        for finished in range(len(kernels)):
            allow_interrupt()
            progress_line.show(finished)
            own = _next(waiting) if done.empty() else None
            kernel, code = done.get() if own is None else (own, None)
            if code is None:
                compiler.address(kernel)
            else:
                compiler.adopt(kernel, code)


def serve() -> None:
    """A worker's loop: a kernel and its key come in; its code, or None, goes out."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # stray prints must not land among the replies
    while True:
        kernel, key = pickle.load(sys.stdin.buffer)
        code = compiler.compile_and_store(kernel) if compiler.key(kernel) == key else None
        pickle.dump(code if compiler.is_current(kernel) else None, replies)
        replies.flush()


def _next(waiting: collections.deque[Kernel]) -> Kernel | None:
    try:
        return waiting.popleft()
    except IndexError:
        return None


def _start_worker(waiting: collections.deque[Kernel], done: _Done, cleanup: contextlib.ExitStack) -> None:
    # In a frozen or embedding program, sys.executable would start that program again.
    if getattr(sys, "frozen", False) or not os.path.basename(sys.executable or "").lower().startswith("py"):
        return
    command = [sys.executable, "-c", _START, *map(str, sys.path)]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    pipe = subprocess.PIPE
    with contextlib.suppress(OSError, RuntimeError):
        worker = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment
        )
        cleanup.callback(worker.wait)
        cleanup.callback(worker.kill)
        threading.Thread(target=_feed, args=(worker, waiting, done), daemon=True).start()


def _feed(worker: subprocess.Popen[bytes], waiting: collections.deque[Kernel], done: _Done) -> None:
    assert worker.stdin is not None and worker.stdout is not None
    with contextlib.suppress(Exception), worker.stdin, worker.stdout:
        while (kernel := _next(waiting)) is not None:
            code = None
            try:
                pickle.dump((kernel, compiler.key(kernel)), worker.stdin)
                worker.stdin.flush()
                code = pickle.load(worker.stdout)
            finally:
                done.put((kernel, code))


class _ProgressLine:
    """One line on the terminal, which appears once the wait is long enough to notice."""

    def __init__(self, total: int, wanted: bool) -> None:
        self._total = total
        self._wanted = wanted and sys.stderr is not None and sys.stderr.isatty()
        self._due = time.monotonic() + 0.5
        self._line = ""

    def show(self, finished: int) -> None:
        if self._wanted and time.monotonic() > self._due:
            self._line = f"opwright: compiling kernels, {finished} of {self._total} (first use only)"
            print(f"\r{self._line}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._line:
            print(f"\r{' ' * len(self._line)}\r", end="", file=sys.stderr, flush=True)
