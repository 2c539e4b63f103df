"""An op's inputs as arrays that kernels take."""

from typing import Any

import numpy as np

from .._arrays import as_array
from .._dtypes import NAMES, Array
from .._pickles import pickled_as
from .._tensors import QTensor
from .inputs import dtype_name, is_python


class Constant(np.ndarray[Any, Any]):
    """An array that never changes, so plans may keep what they derive from it. Its views are ordinary."""

    plans: dict[Any, Any] | None = None  # kept here, so that they go when the array does
    token: object = None
    views: dict[Any, Any]  # by quantisation; plans find each other's packed copies by these views' buffers

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        if name in ("shape", "dtype", "strides") and self.plans is not None:
            self.plans, self.token, self.views = {}, object(), {}

    def __reduce__(self) -> Any:
        array = np.asarray(self)
        return array.__reduce__() if self.plans is None else pickled_as("constant", array)


def frozen(value: Any) -> Any:
    if isinstance(value, QTensor):
        return QTensor._trusted(frozen(value.data), value._quant)
    data = np.array(as_array("constant: x", value), order="C")
    dtype_name("constant: x", data)
    data.flags.writeable = False
    array = data.view(Constant)
    array.plans, array.token, array.views = {}, object(), {}
    return array


def host_array(name: str, value: Any) -> Any:
    """An array of a dtype that kernels take. None, a QTensor, numbers and lists stay as they are."""
    if value is None or isinstance(value, QTensor) or is_python(value):
        return value
    array = value if isinstance(value, Constant) and value.plans is not None else as_array(name, value)
    dtype_name(name, array)
    return array if is_aligned(array) else array.copy()


def host_dtype(value: Array | QTensor) -> str:
    return value.dtype if isinstance(value, QTensor) else NAMES[value.dtype]


def is_aligned(array: Array) -> bool:
    """NumPy's flag overlooks the stride of an axis of length 1."""
    flags = array.flags
    return flags.aligned and (flags.c_contiguous or not any(step % array.itemsize for step in array.strides))
