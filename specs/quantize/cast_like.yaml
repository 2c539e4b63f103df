op: CastLike
doc: Cast `x` to the dtype of `like`, whose shape and values are not used.
inputs: {x: T, like: "U[...]"}
outputs: {y: U}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
  cuda: [float16, bfloat16, float32]
types:
  U: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
same_as: Cast(x, to=like.dtype)
reference: cast_to(x, like.dtype.name)
examples:
  - {T: int32, x: [-1, 3], like: [0.5], y: [-1, 3]}
adapters:
  onnx: {name: CastLike, ignore: [saturate, round_mode]}
