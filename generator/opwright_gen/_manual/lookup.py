"""Finds the ops of a generated package by what frameworks call them."""

import importlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

from opwright_runtime._adapters.lookup import entries

from .._model.frameworks import FRAMEWORKS


class ForeignName(NamedTuple):
    framework: str
    name: str
    op: str
    is_backend: bool = False

    @property
    def title(self) -> str:
        return FRAMEWORKS[self.framework].title + (" backend" if self.is_backend else "")

    @property
    def spellings(self) -> list[str]:
        """With and without its domain, and with its framework before it."""
        names = [self.name, self.name.rpartition(":")[2]]
        if self.framework == "onnx" and ":" not in self.name:
            names.append(f"ai.onnx:{self.name}")
        return [*names, *(f"{self.framework}:{name}" for name in names)]


def foreign_names(package: str) -> list[ForeignName]:
    found = [
        ForeignName(framework, name, entry.op)
        for framework in FRAMEWORKS
        for name, listed in entries(package, framework).items()
        for entry in listed
    ]
    backend = importlib.import_module(f"{package}.mindspore_backend").BACKEND_OPS
    others = (ForeignName("mindspore", *pair) for pair in backend)
    return list(dict.fromkeys([*found, *(n._replace(is_backend=True) for n in others if n not in found)]))


def named(known: Sequence[ForeignName], name: str) -> list[ForeignName]:
    """Those spelt just so, or failing that, in another case."""

    def matching(plain: Callable[[str], str]) -> list[ForeignName]:
        return [each for each in known if plain(name) in map(plain, each.spellings)]

    return matching(str) or matching(str.casefold)
