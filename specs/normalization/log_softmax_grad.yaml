op: LogSoftmaxGrad
doc: The gradient of LogSoftmax, from its result `y`.
inputs: {y: {type: "T[*B, *K]", max: 0}, g: "T[*B, *K]"}
attrs:
  axis: {type: int_list, default: [-1], doc: "One axis, or several that were normalised together."}
outputs: {dx: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: K = pick(y, axis)
compute: |
  total[b] = sum(g[b, k] for k in K)
  dx[b, k] = g[b, k] - exp(y[b, k]) * total[b]
reference: g - np.exp(y) * g.sum(tuple(axis), keepdims=True)
examples:
  - {y: [[0, -500], [-0.69314718, -0.69314718]], g: [[1, 2], [4, 0]], dx: [[-2, 2], [2, -2]]}
adapters:
  mindspore:
    name: LogSoftmaxGrad
    symbol: prim::kPrimLogSoftmaxGrad->name()
    inputs: {x: y, grad: g}
    attrs: [axis]
    types: {axis: int_vector_vector}
    outputs: [y]
