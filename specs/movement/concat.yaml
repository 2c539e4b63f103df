op: Concat
doc: Join tensors end to end along an axis.
inputs: {xs: ["T[*A, K, *B]"]}
attrs:
  axis: {type: int, default: 0, doc: The axis to join along.}
outputs: {y: "T[*A, K, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(xs, axis)
compute: y[a, k, b] = xs[a, k, b]
reference: np.concatenate(xs, axis)
examples:
  - {xs: [[[1], [2]], [[3, 4], [5, 6]]], axis: -1, y: [[1, 3, 4], [2, 5, 6]]}
  - {xs: [[1], [2, 3], [4]], y: [1, 2, 3, 4]}
adapters:
  mindspore:
    - name: Concat
      backend_op: ConcatD
      symbol: "prim::kPrimConcat->name()"
      inputs: {x: xs...}
      attrs: {axis: axis, inputNums: count}
      backend: {axis: concat_dim, inputNums: N}
      types: {inputNums: int}
      refuse: {inputNums: "count not in [None, len(xs)]"}
    - name: ConcatV2D
      backend_op: ConcatV2D
      inputs: {x: xs...}
      attrs: {axis: axis, N: count}
      backend: {axis: concat_dim, N: N}
      types: {N: int}
      refuse: {N: "count not in [None, len(xs)]"}
    - name: ParallelConcat
      backend_op: ParallelConcat
      inputs: {values: xs...}
      attrs: {shape: shape, N: count}
      backend: {N: N}
      types: {shape: int_vector, N: int}
      refuse: {N: "count not in [None, len(xs)]"}
      result: with_shape("shape", y, shape)
      outputs: [output_data]
  onnx:
    - {name: Concat, opset: 1-3, defaults: {axis: 1}}
    - {name: Concat, opset: 4+, attrs: [axis], required: [axis]}
    - name: ConcatFromSequence
      inputs: sequence
      defaults: {new_axis: 0}
      required: [axis]
      call: Stack(members(sequence), axis=axis) if new_axis else Concat(members(sequence), axis=axis)
    - name: com.microsoft:QLinearConcat
      inputs: y_scale, y_zero, parts...
      required: [axis]
      set: xs = [stepped(*parts[at:at + 3]) for at in range(0, len(parts), 3)]; out_quant = steps(y_scale, y_zero)
      result: raw(y)
  tflite: {name: CONCATENATION, attrs: [axis], then: fused_activation_function}
  caffe: {name: Concat, set: "axis = given(axis, concat_dim, 1)"}
