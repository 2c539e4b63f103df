"""Recognises the curves that a contraction can apply as it stores."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..._dtypes import Array
from ..._ir.computation import Access, Axis, Computation
from ..._ir.placement import spread
from ..._ir.views import View
from ..tasks import Task
from .curves import CONSTANT, LINEAR, OTHER, SQUARE, Curve, Opaque, evaluate, term, uniform


@dataclass(frozen=True)
class Activation:
    """`scale * v + shift`, and then at most one of a slope, a clamp and a gate, as in an Epilogue."""

    scale: Array
    shift: Array
    slope: Array | None = None
    low: float = -math.inf
    high: float = math.inf
    gate: tuple[float, float] | None = None

    @property
    def is_clamp(self) -> bool:
        """Whether it does nothing but clamp."""
        return bool((self.scale == 1).all() and not self.shift.any()) and self.slope is None and not self.gate

    @classmethod
    def of(cls, curve: Curve) -> "Activation":
        """Raises Opaque."""
        if not (curve.is_finite and curve.keeps_nan) or any(piece[OTHER].any() for piece in curve.pieces):
            raise Opaque
        if any(piece[SQUARE].any() for piece in curve.pieces):
            return _gate(curve)
        if curve.is_merged:
            raise Opaque
        sloping = [n for n, piece in enumerate(curve.pieces) if piece[LINEAR].any()]
        return _clamp(curve, sloping[0]) if len(sloping) == 1 else _leak(curve)


def constant_curve(load: Access, axes: Sequence[Axis], channels: Sequence[Axis]) -> Curve:
    """The real values of a known load, which may change along the channels alone. Raises Opaque or Misfit."""
    view = spread(load, axes)
    if any(stride and axis.extent > 1 and axis not in channels for axis, stride in zip(axes, view.strides)):
        raise Opaque
    varies = any(stride and axis in channels for axis, stride in zip(axes, view.strides))
    shape = tuple(axis.extent if varies and axis in channels else min(axis.extent, 1) for axis in axes)
    picked = replace(view, shape=shape).value
    if picked is None or not picked.size or (view.quant and view.quant.axis is not None):
        raise Opaque
    real = np.ravel(picked).astype(np.float64)
    return term(CONSTANT, (real - view.quant.zero_point) * view.quant.scale if view.quant else real)


def unary_curve(
    task: Task, channels: Sequence[Axis] = (), **rules: Callable[..., Curve]
) -> tuple[View, Curve]:
    """The one tensor that a map reads besides constants, and its curve. Raises Opaque or Misfit."""
    work = task.work
    if not isinstance(work, Computation) or work.maps or work.links or work.formula is None or not work.loads:
        raise Opaque
    source = next((load for load in work.loads if load.view and load.view.value is None), work.loads[0])
    loads = [
        term(LINEAR) if load is source else constant_curve(load, work.outer, channels) for load in work.loads
    ]
    return spread(source, work.outer), evaluate(work, loads, None, **rules)


def _clamp(curve: Curve, middle: int) -> Activation:
    piece = curve.pieces[middle]
    below, above = curve.pieces[:middle], curve.pieces[middle + 1 :]
    if len(below) > 1 or len(above) > 1 or (curve.breaks and (piece[LINEAR] <= 0).any()):
        raise Opaque
    _check_continuous(curve)
    low = uniform(below[0][CONSTANT]) if below else -math.inf
    high = uniform(above[0][CONSTANT]) if above else math.inf
    return Activation(piece[LINEAR], piece[CONSTANT], low=low, high=high)


def _leak(curve: Curve) -> Activation:
    if curve.breaks != (0,):
        raise Opaque
    below, above = curve.pieces
    if below[CONSTANT].any() or above[CONSTANT].any() or (above[LINEAR] <= 0).any():
        raise Opaque
    return Activation(above[LINEAR], above[CONSTANT], slope=below[LINEAR] / above[LINEAR])


def _gate(curve: Curve) -> Activation:
    if len(curve.pieces) != 3:
        raise Opaque
    below, middle, above = curve.pieces
    if below.any() or middle[CONSTANT].any() or above[CONSTANT].any() or above[SQUARE].any():
        raise Opaque
    scale, square, linear = uniform(above[LINEAR]), uniform(middle[SQUARE]), uniform(middle[LINEAR])
    if scale <= 0 or square <= 0:
        raise Opaque
    # The gate must open from 0 to 1 between the breaks.
    if not np.allclose((square * np.array(curve.breaks) + linear) / scale, (0, 1), rtol=0, atol=1e-9):
        raise Opaque
    # Constants such as 1/6 are rounded, so a scale that is meant to be 1 may be just off.
    scale = 1.0 if abs(scale - 1) < 1e-7 else scale
    return Activation(np.array([scale]), np.zeros(1), gate=(square / scale**2, linear / scale))


def _check_continuous(curve: Curve) -> None:
    for point, left, right in zip(curve.breaks, curve.pieces, curve.pieces[1:]):
        a, b = (piece[CONSTANT] + piece[LINEAR] * point for piece in (left, right))
        if (abs(a - b) > 1e-12 * (abs(left[CONSTANT]) + abs(right[CONSTANT]))).any():
            raise Opaque
