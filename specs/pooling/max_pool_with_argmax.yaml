op: MaxPoolWithArgmax
doc: >-
  MaxPool on channels-first data, and each winner's place within its image: (c * H + h) * W + w. The winner is the first
  of a window's largest cells, or its first NaN.
inputs: {x: "T[N, C, *S]"}
attrs:
  index_dtype: {type: dtype, default: int32, choices: [int32, int64], doc: The dtype of the indices.}
  include_batch: {type: bool, default: false, doc: "Give the place within all of `x`."}
outputs: {y: "T[N, C, *P]", indices: "index_dtype[N, C, *P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, uint8, qint8, quint8]
  cuda: [float16, bfloat16, float32]
window: {over: S, gives: P}
plan: |
  places = (N if include_batch else 1) * C * prod(S)
  require(index_dtype == "int64" or places <= 2 ** 31, f"index_dtype is int32, but x has {places} places")
  image_step = C if include_batch else 0
compute: |
  y[n, c, p] = max(x[n, c, s] for s in window(p))
  indices[n, c, p] = (n * image_step + c) * S + argmax(x[n, c, s] for s in window(p))
out_quant: x
reference: |
  windows = pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode)
  planes = np.arange(x.shape[0] * x.shape[1]).reshape(*x.shape[:2], *[1] * (x.ndim - 2))
  starts = (planes if include_batch else planes[:1]) * math.prod(x.shape[2:])
  at_winners(windows, x, x), starts + winning_cells(windows, x)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], ksize: 2, y: [[[[5, 6], [8, 8]]]], indices: [[[[1, 5], [7, 7]]]]}
  - {x: [[[3, 3], [1, 2]], [[0, 1], [2, 1]]], ksize: 2, include_batch: true, y: [[[3], [2]], [[1], [2]]], indices: [[[0], [3]], [[5], [6]]]}
adapters:
  mindspore:
    name: MaxPoolWithArgmax
    attrs: {kernel_size: ksize, strides: strides, pad_mode: padding}
    defaults: {kernel_size: [1, 1], strides: [1, 1], pad_mode: VALID}
    only: {pad_mode: [VALID, SAME]}
    refuse: {x: x.ndim != 4}
    set: ksize = between_ones("kernel_size", ksize); strides = between_ones("strides", strides)
    outputs: [y, argmax]
  onnx:
    name: MaxPool
    opset: 8+
    when: output_count > 1
    attrs: {kernel_shape: ksize, strides: strides, dilations: dilations, auto_pad: padding, ceil_mode: ceil_mode}
    required: [kernel_shape]
    values: {auto_pad: {NOTSET: CALCULATED, SAME_UPPER: SAME}}
    set: padding, pads = pool_padding(padding, pads, ceil_mode); index_dtype = "int64"; include_batch = True
    only: {storage_order: [0, 1]}
    result: y, column_major(indices, x.shape) if storage_order else indices
