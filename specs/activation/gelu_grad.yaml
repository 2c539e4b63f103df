op: GeluGrad
doc: The gradient of Gelu. The values of its result `y` are not used.
inputs: {g: T, x: T, y: T}
attrs:
  approximate: {type: string, default: none, choices: [none, tanh], doc: The exact curve or its tanh form.}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  t = clip(x, -40, 40)
  square = t * t
  normal = normal_cdf(t) + 0.3989422804014327 * t * exp(-0.5 * square)
  s = sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * square))
  fitted = s * (1 + t * (1.5957691216057308 + 0.21406444881780073 * square) * (1 - s))
  dx = g * (normal if approximate == "none" else fitted)
reference: |
  slope = normal_below(x, approximate) + gated(x, normal_density(x, approximate))
  g * slope * np.ones_like(y)
examples:
  - {g: [1, 1, 2, 1], x: [-1, 1, 0, .inf], y: [0, 0, 0, 0], dx: [-0.08331547, 1.08331547, 1, 1]}
  - {g: [1, 1], x: [1, -.inf], y: [0, 0], approximate: tanh, dx: [1.08296408, 0]}
gradient: {of: Gelu, inputs: [grad(y), x, y], outputs: [grad(x)]}
adapters:
  mindspore:
    name: GeLUGrad
    symbol: prim::kPrimGeLUGrad->name()
    inputs: {dy: g, x: x, y: y}
    set: approximate = "tanh"
    outputs: [z]
