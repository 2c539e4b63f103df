"""A folder of specs, checked each by itself and against each other."""

import os
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Protocol

from opwright_runtime._host.cache import key_of

from .._folders import BUILT_IN_SPECS
from .._model.graphs import reachable
from .._model.spec import Spec
from .._yaml.nodes import MAX_BYTES, decode, parse
from .._yaml.problems import Code, Problems, Source, Span
from .adapters.reading import check_library, fused_ops
from .language.reference_code import ReferenceFunctions
from .links import check_calls, check_names, linked_gradient, op_calls
from .reader import read_spec

SPEC_ENDINGS = (".yaml", ".yml")


class Seen(Protocol):
    """Faultless specs that need not be read again, by their path and bytes and the library's Python files."""

    def get(self, key: str, /) -> Spec | None: ...

    def __setitem__(self, key: str, spec: Spec, /) -> None: ...


@dataclass(frozen=True)
class Library:
    specs: tuple[Spec, ...]  # by name
    functions: ReferenceFunctions
    borrowed: tuple[str, ...] = ()  # the built-in ops that its specs call, or are gradients of

    @cached_property
    def by_name(self) -> dict[str, Spec]:
        """Under their aliases too."""
        return {name: spec for spec in self.specs for name in (*spec.signature.aliases, spec.name)}

    def callee(self, name: str) -> Spec | None:
        return (built_in_library() if name in self.borrowed else self).by_name.get(name)

    def only(self, names: Collection[str]) -> "Library":
        """These ops, and those that they depend on."""
        kept = {self.by_name[name].name for name in reachable(names, self._needs)}
        return replace(self, specs=tuple(spec for spec in self.specs if spec.name in kept))

    def _needs(self, name: str) -> list[str]:
        spec = self.by_name[name]
        needs = {call.op for call in op_calls(spec)} | fused_ops(spec, self.specs)
        if spec.signature.gradient:
            needs.add(spec.signature.gradient.of)
        return list(needs & self.by_name.keys())


def is_library_file(path: str) -> bool:
    """Hidden files and folders, such as an editor's, are not part of a library."""
    is_hidden = any(part.startswith((".", "__", "#", "~")) for part in path.split("/"))
    return not is_hidden and path.lower().endswith((*SPEC_ENDINGS, ".py"))


def load_library(folder: Path, problems: Problems, seen: Seen | None = None) -> Library:
    return read_library(dict(library_files(folder, problems)), folder.as_posix(), problems, seen)


def library_files(folder: Path, problems: Problems) -> Iterator[tuple[str, bytes]]:
    seen = set()
    for parent, folders, names in os.walk(folder, onerror=partial(_unreadable, problems), followlinks=True):
        seen.add(os.path.realpath(parent))
        folders[:] = sorted(
            f for f in folders if f[0] != "." and os.path.realpath(Path(parent, f)) not in seen
        )
        for path in (Path(parent, name) for name in names):
            relative = path.relative_to(folder).as_posix()
            if is_library_file(relative) and (data := read_file(path, problems)) is not None:
                yield relative, data


def read_file(path: Path, problems: Problems) -> bytes | None:
    """No more than it takes to tell that the file is too large, and with no wait on a pipe."""
    try:
        with open(os.open(path, os.O_RDONLY | getattr(os, "O_NONBLOCK", 0)), "rb") as file:
            return file.read(MAX_BYTES + 1) or b""
    except OSError as error:
        _unreadable(problems, error)
        return None


def _unreadable(problems: Problems, error: OSError) -> None:
    span = Span(Source(str(error.filename)))
    problems.add(
        Code.UNREADABLE, span, f"cannot be read: {error.strerror}", "check the path and its permissions"
    )


def read_library(
    files: Mapping[str, bytes], shown_folder: str, problems: Problems, seen: Seen | None = None
) -> Library:
    """`files` go by their path within the folder. The library is whole only if no error was added."""
    prefix = "" if shown_folder in ("", ".") else f"{shown_folder}/"
    sources = {
        path: source for path in sorted(files) if (source := decode(prefix + path, files[path], problems))
    }
    python = tuple((path, files[path]) for path in sources if path.lower().endswith(".py"))
    functions = ReferenceFunctions()
    for path, _ in python:
        functions.add(path, sources[path], problems)
    read, seen, python_key = [], {} if seen is None else seen, key_of(python)
    for path in (path for path in sources if not path.lower().endswith(".py")):
        key, errors = key_of(path, files[path], python_key), problems.errors
        if (spec := seen.get(key)) is None:
            spec = _read(path, sources[path], functions, problems)
            if spec and problems.errors == errors:
                seen[key] = spec
        read.append(spec)
    specs = [spec for spec in read if spec and spec.name]
    check_names(specs, problems)
    check_library(specs, problems)
    known = Library(tuple(specs), functions).by_name
    forwards = {spec.signature.gradient.of for spec in specs if spec.signature.gradient}
    foreign = ({call.op for spec in specs for call in op_calls(spec)} | forwards) - known.keys()
    lent = built_in_library().by_name if foreign and not _is_built_in(shown_folder) else {}
    # A file that could not be read may hold the op that others name.
    is_whole = len(specs) == len(read) and len(sources) == len(files)
    usable = lent | known
    check_calls(specs, usable, is_whole, problems)
    linked = sorted(
        (linked_gradient(spec, usable, is_whole, problems) for spec in specs), key=lambda spec: spec.name
    )
    borrowed = {name for given in foreign & lent.keys() for name in (given, lent[given].name)}
    return Library(tuple(linked), functions, tuple(sorted(borrowed - known.keys())))


def _read(path: str, source: Source, functions: ReferenceFunctions, problems: Problems) -> Spec | None:
    try:
        with problems.limited(source):
            node = parse(source, problems)
            return None if node is None else read_spec(node, path, functions, problems)
    except RecursionError:
        problems.add(
            Code.PAST_LIMIT, Span(source), "the equations build on each other too deeply", "split the op"
        )
    return None


def _is_built_in(folder: str) -> bool:
    return Path(folder).resolve() == BUILT_IN_SPECS


@cache
def built_in_library() -> Library:
    return load_library(BUILT_IN_SPECS, Problems())
