"""The functions that plan code may call. References never use them.

Each module here lists its helpers in `__all__`. One whose first parameter is `planner` is handed it.
An `Error` that a helper raises gets the op's name put in front.
"""

import builtins
import importlib
import inspect
import math
import pkgutil
from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

from ..._ir.open_numbers import applied

inf, nan, pi = math.inf, math.nan, math.pi

_BUILTINS = "abs all any bool enumerate float int len list max min range reversed round sorted sum zip"


class Helper(NamedTuple):
    function: Callable[..., Any]
    signature: inspect.Signature | None  # as plan code sees it; None for Python's own functions
    takes_planner: bool = False


@cache
def described_helpers() -> dict[str, Helper]:
    found = {name: Helper(getattr(builtins, name), None) for name in _BUILTINS.split()}
    found |= {name: Helper(getattr(math, name), None) for name in ("prod", "floor", "ceil")}
    found |= {name: Helper(partial(applied, getattr(math, name)), None) for name in ("sqrt", "log")}
    for entry in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{entry.name}")
        for name in module.__all__:
            function = getattr(module, name)
            parameters = list(inspect.signature(function).parameters.values())
            takes_planner = bool(parameters) and parameters[0].name == "planner"
            found[name] = Helper(function, inspect.Signature(parameters[takes_planner:]), takes_planner)
    return found


def __getattr__(name: str) -> Any:
    if name.startswith("_") or name not in described_helpers():
        raise AttributeError(name)
    return described_helpers()[name].function
