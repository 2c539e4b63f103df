op: LookedUp
doc: A bias is looked up by the bucket of each pair.
inputs: {q: "T[B, I, H, D]", k: "T[B, J, H, D]", v: "T[B, J, H, E]", table: "T[N, H]", buckets: "index[I, J]"}
outputs: {y: "T[B, I, H, E]"}
dtypes: {cpu: [float32], cuda: [float16, bfloat16, float32]}
compute: |
  s[b, h, i, j] = sum(q[b, i, h, d] * k[b, j, h, d] for d in D) + table[buckets[i, j], h]
  m[b, h, i] = max(s[b, h, i, j] for j in J)
  p[b, h, i, j] = exp(s[b, h, i, j] - m[b, h, i])
  z[b, h, i] = sum(p[b, h, i, j] for j in J)
  y[b, i, h, e] = sum(p[b, h, i, j] * v[b, j, h, e] for j in J) / z[b, h, i]
reference: |
  weighed(shares(dots(q, k) + table[buckets].transpose(2, 0, 1)), v)
