op: SparseToDense
doc: >-
  A tensor of `shape` that holds `values` at `indices` and `default` elsewhere. The indices are one number, a list
  of numbers for a 1-D result, or a list of coordinates. The last duplicate wins.
inputs: {indices: "index[...]", shape: "index[...]", values: "T[...]", default: "T[]"}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  places = indices if indices.ndim == 2 else Reshape(indices, [indices.size, 1])
  require(
      indices.ndim <= 2 and places.shape[1] == shape.size,
      f"indices has shape {indices.shape}, but must hold coordinates in {shape.size} axes",
  )
  require(
      values.ndim <= 1 and values.size in [1, places.shape[0]],
      f"values has shape {values.shape}, but must be one value, or one for each of the {places.shape[0]} indices",
  )
same_as: ScatterNdUpdate(Fill(shape, default), places, Broadcast(values, places.shape[:1]), wraps=False)
out_quant: values
reference: |
  places = indices.reshape(-1, shape.size)
  scattered(np.full(shape.ravel(), default.ravel()[0]), places, np.broadcast_to(values, len(places)), lambda old, new: new)
examples:
  - {indices: [[0, 1], [1, 0]], shape: [2, 2], values: [1, 2], default: 7, y: [[7, 1], [2, 7]]}
  - {indices: [1, 3], shape: [4], values: 5, default: 0, y: [0, 5, 0, 5]}
adapters:
  tflite: {name: SPARSE_TO_DENSE, ignore: [validate_indices]}
