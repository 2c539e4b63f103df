"""A record in a frame is a NamedTuple. Each field is an int64 word, or a record in its turn."""

from itertools import accumulate
from typing import Any

import numpy as np


def field_kinds(kind: Any) -> list[Any]:
    """For each field, its record's class, or None if it is one word."""
    return [each if hasattr(each, "_fields") else None for each in kind.__annotations__.values()]


def word_count(kind: Any) -> int:
    return 1 if kind is None else sum(map(word_count, field_kinds(kind)))


def field_offsets(kind: Any) -> list[int]:
    return list(accumulate(map(word_count, field_kinds(kind)[:-1]), initial=0))


def flatten(*fields: Any) -> list[int]:
    """The words of these records and numbers, in order."""
    return [
        word for each in fields for word in (flatten(*each) if isinstance(each, tuple) else [_word(each)])
    ]


def _word(number: Any) -> Any:
    """An open size stays as it is."""
    return int(number) if isinstance(number, int | np.generic) else number
