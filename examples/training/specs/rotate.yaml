op: Rotate
doc: Turn each pair of a head's features by the angle of its position.
inputs: {x: "T[B, L, H, 2*D]", cos: "T[L, D]", sin: "T[L, D]"}
outputs: {y: "T[B, L, H, 2*D]"}
dtypes: {cpu: [float32]}
compute: |
  y[b, l, h, 0, d] = x[b, l, h, 0, d] * cos[l, d] - x[b, l, h, 1, d] * sin[l, d]
  y[b, l, h, 1, d] = x[b, l, h, 1, d] * cos[l, d] + x[b, l, h, 0, d] * sin[l, d]
reference: |
  first, second = np.split(x, 2, -1)
  c, s = cos[:, None], sin[:, None]
  np.concatenate([first * c - second * s, second * c + first * s], -1)
examples:
  - {x: [[[[1, 2]]]], cos: [[0]], sin: [[1]], y: [[[[-2, 1]]]]}
