"""Critical sections: work that neither Ctrl-C nor `fork` may cut in two.

Importing, planning and compiling build state that the whole process shares, much of it in Python's, Numba's
and LLVM's hands. Left half built, or behind the lock of a thread that a child lacks, it fails every later
call. So Ctrl-C is held until a section ends, and `fork` waits until no other thread is in one. Sections do
not exclude each other.
"""

import _thread
import logging  # noqa: F401  (Numba takes its lock. Imported first, it is locked for `fork` after we wait.)
import operator
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import Any

_STUCK_SECONDS = 10.0  # once Ctrl-C has been held this long, another is not held
_GIVE_WAY_SECONDS = 1.0  # no longer, as a new section may hold an import lock that a running one needs
_RESEND_SECONDS = 0.05
# Also taken outside our sections: by finalisers of LLVM's objects, and by the user's own Numba functions.
_FOREIGN_LOCKS = {
    "numba.core.compiler_lock": operator.attrgetter("global_compiler_lock._lock"),
    "llvmlite.binding.ffi": operator.attrgetter("lib._lock._lock"),
}


class _HeldInterrupt:
    """The handler of SIGINT while the main thread is in a section."""

    def __init__(self, handler: Callable[[int, FrameType | None], Any]) -> None:
        self.handler = handler
        self.thread = threading.get_ident()
        self._since: float | None = None

    def __call__(self, number: int, frame: FrameType | None) -> None:
        if self._since is None:
            self._since = time.monotonic()
        elif time.monotonic() - self._since > _STUCK_SECONDS:
            self.deliver()

    def deliver(self) -> None:
        if self._since is not None:
            self._since = None
            self.handler(signal.SIGINT, sys._getframe())


class _Gate:
    """Admits any number of sections, or one `fork`."""

    def __init__(self) -> None:
        self.inside: set[int] = set()  # threads
        self._changed = threading.Condition()
        self._waiting_forks = 0
        self._taken: list[Any] = []

    def enter(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._waiting_forks, _GIVE_WAY_SECONDS)
            self.inside.add(threading.get_ident())

    def leave(self) -> None:
        with self._changed:
            self.inside.discard(threading.get_ident())
            self._changed.notify_all()

    def close(self) -> None:
        self._changed.acquire()
        self._waiting_forks += 1
        self._changed.wait_for(lambda: self.inside <= {threading.get_ident()})
        self._waiting_forks -= 1
        for module, lock_of in _FOREIGN_LOCKS.items():
            with suppress(AttributeError):  # not imported
                lock = lock_of(sys.modules.get(module))
                lock.acquire()
                self._taken.append(lock)

    def open(self) -> None:
        while self._taken:
            self._taken.pop().release()
        self._changed.notify_all()
        self._changed.release()

    def open_in_child(self) -> None:
        self.open()
        self._waiting_forks = 0


_gate = _Gate()


@contextmanager
def critical_section() -> Iterator[None]:
    """Also a decorator. It costs tens of microseconds, so a call that finds its plan enters none."""
    if threading.get_ident() in _gate.inside:
        yield
        return
    with _holding_interrupts():
        _gate.enter()
        try:
            yield
        finally:
            _gate.leave()


def allow_interrupt() -> None:
    """Deliver a Ctrl-C that is being held. Long work calls this where it could fail with an error anyway."""
    held = signal.getsignal(signal.SIGINT)
    if isinstance(held, _HeldInterrupt) and held.thread == threading.get_ident():
        held.deliver()


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    handler, held = signal.getsignal(signal.SIGINT), None
    if callable(handler):
        try:
            signal.signal(signal.SIGINT, held := _HeldInterrupt(handler))
        except ValueError:  # only the main thread has handlers
            held = None
    try:
        yield
    finally:
        if held is not None:
            if signal.getsignal(signal.SIGINT) is held:
                signal.signal(signal.SIGINT, handler)
            held.deliver()


def _before_fork() -> None:
    try:
        with _holding_interrupts():
            _gate.close()
    except KeyboardInterrupt:
        # Python drops what a hook of `fork` raises.
        threading.Timer(_RESEND_SECONDS, _thread.interrupt_main).start()


def _after_fork_in_child() -> None:
    _gate.open_in_child()
    held = signal.getsignal(signal.SIGINT)
    if isinstance(held, _HeldInterrupt) and held.thread != threading.get_ident():
        signal.signal(signal.SIGINT, held.handler)  # the parent's main thread was at the gate


def after_fork_in_child(function: Callable[[], None]) -> None:
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=function)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_gate.open, after_in_child=_after_fork_in_child)
