"""A GPU, through the CUDA driver. A launch is one call of it, on raw addresses."""

import ctypes
import itertools
import threading
from collections.abc import Callable, Sequence
from ctypes import byref, c_float, c_int, c_size_t, c_uint, c_uint64, c_void_p
from functools import cache

import numpy as np

from ..._dtypes import Array, is_float
from ..._errors import ArgumentError, UnsupportedError
from ..._ir.sizes import is_open
from ..compiler.cubins import Recipe, machine_code, recipe_of
from ..frames.launch import AddressParam, GridLaunch, NumberParam, Sizes, Target, known
from ..frames.trees import leaves
from .api import call, error_of, library, result
from .card import Runner, entered
from .resources import RELAXED, Allocation, Resources, StreamUses, new_event, new_stream

_OLDEST = (8, 0)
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


def device_of(address: int) -> int:
    return int(result(c_int, "cuPointerGetAttribute", _DEVICE_OF_POINTER, c_uint64(address)).value)


def _word(param: NumberParam, sizes: Sizes) -> int:
    if not is_float(param.dtype):
        return int(param.at(sizes))
    with np.errstate(over="ignore"):
        return int.from_bytes(np.array(param.at(sizes), param.dtype).tobytes(), "little")


class Gpu:
    """It works in the primary context, as PyTorch, CuPy and Numba do."""

    def __init__(self, number: int) -> None:
        if number >= (count := result(c_int, "cuDeviceGetCount").value):
            raise ArgumentError(f"there is no cuda:{number}; the last GPU is cuda:{count - 1}")
        device = result(c_int, "cuDeviceGet", number)
        major, minor, processors, shared_bytes = (
            result(c_int, "cuDeviceGetAttribute", attribute, device).value
            for attribute in (_MAJOR, _MINOR, _PROCESSORS, _MOST_SHARED_BYTES)
        )
        if (major, minor) < _OLDEST:
            raise UnsupportedError(
                f"cuda:{number} has compute capability {major}.{minor}, but the kernels need 8.0 or later; "
                "move the arrays to the CPU"
            )
        self.target = Target((major, minor), processors, shared_bytes)
        self._context = result(c_void_p, "cuDevicePrimaryCtxRetain", device)
        self._get_context = library().cuCtxGetCurrent
        self._functions: dict[Recipe, c_void_p] = {}
        self._resources = Resources(self._context)
        with self._resources.apart():
            self.stream: int = new_stream().value or 0

    def enter(self) -> bool:
        context = c_void_p()
        self._get_context(byref(context))
        if context.value == self._context.value:
            return False
        call("cuCtxPushCurrent_v2", self._context)
        return True

    def leave(self) -> None:
        result(c_void_p, "cuCtxPopCurrent_v2")

    def _function(self, recipe: Recipe) -> c_void_p:
        if recipe not in self._functions:
            module = result(c_void_p, "cuModuleLoadData", machine_code(recipe, self.target.capability))
            function = result(c_void_p, "cuModuleGetFunction", module, recipe.kernel.factory.encode())
            call("cuFuncSetAttribute", function, _DYNAMIC_SHARED_BYTES, recipe.shared_bytes)
            self._functions[recipe] = function
        return self._functions[recipe]

    def loaded(self, launch: GridLaunch, numbers: Sequence[int]) -> Callable[[Sizes], Runner]:
        function, values = self._function(recipe_of(launch)), list(enumerate(leaves(launch.arguments)))
        addresses = [(n, value.offset) for n, value in values if isinstance(value, AddressParam)]
        params = [(n, value) for n, value in values if isinstance(value, NumberParam)]
        opened = [(n, param) for n, param in params if is_open(param.value)]
        fixed, start = (c_uint64 * len(values))(), library().cuLaunchKernelEx
        for n, param in params:
            fixed[n] = 0 if is_open(param.value) else _word(param, {})

        def runner(sizes: Sizes) -> Runner:
            words = type(fixed).from_buffer_copy(fixed)
            for n, param in opened:
                words[n] = _word(param, sizes)
            patches = [(n, number, known(offset, sizes)) for (n, offset), number in zip(addresses, numbers)]
            first = ctypes.addressof(words)
            parameters = type(fixed).from_buffer(
                np.arange(first, first + 8 * len(values), 8, dtype=np.uint64).data
            )
            grid = known(launch.blocks, sizes), 1, 1
            configuration = _Configuration(grid, (launch.threads, 1, 1), launch.shared_bytes)
            reference, lock = byref(configuration), threading.Lock()

            def run(buffers: Sequence[int], stream: int) -> None:
                with lock:  # the driver has copied the words by the time that it returns
                    for n, number, offset in patches:
                        words[n] = buffers[number] + offset
                    configuration.stream = stream
                    if status := start(reference, function, parameters, None):
                        raise error_of(launch.kernel.factory, status)

            return run

        return runner

    def allocate(self, nbytes: int) -> Allocation:
        return self._resources.allocate(nbytes)

    def mapped_words(self, count: int) -> Array:
        return self._resources.mapped_words(count)

    def uses(self) -> StreamUses:
        return StreamUses(self._resources)

    def upload(self, target: int, array: Array, stream: int) -> None:
        source = c_void_p(array.ctypes.data)
        call("cuMemcpyHtoDAsync_v2", c_uint64(target), source, c_size_t(array.nbytes), c_void_p(stream))

    def download(self, array: Array, source: int, stream: int) -> None:
        target = c_void_p(array.ctypes.data)
        call("cuMemcpyDtoHAsync_v2", target, c_uint64(source), c_size_t(array.nbytes), c_void_p(stream))
        self.wait(stream)

    def copy(self, target: int, source: int, nbytes: int, stream: int) -> None:
        call("cuMemcpyDtoDAsync_v2", c_uint64(target), c_uint64(source), c_size_t(nbytes), c_void_p(stream))

    def wait(self, stream: int) -> None:
        call("cuStreamSynchronize", c_void_p(stream))

    def order(self, first: int, second: int) -> None:
        with entered(self):
            call("cuEventRecord", event := new_event(), c_void_p(first))
            call("cuStreamWaitEvent", c_void_p(second), event, 0)
            call("cuEventDestroy_v2", event)

    def is_capturing(self, stream: int) -> bool:
        call("cuStreamIsCapturing", c_void_p(stream), byref(status := c_int()))
        return bool(status.value)

    def graph(self, enqueue: Callable[[int], None]) -> Callable[[int], None]:
        with self._resources.apart():
            call("cuStreamBeginCapture_v2", stream := new_stream(), RELAXED)
            try:
                enqueue(stream.value or 0)
            finally:
                call("cuStreamEndCapture", stream, byref(graph := c_void_p()))
                call("cuStreamDestroy_v2", stream)
            executable = result(c_void_p, "cuGraphInstantiateWithFlags", graph, c_uint64(0))
            call("cuGraphDestroy", graph)

        def replay(stream: int) -> None:
            call("cuGraphLaunch", executable, c_void_p(stream))

        self._resources.when_dropped(replay, lambda: library().cuGraphExecDestroy(executable))
        return replay

    def timed(self, steps: Sequence[Callable[[int], None]], stream: int) -> list[int]:
        events = [result(c_void_p, "cuEventCreate", 0) for _ in range(len(steps) + 1)]
        try:
            call("cuEventRecord", events[0], c_void_p(stream))
            for step, event in zip(steps, events[1:]):
                step(stream)
                call("cuEventRecord", event, c_void_p(stream))
            self.wait(stream)
            pairs = itertools.pairwise(events)
            return [round(1e6 * result(c_float, "cuEventElapsedTime", *pair).value) for pair in pairs]
        finally:
            for event in events:
                call("cuEventDestroy_v2", event)


gpu = cache(Gpu)
