op: Squeeze
doc: A view without some axes of length 1.
inputs: {x: T}
attrs:
  axes: {type: int_list, default: null, doc: None is every axis of length 1.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  gone = [axis for axis, size in enumerate(x.shape) if size == 1] if axes is None else checked_axes(x, axes)
  require(prod(take(x.shape, gone)) == 1, f"axes is {axes}, but x has shape {x.shape}; each must have length 1")
  y.shape = reduced(x, gone, False)
compute: y = x
reference: np.squeeze(x, axes)
examples:
  - {x: [[[1], [2]]], y: [1, 2]}
  - {x: [[[1], [2]]], axes: -1, y: [[1, 2]]}
adapters:
  mindspore:
    name: Squeeze
    symbol: "prim::kPrimSqueeze->name()"
    attrs: {axis: axes}
    backend: {axis: axis}
    set: axes = listed(axes) or None
  onnx:
    - {name: Squeeze, opset: 1-12, attrs: [axes], set: axes = listed(axes) or None}
    - {name: Squeeze, opset: 13+, inputs: "x, axes?", set: axes = listed(axes) or None}
  tflite: {name: SQUEEZE, set: "axes = listed(squeeze_dims) or None"}
