op: ReluGradV2
doc: The gradient of ReluV2. It passes `g` where the mask is not zero.
inputs: {g: T, mask: M}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
types: {M: [uint8, bool]}
compute: dx = g if mask else 0
reference: np.where(mask, g, 0)
examples:
  - {g: [1, 2, 3], mask: [0, 1, 7], dx: [0, 2, 3]}
gradient: {of: ReluV2, inputs: [grad(y), mask], outputs: [grad(x)]}
adapters:
  mindspore: {name: ReluGradV2, inputs: {gradients: g, mask: mask}, outputs: [backprops]}
