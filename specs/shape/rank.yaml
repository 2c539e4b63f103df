op: Rank
doc: The number of axes of `x`.
inputs: {x: T}
outputs: {y: int32}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
same_as: tensor(x.ndim, "int32")
reference: np.int32(len(np.shape(x)))
examples:
  - {x: [[1, 2, 3]], y: 2}
adapters:
  tflite: {name: RANK}
