"""A prepared call on NumPy's arrays."""

import copy
import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from .._dtypes import STORAGE, Array
from .._host import target
from .._host.results import allocator
from .._ir.open_numbers import OpenNumber
from .._ir.signature import Tensor
from .._ir.sizes import index
from .._ir.views import fresh
from .._plan.device import cpu
from .._tensors import QTensor
from .prepared import Prepared

if TYPE_CHECKING:
    from .op import Op


class HostCall(Prepared):
    """It runs once `sized` has given it the shapes of its results."""

    allocators: list[Callable[[], Array]]
    simple_out: tuple[np.dtype[Any], tuple[int, ...]] | None

    def __init__(
        self,
        op: "Op",
        given: Sequence[tuple[Tensor, Any]],
        taken: Sequence[int],
        attrs: Mapping[str, Any],
        out_quant: Any,
        updated: Mapping[int, int],
    ) -> None:
        super().__init__(op, cpu(), given, taken, attrs, out_quant, updated)
        hash((*(view.quant for view in self.results), *self.trims))  # fixes an open attr that decides them
        self.results = [replace(view, shape=tuple(map(index, view.shape))) for view in self.results]
        self._numbers = itertools.count()  # of the kernels' launches
        self._open_words: list[tuple[int, int, OpenNumber]] = []
        self.program = None if self.aliases else self.link()
        self._quants = [(number, view.quant) for number, view in enumerate(self.results) if view.quant]
        is_native = self.program is not None and not target.BOUNDS_CHECKED
        self.takes_addresses = (
            is_native and not (self.trims or self._quants) and op.signature.kind != "reshape"
        )
        self.is_simple = not (self.is_tuple or self.trims or self._quants)

    def sized(self, shapes: Sequence[tuple[int, ...]], program: Any) -> "HostCall":
        other = object.__new__(HostCall)
        vars(other).update(vars(self), program=program)
        other.results = [fresh(shape, v.dtype, v.quant) for shape, v in zip(shapes, self.results)]
        other.allocators = [allocator(view.shape, view.dtype) for view in other.results]
        # The dtype and shape of an `out` that the kernels can write to as they go.
        is_direct = self.is_simple and not self.can_fail
        other.simple_out = (STORAGE[self.results[0].dtype], shapes[0]) if is_direct else None
        return other

    def with_numbers(self, attrs: Mapping[str, float]) -> "HostCall":
        """The same plan with other values of its open attrs."""
        if not self._open_words or self.program is None:
            return self
        other = copy.copy(self)
        starts = self.program.frame_starts
        changes = [(starts[launch] + place, word.formula(attrs)) for launch, place, word in self._open_words]
        other.program = self.program.with_words(changes)
        return other

    def _as_linked(self, launch: Any) -> Any:
        if launch.body:
            return replace(launch, body=tuple(map(self._as_linked, launch.body)))
        number = next(self._numbers)
        if isinstance(launch.frame, np.ndarray) or OpenNumber not in map(type, launch.frame):
            return launch
        frame = list(launch.frame)
        for place, word in enumerate(frame):
            if type(word) is OpenNumber:
                self._open_words.append((number, place, word))
                frame[place] = word.value
        return replace(launch, frame=frame)

    def launch(self, *arrays: Array) -> None:
        """Takes the arguments and then the results."""
        if self.program is None:
            np.copyto(arrays[-1], arrays[0].reshape(arrays[-1].shape))
        else:
            self.program.run(*arrays)

    def allocate(self, result: int) -> Array:
        return self.allocators[result]()

    def run(self, arrays: Sequence[Array]) -> list[Array]:
        if self.aliases:
            return [arrays[0].reshape(self.results[0].shape)]
        results = [allocate() for allocate in self.allocators]
        self.launch(*arrays, *results)
        for number, axis in reversed(self.trims):
            results[number] = results[number][(slice(None),) * axis + (slice(results.pop().item()),)].copy()
        return results

    def runner(self, count: int) -> Callable[..., Any]:
        """A function of `count` arguments that returns the op's result, with as little Python as can be."""
        if self.is_tuple or self.trims:
            return self._general
        taken, allocate, quant = self.taken, self.allocators[0], self.results[0].quant
        if self.aliases and quant is None:
            shape = self.results[0].shape
            return lambda *arguments: arguments[taken[0]].reshape(shape)
        if self.program is None:
            return self._general
        launch = self.program.run

        def one(x: Array) -> Array:
            launch(x, y := allocate())
            return y

        def two(a: Array, b: Array) -> Array:
            launch(a, b, y := allocate())
            return y

        def several(*arrays: Array) -> Array:
            launch(*arrays, y := allocate())
            return y

        def some(*arguments: Any) -> Array:
            launch(*map(arguments.__getitem__, taken), y := allocate())
            return y

        by_count: dict[int, Callable[..., Array]] = {1: one, 2: two}
        run = by_count.get(count, several) if len(taken) == count else some
        return run if quant is None else lambda *arguments: QTensor._trusted(run(*arguments), quant)

    def _general(self, *arguments: Any) -> Any:
        results: list[Any] = self.run([arguments[number] for number in self.taken])
        for number, quant in self._quants:
            results[number] = QTensor._trusted(results[number], quant)
        return tuple(results) if self.is_tuple else results[0]
