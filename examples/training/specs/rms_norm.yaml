op: RmsNorm
doc: Scale each row to a root mean square of 1, and then by a gain.
inputs: {x: "T[*B, K]", gain: "T[K]"}
outputs: {y: "T[*B, K]"}
dtypes: {cpu: [float32]}
compute: |
  scale[b] = rsqrt(mean(x[b, k] ** 2 for k in K) + 1e-6)
  y[b, k] = x[b, k] * scale[b] * gain[k]
reference: x * gain / np.sqrt(np.mean(x**2, -1, keepdims=True) + 1e-6)
examples:
  - {x: [[3, -3]], gain: [1, 2], y: [[1, -2]]}
