"""What a GPU holds for us. Garbage is collected at any moment, so letting go of it never waits for a stream,
and leaves alone any CUDA graph that is being captured.
"""

import ctypes
import os
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import byref, c_int, c_size_t, c_uint64, c_void_p
from typing import Any

import numpy as np

from ..._dtypes import Array
from .api import call, library, result

RELAXED = 2  # a mode of capture, in which a thread may allocate and free
_NON_BLOCKING, _WITHOUT_TIMING, _MAPPED_EVERYWHERE = 1, 2, 3
_PAGE_WORDS = 512


def new_stream() -> c_void_p:
    stream: c_void_p = result(c_void_p, "cuStreamCreate", _NON_BLOCKING)
    return stream


def new_event() -> c_void_p:
    event: c_void_p = result(c_void_p, "cuEventCreate", _WITHOUT_TIMING)
    return event


class Resources:
    def __init__(self, context: c_void_p) -> None:
        self._context, self._process = context, os.getpid()
        self._free_words: dict[int, list[int]] = {}
        with self.apart():
            # The second falls behind the work that it must wait for, so allocations do not use it.
            self._allocating, self.freeing = new_stream(), new_stream()

    @contextmanager
    def apart(self) -> Iterator[None]:
        """In the card's context, and outside any capture."""
        mode = c_int(RELAXED)
        call("cuCtxPushCurrent_v2", self._context)
        call("cuThreadExchangeStreamCaptureMode", byref(mode))
        try:
            yield
        finally:
            call("cuThreadExchangeStreamCaptureMode", byref(mode))
            result(c_void_p, "cuCtxPopCurrent_v2")

    def when_dropped(self, owner: Any, release: Callable[[], object]) -> None:
        def released() -> None:
            if os.getpid() == self._process:  # a forked child has no context
                with self.apart():
                    release()

        weakref.finalize(owner, released).atexit = False

    def allocate(self, nbytes: int) -> "Allocation":
        with self.apart():
            address = result(c_uint64, "cuMemAllocAsync", c_size_t(max(nbytes, 1)), self._allocating)
            call("cuStreamSynchronize", self._allocating)
        memory = Allocation(address.value)
        self.when_dropped(memory, lambda: library().cuMemFreeAsync(address, self.freeing))
        return memory

    def mapped_words(self, count: int) -> Array:
        """They are used again and never freed, which would wait for the card."""
        room = max(1 << (count - 1).bit_length(), _PAGE_WORDS)
        free = self._free_words.setdefault(room, [])
        try:
            address = free.pop()
        except IndexError:
            with self.apart():
                address = result(c_void_p, "cuMemHostAlloc", c_size_t(8 * room), _MAPPED_EVERYWHERE).value
        words: Any = (ctypes.c_int64 * count).from_address(address)
        weakref.finalize(words, free.append, address).atexit = False
        return np.frombuffer(words, np.int64)


class Allocation:
    def __init__(self, address: int) -> None:
        self.address = address


class StreamUses:
    def __init__(self, resources: Resources) -> None:
        events: dict[int, c_void_p] = {}
        kept: list[Any] = []
        self._events, self._kept = events, kept

        def release() -> None:
            for event in events.values():
                library().cuStreamWaitEvent(resources.freeing, event, 0)
                library().cuEventDestroy_v2(event)
            kept.clear()

        resources.when_dropped(self, release)

    def keep(self, thing: Any) -> None:
        self._kept.append(thing)

    def mark(self, stream: int) -> None:
        event = self._events.get(stream) or self._events.setdefault(stream, new_event())
        call("cuEventRecord", event, c_void_p(stream))

    def precede(self, stream: int) -> None:
        for own, event in list(self._events.items()):
            if own != stream:
                call("cuStreamWaitEvent", c_void_p(stream), event, 0)
