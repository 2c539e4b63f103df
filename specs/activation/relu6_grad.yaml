op: Relu6Grad
doc: The gradient of Relu6. It passes `g` where `x` is strictly between 0 and 6.
inputs: {g: T, x: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = g if 0 < x < 6 else 0
reference: np.where((x > 0) & (x < 6), g, 0)
examples:
  - {g: [1, 2, 3, 4], x: [0, 3, 6, 7], dx: [0, 2, 0, 0]}
gradient: {of: Relu6, inputs: [grad(y), x], outputs: [grad(x)]}
adapters:
  mindspore: {name: ReLU6Grad, inputs: {gradients: g, features: x}, outputs: [backprops]}
