"""Reads a computation as products: which load is the weights, and what part each axis plays."""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from ..._dtypes import FLOATS, INTEGERS, Array, is_real, itemsize
from ..._plan.computation import Access, Axis, Computation
from ..._plan.fusion import Epilogue, Roles
from ..._plan.views import View, dense_strides
from .hints import hints_of, total_dtype, value_of
from .phases import Phase, phases
from .product import Channel, Finish, Position, Product, Summand, Term
from .tables import float_word

_MOST_PHASES = 4096
_Part = TypeVar("_Part", Position, Channel, Term)


class Unsuited(Exception):
    """Another schedule has to take the computation."""


def assigned_roles(computation: Computation) -> Roles:
    """The weights are what a window's taps go through; else what changes along the result's fastest axis."""
    hints, loads = hints_of(computation), computation.loads
    store = computation.stores[0]
    fastest = sorted((a for a in computation.outer if a.extent > 1), key=lambda a: abs(_stride(store, a)))
    derived = [link.position if link.inverse else link.cell for link in computation.links]

    def moves(number: int, axis: Axis) -> bool:
        """A factor that just happens to be the same along its own axis, as a filled one is, counts too."""
        load, other = loads[number], loads[sum(hints.factors) - number]
        is_own = axis in load.strides and (bool(computation.links) or not _stride(other, axis))
        return bool(_stride(load, axis)) or is_own

    def likeness(number: int) -> tuple[bool, ...]:
        load = loads[number]
        return (
            not any(axis in load.strides for axis in derived),
            _is_per_channel(load),
            *(moves(number, axis) for axis in fastest),
        )

    x, w = sorted(hints.factors, key=likeness)
    channels = tuple(axis for axis in computation.outer if axis.extent > 1 and moves(w, axis))
    return Roles(x, w, hints.linear[1] if hints.linear else None, channels)


def products(computation: Computation, epilogue: Epilogue) -> list[Product]:
    """One for each phase of a transposed convolution, none for an empty result, and otherwise one."""
    accesses = (*computation.loads, *computation.stores)
    if hints_of(computation).linear is None or computation.maps or any(access.pieces for access in accesses):
        raise Unsuited
    if any(axis.extent == 0 for axis in computation.outer):
        return []
    return _Reader(computation, epilogue).products()


class _Reader:
    def __init__(self, computation: Computation, epilogue: Epilogue) -> None:
        self.computation, self.epilogue, self.hints = computation, epilogue, hints_of(computation)
        self.roles = roles = assigned_roles(computation)
        self.x, self.w, self.y = computation.loads[roles.x], computation.loads[roles.w], computation.stores[0]
        self.bias = None if roles.bias is None else computation.loads[roles.bias]
        self.residual = epilogue.residual
        assert self.hints.linear is not None
        scale, _, bias_scale = self.hints.linear
        self.scale, self.bias_scale = value_of(scale, computation), value_of(bias_scale, computation)
        self.total = self._total()
        self._check_axes()

    def _total(self) -> str:
        """The dtype in which tiles sum. Integers wrap, so they need only the bits that are stored."""
        total, (x, w, y) = total_dtype(self.computation), (_view(a).dtype for a in (self.x, self.w, self.y))
        epilogue, is_product = self.epilogue, self.hints.real_scalars is None
        is_bare = (
            self.bias is None and self.scale == 1 and epilogue == Epilogue() if total in INTEGERS else False
        )
        if total in INTEGERS:
            fits = all(t == total or t in ("int8", "uint8", "int16", "uint16", "int32") for t in (x, w))
            _require(is_bare and is_product and fits and y in INTEGERS and itemsize(y) <= itemsize(total))
            return "int32" if itemsize(y) <= 4 else "int64"
        allowed = (*FLOATS, "qint8", "quint8", "int8", "uint8", "int16", "int32") if is_product else FLOATS
        _require(x in allowed and w in allowed and is_real(y) and y != "qint32")
        _require(is_product or (self.scale == 1 and y in FLOATS))
        _require(self.bias is None or _view(self.bias).dtype in (*FLOATS, "qint8", "quint8", "qint32"))
        _require(self.residual is None or _view(self.residual).dtype == total == y)
        _require(y in FLOATS or (epilogue.slope is None and epilogue.gate is None))
        return total

    def _check_axes(self) -> None:
        links = self.computation.links
        _require(not _is_per_channel(self.x) and not _is_per_channel(self.y))
        for link in links:
            result, cell = (link.cell, link.position) if link.inverse else (link.position, link.cell)
            _require(not any(_stride(self.w, axis) for axis in (result, cell)))
            _require(not any(_stride(self.x, axis) for axis in (result, link.tap)))
        _require(math.prod(min(k.stride, k.cell.extent) for k in links if k.inverse) <= _MOST_PHASES)
        if self.bias is not None:
            _require(
                all(axis in self.roles.channels or not _stride(self.bias, axis) for axis in self.bias.strides)
            )

    def products(self) -> list[Product]:
        computation, x, w, y, residual = self.computation, self.x, self.w, self.y, self.residual
        windows = {link.cell if link.inverse else link.position: link for link in computation.links}
        taps = [link.tap for link in computation.links]
        axes = [
            a for a in computation.outer if a in windows or (a.extent > 1 and a not in self.roles.channels)
        ]
        axes.sort(key=lambda axis: -abs(_stride(y, axis)) if axis.extent > 1 else -math.inf)
        choices = []
        for axis in axes:
            stored = (_stride(y, axis), _stride(residual, axis))
            if link := windows.get(axis):
                cells = _stride(x, link.position if link.inverse else link.cell)
                choices.append(phases(link, cells, _stride(w, link.tap), *stored))
            else:
                choices.append([Phase(Position(axis.extent, _stride(x, axis), *stored, axis.extent))])
        summed = [Term(a.extent, _stride(x, a), _stride(w, a)) for a in computation.inner if a not in taps]
        terms = _merged(sorted((t for t in summed if t.extent != 1), key=lambda term: -abs(term.x)))
        channels, finish, summand = self._channels(), self._finish(), self._summand()

        found = []
        for chosen in itertools.product(*choices):
            pairs = list(zip(axes, chosen))
            positions = [phase.position for phase in chosen]
            is_empty = any(p.taps == 0 or p.cells == 0 for p in positions) or any(
                t.extent == 0 for t in terms
            )
            if is_empty:
                positions = [Position(p.extent, 0, p.y, p.residual, p.extent) for p in positions]
            y_start, residual_start = (
                sum(phase.start * _stride(access, axis) for axis, phase in pairs) for access in (y, residual)
            )
            w_start = sum(
                phase.tap * _stride(w, windows[axis].tap) for axis, phase in pairs if axis in windows
            )
            kept = [p for p in positions if not (p.extent == 1 and p.is_plain)]
            product = Product(
                _placed(x, 0),
                _placed(w, w_start),
                _placed(y, y_start),
                self.total,
                _merged(kept, lambda position: position.is_plain) or (Position(1, 0, 0, 0, 1),),
                channels,
                (Term(0, 1, 1),) if is_empty else terms,
                finish if residual is None else replace(finish, residual=_placed(residual, residual_start)),
                summand,
            )
            _require(summand is None or not product.is_padded)
            found.append(product)
        return found

    def _channels(self) -> tuple[Channel, ...]:
        axes = self.roles.channels
        steps = dense_strides([axis.extent for axis in axes]) if self._values_vary() else [0] * len(axes)
        accesses = (self.x, self.w, self.y, self.residual, self.bias)
        channels = [
            Channel._make([axis.extent, *(_stride(access, axis) for access in accesses), step])
            for axis, step in zip(axes, steps)
        ]
        return _merged(sorted(channels, key=lambda channel: -abs(channel.y)))

    def _values_vary(self) -> bool:
        arrays = (self.epilogue.scale, self.epilogue.shift, self.epilogue.slope)
        return any(array is not None for array in arrays) or any(map(_is_per_channel, (self.w, self.bias)))

    def _finish(self) -> Finish:
        epilogue, outer = self.epilogue, self.computation.outer
        varies = self._values_vary()
        shape = [axis.extent if varies and axis in self.roles.channels else 1 for axis in outer]

        def flat(values: Array | float | None, default: float = 0) -> Array:
            return np.broadcast_to(
                np.asarray(default if values is None else values, np.float64), shape
            ).ravel()

        (x_scale, x_zero), (w_scale, w_zero), (bias_scale, bias_zero) = (
            self._quantisation(access) for access in (self.x, self.w, self.bias)
        )
        after = flat(epilogue.scale, 1)
        is_zero = self.bias is None or _is_zero(_view(self.bias))
        return Finish(
            int(x_zero),
            flat(w_zero),
            flat(w_scale * x_scale * self.scale) * after,
            None if self.bias is None or is_zero else _placed(self.bias, 0),
            flat(bias_zero),
            flat(bias_scale * self.bias_scale) * after,
            flat(epilogue.shift),
            None,
            None if epilogue.slope is None else flat(epilogue.slope),
            epilogue.low,
            epilogue.high,
            epilogue.gate,
        )

    def _quantisation(self, access: Access | None) -> tuple[Array, Array]:
        """Scales and zero points that broadcast against the outer axes."""
        if access is None or (quant := (view := _view(access)).quant) is None:
            return np.array(1.0), np.array(0)
        if quant.axis is None:
            return np.array(quant.scales[0]), np.array(quant.zero_points[0])
        outer, pitch, count = self.computation.outer, view.strides[quant.axis], view.shape[quant.axis]
        channel, covered = np.zeros([1] * len(outer), np.int64), 1
        for axis in access.strides:
            stride = _stride(access, axis)
            if stride and abs(pitch) <= abs(stride) < abs(pitch) * count:
                _require(axis in self.roles.channels and stride % pitch == 0 and stride // pitch > 0)
                along = [-1 if other is axis else 1 for other in outer]
                channel = channel + (np.arange(axis.extent) * (stride // pitch)).reshape(along)
                covered *= axis.extent
        _require(access.offset == 0 and covered == count == channel.max() + 1)
        return np.array(quant.scales)[channel], np.array(quant.zero_points)[channel]

    def _summand(self) -> Summand | None:
        computation, stage = self.computation, self.computation.stage
        if self.hints.real_scalars is None:
            return None
        pairs = zip(computation.scalars, self.hints.real_scalars)
        return Summand(
            f"{stage.package}._cpu.{stage.module}",
            f"{stage.name}_contraction",
            computation.types,
            computation.flags,
            self.roles.w == self.hints.factors[0],
            tuple(float_word(number) if is_float else int(number) for number, is_float in pairs),
        )


def _require(condition: bool) -> None:
    if not condition:
        raise Unsuited


def _view(access: Access) -> View:
    assert access.view is not None
    return access.view


def _stride(access: Access | None, axis: Axis) -> int:
    return 0 if access is None or axis.extent == 1 else access.strides.get(axis, 0)


def _placed(access: Access, start: int) -> View:
    view = _view(access)
    return replace(view, offset=view.offset + access.offset + start)


def _is_per_channel(access: Access | None) -> bool:
    return access is not None and (quant := _view(access).quant) is not None and quant.axis is not None


def _is_zero(view: View) -> bool:
    """Whether this stands for an absent bias."""
    known = view.buffer.constant
    return known is not None and known.size == 1 and view.quant is None and not known.any()


def _merged(parts: Iterable[_Part], may_merge: Callable[[_Part], bool] = lambda _: True) -> tuple[_Part, ...]:
    """Neighbours that continue each other in every tensor become one axis."""
    merged: list[_Part] = []
    for part in parts:
        if merged and may_merge(part) and may_merge(merged[-1]) and _continues(merged[-1], part):
            extent = merged.pop().extent * part.extent
            part = (
                part._replace(extent=extent, cells=extent)
                if isinstance(part, Position)
                else part._replace(extent=extent)
            )
        merged.append(part)
    return tuple(merged)


def _continues(slow: Sequence[int], fast: Sequence[int]) -> bool:
    strides = slice(1, 4) if isinstance(fast, Position) else slice(1, None)
    return all(a == b * fast[0] for a, b in zip(slow[strides], fast[strides]))
