op: Unique
doc: The distinct values of a vector in order of first appearance, and each element's place among them.
inputs: {x: "T[K]"}
attrs:
  index_dtype: {type: dtype, default: int32, choices: [int32, int64], doc: The dtype of the indices.}
outputs: {y: T, inverse: index_dtype}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
same_as: UniqueAll(x, ascending=False, out_quant=out_quant, **attrs)[::2]
out_quant: x
reference: distinct(x, None, False)[::2]
examples:
  - {x: [2, 1, 1, 3, 2], y: [2, 1, 3], inverse: [0, 1, 1, 2, 0]}
adapters:
  tflite: {name: UNIQUE, attrs: {idx_out_type: index_dtype}}
