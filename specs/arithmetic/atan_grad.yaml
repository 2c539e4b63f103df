op: AtanGrad
doc: The gradient of Atan.
inputs: {g: T, x: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = g / (1 + x * x)
reference: g / (np.square(x) + 1)
examples:
  - {g: [1, 4, 5], x: [0, -1, 2], dx: [1, 2, 1]}
adapters:
  mindspore: {name: AtanGrad, inputs: {y: x, dy: g}, outputs: [z]}
