op: WithLogSum
doc: It also gives the logarithm of each sum.
inputs: {q: "T[B, I, H, D]", k: "T[B, J, H, D]", v: "T[B, J, H, E]"}
outputs: {y: "T[B, I, H, E]", total: "float32[B, H, I]"}
dtypes: {cpu: [float32], cuda: [float16, bfloat16, float32]}
compute: |
  s[b, h, i, j] = 0.25 * sum(q[b, i, h, d] * k[b, j, h, d] for d in D) if j <= i else -inf
  m[b, h, i] = max(s[b, h, i, j] for j in J)
  p[b, h, i, j] = exp(s[b, h, i, j] - m[b, h, i])
  z[b, h, i] = sum(p[b, h, i, j] for j in J)
  total[b, h, i] = m[b, h, i] + log(z[b, h, i])
  y[b, i, h, e] = sum(p[b, h, i, j] * v[b, j, h, e] for j in J) / z[b, h, i]
reference: |
  s = np.where(np.tri(q.shape[1], k.shape[1]) > 0, dots(q, k) / 4, -np.inf)
  weighed(shares(s), v), np.logaddexp.reduce(s, -1)
