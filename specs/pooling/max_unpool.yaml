op: MaxUnpool
doc: >-
  Undo a MaxPoolWithTaps whose windows lie side by side, on channels-last images. Each cell becomes a window of zeros with the
  cell's value at its place in `taps`.
inputs: {x: "T[N, H, W, C]", taps: "index[N, H, W, C]"}
attrs:
  height: {type: int, default: 2, min: 1, doc: The window's.}
  width: {type: int, default: 2, min: 1, doc: The window's.}
outputs: {y: "T[N, H*I, W*J, C]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: I = height; J = width
compute: y[n, h, i, w, j, c] = x[n, h, w, c] if inside(taps[n, h, w, c], I * J) == i * J + j else 0
reference: unpooled(x, taps, height, width)
examples:
  - {x: [[[[5], [6]]]], taps: [[[[1], [2]]]], y: [[[[0], [5], [0], [0]], [[0], [0], [6], [0]]]]}
adapters:
  tflite:
    name: custom:MaxUnpooling2D
    required: [custom_options]
    refuse: {custom_options: "pool_options(custom_options)[1] != pool_options(custom_options)[2]"}  # strides other than the window
    set: height, width = pool_options(custom_options)[2]; taps = Cast(taps, to="int32")
