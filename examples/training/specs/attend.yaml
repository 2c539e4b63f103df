op: Attend
doc: Causal self-attention, with the heads side by side in each token.
inputs: {q: "T[B, L, H, D]", k: "T[B, L, H, D]", v: "T[B, L, H, D]"}
outputs: {y: "T[B, L, H, D]"}
dtypes: {cpu: [float32]}
plan: require(L > 0 and D > 0, "there are no keys")
compute: |
  score[b, h, i, j] = sum(q[b, i, h, d] * k[b, j, h, d] for d in D) * rsqrt(D) if j <= i else -inf
  top[b, h, i] = max(score[b, h, i, j] for j in L)
  weight[b, h, i, j] = exp(score[b, h, i, j] - top[b, h, i])
  total[b, h, i] = sum(weight[b, h, i, j] for j in L)
  y[b, i, h, d] = sum(weight[b, h, i, j] * v[b, j, h, d] for j in L) / total[b, h, i]
reference: |
  score = np.einsum("bihd,bjhd->bhij", q, k) / np.sqrt(q.shape[3])
  score = np.where(np.tri(q.shape[1], dtype=bool), score, -np.inf)
  weight = np.exp(score - score.max(-1, keepdims=True))
  np.einsum("bhij,bjhd->bihd", weight / weight.sum(-1, keepdims=True), v)
examples:
  - {q: [[[[0]], [[0]]]], k: [[[[1]], [[2]]]], v: [[[[2]], [[4]]]], y: [[[[2]], [[3]]]]}
