op: Standardize
doc: A row op with a parameter that all rows share.
inputs: {x: "T[*B, K]", gain: "T[K]"}
attrs:
  eps: {type: float, default: 1e-5}
outputs: {y: "T[*B, K]"}
compute: |
  mu[b] = mean(x[b, k] for k in K)
  var[b] = mean((x[b, k] - mu[b]) ** 2 for k in K)
  y[b, k] = (x[b, k] - mu[b]) * rsqrt(var[b] + eps) * gain[k]
reference: (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + eps) * gain
dtypes: {cpu: [float32, float64]}
