op: AppendCache
doc: >-
  A cache of keys or values after a step: for each sequence, the first `starts[b]` rows of `past`, then the rows of `x`,
  and then zeros.
inputs: {x: "T[B, H, L, D]", starts: "index[B]", past: "T[B, H, P, D]?"}
attrs:
  length: {type: int, default: null, min: 0, doc: The result's rows; by default those of `past` and `x` together.}
outputs: {y: "T[B, H, S, D]"}
dtypes:
  cpu: [float16, bfloat16, float32]
  cuda: [float16, bfloat16, float32]
plan: |
  require(past is None or past.ndim == 4, "past must have 4 axes")
  P = 0 if past is None else past.shape[2]
  S = P + L if length is None else length
  require(S >= L, f"length is {length}, but x alone has {L} rows")
  choices = min(P, S - L) + 1
compute: |
  first[b] = inside(starts[b], choices)
  y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h, s, d], 0) if s < first[b] else 0)
reference: appended(x, starts, past, length)
examples:
  - {x: [[[[7]]], [[[8]]]], starts: [2, 0], past: [[[[1], [2]]], [[[3], [4]]]], y: [[[[1], [2], [7]]], [[[8], [0], [0]]]]}
  - {x: [[[[7], [8]]]], starts: [0], length: 3, y: [[[[7], [8], [0]]]]}
