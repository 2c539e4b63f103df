op: HardSigmoid
doc: The line `alpha * x + beta`, limited to the range from 0 to 1.
inputs: {x: T}
attrs:
  alpha: {type: float, default: 0.16666666666666666, doc: The slope. ONNX's default is 0.2.}
  beta: {type: float, default: 0.5, doc: The value at 0.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = clip(alpha * x + beta, 0, 1)
reference: np.maximum(0, np.minimum(1, beta + alpha * x))
examples:
  - {x: [-4, 0, 1.5, 4], y: [0, 0.5, 0.75, 1]}
  - {x: [-1, 1], alpha: 0.25, beta: 0.125, y: [0, 0.375]}
adapters:
  mindspore: {name: HSigmoid, inputs: {input_x: x}, attrs: [alpha, beta], outputs: [output_y]}
  onnx: {name: HardSigmoid, attrs: [alpha, beta], defaults: {alpha: 0.2}}
