"""How many of each framework's ops a library has adapters for."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from .._model.frameworks import FRAMEWORKS
from .._model.spec import Spec

# A file for each framework that has a list: its source on the first line, then the names.
# tools/framework_ops.py writes them.
LISTS = Path(__file__).with_name("framework_ops")


class Coverage(NamedTuple):
    title: str
    source: str  # empty if no list is known
    covered: list[str]
    missing: list[str]
    others: list[str]  # with an adapter, but not on the list


def coverage(specs: Collection[Spec]) -> Iterator[Coverage]:
    for key, framework in FRAMEWORKS.items():
        ours = {name for spec in specs for e in spec.adapters if e.framework == key for name in e.names}
        file = LISTS / f"{key}.txt"
        source, _, names = (file.read_text(encoding="utf-8") if file.exists() else "").partition("\n")
        listed = set(names.split()) or ours
        yield Coverage(
            framework.title, source, sorted(ours & listed), sorted(listed - ours), sorted(ours - listed)
        )
