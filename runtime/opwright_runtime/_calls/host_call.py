"""A prepared call on NumPy's arrays."""

import copy
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from .._dtypes import STORAGE, Array, dtype_name
from .._host.results import allocator
from .._ir.open_numbers import OpenNumber
from .._ir.signature import Tensor
from .._ir.views import Buffer, View, constant
from .._plan.device import cpu
from .._tensors import QTensor, Quant
from .arrays import Constant
from .numbers import as_half_number
from .prepared import Prepared

if TYPE_CHECKING:
    from .op import Op


class Argument(NamedTuple):
    tensor: Tensor
    value: Any  # an array, or else Python numbers or None
    quant: Quant | None
    is_half_number: bool


def argument_view(array: Array, quant: Quant | None) -> View:
    strides = tuple(stride // array.itemsize for stride in array.strides)
    reach = (
        sum(abs(stride) * (size - 1) for size, stride in zip(array.shape, strides)) + 1 if array.size else 0
    )
    dtype = dtype_name(array.dtype, quant is not None)
    return View(Buffer(reach * array.itemsize), dtype, array.shape, strides, 0, quant)


class HostCall(Prepared):
    def __init__(
        self,
        op: "Op",
        given: Sequence[Argument],
        fixed: Collection[int],
        attrs: Mapping[str, Any],
        out_quant: Any,
    ) -> None:
        taken = [n for n, each in enumerate(given) if isinstance(each.value, np.ndarray) and n not in fixed]
        views = [(each.tensor, _view(each, n in taken)) for n, each in enumerate(given)]
        super().__init__(op, cpu(), views, taken, attrs, out_quant)
        hash((*self.results, *self.trims))  # fixes an open attr that decides a result's type
        self._allocators = [allocator(view.shape, view.dtype) for view in self.results]
        self._open_words: list[tuple[int, int, OpenNumber]] = []
        self._program = None if self.aliases else self.link()
        self._quants = [(number, view.quant) for number, view in enumerate(self.results) if view.quant]
        # The dtype and shape of an `out` that the kernels can write to as they go.
        is_simple = not (self.is_tuple or self.trims or self._quants or self.can_fail)
        self.simple_out = (STORAGE[self.results[0].dtype], self.results[0].shape) if is_simple else None

    def with_numbers(self, attrs: Mapping[str, float]) -> "HostCall":
        """The same plan with other values of its open attrs."""
        if not self._open_words or self._program is None:
            return self
        other = copy.copy(self)
        starts = self._program.frame_starts
        changes = [(starts[launch] + place, word.formula(attrs)) for launch, place, word in self._open_words]
        other._program = self._program.with_words(changes)
        return other

    def _as_linked(self, number: int, launch: Any) -> Any:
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
        if self._program is None:
            self._program = self.link()
        self._program.run(*arrays)

    def run(self, arrays: Sequence[Array]) -> list[Array]:
        if self.aliases:
            return [arrays[0].reshape(self.results[0].shape)]
        results = [allocate() for allocate in self._allocators]
        self.launch(*arrays, *results)
        for number, axis in reversed(self.trims):
            results[number] = results[number][(slice(None),) * axis + (slice(results.pop().item()),)].copy()
        return results

    def runner(self, count: int) -> Callable[..., Any]:
        """A function of `count` arguments that returns the op's result, with as little Python as can be."""
        if self.is_tuple or self.trims:
            return self._general
        taken, allocate, quant = self.taken, self._allocators[0], self.results[0].quant
        if self.aliases and quant is None:
            shape = self.results[0].shape
            return lambda *arguments: arguments[taken[0]].reshape(shape)
        if self._program is None:
            return self._general
        launch = self._program.run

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


def _view(argument: Argument, is_taken: bool) -> Any:
    value, quant = argument.value, argument.quant
    if not isinstance(value, np.ndarray):
        return value
    if is_taken:
        view = argument_view(value, quant)
    elif isinstance(value, Constant) and value.plans is not None:
        view = value.views.setdefault(quant, constant(np.asarray(value), quant))
    else:
        view = constant(np.array(value), quant)
    return as_half_number(view) if argument.is_half_number else view
