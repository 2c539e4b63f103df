op: Cast
doc: >-
  Convert to another dtype. Floats become integers by truncating and saturating, with NaN as 0; integers wrap;
  anything but zero is true. A quantised tensor gives its stored integers, unless `rescale` is set.
inputs: {x: T}
attrs:
  to: {type: dtype, choices: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8, qint16], doc: The result's dtype.}
  rescale: {type: bool, default: false, doc: "Keep the real values: dequantise the input, quantise the result."}
outputs: {y: to}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8, qint16]
  cuda: [float16, bfloat16, float32]
plan: |
  require(rescale or to not in ["qint8", "quint8", "qint16"], f"to is {to}, but a quantised result needs rescale=True")
  x = x if rescale else raw(x)
compute: y = x
exact: true
reference: cast_to(x if rescale else stored(x), to)
examples:
  - {x: [-1.75, 1.75, 300, .nan], to: int8, y: [-1, 1, 127, 0]}
  - {T: int32, x: [-1, 300], to: uint8, y: [255, 44]}
  - {x: [0, 0.5], to: bool, y: [false, true]}
adapters:
  mindspore: {name: Cast, symbol: "prim::kPrimCast->name()", inputs: {x: x, dst_type: to}, types: {dst_type: dtype}}
  onnx:
    - name: Cast
      opset: 6+
      attrs: [to]
      required: [to]
      ignore: [saturate, round_mode]  # those two are for 8-bit floats
      call: cast_narrowly(x, to) if is_narrow(to) else Cast(x, to=to)
    - {name: Cast, opset: 1-5, attrs: [to], required: [to], values: {to: {FLOAT: float32, DOUBLE: float64}}}
  tflite:
    - name: CAST
      ignore: [in_data_type]
      set: |
        declared = dtype_name(given(output_dtype, out_data_type))
        to = {"qint8": "int8", "quint8": "uint8", "qint16": "int16"}[declared] if declared in ["qint8", "quint8", "qint16"] else declared
      call: Cast(x, to=to) if to == declared else quantized(Cast(x, to=to), *out_quant)
    - name: QUANTIZE
      set: to = given(output_dtype, x.dtype if is_quantized(x) else "qint8"); rescale = True
    - name: QUANTIZE
      when: out_quant is not None and len(out_quant) == 3
      refuse: {x: is_quantized(x)}
      call: quantized_by_channel(x, given(output_dtype, "qint8"), *out_quant)
    - {name: DEQUANTIZE, set: to = "float32"; rescale = True}
