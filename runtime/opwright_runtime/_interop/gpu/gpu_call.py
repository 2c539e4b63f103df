"""A plan at the sizes of one layout of device arrays."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..._cuda.run.program import CardProgram
from ..._errors import ExecutionError, TooLargeError
from ..._tensors import TensorType
from .gpu_plan import GpuPlan, Placed
from .libraries import ArrayLibrary, Torch


class GpuCall:
    def __init__(
        self,
        plan: GpuPlan,
        sizes: Sequence[int],
        library: ArrayLibrary,
        device: Any,
        arrays: Sequence[Placed],
    ) -> None:
        self.plan, self.library, self.device, self._sizes = plan, library, device, sizes
        self.views, self._first_offsets = [each.view for each in arrays], [each.before for each in arrays]
        shapes = plan.shapes_at(*sizes)
        self.results = [TensorType(shape, view.dtype) for shape, view in zip(shapes, plan.results)]
        self.allocators = [
            library.allocator(device, shape, view.dtype) for shape, view in zip(shapes, plan.results)
        ]
        if any(first.is_dense and first.type == made for first, made in zip(self.views[:1], self.results)):
            self.allocators[0] = library.empty_like or self.allocators[0]
        self._program: CardProgram | None = None
        self._is_aligned = not any(self._first_offsets)
        self.is_new = True

    @property
    def program(self) -> CardProgram:
        if self._program is None:
            program = self.plan.program_at(self._sizes)
            self._scratch = self.library.allocator(self.device, (program.arena_bytes,), "uint8")
            self._program = program
        return self._program

    def run(self, arrays: Sequence[Any], addresses: list[int]) -> Any:
        first, library = arrays[0], self.library
        if self.plan.aliases:
            return library.reshaped(first, self.results[0].shape)
        results = [self.allocate(number, first) for number in range(len(self.results))]
        stream = library.stream(self.device, arrays)
        self.launch(addresses, [*map(library.address, results)], first, stream)
        library.hand_back(self.device, stream, arrays)
        return tuple(results) if self.plan.is_tuple else results[0]

    def repeated(self) -> Callable[[list[int], None], Any] | None:
        """Where it is one launch on PyTorch's tensors, the same with as little Python as can be."""
        library, device, plan = self.library, self.device, self.plan
        if plan.aliases or plan.is_tuple or not (isinstance(library, Torch) and self.program.is_single):
            return None
        [result], [launch] = self.results, self.program.runners
        allocate = partial(library.allocator(device, (0,), result.dtype)(None).new_empty, result.shape)
        stream = library.current_stream

        def run(addresses: list[int], out: None) -> Any:
            try:
                addresses.append((y := allocate()).data_ptr())
                launch(addresses, stream(device))
            except (RuntimeError, ExecutionError):  # no memory, or this thread has another context
                return None
            return y

        return run

    def allocate(self, number: int, first: Any) -> Any:
        try:
            return self.allocators[number](first)
        except Exception as error:
            raise self._too_large(error) from error

    def _too_large(self, error: Exception) -> TooLargeError:
        shapes = ", ".join(str(each.shape) for each in self.results)
        return TooLargeError(
            f"{self.library.name} could not allocate for a result of shape {shapes}: {error}"
        )

    def launch(self, addresses: list[int], results: list[int], first: Any, stream: int) -> None:
        """`results` are the addresses of their buffers."""
        program = self._program or self.program
        if not self._is_aligned:
            addresses = [each - first_offset for each, first_offset in zip(addresses, self._first_offsets)]
        if not program.arena_bytes:
            return program.run(addresses + results, 0, stream)
        try:
            scratch = self._scratch(first)
        except Exception as error:
            raise self._too_large(error) from error
        # Each library keeps freed memory from other streams until this one is done with it.
        return program.run(addresses + results, self.library.address(scratch), stream)
