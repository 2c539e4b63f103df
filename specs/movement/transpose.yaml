op: Transpose
aliases: [Permute]
doc: Reorder the axes, so that axis `i` of the result is axis `perm[i]` of `x`.
inputs: {x: "T[*S]"}
attrs:
  perm: {type: int_list, default: null, doc: None reverses the axes.}
outputs: {y: "T[*P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  order = permutation(x, perm)
  P = take(S, order)
compute: y[p] = x[place(p, order)]
reference: np.transpose(x, perm)
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], y: [[1, 4], [2, 5], [3, 6]]}
  - {x: [[[1, 2], [3, 4]]], perm: [2, 0, 1], y: [[[1, 3]], [[2, 4]]]}
adapters:
  mindspore:
    name: Transpose
    backend_op: TransposeD
    symbol: "prim::kPrimTranspose->name()"
    inputs: x, perm
    types: {perm: int_list}
    outputs: []
  onnx: {name: Transpose, attrs: [perm]}
  tflite: {name: TRANSPOSE, inputs: "x, perm"}
  caffe:
    - name: Permute
      set: perm = [*listed(order), *[axis for axis in range(x.ndim) if axis not in listed(order)]]
    - name: ShuffleChannel
      defaults: {group: 1}
      set: shape = x.shape; x = reshaped(x, [shape[0], group, -1, prod(shape[2:])]); perm = [0, 2, 1, 3]
      result: reshaped(y, shape)
