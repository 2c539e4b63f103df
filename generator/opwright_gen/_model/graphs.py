"""The one search of a graph, be it of nodes, terms, names or ops."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

_Vertex = TypeVar("_Vertex", bound=Hashable)


def reachable(
    roots: Iterable[_Vertex], successors: Callable[[_Vertex], Sequence[_Vertex]]
) -> Iterator[_Vertex]:
    """The roots and all that they lead to, each once, depth first."""
    seen, pending = set(), list(roots)[::-1]
    while pending:
        if (vertex := pending.pop()) not in seen:
            seen.add(vertex)
            yield vertex
            pending += reversed(successors(vertex))
