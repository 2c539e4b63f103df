op: ScatterNd
doc: Zeros of a shape, with `updates` added at the coordinates along the last axis of `indices`.
inputs: {indices: "index[*I]", updates: "T[*I, *B]", shape: "index[...]"}
attrs:
  wraps: {type: bool, default: true, doc: Whether a negative index counts from the end.}
outputs: {y: "T[K, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  sizes = ints(read(shape))
  indexed, merged = indexed_axes(sizes, indices, 0, updates)
  K = merged[0]; B = merged[1:]
  indices = RavelIndex(indices, shape=indexed, wraps=wraps)
  y.shape = sizes
compute: y[k, b] = sum(updates[i, b] for i in I if indices[i] == k)
out_quant: updates
reference: scattered(np.zeros(shape.ravel(), updates.dtype), indices, updates, np.add)
examples:
  - {indices: [[1], [3], [1]], updates: [1, 2, 3], shape: [4], y: [0, 4, 0, 2]}
  - {indices: [[-1]], updates: [[1, 2]], shape: [2, 2], y: [[0, 0], [1, 2]]}
adapters:
  mindspore:
    name: ScatterNd
    backend_op: ScatterNdD
    symbol: kNameScatterNdD
    inputs: {indices: indices, x: updates, shape: shape}
    types: {shape: int_vector_vector}
    set: wraps = False
  onnx:
    name: ScatterND
    when: reduction == "add"
    inputs: x, indices, updates
    call: Add(x, ScatterNd(indices, updates, x.shape))
  tflite: {name: SCATTER_ND, set: wraps = False}
