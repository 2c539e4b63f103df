op: MeanExcess
doc: By how much each row of `a` passes each row of `b` and a margin, on average.
inputs: {a: "T[M, K]", b: "T[N, K]"}
attrs:
  margin: {type: float, default: 0}
outputs: {d: "T[M, N]"}
dtypes: {cpu: [float32]}
compute: d[m, n] = mean(max(a[m, k] - b[n, k] - margin, 0) for k in K)
reference: np.maximum(a[:, None] - b - margin, 0).mean(-1)
examples:
  - {a: [[5, 0]], b: [[1, 4]], d: [[2]]}
