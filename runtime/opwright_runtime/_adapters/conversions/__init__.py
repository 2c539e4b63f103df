"""Functions that only adapter entries call. Every public function of a module here is offered by its name.

One whose first parameter is `planner` is handed the node's.
"""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import Any


@cache
def offered() -> dict[str, Callable[..., Any]]:
    found: dict[str, Callable[..., Any]] = {}
    for entry in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{entry.name}")
        for name, function in vars(module).items():
            if inspect.isfunction(function) and function.__module__ == module.__name__ and name[0] != "_":
                found[name] = function
    # Importing a module binds its name here, which would hide a function of the same name.
    globals().update(found)
    return found


def __getattr__(name: str) -> Any:
    if name.startswith("_") or name not in offered():
        raise AttributeError(name)
    return offered()[name]
