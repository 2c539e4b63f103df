op: DeformUnfold
doc: >-
  The taps of each window as channels, where `offsets` moves each tap by rows and columns and `mask` scales it. Images are
  interpolated linearly, with zeros around them. The channels form `G` groups, each with its own offsets and mask.
inputs: {x: "T[N, G*C, *S]", offsets: "T[N, G*I*J*2, P, Q]", mask: "T[N, G*I*J, P, Q]?=1"}
attrs:
  ksize: {type: int_list, min: 1, doc: "The window: one number, or its height and width."}
  strides: {type: int_list, default: 1, min: 1, doc: "One number, or down and across."}
  dilations: {type: int_list, default: 1, min: 1, doc: "One number, or down and across."}
  pads: {type: int_list, default: 0, min: 0, doc: "One number, one for each axis, or top, bottom, left and right."}
outputs: {y: "T[N, G*C*I*J, P, Q]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  require(x.ndim == 4 and x.shape[2] * x.shape[3] > 0, f"x has shape {x.shape}, but must have 4 axes, and cells")
  require(all(len(each) in [1, 2] for each in [ksize, strides, dilations]), "ksize, strides and dilations each need 1 or 2 numbers")
  require(len(pads) in [1, 2, 4], f"pads is {pads}, but needs 1, 2 or 4 numbers")
  down, across = [strides[0], strides[-1]]
  rows_apart, columns_apart = [dilations[0], dilations[-1]]
  top, bottom, left, right = [pads[0], pads[len(pads) // 4], pads[len(pads) // 2], pads[-1]]
  H = x.shape[2]
  W = x.shape[3]
  I = ksize[0]
  J = ksize[-1]
  P = (H + top + bottom - rows_apart * (I - 1) - 1) // down + 1
  Q = (W + left + right - columns_apart * (J - 1) - 1) // across + 1
  U = 2
  V = 2
  reach = H + W + top + bottom + left + right + 2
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
