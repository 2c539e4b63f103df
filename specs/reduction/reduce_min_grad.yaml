op: ReduceMinGrad
doc: The gradient of ReduceMin. Equal values share it evenly.
inputs: {g: T, x: T}
attrs:
  axes: {type: int_list, default: null, doc: "The axes that were reduced: all of them if `None`."}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
same_as: ReduceMaxGrad(g, Neg(x), axes=axes)
reference: shared_among_largest(g, -x, axes)
examples:
  - {g: [6, 1], x: [[1, 3, 1], [2, 0, 1]], axes: 1, dx: [[3, 0, 3], [0, 1, 0]]}
gradient: {of: ReduceMin, inputs: [grad(y), x], outputs: [grad(x)]}
