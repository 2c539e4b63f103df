op: TanhKernel
doc: The hyperbolic tangent of the product of each row of `a` with each row of `b`.
inputs: {a: "T[M, K]", b: "T[N, K]"}
attrs:
  gain: {type: float, default: 1}
outputs: {d: "T[M, N]"}
dtypes: {cpu: [float32]}
compute: d[m, n] = tanh(gain * sum(a[m, k] * b[n, k] for k in K))
reference: np.tanh(gain * (a @ b.T))
examples:
  - {a: [[1, 1]], b: [[2, -2]], d: [[0]]}
