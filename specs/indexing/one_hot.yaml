op: OneHot
doc: A new axis of length `depth` that holds `on` at each index and `off` elsewhere. An index outside it gives all `off`.
inputs: {indices: "index[*A, *B]", depth: "index[]", on: "T[]", off: "T[]"}
attrs:
  axis: {type: int, default: -1, doc: The new axis's place in the result.}
  wraps: {type: bool, default: false, doc: Whether a negative index counts from the end.}
outputs: {y: "T[*A, D, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  A = pick(indices, range(checked_axis(indices.ndim + 1, axis)))
  count = ints(read(depth))[0]
  require(count >= 0, f"depth is {count}, but cannot be negative")
  D = count
compute: y[a, d, b] = on if (wrap(indices[a, b], D) if wraps else indices[a, b]) == d else off
reference: |
  classes = np.arange(depth.item())
  hot = (indices[..., None] == classes) | (wraps & (indices[..., None] == classes - depth.item()))
  np.moveaxis(np.where(hot, on.ravel()[0], off.ravel()[0]), -1, axis)
examples:
  - {indices: [0, 2, -1], depth: 3, on: 1, off: 0, y: [[1, 0, 0], [0, 0, 1], [0, 0, 0]]}
  - {indices: [0, -1], depth: 2, on: 5, off: -1, axis: 0, wraps: true, y: [[5, -1], [-1, 5]]}
adapters:
  mindspore:
    name: OneHot
    symbol: "prim::kPrimOneHot->name()"
    inputs: {x: indices, depth: depth, on_value: "on", off_value: "off"}
    attrs: [axis]
  onnx:
    name: OneHot
    inputs: indices, size, values
    attrs: [axis]
    refuse: {values: values.size != 2 or values.ndim != 1}
    set: |
      indices = indices if indices.dtype in ["int32", "int64"] else Cast(indices, to="int64")
      depth = int(scalar(size)); off = Slice(values, [0], [1]); on = Slice(values, [1], [1]); wraps = True
  tflite: {name: ONE_HOT, attrs: [axis]}
