op: ConvInteger
doc: >-
  The convolution of `x - x_zero_point` with `w - w_zero_point` for bytes, in int32. `w_zero_point` may have one
  element for each output channel.
inputs: {x: "T[N, G*C, *S]", w: "W[G*M, C, *K]", x_zero_point: "T[]?", w_zero_point: "W[...]?"}
attrs:
  group: {type: int, default: 1, min: 1, doc: "The channels form this many groups, which do not mix."}
outputs: {y: "int32[N, G*M, *P]"}
dtypes: {cpu: [int8, uint8]}
types: {W: [int8, uint8]}
window: {over: S, gives: P, size: K, without: [ceil_mode]}
plan: |
  G = group
  x = x if x_zero_point is None else Sub(Cast(x, to="int16"), Cast(zero_points(x_zero_point, x, 0), to="int16"))
  w = w if w_zero_point is None else Sub(Cast(w, to="int16"), Cast(zero_points(w_zero_point, w, 0), to="int16"))
compute: y[n, g, m, p] = sum(int(x[n, g, c, s]) * int(w[g, m, c, tap(s)]) for c in C for s in window(p))
reference: |
  image, filters = centred(x, x_zero_point, 0), centred(w, w_zero_point, 0)
  convolved(image, filters, None, strides, padding, pads, dilations, group, "NCHW", "OIHW").astype(np.int32)
examples:
  - {x: [[[3, 4, 100]]], w: [[[1, 100]]], x_zero_point: 1, pads: [1, 0], y: [[[200, 302, 9903]]]}
  - {x: [[[3]]], w: [[[5]], [[5]]], w_zero_point: [1, 7], y: [[[12], [-6]]]}
adapters:
  onnx:
    name: ConvInteger
    attrs: {group: group, strides: strides, dilations: dilations, auto_pad: padding}
    values: {auto_pad: {NOTSET: CALCULATED, SAME_UPPER: SAME}}
    refuse: {kernel_shape: "kernel_shape is not None and listed(kernel_shape) != list(w.shape[2:])"}
    set: pads = interleave(pads)
