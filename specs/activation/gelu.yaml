op: Gelu
doc: Weigh each value by the probability that a standard normal variable lies below it.
inputs: {x: T}
attrs:
  approximate: {type: string, default: none, choices: [none, tanh], doc: The exact curve or its tanh form.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
# 1 + erf and 1 + tanh cancel in the left tail; normal_cdf and sigmoid do not. Both are 0 by x = -40.
compute: |
  t = max(x, -40)
  normal = t * normal_cdf(t)
  fitted = t * sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * (t * t)))
  y = normal if approximate == "none" else fitted
reference: gated(x, normal_below(x, approximate))
examples:
  - {x: [-.inf, -1, 0, 1, .inf], y: [0, -0.15865525, 0, 0.84134475, .inf]}
  - {x: [-.inf, -1, 1, .inf], approximate: tanh, y: [0, -0.15880801, 0.84119199, .inf]}
adapters:
  mindspore: {name: GeLU, symbol: prim::kPrimGeLU->name(), set: approximate = "tanh"}
  onnx:
    - {name: Gelu, attrs: [approximate]}
    - {name: "com.microsoft:Gelu"}
    - {name: "com.microsoft:BiasGelu", inputs: "x, bias", set: "x = Add(x, bias)"}
    - name: com.microsoft:FastGelu
      inputs: x, bias?
      set: x = x if bias is None else Add(x, bias); approximate = "tanh"
  tflite: {name: GELU, set: approximate = "tanh" if approximate else "none"}
