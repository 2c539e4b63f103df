"""Finds an adapter in generated packages."""

import difflib
import importlib
import importlib.util
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from .._calls.registry import registry_of
from .._critical import critical_section
from .._errors import ArgumentError, ArgumentTypeError, UnknownNameError
from .adapter import Adapter
from .entry import Entry

FRAMEWORKS = ("mindspore", "onnx", "tflite", "caffe")


def adapter(registries: Any, framework: str, name: str, opset: int | None = None) -> Adapter:
    """The adapter from a registry, or from the first of several that has the name at this opset."""
    libraries = list(registries) if isinstance(registries, Sequence) else [registries]
    if framework not in FRAMEWORKS:
        raise UnknownNameError(
            f"adapter: framework is {framework!r}, but must be one of {', '.join(FRAMEWORKS)}"
        )
    if not isinstance(name, str):
        raise ArgumentTypeError(f"adapter: name is {name!r}, but must be a string")
    if opset is not None and (framework != "onnx" or not isinstance(opset, int) or opset < 1):
        raise ArgumentError(f"adapter: opset is {opset!r}, but must be a positive integer, and only for onnx")
    for library in libraries:
        named = entries(library.package, framework).get(name, ())
        found = [entry for entry in named if entry.covers(name, opset)]
        if found:
            find_op = partial(_op, [library, *libraries])
            find_adapter = partial(adapter, libraries, framework)
            packages = [each.package for each in libraries]
            return Adapter(framework, name, opset, found, packages, find_op, find_adapter)
    known = {
        key: found for library in libraries for key, found in entries(library.package, framework).items()
    }
    if name in known:
        ranges = ", ".join(sorted({_opsets(entry, name) for entry in known[name]}))
        raise UnknownNameError(
            f"no onnx adapter for {name} at opset {opset or 'newest'}; it has opsets {ranges}"
        )
    by_folded = {key.casefold(): key for key in known}
    close = difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=0.75)
    hint = f"; did you mean {by_folded[close[0]]}?" if close else ""
    raise UnknownNameError(f"no {framework} adapter is named {name}{hint}")


@critical_section()
def restore_adapter(packages: Sequence[str], framework: str, name: str, opset: int | None) -> Adapter:
    return adapter([registry_of(package) for package in packages], framework, name, opset)


@cache
@critical_section()
def entries(package: str, framework: str) -> dict[str, list[Entry]]:
    """A package's entries for a framework, by name."""
    by_name: dict[str, list[Entry]] = {}
    module = f"{package}._adapters.{framework}"  # there is none for a framework without entries
    for entry in importlib.import_module(module).ENTRIES if importlib.util.find_spec(module) else ():
        for name in entry.names:
            by_name.setdefault(name, []).append(entry)
    return by_name


def _op(libraries: Sequence[Any], name: str) -> Any:
    return next((library for library in libraries if name in library), libraries[0])[name]


def _opsets(entry: Entry, name: str) -> str:
    last = entry.reach(name)
    return f"{entry.first_opset or 1}" + ("+" if last is None else f"-{last}")
