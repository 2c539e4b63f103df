"""Other libraries' arrays. `as_array` is the one way in, so that no entry drops a mask or a derivative."""

import reprlib
import sys
from collections import UserList, deque
from collections.abc import Iterable
from typing import Any

import numpy as np

from ._dtypes import STORAGE, Array
from ._errors import ArgumentError, ArgumentTypeError, UnsupportedError

_NUMBERS = frozenset({int, float, bool})
_NESTING = (list, tuple, deque, UserList)
_MOST_AXES = 64  # as in NumPy
_DLPACK_CPU = 1


def as_array(name: str, value: Any, depth: int = 0) -> Array:
    """A plain NumPy array in the machine's byte order, with no copy where that is possible."""
    array = value if type(value) is np.ndarray else _convert(name, value, depth)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder())


def is_torch(value: Any) -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.Tensor)


def is_dask(value: Any) -> bool:
    return isinstance(value, getattr(sys.modules.get("dask.array"), "Array", ()))


def is_on_gpu(value: Any) -> bool:
    if is_torch(value):
        return bool(value.is_cuda)
    kind = type(value)
    if hasattr(kind, "__cuda_ndarray__"):  # Numba's mark
        return True
    if not hasattr(kind, "__cuda_array_interface__"):
        return False
    # A class may serve both devices, as JAX's does. The interface is slow to build, so it is asked for last.
    if hasattr(kind, "__dlpack_device__"):
        return bool(value.__dlpack_device__()[0] != _DLPACK_CPU)
    return hasattr(value, "__cuda_array_interface__")


def viewed_tensor(value: Any) -> Array | None:
    """The memory of a plain PyTorch tensor, for one call. None for anything that needs a closer look."""
    if type(value) is not getattr(sys.modules.get("torch"), "Tensor", None) or not has_memory(value):
        return None
    dtype = str(value.dtype).removeprefix("torch.")
    if value.requires_grad or has_tangent(value) or dtype not in STORAGE or value.is_quantized:
        return None
    if not value.numel():
        return np.empty(value.shape, STORAGE[dtype])
    return np.asarray(Loan(value)).view(STORAGE[dtype])


class Loan:
    """A tensor's memory. Its own `numpy` would forbid it ever to be resized again."""

    def __init__(self, tensor: Any) -> None:
        self.tensor, item = tensor, tensor.element_size()
        self.__array_interface__ = {
            "version": 3,
            "shape": tuple(tensor.shape),
            "typestr": f"i{item}",
            "strides": tuple(item * stride for stride in tensor.stride()),
            "data": (tensor.data_ptr(), False),
        }


def has_memory(tensor: Any) -> bool:
    """Whether its values lie on the CPU as its strides say."""
    try:
        is_dense = tensor.is_cpu and not (tensor.is_neg() or tensor.is_nested or tensor.is_mkldnn)
        return is_dense and bool(tensor.data_ptr() or not tensor.numel())
    except RuntimeError:  # it is sparse, or a transform's wrapper
        return False


def as_tensor(array: Array) -> Any:
    """A PyTorch tensor on the array's memory."""
    torch = sys.modules["torch"]
    if array.dtype.kind == "V":
        return torch.from_numpy(array.view(np.int16)).view(torch.bfloat16)
    return torch.from_numpy(array)


def has_tangent(tensor: Any) -> bool:
    forward = sys.modules["torch.autograd.forward_ad"]
    # Unpacking takes as long as a small call, and outside a dual level it finds nothing.
    return getattr(forward, "_current_level", 0) >= 0 and forward.unpack_dual(tensor).tangent is not None


def refuse_mask(name: str, value: Any) -> None:
    """An array class with a `mask` is NumPy's MaskedArray, or one like it, such as Astropy's."""
    if isinstance(value, np.ndarray) and hasattr(type(value), "mask"):
        raise ArgumentTypeError(f"{name} is a masked array, whose mask would be lost; use its .filled(value)")
    if isinstance(value, getattr(sys.modules.get("torch.masked"), "MaskedTensor", ())):
        raise ArgumentTypeError(
            f"{name} is a masked tensor, whose mask would be lost; use its .to_tensor(value)"
        )


def refuse_tangent(name: str, tensor: Any) -> None:
    if has_tangent(tensor):
        raise UnsupportedError(f"{name} has a tangent, but gradients run only in reverse mode")


def refuse_derivatives(name: str, tensor: Any) -> None:
    if tensor.requires_grad and sys.modules["torch"].is_grad_enabled():
        raise ArgumentTypeError(
            f"{name} requires grad, which would be lost here; use its .detach(), "
            "or give it by itself to a function of the package's `torch` module"
        )
    refuse_tangent(name, tensor)


def check_writable(tensor: Any) -> None:
    """PyTorch's own rules for `out=`."""
    refuse_mask("out", tensor)
    refuse_derivatives("out", tensor)
    if tensor.is_inference() and not sys.modules["torch"].is_inference_mode_enabled():
        raise ArgumentError("out is an inference tensor, which can be written only in inference mode")
    if tensor.is_neg():
        raise ArgumentTypeError("out is a view that negates lazily, which cannot be written")


def mark_written(tensors: Iterable[Any]) -> None:
    """Autograd then refuses a backward pass that needs the old values. It passes over inference tensors."""
    sys.modules["torch.autograd.graph"].increment_version(tensors)


def _convert(name: str, value: Any, depth: int) -> Array:
    if isinstance(value, np.generic):
        return np.asarray(value)
    if isinstance(value, _NESTING):
        return _stack(name, value, depth)
    if is_on_gpu(value):
        raise ArgumentTypeError(f"{name} is on a GPU, but this runs on the CPU only; copy it there first")
    if is_torch(value):
        return _from_torch(name, value)
    if is_dask(value):  # its own conversion drops the masks of its blocks
        return as_array(name, value.compute())
    try:
        has_only_dlpack = hasattr(value, "__dlpack__") and not hasattr(value, "__array__")
        array = np.from_dlpack(value) if has_only_dlpack else np.asanyarray(value)
    except (TypeError, ValueError, BufferError) as error:
        raise ArgumentTypeError(f"{name} is not an array: {error}") from None
    refuse_mask(name, array)
    return np.asarray(array)


def _stack(name: str, items: Iterable[Any], depth: int) -> Array:
    if depth >= _MOST_AXES:
        raise ArgumentError(f"{name} is nested too deeply, since an array has at most {_MOST_AXES} axes")
    members = items
    if not _NUMBERS.issuperset(map(type, items)):
        member_name = name if depth else f"{name} has a member that"
        members = [
            item if type(item) in _NUMBERS else as_array(member_name, item, depth + 1) for item in items
        ]
    try:
        return np.asarray(members)
    except ValueError:
        raise ArgumentError(f"{name} is {reprlib.repr(items)}, whose rows differ in length") from None


def _from_torch(name: str, tensor: Any) -> Array:
    refuse_mask(name, tensor)
    refuse_derivatives(name, tensor)
    try:
        return _memory_of(tensor.detach().resolve_neg())
    except (TypeError, RuntimeError):
        raise ArgumentTypeError(
            f"{name} is a {tensor.dtype} tensor on {tensor.device} with layout {tensor.layout}, "
            "but must be a dense tensor of floats, integers or bool"
        ) from None


def _memory_of(tensor: Any) -> Array:
    torch = sys.modules["torch"]
    is_brain = tensor.dtype is torch.bfloat16  # which PyTorch does not hand to NumPy
    array: Array = tensor.view(torch.int16).numpy().view(STORAGE["bfloat16"]) if is_brain else tensor.numpy()
    return array
