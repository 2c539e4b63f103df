op: Mod
doc: C's remainder, which has the sign of `a`; FloorMod is Python's. Integers give 0 where `b` is 0.
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = fmod(a, b)
reference: np.fmod(a, b)
examples:
  - {a: [7.5, -7.5, 7.5], b: [2, 2, -2], y: [1.5, -1.5, 1.5]}
  - {T: int32, a: [-7, 1], b: [3, 0], y: [-1, 0]}
adapters:
  mindspore:
    - {name: Mod, inputs: {x1: a, x2: b}}
    - {name: TruncateMod, backend_op: TruncateMod, inputs: {x1: a, x2: b}}
  onnx: {name: Mod, when: fmod == 1, defaults: {fmod: 0}}
