op: HardSigmoidGrad
doc: The gradient of HardSigmoid, which is 0 where the line meets 0 or 1.
inputs: {g: T, x: T}
attrs:
  alpha: {type: float, default: 0.16666666666666666, doc: The slope.}
  beta: {type: float, default: 0.5, doc: The value at 0.}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = g * alpha if -beta < alpha * x < 1 - beta else 0
reference: np.where(np.abs(beta + alpha * x - 0.5) < 0.5, alpha * g, 0)
examples:
  - {g: [6, 6, 6, 6], x: [-3, 0, 3, 4], dx: [0, 1, 0, 0]}
gradient: {of: HardSigmoid, inputs: [grad(y), x], outputs: [grad(x)]}
