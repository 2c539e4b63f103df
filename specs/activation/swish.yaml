op: Swish
aliases: [SiLU]
doc: "`x * sigmoid(alpha * x)`, also known as SiLU."
inputs: {x: T}
attrs:
  alpha: {type: float, default: 1.0, doc: The steepness of the gate.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  gate = sigmoid(alpha * x)
  y = 0 if gate == 0 else x * gate
reference: gated(x, logistic(alpha * x))
examples:
  - {x: [-.inf, 0, 1], y: [0, 0, 0.73105858]}
adapters:
  onnx:
    - {name: Swish, attrs: [alpha]}
    - {name: "com.microsoft:QuickGelu", defaults: {alpha: 1.702}}
  caffe: {name: Swish, attrs: {beta: alpha}}
