op: MaxPoolGradGrad
doc: >-
  The transpose of MaxPoolGrad. `g` has the shape of `x`, and each window reads it at its winner. Only the shape of `y`
  matters.
inputs: {x: "T[N, C, *S]", y: "T[N, C, *P]", g: "T[N, C, *S]"}
attrs:
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC, NCW, NWC, NCDHW, NDHWC], doc: Channels first or last.}
outputs: {dy: "T[N, C, *P]"}
dtypes: {cpu: [float16, bfloat16, float32, float64], cuda: [float16, bfloat16, float32]}
layout: {x: data_format, y: data_format, g: data_format, dy: data_format}
window: {over: S, gives: P}
compute: |
  winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
  dy[n, c, p] = g[n, c, winner[n, c, p]]
gradient: {of: MaxPoolGrad, inputs: [x, y, grad(dx)], outputs: [grad(g)]}
reference: at_winners(pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format), x, g)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], y: [[[[5, 6], [8, 8]]]], g: [[[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]], ksize: 2, dy: [[[[2, 6], [8, 8]]]]}
adapters:
  mindspore:
    name: MaxPoolGradGrad
    inputs: {x1: x, x2: y, grad: g}
    attrs: {kernel_size: ksize, strides: strides, pad_mode: padding, format: data_format}
    defaults: {kernel_size: [1, 1], strides: [1, 1], pad_mode: VALID, format: NCHW}
    only: {pad_mode: [VALID, SAME], format: [NCHW, NHWC]}
    refuse: {x: x.ndim != 4}
    outputs: [y]
