op: ReverseSequence
doc: Reverse the first `lengths[n]` steps of each sequence, and leave the rest.
inputs: {x: "T[*B, N, L]", lengths: "index[N]"}
attrs:
  batch_axis: {type: int, default: 0, doc: The axis that `lengths` lies along.}
  time_axis: {type: int, default: 1, doc: The axis that is reversed.}
outputs: {y: "T[*B, N, L]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  batch = checked_axis(x, batch_axis, "batch_axis"); time = checked_axis(x, time_axis, "time_axis")
  require(batch != time, f"batch_axis is {batch_axis} and time_axis is {time_axis}, but they must be two axes")
  N = pick(x, batch)
  L = pick(x, time)
compute: |
  count[n] = inside(lengths[n], L + 1)
  y[b, n, l] = x[b, n, count[n] - 1 - l if l < count[n] else l]
reference: reversed_prefixes(x, lengths, batch_axis, time_axis)
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], lengths: [2, 3], y: [[2, 1, 3], [6, 5, 4]]}
  - {x: [[1, 2], [3, 4]], lengths: [0, 2], batch_axis: 1, time_axis: 0, y: [[1, 4], [3, 2]]}
adapters:
  mindspore:
    name: ReverseSequence
    inputs: {x: x, seq_lengths: lengths}
    attrs: {seq_dim: time_axis, batch_dim: batch_axis}
    backend: {seq_dim: seq_dim, batch_dim: batch_dim}
    required: [seq_dim]
  onnx: {name: ReverseSequence, defaults: {batch_axis: 1, time_axis: 0}}
  tflite: {name: REVERSE_SEQUENCE, attrs: {batch_dim: batch_axis, seq_dim: time_axis}}
