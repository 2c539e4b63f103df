"""Settings that come from the environment."""

import contextlib
import math
import os
from pathlib import Path

from .._errors import ArgumentError


def usable_cores() -> int:
    """The cores that this process may run on, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with contextlib.suppress(OSError, ValueError):
            quota, period = map(int, " ".join(Path("/sys/fs/cgroup", n).read_text() for n in names).split())
            if quota > 0:
                return min(cores, math.ceil(quota / period))
    return cores


def count_setting(name: str, default: int, least: int = 1) -> int:
    text = os.environ.get(name, "").strip()
    if not text:
        return default
    if not text.isdecimal() or int(text) < least:
        raise ArgumentError(f"{name} is {text!r}, but must be a whole number, {least} or more")
    return int(text)


def switch_setting(name: str, default: bool) -> bool:
    text = os.environ.get(name, "").strip()
    if text not in ("", "0", "1"):
        raise ArgumentError(f"{name} is {text!r}, but must be 0 or 1")
    return text == "1" if text else default


def uses_winograd() -> bool:
    return switch_setting("OPWRIGHT_WINOGRAD", default=True)
