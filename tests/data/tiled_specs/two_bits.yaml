op: TwoBits
doc: Four weights in a byte, with a scale for each 32.
inputs: {x: "T[M, G*8*4]", w: "uint8[N, G*8]", scale: "T[N, G]"}
outputs: {y: "T[M, N]"}
dtypes: {cpu: [float16, float32]}
compute: |
  y[m, n] = sum(x[m, g, j, t] * (float((w[n, g, j] >> 2 * t) & 3) - 2) * scale[n, g] for g in G for j in range(8) for t in range(4))
reference: x @ ((unpacked(w, 2).reshape(*scale.shape, 32) - 2) * scale[..., None]).reshape(len(w), x.shape[1]).T
