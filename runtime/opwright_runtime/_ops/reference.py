"""What references may use besides NumPy, and how their arguments arrive."""

import math
from typing import Any

import numpy as np

from .._dtypes import Array
from .._tensors import QTensor


def erf(x: Any) -> Array:
    return np.asarray(np.vectorize(math.erf, otypes=[np.float64])(x))


def erfc(x: Any) -> Array:
    return np.asarray(np.vectorize(math.erfc, otypes=[np.float64])(x))


def stored(x: Array) -> Array:
    """The integers behind a quantised input; any other input as it is."""
    return np.array(x.dtype.metadata["stored"] if x.dtype.metadata else x)


def real_values(value: Array | QTensor | None) -> Array | None:
    """Floats and quantised values as float64, and integers as they are. Always a copy."""
    if isinstance(value, QTensor):
        return value.dequantize(np.float64).view(np.dtype(np.float64, metadata={"stored": value.data}))
    return None if value is None else value.astype(np.float64 if value.dtype.kind == "f" else value.dtype)
