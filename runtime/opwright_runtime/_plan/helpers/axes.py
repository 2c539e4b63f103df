"""Helpers for axes and shapes."""

from collections.abc import Sequence
from typing import Any

from ..._errors import ArgumentError, OutOfRangeError
from ..._ir.views import View
from ..ints import Ints
from ..patterns import axis_numbers

__all__ = [
    "axes_from",
    "axes_under",
    "checked_axes",
    "checked_axis",
    "permutation",
    "reduced",
    "reshaped",
    "take",
    "transposed",
]


def checked_axis(x: View | int, axis: int, name: str = "axis") -> int:
    """An axis of a tensor, or of so many axes, counted from the front. An error calls it `name`."""
    return int(axis_numbers(name, axis, x if isinstance(x, int) else x.ndim)[0])


def checked_axes(x: View | int, axes: Any) -> Ints:
    """Distinct axes counted from the front, in the order given. `None` is all of them."""
    return axis_numbers("axes", axes, x if isinstance(x, int) else x.ndim)


def axes_from(x: View, axis: int) -> list[int]:
    """This axis of a tensor and all later ones."""
    return list(range(checked_axis(x, axis), x.ndim))


def axes_under(x: View, axis: int, **parameter: View) -> list[int]:
    """The axes of `x` that a parameter covers when its first axis lies along `axis`."""
    ((name, view),) = parameter.items()
    axes = axes_from(x, axis)[: view.ndim] if view.ndim else []
    if view.shape != tuple(x.shape[each] for each in axes):
        raise ArgumentError(
            f"{name} has shape {view.shape}, which does not match x's, {x.shape}, from axis {axis} on"
        )
    return axes


def permutation(x: View, perm: Any) -> Ints:
    """Each axis of a tensor once. `None` reverses them."""
    order = Ints(reversed(range(x.ndim))) if perm is None else axis_numbers("perm", perm, x.ndim)
    if len(order) != x.ndim:
        raise ArgumentError(f"perm is {perm}, but must name each of the {x.ndim} axes")
    return order


def reduced(x: View, axes: Any, keep_dims: bool) -> Ints:
    """The shape of a tensor without these axes, or with 1 in their place."""
    gone = checked_axes(x, axes)
    return Ints(
        1 if axis in gone else size for axis, size in enumerate(x.shape) if keep_dims or axis not in gone
    )


def take(values: Sequence[Any], positions: Sequence[int]) -> Ints:
    """The values at these positions."""
    if not all(-len(values) <= position < len(values) for position in positions):
        raise OutOfRangeError(f"the positions {list(positions)} are not all within {list(values)}")
    return Ints(values[position] for position in positions)


def transposed(x: View, perm: Any) -> View:
    """A tensor with its axes in another order, and no copy."""
    return x.transposed(permutation(x, perm))


def reshaped(planner: Any, x: View, shape: Sequence[int]) -> View:
    """A tensor under another shape, of which one size may be -1."""
    result: View = planner.reshaped(x, shape)
    return result
