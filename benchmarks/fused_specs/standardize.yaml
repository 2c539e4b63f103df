op: Standardize
doc: Give each row zero mean and unit variance, then apply a gain.
inputs: {x: "T[*B, K]", gain: "T[K]"}
attrs:
  eps: {type: float, default: 1e-5}
outputs: {y: "T[*B, K]"}
dtypes:
  cpu: [float16, float32]
  cuda: [float16, float32]
compute: |
  mu[b] = mean(x[b, k] for k in K)
  var[b] = mean((x[b, k] - mu[b]) ** 2 for k in K)
  y[b, k] = (x[b, k] - mu[b]) * rsqrt(var[b] + eps) * gain[k]
reference: (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + eps) * gain
examples:
  - {x: [1, 3], gain: [2, 5], eps: 0, y: [-2, 5]}
