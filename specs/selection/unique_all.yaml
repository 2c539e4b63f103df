op: UniqueAll
doc: >-
  The distinct elements of `x`, or its distinct slices along `axis`; where each first occurs; the place among them
  of every element or slice; and how often each occurs. All NaNs count as one value, the largest.
inputs: {x: "T[...]"}
attrs:
  axis: {type: int, default: null, doc: None compares single elements.}
  ascending: {type: bool, default: true, doc: False keeps the order of first appearance.}
  index_dtype: {type: dtype, default: int64, choices: [int32, int64], doc: The dtype of the indices.}
outputs: {y: T, first: index_dtype, inverse: index_dtype, counts: index_dtype}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
plan: |
  length = x.size if axis is None else x.shape[checked_axis(x, axis)]
  require(index_dtype == "int64" or length < 2 ** 31, f"index_dtype is int32, but x has {length} entries")
algorithm: unique
out_quant: x
reference: distinct(x, axis, ascending)
examples:
  - {x: [2, 1, 1, 3, 2], y: [1, 2, 3], first: [1, 0, 3], inverse: [1, 0, 0, 2, 1], counts: [2, 2, 1]}
  - {x: [[2, 0], [1, 5], [2, 0]], axis: 0, ascending: false, y: [[2, 0], [1, 5]], first: [0, 1], inverse: [0, 1, 0], counts: [2, 1]}
adapters:
  onnx: {name: Unique, opset: 11+, attrs: {axis: axis, sorted: ascending}}
