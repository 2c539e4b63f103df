"""Work that a contraction takes over from the ops after it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from .._dtypes import Array
from .computation import Access, Axis


class Affine(NamedTuple):
    """`v * factor + shift`, or `v / factor + shift`."""

    factor: Array
    shift: Array
    divides: bool = False

    @property
    def scales(self) -> bool:
        return bool((self.factor != 1).any())


@dataclass(frozen=True)
class Epilogue:
    """Steps on the real value `v` of a contraction before it is stored, in the order of the fields.

    Arrays are float64. They broadcast against the extents of the computation's outer axes, and vary only
    along its channels. A quantised store takes only `low` and `high`.
    """

    # One after another. To merge their constants would lose those that cancel, are absorbed or overflow.
    affines: tuple[Affine, ...] = ()
    residual: Access | None = None  # v + residual, which must not share memory with the store
    slope: Array | None = None  # v * slope where v < 0
    low: float = -math.inf
    high: float = math.inf
    gate: tuple[float, float] | None = None  # v * clip(gate[0] * v + gate[1], 0, 1)

    @property
    def arrays(self) -> list[Array]:
        slopes = [] if self.slope is None else [self.slope]
        return [*slopes, *(array for step in self.affines for array in (step.factor, step.shift))]


class Roles(NamedTuple):
    """What a contraction's loads are, by number, and the outer axes along which its weights change."""

    x: int
    w: int
    bias: int | None
    channels: tuple[Axis, ...]
