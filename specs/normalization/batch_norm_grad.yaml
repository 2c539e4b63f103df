op: BatchNormGrad
doc: The gradients of BatchNormTraining, or else of BatchNorm, from the mean and the variance that it used.
inputs: {g: "T[*B, C]", x: "T[*B, C]", x_mean: "T[C]", x_var: {type: "T[C]", min: 0}, gain: "T[C]?=1"}
attrs:
  axis: {type: int, default: 1, doc: The axis of the channels.}
  epsilon: {type: float, default: 1e-5, min: 0, doc: Added to the variance.}
  training: {type: bool, default: true, doc: "Whether the statistics are those of `x`, and so move with it."}
outputs: {dx: "T[*B, C]", dgain: "T[C]", dbias: "T[C]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: C = pick(x, axis)
compute: |
  factor[c] = rsqrt(x_var[c] + epsilon)
  score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
  dbias[c] = sum(g[b, c] for b in B)
  dgain[c] = sum(g[b, c] * score[b, c] for b in B)
  dx[b, c] = gain[c] * factor[c] * (g[b, c] - (dbias[c] + score[b, c] * dgain[c]) / B if training else g[b, c])
reference: |
  others, spread = other_axes(x, axis), np.sqrt(lying_from(x_var, x, axis) + epsilon)
  scores = (x - lying_from(x_mean, x, axis)) / spread
  slope = through_scores(g, scores, others) if training else g
  rescaled(slope / spread, gain, None, axis), (g * scores).sum(others), g.sum(others)
examples:
  - {g: [[4], [0]], x: [[1], [3]], x_mean: [2], x_var: [1], epsilon: 3, dx: [[0.75], [-0.75]], dgain: [-2], dbias: [4]}
  - {g: [[4], [0]], x: [[1], [3]], x_mean: [2], x_var: [1], gain: [3], epsilon: 3, training: false, dx: [[6], [0]], dgain: [-2], dbias: [4]}
adapters:
  mindspore:
    name: BatchNormGrad
    inputs: {y_backprop: given_g, x: data, scale: gain, reserve_space_1: x_mean, reserve_space_2: x_var}
    attrs: {format: data_format, epsilon: epsilon, is_training: training}
    backend: {is_training: is_training}
    types: {format: string}
    defaults: {format: NCHW, is_training: false}
    only: {format: [NCHW, NHWC]}
    set: |
      axis = 1 if data_format == "NCHW" else -1
      g, x = [t if t.dtype == gain.dtype else Cast(t, to=gain.dtype) for t in [given_g, data]]
    # The last two are the backend's scratch space, and are empty.
    result: dx if dx.dtype == data.dtype else Cast(dx, to=data.dtype), dgain, dbias, tensor([], gain.dtype), tensor([], gain.dtype)
    outputs: [x_backprop, scale_backprop, offset_backprop, reserve_space_4, reserve_space_5]
