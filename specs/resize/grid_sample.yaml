op: GridSample
doc: >-
  Sample images at the points of `grid`, each a column and a row from -1 to 1.
inputs: {x: "T[N, C, *S]", grid: "T[N, P, Q, 2]"}
attrs:
  mode: {type: string, default: linear, choices: [linear, nearest], doc: The interpolation.}
  padding_mode: {type: string, default: zeros, choices: [zeros, border, reflection], doc: "Zeros, the nearest edge, or the image mirrored."}
  align_corners: {type: bool, default: false, doc: "-1 and 1 are the centres of the corner cells, not their edges."}
outputs: {y: "T[N, C, P, Q]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  require(x.ndim == 4, f"x has shape {x.shape}, but must have 4 axes")
  H = x.shape[2]
  W = x.shape[3]
  require(H * W > 0, f"x has shape {x.shape}, but an image needs at least one cell")
  D = 2
  I = 2 if mode == "linear" else 1
  J = I
compute: |
  size[d] = W if d == 0 else H
  given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode == "reflection" else grid[n, p, q, d]
  free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d]) + size[d] - 1) / 2
  held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode == "zeros" else clip(free[n, p, q, d], 0, size[d] - 1)
  at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
  column[n, p, q] = int(floor(at[n, p, q, 0]))
  row[n, p, q] = int(floor(at[n, p, q, 1]))
  share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q, 1]) - i)) * (1 - abs(at[n, p, q, 0] - floor(at[n, p, q, 0]) - j))
  cell[n, i, j, p, q] = (row[n, p, q] + i) * W + column[n, p, q] + j if 0 <= row[n, p, q] + i < H and 0 <= column[n, p, q] + j < W else -1
  y[n, c, p, q] = sum(share[n, i, j, p, q] * x[n, c, cell[n, i, j, p, q]] for i in I for j in J if cell[n, i, j, p, q] >= 0)
reference: sampled_images(x, grid, mode, padding_mode, align_corners)
tolerance: {absolute: 1e-4, reason: A point's position is rounded to float32.}
examples:
  - {x: [[[[1, 3], [5, 7]]]], grid: [[[[0, 0], [1, -0.5], [3, 0]]]], y: [[[[4, 1.5, 0]]]]}
  - {x: [[[[1, 3], [5, 7]]]], grid: [[[[0.2, -1], [-3, 1]]]], mode: nearest, padding_mode: border, align_corners: true, y: [[[[3, 5]]]]}
adapters:
  onnx:
    name: GridSample
    attrs: {mode: mode, padding_mode: padding_mode, align_corners: align_corners}
    values: {mode: {bilinear: linear}}
    only: {mode: [linear, nearest]}
    refuse: {x: x.ndim != 4}
  tflite:
    - name: custom:Resampler
      inputs: x, points
      refuse: {points: "x.ndim != 4 or x.size == 0 or list(points.shape) != [*x.shape[:3], 2]"}
      set: |
        sides = tensor([x.shape[2], x.shape[1]], "float32")
        grid = Sub(Div(Add(Mul(points, 2), 1), sides), 1); x = Transpose(x, perm=[0, 3, 1, 2])
      result: Transpose(y, perm=[0, 2, 3, 1])
    - name: custom:TransformTensorBilinear
      inputs: x, matrix
      required: [output_height, output_width]
      call: warped(x, matrix, output_height, output_width)
