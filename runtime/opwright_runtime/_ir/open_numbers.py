"""Attr values that stay open while a plan is made, so that a new learning rate needs no new plan.

Arithmetic on an `OpenNumber` is recorded, and a comparison leaves a guard. Any other use stops the attempt.
So the plan is the very one that the plain numbers would give, wherever the guards hold.
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

from .sizes import StartAgain

_Formula = Callable[[Mapping[str, Any]], Any]  # from the attrs


class Recording:
    """What one attempt has assumed of the attrs, and those that it could not leave open."""

    def __init__(self) -> None:
        self.guards: list[tuple[_Formula, bool]] = []
        self.fixed: set[str] = set()

    def number(self, name: str, value: float) -> "OpenNumber":
        return OpenNumber(self, value, operator.itemgetter(name), frozenset({name}))

    def holds(self, attrs: Mapping[str, Any]) -> bool:
        return all(bool(test(attrs)) is outcome for test, outcome in self.guards)


class OpenNumber:
    __slots__ = ("formula", "names", "recording", "value")

    def __init__(self, recording: Recording, value: Any, formula: _Formula, names: frozenset[str]) -> None:
        self.recording, self.value, self.formula, self.names = recording, value, formula, names

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """Code that asks `isinstance` then goes the way that it would go for the number."""
        return type(self.value)

    def __bool__(self) -> bool:
        self.recording.guards.append((self.formula, bool(self.value)))
        return bool(self.value)

    def fix(self, *_: Any, **__: Any) -> NoReturn:
        self.recording.fixed |= self.names
        raise StartAgain

    __index__ = __int__ = __float__ = __hash__ = __array__ = __repr__ = __format__ = __reduce__ = fix
    __round__ = __floor__ = __ceil__ = __trunc__ = __divmod__ = __rdivmod__ = fix


def applied(function: Callable[..., Any], *arguments: Any) -> Any:
    """A pure function of numbers, whose result is open if one of them is."""
    opened = [each for each in arguments if type(each) is OpenNumber]
    if not opened:
        return function(*arguments)
    if not all(isinstance(each, int | float) for each in arguments):
        opened[0].fix()
    value = function(*(each.value if type(each) is OpenNumber else each for each in arguments))
    formulas: Sequence[_Formula] = [_formula(each) for each in arguments]

    def formula(attrs: Mapping[str, Any]) -> Any:
        result = function(*[each(attrs) for each in formulas])
        if type(result) is not type(value):  # as for a negative power of an integer
            raise ArithmeticError
        return result

    names = frozenset[str]().union(*(each.names for each in opened))
    return OpenNumber(opened[0].recording, value, formula, names)


def _formula(number: Any) -> _Formula:
    return number.formula if type(number) is OpenNumber else lambda _: number


def _arithmetic(function: Any, is_reflected: bool = False) -> Any:
    return lambda own, *other: (
        applied(function, *other, own) if is_reflected else applied(function, own, *other)
    )


def _comparison(function: Any) -> Any:
    return lambda own, other: bool(applied(function, own, other))


for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow"):
    setattr(OpenNumber, f"__{_name}__", _arithmetic(getattr(operator, _name)))
    setattr(OpenNumber, f"__r{_name}__", _arithmetic(getattr(operator, _name), is_reflected=True))
for _name in ("neg", "pos", "abs"):
    setattr(OpenNumber, f"__{_name}__", _arithmetic(getattr(operator, _name)))
for _name in ("eq", "ne", "lt", "le", "gt", "ge"):
    setattr(OpenNumber, f"__{_name}__", _comparison(getattr(operator, _name)))
