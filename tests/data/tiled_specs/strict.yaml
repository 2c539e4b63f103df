op: Strict
doc: The first row is fully masked.
inputs: {q: "T[B, L, H, D]", k: "T[B, S, H, D]", v: "T[B, S, H, E]"}
outputs: {y: "T[B, L, H, E]"}
dtypes: {cpu: [float16, float32]}
compute: |
  s[b, h, i, j] = -inf if j >= i else sum(q[b, i, h, d] * k[b, j, h, d] for d in D)
  m[b, h, i] = max(s[b, h, i, j] for j in S)
  u[b, h, i, j] = exp(s[b, h, i, j] - m[b, h, i])
  p[b, h, i, j] = u[b, h, i, j] / sum(u[b, h, i, t] for t in S)
  y[b, i, h, e] = sum(p[b, h, i, j] * v[b, j, h, e] for j in S)
reference: |
  attend(q, k, v, lambda i, j: j < i)
