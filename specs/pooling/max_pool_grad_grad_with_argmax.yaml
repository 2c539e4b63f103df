op: MaxPoolGradGradWithArgmax
doc: The transpose of MaxPoolGradWithArgmax. `g` has the shape of `x`, and is read at each place within its image.
inputs: {x: "T[N, C, *S]", g: "T[N, *J]", argmax: "index[N, C, *P]"}
outputs: {dy: "T[N, C, *P]"}
dtypes: {cpu: [float16, bfloat16, float32, float64], cuda: [float16, bfloat16, float32]}
window: {over: S, gives: P}
plan: require(g.shape == x.shape, f"g has shape {g.shape}, but must have the shape of x, {x.shape}")
compute: dy[n, c, p] = g[n, argmax[n, c, p]]
gradient: {of: MaxPoolGradWithArgmax, inputs: [x, grad(dx), argmax], outputs: [grad(g)]}
reference: np.array([image.ravel()[places] for image, places in zip(g, argmax)]).reshape(argmax.shape)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], g: [[[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]], argmax: [[[[1, 5], [7, 7]]]], ksize: 2, dy: [[[[2, 6], [8, 8]]]]}
adapters:
  mindspore:
    name: MaxPoolGradGradWithArgmax
    inputs: {x: x, grad: g, argmax: argmax}
    attrs: {kernel_size: ksize, strides: strides, pad_mode: padding}
    defaults: {kernel_size: [1, 1], strides: [1, 1], pad_mode: VALID}
    only: {pad_mode: [VALID, SAME]}
    refuse: {x: x.ndim != 4}
    outputs: [y]
