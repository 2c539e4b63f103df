"""The second half of a generated plan: loop axes, subscripts, and the computation of each stage."""

import importlib
import inspect
import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from .._dtypes import POSITION, QUANTIZED, STORAGE
from .._errors import ArgumentError, OutOfRangeError, UnsupportedError
from .._ir.computation import Access, Axis, Computation, Link, Live, Mapped
from .._ir.failures import index_out_of_range
from .._ir.indices import BORDERS, Linear, border_runs
from .._ir.recurrence import Recurrence, turned
from .._ir.signature import Signature
from .._ir.sizes import Size, at_most, hint, larger
from .._ir.stage import Stage
from .._ir.views import Buffer, View, constant
from .._rounding import ceil_div
from . import windows
from .aliases import as_view
from .binding import Binding
from .bound import Bound, BoundList, TensorAxis
from .ints import Ints
from .planner import Planner, shared_map
from .updates import NotInPlace


class _Continued(NamedTuple):
    """A subscript of `at_copy` that goes on past the edges."""

    positions: Any
    size: Any
    mode: str


class Scope(Binding):
    def __init__(self, planner: Planner, signature: Signature, types: Mapping[str, str]) -> None:
        super().__init__(planner, signature, types)
        # Those of the stage whose subscripts are being worked out.
        self._links: list[Link] = []
        self._maps: list[Mapped] = []
        self._scattered: set[str] = set()  # results that are written again after their first stage
        self._pending: list[Computation] = []  # stages wait for each other, as some may run together
        # Those of the recurrence whose stages are being collected.
        self._parts: list[tuple[Computation, Axis]] = []
        self._periods: dict[Buffer, int] = {}
        self._steps, self._lags = 0, list[int]()

    def index(self, axis: str | int) -> Linear:
        return Linear.of(Axis(*self._patterns.of(axis)))

    def indices(self, group: str) -> Ints:
        return Ints(Linear.of(Axis(size)) for size in self._patterns.of(group))

    def windows(self, given: Ints, inverse: bool = False) -> tuple[Ints, Ints]:
        """The cells of the windows at `given`, or with `inverse` the positions that hold it; and the taps."""
        others, taps = [], []
        for index, slide in zip(given, self._slides):
            other, tap = Axis(slide.positions if inverse else slide.size), Axis(slide.ksize)
            position, cell = (other, index.axis) if inverse else (index.axis, other)
            self._links.append(Link(position, tap, cell, slide.stride, slide.dilation, slide.before, inverse))
            others.append(Linear.of(other))
            taps.append(Linear.of(tap))
        return Ints(others), Ints(taps)

    def cells(self, positions: Ints, taps: Ints) -> Ints:
        """Those under these taps of these windows, be they real or padding."""
        parts = zip(positions, taps, self._slides, strict=True)
        return Ints(
            position * each.stride + tap * each.dilation - each.before for position, tap, each in parts
        )

    def place(self, index: Ints, order: Sequence[int]) -> Ints:
        if sorted(order) != list(range(len(index))):
            raise ArgumentError(f"the order {list(order)} must hold each of 0 to {len(index) - 1} once")
        return Ints(index[list(order).index(axis)] for axis in range(len(index)))

    def border(self, index: Any, size: Any, mode: str) -> Any:
        if isinstance(index, tuple):
            sizes = size if isinstance(size, tuple | list) else [size] * len(index)
            return Ints(self.border(one, length, mode) for one, length in zip(index, sizes, strict=True))
        index = Linear.of(index)
        reach = index.reach()
        if reach is None or (reach[0] >= 0 and reach[1] < size):
            return index
        source, step = next(iter(index.factors.items()), (None, 0))
        if source is None or any(source is mapped.derived for mapped in self._maps):
            [run] = border_runs(index.offset, 0, 1, size, mode)
            if source is not None or run.first is None:
                raise UnsupportedError("a subscript leaves its tensor, and only an index can be continued")
            return Linear(run.first)
        derived = Axis(max(size, 1))
        self._maps.append(
            Mapped(source, derived, tuple(border_runs(index.offset, step, source.extent, size, mode)))
        )
        return Linear.of(derived)

    def continued(self, index: Any, size: Any, mode: str) -> _Continued:
        return _Continued(index, size, self.border_mode(mode))

    def border_mode(self, mode: str) -> str:
        if mode not in BORDERS:
            raise ArgumentError(f"the border mode is {mode!r}, but must be one of {', '.join(BORDERS)}")
        return mode

    def range_step(self, step: int) -> int:
        if step == 0:
            raise ArgumentError("a range's step is 0")
        return step

    def range_length(self, start: int, stop: int, step: int) -> int:
        return larger(ceil_div(stop - start, self.range_step(step)), 0)

    def scalar(self, name: str) -> View:
        return self._one(name).view

    def power_of_two(self, exponent: int) -> float:
        """As far into the range of `real` as this power is into that of float32."""
        return 2.0 ** (exponent * (8 if self._resolved(["real"]) == "float64" else 1))

    def extent(self, name: str, subscript: int) -> int:
        bound = self._one(name)
        if bound.broadcasts[subscript] and not bound.subscripts[subscript]:
            # An absent input has its one value all along the axis.
            axis = self._tensors[name].axes[subscript]
            return math.prod(self._patterns.of(axis)) if isinstance(axis, str) else axis
        return bound.extent(subscript)

    def stride(self, name: str, subscript: int) -> int:
        return self._one(name).stride(subscript) or 0

    def at(
        self,
        name: str,
        *subscripts: Any,
        outside: Any = None,
        depends: tuple[int, ...] | None = None,
        lag: int = 0,
    ) -> Access:
        """A subscript is None where the kernel computes it."""
        bound = self._bound.get(name) or self._counts(name)
        if isinstance(bound, BoundList):
            pieces, start = [], 0
            for member in bound.members:
                pieces.append((start, member.extent(bound.along), _unchecked(member, subscripts)))
                start += member.extent(bound.along)
            return Access(
                bound.members[0].view, 0, {}, along=subscripts[bound.along].axis, pieces=tuple(pieces)
            )
        if any(index is None and bound.stride(n) is None for n, index in enumerate(subscripts)):
            bound = self._bound[name] = self._addressable(bound)
        total = Linear()
        for number, index in enumerate(subscripts):
            for one, step in _pair_with_axes(name, bound, number, index):
                one = one if outside is None else self.border(one, step.extent, "constant")
                is_mapped = any(mapped.derived in one.factors for mapped in self._maps)
                _check_reach(name, one, max(step.extent, is_mapped))
                if bound.ring and bound.ring[0] == number and not one.factors:  # its last step
                    one = Linear(one.offset % bound.ring[1])
                total += one * step.stride
        return Access(
            bound.view, total.offset, total.factors, depends, self._stand_in(bound, total, outside), lag=lag
        )

    def at_copy(self, name: str, *subscripts: Any, outside: Any = None) -> Access:
        """As `at`, where loops cannot be cut at the edges: it reads a copy that has the padding."""
        bound, maps, self._maps = self._one(name), self._maps, []
        axes, reads, source, is_inside = [], [], Linear(), True
        for number, given in enumerate(subscripts):
            border = given if isinstance(given, _Continued) else None
            pairs = _pair_with_axes(name, bound, number, border.positions if border else given)
            sizes = border.size if border else [step.extent for _, step in pairs]
            for (one, step), size in zip(
                pairs, sizes if isinstance(sizes, tuple | list) else [sizes] * len(pairs)
            ):
                low, high = one.reach() or (0, -1)
                axes.append((Axis(high - low + 1), step))
                reads.append((one, low))
                cells = Linear(low, {axes[-1][0]: 1})
                if border or outside is not None:
                    cells = self.border(cells, size, border.mode if border else "constant")
                is_inside &= not self._maps
                _check_reach(
                    name, cells, max(step.extent, any(m.derived in cells.factors for m in self._maps))
                )
                source += cells * step.stride
        load = Access(
            bound.view, source.offset, source.factors, outside=self._stand_in(bound, source, outside)
        )
        maps, self._maps = self._maps, maps
        if is_inside:
            total = sum((one * step.stride for (one, _), (_, step) in zip(reads, axes)), Linear())
            return Access(bound.view, total.offset, total.factors)
        order = sorted(range(len(axes)), key=lambda number: -abs(hint(axes[number][1].stride)))
        dtype = "float32" if bound.view.quant else bound.view.dtype
        copy = self.planner.allocate([axis.extent for axis, _ in axes], dtype, order=order)
        store = Access(copy, 0, {axis: stride for (axis, _), stride in zip(axes, copy.strides)})
        copying = shared_map("convert", list(store.strides), [load], store)
        self._pending.append(replace(copying, maps=tuple(maps)))
        total = sum(((one - low) * stride for (one, low), stride in zip(reads, copy.strides)), Linear())
        return Access(copy, total.offset, total.factors)

    def _stand_in(self, bound: Bound, offset: Linear, outside: Any) -> Access | None:
        gaps = [m for m in self._maps if m.derived in offset.factors and any(r.first is None for r in m.runs)]
        return Access(_fill(bound.view, outside), 0, {}) if gaps else None

    def position(self, *indices: Any) -> Access:
        """The row-major position in these indices, as a value."""
        total = Linear()
        for index in _flat(indices):
            total = total * index.axis.extent + index
        return Access(None, 0, total.factors)

    def unused(self, name: str, depends: tuple[int, ...] | None = None) -> Access:
        """Stands for a load that the attrs rule out."""
        bound = self._bound.get(name)
        view = None if bound is None else (bound.members[0] if isinstance(bound, BoundList) else bound).view
        dtype = "int32" if view is None else view.dtype
        quant = view.quant if view and view.quant and view.quant.axis is None else None
        return Access(constant(np.zeros((), STORAGE[dtype]), quant), 0, {}, depends)

    def compute(
        self,
        stage: Stage,
        types: Sequence[Sequence[str]],
        outer: Sequence[Any],
        inner: Sequence[Any] = (),
        *,
        loads: Sequence[Access] = (),
        stores: Sequence[Access],
        scalars: Sequence[Any] = (),
        flags: Sequence[bool] = (),
        lags: Sequence[int | None] = (),
        step: Linear | None = None,
        live: Sequence[Any] = (),
    ) -> None:
        """With `lags` it is a whole recurrence, and with `step` a part of the one that has begun.

        `live` is an index and perhaps the ends of what masks leave of it.
        """
        for value in scalars:
            if not isinstance(value, int | Size | float | np.number | np.bool_):
                raise ArgumentError(f"compute uses {value!r} as a number")
        computation = Computation(
            stage,
            tuple(index.axis for index in _flat(outer)),
            tuple(index.axis for index in _flat(inner)),
            tuple(loads),
            tuple(stores),
            tuple(value.item() if isinstance(value, np.generic) else value for value in scalars),
            tuple(map(bool, flags)),
            tuple(
                _position_type(loads, scalars) if POSITION in each else self._resolved(each) for each in types
            ),
            partial(index_out_of_range, self._signature.name, stage.checks) if stage.checks else None,
            tuple(self._links),
            tuple(self._maps),
            live=Live(live[0].axis, tuple(live[1:])) if live else None,
        )
        self._links, self._maps = [], []
        if step is not None:
            self._parts.append((computation, step.axis))
        elif lags:
            computation = turned(computation) if _runs_backwards(lags) else computation
            most = max(at_most(computation.inner[0].extent), 1)  # no lag need reach further
            self._pending.append(replace(computation, lags=tuple(min(abs(int(n or 1)), most) for n in lags)))
        elif not self._is_in_place(computation) and not self._aliased(computation):
            self._pending.append(computation)

    def finish(self, is_end: bool = True) -> None:
        """Hands the stages so far to the planner."""
        pending, self._pending = self._pending, []
        if pending:
            self.planner.compute_all(pending, self._temporaries, is_end)

    def result(self, name: str, shape: Any = None) -> View:
        self.finish()
        return super().result(name, shape)

    def is_many(self, least: int, *axes: str | int) -> bool:
        """Whether these axes usually have so many positions together. It may only decide what is quicker."""
        return math.prod(hint(size) for axis in axes for size in self._patterns.of(axis)) >= least

    @property
    def is_cpu(self) -> bool:
        return self.planner.device.name == "cpu"

    def begin_recurrence(self, axis: str | int, lags: Sequence[int | None]) -> None:
        """A lag is None where the attrs rule its read out."""
        _runs_backwards(lags)
        [self._steps], self._lags = self._patterns.of(axis), [lag for lag in lags if lag is not None]

    def state(self, name: str, dtype: Sequence[str], *axes: str | int, along: int, keeps: str) -> None:
        """A recurrence's temporary, with room for "one" step, those that its "lags" reach, or "all"."""
        sizes, order = [*map(self._patterns.of, axes)], self._like(axes)
        [steps] = sizes[along]
        reach = min(max(map(abs, self._lags), default=0), at_most(steps)) if keeps == "lags" else 0
        period = larger(steps, 1) if keeps == "all" else reach + 1
        sizes[along] = (period,)
        if keeps != "all":
            order.sort(key=lambda number: number != along)
        bound = self._packed(dtype, axes, sizes, order)
        step = TensorAxis(steps, 0 if keeps == "one" else bound.subscripts[along][0].stride)
        subscripts = (*bound.subscripts[:along], (step,), *bound.subscripts[along + 1 :])
        self._bound[name] = replace(
            bound, subscripts=subscripts, ring=None if keeps == "all" else (along, period)
        )
        self._periods[bound.view.buffer] = period

    def end_recurrence(self) -> None:
        parts, self._parts = self._parts, []
        self.finish(is_end=False)
        self.planner.repeat(Recurrence(self._steps, _runs_backwards(self._lags), parts, self._periods))

    def accumulator(self, name: str, dtype: Sequence[str], folds: bool) -> None:
        """Where a scatter cannot work in the output itself, a temporary takes its place until `settle`."""
        self._scattered.add(name)
        bound, wanted = self._one(name), self._resolved(dtype)
        is_whole = all(bound.stride(number) is not None for number in range(len(bound.subscripts)))
        if not is_whole or (folds and bound.view.dtype != wanted):
            self._bound[f"{name} itself"] = bound
            self.temporary(name, dtype, *bound.axes)

    def settle(self, name: str) -> None:
        if f"{name} itself" in self._bound:
            self.finish(is_end=False)
            self.planner.copy(self._one(name).view, self._one(f"{name} itself").flattened().view)

    def algorithm(self, name: str, /, **known: Any) -> Any:
        plan = importlib.import_module(
            f"opwright_runtime._{self.planner.device.name}.schedules.algorithms.{name}"
        ).plan
        wanted = list(inspect.signature(plan).parameters)[1:]
        return plan(self.planner, **{key: known[key] for key in wanted if key in known})

    def _one(self, name: str) -> Bound:
        bound = self._bound[name]
        assert isinstance(bound, Bound)
        return bound

    def _counts(self, name: str) -> Bound:
        self._bound[name] = Bound.elementwise(constant(windows.count_table(self._slides, name == "_span")))
        return self._one(name)

    def _addressable(self, bound: Bound) -> Bound:
        self.finish(is_end=False)
        source = bound.view
        if source.quant is not None and source.quant.axis is not None:
            source = self.planner.dequantized(source)
        flat = replace(bound, view=source).flattened()
        packed = flat.packed(
            self.planner.allocate(flat.view.shape, source.dtype, source.quant), range(len(bound.subscripts))
        )
        self.planner.copy(flat.view, packed.view)
        return packed

    def _is_in_place(self, computation: Computation) -> bool:
        if (updates := self.planner.updates) is None:
            return False
        name = self._result_name(computation)
        if name in self._signature.layout:
            return False
        if name and name not in self._scattered:  # an attr may choose one of several scatters as the result
            if (view := updates.passed_on(computation)) is not None:
                self._results[name] = view
                self._bound[name] = self._matched(self._tensors[name], name, view, None)
            return view is not None
        if computation.stage.scatters:
            trial = updates.deferred(self.planner, computation)
            self._pending += [trial] if trial else []
            return trial is not None
        temporary = self._temporary_name(computation)
        if not (name or temporary) or (view := updates.started(computation)) is None:
            return False
        if name:
            self._results[name] = view
            bound = self._bound[name] = self._matched(self._tensors[name], name, view, None)
        else:
            bound = self._bound[temporary] = self._one(temporary).moved_to(view)
        if any(bound.stride(number) is None for number in range(len(bound.subscripts))):
            raise NotInPlace
        return True

    def _result_name(self, computation: Computation) -> str:
        target = computation.stores[0].view
        return next((name for name, view in self._results.items() if view is target), "")

    def _temporary_name(self, computation: Computation) -> str:
        target = computation.stores[0].view
        if target is None or all(view.buffer is not target.buffer for view in self._temporaries):
            return ""
        held = ((name, each) for name, each in self._bound.items() if isinstance(each, Bound))
        return next((name for name, each in held if each.view is target and each.ring is None), "")

    def _aliased(self, computation: Computation) -> bool:
        """A result that is an input seen another way needs no copy in a model, and keeps its scales."""
        target = computation.stores[0].view
        assert target is not None
        per_channel = target.quant is not None and target.quant.axis is not None
        name = self._result_name(computation)
        may_alias = name not in self._scattered and (self.planner.free_layout or per_channel)
        if name and may_alias and (view := as_view(computation)) is not None:
            self._results[name] = view
            return True
        if per_channel:
            raise ArgumentError(
                "the input is quantised per channel, so the call needs out_quant=(scale, zero_point)"
            )
        return False


def _position_type(loads: Sequence[Access], scalars: Sequence[Any]) -> str:
    """For sums of at most 16 indices and integers of the plan."""
    sizes = [sum(abs(s) * a.extent for a, s in each.strides.items()) for each in loads if each.view is None]
    sizes += [abs(each) for each in scalars if isinstance(each, int | Size)]
    return "int32" if all(at_most(size) < 2**26 for size in sizes) else "int64"


def _runs_backwards(lags: Sequence[int | None]) -> bool:
    used = [operator.index(lag) for lag in lags if lag is not None]
    if not (all(lag > 0 for lag in used) or all(lag < 0 for lag in used)):
        raise ArgumentError(
            f"its recurrence would read {used} steps back, but each read must be earlier, in one direction"
        )
    return bool(used) and used[0] < 0


def _flat(indices: Sequence[Any]) -> list[Linear]:
    return [one for index in indices for one in (index if isinstance(index, tuple) else (index,))]


def _pair_with_axes(name: str, bound: Bound, number: int, index: Any) -> list[tuple[Linear, TensorAxis]]:
    """Each axis of a subscript with its step, less those that broadcast."""
    steps = bound.subscripts[number]
    if index is None:
        return []
    parts = list(index) if isinstance(index, tuple | list) else [index] * len(steps)
    if bound.broadcasts[number] and len(parts) >= len(steps):
        pairs = zip(parts[len(parts) - len(steps) :], steps)
        return [(Linear.of(part), step) for part, step in pairs if step.extent != 1]
    if len(parts) != len(steps):
        raise ArgumentError(f"{name} has {len(steps)} axes in a group, but its subscript has {len(parts)}")
    return [(Linear.of(part), step) for part, step in zip(parts, steps)]


def _unchecked(bound: Bound, subscripts: Sequence[Any]) -> Access:
    pairs = [
        pair for number, index in enumerate(subscripts) for pair in _pair_with_axes("", bound, number, index)
    ]
    return Access(bound.view, 0, sum((index * step.stride for index, step in pairs), Linear()).factors)


def _check_reach(name: str, index: Linear, extent: int) -> None:
    low, high = index.reach() or (0, -1)
    if low < 0 or high >= extent:
        raise OutOfRangeError(
            f"it would read {name} at {low if low < 0 else high}, on an axis of length {extent}"
        )


def _fill(tensor: View, value: Any) -> View:
    if isinstance(value, View):
        return value
    dtype = "float32" if tensor.dtype in QUANTIZED else tensor.dtype
    value = 0 if value is None else value
    if STORAGE[dtype].kind in "iu":
        limits = np.iinfo(STORAGE[dtype])
        value = 0 if math.isnan(value) else min(max(value, limits.min), limits.max)
    with np.errstate(over="ignore"):
        return constant(np.array(value, STORAGE[dtype]))
