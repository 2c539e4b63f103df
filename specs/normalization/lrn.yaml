op: LRN
aliases: [LocalResponseNormalization]
function: lrn
doc: >-
  Local response normalisation: `x / (bias + alpha / size * s) ** beta`, where `s` sums the squares in a window of
  `size` channels. A window of even size reaches further up than down.
inputs: {x: "T[*B, *S]"}
attrs:
  size: {type: int, default: 5, min: 1, doc: "The window's whole width, not its radius."}
  alpha: {type: float, default: 1e-4, doc: Multiplies the mean of the squares.}
  beta: {type: float, default: 0.75, doc: The exponent.}
  bias: {type: float, default: 1, doc: Added before the exponent applies.}
  axis: {type: int_list, default: [1], doc: "The channels. With several axes the window spans each, and `alpha` is divided by all its cells."}
outputs: {y: "T[*B, *P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
window: {over: S, gives: P, without: [ksize, strides, dilations, padding, pads, ceil_mode]}
plan: |
  S = pick(x, axis)
  ksize = size; pads = [(size - 1) // 2, size // 2] * len(axis)
  weight = alpha / size ** len(axis)
compute: |
  energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
  root[b, p] = sqrt(energy[b, p])
  y[b, p] = x[b, p] / (root[b, p] * sqrt(root[b, p]) if beta == 0.75 else root[b, p] if beta == 0.5 else energy[b, p] ** beta)
reference: x / (bias + alpha * mean_of_neighbours(np.square(x), axis, size)) ** beta
examples:
  - {x: [[1, 2, 3]], size: 3, alpha: 3, beta: 1, bias: 2, y: [[0.14285714, 0.125, 0.2]]}
  - {x: [[3, 4]], size: 2, alpha: 2, beta: 0.5, bias: 0, y: [[0.6, 1]]}
  - {x: [[4]], size: 1, alpha: 1, bias: 0, y: [[0.5]]}
adapters:
  mindspore:
    name: LRN
    attrs: [depth_radius, bias, alpha, beta, norm_region]
    types: {depth_radius: int, norm_region: string}
    defaults: {depth_radius: 5, alpha: 1, beta: 0.5}
    only: {norm_region: ACROSS_CHANNELS}
    set: size = 2 * depth_radius + 1; alpha = alpha * size
  onnx: {name: LRN, attrs: [size, alpha, beta, bias], required: [size]}
  tflite:
    name: LOCAL_RESPONSE_NORMALIZATION
    attrs: [alpha, beta, bias]
    set: size = 2 * radius + 1; alpha = alpha * size; axis = -1
  caffe:
    name: LRN
    attrs: {local_size: size, alpha: alpha, beta: beta, k: bias}
    defaults: {local_size: 5, alpha: 1, norm_region: ACROSS_CHANNELS}
    only: {norm_region: [ACROSS_CHANNELS, WITHIN_CHANNEL]}
    refuse: {local_size: local_size % 2 == 0}
    set: axis, bias = ([2, 3], 1) if norm_region == "WITHIN_CHANNEL" else (1, bias)
