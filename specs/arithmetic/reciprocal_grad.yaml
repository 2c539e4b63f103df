op: ReciprocalGrad
doc: The gradient of Reciprocal, from its result `y`.
inputs: {y: T, g: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = -g * y * y
reference: -g * np.square(y)
examples:
  - {y: [0.5, -2, 0], g: [4, -1, 1], dx: [-1, 4, 0]}
adapters:
  mindspore:
    - {name: ReciprocalGrad, inputs: {y: y, dy: g}, outputs: [z]}
    - {name: InvGrad, backend_op: InvGrad, inputs: {x: y, grad: g}, outputs: [y]}
