op: CausalAttention
doc: >-
  Scaled dot-product attention in which a query sees the keys up to its own position. Query `i` is at position
  `starts[b] + i`; without `starts`, the last query is at the last key. Keys after `last_keys[b]` are padding, and a query
  there sees what one at that key does. Each `G` heads of `q` share a head of `k` and `v`. `bias` is added to the scores,
  and a head's `sinks` is a further score with no value.
inputs:
  q: "T[B, H*G, I, D]"
  k: "T[B, H, J, D]"
  v: "T[B, H, J, E]"
  starts: "index[B]?"
  last_keys: "index[B]?"
  bias: "T[B, H*G, I, J]?"
  sinks: "T[H*G]?"
attrs:
  scale: {type: float, default: null, doc: The factor of the scores; by default `1 / sqrt(D)`.}
  local_window: {type: int, default: 0, min: 0, doc: "A query sees only so many positions, with its own. 0 means all."}
  softcap: {type: float, default: 0.0, min: 0, doc: "Before `bias`, a score `s` becomes `softcap * tanh(s / softcap)`. 0 means no cap."}
outputs: {y: "T[B, H*G, I, E]"}
dtypes:
  cpu: [float16, bfloat16, float32]
  cuda: [float16, bfloat16, float32]
plan: |
  require(q.ndim == 4 and k.ndim == 4, f"q and k have shapes {q.shape} and {k.shape}, but must have 4 axes")
  require(k.shape[2] > 0, f"k has shape {k.shape}, but needs at least one key")
  require(starts is not None or q.shape[2] <= k.shape[2], f"q has {q.shape[2]} queries, but k only {k.shape[2]} keys")
  bias = None if bias is None else broadcast_addend(bias, [*q.shape[:3], k.shape[2]])
  factor = 1 / sqrt(max(D, 1)) if scale is None else scale
  has_starts = starts is not None
  has_padding = last_keys is not None
  has_sinks = sinks is not None
compute: |
  first[b] = inside(starts[b], J) if has_starts else J - I
  final[b] = inside(last_keys[b], J) if has_padding else J - 1
  at[b, i] = min(first[b] + i, final[b])
  raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
  capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0 else raw[b, h, g, i, j]
  s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else capped[b, h, g, i, j] + bias[b, h, g, i, j]
  top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)
  p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
  total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks else 0)
  y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
reference: attended_causally(q, k, v, starts, last_keys, bias, sinks, scale, local_window, softcap)
examples:
  - {q: [[[[0], [0]]]], k: [[[[1], [2]]]], v: [[[[2], [4]]]], y: [[[[2], [3]]]]}
  - {q: [[[[1]], [[-1]]]], k: [[[[1], [2], [9]]]], v: [[[[2], [4], [9]]]], starts: [1], scale: 2, softcap: 4, y: [[[[3.5363]], [[2.4637]]]]}
  - {q: [[[[0], [0], [0]]]], k: [[[[1], [2], [3]]]], v: [[[[2], [4], [8]]]], last_keys: [1], local_window: 1, y: [[[[2], [4], [4]]]]}
  - {q: [[[[0]]]], k: [[[[1], [2]]]], v: [[[[2], [4]]]], bias: [[[[1, 1]]]], sinks: [1], y: [[[[2]]]]}
adapters:
  onnx:
    name: com.microsoft:GroupQueryAttention
    inputs: >-
      query, key?, value?, past_key?, past_value?, seqlens_k, total_sequence_length, cos_cache?, sin_cache?, position_ids?,
      attention_bias?, head_sink?, k_scale?, v_scale?, q_norm_weight?, k_norm_weight?, query_seqlens?
    required: [num_heads, kv_num_heads]
    defaults: {local_window_size: -1, smooth_softmax: -1, qk_norm_epsilon: 1e-6}
    only: {causal: 1, qk_output: 0, sliding_window_cache: 0, k_quant_type: NONE, v_quant_type: NONE, do_rotary: [0, 1], rotary_interleaved: [0, 1]}
    ignore: [kv_cache_bit_width]  # of a quantised cache
    refuse:
      k_scale: k_scale is not None
      v_scale: v_scale is not None
      query_seqlens: query_seqlens is not None
      local_window_size: local_window_size == 0 or local_window_size < -1
      do_rotary: do_rotary and (cos_cache is None or sin_cache is None)
    call: |
      q, k, v = grouped_heads(query, key, value, num_heads, kv_num_heads)
      q = q if q_norm_weight is None else RMSNorm(q, q_norm_weight, epsilon=given(q_norm_epsilon, qk_norm_epsilon))
      k = k if k_norm_weight is None else RMSNorm(k, k_norm_weight, epsilon=given(k_norm_epsilon, qk_norm_epsilon))
      step = cache_step(q, past_key, past_value, seqlens_k, total_sequence_length)
      positions = step_positions(step, position_ids) if do_rotary else None
      q, k = [rotated(each, cos_cache, sin_cache, positions, rotary_interleaved) if do_rotary else each for each in [q, k]]
      k = cached(step, past_key, k); v = cached(step, past_value, v)
      starts, last_keys, bias = step_masks(step, attention_bias)
      sinks = tensor([0] * num_heads, q.dtype) if head_sink is None and smooth_softmax == 1 else head_sink
      y = CausalAttention(q, k, v, starts, last_keys, bias, sinks,
                          scale=scale or None, local_window=max(local_window_size, 0), softcap=softcap)
      [joined_heads(y), k, v]
