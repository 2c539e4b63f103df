op: RoiAlign
doc: >-
  Pool regions of images into a grid of bins, from points that are interpolated linearly. A region is its left, top, right and
  bottom in image `images[r]`. A point more than one cell outside the image counts as 0.
inputs: {x: "T[N, C, H, W]", regions: "T[R, 4]", images: "index[R]"}
attrs:
  height: {type: int, default: 1, min: 1, doc: The rows of bins.}
  width: {type: int, default: 1, min: 1, doc: The columns of bins.}
  mode: {type: string, default: avg, choices: [avg, max], doc: "The mean of a bin's points or, as in ONNX, the largest term of their interpolations."}
  sampling_ratio: {type: int, default: 0, min: 0, max: 1024, doc: "A bin's points along each axis. 0 means its size, rounded up."}
  spatial_scale: {type: float, default: 1.0, doc: The factor from the regions' units to cells.}
  aligned: {type: bool, default: true, doc: "A cell's centre is at a half. Otherwise it is at a whole number, and a region spans at least one cell."}
outputs: {y: "T[R, C, P, Q]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  require(H * W > 0, f"x has shape {x.shape}, but an image needs at least one cell")
  P = height
  Q = width
  D = 2
  K = max(P, Q)
  I = sampling_ratio or 2 * max(H, W) + 10
  U = 2
  shift = 0.5 if aligned else 0.0
compute: |
  size[d] = H if d == 0 else W
  low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift
  extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift - low[r, d]
  side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
  points[r, d] = sampling_ratio if sampling_ratio > 0 else max(ceil(side[r, d]), 0)
  # However large a region is, only its points in the image and a few on either side are visited.
  skipped[r, d, k] = 0 if sampling_ratio > 0 or points[r, d] < 2 else clip(floor((-1 - low[r, d] - k * side[r, d]) / side[r, d] * points[r, d]) - 1, 0, points[r, d] - 1)
  visited[r, d, k] = int(min(points[r, d] - skipped[r, d, k], I))
  at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) * side[r, d] / max(points[r, d], 1)
  held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
  cell[r, d, k, i, u] = min(int(held[r, d, k, i]) + u, size[d] - 1)
  share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <= at[r, d, k, i] <= size[d] else 0
  total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
  largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
  count[r] = points[r, 0] * points[r, 1]
  y[r, c, p, q] = 0 if count[r] == 0 else total[r, c, p, q] / count[r] if mode == "avg" else largest[r, c, p, q]
exact: true  # a side of exactly 3 cells must not get 4 points
reference: pooled_regions(x, regions * spatial_scale, images, height, width, mode, sampling_ratio, aligned)
tolerance: {absolute: 1e-4, reason: A point's position is rounded to float32.}
examples:
  - {x: [[[[1, 3], [5, 7]]]], regions: [[0, 0, 2, 2], [1, 1, 1, 2], [-6, 0, 2, 1]], images: [0, 0, 0], y: [[[[4]]], [[[0]]], [[[0.625]]]]}
  - {x: [[[[0, 0], [0, 0]]], [[[1, 3], [5, 7]]]], regions: [[0, 0, 1, 1]], images: [1], width: 2, aligned: false, y: [[[[3.5, 4.5]]]]}
  - {x: [[[[1, 3], [5, 7]]]], regions: [[0, 0, 4, 4]], images: [0], mode: max, sampling_ratio: 1, spatial_scale: 0.5, y: [[[[1.75]]]]}
adapters:
  onnx:
    - name: RoiAlign
      opset: 10-15
      attrs: {output_height: height, output_width: width, mode: mode, sampling_ratio: sampling_ratio, spatial_scale: spatial_scale}
      set: aligned = False
    - name: RoiAlign
      opset: 16+
      attrs: {output_height: height, output_width: width, mode: mode, sampling_ratio: sampling_ratio, spatial_scale: spatial_scale}
      defaults: {coordinate_transformation_mode: half_pixel}
      only: {coordinate_transformation_mode: [half_pixel, output_half_pixel]}
      set: aligned = coordinate_transformation_mode == "half_pixel"
