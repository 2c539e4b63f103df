op: BatchNorm
aliases: [BatchNormalization, FusedBatchNorm]
doc: Normalise each channel by a given mean and variance, then apply its gain and bias.
inputs: {x: "T[*B, C]", running_mean: "wide[C]", running_var: "wide[C]", gain: "wide[C]?=1", bias: "wide[C]?"}
attrs:
  axis: {type: int, default: 1, doc: The axis of the channels.}
  epsilon: {type: float, default: 1e-5, min: 0, doc: Added to the variance.}
outputs: {y: "T[*B, C]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: C = pick(x, axis)
compute: |
  factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
  y[b, c] = (x[b, c] - running_mean[c]) * factor[c] + bias[c]
reference: |
  scores = (x - lying_from(running_mean, x, axis)) / np.sqrt(lying_from(running_var, x, axis) + epsilon)
  rescaled(scores, gain, bias, axis)
examples:
  - {x: [[[1, 3], [8, 0]]], running_mean: [1, 4], running_var: [4, 16], epsilon: 0, y: [[[0, 1], [1, -1]]]}
  - {x: [[3, 8]], running_mean: [1, 4], running_var: [3, 15], gain: [2, 3], bias: [10, 20], epsilon: 1, y: [[12, 23]]}
adapters:
  onnx:
    - name: BatchNormalization
      opset: 1-6
      inputs: x, gain, bias, running_mean, running_var
      attrs: [epsilon]
      defaults: {is_test: 0}
      only: {spatial: 1, is_test: 1}
      ignore: [momentum]
    - name: BatchNormalization
      opset: 7+
      inputs: x, gain, bias, running_mean, running_var
      attrs: [epsilon]
      only: {spatial: 1, training_mode: 0}
      ignore: [momentum]
      set: |
        running_mean, running_var, gain, bias = [t if t.dtype == x.dtype else Cast(t, to=x.dtype) for t in [running_mean, running_var, gain, bias]]
        is_vector = x.ndim == 1; x = reshaped(x, [x.size, 1]) if is_vector else x
      result: reshaped(y, [y.size]) if is_vector else y
  caffe:
    name: BatchNorm
    inputs: x, running_mean, running_var, weight
    attrs: {eps: epsilon}
    only: {use_global_stats: true}
    ignore: [moving_average_fraction]
    # The blobs are running sums, and the third is what they are to be divided by.
    set: |
      share = 1 / scalar(weight) if scalar(weight) else 0
      running_mean, running_var = [t if share == 1 else Mul(t, share) for t in [running_mean, running_var]]
