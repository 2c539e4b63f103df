op: DeformConv
doc: A convolution of images whose taps `offsets` moves and `mask` scales, as in `DeformUnfold`.
inputs: {x: T, w: T, offsets: T, bias: "T?", mask: "T?"}
attrs:
  group: {type: int, default: 1, min: 1, doc: "The channels form this many groups, which do not mix."}
  strides: {type: int_list, default: 1, min: 1, doc: "One number, or down and across."}
  dilations: {type: int_list, default: 1, min: 1, doc: "One number, or down and across."}
  pads: {type: int_list, default: 0, min: 0, doc: "One number, one for each axis, or top, bottom, left and right."}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  require(w.ndim == 4, f"w has shape {w.shape}, but must have 4 axes")
  result_type = x.dtype
  is_half = result_type in ["float16", "bfloat16"]  # the taps are not to be rounded
  x, w, offsets, bias, mask = [Cast(t, to="float32") if is_half and t is not None else t for t in [x, w, offsets, bias, mask]]
  taps = DeformUnfold(x, offsets, mask, ksize=w.shape[2:], strides=strides, dilations=dilations, pads=pads)
  sums = Conv2d(taps, reshaped(w, [w.shape[0], prod(w.shape[1:]), 1, 1]), bias, group=group)
same_as: Cast(sums, to=result_type) if is_half else sums
reference: |
  taps = moved_taps(x, offsets, mask, w.shape[2:], strides, dilations, pads)
  depth, sizes = math.prod(w.shape[1:]), taps.shape[2:]
  y = np.einsum("ngkpq,gmk->ngmpq", taps.reshape(len(x), group, depth, *sizes), w.reshape(group, len(w) // group, depth))
  y.reshape(len(x), len(w), *sizes) + (0 if bias is None else bias[:, None, None])
examples:
  - {x: [[[[1, 3], [5, 7]]]], w: [[[[1, 10]]]], offsets: [[[[0.5], [0]], [[0.5], [-0.25]], [[0], [0]], [[0], [2]]]], bias: [1], y: [[[[35], [4.75]]]]}
  - {x: [[[[2]], [[4]]]], w: [[[[1]]], [[[10]]]], offsets: [[[[0, 0.5]], [[1, 0]]]], mask: [[[[1, 3]]]], group: 2, pads: [0, 0, 1, 0], y: [[[[2, 3]], [[40, 60]]]]}
adapters:
  onnx:
    name: DeformConv
    opset: 19+
    attrs: [group, strides, dilations]
    defaults: {offset_group: 1}
    refuse:
      x: x.ndim != 4
      kernel_shape: kernel_shape is not None and listed(kernel_shape) != list(w.shape[2:])
      offset_group: offsets.shape[1] != offset_group * 2 * prod(w.shape[2:])
    set: pads = interleave(pads)
