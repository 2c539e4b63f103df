op: ZerosLike
doc: Zeros of the shape and dtype of `x`.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = 0
out_quant: x
reference: np.zeros_like(x)
examples:
  - {x: [[1, .nan]], y: [[0, 0]]}
adapters:
  mindspore:
    - {name: ZerosLike}
    - name: OnesLike
      backend_op: OnesLike
      result: LogicalNot(y) if x.dtype == "bool" else Add(y, 1)
  tflite: {name: ZEROS_LIKE}
