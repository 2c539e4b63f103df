op: LogicalNot
doc: 1 where `x` is zero or false, and 0 elsewhere, in the dtype of `x`.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32, bool]
compute: y = x == 0
out_quant: {qint8: [1, 0], quint8: [1, 0]}
reference: np.logical_not(x).astype(x.dtype)
examples:
  - {x: [0, 2, .nan], y: [1, 0, 0]}
  - {T: bool, x: [true, false], y: [false, true]}
adapters:
  mindspore: {name: LogicalNot}
  onnx: {name: Not}
  tflite: {name: LOGICAL_NOT}
