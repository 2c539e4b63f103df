op: GatedMlp
doc: Two projections, one of which gates the other through SiLU, and a third back.
inputs: {x: "T[*B, K]", gate: "T[F, K]", up: "T[F, K]", down: "T[K, F]"}
outputs: {y: "T[*B, K]"}
dtypes: {cpu: [float32]}
compute: |
  g[b, f] = sum(x[b, k] * gate[f, k] for k in K)
  hidden[b, f] = g[b, f] * sigmoid(g[b, f]) * sum(x[b, k] * up[f, k] for k in K)
  y[b, k] = sum(hidden[b, f] * down[k, f] for f in F)
reference: |
  g = x @ gate.T
  (g / (1 + np.exp(-g)) * (x @ up.T)) @ down.T
examples:
  - {x: [[1]], gate: [[100]], up: [[2]], down: [[3]], y: [[600]]}
