op: AddN
doc: The sum of any number of tensors, which broadcast.
inputs: {xs: [T]}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  cuda: [float16, bfloat16, float32]
same_as: Eltwise(xs) if xs[0].dtype in ["float16", "bfloat16"] else reduce(Add, xs)
reference: np.sum(np.broadcast_arrays(*xs), 0, xs[0].dtype)
examples:
  - {xs: [[1, 2], [3, 4], [5]], y: [9, 11]}
adapters:
  mindspore:
    - name: AddN
      inputs: {x: xs...}
      attrs: [n]
      backend: {n: N}
      types: {n: int}
      refuse: {n: "n not in [None, len(xs)]"}
    - name: AccumulateNV2
      backend_op: AccumulateNV2
      inputs: {x: xs...}
      attrs: [n]
      backend: {n: N}
      types: {n: int}
      refuse: {n: "n not in [None, len(xs)]"}
  onnx: {name: Sum}
  tflite: {name: ADD_N}
