op: SoftplusGrad
doc: The gradient of Softplus.
inputs: {g: T, x: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = g * sigmoid(x)
reference: logistic(x) * g
examples:
  - {g: [2, 2], x: [0, 1], dx: [1, 1.46211716]}
gradient: {of: Softplus, inputs: [grad(y), x], outputs: [grad(x)]}
adapters:
  mindspore: {name: SoftplusGrad, inputs: {gradients: g, features: x}, outputs: [backprops]}
