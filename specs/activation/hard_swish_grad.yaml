op: HardSwishGrad
doc: The gradient of HardSwish. At -3 and 3 it takes the slope of the curved part.
inputs: {g: T, x: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = 0 if x < -3 else g if x > 3 else g * ((x + 1.5) / 3)
reference: np.select([x < -3, x > 3], [0, g], g * ((2 * x + 3) / 6))
examples:
  - {g: [2, 2, 2, 2, 2], x: [-4, -3, 0, 3, 4], dx: [0, -1, 1, 3, 2]}
gradient: {of: HardSwish, inputs: [grad(y), x], outputs: [grad(x)]}
adapters:
  mindspore: {name: HSwishGrad, inputs: {grad: g, x: x}, outputs: [y]}
