op: Tropical
doc: A product with max in place of sum.
inputs: {x: "T[M, K]", w: "T[K, N]"}
outputs: {y: "T[M, N]"}
dtypes: {cpu: [float16, float32]}
compute: |
  y[m, n] = max(x[m, k] + w[k, n] for k in K)
reference: (x[:, :, None] + w).max(1, initial=-np.inf)
