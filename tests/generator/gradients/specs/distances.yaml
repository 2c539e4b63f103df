op: Distances
doc: Norms of a difference, as people write them.
inputs: {a: "T[B, K]", b: "T[B, K]"}
outputs: {euclid: "T[B]", city: "T[B]", cubic: "T[B]", plane: "T[B]"}
dtypes: {cpu: [float64]}
compute: |
  squares[i] = sum((a[i, k] - b[i, k]) * (a[i, k] - b[i, k]) for k in K)
  euclid[i] = sqrt(squares[i] / K)
  city[i] = sum(abs(a[i, k] - b[i, k]) for k in K)
  cubic[i] = sum(abs(a[i, k] - b[i, k]) ** 3 for k in K) ** (1 / 3)
  plane[i] = sqrt(a[i, 0] ** 2 + b[i, 0] ** 2)
reference: |
  gaps = np.abs(a - b)
  np.sqrt(np.mean(gaps**2, -1)), gaps.sum(-1), np.cbrt(np.sum(gaps**3, -1)), np.hypot(a[:, 0], b[:, 0])
