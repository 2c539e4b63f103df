op: Bytes
doc: A byte for each weight, with a scale for each 32.
inputs: {x: "T[M, G*32]", w: "int8[N, G*32]", scale: "T[N, G]"}
outputs: {y: "T[M, N]"}
dtypes: {cpu: [float16, float32]}
compute: |
  y[m, n] = sum(x[m, g, j] * (w[n, g, j] * scale[n, g]) for g in G for j in range(32))
reference: x @ (w * np.repeat(scale, 32, 1)).T
