op: AvgPoolGrad
doc: The gradient of AvgPool, for an input of this `shape`. Each window shares its `g` among its real cells.
inputs: {shape: "index[R]", g: "T[N, C, *P]"}
attrs:
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC, NCW, NWC, NCDHW, NDHWC], doc: Channels first or last.}
  count_include_pad: {type: bool, default: false, doc: "Count padding in the divisor, but not what ceil_mode adds."}
outputs: {dx: "T[N, C, *S]"}
dtypes: {cpu: [float16, bfloat16, float32, float64], cuda: [float16, bfloat16, float32]}
layout: {g: data_format, dx: data_format}
window: {over: S, gives: P}
plan: |
  sizes = read(shape)
  last = data_format[-1] == "C"
  fits = R == g.ndim and min(sizes) >= 0 and sizes[0] == N and sizes[-1 if last else 1] == C
  require(fits, f"shape is {sizes}, but must have the rank, batch and channels of g, whose shape is {g.shape}")
  S = sizes[1:-1] if last else sizes[2:]
compute: |
  share[p] = 1 / (span(p) if count_include_pad else cells(p))
  dx[n, c, s] = sum(g[n, c, p] * share[p] for p in P if s in window(p))
gradient: {of: AvgPool, inputs: [shape(x), grad(y)], outputs: [grad(x)], when: not global_pooling}
reference: shared_among_cells(pool_windows(shape.tolist(), ksize, strides, padding, pads, dilations, ceil_mode, data_format), g, count_include_pad)
examples:
  - {shape: [1, 1, 2, 3], g: [[[[4, 8]]]], ksize: 2, dx: [[[[1, 3, 2], [1, 3, 2]]]]}
  - {shape: [1, 3, 1], g: [[[2], [3]]], ksize: 2, strides: 2, padding: SAME, data_format: NWC, dx: [[[1], [1], [3]]]}
adapters:
  mindspore:
    name: AvgPoolGrad
    inputs: {orig_input_shape: shape, input_grad: g}
    attrs: {kernel_size: ksize, strides: strides, pad_mode: padding, format: data_format}
    defaults: {kernel_size: [1, 1], strides: [1, 1], pad_mode: VALID, format: NCHW}
    only: {pad_mode: [VALID, SAME], format: [NCHW, NHWC]}
    refuse: {g: g.ndim != 4}
    outputs: [out_grad]
