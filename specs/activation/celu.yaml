op: Celu
doc: Like Elu, but with slope 1 at 0 for every `alpha`.
inputs: {x: T}
attrs:
  alpha: {type: float, default: 1.0, above: 0, doc: The result tends to `-alpha`.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = x if x > 0 else alpha * expm1(x / alpha)
reference: np.maximum(x, 0) + alpha * np.expm1(np.minimum(x, 0) / alpha)
examples:
  - {x: [-.inf, -2, 3], alpha: 2, y: [-2, -1.26424112, 3]}
adapters:
  onnx:
    - {name: Celu, attrs: [alpha]}
    - name: Celu
      when: alpha < 0
      defaults: {alpha: 1.0}
      call: Add(Relu(x), Mul(Sub(Exp(Div(Minimum(x, 0), alpha)), 1), alpha))
