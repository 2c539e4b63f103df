op: GatedResidual
doc: Add a SiLU-gated value to a residual.
inputs: {x: T, gate: T, residual: T}
outputs: {y: T}
dtypes:
  cpu: [float16, float32]
  cuda: [float16, float32]
compute: y = residual + x * gate * sigmoid(gate)
reference: residual + x * gate / (1 + np.exp(-gate))
examples:
  - {x: [2, 3], gate: [0, 100], residual: [1, 1], y: [1, 301]}
