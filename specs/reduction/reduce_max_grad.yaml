op: ReduceMaxGrad
doc: The gradient of ReduceMax. Equal values share it evenly.
inputs: {g: "T[*B]", x: "T[*B, *K]"}
attrs:
  axes: {type: int_list, default: null, doc: "The axes that were reduced: all of them if `None`."}
outputs: {dx: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes); g.shape = reduced(x, axes, False)
compute: |
  top[b] = max(x[b, k] for k in K)
  ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
  dx[b, k] = g[b] / ties[b] if x[b, k] == top[b] else 0
reference: shared_among_largest(g, x, axes)
examples:
  - {g: [6, 1], x: [[3, 1, 3], [0, 2, 1]], axes: 1, dx: [[3, 0, 3], [0, 1, 0]]}
gradient: {of: ReduceMax, inputs: [grad(y), x], outputs: [grad(x)]}
