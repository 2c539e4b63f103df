op: PadV3
doc: Extend or crop each axis, first axis first. `reflect` does not repeat the edge, and mirrors at most once.
inputs: {x: T, paddings: "index[...]", value: "T[]?"}
attrs:
  mode: {type: string, default: constant, choices: [constant, reflect, edge], doc: "What fills the new cells: `value` (0 if absent), or cells of `x`."}
  pad_contiguous:
    type: bool
    default: true
    doc: Whether `paddings` is before and after for each axis, or else all befores and then all afters.
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  before, after = pad_amounts(x, ints(read(paddings)), pad_contiguous)
  require(
      mode != "reflect" or all(max(pair) < max(size, 1) for *pair, size in zip(before, after, x.shape)),
      f"paddings is {read(paddings)}, but to reflect each must be less than its axis in x's shape {x.shape}",
  )
same_as: Pad(x, list(zip(before, after)), value, mode=mode)
out_quant: x
reference: extended(x, paddings if pad_contiguous else paddings.reshape(2, x.ndim).T, mode, value)
examples:
  - {x: [1, 2, 3], paddings: [2, -1], mode: reflect, y: [3, 2, 1, 2]}
  - {x: [[1, 2]], paddings: [1, 0, 0, 1], value: 9, y: [[9, 9, 9], [1, 2, 9]]}
  - {x: [[1, 2]], paddings: [0, 1, 1, 0], mode: edge, pad_contiguous: false, y: [[1, 1, 2], [1, 1, 2]]}
adapters:
  mindspore:
    name: PadV3
    inputs: {x: x, paddings: paddings, constant_values: "value?"}
    attrs: [mode, pad_contiguous]
    backend: {pad_contiguous: paddings_contiguous}
