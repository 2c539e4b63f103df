op: DeformUnfold
doc: >-
  The taps of each window as channels, where `offsets` moves each tap by rows and columns and `mask` scales it. Images are
  interpolated linearly, with zeros around them. The channels form `G` groups, each with its own offsets and mask.
inputs: {x: "T[N, G*C, *S]", offsets: "T[N, G*I*J*2, P, Q]", mask: "T[N, G*I*J, P, Q]?=1"}
attrs:
  ksize: {type: int_list, min: 1, doc: The window's height and width.}
  strides: {type: int_list, default: [1, 1], min: 1, doc: Down and across.}
  dilations: {type: int_list, default: [1, 1], min: 1, doc: Down and across.}
  pads: {type: int_list, default: [0, 0, 0, 0], min: 0, doc: "Top, bottom, left and right."}
outputs: {y: "T[N, G*C*I*J, P, Q]"}
dtypes: {cpu: [float16, bfloat16, float32, float64]}
plan: |
  require(x.ndim == 4 and x.shape[2] * x.shape[3] > 0, f"x has shape {x.shape}, but must have 4 axes, and cells")
  require([len(ksize), len(strides), len(dilations), len(pads)] == [2, 2, 2, 4], "ksize, strides and dilations need 2 numbers, and pads 4")
  H = x.shape[2]
  W = x.shape[3]
  I = ksize[0]
  J = ksize[1]
  P = (H + pads[0] + pads[1] - dilations[0] * (I - 1) - 1) // strides[0] + 1
  Q = (W + pads[2] + pads[3] - dilations[1] * (J - 1) - 1) // strides[1] + 1
  U = 2
  V = 2
  down, across = strides
  rows_apart, columns_apart = dilations
  top, left = [pads[0], pads[2]]
  reach = H + W + sum(pads) + 2
compute: |
  moved[n, g, i, j, d, p, q] = clip(offsets[n, g, i, j, d, p, q], -reach, reach)
  part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p, q])
  row[n, g, i, j, p, q] = p * down + i * rows_apart - top + int(floor(moved[n, g, i, j, 0, p, q]))
  column[n, g, i, j, p, q] = q * across + j * columns_apart - left + int(floor(moved[n, g, i, j, 1, p, q]))
  share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g, i, j, 0, p, q]) * (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])
  cell[n, g, i, j, u, v, p, q] = (row[n, g, i, j, p, q] + u) * W + column[n, g, i, j, p, q] + v if 0 <= row[n, g, i, j, p, q] + u < H and 0 <= column[n, g, i, j, p, q] + v < W else -1
  y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q] * x[n, g, c, cell[n, g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >= 0)
reference: moved_taps(x, offsets, mask, ksize, strides, dilations, pads)
examples:
  - {x: [[[[1, 3], [5, 7]]]], offsets: [[[[0.5], [0]], [[0.5], [-0.25]], [[0], [0]], [[0], [2]]]], ksize: [1, 2], y: [[[[4], [3.75]], [[3], [0]]]]}
  - {x: [[[[2]], [[4]]]], offsets: [[[[0, 0]], [[1, 0]], [[0, 0.5]], [[0, 0]]]], mask: [[[[1, 2]], [[3, 4]]]], ksize: [1, 1], pads: [0, 0, 1, 0], y: [[[[2, 4]], [[0, 8]]]]}
