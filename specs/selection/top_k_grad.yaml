op: TopKGrad
doc: The gradient of TopK's values. Each goes to the place in `x` that its value came from.
inputs: {g: "T[*A, I, *B]", indices: "index[*A, I, *B]", x: "T[*A, K, *B]"}
attrs:
  axis: {type: int, default: -1, doc: The axis that was searched.}
outputs: {dx: "T[*A, K, *B]"}
dtypes: {cpu: [float16, bfloat16, float32, float64]}
plan: K = pick(x, axis); I = pick(g, axis)
compute: dx[a, k, b] = sum(g[a, i, b] for i in I if indices[a, i, b] == k)
reference: reduced_into(np.zeros(x.shape), whole_coordinates(indices, axis), g, "add")
examples:
  - {g: [5, 6], indices: [2, 0], x: [7, 1, 9], dx: [6, 0, 5]}
gradient: {of: TopK, inputs: [grad(values), indices, x], outputs: [grad(x)]}
