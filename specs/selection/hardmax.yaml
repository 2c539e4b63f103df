op: Hardmax
doc: 1 at the first largest value along an axis, and 0 elsewhere.
inputs: {x: "T[*B, *K]"}
attrs:
  axis: {type: int_list, default: [-1], doc: "One axis, or several that count as one."}
outputs: {y: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axis)
compute: |
  first[b] = argmax(x[b, k] for k in K)
  y[b, k] = 1.0 if k == first[b] else 0.0
reference: first_largest(x, axis)
examples:
  - {x: [[1, 3, 3], [2, 0, 1]], y: [[0, 1, 0], [1, 0, 0]]}
adapters:
  onnx:
    - {name: Hardmax, opset: 1-12, defaults: {axis: 1}, set: "axis = axes_from(x, axis)"}
    - {name: Hardmax, opset: 13+, attrs: [axis]}
