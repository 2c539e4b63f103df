op: StridedSlice
doc: >-
  `x[begin[0]:end[0]:strides[0], ...]`, as in Python. Bit `i` of a mask changes entry `i`, not axis `i`: to `...`,
  to a new axis, to the single index `begin[i]`, or to a slice with that bound left out.
inputs: {x: "T[*S]", begin: "index[...]", end: "index[...]", strides: "index[...]?"}
attrs:
  begin_mask: {type: int, default: 0, doc: These entries ignore `begin`.}
  end_mask: {type: int, default: 0, doc: These entries ignore `end`.}
  ellipsis_mask: {type: int, default: 0, doc: This entry is `...`.}
  new_axis_mask: {type: int, default: 0, doc: These entries add an axis of length 1.}
  shrink_axis_mask: {type: int, default: 0, doc: "These entries take one index, and drop the axis."}
outputs: {y: "T[*P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  masks = [ellipsis_mask, new_axis_mask, shrink_axis_mask, begin_mask, end_mask]
  start, step, counts, shape = slices(S, read(begin), read(end), read(strides), *masks)
  P = counts
  y.shape = shape
compute: y[p] = x[start + step * p]
reference: |
  steps = np.ones(begin.size, int) if strides is None else strides
  entries = enumerate(zip(begin.flat, end.flat, steps.flat))
  x[tuple(
      Ellipsis if ellipsis_mask >> i & 1
      else None if new_axis_mask >> i & 1
      else first if shrink_axis_mask >> i & 1
      else slice(None if begin_mask >> i & 1 else first, None if end_mask >> i & 1 else last, step)
      for i, (first, last, step) in entries
  )]
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], begin: [0, -1], end: [9, -9], strides: [1, -2], y: [[3, 1], [6, 4]]}
  - {x: [10, 20, 30, 40], begin: [-1], end: [0], shrink_axis_mask: 1, y: 40}
  - {x: [[1, 2], [3, 4]], begin: [0, 0, 1], end: [0, 0, 0], new_axis_mask: 1, ellipsis_mask: 2, end_mask: 4, y: [[[2], [4]]]}
adapters:
  mindspore:
    - name: StridedSlice
      inputs: x, begin, end, strides
      attrs: [begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]
      defaults: {begin_mask: 0, shrink_axis_mask: 0}
      refuse: {begin_mask: begin_mask & shrink_axis_mask}
    - name: StridedSliceV2
      backend_op: StridedSliceV2
      inputs: x, begin, end, axes?, strides?
      attrs: [begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]
      only: {begin_mask: 0, end_mask: 0, ellipsis_mask: 0, new_axis_mask: 0, shrink_axis_mask: 0}
      set: begin, end, strides = slices_on_axes(x, begin, end, axes, strides)
    - name: StridedSliceGrad
      backend_op: StridedSliceGrad
      inputs: dy, shape, begin, end, strides
      attrs: [begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]
      defaults: {begin_mask: 0, shrink_axis_mask: 0}
      refuse: {begin_mask: begin_mask & shrink_axis_mask}
      set: x = numbered(shape)
      result: summed_at("dy", dy, y, x.shape)
      outputs: [output]
    - name: DiagPart
      backend_op: DiagPart
      inputs: x
      refuse: {x: "x.shape[: x.ndim // 2] != x.shape[x.ndim // 2 :]"}
      call: |
        half = x.shape[: x.ndim // 2]
        Reshape(diagonals(Reshape(x, [prod(half), prod(half)])), half)
    - name: MatrixDiagPart
      backend_op: MatrixDiagPartD
      symbol: kNameMatrixDiagPartD
      inputs: x, assist
      refuse: {x: x.ndim < 2}
      call: Mul(diagonals(x), diagonals(assist))
  onnx:
    - name: Slice
      opset: 1-9
      inputs: x
      required: [starts, ends]
      set: begin, end, strides = slices_on_axes(x, starts, ends, axes, None)
    - name: Slice
      opset: 10+
      inputs: x, starts, ends, axes?, steps?
      set: begin, end, strides = slices_on_axes(x, starts, ends, axes, steps)
  tflite:
    name: STRIDED_SLICE
    attrs: [begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]
    refuse: {offset: "offset and (ellipsis_mask or new_axis_mask or len(listed(end)) != x.ndim)"}
    set: |
      begin = shrunk_starts(begin, strides, begin_mask, shrink_axis_mask)
      end = offset_ends(x, begin, end, strides, begin_mask, end_mask, shrink_axis_mask) if offset else end
