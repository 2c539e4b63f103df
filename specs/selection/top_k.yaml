op: TopK
aliases: [TopKV2]
doc: >-
  The `k` largest or smallest values along an axis, best first, and their indices. Of equal values the lower
  index comes first, and NaN is larger than every number.
inputs: {x: "T[...]", k: "index[]"}
attrs:
  axis: {type: int, default: -1, doc: The axis to search along.}
  largest: {type: bool, default: true, doc: False takes the smallest.}
  index_dtype: {type: dtype, default: int32, choices: [int32, int64], doc: The dtype of the indices.}
outputs: {values: T, indices: index_dtype}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
plan: |
  length = x.shape[checked_axis(x, axis)]
  count = ints(read(k))[0]
  require(0 <= count <= length, f"k is {count}, but axis {axis} of x has length {length} (allowed: 0 to {length})")
  require(index_dtype == "int64" or length <= 2 ** 31, f"index_dtype is int32, but the axis has length {length}")
algorithm: top_k
out_quant: x
reference: best_along(x, int(np.ravel(k)[0]), axis, largest)
examples:
  - {x: [[1, 5, 3, 5]], k: 3, values: [[5, 5, 3]], indices: [[1, 3, 2]]}
  - {x: [[4, 1], [2, 3], [2, 0]], k: 2, axis: 0, largest: false, values: [[2, 0], [2, 1]], indices: [[1, 2], [2, 0]]}
adapters:
  mindspore:
    - name: TopK
      attrs: [sorted]
      types: {sorted: bool}
      ignore: [sorted]
    - name: InTopK
      backend_op: InTopKD
      symbol: kNameInTopKD
      inputs: {x1: x, x2: targets}
      attrs: [k]
      types: {k: int}
      required: [k]
      call: |
        own = GatherElements(x, ExpandDims(targets, axis=1), axis=1)
        better = ReduceSum(Cast(LogicalNot(LessEqual(x, own)), to="int32"), axes=1)  # NaN counts too
        LogicalAnd(Less(better, k), Less(Abs(Squeeze(own, axes=1)), float("inf")))
      outputs: [y]
  onnx:
    - {name: TopK, opset: 1-9, inputs: x, attrs: [axis, k], required: [k], set: index_dtype = "int64"}
    - {name: TopK, opset: 10+, attrs: [axis, largest], ignore: [sorted], set: index_dtype = "int64"}
  tflite: {name: TOPK_V2}
