op: GatedRows
doc: Constant and affine subscripts, a second index on one axis, and an axis that broadcasts.
inputs: {x: "T[B, 2*K]", w: "T[K|1]"}
outputs: {y: "T[B, K]"}
compute: y[b, k] = x[b, 0, k] * sigmoid(x[b, 1, K - 1 - k]) * w[k] - min(x[b, 0, j] for j in K)
reference: |
  first, second = np.split(x, 2, 1)
  first * w / (1 + np.exp(-second[:, ::-1])) - first.min(1, keepdims=True)
dtypes: {cpu: [float32, float64]}
