op: Upsample
doc: Repeat each pixel of an NCHW image over a block, and multiply the values by `scale`.
inputs: {x: "T[N, C, H, W]"}
attrs:
  scale: {type: float, default: 1.0, doc: Multiplies the values. The strides set the size.}
  stride_h: {type: int, default: 2, min: 1, doc: The block's height.}
  stride_w: {type: int, default: 2, min: 1, doc: The block's width.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: scaled = x if scale == 1 else Power(x, scale=scale, out_quant=out_quant)
same_as: Repeat(scaled, [1, 1, stride_h, stride_w])
out_quant: x
reference: scale * x.repeat(stride_h, 2).repeat(stride_w, 3)
examples:
  - {x: [[[[1, 2]]]], y: [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]}
  - {x: [[[[1, 2]]]], scale: 0.5, stride_h: 1, stride_w: 3, y: [[[[0.5, 0.5, 0.5, 1, 1, 1]]]]}
adapters:
  mindspore: {name: Upsample, attrs: [scale, stride_h, stride_w]}
