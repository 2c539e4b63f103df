op: AsinGrad
doc: The gradient of Asin. That of Acos is its negative.
inputs: {g: T, x: {type: T, min: -1, max: 1}}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = g * rsqrt((1 - x) * (1 + x))  # 1 - x * x would cancel near 1
reference: g / (np.sqrt(1 - x) * np.sqrt(1 + x))
examples:
  - {g: [1, 4, 1], x: [0, -0.6, 1], dx: [1, 5, .inf]}
adapters:
  mindspore:
    - {name: AsinGrad, inputs: {y: x, dy: g}, outputs: [z]}
    - {name: ACosGrad, backend_op: AcosGrad, inputs: {y: x, dy: g}, result: Neg(dx), outputs: [z]}
    # These two get the forward op's result, not its input.
    - {name: AsinhGrad, backend_op: AsinhGrad, inputs: {y: y, dy: g}, call: "Div(g, Cosh(y))", outputs: [z]}
    - {name: AcoshGrad, backend_op: AcoshGrad, inputs: {y: y, dy: g}, call: "Div(g, Sinh(y))", outputs: [z]}
