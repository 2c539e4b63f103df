"""Calls of the CUDA driver."""

import ctypes
import sys
from ctypes import byref, c_char_p
from functools import cache
from typing import Any

from ..._errors import ExecutionError, TooLargeError

LIBRARY = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"
_OUT_OF_MEMORY = 2


@cache
def library() -> Any:
    advice = "install an NVIDIA driver, or move the arrays to the CPU"
    try:
        driver = ctypes.CDLL(LIBRARY)
    except OSError:
        raise ExecutionError(f"the CUDA driver ({LIBRARY}) was not found; {advice}") from None
    if status := driver.cuInit(0):
        raise ExecutionError(f"the CUDA driver found no usable GPU (error {status}); {advice}")
    return driver


def error_of(name: str, status: int) -> Exception:
    text = c_char_p()
    library().cuGetErrorString(status, byref(text))
    kind = TooLargeError if status == _OUT_OF_MEMORY else ExecutionError
    return kind(f"{name} failed with CUDA error {status}: {(text.value or b'unknown').decode()}")


def call(name: str, *arguments: Any) -> None:
    if status := getattr(library(), name)(*arguments):
        raise error_of(name, status)


def result(kind: Any, name: str, *arguments: Any) -> Any:
    value = kind()
    call(name, byref(value), *arguments)
    return value
