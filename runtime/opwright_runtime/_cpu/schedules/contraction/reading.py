"""Reads a computation as products: which load is the weights, and which axes are M, N and K."""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from ...._dtypes import FLOATS, INTEGERS, is_real, itemsize
from ...._ir.computation import Axis, Computation
from ...._ir.epilogue import Epilogue, Roles
from ...._ir.sizes import hint, sameness
from ...._ir.views import dense_strides
from ..words import scalar_words
from .accesses import Unsuited, is_per_channel, require, stride, view_from, view_of
from .epilogue import epilogue_terms
from .hints import coefficients, hints_of, total_dtype
from .phases import Phase, phases
from .product import KAxis, MAxis, NAxis, Product, Summand

_MOST_PHASES = 4096
_REALS = (*FLOATS, "qint8", "quint8")
_SMALL_INTEGERS = ("int8", "uint8", "int16", "int32")
_Part = TypeVar("_Part", MAxis, NAxis, KAxis)


def assigned_roles(computation: Computation) -> Roles:
    """The weights are what a window's taps go through; else what changes along the result's fastest axis."""
    hints, loads = hints_of(computation), computation.loads
    store = computation.stores[0]
    fastest = sorted(
        (a for a in computation.outer if a.extent > 1), key=lambda a: abs(hint(stride(store, a)))
    )
    derived = [link.derived for link in computation.links]

    def moves(number: int, axis: Axis) -> bool:
        """A factor that just happens to be the same along its own axis, as a filled one is, counts too."""
        load, other = loads[number], loads[hints.x + hints.w - number]
        is_own = axis in load.strides and (bool(computation.links) or not stride(other, axis))
        return bool(stride(load, axis)) or is_own

    def likeness(number: int) -> tuple[bool, ...]:
        load = loads[number]
        return (
            not any(axis in load.strides for axis in derived),
            is_per_channel(load),
            *(moves(number, axis) for axis in fastest),
        )

    x, w = sorted((hints.x, hints.w), key=likeness)
    channels = tuple(axis for axis in computation.outer if axis.extent > 1 and moves(w, axis))
    return Roles(x, w, hints.result.bias if hints.result else None, channels)


def products(computation: Computation, epilogue: Epilogue) -> list[Product]:
    """One for each phase of a transposed convolution, none for an empty result, and otherwise one."""
    accesses = (*computation.loads, *computation.stores)
    if hints_of(computation).result is None or computation.maps or any(access.pieces for access in accesses):
        raise Unsuited
    if any(axis.extent == 0 for axis in computation.outer):
        return []
    return _ProductReader(computation, epilogue).products()


class _ProductReader:
    def __init__(self, computation: Computation, epilogue: Epilogue) -> None:
        self.computation, self.hints = computation, hints_of(computation)
        self.roles = roles = assigned_roles(computation)
        self.x, self.w, self.y = computation.loads[roles.x], computation.loads[roles.w], computation.stores[0]
        self.bias = None if roles.bias is None else computation.loads[roles.bias]
        self.residual = epilogue.residual
        self.windows = {link.source: link for link in computation.links}
        self.total = self._total(epilogue)
        self._check_axes()
        self.epilogue = epilogue_terms(computation, roles, epilogue)

    def _total(self, epilogue: Epilogue) -> str:
        """The dtype in which tiles sum. Integers wrap, so they need only the bits that are stored."""
        total, (x, w, y) = total_dtype(self.computation), (view_of(a).dtype for a in (self.x, self.w, self.y))
        is_product, is_scaled = self.hints.is_product, coefficients(self.computation)[0] != 1
        if total in INTEGERS:
            require(is_product and not is_scaled and self.bias is None)
            require({x, w} <= {total, *_SMALL_INTEGERS} and y in INTEGERS and itemsize(y) <= itemsize(total))
            return "int32" if itemsize(y) <= 4 else "int64"
        require({x, w} <= {*_REALS, *_SMALL_INTEGERS} and y in _REALS)
        require(is_product or (not is_scaled and {x, w, y} <= {*FLOATS}))
        require(self.bias is None or is_real(view_of(self.bias).dtype))
        require(self.residual is None or view_of(self.residual).dtype == total == y)
        require(y in FLOATS or not (epilogue.arrays or epilogue.gate))
        return total

    def _check_axes(self) -> None:
        links = self.computation.links
        require(not is_per_channel(self.x) and not is_per_channel(self.y))
        for link in links:
            result, cell = link.source, link.derived
            require(not any(stride(self.w, axis) for axis in (result, cell)))
            require(not any(stride(self.x, axis) for axis in (result, link.tap)))
        require(math.prod(min(k.stride, k.cell.extent) for k in links if k.inverse) <= _MOST_PHASES)
        m_axes = [axis for axis in self.computation.outer if axis not in self.roles.channels]
        require(not any(stride(self.bias, axis) for axis in m_axes))

    def products(self) -> list[Product]:
        outer, channels = self.computation.outer, self.roles.channels
        axes = [axis for axis in outer if axis in self.windows or (axis.extent > 1 and axis not in channels)]
        axes.sort(key=lambda axis: -abs(hint(stride(self.y, axis))) if axis.extent > 1 else -math.inf)
        return [self._product(dict(zip(axes, each))) for each in itertools.product(*map(self._phases, axes))]

    def _phases(self, axis: Axis) -> list[Phase]:
        y, residual = stride(self.y, axis), stride(self.residual, axis)
        if (link := self.windows.get(axis)) is None:
            return [Phase(MAxis(axis.extent, stride(self.x, axis), y, residual, axis.extent))]
        cells = stride(self.x, link.derived)
        return phases(link, cells, stride(self.w, link.tap), y, residual)

    def _product(self, chosen: dict[Axis, Phase]) -> Product:
        m_axes, terms, epilogue = [phase.axis for phase in chosen.values()], self._k_axes(), self.epilogue
        if any(0 in (axis.taps, axis.cells) for axis in m_axes) or any(term.extent == 0 for term in terms):
            m_axes = [MAxis(axis.extent, 0, axis.y, axis.residual, axis.extent) for axis in m_axes]
            terms = (KAxis(0, 1, 1),)
        y_start, residual_start = (
            sum(phase.start * stride(access, axis) for axis, phase in chosen.items())
            for access in (self.y, self.residual)
        )
        w_start = sum(chosen[axis].tap * stride(self.w, link.tap) for axis, link in self.windows.items())
        if self.residual is not None:
            epilogue = replace(epilogue, residual=view_from(self.residual, residual_start))
        kept = [axis for axis in m_axes if not (axis.extent == 1 and axis.is_plain)]
        product = Product(
            view_from(self.x),
            view_from(self.w, w_start),
            view_from(self.y, y_start),
            self.total,
            _merge_axes(kept, lambda axis: axis.is_plain) or (MAxis(1, 0, 0, 0, 1),),
            self._n_axes(),
            terms,
            epilogue,
            self._summand(),
            is_matrix=not self.windows,
        )
        require(product.summand is None or not product.is_padded)
        return product

    def _k_axes(self) -> tuple[KAxis, ...]:
        taps = [link.tap for link in self.computation.links]
        axes = [axis for axis in self.computation.inner if axis not in taps and axis.extent != 1]
        terms = [KAxis(axis.extent, stride(self.x, axis), stride(self.w, axis)) for axis in axes]
        return _merge_axes(sorted(terms, key=lambda term: -abs(hint(term.x))))

    def _n_axes(self) -> tuple[NAxis, ...]:
        axes = self.roles.channels
        steps = (
            dense_strides([axis.extent for axis in axes]) if self.epilogue.scale.size > 1 else [0] * len(axes)
        )
        accesses = (self.x, self.w, self.y, self.residual, self.bias)
        channels = [
            NAxis._make([axis.extent, *(stride(access, axis) for access in accesses), step])
            for axis, step in zip(axes, steps)
        ]
        return _merge_axes(sorted(channels, key=lambda channel: -abs(hint(channel.y))))

    def _summand(self) -> Summand | None:
        computation = self.computation
        if self.hints.is_product:
            return None
        return Summand(
            computation.stage,
            computation.types,
            computation.flags,
            self.roles.w == self.hints.x,
            tuple(scalar_words(computation)),
        )


def _merge_axes(
    parts: Iterable[_Part], may_merge: Callable[[_Part], bool] = lambda _: True
) -> tuple[_Part, ...]:
    """Neighbours that continue each other in every tensor become one axis."""
    merged: list[_Part] = []
    for part in parts:
        if merged and may_merge(part) and may_merge(merged[-1]) and _continues(merged[-1], part):
            part = part._replace(extent=merged.pop().extent * part.extent)
            if isinstance(part, MAxis):
                part = part._replace(cells=part.extent)
        merged.append(part)
    return tuple(merged)


def _continues(slow: Sequence[int], fast: Sequence[int]) -> bool:
    strides = slice(1, 4) if isinstance(fast, MAxis) else slice(1, None)
    return sameness(*slow[strides]) == sameness(*(each * fast[0] for each in fast[strides]))
