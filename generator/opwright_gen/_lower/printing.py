"""Stage values as Python source, the same for every device."""

import math
from collections.abc import Callable

from opwright_runtime._ir.expressions import Choose, Convert, Inside, Load, Local, Number, Value
from opwright_runtime._ir.primitives import PRIMITIVES

_CHOICE, _COMPARISON, _UNARY, _ATOM = 0, 1, 6, 7
_BINDING = {"|": 2, "&": 3, "+": 4, "-": 4, "*": 5, "/": 5}

# Loads and index checks touch memory, so each schedule spells them itself.
Speller = Callable[[Load | Inside], str]


def source(value: Value, spell: Speller) -> str:
    """A type is called to convert (`real(0.5)`), and a primitive by its name or its operator."""
    return _printed(value, spell)[0]


def _printed(value: Value, spell: Speller) -> tuple[str, int]:
    def within(child: Value, binding: int) -> str:
        text, own = _printed(child, spell)
        return text if own >= binding else f"({text})"

    match value:
        case Number(value=number):
            finite = isinstance(number, int) or math.isfinite(number)
            return f"{value.type}({number if finite else str(number).upper()})", _ATOM
        case Local():
            return value.name, _ATOM
        case Load() | Inside():
            return spell(value), _ATOM
        case Convert():
            return f"{value.type}({source(value.value, spell)})", _ATOM
        case Choose():
            return f"{within(value.then, 1)} if {value.flag} else {within(value.otherwise, 0)}", _CHOICE
    symbol = PRIMITIVES[value.primitive].symbol
    if symbol is None:
        return f"{value.primitive}({', '.join(source(arg, spell) for arg in value.args)})", _ATOM
    if len(value.args) == 1:
        return f"{symbol}{within(value.args[0], _ATOM)}", _UNARY
    binding = _BINDING.get(symbol, _COMPARISON)
    left = within(value.args[0], binding + (binding == _COMPARISON))
    return f"{left} {symbol} {within(value.args[1], binding + 1)}", binding
