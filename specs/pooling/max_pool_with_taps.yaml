op: MaxPoolWithTaps
doc: >-
  MaxPool, and each winner's row-major place within its own window, padding included. The winner is the first of a window's
  largest cells, or its first NaN.
inputs: {x: "T[N, C, *S]"}
attrs:
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: Channels first or last.}
outputs: {y: "T[N, C, *P]", taps: "int32[N, C, *P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
layout: {x: data_format, y: data_format, taps: data_format}
window: {over: S, gives: P}
compute: |
  y[n, c, p] = max(x[n, c, s] for s in window(p))
  winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
  taps[n, c, p] = max(tap(s) if s == winner[n, c, p] else 0 for s in window(p))
reference: |
  windows = pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format)
  at_winners(windows, x, x), winning_taps(windows, x)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], ksize: 2, y: [[[[5, 6], [8, 8]]]], taps: [[[[1, 3], [3, 2]]]]}
  - {x: [[[7, 1]]], ksize: 2, pads: [1, 0], y: [[[7, 7]]], taps: [[[1, 0]]]}
adapters:
  tflite:
    name: custom:MaxPoolingWithArgmax2D
    required: [custom_options]
    refuse: {x: x.ndim != 4 or x.dtype != "float32"}
    set: data_format = "NHWC"; padding, strides, ksize, bounds = pool_options(custom_options)
    # MediaPipe gives the places as floats, a tenth too large so that truncating them is safe.
    result: (y if bounds is None else Clip(y, bounds[0], bounds[1]), Add(Cast(taps, to="float32"), 0.1))
