"""One call of an op, planned for the layout of its arrays and ready to run on any such arrays."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from .._critical import critical_section
from .._dtypes import NAMES, STORAGE, Array
from .._errors import ArgumentError
from .._plan.planner import Planner, ValueNeeded
from .._plan.views import Buffer, Trimmed, View, constant, fresh
from .._tensors import QTensor, Quant
from .inputs import regrouped
from .numbers import as_half_number
from .signature import Tensor

if TYPE_CHECKING:
    from .op import Op


class Argument(NamedTuple):
    tensor: Tensor
    value: Any  # an array, or else Python numbers or None
    quant: Quant | None
    is_half_number: bool


class ValuesNeeded(Exception):
    """The plan reads these arguments, by number."""

    def __init__(self, numbers: Collection[int]) -> None:
        self.numbers = numbers


def argument_view(array: Array, quant: Quant | None) -> View:
    strides = tuple(stride // array.itemsize for stride in array.strides)
    reach = (
        sum(abs(stride) * (size - 1) for size, stride in zip(array.shape, strides)) + 1 if array.size else 0
    )
    dtype = "q" * (quant is not None) + NAMES[array.dtype]
    return View(Buffer(reach * array.itemsize), dtype, array.shape, strides, 0, quant)


def exported(planner: Planner, views: Sequence[View], arguments: Collection[Buffer]) -> list[View]:
    """Each result in a dense buffer of its own."""
    taken, found = set(arguments), []
    for view in views:
        whole = fresh(view.shape, view.dtype).buffer.nbytes == view.buffer.nbytes and view.is_dense
        if not whole or view.offset or view.buffer in taken or view.buffer.constant is not None:
            source, view = view, planner.allocate(view.shape, view.dtype, view.quant)
            planner.copy(source, view)
        taken.add(view.buffer)
        found.append(view)
    return found


class Prepared:
    """`taken` numbers the arguments that `run` needs; the plan holds the others as constants."""

    @critical_section()
    def __init__(
        self,
        op: "Op",
        given: Sequence[Argument],
        fixed: Collection[int],
        attrs: Mapping[str, Any],
        out_quant: Any,
    ) -> None:
        from .._native.folding import fold
        from .._native.program import Program
        from .._native.results import allocator

        self.taken = [n for n, a in enumerate(given) if isinstance(a.value, np.ndarray) and n not in fixed]
        views = [_view(argument, n in self.taken) for n, argument in enumerate(given)]
        buffers = [views[number].buffer for number in self.taken]
        planner = Planner(op.registry)
        try:
            result = op.plan(
                planner, regrouped(op.signature, [a.tensor for a in given], views), attrs, out_quant
            )
        except ValueNeeded as needed:
            rows = planner.rows_behind(needed.view)
            read = {needed.view.buffer, *(view.buffer for row in rows for view in row.reads)}
            raise ValuesNeeded([n for n in self.taken if views[n].buffer in read] or self.taken) from None
        self.is_tuple = isinstance(result, tuple)
        results = list(result) if self.is_tuple else [result]
        self._trims = [(n, each.axis) for n, each in enumerate(results) if isinstance(each, Trimmed)]
        wholes = [each.view if isinstance(each, Trimmed) else each for each in results]
        if out_quant is not None and not any(view.quant for view in wholes):
            raise ArgumentError(f"out_quant is {out_quant}, but no result is quantised")
        self.aliases = (
            op.signature.kind == "reshape" and bool(buffers) and _is_reshaped(views[self.taken[0]], wholes[0])
        )
        self.results = exported(planner, wholes + [results[n].count for n, _ in self._trims], buffers)
        self._allocators = [allocator(view.shape, view.dtype) for view in self.results]
        outputs = [view.buffer for view in self.results]
        self._pending: Callable[[], Any] = lambda: Program(
            fold(planner.rows, buffers + outputs), buffers, outputs
        )
        self._program = None if self.aliases else self._pending()
        self.can_fail = any(row.failure for row in planner.rows)
        self._quants = [(number, view.quant) for number, view in enumerate(wholes) if view.quant]
        # The dtype and shape of an `out` that the kernels can write to as they go.
        is_simple = not (self.is_tuple or self._trims or self._quants or self.can_fail)
        self.simple_out = (STORAGE[wholes[0].dtype], wholes[0].shape) if is_simple else None
        self.is_trimmed = bool(self._trims)
        self.is_one_pass = op.signature.is_elementwise and len(planner.rows) == 1

    def launch(self, *arrays: Array) -> None:
        """Takes the arguments and then the results."""
        if self._program is None:
            self._program = self._pending()
        self._program.run(*arrays)

    def run(self, arrays: Sequence[Array]) -> list[Array]:
        if self.aliases:
            return [arrays[0].reshape(self.results[0].shape)]
        results = [allocate() for allocate in self._allocators]
        self.launch(*arrays, *results)
        for number, axis in reversed(self._trims):
            results[number] = results[number][(slice(None),) * axis + (slice(results.pop().item()),)].copy()
        return results

    def runner(self, count: int) -> Callable[..., Any]:
        """A function of `count` arguments that returns the op's result, with as little Python as can be."""
        if self.is_tuple or self.is_trimmed:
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


def _is_reshaped(source: View, result: View) -> bool:
    """A plan may have turned or cut the input first, and then NumPy's `reshape` is not the same."""
    return (
        result.buffer is source.buffer
        and result.size == source.size
        and result == source.reshaped(result.shape)
    )


def _view(argument: Argument, is_taken: bool) -> Any:
    value, quant = argument.value, argument.quant
    if not isinstance(value, np.ndarray):
        return value
    if is_taken:
        view = argument_view(value, quant)
    else:
        view = constant(
            np.array(value) if getattr(value, "plans", None) is None else np.asarray(value), quant
        )
    return as_half_number(view) if argument.is_half_number else view
