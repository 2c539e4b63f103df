op: Routed
doc: Each row goes to several experts.
inputs: {x: "T[M, K]", w: "T[E, K, N]", bias: "T[E, N]", chosen: "index[M, J]"}
outputs: {y: "T[M, J, N]"}
dtypes: {cpu: [float16, float32]}
compute: |
  y[m, j, n] = max(bias[chosen[m, j], n] + sum(x[m, k] * w[chosen[m, j], k, n] for k in K), 0)
reference: np.maximum(np.einsum("mk,mjkn->mjn", x, w[chosen]) + bias[chosen], 0)
