op: ScatterNdReduce
doc: A copy of `x`, combined with `updates` at the coordinates along the last axis of `indices`.
inputs: {x: "T[K, *B]", indices: "index[*I]", updates: "T[*I, *B]"}
attrs:
  reduction:
    type: string
    choices: [add, mul, max, min, mean]
    doc: A mean counts the element of `x` too, and rounds integers down.
  wraps: {type: bool, default: true, doc: Whether a negative index counts from the end.}
outputs: {y: "T[K, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int32, int64]
  cuda: [float16, bfloat16, float32]
plan: |
  y.shape = x.shape
  indexed, merged = indexed_axes(x.shape, indices, 0, updates)
  x.shape = merged
  indices = RavelIndex(indices, shape=indexed, wraps=wraps)
  is_real = x.dtype in ["float16", "bfloat16", "float32", "float64"]
compute: |
  total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])
  product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
  highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
  lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
  count[k] = 1 + sum(1 for i in I if indices[i] == k)
  average[k, b] = div(total[k, b], count[k]) if is_real else total[k, b] // count[k]
  y[k, b] = (product[k, b] if reduction == "mul" else highest[k, b] if reduction == "max" else lowest[k, b] if reduction == "min"
             else total[k, b] if reduction == "add" else average[k, b])
reference: reduced_into(x, indices, updates, reduction)
examples:
  - {x: [1, 2, 3], indices: [[2], [0], [2]], updates: [2, 8, 4], reduction: mul, y: [8, 2, 24]}
  - {x: [1, 2, 3], indices: [[2], [0], [2]], updates: [2, 8, 4], reduction: min, y: [1, 2, 2]}
  - {T: int32, x: [-2, 2], indices: [[0], [0]], updates: [-3, -3], reduction: mean, y: [-3, 2]}
adapters:
  mindspore: {name: ScatterNonAliasingAdd, backend_op: ScatterNonAliasingAdd, set: reduction = "add"}
  onnx: {name: ScatterND, when: 'reduction in ["mul", "max", "min", "mean"]'}
