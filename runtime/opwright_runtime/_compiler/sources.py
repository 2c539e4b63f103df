"""A digest of the source that a kernel is compiled from, found without importing any of it."""

import contextlib
import hashlib
import importlib.util
import os
import re
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

from .._ir.shared import SHARED_PACKAGE

_RUNTIME = __name__.partition(".")[0]
STARTED = time.time_ns()
# Parsing every file would take longer than loading the kernels. A false match only adds to the digest.
_IMPORT = re.compile(r"^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*\)|(?:.*\\\n)*.*)", re.MULTILINE)


class _File(NamedTuple):
    path: str
    stamp: tuple[int, int] | None  # None if Python may have imported an earlier text
    digest: bytes
    imports: tuple[str, ...]


class Sources:
    """The modules of a package, the shared kernels and the runtime, each read once, as Python does."""

    def __init__(self, package: str) -> None:
        self._packages = {package, SHARED_PACKAGE, _RUNTIME}
        self._files: dict[str, _File | None] = {}
        self._digests: dict[str, bytes | None] = {}

    def digest(self, module: str) -> bytes | None:
        """Of the module and all that it imports from these packages; None if it has no source file."""
        if module not in self._digests:
            files = self._closure(module)
            text = b"".join(name.encode() + files[name].digest for name in sorted(files))
            self._digests[module] = hashlib.sha256(text).digest() if module in files else None
        return self._digests[module]

    def unchanged(self, module: str) -> bool:
        """Whether what Python has imported is certain to be the text in the digest."""
        return all(file.stamp and file.stamp == _stamp(file.path) for file in self._closure(module).values())

    def _closure(self, module: str) -> dict[str, _File]:
        found: dict[str, _File] = {}
        waiting = [module]
        while waiting:
            name = waiting.pop()
            top = name.partition(".")[0]
            if name in found or top not in self._packages:
                continue
            known = _runtime_files if top == _RUNTIME else self._files
            if name not in known:
                known[name] = self._read(name)
            if file := known[name]:
                found[name] = file
                waiting += file.imports
        return found

    def _read(self, module: str) -> _File | None:
        path = _locate(module)
        if path is None:
            return None
        stamp = _stamp(path)
        try:
            with open(path, "rb") as stream:
                text = stream.read()
        except OSError:
            return None
        if stamp and stamp[0] > STARTED and module in sys.modules:
            stamp = None
        elif stamp:
            _drop_older_bytecode(path, stamp[0])
        package = module if path.endswith("__init__.py") else module.rpartition(".")[0]
        imports = tuple(self._imports(text.decode(errors="replace"), package))
        return _File(path, stamp, hashlib.sha256(text).digest(), imports)

    def _imports(self, text: str, package: str) -> Iterator[str]:
        for origin, listed in _IMPORT.findall(text):
            names = re.findall(r"(?:^|,)[\s(\\]*([\w.*]+)", re.sub("#.*", "", listed))
            if not origin:
                yield from names
                continue
            try:
                origin = importlib.util.resolve_name(origin, package)
            except ImportError:
                continue
            if origin.partition(".")[0] not in self._packages:
                continue
            if (_locate(origin) or "__init__.py").endswith("__init__.py"):
                yield from (f"{origin}.{name}" if _locate(f"{origin}.{name}") else origin for name in names)
            else:
                yield origin


_runtime_files: dict[str, _File | None] = {}


def _locate(module: str) -> str | None:
    path = getattr(sys.modules.get(module), "__file__", None)
    if isinstance(path, str):
        return path
    top, *rest = module.split(".")
    folders = getattr(sys.modules.get(top), "__path__", None)
    if folders is None:
        spec = None if top in sys.modules else importlib.util.find_spec(top)
        if spec is None or not rest:
            return spec.origin if spec and spec.has_location else None
        folders = spec.submodule_search_locations or ()
    for folder in folders:
        stem = os.path.join(folder, *rest)
        for path in (os.path.join(stem, "__init__.py"), stem + ".py"):
            if os.path.isfile(path):
                return path
    return None


def _stamp(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _drop_older_bytecode(path: str, changed: int) -> None:
    """Python trusts a .pyc after an edit that keeps the size and falls in the same second."""
    with contextlib.suppress(OSError, NotImplementedError):
        bytecode = importlib.util.cache_from_source(path)
        if 0 < changed - os.stat(bytecode).st_mtime_ns < 1_000_000_000:
            os.unlink(bytecode)
