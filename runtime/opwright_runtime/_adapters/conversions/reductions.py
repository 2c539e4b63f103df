"""Conversions for reductions and normalisations."""

from typing import Any

from ..._ir.views import View


def onnx_reduced_axes(axes: list[int], noop_with_empty_axes: int | None) -> list[int] | None:
    """In ONNX no axes means all of them, unless the node says otherwise."""
    return axes if axes or noop_with_empty_axes else None


def distinct_axes(x: View, axes: list[int]) -> list[int]:
    """TFLite lets an axis be named twice, and ignores the axes of a scalar."""
    return sorted({axis + x.ndim if -x.ndim <= axis < 0 else axis for axis in axes}) if x.ndim else []


def caffe_factor(planner: Any, blob: View | None) -> View | None:
    """A blob of one element applies to every position, whatever its rank."""
    return blob if blob is None or blob.size != 1 else planner.reshaped(blob, ())
