"""Compiles one kernel to object code. Only a miss in the cache imports this, and Numba with it."""

import importlib
from typing import Any

from .._host import target
from .._ir.kernel import Kernel
from . import backend, bounds, frontend


def optimised(kernel: Kernel) -> Any:
    """The kernel's LLVM module; `backend.machine().emit_assembly` shows its instructions."""
    function = getattr(importlib.import_module(kernel.module), kernel.factory)(kernel.variant)
    module = frontend.translate(function)
    backend.optimise(module)
    return bounds.instrument(module) if target.BOUNDS_CHECKED else module


def object_code(kernel: Kernel) -> bytes:
    return bytes(backend.machine().emit_object(optimised(kernel)))
