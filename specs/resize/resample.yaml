op: Resample
doc: Along one axis, make each result a weighted sum of a few of the input's slices.
inputs: {x: "T[*A, K, *B]", indices: "index[P, I]", weights: "W[P, I]"}
attrs:
  axis: {type: int, default: -1, doc: The axis of `x` that `indices` count along.}
  dtype: {type: dtype, default: null, choices: [float16, bfloat16, float32, float64, qint8, quint8], doc: The result's; that of `x` if None.}
outputs: {y: "result_type[*A, P, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
types: {W: [float32, float64]}
plan: K = pick(x, axis); result_type = dtype or x.dtype
compute: y[a, p, b] = sum(weights[p, i] * x[a, indices[p, i], b] for i in I)
out_quant: x
reference: np.moveaxis((np.moveaxis(x, axis, -1)[..., indices] * weights).sum(-1), -1, axis)
examples:
  - {x: [[1, 3, 7]], indices: [[0, 1], [1, 2]], weights: [[0.5, 0.5], [0.75, 0.25]], y: [[2, 4]]}
