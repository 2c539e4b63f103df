op: ScoresToo
doc: Its weights are a result, so they must be stored.
inputs: {q: "T[B, I, H, D]", k: "T[B, J, H, D]", v: "T[B, J, H, E]"}
outputs: {y: "T[B, I, H, E]", w: "T[B, H, I, J]"}
dtypes: {cpu: [float32], cuda: [float16, bfloat16, float32]}
compute: |
  s[b, h, i, j] = sum(q[b, i, h, d] * k[b, j, h, d] for d in D)
  m[b, h, i] = max(s[b, h, i, j] for j in J)
  p[b, h, i, j] = exp(s[b, h, i, j] - m[b, h, i])
  z[b, h, i] = sum(p[b, h, i, j] for j in J)
  w[b, h, i, j] = p[b, h, i, j] / z[b, h, i]
  y[b, i, h, e] = sum(p[b, h, i, j] * v[b, j, h, e] for j in J) / z[b, h, i]
reference: |
  w = shares(dots(q, k))
  weighed(w, v), w
