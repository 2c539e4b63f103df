op: Dropped
doc: Some weights are dropped after the softmax.
inputs: {q: "T[B, I, H, D]", k: "T[B, J, H, D]", v: "T[B, J, H, E]"}
outputs: {y: "T[B, I, H, E]"}
dtypes: {cpu: [float32], cuda: [float16, bfloat16, float32]}
compute: |
  s[b, h, i, j] = sum(q[b, i, h, d] * k[b, j, h, d] for d in D)
  m[b, h, i] = max(s[b, h, i, j] for j in J)
  p[b, h, i, j] = exp(s[b, h, i, j] - m[b, h, i])
  z[b, h, i] = sum(p[b, h, i, j] for j in J)
  kept[b, h, i, j] = p[b, h, i, j] if uniform(7, i * J + j) >= 0.3 else 0
  y[b, i, h, e] = sum(kept[b, h, i, j] * v[b, j, h, e] for j in J) / z[b, h, i]
reference: |
  s = dots(q, k)
  weighed(shares(s) * (uniform(7, np.arange(s[0, 0].size).reshape(s.shape[2:])) >= 0.3), v)
