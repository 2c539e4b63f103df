op: Range
doc: The numbers from `start` up to but not including `limit`, in steps of `delta`.
inputs: {start: "T[]", limit: "T[]", delta: "T[]?=1"}
outputs: {y: "T[N]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int16, int32, int64]
plan: N = range_length(start, limit, delta)
compute: y[n] = start + n * delta
reference: |
  step = 1 if delta is None else delta.item()
  start.item() + step * np.arange(steps_between(start.item(), limit.item(), step))
examples:
  - {start: 0.5, limit: 3, delta: 0.75, y: [0.5, 1.25, 2, 2.75]}
  - {T: int32, start: 9, limit: 1, delta: -3, y: [9, 6, 3]}
adapters:
  onnx: {name: Range, only: {stash_type: 1}}
  tflite: {name: RANGE}
