op: MaxPoolGrad
doc: >-
  The gradient of MaxPool. Each window adds its `g` to its winner, the first of its largest cells. The winners are found
  again from `x`; only the shape of `y` matters.
inputs: {x: "T[N, C, *S]", y: "T[N, C, *P]", g: "T[N, C, *P]"}
attrs:
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC, NCW, NWC, NCDHW, NDHWC], doc: Channels first or last.}
outputs: {dx: "T[N, C, *S]"}
dtypes: {cpu: [float16, bfloat16, float32, float64], cuda: [float16, bfloat16, float32]}
layout: {x: data_format, y: data_format, g: data_format, dx: data_format}
window: {over: S, gives: P}
compute: |
  winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
  dx[n, c, s] = sum(g[n, c, p] for p in P if s in window(p) and winner[n, c, p] == s)
gradient: {of: MaxPool, inputs: [x, y, grad(y)], outputs: [grad(x)], when: not global_pooling}
reference: given_to_winners(pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format), x, g)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], y: [[[[5, 6], [8, 8]]]], g: [[[[1, 2], [3, 4]]]], ksize: 2, dx: [[[[0, 1, 0], [0, 0, 2], [0, 7, 0]]]]}
  - {x: [[[2, 2, 2]]], y: [[[2, 2]]], g: [[[3, 4]]], ksize: 2, strides: 2, padding: SAME, dx: [[[3, 0, 4]]]}
adapters:
  mindspore:
    name: MaxPoolGrad
    inputs: {x1: x, x2: y, grad: g}
    attrs: {kernel_size: ksize, strides: strides, pad_mode: padding, format: data_format}
    defaults: {kernel_size: [1, 1], strides: [1, 1], pad_mode: VALID, format: NCHW}
    only: {pad_mode: [VALID, SAME], format: [NCHW, NHWC]}
    refuse: {x: x.ndim != 4}
    outputs: [y]
