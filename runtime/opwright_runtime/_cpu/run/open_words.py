"""The words of a program that depend on open sizes."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..._dtypes import Array
from ..._ir.sizes import Size


class Binding(NamedTuple):
    axes: tuple[int, ...]  # the sizes of s0, s1...
    sizes: tuple[int, ...]  # the values that they give `OpenWords.sizes`


NO_BINDING = Binding((), ())
_MOST_LISTED = 24  # for so few words, Python is quicker than NumPy


class OpenWords:
    """Each is `offset + factor * size`. Tables repeat a few sizes, so only those are worked out."""

    def __init__(self, words: Sequence[Any]) -> None:
        self.sizes: list[str] = []  # as source
        numbers: dict[str, int] = {}
        parts: dict[str, tuple[int, int, int]] = {}
        places = [place for place, word in enumerate(words) if type(word) is Size]
        for word in (words[place] for place in places):
            if word.text not in parts:
                offset = word.terms.get((), 0)
                factor = math.gcd(*(c for monomial, c in word.terms.items() if monomial))
                size = (word - offset) // factor
                if size.text not in numbers:
                    numbers[size.text] = len(self.sizes)
                    self.sizes.append(size.text)
                parts[word.text] = offset, factor, numbers[size.text]
        self._places = np.array(places, np.intp)
        columns = np.array([parts[words[place].text] for place in places], np.int64).reshape(-1, 3).T
        self._offsets, self._factors, self._numbers = map(np.ascontiguousarray, columns)
        self._listed = [(p, *parts[words[p].text]) for p in places] if len(places) <= _MOST_LISTED else None

    def blanked(self, words: list[Any]) -> list[int]:
        for place in self._places.tolist():
            words[place] = 0
        return words

    def fill(self, table: Array, sizes: Sequence[int]) -> None:
        if self._listed is not None:
            words = table.data
            for place, offset, factor, number in self._listed:
                words[place] = offset + factor * sizes[number]
            return
        table[self._places] = self._offsets + self._factors * np.array(sizes, np.int64)[self._numbers]
