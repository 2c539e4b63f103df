op: Clauses
doc: A mask written as `if` clauses.
inputs: {q: "T[B, L, H, D]", k: "T[B, S, H, D]", v: "T[B, S, H, E]"}
outputs: {y: "T[B, L, H, E]"}
dtypes: {cpu: [float16, float32]}
compute: |
  s[b, h, i, j] = sum(q[b, i, h, d] * k[b, j, h, d] for d in D)
  m[b, h, i] = max(s[b, h, i, j] for j in S if j <= i)
  u[b, h, i, j] = exp(s[b, h, i, j] - m[b, h, i])
  y[b, i, h, e] = sum(u[b, h, i, j] * v[b, j, h, e] for j in S if j <= i) / sum(u[b, h, i, j] for j in S if j <= i)
reference: |
  attend(q, k, v, lambda i, j: j <= i, drops=True)
