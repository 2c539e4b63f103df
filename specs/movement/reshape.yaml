op: Reshape
doc: The same elements under another shape, of which one size may be -1. A view, where the strides allow.
inputs: {x: T, shape: "index[...]"}
attrs:
  copy_zeros: {type: bool, default: false, doc: A 0 in `shape` keeps the size that `x` has there.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  sizes = ints(read(shape))
  require(not copy_zeros or 0 not in sizes[x.ndim:], f"shape is {sizes}, but x has only {x.ndim} sizes to copy")
  y.shape = [x.shape[axis] if copy_zeros and size == 0 else size for axis, size in enumerate(sizes)]
compute: y = x
reference: x.reshape([n or (x.shape[axis] if copy_zeros else 0) for axis, n in enumerate(shape.ravel())])
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], shape: [-1, 2], y: [[1, 2], [3, 4], [5, 6]]}
  - {x: [[1, 2, 3], [4, 5, 6]], shape: [0, 1, -1], copy_zeros: true, y: [[[1, 2, 3]], [[4, 5, 6]]]}
adapters:
  mindspore:
    - {name: Reshape}
    - {name: FlattenGrad}
    - {name: TransShape, backend_op: TransShape, inputs: {x: x, outShape: shape}, types: {outShape: int_list}}
  onnx:
    - {name: Reshape, opset: 1-4, inputs: x, required: [shape], set: copy_zeros = True}
    - {name: Reshape, opset: 5+, defaults: {allowzero: 0}, set: copy_zeros = not allowzero}
    - name: Flatten
      inputs: x
      defaults: {axis: 1}
      refuse: {axis: not -x.ndim <= axis <= x.ndim}
      set: shape = [prod(x.shape[:axis]), prod(x.shape[axis:])]
  tflite:
    name: RESHAPE
    inputs: x, sizes?
    # Old files write a scalar's shape as [0].
    set: |
      is_read = sizes is not None and sizes.ndim == 1 and (sizes.dtype == "int32" or new_shape is None)
      wanted = listed(sizes if is_read else new_shape)
      shape = [] if wanted == [0] and x.size == 1 else wanted
  caffe:
    name: Reshape
    inputs: x
    defaults: {axis: 0, num_axes: -1}
    attrs: {shape: middle}
    refuse:
      axis: not -x.ndim - 1 <= axis <= x.ndim
      num_axes: not -1 <= num_axes <= x.ndim - axis % (x.ndim + 1)
    set: |
      first = axis % (x.ndim + 1); end = x.ndim if num_axes == -1 else first + num_axes
      shape = [*x.shape[:first], *listed(middle), *x.shape[end:]]; copy_zeros = True
