"""A change, and how much it matters."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from opwright_runtime._ir.signature import REQUIRED

Kind = Literal["breaking", "results", "costlier", "compatible"]
KINDS: tuple[Kind, ...] = ("breaking", "results", "costlier", "compatible")
Finding = tuple[Kind, str]


@dataclass(frozen=True)
class Witness:
    """A small call on which the old and the new op differ by more than their tolerance."""

    call: str
    element: tuple[int, ...] | None
    old: str
    new: str
    output: str = ""  # named only where there are several

    def __str__(self) -> str:
        place = self.output + (str(list(self.element)) if self.element else "")
        where = f" at {place}" if place else ""
        return f"{self.call} gave {self.old}{where}, and now gives {self.new}"


@dataclass(frozen=True)
class Change:
    kind: Kind
    op: str
    message: str
    path: str = ""
    line: int = 0
    witness: Witness | None = None
    note: str = ""  # what else running found


def in_order(changes: Iterable[Change]) -> list[Change]:
    return sorted(changes, key=lambda change: (KINDS.index(change.kind), change.op, change.message))


def membership(old: Iterable[Any], new: Iterable[Any], removed: str, added: str) -> Iterator[Finding]:
    """Each message has `{}` for the names."""
    before, after = list(old), list(new)
    if gone := [item for item in before if item not in after]:
        yield "breaking", removed.format(", ".join(map(shown, gone)))
    if come := [item for item in after if item not in before]:
        yield "compatible", added.format(", ".join(map(shown, come)))


def shown(value: Any) -> str:
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(shown, value))}]"
    return "none" if value is REQUIRED else str(value)


def same(first: Any, second: Any) -> bool:
    """Equal, with NaN equal to itself."""
    return bool(first == second) or repr(first) == repr(second)
