"""From a kernel's name and variant to the address of its machine code."""

import importlib
from typing import Any

from .._plan.rows import Kernel

_compiled: dict[Kernel, Any] = {}


def address(kernel: Kernel) -> int:
    """The C function `int64 (frame, data, lo, hi, scratch)`, compiled if need be."""
    if kernel not in _compiled:
        from numba import cfunc, types

        function = getattr(importlib.import_module(kernel.module), kernel.factory)(kernel.variant)
        words = types.CPointer(types.int64)
        signature = types.int64(words, words, types.int64, types.int64, words)
        _compiled[kernel] = cfunc(signature, error_model="numpy", _nrt=False)(function)
    return int(_compiled[kernel].address)
