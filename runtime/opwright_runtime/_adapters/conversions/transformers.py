"""The layers of a transformer that ONNX Runtime's optimiser fuses. Passes join their ops again."""

import math
from typing import Any

from ..node import NodePlanner
from .common import listed


def summed(planner: NodePlanner, *terms: Any) -> Any:
    """Of the tensors that are there."""
    total, *others = (each for each in terms if each is not None)
    for each in others:
        total = planner.call("Add", total, each)
    return total


def embedded(planner: NodePlanner, table: Any, ids: Any) -> Any:
    """The rows of a table, if there is one."""
    return None if table is None else planner.call("GatherV2", table, ids, wraps=False)


def packed_attention(
    planner: NodePlanner, x: Any, w: Any, bias: Any, heads: int, widths: Any, scale: Any, addend: Any
) -> Any:
    """Attention on the queries, keys and values that one matrix holds side by side."""
    sizes = listed(planner, widths) or [w.shape[1] // 3] * 3
    matrices = planner.call("Split", w, axis=1, sizes=sizes)
    shifts = [None] * 3 if bias is None else planner.call("Split", bias, axis=0, sizes=sizes)

    def by_head(matrix: Any, shift: Any) -> Any:
        rows = summed(planner, planner.call("MatMul", x, matrix), shift)
        split = planner.reshaped(rows, [*x.shape[:2], heads, matrix.shape[1] // heads])
        return planner.call("Transpose", split, perm=[0, 2, 1, 3])

    q, k, v = map(by_head, matrices, shifts)
    scores = planner.call(
        "Mul", planner.call("MatMul", q, k, transpose_b=True), scale or 1 / math.sqrt(q.shape[3])
    )
    y = planner.call("MatMul", planner.call("Softmax", summed(planner, scores, addend)), v)
    return planner.reshaped(planner.call("Transpose", y, perm=[0, 2, 1, 3]), [*x.shape[:2], sizes[2]])


def key_mask(planner: NodePlanner, mask: Any, x: Any, fill: float) -> Any:
    """What to add to the scores: `fill` past each length, or where a mask of keys or of pairs is 0."""
    if mask is None:
        return None
    batch, length, _ = x.shape
    if mask.shape not in ((batch,), (batch, length), (batch, length, length)):
        raise planner.refusal("mask_index", mask, "lengths, or a mask of 2 or 3 axes")
    if mask.ndim == 1:
        positions = planner.call("Cast", planner.call("Range", 0, length, 1), to=mask.dtype)
        is_left_out = planner.call("GreaterEqual", positions, planner.reshaped(mask, [batch, 1]))
    else:
        is_left_out = planner.call("LessEqual", mask, 0)
    shape = [batch, 1, length if mask.ndim == 3 else 1, length]
    return planner.call("Mul", planner.call("Cast", planner.reshaped(is_left_out, shape), to=x.dtype), fill)
