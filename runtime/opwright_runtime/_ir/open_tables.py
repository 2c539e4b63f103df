"""Tables in a frame whose shape, and not only whose numbers, depends on open sizes."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .._dtypes import Array
from .sizes import is_open


class OpenTable(NamedTuple):
    """Stands in the first word of its room. When sizes are bound, the function gives the words."""

    function: Callable[..., Array]
    arguments: tuple[Any, ...]


def table_words(function: Callable[..., Array], arguments: Sequence[int], room: int) -> list[Any]:
    """`function(*arguments)` gives at most `room` words. A stored plan names the function."""
    if not is_open(*arguments):
        return list(function(*arguments).tolist())
    return [OpenTable(function, tuple(arguments)), *[0] * (room - 1)]
