"""Tensors of parameters that go with a tensor of data: slopes, scales and zero points."""

from dataclasses import replace
from typing import Any

from ..._errors import ArgumentError, OutOfRangeError
from ..._ir.views import View
from ..._rounding import ceil_div
from .axes import reshaped

__all__ = ["line_up"]


def line_up(planner: Any, x: View, axis: int, block_size: int = 0, **parameters: View | None) -> list[Any]:
    """The axes of `x` along which the parameters vary, then each parameter with just those axes.

    A 1-D parameter lies along `axis`, and others broadcast as in NumPy. With a block size, a parameter
    has the shape of `x`, but one element for each block along `axis`.
    """
    placed = {
        name: _place_parameter(planner, name, parameter, x, axis, block_size)
        for name, parameter in parameters.items()
        if parameter is not None
    }
    axes = [a for a in range(x.ndim) if any(view.shape[a] != 1 for view in placed.values())]
    shape = [x.shape[a] for a in axes]
    return [
        axes,
        *(_spanning(planner, placed[name], axes, shape) if name in placed else None for name in parameters),
    ]


def _place_parameter(planner: Any, name: str, parameter: View, x: View, axis: int, block_size: int) -> View:
    """With the rank of `x`, and on each axis its size or 1."""
    shape = [1] * x.ndim
    if parameter.size == 1:
        return reshaped(planner, parameter, shape)
    if block_size or parameter.ndim == 1:
        if not -x.ndim <= axis < x.ndim:
            raise OutOfRangeError(
                f"{name} has shape {parameter.shape} and lies along axis {axis}, but x has shape {x.shape}; "
                f"without that axis, {name} must have one element"
            )
        if block_size:
            return _expand_blocks(planner, name, parameter, x, axis % x.ndim, block_size)
        if parameter.size != x.shape[axis]:
            raise ArgumentError(
                f"{name} has {parameter.size} elements, but needs 1 or {x.shape[axis]}, "
                f"for axis {axis} of x with shape {x.shape}"
            )
        shape[axis] = parameter.size
        return reshaped(planner, parameter, shape)
    shape = [*shape[parameter.ndim :], *parameter.shape]
    if len(shape) > x.ndim or any(own not in (1, full) for own, full in zip(shape, x.shape)):
        raise ArgumentError(f"{name} has shape {parameter.shape}, which does not broadcast to x's, {x.shape}")
    return reshaped(planner, parameter, shape)


def _expand_blocks(planner: Any, name: str, parameter: View, x: View, axis: int, block_size: int) -> View:
    before, length, after = x.shape[:axis], x.shape[axis], x.shape[axis + 1 :]
    blocks = ceil_div(length, block_size)
    if parameter.shape != (*before, blocks, *after):
        raise ArgumentError(
            f"{name} has shape {parameter.shape}, but blocks of {block_size} along axis {axis} "
            f"of x with shape {x.shape} need {(*before, blocks, *after)}"
        )
    width = min(block_size, length)
    strides = (*parameter.strides[: axis + 1], 0, *parameter.strides[axis + 1 :])
    repeated = replace(parameter, shape=(*before, blocks, width, *after), strides=strides)
    return reshaped(planner, repeated, [*before, blocks * width, *after]).narrowed(axis, 0, length)


def _spanning(planner: Any, parameter: View, axes: list[int], shape: list[int]) -> View:
    kept = reshaped(planner, parameter, [parameter.shape[a] for a in axes])
    strides = tuple(0 if size == 1 else stride for size, stride in zip(kept.shape, kept.strides))
    return replace(kept, shape=tuple(shape), strides=strides)
