"""Sizes that stay open while a plan is made, so that one plan serves many shapes.

A `Size` is no int. Comparing one gives the answer for the shapes at hand and leaves a guard, which other
shapes must pass to share the plan. Any other use as a number stops the attempt, which starts again with that
size fixed. So code that does not know of open sizes costs generality, and never correctness.

A choice that only affects speed reads `hint`, and room is made for `at_most`. Both depend on a size's range
alone, so that the plan for given shapes is the same whichever shapes came before.
"""

import dataclasses
import math
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, NoReturn, TypeVar

import numpy as np

from .._dtypes import Array
from . import polynomials
from .polynomials import Terms

_Value = TypeVar("_Value")


class Variable(NamedTuple):
    value: int  # for the shapes at hand
    hint: int
    low: int
    high: int
    symbols: frozenset[str]  # the open axes that it comes from


class StartAgain(Exception):
    """The attempt has found sizes to fix, one that follows from others, or ranges that do not suit."""


class Attempt:
    """One try at a plan: its variables, by their source, and what it has assumed of them."""

    def __init__(self) -> None:
        self.variables: dict[str, Variable] = {}
        self.guards: dict[str, None] = {}
        self.fixed: frozenset[str] = frozenset()
        self.is_too_wide = False
        self.images: frozenset[str] = frozenset()  # the axes that have the ranges of an image
        self.tie: tuple[str, Terms] | None = None
        # Of the variables that follow from others: `//`, `min` or `max`, and its operands.
        self.definitions: dict[str, tuple[str, Any, Any]] = {}
        self.results: dict[Any, Any] = {}  # layers repeat, and so does their arithmetic
        self._sizes: dict[str, Size] = {}

    def size(self, terms: Terms) -> Any:
        """An int where no variable is left."""
        if not any(terms):
            return terms.get((), 0)
        text = polynomials.source(terms)
        if text not in self._sizes:
            self._sizes[text] = Size(self, terms, text)
        return self._sizes[text]

    def variable(self, text: str, variable: Variable) -> Any:
        if variable.low == variable.high:
            return variable.low
        self.variables[text] = variable
        return self.size({(text,): 1})


class Size:
    """A polynomial in the open axes, and in quotients and extremes of such polynomials."""

    __slots__ = ("attempt", "high", "hint", "low", "symbols", "terms", "text", "value")

    def __init__(self, attempt: Attempt, terms: Terms, text: str) -> None:
        self.attempt, self.terms, self.text = attempt, terms, text
        self.value = self.hint = self.low = self.high = 0
        self.symbols: frozenset[str] = frozenset()
        for monomial, coefficient in terms.items():
            variables = [attempt.variables[name] for name in monomial]
            ends = [coefficient]
            for each in variables:
                ends = [end * bound for end in ends for bound in (each.low, each.high)]
                self.symbols |= each.symbols
            self.value += coefficient * math.prod(each.value for each in variables)
            self.hint += coefficient * math.prod(each.hint for each in variables)
            self.low, self.high = self.low + min(ends), self.high + max(ends)

    def fix(self, *_: Any) -> NoReturn:
        self.attempt.fixed |= self.symbols
        raise StartAgain

    __index__ = __int__ = __float__ = __hash__ = __truediv__ = __rtruediv__ = __rpow__ = fix
    __and__ = __rand__ = __or__ = __ror__ = __lshift__ = __rlshift__ = __rshift__ = __rrshift__ = fix
    __round__ = __floor__ = __ceil__ = bit_length = __reduce__ = fix

    def __repr__(self) -> str:
        return str(self.value)

    def __pow__(self, exponent: Any) -> Any:
        return math.prod([self] * exponent) if type(exponent) is int and 0 <= exponent < 8 else self.fix()

    def __neg__(self) -> Any:
        return _multiply(self, -1)

    def __abs__(self) -> Any:
        return self if _is_at_least(self, 0) else -self

    def __bool__(self) -> bool:
        return not _is_equal(self, 0)


def _terms(number: Any) -> Terms:
    return number.terms if type(number) is Size else {(): number} if number else {}


def _remembered(function: Callable[[Attempt, Any, Any], _Value]) -> Callable[[Any, Any], _Value]:
    """For two sizes, or a size and an int."""

    def remembered(a: Any, b: Any) -> _Value:
        attempt = (a if type(a) is Size else b).attempt
        key = function, a.text if type(a) is Size else a, b.text if type(b) is Size else b
        if key not in attempt.results:
            attempt.results[key] = function(attempt, a, b)
        result: _Value = attempt.results[key]
        return result

    return remembered


_add = _remembered(lambda attempt, a, b: attempt.size(polynomials.plus(_terms(a), _terms(b))))
_subtract = _remembered(lambda attempt, a, b: attempt.size(polynomials.plus(_terms(a), _terms(b), -1)))
_multiply = _remembered(lambda attempt, a, b: attempt.size(polynomials.times(_terms(a), _terms(b))))


@_remembered
def _floor_divide(attempt: Attempt, a: Any, b: Any) -> Any:
    if not b:
        raise ZeroDivisionError
    if (exact := polynomials.exact_quotient(_terms(a), _terms(b))) is not None:
        return attempt.size(exact)
    if b < 0:
        return -a // -b
    if type(b) is Size:
        # Such a quotient is seldom more than a test of which is larger, so it is guarded and not kept open.
        quotient = actual(a) // b.value
        return quotient if 0 <= a - _multiply(b, quotient) < b else b.fix()
    whole = attempt.size(
        polynomials.collected((m, c // b) for m, c in a.terms.items() if not m or c % b == 0)
    )
    rest = a - whole * b
    if type(rest) is not Size:
        return whole + rest // b
    ends = (rest.value // b, rest.hint // b, rest.low // b, rest.high // b)
    attempt.definitions[text := f"(({rest.text}) // {b})"] = "//", rest, b
    return whole + attempt.variable(text, Variable(*ends, rest.symbols))


def _difference(attempt: Attempt, a: Any, b: Any) -> Any:
    """Something of the sign of a - b. Without its common factor, its bounds tell that sign more often."""
    terms = _terms(a - b)
    is_positive = all(attempt.variables[name].low > 0 for monomial in terms for name in monomial)
    return attempt.size(polynomials.without_common_factor(terms) if terms and is_positive else terms)


@_remembered
def _is_at_least(attempt: Attempt, a: Any, b: Any) -> bool:
    gap = _difference(attempt, a, b)
    if type(gap) is not Size:
        return bool(gap >= 0)
    if gap.low < 0 <= gap.high:
        attempt.guards[f"{gap.text} {'>=' if gap.value >= 0 else '<'} 0"] = None
    return gap.value >= 0


@_remembered
def _is_equal(attempt: Attempt, a: Any, b: Any) -> bool:
    gap = _difference(attempt, a, b)
    if type(gap) is not Size:
        return bool(gap == 0)
    if gap.value == 0 and (tie := _solved(gap)):
        attempt.tie = attempt.tie or tie
        raise StartAgain
    if gap.low <= 0 <= gap.high:
        attempt.guards[f"{gap.text} {'!=' if gap.value else '=='} 0"] = None
    return gap.value == 0


def _solved(zero: Size) -> tuple[str, Terms] | None:
    """An open axis in terms of other ones, as a mask's length is the past's plus the input's."""
    terms = polynomials.without_common_factor(zero.terms)
    names = [name for monomial in terms for name in monomial]
    if len(set(names)) < 2 or not zero.symbols.issuperset(names):
        return None
    for name in sorted(names, reverse=True):
        sign = terms.get((name,), 0)
        others = {monomial: -sign * c for monomial, c in terms.items() if monomial != (name,)}
        if abs(sign) == 1 and names.count(name) == 1 and all(c > 0 for m, c in others.items() if m):
            return name, others
    return None


def _operator(function: Callable[[Any, Any], Any], is_reflected: bool = False) -> Any:
    def method(size: Size, other: Any) -> Any:
        if type(other) is not Size and type(other) is not int:
            if isinstance(other, float | np.floating):
                return size.fix()
            if not isinstance(other, int | np.integer | np.bool_):
                return NotImplemented
            other = int(other)
        return function(other, size) if is_reflected else function(size, other)

    return method


def _modulo(a: Any, b: Any) -> Any:
    return a - a // b * b


for _name, _function in {
    "add": _add,
    "sub": _subtract,
    "mul": _multiply,
    "floordiv": _floor_divide,
    "mod": _modulo,
    "divmod": lambda a, b: (a // b, a % b),
}.items():
    setattr(Size, f"__{_name}__", _operator(_function))
    setattr(Size, f"__r{_name}__", _operator(_function, is_reflected=True))
for _name, _function in {
    "eq": _is_equal,
    "ne": lambda a, b: not _is_equal(a, b),
    "ge": _is_at_least,
    "le": lambda a, b: _is_at_least(b, a),
    "lt": lambda a, b: not _is_at_least(a, b),
    "gt": lambda a, b: not _is_at_least(b, a),
}.items():
    setattr(Size, f"__{_name}__", _operator(_function))


def is_open(*numbers: Any) -> bool:
    return Size in map(type, numbers)


def actual(number: Any) -> int:
    """Only for a guard that is about to be left."""
    return number.value if type(number) is Size else int(number)


def hint(number: Any) -> int:
    """A typical value, for choices that only affect speed."""
    return number.hint if type(number) is Size else number


def at_most(number: Any) -> int:
    """For room, and for tables of which only the start is read."""
    return number.high if type(number) is Size else number


def limit_room(nbytes: int, most: int) -> None:
    """Narrows the ranges if the room for their ends would be more than `most`."""
    if isinstance(nbytes, Size) and nbytes.high > most:
        nbytes.attempt.is_too_wide = True
        raise StartAgain


def as_image(*extents: Any) -> None:
    """Gives the axes behind these the ranges of an image's."""
    found = [each for each in extents if isinstance(each, Size) and not each.symbols <= each.attempt.images]
    for size in found:
        size.attempt.images |= size.symbols
    if found:
        raise StartAgain


def at_least(number: Any) -> int:
    return number.low if type(number) is Size else number


def index(number: Any) -> int:
    """As `operator.index`, but an open size stays open."""
    return number if type(number) is Size else operator.index(number)  # type: ignore[return-value]


def exact_quotient(a: Any, b: Any) -> int | None:
    """None unless `b` divides `a`, whatever the open sizes are."""
    if not is_open(a, b):
        return None if a % b else int(a // b)
    terms = polynomials.exact_quotient(_terms(a), _terms(b)) if _terms(a) else {}
    return None if terms is None else (a if type(a) is Size else b).attempt.size(terms)


def larger(a: int, b: int) -> int:
    """As `max`, with no guard on which one it is."""
    return _extreme(max, a, b)


def smaller(a: int, b: int) -> int:
    return _extreme(min, a, b)


def _extreme(pick: Callable[[int, int], int], a: Any, b: Any) -> int:
    gap = a - b
    if type(gap) is not Size:
        return pick(a, b)
    if gap.low >= 0 or gap.high <= 0:
        return a if (gap.low >= 0) == (pick is max) else b  # type: ignore[no-any-return]
    one, other = (
        each if type(each) is Size else Variable(each, each, each, each, frozenset()) for each in (a, b)
    )
    ends = (pick(getattr(one, end), getattr(other, end)) for end in ("value", "hint", "low", "high"))
    text = f"{pick.__name__}({polynomials.source(_terms(a))}, {polynomials.source(_terms(b))})"
    gap.attempt.definitions[text] = pick.__name__, a, b
    return gap.attempt.variable(text, Variable._make([*ends, one.symbols | other.symbols]))  # type: ignore[no-any-return]


def words(numbers: Iterable[Any]) -> Array:
    """A part of a frame: int64, or objects where a size is open."""
    listed = list(numbers)
    return np.array(listed, object if is_open(*listed) else np.int64)


def replaced(record: _Value, change: Callable[[Size], Any]) -> _Value:
    """Sizes, and lists, tuples and dataclasses of them, with each open size changed."""
    item: Any = record
    if type(item) is Size:
        item = change(item)
    elif isinstance(item, tuple | list):
        parts = [replaced(part, change) for part in item]
        if any(map(operator.is_not, parts, item)):
            item = item._make(parts) if hasattr(item, "_make") else type(item)(parts)
    elif (
        dataclasses.is_dataclass(item)
        and not isinstance(item, type)
        and type(item).__eq__ is not object.__eq__
    ):
        old = {field.name: getattr(item, field.name) for field in dataclasses.fields(item)}
        new = {name: replaced(part, change) for name, part in old.items()}
        item = dataclasses.replace(item, **new) if any(new[name] is not old[name] for name in old) else item
    return item  # type: ignore[no-any-return]


def open_sizes(*records: Any) -> list[Size]:
    found: list[Size] = []

    def kept(size: Size) -> Size:
        found.append(size)
        return size

    replaced(records, kept)
    return found


def fix(*records: Any) -> None:
    """Gives up keeping the sizes in these records open, if there are any."""
    found = open_sizes(*records)
    for size in found:
        size.attempt.fixed |= size.symbols
    if found:
        raise StartAgain


def hinted(record: _Value) -> _Value:
    """For a model of costs: the record at typical sizes."""
    return replaced(record, hint)


def sameness(*numbers: Any) -> tuple[Any, ...]:
    """A key that is equal for sizes which are equal whatever the shapes. Unequal keys prove nothing."""
    return tuple(number.text if type(number) is Size else number for number in numbers)


def evaluated(number: Any, axes: Mapping[str, int]) -> int:
    """For other shapes. It is slow, and serves the bounds-checked mode."""
    return eval(number.text, dict(axes)) if type(number) is Size else number  # type: ignore[no-any-return]
