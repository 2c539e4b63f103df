op: Guarded
doc: Branches whose slopes are NaN or infinite where they are not selected.
inputs: {x: "T[B, K]"}
outputs: {root: "T[B, K]", unit: "T[B, K]"}
compute: |
  r[b, k] = sqrt(x[b, k])
  root[b, k] = r[b, k] + log(x[b, k]) if x[b, k] > 0 else 3 * x[b, k]
  norm[b] = sqrt(sum(x[b, k] ** 2 for k in K))
  unit[b, k] = x[b, k] / norm[b] if norm[b] > 0 else 0
reference: |
  norm = np.linalg.norm(x, axis=1, keepdims=True)
  np.where(x > 0, np.sqrt(x) + np.log(x), 3 * x), np.where(norm > 0, x / norm, 0)
dtypes: {cpu: [float32, float64]}
