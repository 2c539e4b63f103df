op: Select
doc: Take `a` where the condition is true, or not zero, and `b` elsewhere.
inputs: {condition: C, a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
types:
  C: [bool, float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
compute: y = a if condition else b
out_quant: a
reference: np.where(condition, a, b)
examples:
  - {condition: [[true], [false]], a: [1, 2], b: [.nan], y: [[1, 2], [.nan, .nan]]}
adapters:
  mindspore:
    - name: Select
      symbol: "prim::kPrimSelect->name()"
      inputs: {condition: condition, x1: a, x2: b}
    - name: MatrixSetDiag
      backend_op: MatrixSetDiagD
      symbol: kNameMatrixSetDiagD
      inputs: {x: b, diagonal: diagonal, assist: condition}
      refuse: {x: b.ndim < 2}
      set: a = ExpandDims(diagonal, axis=-2 if b.shape[-1] < b.shape[-2] else -1)
  onnx: {name: Where}
  tflite:
    - {name: SELECT_V2}
    - name: SELECT  # its 1-D condition picks along the first axis
      set: condition = reshaped(condition, [condition.size, *[1] * (a.ndim - 1)]) if condition.ndim == 1 else condition
