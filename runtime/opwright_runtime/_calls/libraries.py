"""The array libraries whose calls take a way of their own. Their code lies in a room above, found by name."""

import importlib
from functools import cache
from types import ModuleType

from .._critical import critical_section

_MODULES = {"gpu": "opwright_runtime._interop.gpu.dispatch", "dask": "opwright_runtime._interop.dask.lazy"}


@cache
@critical_section()
def dispatcher(library: str) -> ModuleType:
    """A module whose `call(op, inputs, attrs, out, out_quant)` takes that library's arrays."""
    return importlib.import_module(_MODULES[library])
