"""A GPU, through the CUDA driver. A launch is one call of it, on raw addresses."""

import ctypes
import sys
import threading
import weakref
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint, c_uint64, c_void_p
from functools import cache
from typing import Any

import numpy as np

from ..._dtypes import Array
from ..._errors import ExecutionError, TooLargeError, UnsupportedError
from ..compiler.cubins import Recipe, machine_code, recipe_of
from ..frames.launch import AddressParam, GridLaunch, Target
from ..frames.trees import leaves
from .card import Runner

LIBRARY = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"
_OLDEST = (8, 0)
_OUT_OF_MEMORY = 2
# The driver's numbers for the attributes of a device, a function and a pointer.
_PROCESSORS, _MAJOR, _MINOR, _MOST_SHARED_BYTES = 16, 75, 76, 97
_DYNAMIC_SHARED_BYTES = 8
_DEVICE_OF_POINTER = 9


class _Configuration(ctypes.Structure):
    """CUlaunchConfig."""

    _fields_ = (
        ("grid", c_uint * 3),
        ("block", c_uint * 3),
        ("shared_bytes", c_uint),
        ("stream", c_void_p),
        ("attributes", c_void_p),
        ("attribute_count", c_uint),
    )


@cache
def _driver() -> Any:
    advice = "install an NVIDIA driver, or move the arrays to the CPU"
    try:
        driver = ctypes.CDLL(LIBRARY)
    except OSError:
        raise ExecutionError(f"the CUDA driver ({LIBRARY}) was not found; {advice}") from None
    if status := driver.cuInit(0):
        raise ExecutionError(f"the CUDA driver found no usable GPU (error {status}); {advice}")
    return driver


def _driver_error(name: str, status: int) -> Exception:
    text = c_char_p()
    _driver().cuGetErrorString(status, byref(text))
    kind = TooLargeError if status == _OUT_OF_MEMORY else ExecutionError
    return kind(f"{name} failed with CUDA error {status}: {(text.value or b'unknown').decode()}")


def _call(name: str, *arguments: Any) -> None:
    if status := getattr(_driver(), name)(*arguments):
        raise _driver_error(name, status)


def _result(kind: Any, name: str, *arguments: Any) -> Any:
    value = kind()
    _call(name, byref(value), *arguments)
    return value


def device_of(address: int) -> int:
    return int(_result(c_int, "cuPointerGetAttribute", _DEVICE_OF_POINTER, c_uint64(address)).value)


class Gpu:
    """It works in the primary context, as PyTorch, CuPy and Numba do."""

    def __init__(self, number: int) -> None:
        device = _result(c_int, "cuDeviceGet", number)
        major, minor, processors, shared_bytes = (
            _result(c_int, "cuDeviceGetAttribute", attribute, device).value
            for attribute in (_MAJOR, _MINOR, _PROCESSORS, _MOST_SHARED_BYTES)
        )
        if (major, minor) < _OLDEST:
            raise UnsupportedError(
                f"cuda:{number} has compute capability {major}.{minor}, but the kernels need 8.0 or later; "
                "move the arrays to the CPU"
            )
        self.target = Target((major, minor), processors, shared_bytes)
        self._context = _result(c_void_p, "cuDevicePrimaryCtxRetain", device)
        self._get_context = _driver().cuCtxGetCurrent
        self._functions: dict[Recipe, c_void_p] = {}

    def enter(self) -> bool:
        context = c_void_p()
        self._get_context(byref(context))
        if context.value == self._context.value:
            return False
        _call("cuCtxPushCurrent_v2", self._context)
        return True

    def leave(self) -> None:
        _result(c_void_p, "cuCtxPopCurrent_v2")

    def _function(self, recipe: Recipe) -> c_void_p:
        if recipe not in self._functions:
            module = _result(c_void_p, "cuModuleLoadData", machine_code(recipe, self.target.capability))
            function = _result(c_void_p, "cuModuleGetFunction", module, recipe.kernel.factory.encode())
            _call("cuFuncSetAttribute", function, _DYNAMIC_SHARED_BYTES, recipe.shared_bytes)
            self._functions[recipe] = function
        return self._functions[recipe]

    def runner(self, launch: GridLaunch, numbers: Sequence[int]) -> Runner:
        function, values = self._function(recipe_of(launch)), list(leaves(launch.arguments))
        words = (c_uint64 * len(values))()
        addresses = [(n, value.offset) for n, value in enumerate(values) if isinstance(value, AddressParam)]
        patches = [(n, number, offset) for (n, offset), number in zip(addresses, numbers)]
        with np.errstate(over="ignore"):
            for n, value in enumerate(values):
                if not isinstance(value, AddressParam):
                    words[n] = int.from_bytes(np.array(value.value).astype(value.dtype).tobytes(), "little")
        parameters = (c_void_p * len(values))(*(ctypes.addressof(words) + 8 * n for n in range(len(values))))
        configuration = _Configuration((launch.blocks, 1, 1), (launch.threads, 1, 1), launch.shared_bytes)
        reference, start, lock = byref(configuration), _driver().cuLaunchKernelEx, threading.Lock()

        def run(buffers: Sequence[int], stream: int) -> None:
            with lock:  # the driver has copied the words by the time that it returns
                for n, number, offset in patches:
                    words[n] = buffers[number] + offset
                configuration.stream = stream
                if status := start(reference, function, parameters, None):
                    raise _driver_error(launch.kernel.factory, status)

        return run

    def upload(self, array: Array, owner: Any) -> int:
        address = _result(c_uint64, "cuMemAlloc_v2", c_size_t(max(array.nbytes, 1)))
        weakref.finalize(owner, self._free, address).atexit = False
        _call("cuMemcpyHtoD_v2", address, c_void_p(array.ctypes.data), c_size_t(array.nbytes))
        _call("cuStreamSynchronize", None)  # the copy may be still on its way, and other streams do not wait
        return int(address.value)

    def _free(self, address: c_uint64) -> None:
        entered = self.enter()
        _driver().cuCtxSynchronize()  # a launch may still be reading it
        _driver().cuMemFree_v2(address)
        if entered:
            self.leave()

    def is_capturing(self, stream: int) -> bool:
        _call("cuStreamIsCapturing", c_void_p(stream), byref(status := c_int()))
        return bool(status.value)

    def clear(self, address: int, nbytes: int, stream: int) -> None:
        _call("cuMemsetD8Async", c_uint64(address), 0, c_size_t(nbytes), c_void_p(stream))

    def download(self, address: int, nbytes: int, stream: int) -> bytes:
        content = ctypes.create_string_buffer(nbytes)
        _call("cuMemcpyDtoHAsync_v2", content, c_uint64(address), c_size_t(nbytes), c_void_p(stream))
        _call("cuStreamSynchronize", c_void_p(stream))
        return content.raw


gpu = cache(Gpu)
