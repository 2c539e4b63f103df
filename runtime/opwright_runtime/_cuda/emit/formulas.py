"""Emits the formulas that a plan has put together from several stages."""

from collections.abc import Callable, Mapping
from functools import cache

from ..._ir.expressions import Call, Convert, Inside, Load, Local, Number, Value
from ..._ir.primitives import PRIMITIVES
from . import functions
from .tiles import ThreadTile


def evaluator(
    named: Mapping[str, ThreadTile], read: Callable[..., ThreadTile], checked: Callable[..., ThreadTile]
) -> Callable[[Value], ThreadTile]:
    """`read` takes a load's number and any offset, and `checked` the fields of an `Inside`."""

    @cache
    def value_of(formula: Value) -> ThreadTile:
        match formula:
            case Number(number, dtype):
                return functions.converter(dtype)(number)
            case Local(name):
                return named[name]
            case Load(operand, offset):
                return read(operand, offset and value_of(offset))
            case Inside(check, index, extent, guard):
                return checked(check, value_of(index), value_of(extent), guard and value_of(guard))
            case Convert(operand, dtype):
                return functions.converter(dtype)(value_of(operand))
        assert isinstance(formula, Call)
        row = PRIMITIVES[formula.primitive]
        result: ThreadTile = (row.python if row.symbol else getattr(functions, row.name))(
            *map(value_of, formula.args)
        )
        return result

    return value_of
