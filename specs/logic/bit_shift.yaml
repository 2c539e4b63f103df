op: BitShift
doc: Shift the bits of `x`. A count that is negative, or not below the type's bits, shifts them all out.
inputs: {x: T, count: T}
attrs:
  direction: {type: string, default: LEFT, choices: [LEFT, RIGHT], doc: "To the right, a signed integer keeps its sign."}
outputs: {y: T}
dtypes:
  cpu: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  cuda: [int32, int64]
compute: y = x << count if direction == "LEFT" else x >> count
reference: |
  fits = (count >= 0) & (count < 8 * x.itemsize)
  steps = np.where(fits, count, 0).astype(x.dtype)
  np.where(fits, x << steps, 0) if direction == "LEFT" else np.where(fits, x >> steps, -(x < 0).astype(x.dtype))
examples:
  - {T: uint8, x: [1, 129, 1], count: [3, 1, 8], y: [8, 2, 0]}
  - {T: int8, x: [-8, -8, 8], count: [2, -1, 9], direction: RIGHT, y: [-2, -1, 0]}
adapters:
  onnx: {name: BitShift, attrs: [direction], required: [direction]}
