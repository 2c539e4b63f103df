op: L2Norm
aliases: [L2Normalize]
function: l2_norm
doc: Divide by the Euclidean length along some axes. A squared length below `epsilon` counts as `epsilon`.
inputs: {x: "T[*B, *K]"}
attrs:
  axis: {type: int_list, default: [-1], doc: "One axis or several; all of them if empty."}
  epsilon: {type: float, default: 1e-12, min: 0, doc: The least squared length.}
outputs: {y: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axis or None)
compute: |
  unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
  factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
  y[b, k] = x[b, k] * unit[b] * factor[b]
out_quant: {qint8: [0.0078125, 0], quint8: [0.0078125, 128]}
reference: x / np.sqrt(np.maximum(np.square(x).sum(tuple(axis) or None, keepdims=True), epsilon))
examples:
  - {x: [[3, -4], [0, 0]], y: [[0.6, -0.8], [0, 0]]}
  - {x: [[1, 1], [1, 1]], axis: [], y: [[0.5, 0.5], [0.5, 0.5]]}
  - {x: [1, 0], epsilon: 4, y: [0.5, 0]}
adapters:
  mindspore:
    name: L2Normalize
    backend_op: L2Normalize
    attrs: [axis, epsilon]
    backend: {epsilon: eps}
    types: {axis: int_vector_vector}
    defaults: {axis: 0, epsilon: 1.0e-4}
  tflite: {name: L2_NORMALIZATION, then: fused_activation_function}
  caffe:
    name: Normalize
    inputs: x, gain
    defaults: {across_spatial: true, eps: 1e-10}
    ignore: [channel_shared]
    call: |
      squares = ReduceSumSquare(x, axes=range(1, x.ndim) if across_spatial else 1, keep_dims=True)
      Scale(Mul(x, Rsqrt(Add(squares, eps))), caffe_factor(gain), axis=1)
