"""Links object code into this process. It needs llvmlite, but not Numba."""

import ctypes
import functools
import itertools
from typing import Any

from llvmlite import binding as llvm

from . import backend

GUARD_SYMBOL = "opwright_guard"
guard = ctypes.c_void_p()  # in the bounds-checked mode, the guard of the row that is running
_numbers = itertools.count()


@functools.cache
def _linker() -> Any:
    # JITLink keeps an object's code and constants together, as the small code model needs.
    return llvm.create_lljit_compiler(backend.machine(), use_jit_link=True, suppress_errors=True)


def load(code: bytes) -> int:
    """The address of the object's entry point. A missing symbol is a RuntimeError."""
    library = llvm.JITLibraryBuilder().add_object_img(code).add_current_process()
    library.import_symbol(GUARD_SYMBOL, ctypes.addressof(guard))
    tracker = library.export_symbol(backend.ENTRY).link(_linker(), f"kernel{next(_numbers)}")
    address = int(tracker[backend.ENTRY])
    tracker.detach()  # never unload: worker threads may be in this code while Python exits
    return address
