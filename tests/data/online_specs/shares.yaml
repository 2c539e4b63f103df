op: Shares
doc: The weights are normalised before the second product, whose factors come the other way round.
inputs: {q: "T[B, I, H, D]", k: "T[B, J, H, D]", v: "T[B, J, H, E]"}
outputs: {y: "T[B, I, H, E]"}
dtypes: {cpu: [float32], cuda: [float16, bfloat16, float32]}
compute: |
  s[b, h, i, j] = sum(q[b, i, h, d] * k[b, j, h, d] for d in D) / sqrt(D)
  m[b, h, i] = max(s[b, h, i, j] for j in J)
  p[b, h, i, j] = exp(s[b, h, i, j] - m[b, h, i])
  z[b, h, i] = sum(p[b, h, i, j] for j in J)
  w[b, h, i, j] = p[b, h, i, j] / z[b, h, i]
  y[b, i, h, e] = sum(v[b, j, h, e] * w[b, h, i, j] for j in J)
reference: |
  weighed(shares(dots(q, k) / np.sqrt(q.shape[-1])), v)
