"""The words of a program that depend on open sizes."""

import copy
import itertools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..._dtypes import Array
from ..._ir.open_tables import OpenTable
from ..._ir.sizes import Size, is_open


class Binding(NamedTuple):
    axes: tuple[int, ...]  # the sizes of s0, s1...
    sizes: tuple[int, ...]  # the values that they give `OpenWords.sizes`


NO_BINDING = Binding((), ())
_MOST_LISTED = 24  # for so few words, Python is quicker than NumPy


class OpenWords:
    """Each is `offset + factor * size`. Tables repeat a few sizes, so only those are worked out."""

    def __init__(self, words: Sequence[Any]) -> None:
        numbers: dict[str, int] = {}

        def number_of(size: Any) -> int:
            return numbers.setdefault(size.text, len(numbers))

        parts: dict[str, tuple[int, int, int]] = {}
        places = [place for place, word in enumerate(words) if type(word) is Size]
        for word in (words[place] for place in places):
            if word.text not in parts:
                offset = word.terms.get((), 0)
                factor = math.gcd(*(c for monomial, c in word.terms.items() if monomial))
                parts[word.text] = offset, factor, number_of((word - offset) // factor)
        # By a table's function, its arguments and which of those are numbers of sizes, where it lies.
        self._tables: dict[tuple[Any, tuple[int, ...], tuple[bool, ...]], list[int]] = {}
        for place, word in enumerate(words):
            if type(word) is OpenTable:
                are_open = tuple(map(is_open, word.arguments))
                given = tuple(number_of(each) if is_open(each) else each for each in word.arguments)
                self._tables.setdefault((word.function, given, are_open), []).append(place)
        self.sizes = list(numbers)  # as source
        self._places = np.array(places, np.intp)
        columns = np.array([parts[words[place].text] for place in places], np.int64).reshape(-1, 3).T
        self._offsets, self._factors, self._numbers = map(np.ascontiguousarray, columns)
        self._listed = [(p, *parts[words[p].text]) for p in places] if len(places) <= _MOST_LISTED else None

    def blanked(self, words: list[Any]) -> list[int]:
        for place in itertools.chain(self._places.tolist(), *self._tables.values()):
            words[place] = 0
        return words

    def relocated(self, table: Array) -> "OpenWords":
        """With the addresses that a blanked table has gained, as for a constant read from an open start."""
        other, addresses = copy.copy(self), np.asarray(table)[self._places]
        other._offsets = self._offsets + addresses
        if self._listed is not None:
            other._listed = [
                (at, offset + int(table[at]), factor, n) for at, offset, factor, n in self._listed
            ]
        return other

    def fill(self, table: Array, sizes: Sequence[int]) -> None:
        for (function, given, are_open), starts in self._tables.items():
            found = function(*[sizes[each] if is_size else each for each, is_size in zip(given, are_open)])
            for start in starts:
                table[start : start + len(found)] = found
        if self._listed is not None:
            words = table.data
            for place, offset, factor, number in self._listed:
                words[place] = offset + factor * sizes[number]
            return
        table[self._places] = self._offsets + self._factors * np.array(sizes, np.int64)[self._numbers]
