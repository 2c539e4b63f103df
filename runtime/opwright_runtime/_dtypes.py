"""The dtypes, by the names that specs use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

FLOATS = ("float16", "float32", "float64")
INTEGERS = ("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64")
QUANTIZED = ("qint8", "quint8", "qint32")  # qint32 is for the bias of a quantised contraction
ALL = (*FLOATS, *INTEGERS, "bool", *QUANTIZED)
# Among the sources of a value's type: int64, or uint64 where the others give that.
WIDEST = "widest"

STORAGE: dict[str, np.dtype[Any]] = {name: np.dtype(name.removeprefix("q")) for name in ALL}
NAMES: dict[np.dtype[Any], str] = {STORAGE[name]: name for name in ALL if name not in QUANTIZED}


def itemsize(dtype: str) -> int:
    return STORAGE[dtype].itemsize


def is_real(dtype: str) -> bool:
    """Whether equations on this dtype are computed in floating point."""
    return dtype in FLOATS or dtype in QUANTIZED
