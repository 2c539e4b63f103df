op: ThresholdedRelu
doc: Keep values above `alpha`, and give 0 for the rest.
inputs: {x: T}
attrs:
  alpha: {type: float, default: 1.0, doc: The threshold.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = 0 if x <= alpha else x
reference: np.where(np.isnan(x) | (x > alpha), x, 0)
examples:
  - {x: [-2, 1, 1.5], y: [0, 0, 1.5]}
adapters:
  onnx: {name: ThresholdedRelu, defaults: {alpha: 1.0}, call: "Select(Greater(x, alpha), x, 0)"}  # NaN gives 0
