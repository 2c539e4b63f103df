op: PaddedKeys
doc: Each sample has its own number of keys.
inputs: {q: "T[B, I, H, D]", k: "T[B, J, H, D]", v: "T[B, J, H, E]", lengths: "index[B]"}
outputs: {y: "T[B, I, H, E]"}
dtypes: {cpu: [float32], cuda: [float16, bfloat16, float32]}
compute: |
  s[b, h, i, j] = sum(q[b, i, h, d] * k[b, j, h, d] for d in D) if j < lengths[b] else -inf
  m[b, h, i] = max(s[b, h, i, j] for j in J)
  p[b, h, i, j] = exp(s[b, h, i, j] - m[b, h, i])
  z[b, h, i] = sum(p[b, h, i, j] for j in J)
  y[b, i, h, e] = sum(p[b, h, i, j] * v[b, j, h, e] for j in J) / z[b, h, i]
reference: |
  is_there = np.arange(k.shape[1]) < lengths[:, None, None, None]
  weighed(shares(np.where(is_there, dots(q, k), -np.inf)), v)
