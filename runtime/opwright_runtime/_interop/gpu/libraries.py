"""The libraries whose device arrays an op takes: how each describes, allocates and orders them."""

import importlib
import math
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..._arrays import as_array, check_writable, is_on_gpu, mark_written, refuse_derivatives, refuse_mask
from ..._critical import critical_section
from ..._cuda.frames.launch import ALIGNMENT, target
from ..._cuda.run import driver
from ..._cuda.run.card import Card, entered
from ..._dtypes import NAMES, STORAGE, Array, itemsize
from ..._errors import ArgumentError, ArgumentTypeError
from ..._host.memory import aligned_bytes
from ..._ir.views import dense_strides

# The device, the address modulo ALIGNMENT, the dtype, the shape and the strides, as the library has them.
ArrayLayout = tuple[Any, int, Any, Sequence[int], Sequence[int]]
# Takes the call's first array, since Numba keeps the stream there.
Allocator = Callable[[Any], Any]


class ArrayLibrary:
    """The defaults are for arrays that are like NumPy's."""

    name: str
    strides_count_bytes = True
    empty_like: Allocator | None = None  # where that is quicker than `allocator`

    def describe(self, name: str, array: Any) -> tuple[int, ArrayLayout]:
        """The address of the first element, and all else that a plan depends on."""
        raise NotImplementedError

    def address(self, array: Any) -> int:
        raise NotImplementedError

    def stream(self, device: Any, arrays: Sequence[Any]) -> int:
        """The one to launch on. It comes after the work so far on all the arrays."""
        raise NotImplementedError

    def hand_back(self, device: Any, stream: int, arrays: Sequence[Any]) -> None:
        """Later work on the arrays comes after what has been launched on the stream."""

    def allocator(self, device: Any, shape: tuple[int, ...], dtype: str) -> Allocator:
        raise NotImplementedError

    def dtype_name(self, dtype: Any) -> str:
        return NAMES[dtype] if dtype in NAMES else str(dtype)

    def card(self, device: Any) -> Card:
        return driver.gpu(device)

    def reshaped(self, array: Any, shape: tuple[int, ...]) -> Any:
        """A view of a dense array."""
        return array.reshape(shape)

    def to_host(self, array: Any) -> Array:
        return np.asarray(array.copy_to_host())

    def check_writable(self, array: Any) -> None:
        pass

    def mark_written(self, arrays: Sequence[Any]) -> None:
        pass


class Torch(ArrayLibrary):
    name, strides_count_bytes = "PyTorch", False

    def __init__(self) -> None:
        self._torch = torch = sys.modules["torch"]
        self.address = torch.Tensor.data_ptr  # type: ignore[method-assign]
        self.empty_like = torch.empty_like
        # The public way builds a Stream object, which takes as long as a launch.
        self.current_stream: Callable[[int], int] = getattr(
            torch._C,
            "_cuda_getCurrentRawStream",
            lambda device: torch.cuda.current_stream(device).cuda_stream,
        )

    def describe(self, name: str, array: Any) -> tuple[int, ArrayLayout]:
        if type(array) is not self._torch.Tensor:
            refuse_mask(name, array)
        refuse_derivatives(name, array)
        try:
            address = array.data_ptr()
            layout = array.get_device(), address % ALIGNMENT, array.dtype, array.shape, array.stride()
        except RuntimeError:
            raise ArgumentTypeError(f"{name} has layout {array.layout}, but must be a dense tensor") from None
        if array.is_neg():
            raise ArgumentTypeError(f"{name} is a view that negates lazily; pass {name}.resolve_neg()")
        return address, layout

    def dtype_name(self, dtype: Any) -> str:
        return str(dtype).removeprefix("torch.")

    def stream(self, device: int, arrays: Sequence[Any]) -> int:
        return self.current_stream(device)

    def allocator(self, device: int, shape: tuple[int, ...], dtype: str) -> Allocator:
        empty = self._torch.empty
        kind = getattr(self._torch, dtype)
        where = self._torch.device("cuda", device)
        return lambda _: empty(shape, dtype=kind, device=where)

    def reshaped(self, array: Any, shape: tuple[int, ...]) -> Any:
        return array.view(shape)

    def to_host(self, array: Any) -> Array:
        return as_array("an input", array.detach().cpu())

    def check_writable(self, array: Any) -> None:
        check_writable(array)

    def mark_written(self, arrays: Sequence[Any]) -> None:
        mark_written(arrays)


class _CuPy(ArrayLibrary):
    name = "CuPy"

    def __init__(self) -> None:
        self._cupy = sys.modules["cupy"]

    def describe(self, name: str, array: Any) -> tuple[int, ArrayLayout]:
        data = array.data
        return data.ptr, (data.device_id, data.ptr % ALIGNMENT, array.dtype, array.shape, array.strides)

    def address(self, array: Any) -> int:
        return int(array.data.ptr)

    def stream(self, device: int, arrays: Sequence[Any]) -> int:
        return int(self._cupy.cuda.get_current_stream(device).ptr)

    def allocator(self, device: int, shape: tuple[int, ...], dtype: str) -> Allocator:
        cupy, kind = self._cupy, STORAGE[dtype]

        def allocate(_: Any) -> Any:
            if cupy.cuda.runtime.getDevice() == device:
                return cupy.ndarray(shape, kind)
            with cupy.cuda.Device(device):
                return cupy.ndarray(shape, kind)

        return allocate

    def to_host(self, array: Any) -> Array:
        return np.asarray(array.get())


class _Numba(ArrayLibrary):
    """Its arrays, and any with the CUDA Array Interface. Each has a stream, and a call takes the first's."""

    name = "Numba"

    @critical_section()
    def __init__(self) -> None:
        self._cuda = importlib.import_module("numba.cuda")

    def _own(self, array: Any) -> Any:
        if hasattr(array, "__cuda_ndarray__"):
            return array
        interface = array.__cuda_array_interface__
        if not {"shape", "typestr", "data"} <= interface.keys() or interface.get("mask") is not None:
            raise ArgumentTypeError(
                f"the CUDA Array Interface of a {type(array).__name__} has a mask, or lacks a key"
            )
        return self._cuda.from_cuda_array_interface(interface, owner=array, sync=False)

    def check_writable(self, array: Any) -> None:
        if not hasattr(array, "__cuda_ndarray__") and array.__cuda_array_interface__["data"][1]:
            raise ArgumentError("out is read-only")

    def describe(self, name: str, array: Any) -> tuple[int, ArrayLayout]:
        address = self.address(array := self._own(array))
        device = driver.device_of(address) if address else self._cuda.current_context().device.id
        return address, (int(device), address % ALIGNMENT, array.dtype, array.shape, array.strides)

    def address(self, array: Any) -> int:
        return int(self._own(array).device_ctypes_pointer.value or 0)

    def _streams(self, arrays: Sequence[Any]) -> list[int]:
        return list(dict.fromkeys(int(self._own(array).stream) for array in arrays))

    def stream(self, device: int, arrays: Sequence[Any]) -> int:
        first, *others = self._streams(arrays)
        for other in others:
            self.card(device).order(other, first)
        return first

    def hand_back(self, device: int, stream: int, arrays: Sequence[Any]) -> None:
        for other in self._streams(arrays)[1:]:
            self.card(device).order(stream, other)

    def allocator(self, device: int, shape: tuple[int, ...], dtype: str) -> Allocator:
        def allocate(first: Any) -> Any:
            with self._cuda.gpus[device]:
                return self._cuda.device_array(shape, STORAGE[dtype], stream=self._own(first).stream)

        return allocate

    def reshaped(self, array: Any, shape: tuple[int, ...]) -> Any:
        # Its own reshape refuses empty and 0-d arrays.
        array = self._own(array)
        strides = tuple(stride * array.dtype.itemsize for stride in dense_strides(shape))
        return type(array)(shape, strides, array.dtype, array.stream, array.gpu_data)

    def to_host(self, array: Any) -> Array:
        # Its own copy refuses negative strides.
        if (array := self._own(array)).size == 0:
            return np.empty(array.shape, array.dtype)
        spans = [stride * (size - 1) for size, stride in zip(array.shape, array.strides)]
        before, (address, layout) = -sum(span for span in spans if span < 0), self.describe("", array)
        content = np.empty(sum(map(abs, spans)) + array.dtype.itemsize, np.uint8)
        with entered(card := self.card(layout[0])):
            card.download(content, address - before, int(array.stream))
        return np.ndarray(array.shape, array.dtype, content, before, array.strides).copy()


class _NumbaSimulator(ArrayLibrary):
    """The device arrays of NUMBA_ENABLE_CUDASIM=1, which wrap NumPy's. Their device is the planned target."""

    name = "Numba's simulator"

    def __init__(self, kind: Any) -> None:
        self._kind = kind

    def describe(self, name: str, array: Any) -> tuple[int, ArrayLayout]:
        address = self.address(array)
        return address, (target.get(), address % ALIGNMENT, array.dtype, tuple(array.shape), array.strides)

    def address(self, array: Any) -> int:
        return int(array.ctypes.data)

    def card(self, device: Any) -> Card:
        from ..._cuda.run.simulator.card import simulator

        return simulator(device)

    def stream(self, device: Any, arrays: Sequence[Any]) -> int:
        return 0

    def allocator(self, device: Any, shape: tuple[int, ...], dtype: str) -> Allocator:
        def allocate(_: Any) -> Any:
            memory = aligned_bytes(math.prod(shape) * itemsize(dtype), f"a result of shape {shape}")
            memory[:] = 0xFF  # so that an element that no thread writes shows
            return self._kind(memory.view(STORAGE[dtype]).reshape(shape))

        return allocate


_by_type: dict[type, ArrayLibrary] = {}


def _library(kind: Any) -> ArrayLibrary:
    package = {base.__module__.partition(".")[0] for base in kind.__mro__}
    if "torch" in package:
        return Torch()
    if "cupy" in package:
        return _CuPy()
    return _NumbaSimulator(kind) if "numba" in package and "simulator" in kind.__module__ else _Numba()


def library_of(value: Any) -> ArrayLibrary | None:
    """None for anything on the host."""
    library = _by_type.get(type(value))
    if library is None:
        return _by_type.setdefault(type(value), _library(type(value))) if is_on_gpu(value) else None
    return library if type(library) is not Torch or value.is_cuda else None
