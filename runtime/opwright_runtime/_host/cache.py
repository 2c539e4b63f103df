"""The disk cache. Any number of processes share it without locks, and any trouble is a miss."""

import contextlib
import hashlib
import io
import mmap
import os
import re
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .._dtypes import Array
from .memory import ALIGNMENT, aligned_bytes
from .settings import count_setting

KERNEL_BYTES = 256 << 20
_GENERATED_BYTES = 128 << 20
_MODEL_MIB = 4096
_LEAST_FREE_BYTES = 1 << 30  # a large entry leaves so much of the disk to others
_HEADER_BYTES = ALIGNMENT  # the checksum
_CHUNK_BYTES = 256 << 10
_DAY = 24 * 3600
_OURS = re.compile(r"[0-9a-f]{40}\.(kernel|model|code|[0-9a-f]{16}\.partial)")


def folder() -> Path | None:
    """OPWRIGHT_CACHE_DIR, or the user's cache folder. An empty setting is none."""
    chosen = os.environ.get("OPWRIGHT_CACHE_DIR")
    if chosen is not None:
        return Path(os.path.expanduser(chosen)) if chosen else None
    base = os.environ.get("XDG_CACHE_HOME", "")
    if not os.path.isabs(base):
        home = os.path.expanduser("~")
        if not os.path.isabs(home) or not os.path.isdir(home):
            return None
        base = os.path.join(home, ".cache")
    return Path(base, "opwright")


def is_writable() -> bool:
    if (where := folder()) is None:
        return False
    with contextlib.suppress(OSError):
        where.mkdir(mode=0o700, parents=True, exist_ok=True)
    return where.is_dir() and os.access(where, os.W_OK)


class Shelf(NamedTuple):
    """Entries of one kind, each written whole and with a checksum. They take up to `limit` bytes."""

    subfolder: str
    suffix: str
    limit: int
    mode: int

    def read(self, key: str) -> Array | None:
        """Its bytes, aligned for vectors."""
        with contextlib.suppress(OSError), self._opened(key) as file:
            size = max(os.fstat(file.fileno()).st_size - _HEADER_BYTES, 0)
            data = aligned_bytes(size, "an entry of the cache")
            header, chunks = file.read(_HEADER_BYTES), _chunks(data)
            if header == _checksum(key, (chunk[: file.readinto(chunk)] for chunk in chunks)):
                return data
        return None

    def mapped(self, key: str) -> tuple[mmap.mmap, memoryview] | None:
        """The same, but they take memory only as they are read. They outlive the entry."""
        with contextlib.suppress(OSError), self._opened(key) as file:
            if _is_sound(key, file):
                mapping = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                return mapping, memoryview(mapping)[_HEADER_BYTES:]
        return None

    def holds(self, key: str) -> bool:
        with contextlib.suppress(OSError), self._opened(key) as file:
            return _is_sound(key, file)
        return False

    def write(self, key: str, parts: Sequence[Any]) -> bool:
        """Whether the entry, which is these buffers one after another, has been written."""
        size = sum(memoryview(part).nbytes for part in parts)
        if (path := self._path(key)) is None or size > self.limit:
            return False
        partial = path.with_suffix(f".{os.urandom(8).hex()}.partial")
        try:
            if not is_writable() or size > _CHUNK_BYTES and _free_bytes() < size + _LEAST_FREE_BYTES:
                return False
            path.parent.mkdir(mode=0o700, exist_ok=True)
            with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, self.mode)) as file:
                file.seek(_HEADER_BYTES)
                file.writelines(parts)
                file.seek(0)
                file.write(_checksum(key, parts))
            partial.replace(path)
            # Keys are hashes, so pruning comes once in 256 writes, or in a 64th of the limit.
            if int(key[-2:], 16) < 256 * 64 * size / self.limit:
                self._prune(path.parent)
        except OSError:
            with contextlib.suppress(OSError):
                partial.unlink()
            return False
        return True

    def _path(self, key: str) -> Path | None:
        where = folder()
        return None if where is None else where / self.subfolder / f"{key}.{self.suffix}"

    def _opened(self, key: str) -> io.BufferedReader:
        if (path := self._path(key)) is None:
            raise FileNotFoundError
        with contextlib.suppress(OSError):
            if path.stat().st_mtime < time.time() - _DAY:
                os.utime(path)  # so that pruning takes what is not used
        return path.open("rb")

    def _prune(self, where: Path) -> None:
        """Remove the entries that were used longest ago until the rest fit. Other files are left alone."""
        entries = []
        for entry in os.scandir(where):
            if _OURS.fullmatch(entry.name):
                with contextlib.suppress(OSError):
                    entries.append((entry.stat().st_mtime, entry.stat().st_size, entry.path))
        total = 0
        for _, size, path in sorted(entries, reverse=True):
            total += size
            if total > self.limit:
                with contextlib.suppress(OSError):
                    os.unlink(path)


def kernels() -> Shelf:
    return Shelf("", "kernel", KERNEL_BYTES, 0o666)


def models() -> Shelf:
    """They hold weights, which may be private."""
    return Shelf(
        "models", "model", count_setting("OPWRIGHT_MODEL_CACHE_MIB", _MODEL_MIB, least=0) << 20, 0o600
    )


def generated() -> Shelf:
    """Checked specs and their generated code, which may be private."""
    return Shelf("generated", "code", _GENERATED_BYTES, 0o600)


def key_of(*facts: object) -> str:
    """A name for an entry, from all that its content depends on."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:40]


def _free_bytes() -> int:
    disk = os.statvfs(folder() or "")
    return disk.f_bavail * disk.f_frsize


def _chunks(data: Array) -> Iterator[memoryview]:
    return (data.data[start : start + _CHUNK_BYTES] for start in range(0, len(data), _CHUNK_BYTES))


def _is_sound(key: str, file: io.BufferedReader) -> bool:
    return file.read(_HEADER_BYTES) == _checksum(key, iter(lambda: file.read(_CHUNK_BYTES), b""))


def _checksum(key: str, parts: Iterable[Any]) -> bytes:
    """SHA-256 of the first chunk, which is all of a kernel. Weights have the CRC, which is faster."""
    digest, size, crc = hashlib.sha256(key.encode()), 0, 0
    for part in parts:
        data = memoryview(part).cast("B")
        digest.update(data[: max(_CHUNK_BYTES - size, 0)])
        size, crc = size + len(data), zlib.crc32(data, crc)
    digest.update(f"{size} {crc}".encode())
    return digest.digest().ljust(_HEADER_BYTES, b"\0")
