op: PriorBox
doc: >-
  SSD's default boxes around each cell of a feature map, as fractions of the image. The result is [1, 2, 4 * count]:
  (xmin, ymin, xmax, ymax) for each box, then four variances for each. Only the inputs' shapes matter.
inputs: {x: "T[N, C, H, W]", image: "T[M, D, Y, X]"}
attrs:
  min_sizes: {type: float_list, above: 0, doc: "Each gives a square of this side, and a box for each aspect ratio."}
  max_sizes: {type: float_list, default: [], above: 0, doc: "Each gives a square of side sqrt(min * max)."}
  aspect_ratios: {type: float_list, default: [], above: 0, doc: "Width over height, besides 1."}
  flip: {type: bool, default: true, doc: Add the inverse of each aspect ratio.}
  clipped: {type: bool, default: false, doc: Keep the boxes within the image.}
  variances: {type: float_list, default: [0.1], above: 0, doc: One number or four.}
  image_size: {type: int_list, default: null, min: 1, doc: "Height and width, if not those of `image`."}
  steps: {type: float_list, default: null, above: 0, doc: "Pixels from cell to cell, down and across; by default the cells fill the image."}
  offset: {type: float, default: 0.5, doc: Where a box's centre lies within its cell.}
outputs: {y: "T[O, R, H*W*B*K]"}
dtypes: {cpu: [float16, bfloat16, float32]}
plan: |
  require(len(min_sizes) > 0, "min_sizes is empty, but needs at least one size")
  require(len(max_sizes) in (0, len(min_sizes)), f"max_sizes is {max_sizes}, but must be empty or match min_sizes, {min_sizes}")
  require(len(variances) in (1, 4), f"variances is {variances}, but must hold 1 or 4 numbers")
  require(image_size is None or len(image_size) in (1, 2), f"image_size is {image_size}, but must hold 1 or 2 numbers")
  require(steps is None or len(steps) in (1, 2), f"steps is {steps}, but must hold 1 or 2 numbers")
  height = Y if image_size is None else image_size[0]
  width = X if image_size is None else image_size[-1]
  require(height * width > 0, f"image has shape {image.shape}, but needs at least one pixel")
  down = 1 / max(H, 1) if steps is None else steps[0] / height
  across = 1 / max(W, 1) if steps is None else steps[-1] / width
  asked = [r for ratio in aspect_ratios for r in ([ratio, 1 / ratio] if flip else [ratio])]
  ratios = [r for i, r in enumerate(asked) if all([abs(r - earlier) >= 1e-6 for earlier in [1, *asked[:i]]])]
  kinds = [[[side, 1], *[[sqrt(side * most), 1] for most in max_sizes[i : i + 1]], *[[side, r] for r in ratios]] for i, side in enumerate(min_sizes)]
  halves = [[side * sqrt(r) / 2 / width, side / sqrt(r) / 2 / height] for kind in kinds for side, r in kind]
  reach = [[-dx, -dy, dx, dy] for dx, dy in halves]
  spread = [variances[k % len(variances)] for k in range(4)]
  O = 1
  R = 2
tables: {reach: "real[B, K]", spread: "real[K]"}
compute: |
  corner[h, w, b, k] = ((w + offset) * across if k == 0 or k == 2 else (h + offset) * down) + reach[b, k]
  y[o, r, h, w, b, k] = (clip(corner[h, w, b, k], 0, 1) if clipped else corner[h, w, b, k]) if r == 0 else spread[k]
reference: |
  boxes = prior_boxes(x.shape[2:], image_size or image.shape[2:], min_sizes, max_sizes, aspect_ratios, flip, steps, offset)
  np.stack([np.clip(boxes, 0, 1) if clipped else boxes, np.resize(variances, boxes.shape)]).reshape(1, 2, -1)
examples:
  - x: [[[[0, 0]]]]
    image: [[[[0]]]]
    min_sizes: [4]
    image_size: [8, 16]
    variances: [0.125]
    y: [[[0.125, 0.25, 0.375, 0.75, 0.625, 0.25, 0.875, 0.75], [0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125]]]
adapters:
  caffe:
    name: PriorBox
    attrs: {min_size: min_sizes, max_size: max_sizes, aspect_ratio: aspect_ratios, flip: flip, clip: clipped, variance: variances, offset: offset}
    required: [min_size]
    set: |
      image_size = [img_h, img_w] if img_h and img_w else [img_size] if img_size else None
      steps = [step_h, step_w] if step_h and step_w else [step] if step else None
