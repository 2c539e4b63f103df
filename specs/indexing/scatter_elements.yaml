op: ScatterElements
doc: >-
  A copy of `x` in which each element of `updates` goes to its own place, but along `axis` to the position in
  `indices`. A negative index counts from the end. With no reduction, the last update of an element wins.
inputs: {x: "T[*A, K, *B]", indices: "index[*A, I, *B]", updates: "T[*A, I, *B]"}
attrs:
  axis: {type: int, default: 0, doc: The axis of `x` that `indices` count along.}
  reduction: {type: string, default: none, choices: [none, add, mul, max, min, mean], doc: As for ScatterNdReduce.}
outputs: {y: "T[*A, K, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int32, int64, uint8, bool]
  cuda: [float16, bfloat16, float32]
plan: |
  require(x.dtype != "bool" or reduction not in ["add", "mean"], f"reduction is {reduction}, but bool takes none, mul, max or min")
  K = pick(x, axis); I = pick(indices, axis); is_real = x.dtype in ["float16", "bfloat16", "float32", "float64"]
compute: |
  at[a, i, b] = inside(wrap(indices[a, i, b], K), K)
  replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
  total[a, k, b] = sum((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
  count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
  average[a, k, b] = div(total[a, k, b], count[a, k, b]) if is_real else total[a, k, b] // count[a, k, b]
  product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
  highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
  lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
  y[a, k, b] = (replaced[a, k, b] if reduction == "none" else total[a, k, b] if reduction == "add"
                else product[a, k, b] if reduction == "mul" else highest[a, k, b] if reduction == "max"
                else lowest[a, k, b] if reduction == "min" else average[a, k, b])
reference: reduced_into(x, whole_coordinates(indices, axis), updates, reduction)
examples:
  - {x: [[1, 2, 3]], indices: [[-1, 0, 2]], updates: [[7, 8, 9]], axis: 1, y: [[8, 2, 9]]}
  - {x: [[1, 2, 3]], indices: [[-1, 0, 2]], updates: [[7, 8, 9]], axis: 1, reduction: add, y: [[9, 2, 19]]}
  - {x: [[1, 2, 3]], indices: [[-1, 0, 2]], updates: [[7, 0, 9]], axis: 1, reduction: max, y: [[1, 2, 9]]}
adapters:
  mindspore: {name: ScatterElements, inputs: {data: x, indices: indices, updates: updates}, attrs: [axis]}
  onnx:
    name: [ScatterElements, Scatter]
    inputs: whole, indices, updates
    attrs: [axis, reduction]
    refuse: {indices: indices.ndim != whole.ndim}
    # On the other axes the indices may cover just a corner of the tensor.
    set: |
      along = checked_axis(whole, given(axis, 0))
      spare = [[0, 0 if a == along else max(whole.shape[a] - indices.shape[a], 0)] for a in range(whole.ndim)]
      x = Pad(whole, [[0, -after] for before, after in spare]) if any(ints(spare)) else whole
    result: Select(Pad(Fill(y.shape, tensor(True, "bool")), spare), Pad(y, spare), whole) if any(ints(spare)) else y
