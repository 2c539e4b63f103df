op: MaxPoolGradWithArgmax
doc: The gradient of MaxPoolWithArgmax. It adds each `g` at its place within its image. Only the shape of `x` matters.
inputs: {x: "T[N, C, *S]", g: "T[N, C, *P]", argmax: "index[N, C, *P]"}
outputs: {dx: "T[N, J]"}
dtypes: {cpu: [float16, bfloat16, float32, float64], cuda: [float16, bfloat16, float32]}
window: {over: S, gives: P}
plan: |
  J = C * prod(S)
  dx.shape = x.shape
compute: dx[n, j] = sum(g[n, c, p] for c in C for p in P if argmax[n, c, p] == j)
gradient: {of: MaxPoolWithArgmax, inputs: [x, grad(y), indices], outputs: [grad(x)], when: not include_batch}
reference: |
  rows = (len(g), math.prod(g.shape[1:]))
  added_at(argmax.reshape(rows), g.reshape(rows), math.prod(x.shape[1:])).reshape(x.shape)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], g: [[[[1, 2], [3, 4]]]], argmax: [[[[1, 5], [7, 7]]]], ksize: 2, dx: [[[[0, 1, 0], [0, 0, 2], [0, 7, 0]]]]}
adapters:
  mindspore:
    name: MaxPoolGradWithArgmax
    inputs: {x: x, grad: g, argmax: argmax}
    attrs: {kernel_size: ksize, strides: strides, pad_mode: padding}
    defaults: {kernel_size: [1, 1], strides: [1, 1], pad_mode: VALID}
    only: {pad_mode: [VALID, SAME]}
    refuse: {x: x.ndim != 4}
    set: ksize = between_ones("kernel_size", ksize); strides = between_ones("strides", strides)
    outputs: [y]
