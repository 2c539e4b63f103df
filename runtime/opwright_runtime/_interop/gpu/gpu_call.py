"""A prepared call on device arrays."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ..._calls.prepared import Prepared
from ..._cuda.device import Cuda
from ..._cuda.frames.launch import ALIGNMENT
from ..._cuda.run.program import CardProgram
from ..._dtypes import UNQUANTIZED, itemsize
from ..._errors import ArgumentError, ArgumentTypeError, TooLargeError, UnsupportedError
from ..._ir.signature import Tensor
from ..._ir.views import Buffer, View, constant
from .libraries import ArrayLayout, ArrayLibrary

if TYPE_CHECKING:
    from ..._calls.op import Op


def view_of(library: ArrayLibrary, name: str, layout: ArrayLayout) -> tuple[View, int]:
    """The view, and the bytes from the start of its buffer to its first element."""
    _, misalignment, kind, shape, strides = layout
    dtype = library.dtype_name(kind)
    if dtype not in UNQUANTIZED:
        raise ArgumentTypeError(
            f"{name} is {dtype}, which has no CUDA kernels; convert it to float16 or float32"
        )
    item = itemsize(dtype)
    if library.strides_count_bytes:
        if any(count % item for count in (misalignment, *strides)):
            raise ArgumentError(f"the elements of {name} are not aligned; pass a copy")
        strides = [stride // item for stride in strides]
    spans = [stride * (size - 1) for size, stride in zip(shape, strides)] if math.prod(shape) else []
    before = -sum(span for span in spans if span < 0) * item
    before += (misalignment - before) % ALIGNMENT
    elements_onwards = sum(span for span in spans if span > 0) + 1 if math.prod(shape) else 0
    buffer = Buffer(before + elements_onwards * item)
    return View(buffer, dtype, tuple(shape), tuple(strides), before // item), before


def on_the_host(name: str) -> ArgumentError:
    return ArgumentError(f"{name} is on the CPU, but other arrays are on a GPU; move them all to one device")


class GpuCall(Prepared):
    """`layouts` has the arguments that are on the device, by number. The others are constants of the plan."""

    def __init__(
        self,
        op: "Op",
        library: ArrayLibrary,
        device: Any,
        given: Sequence[tuple[Tensor, Any]],
        layouts: Mapping[int, ArrayLayout],
        read: Mapping[int, np.ndarray[Any, Any]],
        attrs: Mapping[str, Any],
    ) -> None:
        self.library, self.device = library, device
        placed = {n: view_of(library, given[n][0].name, layout) for n, layout in layouts.items()}
        self._first_offsets = [first_offset for _, first_offset in placed.values()]
        on_host = {n: constant(np.array(v)) for n, (_, v) in enumerate(given) if isinstance(v, np.ndarray)}
        known = (
            {n: view for n, (view, _) in placed.items()} | on_host | {n: constant(v) for n, v in read.items()}
        )
        arguments = [(tensor, known.get(n, value)) for n, (tensor, value) in enumerate(given)]
        taken = [number for number in placed if number not in read]
        super().__init__(op, Cuda(library.card(device)), arguments, taken, attrs)
        # A run is given every device array, even one that the plan has read.
        self.views = [view for view, _ in placed.values()]
        self.aliases = self.aliases and taken[0] == min(placed) and self.views[0].is_dense
        if any(view.quant for view in self.results):
            raise UnsupportedError("quantised tensors have no CUDA kernels; move the arrays to the CPU")
        loaded = {view.buffer for launch in self.launches for view in launch.reads}
        for number, view in on_host.items():
            if view.ndim and view.buffer in loaded:
                raise on_the_host(given[number][0].name)
        self._allocators = [library.allocator(device, view.shape, view.dtype) for view in self.results]
        if any(
            first.is_dense and first.type == made.type for first, made in zip(self.views[:1], self.results)
        ):
            self._allocators[0] = library.empty_like or self._allocators[0]
        self._program: CardProgram | None = None
        self._single: CardProgram | None = None  # the program, where it is one launch with one result
        self._is_aligned = not any(self._first_offsets)

    @property
    def program(self) -> CardProgram:
        if self._program is None:
            program: CardProgram = self.link()
            self._scratch = self.library.allocator(self.device, (program.arena_bytes,), "uint8")
            if program.is_single and self._is_aligned and not (self.is_tuple or self.aliases):
                self._single = program
            self._program = program
        return self._program

    def run(self, arrays: Sequence[Any], addresses: list[int]) -> Any:
        first = arrays[0]
        if (program := self._single) is not None:
            library = self.library
            try:
                result = self._allocators[0](first)
            except Exception as error:
                raise self._too_large(error) from error
            addresses.append(library.address(result))
            program.run_single(addresses, library.stream(self.device, arrays))
            return result
        if self.aliases:
            return self.library.reshaped(first, self.results[0].shape)
        results = self.allocate(first)
        self.launch(addresses, results, first, self.library.stream(self.device, arrays))
        return tuple(results) if self.is_tuple else results[0]

    def allocate(self, first: Any) -> list[Any]:
        try:
            return [allocate(first) for allocate in self._allocators]
        except Exception as error:
            raise self._too_large(error) from error

    def _too_large(self, error: Exception) -> TooLargeError:
        shapes = ", ".join(str(view.shape) for view in self.results)
        return TooLargeError(
            f"{self.library.name} could not allocate for a result of shape {shapes}: {error}"
        )

    def launch(self, addresses: list[int], results: Sequence[Any], first: Any, stream: int) -> None:
        program, address = self._program or self.program, self.library.address
        if not self._is_aligned:
            addresses = [each - first_offset for each, first_offset in zip(addresses, self._first_offsets)]
        buffers = [*addresses, *map(address, results)]
        if not program.arena_bytes:
            return program.run(buffers, 0, stream)
        try:
            scratch = self._scratch(first)
        except Exception as error:
            raise self._too_large(error) from error
        # Each library keeps freed memory from other streams until this one is done with it.
        return program.run(buffers, address(scratch), stream)
