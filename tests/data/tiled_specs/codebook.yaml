op: Codebook
doc: Four bits choose each weight from a table.
inputs: {x: "T[M, J*2]", w: "uint8[N, J]", table: "T[16]"}
outputs: {y: "T[M, N]"}
dtypes: {cpu: [float16, float32]}
compute: |
  y[m, n] = sum(x[m, j, t] * table[(w[n, j] >> 4 * t) & 15] for j in J for t in range(2))
reference: x @ table[unpacked(w, 4)].reshape(len(w), x.shape[1]).T
