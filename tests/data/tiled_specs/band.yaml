op: Band
doc: A window on both sides.
inputs: {q: "T[B, L, H, D]", k: "T[B, S, H, D]", v: "T[B, S, H, E]"}
attrs:
  reach: {type: int, default: 20}
outputs: {y: "T[B, L, H, E]"}
dtypes: {cpu: [float16, float32]}
compute: |
  s[b, h, i, j] = sum(q[b, i, h, d] * k[b, j, h, d] for d in D) if abs(i - j) <= reach else -inf
  m[b, h, i] = max(s[b, h, i, j] for j in S)
  u[b, h, i, j] = exp(s[b, h, i, j] - m[b, h, i])
  p[b, h, i, j] = u[b, h, i, j] / sum(u[b, h, i, t] for t in S)
  y[b, i, h, e] = sum(p[b, h, i, j] * v[b, j, h, e] for j in S)
reference: |
  attend(q, k, v, lambda i, j: abs(i - j) <= reach)
