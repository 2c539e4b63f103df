op: ScatterNdReduce
doc: >-
  Combine `x` with `updates` at the coordinates along the last axis of `indices`. A mean counts the element of `x`
  too, and rounds integers down. For the other reductions each slice of `x` looks through all the updates, so the time
  grows with the product of their numbers.
inputs: {x: "T[K, *B]", indices: "index[*I]", updates: "T[*I, *B]"}
attrs:
  reduction: {type: string, choices: [mul, max, min, mean]}
outputs: {y: "T[K, *B]"}
dtypes:
  cpu: [float16, float32, float64, int32, int64]
plan: |
  y.shape = x.shape
  indexed, merged = indexed_axes(x.shape, indices, 0)
  x.shape = merged
  indices = RavelIndex(indices, shape=indexed)
  is_real = x.dtype in ["float16", "float32", "float64"]
compute: |
  product[k, b] = prod(updates[i, b] for i in I if indices[i] == k)
  highest[k, b] = max(updates[i, b] if indices[i] == k else x[k, b] for i in I)
  lowest[k, b] = min(updates[i, b] if indices[i] == k else x[k, b] for i in I)
  extreme[k, b] = max(x[k, b], highest[k, b]) if reduction == "max" else min(x[k, b], lowest[k, b])
  total[k, b] = sum(updates[i, b] for i in I if indices[i] == k)
  count[k] = sum(1 for i in I if indices[i] == k)
  average[k, b] = (x[k, b] + total[k, b]) / (count[k] + 1) if is_real else (x[k, b] + total[k, b]) // (count[k] + 1)
  y[k, b] = x[k, b] * product[k, b] if reduction == "mul" else average[k, b] if reduction == "mean" else extreme[k, b]
reference: reduced_into(x, indices, updates, reduction)
examples:
  - {x: [1, 2, 3], indices: [[2], [0], [2]], updates: [2, 8, 4], reduction: mul, y: [8, 2, 24]}
  - {x: [1, 2, 3], indices: [[2], [0], [2]], updates: [2, 8, 4], reduction: min, y: [1, 2, 2]}
  - {T: int32, x: [-2, 2], indices: [[0], [0]], updates: [-3, -3], reduction: mean, y: [-3, 2]}
adapters:
  onnx: {name: ScatterND, when: 'reduction in ["mul", "max", "min", "mean"]'}
