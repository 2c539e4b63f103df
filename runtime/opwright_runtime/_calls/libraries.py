"""The array libraries whose calls take a way of their own. Their code lies in a room above, found by name."""

import importlib
from functools import cache
from types import ModuleType

from .._critical import critical_section

_MODULES = {"gpu": "gpu.dispatch", "gpu models": "gpu.model", "dask": "dask.lazy"}


@cache
@critical_section()
def dispatcher(library: str) -> ModuleType:
    """Its `call(op, inputs, attrs, out, out_quant)` takes that library's arrays; or it has `GpuModel`."""
    return importlib.import_module(f"opwright_runtime._interop.{_MODULES[library]}")
