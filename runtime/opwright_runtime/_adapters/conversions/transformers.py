"""The layers of a transformer that ONNX Runtime's optimiser fuses. Passes join their ops again."""

import math
from typing import Any

from ..node import NodePlanner
from .common import listed


def summed(planner: NodePlanner, *terms: Any) -> Any:
    """Of the tensors that are there; None if none is."""
    total, *others = [each for each in terms if each is not None] or [None]
    for each in others:
        total = planner.call("Add", total, each)
    return total


def embedded(planner: NodePlanner, table: Any, ids: Any) -> Any:
    """The rows of a table, if there is one."""
    return None if table is None else planner.call("GatherV2", table, ids, wraps=False)


def projected_heads(
    planner: NodePlanner, x: Any, w: Any, bias: Any, heads: int, widths: Any, past: Any
) -> list[Any]:
    """Queries, keys and values by head, from one matrix for all. `past` stacks keys and values."""
    sizes = listed(planner, widths) or [w.shape[1] // 3] * 3
    matrices = planner.call("Split", w, axis=1, sizes=sizes)
    pasts = [None, None] if past is None else planner.call("Unstack", past, axis=0)
    if len(pasts) != 2:
        raise planner.refusal("past", past, "keys and values along the first axis")
    parts = [planner.call("MatMul", x, matrix) for matrix in matrices]
    return heads_of(planner, parts, bias, heads, pasts)


def heads_of(planner: NodePlanner, parts: Any, bias: Any, heads: int, pasts: Any) -> list[Any]:
    """Queries, keys and values by head, the last two after their past. Those with 4 axes are ready."""
    query, _, value = parts
    if query.ndim != 3 or value is None or any(each is None or each.ndim not in (3, 4) for each in parts):
        raise planner.refusal("packing the queries, keys or values in one input")
    sizes = [query.shape[2], query.shape[2], None if bias is None else bias.size - 2 * query.shape[2]]
    shifts = [None] * 3 if bias is None else planner.call("Split", bias, axis=0, sizes=sizes)
    found = []
    for part, shift, past in zip(parts, shifts, [None, *pasts]):
        new = part if part.ndim == 4 else by_head(planner, summed(planner, part, shift), heads)
        found.append(new if past is None else planner.call("Concat", [past, new], axis=2))
    return found


def by_head(planner: NodePlanner, rows: Any, heads: int) -> Any:
    """Tokens that hold their heads side by side, with the heads as the second of 4 axes."""
    if heads < 1 or rows.shape[2] % heads:
        raise planner.refusal("num_heads", heads, f"a divisor of {rows.shape[2]}")
    split = planner.reshaped(rows, [*rows.shape[:2], heads, rows.shape[2] // heads])
    return planner.call("Transpose", split, perm=[0, 2, 1, 3])


def joined_heads(planner: NodePlanner, y: Any) -> Any:
    """The reverse of `by_head`."""
    batch, heads, length, width = y.shape
    return planner.reshaped(planner.call("Transpose", y, perm=[0, 2, 1, 3]), [batch, length, heads * width])


def attended(planner: NodePlanner, q: Any, k: Any, v: Any, scale: Any, addend: Any, is_causal: Any) -> Any:
    """From tensors by head, with the heads side by side again."""
    if is_causal:
        y = planner.call("CausalAttention", q, k, v, None, None, addend, scale=scale or None)
        return joined_heads(planner, y)
    scores = planner.call(
        "Mul", planner.call("MatMul", q, k, transpose_b=True), scale or 1 / math.sqrt(q.shape[3])
    )
    weights = planner.call("Softmax", summed(planner, scores, addend))
    return joined_heads(planner, planner.call("MatMul", weights, v))


def key_mask(planner: NodePlanner, mask: Any, x: Any, fill: float, length: int) -> Any:
    """What to add to the scores: `fill` past each length, or where a mask of keys or of pairs is 0."""
    if mask is None:
        return None
    batch, queries, _ = x.shape
    if mask.shape not in ((batch,), (batch, length), (batch, queries, length)):
        raise planner.refusal("mask_index", mask, "lengths, or a mask of 2 or 3 axes")
    if mask.ndim == 1:
        positions = planner.call("Cast", planner.call("Range", 0, length, 1), to=mask.dtype)
        is_left_out = planner.call("GreaterEqual", positions, planner.reshaped(mask, [batch, 1]))
    else:
        is_left_out = planner.call("LessEqual", mask, 0)
    shape = [batch, 1, queries if mask.ndim == 3 else 1, length]
    return planner.call("Mul", planner.call("Cast", planner.reshaped(is_left_out, shape), to=x.dtype), fill)
