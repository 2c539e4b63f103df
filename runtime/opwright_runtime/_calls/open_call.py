"""One plan for the calls whose arrays have one pattern, and sizes within one region."""

import copy
from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from .._cpu.run.executable import LaunchLabel
from .._cpu.run.open_words import Binding
from .._critical import critical_section
from .._dtypes import STORAGE, Array, dtype_name
from .._host.results import allocated
from .._ir.open_axes import OpenAxis, Region, planned
from .._ir.signature import Tensor
from .._ir.sizes import fix, is_open, sameness
from .._ir.views import Buffer, View, constant
from .._plan.updates import NotInPlace
from .._tensors import Quant
from .arrays import Constant
from .host_call import HostCall
from .numbers import as_half_number
from .open_shapes import layout_at, pattern_of

if TYPE_CHECKING:
    from .op import Op


class Argument(NamedTuple):
    tensor: Tensor
    value: Any  # an array, or else Python numbers or None
    quant: Quant | None
    counts_as: str | None  # for a Python number beside a 16-bit float


class OpenCall:
    def __init__(self, call: HostCall, region: Region) -> None:
        self._call, self.is_open = call, region.is_open
        self._shapes = [view.shape for view in call.results]
        words = [] if call.program is None else call.program.open_sizes
        sources = [*words, *(size for shape in self._shapes for size in sameness(*shape))]
        self._words = len(words)
        self._evaluate = region.evaluator(sources) if region.axes else lambda: tuple(sources)
        self.runs_unbound = call.is_simple and call.program is not None
        self._dtype = STORAGE[call.results[0].dtype if call.is_simple else "bool"]

    def serves(self, sizes: tuple[int, ...]) -> bool:
        return self._evaluate(*sizes) is not None

    def with_numbers(self, attrs: Mapping[str, float]) -> "OpenCall":
        other = copy.copy(self)
        other._call = self._call.with_numbers(attrs)
        return other

    def at(self, sizes: tuple[int, ...]) -> HostCall:
        values = self._evaluate(*sizes)
        assert values is not None
        extents, program = iter(values[self._words :]), self._call.program
        if program is not None and self.is_open:
            program = program.bound(Binding(sizes, values[: self._words]))
        return self._call.sized([tuple(islice(extents, len(shape))) for shape in self._shapes], program)

    def profile(self, sizes: tuple[int, ...], arguments: Sequence[Any]) -> list[tuple[LaunchLabel, int]]:
        """Runs once, and gives the nanoseconds of each launch."""
        values, call = self._evaluate(*sizes), self._call
        if values is None or call.program is None:
            return []
        results = [allocate() for allocate in self.at(sizes).allocators]
        arrays = [*(arguments[number] for number in call.taken), *results]
        times = call.program.profile(*arrays, binding=Binding(sizes, values[: self._words]))
        return list(zip(call.program.labels, times))

    def run_unbound(self, sizes: tuple[int, ...], arguments: Sequence[Any]) -> Array | None:
        """Quicker than `at`, for sizes that may never come again. None if it does not serve them."""
        if (values := self._evaluate(*sizes)) is None:
            return None
        call: Any = self._call
        result = allocated(values[self._words :], self._dtype)
        call.program.run_at(Binding(sizes, values), *map(arguments.__getitem__, call.taken), result)
        return result


def argument_view(array: Array, quant: Quant | None) -> View:
    return _laid_out(array, quant, array.shape, tuple(stride // array.itemsize for stride in array.strides))


def _laid_out(array: Array, quant: Quant | None, shape: tuple[int, ...], strides: tuple[int, ...]) -> View:
    reach = sum(abs(stride) * (size - 1) for size, stride in zip(shape, strides)) + 1 if array.size else 0
    dtype = dtype_name(array.dtype, quant is not None)
    return View(Buffer(reach * array.itemsize), dtype, shape, strides, 0, quant)


@critical_section()
def planned_call(
    op: "Op",
    given: Sequence[Argument],
    fixed: Collection[int],
    attrs: Mapping[str, Any],
    out_quant: Any,
    updated: Mapping[int, int],
) -> OpenCall:
    """With as many of the sizes open as can be. The plan holds the values of the arguments in `fixed`."""
    pattern, sizes = pattern_of([each.value for each in given])
    plain = [number for number, each in enumerate(given) if type(each.value) is np.ndarray]
    taken = [n for n, each in enumerate(given) if isinstance(each.value, np.ndarray) and n not in fixed]

    def plan(open_sizes: Sequence[int]) -> HostCall:
        views = [_view(each, number in taken) for number, each in enumerate(given)]
        for number, (named, steps) in zip(plain, pattern):
            array, quant = given[number].value, given[number].quant
            shape, strides = layout_at(named, steps, array.itemsize, open_sizes)
            if number in fixed:
                fix(shape)
            elif is_open(*shape):
                views[number] = _laid_out(array, quant, shape, strides)
        arguments = [(each.tensor, view) for each, view in zip(given, views)]
        try:
            return HostCall(op, arguments, taken, attrs, out_quant, updated)
        except NotInPlace:
            return HostCall(op, arguments, taken, attrs, out_quant, {})

    return OpenCall(*planned([OpenAxis(size, size, ranges=()) for size in sizes], plan))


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
    return as_half_number(view, argument.counts_as) if argument.counts_as else view
