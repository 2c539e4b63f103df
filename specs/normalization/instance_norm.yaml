op: InstanceNorm
aliases: [InstanceNormalization]
doc: Give each channel of each sample zero mean and unit variance, then apply the channel's gain and bias.
inputs: {x: "T[N, C, *S]", gain: "wide[C]?=1", bias: "wide[C]?"}
attrs:
  epsilon: {type: float, default: 1e-5, min: 0, doc: Added to the variance.}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: Whether the channels come second or last.}
outputs: {y: "T[N, C, *S]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
layout: {x: data_format, y: data_format}
compute: |
  centre[n, c] = mean(x[n, c, s] for s in S)
  unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
  var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
  factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] + epsilon * unit[n, c] * unit[n, c])
  y[n, c, s] = (x[n, c, s] - centre[n, c]) * (factor[n, c] * gain[c]) + bias[c]
reference: |
  channels = 1 if data_format == "NCHW" else x.ndim - 1
  rescaled(standard_scores(x, [a for a in range(1, x.ndim) if a != channels], epsilon), gain, bias, channels)
examples:
  - {x: [[[1, 3], [8, 0]]], gain: [1, 2], bias: [10, 20], epsilon: 0, y: [[[9, 11], [22, 18]]]}
  - {x: [[[1, 3], [8, 0]]], epsilon: 0, data_format: NHWC, y: [[[-1, 1], [1, -1]]]}
adapters:
  onnx: {name: InstanceNormalization, attrs: [epsilon]}
