"""Groups of axes and `int_list` values, as plan code sees them."""

import operator
from collections.abc import Callable
from typing import Any

from .._errors import ArgumentError


def _axis_by_axis(function: Callable[[Any, Any], Any], swapped: bool = False) -> Any:
    def method(self: "Ints", other: Any) -> "Ints":
        if isinstance(other, tuple | list):
            if len(other) != len(self):
                raise ArgumentError(
                    f"{list(self)} and {list(other)} must be of one length, to go axis by axis"
                )
        else:
            other = [other] * len(self)
        return Ints(map(function, other, self) if swapped else map(function, self, other))

    return method


class Ints(tuple[Any, ...]):
    """A tuple whose arithmetic works axis by axis. It equals a list of the same elements."""

    __slots__ = ()

    __add__, __radd__ = _axis_by_axis(operator.add), _axis_by_axis(operator.add, swapped=True)
    __sub__, __rsub__ = _axis_by_axis(operator.sub), _axis_by_axis(operator.sub, swapped=True)
    __mul__, __rmul__ = _axis_by_axis(operator.mul), _axis_by_axis(operator.mul, swapped=True)
    __floordiv__ = _axis_by_axis(operator.floordiv)
    __rfloordiv__ = _axis_by_axis(operator.floordiv, swapped=True)
    __mod__, __rmod__ = _axis_by_axis(operator.mod), _axis_by_axis(operator.mod, swapped=True)
    __hash__ = tuple.__hash__

    def __neg__(self) -> "Ints":
        return Ints(-item for item in self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | list) and list(self) == list(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __getitem__(self, key: Any) -> Any:
        item = super().__getitem__(key)
        return Ints(item) if isinstance(key, slice) else item

    def __repr__(self) -> str:
        return repr(list(self))
