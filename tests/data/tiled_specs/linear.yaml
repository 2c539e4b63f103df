op: Linear
doc: A mask written as 0, and no softmax.
inputs: {q: "T[B, L, H, D]", k: "T[B, S, H, D]", v: "T[B, S, H, E]"}
outputs: {y: "T[B, L, H, E]"}
dtypes: {cpu: [float16, float32]}
compute: |
  s[b, h, i, j] = sum(q[b, i, h, d] * k[b, j, h, d] for d in D) if j <= i else 0
  y[b, i, h, e] = sum(s[b, h, i, j] * v[b, j, h, e] for j in S) / S
reference: |
  mixed(masked_scores(q, k, lambda i, j: j <= i, 0), v) / k.shape[1]
