op: EluGrad
doc: The gradient of Elu with `alpha` 1, from its result `y`.
inputs: {g: T, y: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = g * (y + 1) if y < 0 else g
reference: g * (1 + np.fmin(y, 0))
examples:
  - {g: [2, 2, 2], y: [-0.75, 0, 3], dx: [0.5, 2, 2]}
gradient: {of: Elu, inputs: [grad(y), y], outputs: [grad(x)], when: alpha == 1}
adapters:
  mindspore: {name: EluGrad, inputs: {grads: g, activations: y}, outputs: [y]}
