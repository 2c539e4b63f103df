op: Diag
doc: A tensor of twice the rank with `x` on its diagonal, and zeros elsewhere.
inputs: {x: "T[*S]"}
outputs: {y: "T[*S, *R]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  require(x.ndim > 0, "x has shape (), but must have at least one axis")
  R = S
compute: y[s, r] = x[s] if s == r else 0
out_quant: x
reference: np.diagflat(x).reshape(x.shape * 2)
examples:
  - {x: [1, 2], y: [[1, 0], [0, 2]]}
  - {x: [[1, 2]], y: [[[[1, 0]], [[0, 2]]]]}
adapters:
  mindspore: {name: Diag}
