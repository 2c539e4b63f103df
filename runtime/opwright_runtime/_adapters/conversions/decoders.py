"""A decoder's step as ONNX Runtime's model builder writes it: grouped heads, rotations and a cache."""

from typing import Any, NamedTuple

from ..node import NodePlanner
from .common import scalar
from .transformers import by_head


class CacheStep(NamedTuple):
    """Where a step's tokens lie in the cache. The sizes may be open, and only kernels read the tensors."""

    tokens: int
    total: int  # the length of the longest sequence after the step
    room: int  # the length of the cache after the step
    is_prompt: bool
    starts: Any  # for each sequence, the position of its first new token
    last_keys: Any  # and that of its last token which is no padding


def grouped_heads(planner: NodePlanner, query: Any, key: Any, value: Any, heads: int, shared: int) -> Any:
    """Queries, keys and values by head. Without the last two, `query` holds all three side by side."""
    if shared < 1 or heads % shared:
        raise planner.refusal("kv_num_heads", shared, f"a divisor of num_heads, which is {heads}")
    if key is None and value is None:
        packed = by_head(planner, query, heads + 2 * shared)
        return planner.call("Split", packed, axis=1, sizes=[heads, shared, shared])
    if key is None or value is None or not query.shape[:2] == key.shape[:2] == value.shape[:2]:
        raise planner.refusal("key", key, "a key and a value for each query, or all three in one input")
    return by_head(planner, query, heads), by_head(planner, key, shared), by_head(planner, value, shared)


def cache_step(
    planner: NodePlanner, q: Any, past_key: Any, past_value: Any, last_keys: Any, total_length: Any
) -> CacheStep:
    """The cache grows by the step's tokens, or keeps its length if it has room for them."""
    batch, _, tokens, _ = q.shape
    past, others = (0 if each is None else each.shape[2] for each in (past_key, past_value))
    if past != others:
        raise planner.refusal("past_value", past_value, "the length of past_key")
    if last_keys.size != batch:
        raise planner.refusal("seqlens_k", last_keys, f"a number for each of the {batch} sequences")
    total = scalar(planner, total_length)
    if not tokens <= total <= past + tokens:
        allowed = f"from the {tokens} new tokens to those and the {past} of the past"
        raise planner.refusal("total_sequence_length", total, allowed)
    last_keys, is_prompt = planner.reshaped(last_keys, [batch]), bool(total == tokens)
    # A prompt is padded at its end. Later tokens follow each sequence's own.
    starts = planner.call("ZerosLike", last_keys) if is_prompt else planner.call("Sub", last_keys, tokens - 1)
    return CacheStep(tokens, total, max(total, past), is_prompt, starts, last_keys)


def counted_from(planner: NodePlanner, starts: Any, count: int) -> Any:
    """A row of `count` positions for each start."""
    steps = planner.call("Cast", planner.call("Range", 0, count, 1), to=starts.dtype)
    return planner.call("Add", planner.reshaped(starts, [starts.size, 1]), steps)


def step_positions(planner: NodePlanner, step: CacheStep, stated: Any) -> Any:
    """Of each new token. For a prompt, ONNX Runtime counts on from the first one that is stated."""
    if stated is None:
        return counted_from(planner, step.starts, step.tokens)
    if not step.is_prompt:
        return stated
    first = planner.call("GatherV2", planner.reshaped(stated, [stated.size]), [0])
    return counted_from(planner, first, step.tokens)


def cached(planner: NodePlanner, step: CacheStep, past: Any, new: Any) -> Any:
    """The keys or values after the step."""
    return planner.call("AppendCache", new, step.starts, past, length=step.room)


def step_masks(planner: NodePlanner, step: CacheStep, bias: Any) -> tuple[Any, Any, Any]:
    """The starts, the last keys, and the bias with a column for each row of the cache."""
    if bias is not None and (bias.ndim != 4 or bias.shape[3] != step.total):
        raise planner.refusal("attention_bias", bias, "4 axes, the last of total_sequence_length")
    if bias is not None and step.room > step.total:
        bias = planner.call("Pad", bias, [[0, 0]] * 3 + [[0, step.room - step.total]])
    return step.starts, step.last_keys, bias


def rotated(planner: NodePlanner, x: Any, cos: Any, sin: Any, positions: Any, interleaved: Any) -> Any:
    """The channels of each head that the tables have angles for are turned, and the later ones stay."""
    width = 2 * cos.shape[-1]
    if width >= x.shape[3]:
        return planner.call("RotaryEmbedding", x, cos, sin, positions, interleaved=interleaved)
    front, back = planner.call("Split", x, axis=3, sizes=[width, -1])
    return planner.call("Concat", [rotated(planner, front, cos, sin, positions, interleaved), back], axis=3)
