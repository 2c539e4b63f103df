"""Object code on disk. Any number of processes share it without locks, and any trouble is a miss."""

import contextlib
import hashlib
import os
import re
import time
from pathlib import Path

LIMIT_BYTES = 256 << 20
_CHECKSUM_BYTES = 32
_DAY = 24 * 3600
_OURS = re.compile(r"[0-9a-f]{40}\.(kernel|[0-9a-f]{16}\.partial)")


def folder() -> Path | None:
    """Where kernels are kept: OPWRIGHT_CACHE_DIR, or the user's cache folder. An empty setting is none."""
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


def read(key: str) -> bytes | None:
    if (where := folder()) is None:
        return None
    path = where / f"{key}.kernel"
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    code = stored[_CHECKSUM_BYTES:]
    if stored[:_CHECKSUM_BYTES] != _checksum(key, code):
        return None
    with contextlib.suppress(OSError):
        if path.stat().st_mtime < time.time() - _DAY:
            path.touch()  # so that pruning takes what is not used
    return code


def write(key: str, code: bytes) -> None:
    if (where := folder()) is None:
        return
    partial = where / f"{key}.{os.urandom(8).hex()}.partial"
    try:
        where.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial.write_bytes(_checksum(key, code) + code)
        partial.replace(where / f"{key}.kernel")
        if key.endswith("00"):  # keys are hashes, so this is one write in 256
            prune(where, LIMIT_BYTES)
    except OSError:
        with contextlib.suppress(OSError):
            partial.unlink()


def prune(where: Path, limit: int) -> None:
    """Remove the entries that were used longest ago until the rest fit. Other files are left alone."""
    entries = []
    for entry in os.scandir(where):
        if _OURS.fullmatch(entry.name):
            with contextlib.suppress(OSError):
                entries.append((entry.stat().st_mtime, entry.stat().st_size, entry.path))
    total = 0
    for _, size, path in sorted(entries, reverse=True):
        total += size
        if total > limit:
            with contextlib.suppress(OSError):
                os.unlink(path)


def _checksum(key: str, code: bytes) -> bytes:
    return hashlib.sha256(key.encode() + code).digest()
