op: ReluGrad
doc: The gradient of Relu. It passes `g` where `x` is positive.
inputs: {g: T, x: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = g if x > 0 else 0
reference: np.select([x > 0], [g])
examples:
  - {g: [1, 2, 3, 4], x: [-1, 0, 5, .nan], dx: [0, 0, 3, 0]}
gradient: {of: Relu, inputs: [grad(y), x], outputs: [grad(x)]}
adapters:
  mindspore:
    name: ReluGrad
    symbol: prim::kPrimReluGrad->name()
    inputs: {gradients: g, features: x}
    outputs: [backprops]
