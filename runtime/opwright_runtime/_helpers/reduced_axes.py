"""Helpers for the axes that an op reduces or normalises over."""

from collections.abc import Sequence

from .._errors import ArgumentError, OutOfRangeError
from .._plan.views import View

__all__ = ["axes_from", "axes_under", "reduced_shape"]


def reduced_shape(x: View, axes: Sequence[int] | None, keep_dims: bool) -> list[int]:
    """The shape of `x` without these axes, or with 1 for each of them. `None` is all axes."""
    gone = [axes is None or axis in axes or axis - x.ndim in axes for axis in range(x.ndim)]
    return [1 if is_gone else length for length, is_gone in zip(x.shape, gone) if keep_dims or not is_gone]


def axes_from(x: View, axis: int) -> list[int]:
    """This axis of `x` and all later ones."""
    if not -x.ndim <= axis < x.ndim:
        allowed = f"{-x.ndim} to {x.ndim - 1}" if x.ndim else "none"
        raise OutOfRangeError(f"axis is {axis}, but x has shape {x.shape} (allowed: {allowed})")
    return list(range(axis % x.ndim, x.ndim))


def axes_under(x: View, axis: int, **parameter: View) -> list[int]:
    """The axes of `x` that a parameter covers when its first axis lies along `axis`."""
    ((name, view),) = parameter.items()
    axes = axes_from(x, axis)[: view.ndim] if view.ndim else []
    if view.shape != tuple(x.shape[each] for each in axes):
        raise ArgumentError(
            f"{name} has shape {view.shape}, which does not match x's, {x.shape}, from axis {axis} on"
        )
    return axes
