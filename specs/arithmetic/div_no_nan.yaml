op: DivNoNan
doc: "`a / b`, but 0 where `b` is 0."
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = 0 if b == 0 else a / b
reference: np.where(b != 0, a, 0) / np.where(b != 0, b, 1)
examples:
  - {a: [3, 1, 0, .nan], b: [2, 0, 0, 0], y: [1.5, 0, 0, 0]}
adapters:
  mindspore:
    - {name: DivNoNan, inputs: {x1: a, x2: b}}
    - {name: Xdivy, backend_op: Xdivy, inputs: {x1: a, x2: b}, call: "Select(Equal(a, 0), 0, Div(a, b))"}
    - {name: MulNoNan, backend_op: MulNoNan, inputs: {x1: a, x2: b}, call: "Select(Equal(b, 0), 0, Mul(a, b))"}
