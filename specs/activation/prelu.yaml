op: PRelu
aliases: [PReLU]
function: prelu
doc: >-
  Keep positive values and scale the rest by the slopes `w`. A 1-D `w` has one slope, or one for each position
  along `axis`. Any other `w` broadcasts to `x` as in NumPy.
inputs: {x: "T[*B, *K]", w: "T[*K]"}
attrs:
  axis: {type: int, default: 1, doc: The axis that a 1-D `w` lies along.}
outputs: {y: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int32, int64, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  axes, w = line_up(x, axis, w=w)
  K = pick(x, axes)
compute: y[b, k] = x[b, k] if x[b, k] > 0 else w[k] * x[b, k]
reference: np.where(x > 0, x, against_axis(w, x, axis) * x)
examples:
  - {x: [[[-2, 1], [-2, -4]]], w: [0.5, 2], y: [[[-1, 1], [-4, -8]]]}
  - {x: [[[-2, 1], [-2, -4]]], w: [0.5, 2], axis: -1, y: [[[-1, 1], [-1, -8]]]}
  - {x: [[-2, 1], [-2, -4]], w: [[0.5], [2]], y: [[-1, 1], [-4, -8]]}
  - {x: [-2, 3], w: [0.25], y: [-0.5, 3]}
adapters:
  mindspore: {name: PReLU, symbol: kNamePrelu, inputs: {x: x, weight: w}, refuse: {w: w.ndim != 1}}
  onnx:
    - {name: PRelu, opset: 1-6}  # a vector of slopes lies along the channels
    - {name: PRelu, opset: 7+, set: axis = -1}
  tflite: {name: PRELU, set: axis = -1}
  caffe: {name: PReLU, refuse: {channel_shared: channel_shared and w.size != 1}}
