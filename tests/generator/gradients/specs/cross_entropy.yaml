op: CrossEntropy
doc: A maximum, and a lookup within the row.
inputs: {x: "T[*B, K]", label: "index[*B]"}
outputs: {loss: "T[*B]"}
compute: |
  top[b] = max(x[b, k] for k in K)
  loss[b] = log(sum(exp(x[b, k] - top[b]) for k in K)) + top[b] - x[b, label[b]]
reference: np.log(np.exp(x).sum(-1)) - np.take_along_axis(x, label[..., None], -1)[..., 0]
dtypes: {cpu: [float32, float64]}
