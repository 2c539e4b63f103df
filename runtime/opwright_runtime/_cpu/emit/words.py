"""LLVM's 64-bit scalars with Python's operators, for the loop control that emitted code does itself."""

from collections.abc import Callable
from typing import Any, TypeAlias

from numba.core import cgutils

from .lanes import I64, Lanes, from_scalar


def _operator(name: str) -> Any:
    return lambda self, other: Word(self.builder, getattr(self.builder, name)(self.value, _value(other)))


def _comparison(symbol: str) -> Any:
    return lambda self, other: self.builder.icmp_signed(symbol, self.value, _value(other))


def _value(word: "Word | int") -> Any:
    return I64(word) if isinstance(word, int) else word.value


_Operator: TypeAlias = Callable[["Word", "Word | int"], "Word"]
_Comparison: TypeAlias = Callable[["Word", "Word | int"], Any]


class Word:
    """Division is for operands that are not negative. A comparison gives an LLVM boolean."""

    def __init__(self, builder: Any, value: Any) -> None:
        self.builder, self.value = builder, I64(value) if isinstance(value, int) else value

    __add__: _Operator = _operator("add")
    __sub__: _Operator = _operator("sub")
    __mul__: _Operator = _operator("mul")
    __floordiv__: _Operator = _operator("udiv")
    __mod__: _Operator = _operator("urem")
    __lt__: _Comparison = _comparison("<")
    __ge__: _Comparison = _comparison(">=")
    __gt__: _Comparison = _comparison(">")

    def equals(self, other: "Word | int") -> Any:
        return self.builder.icmp_signed("==", self.value, _value(other))

    def at_most(self, other: "Word | int") -> "Word":
        return Word(self.builder, self.builder.select(self < other, self.value, _value(other)))

    def at_least(self, other: "Word | int") -> "Word":
        return Word(self.builder, self.builder.select(self > other, self.value, _value(other)))

    def distance(self) -> "Word":
        return self.at_least(Word(self.builder, 0) - self)

    def lane(self) -> Lanes:
        return from_scalar(self.builder, self.value, "int64")

    def __getitem__(self, position: "Word | int") -> "Word":
        """An entry of the int64 array at this address."""
        array = self.builder.inttoptr(self.value, I64.as_pointer())
        return Word(self.builder, self.builder.load(self.builder.gep(array, [_value(position)])))

    def read_record(self, kind: Any) -> Any:
        """The record of this class that lies at this address, with a `Word` in each field."""
        return kind._make(self[place] for place in range(len(kind._fields)))


def word(lane: Lanes) -> Word:
    return Word(lane.builder, lane.cast("int64").scalar())


class WordVariable:
    """A word that can change. LLVM moves it to a register."""

    def __init__(self, builder: Any, first: Word | int | None = None) -> None:
        self._builder, self._slot = builder, cgutils.alloca_once(builder, I64)
        if first is not None:
            self.set(first)

    def get(self) -> Word:
        return Word(self._builder, self._builder.load(self._slot))

    def set(self, value: Word | int) -> None:
        self._builder.store(_value(value), self._slot)

    def add(self, amount: Word | int) -> Word:
        self.set(total := self.get() + amount)
        return total


class Variable:
    """Lanes that can change."""

    def __init__(self, first: Lanes) -> None:
        self._first, self._slot = first, cgutils.alloca_once(first.builder, first.value.type)
        self.set(first)

    def get(self) -> Lanes:
        return self._first.like(self._first.builder.load(self._slot))

    def set(self, value: Lanes) -> None:
        value.builder.store(value.value, self._slot)
