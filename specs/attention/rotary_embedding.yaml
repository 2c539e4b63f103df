op: RotaryEmbedding
doc: >-
  Turn pairs of a head's channels by angles that depend on the position. `cos` and `sin` have a row for each position, and a
  column for each pair.
inputs: {x: "T[B, H, L, A*2*C]", cos: "T[M, A*C]", sin: "T[M, A*C]", positions: "index[B|1, L]"}
attrs:
  interleaved: {type: bool, default: false, doc: "A pair is two neighbours, not one channel from each half."}
outputs: {y: "T[B, H, L, A*2*C]"}
dtypes:
  cpu: [float16, bfloat16, float32]
  cuda: [float16, bfloat16, float32]
plan: |
  require(cos.ndim == 2, f"cos has shape {cos.shape}, but must have 2 axes")
  A = cos.shape[1] if interleaved else 1
  C = 1 if interleaved else cos.shape[1]
compute: |
  y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b, l], a, c] - x[b, h, l, a, 1, c] * sin[positions[b, l], a, c]
  y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b, l], a, c] + x[b, h, l, a, 0, c] * sin[positions[b, l], a, c]
reference: turned(x, cos[positions][:, None], sin[positions][:, None], interleaved)
examples:
  - {x: [[[[1, 2, 3, 4]]]], cos: [[1, 1], [0, 1]], sin: [[0, 0], [1, 0]], positions: [[1]], y: [[[[-3, 2, 1, 4]]]]}
  - {x: [[[[1, 2, 3, 4]]]], cos: [[0, 1]], sin: [[1, 0]], positions: [[0]], interleaved: true, y: [[[[-2, 1, 3, 4]]]]}
adapters:
  onnx:
    name: com.microsoft:RotaryEmbedding
    inputs: x, position_ids, cos, sin
    only: {scale: 1.0, is_packed_batching: 0}
    refuse:
      x: x.ndim not in [3, 4]
      rotary_embedding_dim: rotary_embedding_dim not in [None, 0, 2 * cos.shape[-1]]
    call: |
      heads = x if x.ndim == 4 else by_head(x, num_heads or x.shape[2] // (2 * cos.shape[-1]))
      positions = position_ids if position_ids.ndim == 2 else counted_from(reshaped(position_ids, [1]), heads.shape[2])
      y = rotated(heads, cos, sin, positions, interleaved)
      y if x.ndim == 4 else joined_heads(y)
