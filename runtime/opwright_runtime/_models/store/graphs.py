"""Keeps a model's own weights out of memory. Runs use packed copies; only a new plan needs these.

The model's own file would not do: it may be overwritten while the model is in use.
"""

import hashlib
import mmap
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..._host import cache
from .. import plain, readers
from ..graph import Graph, ModelError
from ..readers import digests
from ..readers.files import external_file
from .code import Code
from .parcels import unwrap, wrap

_LEAST_SPILLED_BYTES = 4 << 20
_MOST_SHARE = 1 / 3  # of the cache, which must also hold the packed weights


class HeldGraph(NamedTuple):
    graph: Graph
    code: Code
    key: str | None  # of all its content; None if the cache is not to have its plans
    mapping: mmap.mmap | None

    def release(self) -> None:
        """Give back the pages that have been read. They return by themselves when they are read again."""
        if self.mapping is not None and hasattr(mmap, "MADV_DONTNEED"):
            self.mapping.madvise(mmap.MADV_DONTNEED)


def from_files(files: readers.ModelFiles, code: Code, read: Callable[[], Graph]) -> HeldGraph:
    """From the cache, if that has seen the same bytes. It takes only graphs that `read` has passed."""
    shelf, own = cache.models(), [path for path in (files.file, files.weights) if path is not None]
    is_wanted = shelf.limit > 0 and cache.folder() is not None

    def key_of(found: Mapping[Path, bytes | None]) -> str:
        return cache.key_of(code.facts, files.framework, files.signature, [found[path] for path in own])

    if is_wanted and (held := _cached(key_of({path: digests.of_file(path) for path in own}), files, code)):
        return held
    with digests.noting() as noted:
        graph = read()
    key, external = key_of(noted), {name: noted[path] for name, path in graph.external.items()}
    parts = wrap((external, plain.from_graph(graph)))
    is_written = _fits(parts) and code.is_current() and shelf.write(key, parts)
    if is_written and (held := _cached(key, files, code, external)):
        return held
    return _spilled(graph, code, cache.key_of(key, external) if _fits(parts) else None, parts)


def from_memory(graph: Graph, code: Code) -> HeldGraph:
    parts, content = wrap(({}, plain.from_graph(graph))), hashlib.sha256()
    if not _fits(parts):
        return _spilled(graph, code, None, parts)
    for part in parts:
        content.update(part)
    return _spilled(graph, code, cache.key_of(code.facts, content.digest()), parts)


def _cached(
    key: str, files: readers.ModelFiles, code: Code, known: Mapping[str, bytes | None] | None = None
) -> HeldGraph | None:
    if (entry := cache.models().mapped(key)) is None:
        return None
    mapping, data = entry
    external, graph = unwrap(data)
    with suppress(ModelError):
        found = known or {name: digests.of_file(external_file(files.file, name)) for name in external}
        if found == external:
            return _held(graph, code, cache.key_of(key, external), mapping)
    return None


def _spilled(graph: Graph, code: Code, key: str | None, parts: list[Any]) -> HeldGraph:
    """To a nameless temporary file. The weights stay where they are if that cannot be written."""
    if sum(map(len, parts)) >= _LEAST_SPILLED_BYTES:
        with suppress(OSError), tempfile.TemporaryFile() as file:
            file.writelines(parts)
            file.flush()
            mapping = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            return _held(unwrap(memoryview(mapping))[1], code, key, mapping)
    return HeldGraph(graph, code, key, None)


def _held(data: tuple[Any, ...], code: Code, key: str | None, mapping: mmap.mmap) -> HeldGraph:
    return HeldGraph(plain.to_graph(data), code, key, mapping)


def _fits(parts: list[Any]) -> bool:
    return cache.folder() is not None and sum(map(len, parts)) <= _MOST_SHARE * cache.models().limit
