op: Words
doc: Eight weights of a column in each int32.
inputs: {x: "T[M, J*8]", w: "int32[J, N]", scale: "T[N]"}
outputs: {y: "T[M, N]"}
dtypes: {cpu: [float16, float32]}
compute: |
  y[m, n] = sum(x[m, j, t] * (float((w[j, n] >> 4 * t) & 15) - 8) for j in J for t in range(8)) * scale[n]
reference: x @ (unpacked(w, 4).transpose(0, 2, 1).reshape(x.shape[1], len(scale)) - 8) * scale
