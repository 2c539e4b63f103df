"""Other values to try for an attr."""

from typing import Any

import numpy as np

from .._dtypes import FLOATS
from .._ir.signature import REQUIRED, Attr

# Exact in every float type, so that an op and its reference see the same number.
_FLOATS = (1.75, 0.375, 3.0, 0.0625, 1.0)
_INTS = (2, 1, 3, 0, 5)


def other_values(attr: Attr, current: Any, guarded: bool, rng: np.random.Generator) -> list[Any]:
    """Values within the attr's declared conditions, the most telling first.

    A number keeps the sign of its default, since few specs say that a threshold or an epsilon is positive.
    An op that is `guarded` by a plan checks its attrs itself, and gets integers of both signs.
    """
    if current is None or current is REQUIRED:
        current = None if attr.default is REQUIRED else attr.default
    values: list[Any]
    if attr.choices:
        values = list(attr.choices)
    elif attr.type == "bool":
        values = [True, False]
    elif attr.type == "dtype":
        values = [*FLOATS, "int32", "int64"]
    elif attr.type in ("int", "float"):
        values = _numbers(attr, current, guarded)
    elif attr.type == "int_list_list":
        rows = [list(row) for row in current or [[1, 1], [1, 1]]]
        values = [[rng.permutation(_INTS)[: len(row)].tolist() for row in rows] for _ in range(3)]
    else:
        values = _lists(attr, [] if current is None else np.ravel(current).tolist(), guarded, rng)
    return [value for value in values if value != current]


def _numbers(attr: Attr, current: Any, guarded: bool) -> list[Any]:
    values: list[Any]
    if attr.type.startswith("int"):
        values = [*_INTS[:2], *([-1] if guarded else []), *_INTS[2:], *([-2] if guarded else [])]
        values = [n for n in values if n or guarded or attr.min == 0]
        values += [] if not current else [current + 1, current * 2]
    else:
        values = [-n for n in _FLOATS] if current and current < 0 else list(_FLOATS)
        if current == 0 or attr.min is not None and attr.min < 0:
            values.insert(2, -0.75)
    low = attr.above if attr.min is None else attr.min
    high = attr.below if attr.max is None else attr.max
    if not any(_is_allowed(attr, n) for n in values):
        edges = [edge for edge in (low, high) if edge is not None]
        near = [sum(edges) / len(edges), *(edge + step for edge in edges for step in (1, -1))]
        values = [int(n) if attr.type.startswith("int") else n for n in near]
    return [n for n in dict.fromkeys(values) if _is_allowed(attr, n)]


def _lists(attr: Attr, current: list[Any], guarded: bool, rng: np.random.Generator) -> list[list[Any]]:
    numbers = _numbers(attr, current[0] if current else None, guarded)
    if not numbers:
        return []

    def draw(count: int) -> list[Any]:
        return [numbers[i] for i in rng.integers(0, min(len(numbers), 4), count)]

    lists = [draw(len(current) or 1)]
    if current:
        at = int(rng.integers(len(current)))
        lists += [[*current[:at], *draw(1), *current[at + 1 :]], rng.permutation(current).tolist()]
    if guarded or not current:
        lists += [draw(2), draw(1), draw(len(current) + 1), draw(4)]
    return lists


def _is_allowed(attr: Attr, n: float) -> bool:
    return (
        (attr.min is None or n >= attr.min)
        and (attr.max is None or n <= attr.max)
        and (attr.above is None or n > attr.above)
        and (attr.below is None or n < attr.below)
    )
