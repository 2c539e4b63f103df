op: RMSNorm
doc: Divide by the root mean square over the axes from `axis` on, then apply a gain that broadcasts to those axes.
inputs: {x: "T[*B, *K]", gain: "T[*K|1]?=1"}
attrs:
  axis: {type: int, default: -1, doc: The first of the normalised axes.}
  epsilon: {type: float, default: 1e-5, min: 0, doc: Added to the mean square.}
outputs: {y: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, range(checked_axis(x, axis), x.ndim))
compute: |
  unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
  factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
  y[b, k] = x[b, k] * factor[b] * gain[k]
reference: |
  axes = tuple(range(axis % x.ndim, x.ndim))
  x / np.sqrt(np.square(x).mean(axes, keepdims=True) + epsilon) * (1 if gain is None else gain)
examples:
  - {x: [[1, -7]], gain: [5, 10], epsilon: 0, y: [[1, -14]]}
adapters:
  onnx:
    - {name: [RMSNormalization, SimplifiedLayerNormalization], inputs: "x, gain", attrs: [axis, epsilon], only: {stash_type: 1}}
    - name: com.microsoft:SkipSimplifiedLayerNormalization
      inputs: data, skip, gain, addend?
      defaults: {epsilon: 1e-12}
      set: x = summed(data, skip, addend)
      result: "[y, None, None, x]"
