op: LpNormalization
doc: Divide by the L1 or the L2 norm along an axis. Where the norm is 0, so is the result.
inputs: {x: "T[*B, K]"}
attrs:
  axis: {type: int, default: -1, doc: The axis that the norm is taken over.}
  p: {type: int, default: 2, choices: [1, 2], doc: The order of the norm.}
outputs: {y: "T[*B, K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axis)
compute: |
  unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
  total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in K)
  norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
  y[b, k] = x[b, k] * unit[b] / norm[b]
reference: |
  norm = np.linalg.norm(x, p, axis, keepdims=True)
  x / np.where(norm == 0, 1, norm)
examples:
  - {x: [[3, -4], [0, 0]], y: [[0.6, -0.8], [0, 0]]}
  - {x: [[1, 2], [-3, 2]], axis: 0, p: 1, y: [[0.25, 0.5], [-0.75, 0.5]]}
adapters:
  onnx: {name: LpNormalization, attrs: [axis, p]}
