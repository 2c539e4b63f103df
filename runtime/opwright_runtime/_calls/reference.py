"""What references may use besides NumPy, how their arguments arrive, and how their results leave."""

import contextlib
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from .._dtypes import Array, kind_of
from .._ir.signature import Signature
from .._tensors import QTensor


def erf(x: Any) -> Array:
    return np.asarray(np.vectorize(math.erf, otypes=[np.float64])(x))


def erfc(x: Any) -> Array:
    return np.asarray(np.vectorize(math.erfc, otypes=[np.float64])(x))


def stored(x: Array) -> Array:
    """The integers behind a quantised input; any other input as it is."""
    return np.array(x.dtype.metadata["stored"] if x.dtype.metadata else x)


def real_values(value: Array | QTensor | None) -> Array | None:
    """Floats and quantised values as float64 or wider, and integers as they are. Always a copy."""
    if isinstance(value, QTensor):
        return value.dequantize(np.float64).view(np.dtype(np.float64, metadata={"stored": value.data}))
    if value is None:
        return None
    is_float = kind_of(value.dtype) == "f"
    return value.astype(np.promote_types(value.dtype, np.float64) if is_float else value.dtype)


def spread(signature: Signature, arguments: Sequence[Any], results: list[Array]) -> list[Array]:
    """An elementwise output has the shape of all elementwise inputs, also of those that its formula omits."""
    given = [(tensor, value) for tensor, value in zip(signature.inputs, arguments) if not tensor.is_list]
    shapes = [
        np.shape(value) for tensor, value in given if tensor.dims == "elementwise" and value is not None
    ]
    shape = np.broadcast_shapes(*shapes)
    for number, (tensor, result) in enumerate(zip(signature.outputs, results)):
        if tensor.dims == "elementwise" and result.shape != shape:
            with contextlib.suppress(ValueError):  # a wrong shape is for the test to report
                results[number] = np.broadcast_to(result, shape).copy()
    return results
