op: Split
doc: Cut a tensor along an axis, into a number of equal `parts` or into pieces of the given `sizes`.
inputs: {x: "T[*A, K, *B]"}
attrs:
  axis: {type: int, default: 0, doc: The axis to cut along.}
  parts: {type: int, default: null, min: 1, max: 65536, doc: It must divide the axis. Give this or `sizes`.}
  sizes: {type: int_list, default: null, min: -1, doc: "One may be -1, for what the others leave."}
outputs: {ys: ["T[*A, K, *B]"]}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  K = pick(x, axis)
  require((parts is None) != (sizes is None), "the call needs either parts= or sizes=")
  require(K % (parts or 1) == 0, f"parts is {parts}, which does not divide the axis's length {K}")
  require(sum(size == -1 for size in sizes or []) <= 1, f"sizes is {sizes}, but only one may be -1")
  ys.sizes = [K // parts] * parts if parts else [K - sum(sizes) - 1 if size == -1 else size for size in sizes]
compute: ys[a, k, b] = x[a, k, b]
reference: |
  lengths = [x.shape[axis] - sum(n for n in sizes if n >= 0) if n < 0 else n for n in sizes or ()]
  np.split(x, parts or np.cumsum(lengths)[:-1], axis)
examples:
  - {x: [[1, 2, 3, 4]], axis: 1, parts: 2, ys: [[[1, 2]], [[3, 4]]]}
  - {x: [1, 2, 3, 4], sizes: [1, -1, 1], ys: [[1], [2, 3], [4]]}
adapters:
  mindspore:
    name: Split
    backend_op: SplitD
    symbol: kNameSplitD
    attrs: {axis: axis, output_num: parts}
    backend: {axis: split_dim, output_num: num_split}
    defaults: {output_num: 1}
    outputs: [y]
  onnx:
    - name: Split
      opset: 1-1
      inputs: x, split?
      attrs: [axis, split]
      set: sizes = [int(size) for size in listed(split)] or None; parts = None if sizes else output_count
    - {name: Split, opset: 2-12, attrs: {axis: axis, split: sizes}, set: parts = output_count if sizes is None else None}
    - name: Split
      opset: 13+
      inputs: x, split?
      defaults: {axis: 0}
      set: sizes = listed(split) or last_smaller(x, axis, given(num_outputs, output_count))
    - name: SplitToSequence
      inputs: x, split?
      defaults: {axis: 0, keepdims: 1}
      call: |
        sizes = piece_sizes(x.shape[axis], split)
        pieces = Split(x, axis=axis, sizes=sizes) if sizes else []
        squeezes = not keepdims and (split is None or split.ndim == 0 and scalar(split) == 1)
        sequence_of([Squeeze(each, axes=[axis]) for each in pieces] if squeezes else pieces)
  tflite:
    - {name: SPLIT, inputs: "axis, x", attrs: {num_splits: parts}}
    - {name: SPLIT_V, inputs: "x, sizes, axis", ignore: [num_splits]}
  caffe:
    name: Slice
    set: |
      axis = given(axis, slice_dim, 1); points = listed(slice_point)
      sizes = [*[end - start for start, end in zip([0, *points], points)], -1] if points else None
      parts = None if points else output_count
