"""Turns calls of ops into launches. Every op goes through `call`, every copy and stage through `compute`."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import floordiv
from typing import Any

import numpy as np

from .._dtypes import QUANTIZED, STORAGE, Array, computed_in, is_real, itemsize
from .._errors import ArgumentError, ArgumentTypeError
from .._host.memory import too_large
from .._ir.computation import Access, Axis, Computation
from .._ir.recurrence import Recurrence
from .._ir.shared import shared_stage
from .._ir.sizes import hint, index, is_open, limit_room
from .._ir.views import Buffer, View, constant, fresh
from .._ir.work import Chains, Work
from .._tensors import Quant
from .device import Device, cpu
from .quantization import is_per_channel, on_stored_integers
from .updates import Updates

MOST_AXES = 64  # as in NumPy
_PROBED_FROM_BYTES = 1 << 32
_MOST_OPEN_BYTES = 256 << 20  # for one tensor, at the end of its sizes' ranges


class ValueNeeded(Exception):
    """A plan reads a tensor whose values are not known yet."""

    def __init__(self, view: View) -> None:
        self.view = view


class Planner:
    only_infers = False  # nothing will run, so the device does not limit the dtypes

    def __init__(self, registry: Mapping[str, Any], device: Device | None = None) -> None:
        self.registry, self.device = registry, device or cpu()
        self.launches: list[Any] = []  # of the device's own kind
        self.free_layout = False  # results may have any strides, and may share an input's memory
        self.updates: Updates | None = None
        self.memo: Any = {}  # for what schedules share between calls, such as packed weights
        self.spare_bytes = math.inf  # by which packed weights may still outgrow the weights themselves

    def add(self, launch: Any) -> None:
        self.launches.append(launch)

    def allocate(
        self, shape: Sequence[int], dtype: str, quant: Quant | None = None, order: Sequence[int] | None = None
    ) -> View:
        self._make_room(shape, dtype)
        return fresh(shape, dtype, quant, order)

    def _make_room(self, shape: Sequence[int], dtype: str) -> None:
        _check_rank(shape)
        span = math.prod(size for size in shape if size) * itemsize(dtype)
        purpose = f"a result of shape {tuple(shape)} and dtype {dtype}"
        limit_room(span, _MOST_OPEN_BYTES)
        if span >= 1 << 60:
            raise too_large(span, purpose)
        if span >= _PROBED_FROM_BYTES and 0 not in shape:
            self._check_room(span, purpose)

    def call(
        self,
        op: str,
        /,
        *inputs: Any,
        out_quant: Any = None,
        _inherited: Mapping[str, Any] = {},
        **attrs: Any,
    ) -> Any:
        """A view, or a tuple of them. `_inherited` holds attrs that apply only if the op has them."""
        found = self.registry[op]
        names = {attr.name for attr in found.signature.attrs}
        attrs = {name: value for name, value in _inherited.items() if name in names} | attrs
        return found.plan(self, inputs, attrs, out_quant, is_inner=True)

    def compute(self, computation: Computation) -> None:
        if any(axis.extent == 0 for axis in computation.outer):
            return
        self.device.schedule(self, on_stored_integers(self, computation))

    def compute_all(
        self, computations: Sequence[Computation], temporaries: Sequence[View], is_end: bool
    ) -> None:
        """An op's stages. If none is left to come, some temporaries may never be stored whole."""
        works = list(map(Work.of, computations))
        written = {buffer for work in works for buffer in work.writes}
        chains, remarks = Chains([], {})
        if is_end and len(works) > 1 and temporaries and self._makes_chains(computations):
            chains, remarks = self.device.chain(
                self.plain, works, written - {view.buffer for view in temporaries}, False
            )
        stored = written.difference(*(chain.unstored for chain in chains))
        for view in (view for view in temporaries if view.buffer in stored):
            self._make_room(view.shape, view.dtype)
        by_number = {number: chain for chain in chains for number in chain.numbers}
        for number, computation in enumerate(computations):
            if (chain := by_number.get(number)) is None:
                own = (remarks[number],) if number in remarks else ()
                is_plain = not own and computation.live is None
                self.compute(computation if is_plain else replace(computation, live=None, remarks=own))
            for launch in chain.launches if chain and number == chain.numbers[-1] else ():
                self.add(launch)

    def plain(self) -> "Planner":
        """One that only gives computations their kernels."""
        planner = Planner(self.registry, self.device)
        planner.memo = self.memo
        return planner

    def _makes_chains(self, computations: Sequence[Computation]) -> bool:
        return True

    def repeat(self, recurrence: Recurrence) -> None:
        if recurrence.steps:
            self.device.repeat(self, recurrence)

    def copy(self, source: View, target: View) -> None:
        """Converts as a store does. The shapes are equal."""
        if (source.dtype, source.quant) == (target.dtype, target.quant):
            self._map("convert", [source.raw()], target.raw())
        elif is_per_channel(source):
            scale, zero_point = _parameters(source)
            self._map("dequantize", [source.raw(), zero_point, scale], target)  # as its equation reads them
        elif is_per_channel(target):
            self.quantize(source, target)
        else:
            self._map("convert", [source], target)

    def quantize(self, source: View, target: View) -> None:
        """Divides by the scale, where a store multiplies by its reciprocal."""
        self._map("quantize", [source, *_parameters(target)], target.raw())

    def dense(self, view: View) -> View:
        if view.is_dense:
            return view
        target = self.allocate(view.shape, view.dtype, view.quant)
        self.copy(view, target)
        return target

    def converted(self, view: View, dtype: str, quant: Quant | None = None) -> View:
        if (view.dtype, view.quant) == (dtype, quant):
            return view
        target = self.allocate(view.shape, dtype, quant, view.order if self.free_layout else None)
        self.copy(view, target)
        return target

    def dequantized(self, view: View) -> View:
        """A float32 copy with the same strides, so that offsets into the view still hold."""
        spans = [stride * max(size - 1, 0) for size, stride in zip(view.shape, view.strides)]
        buffer = Buffer((sum(map(abs, spans)) + 1) * itemsize("float32"))
        target = View(buffer, "float32", view.shape, view.strides, -sum(span for span in spans if span < 0))
        self.copy(view, target)
        return target

    def reshaped(self, view: View, shape: Iterable[int]) -> View:
        """One size may be -1."""
        sizes = resolved_shape(view.shape, shape)
        _check_rank(sizes)
        if hint(math.prod(size for size in sizes if size)) * itemsize(view.dtype) >= 1 << 60:
            raise ArgumentError(f"the shape {tuple(sizes)} is too large, even for an empty tensor")
        result = view.reshaped(sizes) or self.dense(view).reshaped(sizes)
        if result is None:
            raise ArgumentError(
                f"the shape {tuple(sizes)} splits or merges the axis that has a scale per channel"
            )
        return result

    def read(self, view: View) -> Array:
        """The stored elements. Launches that lead to them from constants alone are run now."""
        if view.size == 0:
            return np.empty(view.shape, STORAGE[view.dtype])
        behind = self.launches_behind(view) if view.value is None else []
        if behind:
            done = {id(launch) for launch in behind} - {id(launch) for launch in self.device.fold(behind)}
            self.launches = [launch for launch in self.launches if id(launch) not in done]
        if (value := view.value) is None:
            raise ValueNeeded(view)
        return value

    def launches_behind(self, view: View) -> list[Any]:
        needed, found = {view.buffer}, []
        for launch in reversed(self.launches):
            if any(written.buffer in needed for written in launch.writes):
                needed.update(operand.buffer for operand in launch.reads + launch.writes)
                found.append(launch)
        return found[::-1]

    def _check_room(self, nbytes: int, purpose: str) -> None:
        self.device.reserve(nbytes, purpose)

    def _map(self, name: str, sources: Sequence[View], target: View) -> None:
        axes = tuple(map(Axis, target.shape))
        *loads, store = (Access(view, 0, dict(zip(axes, view.strides))) for view in (*sources, target))
        self.compute(shared_map(name, axes, loads, store))


def shared_map(name: str, axes: Sequence[Axis], loads: Sequence[Access], store: Access) -> Computation:
    """Of a stage that every package has, such as `convert`."""
    dtypes = ["int64" if each.view is None else each.view.dtype for each in (*loads, store)]
    reals = [dtype for dtype in dtypes if is_real(dtype)]
    real = "float64" if "float64" in reals or not reals else "float32"
    carried = real if is_real(dtypes[0]) else computed_in(dtypes[0])
    types = (real,) if name == "quantize" else (real, carried)
    return Computation(shared_stage(name), tuple(axes), (), tuple(loads), (store,), (), (), types)


def _parameters(view: View) -> list[View]:
    """The scale and the zero point, as float32 tensors of the view's shape."""
    assert view.quant is not None and view.dtype in QUANTIZED
    strides = tuple(int(axis == view.quant.axis) for axis in range(view.ndim))
    lists = view.quant.scales, view.quant.zero_points
    return [replace(constant(np.array(v, np.float32)), shape=view.shape, strides=strides) for v in lists]


def _check_rank(shape: Sequence[int]) -> None:
    if len(shape) > MOST_AXES:
        raise ArgumentError(f"a result would have {len(shape)} axes, but at most {MOST_AXES} are allowed")


def resolved_shape(shape: tuple[int, ...], wanted: Iterable[int]) -> list[int]:
    try:
        sizes = [index(size) for size in wanted]
    except TypeError:
        raise ArgumentTypeError(f"the new shape is {wanted!r}, but must be a list of integers") from None
    count, known = math.prod(shape), math.prod(size for size in sizes if size != -1)
    # One by one, since an open size may divide exactly where the whole product does not.
    divisors = (size for size in sorted(sizes, key=is_open, reverse=True) if size != -1)
    resolved = [reduce(floordiv, divisors, count) if size == -1 and known else size for size in sizes]
    if sizes.count(-1) > 1 or any(size < 0 for size in resolved) or math.prod(resolved) != count:
        raise ArgumentError(f"the shape {shape} has {count} elements, so it cannot become {sizes}")
    return resolved
