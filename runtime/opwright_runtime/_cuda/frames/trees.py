"""Trees of tuples whose leaves are run-time values. The rest of a tree, its form, is compiled in."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple


class Slot(NamedTuple):
    """In a form, the place of a run-time value."""

    dtype: str
    shape: tuple[int, int] = (1, 1)


class Branch(NamedTuple):
    """In a form, a tuple."""

    kind: Any
    children: tuple[Hashable, ...]


def leaves(tree: Any) -> Iterator[Any]:
    """The run-time values of a tree, which are those that have a dtype."""
    if isinstance(tree, tuple):
        for child in tree:
            yield from leaves(child)
    elif hasattr(tree, "dtype"):
        yield tree


def form_of(tree: Any) -> Any:
    if isinstance(tree, tuple):
        return Branch(type(tree), tuple(map(form_of, tree)))
    return Slot(tree.dtype, getattr(tree, "shape", (1, 1))) if hasattr(tree, "dtype") else tree


def slots(form: Any) -> Iterator[Slot]:
    if isinstance(form, Branch):
        for child in form.children:
            yield from slots(child)
    elif isinstance(form, Slot):
        yield form


def fill_slots(form: Any, fill: Callable[[Slot], Any]) -> Any:
    """The tree of a form, with a value from `fill` in each slot."""
    if isinstance(form, Branch):
        children = [fill_slots(child, fill) for child in form.children]
        return tuple(children) if form.kind is tuple else form.kind(*children)
    return fill(form) if isinstance(form, Slot) else form
