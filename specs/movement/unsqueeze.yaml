op: Unsqueeze
doc: A view with new axes of length 1.
inputs: {x: T}
attrs:
  axes: {type: int_list, doc: Their places in the result.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: y.shape = with_new_axes(x, axes)
compute: y = x
reference: np.expand_dims(x, axes)
examples:
  - {x: [1, 2], axes: [0, -1], y: [[[1], [2]]]}
adapters:
  mindspore: {name: Unsqueeze, attrs: {axis: axes}, required: [axis]}
  onnx:
    - {name: Unsqueeze, opset: 1-12, attrs: [axes], required: [axes]}
    - {name: Unsqueeze, opset: 13+, inputs: "x, axes"}
