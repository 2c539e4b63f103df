"""Integers of less than a byte, and weights that are quantised in blocks."""

from typing import Any

from ..._dtypes import is_real
from ..._plan.helpers.axes import checked_axis
from ..._plan.helpers.tensors import tensor
from ..._rounding import ceil_div
from ..node import NodePlanner
from ..type_codes import narrow_type


def is_narrow(code: Any) -> bool:
    """Whether an ONNX type number is that of an integer of less than a byte."""
    return narrow_type(code) is not None


def quantized_narrowly(
    planner: NodePlanner, x: Any, scale: Any, zero_point: Any, code: int, axis: Any, block_size: Any
) -> Any:
    """QuantizeLinear to such an integer, each in a byte of its own."""
    narrow = narrow_type(code)
    assert narrow is not None
    y = planner.call(
        "QuantizeLinear", x, scale, zero_point, axis=axis, block_size=block_size, dtype=narrow.held_as
    )
    return planner.call("Clip", y, narrow.least, narrow.most)


def cast_narrowly(planner: NodePlanner, x: Any, code: int) -> Any:
    """As with wider integers, floats saturate and integers wrap."""
    narrow = narrow_type(code)
    assert narrow is not None
    y = planner.call("Cast", x, to=narrow.held_as)
    if is_real(x.dtype):
        return planner.call("Clip", y, narrow.least, narrow.most)
    above_least = planner.call("BitwiseAnd", planner.call("Sub", y, narrow.least), narrow.most - narrow.least)
    return planner.call("Add", above_least, narrow.least)


def unpacked(planner: NodePlanner, packed: Any, bits: int, count: int) -> Any:
    """The first `count` integers along the last axis, where each byte starts with its lowest bits."""
    if bits == 8:
        return packed
    shifted = [planner.call("BitShift", packed, shift, direction="RIGHT") for shift in range(0, 8, bits)]
    parts = [planner.call("BitwiseAnd", each, (1 << bits) - 1) for each in shifted]
    shape = [*packed.shape[:-1], packed.shape[-1] * len(parts)]
    whole = planner.reshaped(planner.call("Stack", parts, axis=packed.ndim), shape)
    return planner.call("Split", whole, axis=-1, sizes=[count, shape[-1] - count])[0]


def in_blocks(
    planner: NodePlanner, x: Any, w: Any, scale: Any, points: Any, width: int, block_size: int, bits: int
) -> tuple[Any, Any, Any, Any]:
    """The inputs of MatMulNBits, with an axis for whole blocks and with zero points that are floats."""
    blocks = ceil_div(x.shape[-1], block_size)
    if spare := blocks * block_size - x.shape[-1]:
        x = planner.call("Pad", x, [*[[0, 0]] * (x.ndim - 1), [0, spare]])
    if points is not None and points.dtype == "uint8":
        rows = planner.reshaped(points, [width, ceil_div(blocks * bits, 8)])
        points = planner.call("Cast", unpacked(planner, rows, bits, blocks), to=x.dtype)
    w = planner.reshaped(w, [width, blocks, block_size * bits // 8])
    points = None if points is None else planner.reshaped(points, [width, blocks])
    return x, w, planner.reshaped(scale, [width, blocks]), points


def gathered_blocks(
    planner: NodePlanner,
    table: list[Any],
    default_point: int | None,
    indices: Any,
    axis: int,
    block_axis: int,
    block_size: int,
    bits: int,
) -> Any:
    """Dequantises only the slices that are taken. `table` has the integers, scales and zero points."""
    data, scales, points = table
    axis, block_axis = (checked_axis(data, each) for each in (axis, block_axis))
    if bits < 8 and not axis < block_axis == data.ndim - 1:
        raise planner.refusal(
            "quantize_axis", block_axis, "for packed bytes, the last, if it is not gathered"
        )
    _check_blocks(planner, table, block_axis, block_size, bits)

    # An index outside the table gives zeros.
    count = data.shape[axis]
    safe = planner.call("Clip", indices, -count, count - 1)
    is_inside = planner.call("Equal", safe, indices)
    rows = planner.call("FloorMod", safe, count)
    blocks = planner.call("FloorDiv", rows, block_size) if axis == block_axis else rows

    data = planner.call("GatherV2", data, rows, axis=axis)
    data = unpacked(planner, data, bits, data.shape[-1] * 8 // bits) if bits < 8 else data
    scales = planner.call("GatherV2", scales, blocks, axis=axis)
    if points is not None:
        points = planner.call("GatherV2", points, blocks, axis=axis)
        points = unpacked(planner, points, bits, scales.shape[-1]) if bits < 8 else points
    elif default_point is not None:
        points = tensor(default_point, data.dtype)
    if axis == block_axis:  # each element now has its own scale
        y = planner.call("DequantizeLinear", data, scales, points, axis=0)
    else:
        moved = block_axis + indices.ndim - 1 if block_axis > axis else block_axis
        y = planner.call("DequantizeLinear", data, scales, points, axis=moved, block_size=block_size)
    later = [1] * (y.ndim - axis - indices.ndim)
    return planner.call("Select", planner.reshaped(is_inside, [*indices.shape, *later]), y, 0)


def _check_blocks(planner: NodePlanner, table: list[Any], axis: int, block_size: int, bits: int) -> None:
    data, scales, points = table
    shape = list(data.shape)
    shape[axis] = ceil_div(shape[axis] * 8 // bits, block_size)
    if list(scales.shape) != shape:
        raise planner.refusal("scales", scales, f"the shape {tuple(shape)}")
    shape[axis] = ceil_div(shape[axis] * bits, 8)
    if points is not None and list(points.shape) != shape:
        raise planner.refusal("zero_points", points, f"the shape {tuple(shape)}")
