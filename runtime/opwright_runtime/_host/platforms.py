"""Where CPU kernels can run."""

import os
import platform
import sys
import time

from .._errors import UnsupportedError


def require_supported() -> None:
    """The launcher and the workers call POSIX's clock and scheduler, and read Python's objects as words."""
    if sys.platform in ("win32", "cygwin") or os.name != "posix" or not hasattr(time, "CLOCK_MONOTONIC"):
        need = "a POSIX system, such as Linux; on Windows, use WSL"
    elif sys.maxsize < 1 << 32 or sys.byteorder != "little":
        need = "a 64-bit, little-endian Python"
    elif "t" in sys.abiflags:
        need = "a build of Python that has the GIL"
    else:
        return
    raise UnsupportedError(
        f"this platform ({sys.platform}, {platform.machine()}) is not supported: kernels need {need}"
    )
