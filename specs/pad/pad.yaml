op: Pad
aliases: [MirrorPad]
doc: >-
  Extend each axis by a row (before, after) of `paddings`. A negative amount crops, after the other side has been
  padded. `reflect` mirrors without repeating the edge and `symmetric` with it, both as often as needed.
inputs: {x: "T[*S]", paddings: "index[...]", value: "T[]?"}
attrs:
  mode: {type: string, default: constant, choices: [constant, reflect, symmetric, edge, wrap], ignore_case: true, doc: "What fills the new cells: `value` (0 if absent), or cells of `x`."}
outputs: {y: "T[*P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  before, after = pad_amounts(x, read(paddings))
  P = before + S + after
compute: y[p] = padded(x[border(p - before, S, mode)], value)
reference: extended(x, paddings, mode, value)
examples:
  - {x: [[1, 2]], paddings: [[1, 0], [0, 1]], value: 9, y: [[9, 9, 9], [1, 2, 9]]}
  - {x: [0, 1, 2], paddings: [[4, 4]], mode: reflect, y: [0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2]}
  - {x: [0, 1, 2, 3], paddings: [[-3, 3]], mode: reflect, y: [3, 2, 1, 0]}
  - {x: [1, 2, 3], paddings: [[2, 1]], mode: symmetric, y: [2, 1, 1, 2, 3, 3]}
adapters:
  mindspore:
    - name: PadV1
      inputs: x, paddings
      refuse: {paddings: "paddings.ndim != 2 or min([0, *listed(paddings)]) < 0"}
    - name: MirrorPad
      backend_op: MirrorPad
      inputs: x, paddings
      attrs: [mode]
      defaults: {mode: REFLECT}
      values: {mode: {REFLECT: reflect, SYMMETRIC: symmetric}}
      only: {mode: [REFLECT, SYMMETRIC]}
    - name: MirrorPadGrad
      backend_op: MirrorPadGrad
      inputs: {x: g, paddings: paddings}
      attrs: [mode]
      defaults: {mode: REFLECT}
      values: {mode: {REFLECT: reflect, SYMMETRIC: symmetric}}
      only: {mode: [REFLECT, SYMMETRIC]}
      set: before, after = pad_amounts(g, listed(paddings)); x = numbered(g.shape - before - after)
      result: summed_at("x", g, y, x.shape)
  onnx:
    - {name: Pad, opset: 1-1, inputs: x, attrs: [mode, value], required: [paddings], set: paddings = interleave(paddings)}
    - {name: Pad, opset: 2-10, inputs: x, attrs: [mode, value], required: [pads], set: paddings = interleave(pads)}
    - name: Pad
      opset: 11+
      inputs: x, pads, value?, axes?
      attrs: [mode]
      # ONNX crops first, which only a wrap can tell.
      set: |
        amounts = pads_on_axes(x, pads, axes)
        crops = mode == "wrap" and min([0, *listed(amounts)]) < 0
        x = Pad(x, [[min(n, 0) for n in pair] for pair in amounts]) if crops else x
        paddings = [[max(n, 0) for n in pair] for pair in amounts] if crops else amounts
  tflite:
    - {name: [PAD, PADV2]}
    - {name: MIRROR_PAD, inputs: "x, paddings", attrs: [mode]}
