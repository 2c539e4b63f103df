"""The code that a stored graph or plan depends on."""

import importlib
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..._calls.registry import Registry, registry_of
from ..._compiler.sources import STARTED
from ..._host import cache
from ..._ir.shared import SHARED_PACKAGE
from ..readers import digests

_RUNTIME = __name__.partition(".")[0]
_SETTLED_NANOSECONDS = 2 * 10**9  # the coarsest step of a file system's clock


class _Stamp(NamedTuple):
    path: str
    size: int
    modified: int
    changed: int  # which no tool can set back


class _PackageText:
    """A digest of every module of a package. The cache remembers it for as long as no file is touched."""

    def __init__(self, package: str) -> None:
        self.module, began = importlib.import_module(package), time.time_ns()
        self._stamps = stamps = self._read_stamps()
        shelf, key = cache.models(), cache.key_of(*map(tuple, stamps))
        if (known := shelf.read(key)) is not None:
            self.digest = known.tobytes()
            return
        self.digest = cache.key_of(*(digests.of_file(Path(stamp.path)) for stamp in stamps)).encode()
        if all(stamp.changed < began - _SETTLED_NANOSECONDS for stamp in stamps) and self.is_current():
            shelf.write(key, [self.digest])

    def is_current(self) -> bool:
        """Whether what Python has imported, and what it would import, is certain to be this text."""
        now = time.time_ns()
        is_untouched = not any(STARTED < stamp.modified <= now for stamp in self._stamps)
        return bool(self._stamps) and is_untouched and self._stamps == self._read_stamps()

    def _read_stamps(self) -> list[_Stamp]:
        return sorted(stamp for folder in self.module.__path__ for stamp in _stamps(folder))


def _stamps(folder: str) -> Iterator[_Stamp]:
    with suppress(OSError):
        for entry in os.scandir(folder):
            if entry.name.endswith(".py"):
                status = entry.stat()
                yield _Stamp(entry.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            elif entry.name != "__pycache__" and entry.is_dir():
                yield from _stamps(entry.path)


_texts: dict[str, _PackageText] = {}


class Code:
    """The runtime, these packages and all that they borrow from."""

    def __init__(self, registries: Iterable[Registry]) -> None:
        searched = [registry.package for registry in registries]
        packages = [*searched, SHARED_PACKAGE]
        for package in packages:  # it grows
            packages += sorted(registry_of(package).lenders.difference(packages))
        self._texts = [_text(package) for package in dict.fromkeys([*packages, _RUNTIME])]
        self.facts = searched, [text.digest for text in self._texts], sys.version_info[:2], np.__version__

    def is_current(self) -> bool:
        """False if a source file changed under this process, whose work may then not match its keys."""
        return all(text.is_current() for text in self._texts)


def _text(package: str) -> _PackageText:
    if package not in _texts or _texts[package].module is not sys.modules.get(package):
        _texts[package] = _PackageText(package)
    return _texts[package]
