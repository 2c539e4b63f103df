op: LogSoftmax
doc: The logarithm of `Softmax`, which stays finite where a probability would round to 0.
inputs: {x: "T[*B, *K]"}
attrs:
  axis: {type: int_list, default: [-1], doc: "One axis, or several that are normalised together."}
outputs: {y: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axis)
# The largest are counted apart: added to their 1, the rest would be lost from a result near 0.
compute: |
  top[b] = max(x[b, k] for k in K)
  ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
  rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
  excess[b] = log1p(rest[b] + (ties[b] - 1))
  y[b, k] = x[b, k] - top[b] - excess[b]
out_quant: {qint8: [0.0625, 127], quint8: [0.0625, 255]}
reference: log_shares(x, axis, 1)
examples:
  - {x: [[1000, 1000], [0, -500]], y: [[-0.69314718, -0.69314718], [0, -500]]}
adapters:
  mindspore:
    name: LogSoftmax
    backend_op: LogSoftmaxV2
    symbol: "prim::kPrimLogSoftmax->name()"
    inputs: {logits: x}
    attrs: [axis]
    backend: {axis: axes}
    types: {axis: int_vector_vector}
    outputs: [logsoftmax]
  onnx:
    - {name: LogSoftmax, opset: 1-12, defaults: {axis: 1}, set: "axis = axes_from(x, axis)"}
    - {name: LogSoftmax, opset: 13+, attrs: [axis]}
  tflite: {name: LOG_SOFTMAX}
