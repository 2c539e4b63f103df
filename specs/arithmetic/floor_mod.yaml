op: FloorMod
doc: Python's `a % b`, which has the sign of `b`. Integers give 0 where `b` is 0.
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = a % b
reference: np.remainder(a, b)
examples:
  - {a: [7.5, -7.5, 7.5], b: [2, 2, -2], y: [1.5, 0.5, -0.5]}
  - {T: int32, a: [-7, 1], b: [3, 0], y: [2, 0]}
adapters:
  mindspore: {name: FloorMod, inputs: {x1: a, x2: b}}
  onnx: {name: Mod, defaults: {fmod: 0}, only: {fmod: 0}}
  tflite: {name: FLOOR_MOD}
