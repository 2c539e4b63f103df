op: GroupNorm
doc: Give each group of channels of each sample zero mean and unit variance, then apply each channel's gain and bias.
inputs: {x: "T[N, G*C, *S]", gain: "T[G*C]?=1", bias: "T[G*C]?"}
attrs:
  group: {type: int, min: 1, doc: The channels form this many groups.}
  epsilon: {type: float, default: 1e-5, min: 0, doc: Added to the variance.}
outputs: {y: "T[N, G*C, *S]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  require(x.ndim < 2 or x.shape[1] % group == 0, f"group is {group}, but must divide the channels of x, with shape {x.shape}")
  G = group
compute: |
  mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
  unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
  var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)
  factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] + epsilon * unit[n, g] * unit[n, g])
  y[n, g, c, s] = (x[n, g, c, s] - mu[n, g]) * factor[n, g] * gain[g, c] + bias[g, c]
reference: |
  rows = x.reshape(len(x), group, math.prod(x.shape[1:]) // group)
  unit = ((rows - rows.mean(-1, keepdims=True)) / np.sqrt(rows.var(-1, keepdims=True) + epsilon)).reshape(x.shape)
  along = (-1,) + (1,) * (x.ndim - 2)
  unit * (1 if gain is None else gain.reshape(along)) + (0 if bias is None else bias.reshape(along))
examples:
  - {x: [[1, 3, 8, 0]], gain: [1, 2, 3, 4], bias: [0, 0, 0, 1], group: 2, epsilon: 0, y: [[-1, 2, 3, -3]]}
adapters:
  onnx:
    - name: GroupNormalization
      opset: 18-20  # one gain and bias for each group
      attrs: {num_groups: group, epsilon: epsilon}
      set: gain, bias = [reshaped(Tile(reshaped(t, [-1, 1]), [1, x.shape[1] // group]), [-1]) for t in [gain, bias]]
    - {name: GroupNormalization, opset: 21+, attrs: {num_groups: group, epsilon: epsilon}, only: {stash_type: 1}}
