op: SquaredDistances
doc: The squared distance from each row of `a` to each row of `b`.
inputs: {a: "T[M, K]", b: "T[N, K]"}
outputs: {d: "T[M, N]"}
dtypes: {cpu: [float32]}
compute: d[m, n] = sum((a[m, k] - b[n, k]) ** 2 for k in K)
reference: np.square(a[:, None] - b).sum(-1)
examples:
  - {a: [[0, 0]], b: [[3, 4]], d: [[25]]}
