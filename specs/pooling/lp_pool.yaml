op: LpPool
doc: The `p`-norm of each window, over any number of spatial axes.
inputs: {x: "T[N, C, *S]"}
attrs:
  p: {type: int, default: 2, min: 1, doc: The order of the norm.}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC, NCW, NWC, NCDHW, NDHWC], doc: Channels first or last.}
outputs: {y: "T[N, C, *Q]"}
dtypes: {cpu: [float16, bfloat16, float32, float64], cuda: [float16, bfloat16, float32]}
layout: {x: data_format, y: data_format}
window: {over: S, gives: Q}
compute: |
  peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
  unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n, c, q] < inf else 1
  total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
  y[n, c, q] = sqrt(total[n, c, q]) / unit[n, c, q] if p == 2 else total[n, c, q] ** (1 / p) * unit[n, c, q]
reference: |
  windows = pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format)
  counts = windows.divisors(False).reshape(windows.positions)
  means = window_means(windows, np.abs(x) ** p, False)
  (means * (counts[..., None] if data_format[-1] == "C" else counts)) ** (1 / p)
examples:
  - {x: [[[3, -4, 0]]], ksize: 2, y: [[[5, 4]]]}
  - {x: [[[3, -4, 0]]], ksize: 2, p: 1, pads: 1, y: [[[3, 7, 4, 0]]]}
adapters:
  onnx:
    - name: LpPool
      attrs: {p: p, kernel_shape: ksize, strides: strides, dilations: dilations, auto_pad: padding, ceil_mode: ceil_mode}
      required: [kernel_shape]
      values: {auto_pad: {NOTSET: CALCULATED, SAME_UPPER: SAME}}
      set: padding, pads = pool_padding(padding, pads, ceil_mode)
    - {name: GlobalLpPool, attrs: [p], set: "ksize = x.shape[2:]"}
  tflite:
    name: L2_POOL_2D
    attrs: [padding]
    call: Sqrt(AvgPool(Square(x), ksize=[filter_height, filter_width], strides=[stride_h, stride_w], padding=padding, data_format="NHWC"))
    then: fused_activation_function
