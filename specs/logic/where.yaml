op: Where
doc: With `a` and `b`, Select. With a condition alone, NonZero, which gives the coordinates of its true elements.
inputs: {condition: C, a: "T?", b: "T?"}
outputs: {y: result_type}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
types:
  C: [bool, float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
plan: |
  require((a is None) == (b is None), "a and b go together: give both, or neither")
  result_type = "int64" if a is None else a.dtype
same_as: NonZero(condition) if a is None else Select(condition, a, b)
out_quant: a
reference: np.argwhere(condition) if a is None else np.where(condition, a, b)
examples:
  - {condition: [true, false], a: [1, 2], b: [3, 4], y: [1, 4]}
  - {condition: [[false, true], [true, false]], y: [[0, 1], [1, 0]]}
adapters:
  tflite: {name: WHERE, inputs: condition, call: NonZero(condition)}
