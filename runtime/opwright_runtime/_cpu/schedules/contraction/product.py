"""A contraction as its kernels see it: y[M, N] is a sum over K, and each may be several axes."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ...._dtypes import Array
from ...._ir.epilogue import Affine
from ...._ir.sizes import hinted, is_open
from ...._ir.stage import Stage
from ...._ir.views import View
from .tables import offsets

EXACT_IN_INT32 = 2**31 // 255**2  # products of bytes


class MAxis(NamedTuple):
    """An axis of the result that shares its weights.

    Step `p` reads cells `first + p * stride + tap * dilation`, of which those outside `0..cells` are padding.
    `x` is the stride between cells and `w` the stride between taps.
    """

    extent: int
    x: int
    y: int
    residual: int
    cells: int
    stride: int = 1
    first: int = 0
    taps: int = 1
    dilation: int = 1
    w: int = 0
    run: int = 1  # the last N axis is so many neighbouring cells of this axis

    def reach(self, steps: int) -> int:
        """How many cells lie between the first and the last that so many steps read."""
        return (steps - 1) * self.stride + (self.taps - 1) * self.dilation + self.run

    @property
    def is_padded(self) -> bool:
        """Or may be: an open `first` follows a size's parity, and should not split its range."""
        return is_open(self.first) or self.first < 0 or self.first + self.reach(self.extent) > self.cells

    @property
    def is_plain(self) -> bool:
        return self.taps == 1 and self.stride == 1 and self.first == 0 and self.cells == self.extent


class NAxis(NamedTuple):
    """An axis of the result along which the weights change. `values` is its stride in `EpilogueTerms`."""

    extent: int
    x: int = 0
    w: int = 0
    y: int = 0
    residual: int = 0
    bias: int = 0
    values: int = 0


class KAxis(NamedTuple):
    """A summed axis that is not part of a window."""

    extent: int
    x: int
    w: int


@dataclass(frozen=True)
class EpilogueTerms:
    """sum((x - x_zero) * (w - w_zero)) * scale + (bias - bias_zero) * bias_scale + shift, in stored numbers.

    That gives the real value, and the rest follows as in `Epilogue`. The arrays are flat and of one length.
    """

    x_zero: int
    w_zero: Array
    scale: Array
    bias: View | None
    bias_zero: Array
    bias_scale: Array
    shift: Array
    affines: tuple[Affine, ...] = ()
    residual: View | None = None
    slope: Array | None = None
    low: float = -math.inf
    high: float = math.inf
    gate: tuple[float, float] | None = None


class Summand(NamedTuple):
    """A term other than the product: the op's own tile kernel, and what that needs."""

    stage: Stage
    types: tuple[str, ...]
    flags: tuple[bool, ...]
    swapped: bool  # the weights are the first of the two loads
    scalars: tuple[int, ...]  # as words of a frame


@dataclass(frozen=True)
class Product:
    """Of each view only the buffer, offset, dtype and quantisation count. M axes go from slow to fast."""

    x: View
    w: View
    y: View
    total: str  # the dtype of the sum
    m_axes: tuple[MAxis, ...]
    n_axes: tuple[NAxis, ...]
    k_axes: tuple[KAxis, ...]
    epilogue: EpilogueTerms
    summand: Summand | None = None
    is_matrix: bool = False  # it has no window, not even one of a single tap

    @cached_property
    def is_open(self) -> bool:
        return any(is_open(*axis) for axis in (*self.m_axes, *self.n_axes, *self.k_axes))

    @cached_property
    def typical(self) -> "Product":
        """With typical sizes in place of the open ones, for counting cycles and bytes."""
        if not self.is_open:
            return self
        return replace(
            self, m_axes=hinted(self.m_axes), n_axes=hinted(self.n_axes), k_axes=hinted(self.k_axes)
        )

    @cached_property
    def rows(self) -> int:
        return math.prod(axis.extent for axis in self.m_axes)

    @cached_property
    def taps(self) -> int:
        return math.prod(axis.taps for axis in self.m_axes)

    @cached_property
    def depth(self) -> int:
        """The terms of one tap."""
        return math.prod(axis.extent for axis in self.k_axes)

    @property
    def w_terms(self) -> Array:
        """The offset in w of each term, tap after tap."""
        return offsets(
            [*((axis.taps, axis.w) for axis in self.m_axes), *((t.extent, t.w) for t in self.k_axes)]
        )

    @property
    def packs_once(self) -> bool:
        """Whether the weights can be packed for many launches at once."""
        return self.w.buffer.constant is not None or self.w.buffer.is_reused

    @property
    def has_runs(self) -> bool:
        return self.m_axes[-1].run > 1

    @property
    def is_quantized(self) -> bool:
        return self.x.quant is not None and self.w.quant is not None

    @cached_property
    def w_zero_offset(self) -> int | None:
        """The zero-point offset: adding it to w - w_zero gives int8. None unless one serves all columns."""
        middle, points = {"int8": 0, "uint8": 128}.get(self.w.raw().dtype), self.epilogue.w_zero
        return int(points[0]) - middle if middle is not None and (points == points[0]).all() else None

    @property
    def is_padded(self) -> bool:
        return any(axis.is_padded for axis in self.m_axes)
