"""Digests of a model's files. A large file is hashed in pieces, on as many threads as a call may use."""

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from ..._cpu.run.threads import get_num_threads

_PIECE_BYTES = 1 << 20
_PIECES_FOR_A_THREAD = 8
_noted: ContextVar[dict[Path, bytes] | None] = ContextVar("noted", default=None)


def of_file(file: Path) -> bytes | None:
    """None if it cannot be read."""
    with suppress(OSError, ValueError):
        if file.is_file():
            with file.open("rb") as stream:
                handle = stream.fileno()
                return _digest(os.fstat(handle).st_size, lambda start: os.pread(handle, _PIECE_BYTES, start))
    return None


@contextmanager
def noting() -> Iterator[dict[Path, bytes]]:
    """Those of the very bytes that readers get, since a file may change at any time."""
    found: dict[Path, bytes] = {}
    token = _noted.set(found)
    try:
        yield found
    finally:
        _noted.reset(token)


def note(file: Path, data: bytes) -> None:
    if (found := _noted.get()) is not None:
        found.setdefault(file, _digest(len(data), lambda start: data[start : start + _PIECE_BYTES]))


def _digest(size: int, piece: Callable[[int], Any]) -> bytes:
    def hashed(start: int) -> bytes:
        return hashlib.sha256(piece(start)).digest()

    starts = range(0, size, _PIECE_BYTES)
    # No thread can be started while Python exits, or beyond the system's limit.
    with suppress(RuntimeError):
        if (count := min(get_num_threads(), len(starts) // _PIECES_FOR_A_THREAD)) > 1:
            from concurrent.futures import ThreadPoolExecutor

            with ThreadPoolExecutor(count) as pool:
                return hashlib.sha256(b"".join(pool.map(hashed, starts))).digest()
    return hashlib.sha256(b"".join(map(hashed, starts))).digest()
