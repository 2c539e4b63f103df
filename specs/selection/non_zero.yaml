op: NonZero
function: nonzero
doc: The coordinates of the elements that are not zero, in row-major order, as [count, rank].
inputs: {x: "T[...]"}
attrs:
  by_axis: {type: bool, default: false, doc: "Give [rank, count] instead."}
outputs: {y: int64}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
algorithm: non_zero
reference: np.argwhere(x).T if by_axis else np.argwhere(x)
examples:
  - {x: [[0, 2, 0], [3, 0, .nan]], y: [[0, 1], [1, 0], [1, 2]]}
  - {x: [[0, 2, 0], [3, 0, 4]], by_axis: true, y: [[0, 1, 1], [1, 0, 2]]}
adapters:
  mindspore: {name: NonZero, attrs: [transpose], types: {transpose: bool}, only: {transpose: false}}
  onnx: {name: NonZero, opset: 9+, set: by_axis = True}
