op: Fill
doc: A tensor of the shape `dims` that holds one value.
inputs: {dims: "index[...]", value: "T[]"}
outputs: {y: "T[*S]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  sizes = ints(read(dims))
  require(dims.ndim <= 1 and min([0, *sizes]) >= 0, f"dims is {read(dims)}, but must be a list of sizes, none negative")
  S = sizes
compute: y[s] = value
reference: np.full(dims.ravel(), value.ravel()[0])
examples:
  - {dims: [2, 1], value: 3, y: [[3], [3]]}
adapters:
  mindspore: {name: FillV1}
  onnx: {name: ConstantOfShape, inputs: dims, attrs: {value: filler}, set: 'value = given(filler, tensor(0, "float32"))'}
  tflite: {name: FILL}
