op: CropTransform
doc: >-
  The affine map from the columns and rows of a crop, `size` wide and high, to the plane of `points`. The crop is their bounding box,
  times `scale`, once the plane is turned so that `direction` lies at `angle`.
inputs: {points: {type: "T[B, N, 2]", min: -100, max: 100}, direction: "T[B, 2]", size: {type: "T[2]", min: 1}, scale: {type: "T[2]", min: 0.5, max: 2}}
attrs:
  angle: {type: float, default: 0.0, min: -7, max: 7, doc: In radians.}
outputs: {y: "T[B, 2, 3]"}
dtypes:
  cpu: [float32, float64]
  cuda: [float32]
plan: |
  require(N > 0, f"points has shape {points.shape}, but a box needs at least one")
  I = 2
  J = 2
compute: |
  by[b] = angle - atan2(direction[b, 1], direction[b, 0])
  turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
  turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
  low[b, i] = min(turned[b, n, i] for n in N)
  high[b, i] = max(turned[b, n, i] for n in N)
  side[b, i] = (high[b, i] - low[b, i]) * scale[i]
  y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
  y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
  y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in I)
reference: crop_maps(points, direction, size, scale, angle)
tolerance: {absolute: 2e-4, reason: "The angle and the turned points are rounded to float32, and a side is a difference of those."}
examples:
  - {points: [[[1, 2], [5, 4]]], direction: [[3, 0]], size: [8, 2], scale: [2, 1], y: [[[1, 0, -1], [0, 1, 2]]]}
  - {points: [[[1, 2], [5, 4]]], direction: [[0, 1]], size: [1, 2], scale: [1, 1], y: [[[0, -2, 5], [2, 0, 2]]]}
adapters:
  tflite:
    name: custom:Landmarks2TransformMatrix
    inputs: x
    attrs: {target_rotation_radians: angle}
    required: [subset_idxs, left_rotation_idx, right_rotation_idx, output_width, output_height, scale_x, scale_y]
    refuse: {x: "x.ndim != 3 or x.shape[2] != 3", scale_x: "min(output_width, output_height, scale_x, scale_y) <= 0"}
    set: |
      flat = Split(x, axis=2, sizes=[2, 1])[0]
      points, left, right = [GatherV2(flat, tensor(at, "int64"), axis=1, wraps=False) for at in [subset_idxs, left_rotation_idx, right_rotation_idx]]
      direction = Sub(right, left); size = tensor([output_width, output_height], x.dtype); scale = tensor([scale_x, scale_y], x.dtype)
    result: with_depth(y)
