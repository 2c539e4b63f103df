op: AscendDequant
doc: Multiply int32 values by `scale`, which has one element or one for each position along axis 1.
inputs: {x: "int32[*B, *K]", scale: "T[*K]"}
attrs:
  sqrt_mode: {type: bool, default: false, doc: Multiply by `scale` twice.}
  relu_flag: {type: bool, default: false, doc: Replace negative results by zero.}
  dtype: {type: dtype, default: float32, choices: [float16, float32], doc: The result's.}
outputs: {y: "dtype[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32]
  cuda: [float16, bfloat16, float32]
plan: |
  require(scale.ndim <= 1, f"scale has shape {scale.shape}, but may have one axis at most")
  axes, scale = line_up(x, 1, scale=scale)
  K = pick(x, axes)
compute: |
  once[b, k] = x[b, k] * scale[k]
  v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
  y[b, k] = max(v[b, k], 0) if relu_flag else v[b, k]
reference: |
  value = x * against_axis(scale, x, 1) ** (2 if sqrt_mode else 1)
  np.where(relu_flag & (value < 0), 0, value)
examples:
  - {x: [[4, -4], [8, 2]], scale: [0.5, 2], y: [[2, -8], [4, 4]]}
  - {x: [4, -4], scale: [0.5], sqrt_mode: true, relu_flag: true, y: [1, 0]}
adapters:
  mindspore:
    name: Dequant
    symbol: kNameAscendDequant
    inputs: {x: x, deq_scale: scale}
    attrs: [sqrt_mode, relu_flag, dtype]
