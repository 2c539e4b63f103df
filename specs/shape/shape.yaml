op: Shape
doc: The sizes of the axes of `x`.
inputs: {x: T}
attrs:
  dtype: {type: dtype, default: int64, choices: [int32, int64], doc: The result's.}
outputs: {y: dtype}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
plan: require(dtype == "int64" or max([0, *x.shape]) < 2 ** 31, f"dtype is int32, but x has shape {x.shape}")
same_as: tensor(x.shape, dtype)
reference: np.array(np.shape(x), dtype)
examples:
  - {x: [[1, 2, 3]], y: [1, 3]}
adapters:
  mindspore: {name: Shape}
  onnx:
    - {name: Shape, defaults: {start: 0}, call: 'tensor(x.shape[start:end], "int64")'}
    - {name: Size, call: 'tensor(x.size, "int64")'}
  tflite: {name: SHAPE, set: 'dtype = "int64" if given(out_type, output_dtype) in ["INT64", "int64"] else "int32"'}
