"""The bounds of ONNX's Clip."""

from typing import Any

from ..._dtypes import STORAGE, is_float, largest


def finite_bounds(x: Any, low: Any, high: Any) -> tuple[Any, Any]:
    """A float's bound that is absent is the largest finite number of its sign."""
    if not is_float(x.dtype):
        return low, high
    most = largest(STORAGE[x.dtype])
    return -most if low is None else low, most if high is None else high
