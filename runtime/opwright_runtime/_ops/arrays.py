"""The kinds of array that callers bring, as NumPy arrays with no copy where that is possible."""

import sys
from typing import Any

import numpy as np

from .._dtypes import Array
from .._errors import ArgumentTypeError
from .._tensors import QTensor
from .inputs import dtype_name, is_python


class Constant(np.ndarray[Any, Any]):
    """An array that never changes, so plans may keep what they derive from it. Its views are ordinary."""

    plans: dict[Any, Any] | None = None  # kept here, so that they go when the array does
    token: object = None


def frozen(value: Any) -> Any:
    value = host_array("constant: x", value)
    if isinstance(value, QTensor):
        return QTensor._trusted(frozen(value.data), value._quant)
    data = np.array(value, order="C")
    dtype_name("constant: x", data)
    data.flags.writeable = False
    array = data.view(Constant)
    array.plans, array.token = {}, object()
    return array


def is_torch(value: Any) -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.Tensor)


def viewed_tensor(value: Any) -> Array | None:
    """The memory of a plain PyTorch tensor on the CPU. None for anything that needs a closer look."""
    if type(value) is not getattr(sys.modules.get("torch"), "Tensor", None) or not value.is_cpu:
        return None
    try:
        return None if value.requires_grad else value.numpy()
    except (TypeError, RuntimeError):
        return None


def is_dask(value: Any) -> bool:
    return isinstance(value, getattr(sys.modules.get("dask.array"), "Array", ()))


def is_on_gpu(value: Any) -> bool:
    if is_torch(value):
        return bool(value.is_cuda)
    # The class is asked, since an array builds its interface anew each time. The first is Numba's mark.
    return hasattr(type(value), "__cuda_ndarray__") or hasattr(type(value), "__cuda_array_interface__")


def refuse_gpu(name: str, value: Any) -> None:
    if is_on_gpu(value):
        raise ArgumentTypeError(f"{name} is on a GPU, but this runs on the CPU only; copy it there first")


def host_array(name: str, value: Any) -> Any:
    """An array of a dtype that kernels take. None, a QTensor and Python numbers stay as they are."""
    if value is None or isinstance(value, QTensor) or is_python(value):
        return value
    refuse_gpu(name, value)
    if is_torch(value):
        value = _from_torch(name, value)
    elif isinstance(value, np.ma.MaskedArray):
        raise ArgumentTypeError(
            f"{name} is a masked array, whose mask would be lost; pass {name}.filled(value)"
        )
    try:
        array: Array = value if isinstance(value, Constant) else np.asarray(value)
    except (TypeError, ValueError) as error:
        raise ArgumentTypeError(f"{name} is not an array: {error}") from None
    if not array.dtype.isnative:
        array = array.astype(array.dtype.newbyteorder())
    dtype_name(name, array)
    return array if is_aligned(array) else array.copy()


def is_aligned(array: Array) -> bool:
    """NumPy's flag overlooks the stride of an axis of length 1."""
    flags = array.flags
    return flags.aligned and (flags.c_contiguous or not any(step % array.itemsize for step in array.strides))


def lost_gradient(name: str) -> ArgumentTypeError:
    return ArgumentTypeError(
        f"{name} requires grad, which this function would lose; use the one in the package's `torch` module, "
        f"or pass {name}.detach()"
    )


def _from_torch(name: str, tensor: Any) -> Array:
    if tensor.requires_grad and sys.modules["torch"].is_grad_enabled():
        raise lost_gradient(name)
    try:
        array: Array = tensor.detach().resolve_neg().numpy()
    except (TypeError, RuntimeError):
        raise ArgumentTypeError(
            f"{name} is a {tensor.dtype} tensor on {tensor.device} with layout {tensor.layout}, "
            "but must be a dense tensor of floats, integers or bool"
        ) from None
    return array
