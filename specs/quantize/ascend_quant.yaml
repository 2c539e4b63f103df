op: AscendQuant
doc: >-
  Round `x * scale + offset` to int8, saturating, with NaN as 0. Every step is rounded to float32, so the result
  is the same on every device.
inputs: {x: T}
attrs:
  scale: {type: float, doc: "It multiplies, where a QTensor's scale divides."}
  offset: {type: float, doc: Added before rounding.}
  sqrt_mode: {type: bool, default: false, doc: Multiply by `scale` twice.}
  round_mode: {type: string, default: Round, choices: [Round, Floor, Ceil, Trunc], doc: Round sends halves to even.}
outputs: {y: int8}
dtypes:
  cpu: [float16, bfloat16, float32]
  cuda: [float16, bfloat16, float32]
compute: |
  once = x * scale
  v = (once * scale if sqrt_mode else once) + offset
  y = round(v) if round_mode == "Round" else floor(v) if round_mode == "Floor" else ceil(v) if round_mode == "Ceil" else v
exact: true
reference: |
  factor = np.float32(scale)
  value = np.float32(x) * factor * (factor if sqrt_mode else np.float32(1)) + np.float32(offset)
  cast_to({"Round": np.rint, "Floor": np.floor, "Ceil": np.ceil, "Trunc": np.trunc}[round_mode](value), "int8")
examples:
  - {x: [0.25, 0.75, -100, 100, .nan], scale: 2, offset: 2, y: [2, 4, -128, 127, 0]}
  - {x: [-0.3, 0.3], scale: 2, offset: 0, sqrt_mode: true, round_mode: Floor, y: [-2, 1]}
  - {x: [-1.5, 1.5], scale: 1, offset: 0, round_mode: Trunc, y: [-1, 1]}
adapters:
  mindspore: {name: Quant, symbol: kNameAscendQuant, attrs: [scale, offset, sqrt_mode, round_mode]}
