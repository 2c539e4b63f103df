"""MediaPipe's affine maps of a plane, which it keeps in matrices of 4 by 4."""

from typing import Any

import numpy as np

from ..._ir.views import constant
from ..._plan.helpers.tensors import tensor
from ..node import NodePlanner

_MOST_CELLS = 1 << 24


def with_depth(planner: NodePlanner, maps: Any) -> Any:
    """From `[B, 2, 3]`. The third coordinate stays as it is."""
    linear, shift = planner.call("Split", maps, axis=2, sizes=[2, 1])
    rows = planner.call("Concat", [linear, planner.call("ZerosLike", shift), shift], axis=2)
    rest = planner.call("Tile", tensor([[[0, 0, 1, 0], [0, 0, 0, 1]]], maps.dtype), [maps.shape[0], 1, 1])
    return planner.call("Concat", [rows, rest], axis=1)


def mapped_points(planner: NodePlanner, points: Any, matrix: Any) -> Any:
    """Of `[B, N, 2]` or `[B, N, 3]`."""
    if points.ndim != 3 or points.shape[2] not in (2, 3) or matrix.shape[-2:] != (4, 4):
        raise planner.refusal("the landmarks", points, "2 or 3 coordinates, beside a matrix of 4 by 4")
    rows, _ = planner.call("Split", planner.reshaped(matrix, [-1, 4, 4]), axis=1, sizes=[2, 2])
    linear, _, shift = planner.call("Split", rows, axis=2, sizes=[2, 1, 1])
    flat, depth = planner.call("Split", points, axis=2, sizes=[2, -1])
    turned = planner.call("MatMul", flat, linear, transpose_b=True)
    moved = planner.call("Add", turned, planner.reshaped(shift, [-1, 1, 2]))
    return planner.call("Concat", [moved, depth], axis=2)


def warped(planner: NodePlanner, x: Any, matrix: Any, height: int, width: int) -> Any:
    """Samples channels-last images at the cells' mapped centres. Beyond the outer centres lie zeros."""
    if x.ndim != 4 or min(height, width) < 1 or height * width > _MOST_CELLS:
        raise planner.refusal("the output's size", [height, width], f"1 to {_MOST_CELLS:,} cells, of images")
    centres = np.indices((height, width), np.float32)[::-1].reshape(2, -1).T + np.float32(0.5)
    places = planner.reshaped(mapped_points(planner, constant(centres[None]), matrix), [-1, height, width, 2])
    sides = tensor([x.shape[2], x.shape[1]], "float32")
    grid = planner.call("Sub", planner.call("Div", planner.call("Add", places, places), sides), 1)
    y = planner.call("GridSample", planner.call("Transpose", x, perm=[0, 3, 1, 2]), grid)
    margins = planner.call("Minimum", places, planner.call("Sub", sides, places))
    is_inside = planner.call(
        "GreaterEqual", planner.call("ReduceMin", margins, axes=[3], keep_dims=True), 0.5
    )
    return planner.call("Select", is_inside, planner.call("Transpose", y, perm=[0, 2, 3, 1]), 0)
