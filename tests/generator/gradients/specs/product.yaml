op: Product
doc: A product along a picked axis, of an input and into an output that the plan reshapes.
inputs: {x: "T[*B, K]"}
attrs:
  axis: {type: int, default: -1}
outputs: {y: "T[*B]"}
plan: K = pick(x, axis); y.shape = reduced(x, axis, True)
compute: y[b] = prod(x[b, k] for k in K)
reference: x.prod(axis, keepdims=True)
dtypes: {cpu: [float32, float64]}
