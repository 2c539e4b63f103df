"""From a computation's axes and accesses to the records that a kernel takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..._dtypes import HALVES, computed_in, itemsize
from ..._errors import UnsupportedError
from ..._ir.computation import Access, Axis, Computation
from ..._ir.kernel import Kernel
from ..._ir.sizes import at_least, at_most, is_open, larger
from ..._ir.views import View
from ..._rounding import ceil_div, round_up
from ..frames.launch import AddressParam, GridVariant, NumberParam, Precision
from ..frames.records import Divisor, GridOperand, GridTail, Inputs, Number, Piecewise, Space, Window
from .axes import accesses, dependent_axes, run_base, size
from .composition import Tailed, scalars_of

# Threads beyond the last position must still get numbers below 2**31.
_MOST_FOR_INT32 = 2**31 - 2**24
QUANTISED = "quantised tensors have no CUDA kernels; move the arrays to the CPU"


def first_element(access: Access) -> int:
    assert access.view is not None
    return access.view.offset + access.offset


def is_in_memory(access: Access) -> bool:
    """An index and a single constant reach the kernel by value."""
    view = access.view
    return view is not None and view.size > 0 and (view.value is None or view.size > 1)


def moves_vectors(computation: Computation, access: Access, axis: Axis, lanes: int) -> bool:
    """Whether each `lanes` steps along the axis are neighbours in memory, and aligned."""
    if not is_in_memory(access) or access.depends is not None or access.strides.get(axis) != 1:
        return False
    others = [stride for each, stride in access.strides.items() if each is not axis and each.extent > 1]
    is_aligned = not any(elements % lanes for elements in (first_element(access), *others))
    return is_aligned and not any(each in access.strides for each in dependent_axes(computation, axis))


def index_type(computation: Computation, *spaces: Sequence[Axis]) -> str:
    spans = [
        sum(max(at_most(s), -at_least(s)) * at_most(axis.extent) for axis, s in access.strides.items())
        for access in accesses(computation)
    ]
    for link in computation.links:
        spans.append(
            link.position.extent * link.stride + abs(link.pad) + link.tap.extent * abs(link.dilation)
        )
    spans += [abs(run_base(run)[0]) for mapped in computation.maps for run in mapped.runs]
    # The last axis of a space may be rounded up to a whole vector.
    spans += [size(axes[:-1]) * (axes[-1].extent + 16) for axes in spaces]
    return "int32" if max(map(at_most, spans)) < _MOST_FOR_INT32 else "int64"


def kernel_of(computation: Computation, schedule: str) -> Kernel:
    stage, variant = computation.stage, GridVariant(computation.types, computation.flags, computation.lags)
    return stage.kernel("cuda", schedule, variant)


def precision_of(computation: Computation) -> Precision:
    is_half = all(view.dtype in HALVES for view in views_of(computation.stores))
    return "exact" if computation.stage.exact else "half" if is_half else "usual"


def views_of(some: Sequence[Access]) -> tuple[View, ...]:
    return tuple(each.view for access in some for each in (access, access.outside) if each and each.view)


def arguments_of(computation: Computation, operands: Sequence[GridOperand]) -> tuple[Any, ...]:
    """What a stage's kernel takes after its first argument. `operands` are the loads and then the stores."""
    if isinstance(computation, Tailed):
        *loads, store = operands
        inputs = Inputs(tuple(loads[computation.own_loads :]), computation.tail_scalars)
        tail = GridTail(computation.own_dtype, computation.tail, inputs)
        operands = [*loads[: computation.own_loads], store._replace(tail=tail)]
    return *operands, *scalars_of(computation)


def _shift(divisor: int) -> int:
    return 31 + (divisor - 1).bit_length()


def _magic(divisor: int) -> int:
    return ceil_div(1 << _shift(divisor), divisor)


@dataclass(frozen=True)
class Encoder:
    """`axes` are those of the kernel's spaces, in turn."""

    computation: Computation
    axes: tuple[Axis, ...]
    indices: str

    @property
    def _coordinates(self) -> list[Axis]:
        computation = self.computation
        return [
            *self.axes,
            *(link.derived for link in computation.links),
            *(each.derived for each in computation.maps),
        ]

    def param(self, value: int) -> NumberParam:
        return NumberParam(self.indices, value)

    def _step(self, value: int) -> Number:
        return value if not is_open(value) and value in (0, 1) else self.param(value)

    def divisor(self, value: int) -> Divisor:
        value = larger(value, 1)
        if self.indices == "int64":
            return Divisor(self.param(value))
        return Divisor(self.param(value), *(NumberParam("uint32", value, then) for then in (_magic, _shift)))

    def space(self, axes: Sequence[Axis], lanes: int = 1) -> Space:
        *slow, last = (axis.extent for axis in axes)
        padded = round_up(last, lanes)
        extents = tuple(map(self.divisor, [*slow, padded][1:]))
        return Space(
            self.param(size(axes[:-1]) * padded), extents, None if padded == last else self.param(last)
        )

    def windows(self) -> tuple[Window, ...]:
        place = self._coordinates.index
        return tuple(
            Window(
                place(link.source),
                place(link.tap),
                Divisor(1) if link.stride == 1 else self.divisor(link.stride),
                self._step(link.dilation),
                self.param(link.pad),
                self.param(link.derived.extent),
                link.inverse,
            )
            for link in self.computation.links
        )

    def maps(self) -> tuple[Piecewise, ...]:
        return tuple(
            Piecewise(
                self._coordinates.index(mapped.source),
                tuple((self.param(run.start), *map(self.param, run_base(run))) for run in mapped.runs),  # type: ignore[misc]
            )
            for mapped in self.computation.maps
        )

    def operand(self, access: Access, **fields: Any) -> GridOperand:
        view, coordinates = access.view, self._coordinates
        strides = tuple(
            self._step(access.strides.get(axis, 0)) if axis.extent > 1 else 0 for axis in coordinates
        )
        if view is None:
            return GridOperand("int64", None, NumberParam("int64", access.offset), strides)
        if view.quant is not None:
            raise UnsupportedError(QUANTISED)
        if access.outside is not None:
            derived = [each.derived for each in self.computation.maps if each.derived in access.strides]
            fields |= {
                "outside": self.operand(access.outside),
                "mapped": tuple(map(coordinates.index, derived)),
            }
        if is_in_memory(access):
            address = AddressParam(view.buffer, first_element(access) * itemsize(view.dtype))
            return GridOperand(view.dtype, address, None, strides, **fields)
        value = np.asarray(view.value).astype(computed_in(view.dtype)).item() if view.size else 0
        return GridOperand(view.dtype, None, NumberParam(computed_in(view.dtype), value), (), **fields)
